#pragma once

#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>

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

/// Everything here combines freely in one draw. The fields are in the order in which they act on the source.
struct DrawOptions {
    /// Source pixels of this raw value are not drawn; the X or alpha byte is ignored. It replaces a Sprite's own key.
    std::optional<std::uint32_t> key{};
    /// Only target pixels of this raw value are drawn on; the X or alpha byte is ignored.
    std::optional<std::uint32_t> target_key{};

    Flip flip = Flip::none;
    /// Stretches the flipped source to this size, by nearest neighbour.
    std::optional<Size> size{};
    /// Turns the flipped and stretched source clockwise, in degrees.
    double angle = 0;
    /// The point that stays still while turning, from the draw's position. The default is the centre.
    std::optional<Vec2> pivot{};

    /// For an indexed source: swaps indices, after the key is tested.
    const Remap* remap = nullptr;
    /// For an indexed source: replaces its own palette.
    const Palette* palette = nullptr;

    /// Multiplies every channel.
    Color tint = white;
    std::uint8_t opacity = 255;
    Blend blend = Blend::normal;
};

} // namespace blitloom
