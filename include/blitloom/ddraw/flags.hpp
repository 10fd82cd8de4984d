#pragma once

#include <concepts>
#include <cstdint>

// Every constant has DirectDraw's value, so a DWORD from old code or an old file converts with static_cast.
namespace blitloom::ddraw {

/// DDBLT_*. A bit that is not named here, such as those for alpha and Z, is ignored.
enum class BltFlags : std::uint32_t {
    none = 0,
    async = 0x200,
    color_fill = 0x400,
    ddfx = 0x800,
    ddrops = 0x1000,
    key_dest = 0x2000,
    key_dest_override = 0x4000,
    key_src = 0x8000,
    key_src_override = 0x10000,
    rop = 0x20000,
    rotation_angle = 0x40000,
    wait = 0x1000000,
    do_not_wait = 0x8000000,
};

/// DDBLTFAST_*.
enum class FastFlags : std::uint32_t {
    no_color_key = 0,
    src_color_key = 0x1,
    dest_color_key = 0x2,
    wait = 0x10,
    do_not_wait = 0x20,
};

/// DDBLTFX_*. Rotations are clockwise, and come before the mirrors.
enum class Effects : std::uint32_t {
    none = 0,
    mirror_left_right = 0x2,
    mirror_up_down = 0x4,
    no_tearing = 0x8,
    rotate_180 = 0x10,
    rotate_270 = 0x20,
    rotate_90 = 0x40,
};

/// DDCKEY_*.
enum class KeyFlags : std::uint32_t {
    color_space = 0x1,
    dest_blt = 0x2,
    src_blt = 0x8,
};

/// GDI's raster operations. As in DirectDraw, Blt does the first three alone.
enum class Rop : std::uint32_t {
    src_copy = 0xcc0020,
    blackness = 0x42,
    whiteness = 0xff0062,
    src_and = 0x8800c6,
    src_paint = 0xee0086,
    src_invert = 0x660046,
    dst_invert = 0x550009,
    pat_copy = 0xf00021,
};

template <class Enum>
concept FlagSet = std::same_as<Enum, BltFlags> || std::same_as<Enum, FastFlags> || std::same_as<Enum, Effects> ||
    std::same_as<Enum, KeyFlags>;

template <FlagSet Flags>
[[nodiscard]] constexpr Flags operator|(Flags a, Flags b) {
    return static_cast<Flags>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

/// Whether any of `bits` is set.
template <FlagSet Flags>
[[nodiscard]] constexpr bool has(Flags flags, Flags bits) {
    return (static_cast<std::uint32_t>(flags) & static_cast<std::uint32_t>(bits)) != 0;
}

/// DDCOLORKEY: a raw pixel value, of which only the bits of the surface's colours count. A range, from `low` up to
/// `high`, is refused as on most hardware.
struct ColorKey {
    std::uint32_t low = 0;
    std::uint32_t high = low;

    friend constexpr bool operator==(ColorKey, ColorKey) = default;
};

/// DDBLTFX. Each field counts only with its flag.
struct BltFx {
    /// For BltFlags::ddfx.
    Effects effects = Effects::none;
    /// For BltFlags::rop.
    Rop rop = Rop::src_copy;
    /// For BltFlags::color_fill: a raw pixel, cut to the surface's depth.
    std::uint32_t fill_color = 0;
    /// For BltFlags::key_dest_override and key_src_override.
    ColorKey dest_key{};
    ColorKey src_key{};
};

} // namespace blitloom::ddraw
