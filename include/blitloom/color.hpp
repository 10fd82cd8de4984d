#pragma once

#include <blitloom/api.h>
#include <blitloom/format.hpp>

#include <cstdint>

namespace blitloom {

/// A colour as a paint program shows it: not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// The opaque colour 0xRRGGBB.
    [[nodiscard]] static constexpr Color rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex), 255};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white = Color::rgb(0xffffff);

/// a * b / 255, rounded to nearest: the product behind all alpha arithmetic.
[[nodiscard]] constexpr std::uint8_t multiply(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

/// The argb8888 pixel of a colour.
[[nodiscard]] constexpr std::uint32_t premultiply(Color color) {
    return std::uint32_t{color.a} << 24U | std::uint32_t{multiply(color.r, color.a)} << 16U |
           std::uint32_t{multiply(color.g, color.a)} << 8U | std::uint32_t{multiply(color.b, color.a)};
}

/// The colour of an argb8888 pixel. premultiply() gives the same pixel back.
[[nodiscard]] BLITLOOM_API Color unpremultiply(std::uint32_t pixel);

/// The pixel of a colour in a true-colour format. Throws for indexed8.
[[nodiscard]] BLITLOOM_API std::uint32_t to_pixel(Color color, Format format);

/// The colour of a pixel in a true-colour format. Throws for indexed8.
[[nodiscard]] BLITLOOM_API Color to_color(std::uint32_t pixel, Format format);

/// Which pixels a colour key picks: those of a raw value, such as an index, or those of a Color in any format.
///
/// The X or alpha bits are ignored, and translucent pixels are judged by their colour before it was premultiplied.
/// Among indexed pixels, a Color picks every index that has it in the palette.
class Key {
public:
    constexpr Key(std::uint32_t pixel) : value_(pixel) {}
    constexpr Key(Color color) : value_(premultiply({color.r, color.g, color.b}) & 0xffffffU), is_color_(true) {}

    [[nodiscard]] constexpr bool is_color() const { return is_color_; }
    /// The raw value, or a colour's 0xRRGGBB.
    constexpr operator std::uint32_t() const { return value_; }

private:
    std::uint32_t value_;
    bool is_color_ = false;
};

} // namespace blitloom
