#pragma once

#include <cstdint>

namespace blitloom {

/// A pixel is one native-endian integer of 8, 16 or 32 bits.
enum class Format : std::uint8_t {
    /// An index into a Palette.
    indexed8,
    /// Red in the top 5 bits, green in the middle 6, blue in the low 5.
    rgb565,
    /// 0xXXRRGGBB. The top byte is never read as alpha.
    xrgb8888,
    /// 0xAARRGGBB, with red, green and blue already multiplied by alpha.
    argb8888,
};

[[nodiscard]] constexpr int bytes_per_pixel(Format format) {
    if (format == Format::indexed8) {
        return 1;
    }
    return format == Format::rgb565 ? 2 : 4;
}

/// "indexed8", "rgb565", "xrgb8888" or "argb8888".
[[nodiscard]] const char* name(Format format);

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
[[nodiscard]] Color unpremultiply(std::uint32_t pixel);

/// The pixel of a colour in a true-colour format. Throws for indexed8.
[[nodiscard]] std::uint32_t to_pixel(Color color, Format format);

/// The colour of a pixel in a true-colour format. Throws for indexed8.
[[nodiscard]] Color to_color(std::uint32_t pixel, Format format);

} // namespace blitloom
