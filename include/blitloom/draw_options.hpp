#pragma once

#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>
#include <blitloom/transform.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>

namespace blitloom {

/// The eight ways to lay a rectangle down. The bits combine: transpose comes first, then the mirrors.
enum class Flip : std::uint8_t {
    none = 0,
    /// Swaps x and y, and with them the width and the height.
    transpose = 1,
    vertical = 2,
    /// A quarter turn anticlockwise.
    turn_left = 3,
    horizontal = 4,
    /// A quarter turn clockwise.
    turn_right = 5,
    /// A half turn.
    both = 6,
    anti_transpose = 7,
};

[[nodiscard]] constexpr Flip operator|(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

[[nodiscard]] constexpr bool has(Flip flip, Flip bit) {
    return (static_cast<unsigned>(flip) & static_cast<unsigned>(bit)) != 0;
}

/// The size of a picture once it is flipped.
[[nodiscard]] constexpr Size flipped(Size size, Flip flip) {
    return has(flip, Flip::transpose) ? Size{size.height, size.width} : size;
}

/// How a source pixel meets the pixel under it. An indexed target takes `normal`, `copy` and the raster operations.
enum class Blend : std::uint8_t {
    /// Source over target, by the source's alpha. Onto an indexed image, indices with a clear colour are left out.
    normal,
    /// Replaces the target, alpha and all.
    copy,
    /// Adds each channel, stopping at 255.
    add,

    /// Raster operations, on the raw bits of the target's format. `bit_not` writes the source inverted.
    bit_and,
    bit_or,
    bit_xor,
    bit_not,

    /// The separable blend modes of SVG and CSS.
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

/// How a stretched, rotated or transformed picture is sampled.
enum class Filter : std::uint8_t {
    /// Each target pixel shows one source pixel, which keeps pixel art crisp.
    nearest,
    /// It mixes the four nearest, once keys and palettes have been applied, so that no fringe shows.
    bilinear,
};

/// How much of a draw shows, from 0 to 255. A fraction such as 0.5 does not compile: write `Opacity::of(0.5)`.
class Opacity {
public:
    /// What lies past either end counts as that end.
    template <class Level>
    requires(std::convertible_to<Level, std::int64_t> && !std::floating_point<Level>) constexpr Opacity(Level level)
        : level_(static_cast<std::uint8_t>(std::clamp<std::int64_t>(static_cast<std::int64_t>(level), 0, 255))) {}
    Opacity(std::floating_point auto use_opacity_of_for_a_fraction) = delete;

    /// From 0 to 1, as a layer has it.
    [[nodiscard]] static constexpr Opacity of(double fraction) {
        return fraction > 0 ? (static_cast<int>(std::min(fraction, 1.0) * 510) + 1) / 2 : 0;
    }

    constexpr operator std::uint8_t() const { return level_; }
    constexpr Opacity& operator+=(int levels) { return *this = std::int64_t{level_} + levels; }
    constexpr Opacity& operator-=(int levels) { return *this = std::int64_t{level_} - levels; }

private:
    std::uint8_t level_;
};

/// Everything here combines freely in one draw. The fields are in the order in which they act on the source.
struct DrawOptions {
    /// Source pixels of this raw value or Color are not drawn. It replaces a Sprite's own key.
    std::optional<Key> key{};
    /// Only target pixels of this raw value or Color are drawn on.
    std::optional<Key> target_key{};

    Flip flip = Flip::none;
    /// Stretches the flipped source to this size.
    std::optional<Size> size{};
    /// Rotates the flipped and stretched source clockwise, in degrees.
    double angle = 0;
    /// The point that stays still while it rotates, from the draw's position. The default is the centre.
    std::optional<Vec2> pivot{};
    /// Then moves every point of the picture. Its (0, 0) is the draw's position.
    std::optional<Transform> transform{};
    Filter filter = Filter::nearest;

    /// For an indexed source: swaps indices, after the key is tested.
    const Remap* remap = nullptr;
    /// For an indexed source: replaces its own palette.
    const Palette* palette = nullptr;

    /// Blends every colour towards this one, as far as its alpha says. `white` draws a white silhouette.
    Color flash{0, 0, 0, 0};
    /// Multiplies every channel.
    Color tint = white;
    Opacity opacity = 255;
    Blend blend = Blend::normal;
};

} // namespace blitloom
