#pragma once

// From a colour, a tint, an opacity and a blend to the kernel that applies them.

#include "draw/command.hpp"

namespace blitloom::detail {

[[nodiscard]] constexpr bool is_raster(Blend blend) {
    return blend >= Blend::bit_and && blend <= Blend::bit_not;
}

/// Whether the blend works on colours, and so leaves the target alone under a clear pixel.
[[nodiscard]] constexpr bool is_color_blend(Blend blend) {
    return blend != Blend::copy && !is_raster(blend);
}

/// The tint and the opacity, as a premultiplied pixel in the target's working format.
[[nodiscard]] inline std::uint32_t factor_of(const DrawOptions& options, Format target) {
    const Color tint = options.tint;
    if (std::bit_cast<std::uint32_t>(tint) == std::bit_cast<std::uint32_t>(white)) {
        return std::uint32_t{options.opacity} * 0x01010101U;
    }
    return in_order_of(target, premultiply({tint.r, tint.g, tint.b, multiply(tint.a, options.opacity)}));
}

/// The `extra` operand of a blend's kernel.
[[nodiscard]] constexpr std::uint32_t with_flags(Blend blend, Format target) {
    return static_cast<std::uint32_t>(blend) | (format_info(target).has_alpha ? 0 : std::uint32_t{opaque_target});
}

/// By Blend, onto a target with alpha and onto one without.
inline constexpr auto blender_table = [] {
    std::array<std::array<Blender, 2>, static_cast<std::size_t>(Blend::exclusion) + 1> table{};
    for (std::uint32_t blend = 0; blend < table.size(); ++blend) {
        table[blend] = {blender_for(blend), blender_for(blend | opaque_target)};
    }
    return table;
}();

/// For a source in the target's working format, and a blend of colours.
[[nodiscard, gnu::always_inline]] inline Effect effect_of(const RenderTarget& target, std::uint32_t factor,
                                                          Blend blend) {
    const Operands operands{factor, with_flags(blend, target.format)};
    const bool opaque = factor >= alpha_bits;
    if (blend == Blend::normal) {
        const Blender if_opaque = opaque ? Blender::replace : Blender::fade;
        return factor == unit_factor ? Effect{}
                                     : Effect{operands, Blender::over_scaled,
                                              target.pixel_bytes == 4 ? if_opaque : Blender::over_scaled, opaque};
    }
    const Blender blender = blender_table[static_cast<std::size_t>(blend)][operands.extra / opaque_target];
    const bool compares = opaque && blend != Blend::exclusion &&
                          (blender == Blender::darken_or_lighten || blender == Blender::difference_or_exclusion);
    return {operands, blender, compares ? Blender::compare : blender, false};
}

/// For a source in the target's own format, and `copy` or a raster operation.
[[nodiscard]] BoundKernel raw_kernel(const RenderTarget& target, Blend blend);

/// How one colour meets the target. The kernel takes no source, and any mask.
struct FillKernel {
    BoundKernel how;
    /// Whether it only stores `how.operands.value`, which is then a raw pixel.
    bool occludes;
};

/// These throw for a misuse. The first acts as if an image of the raw pixel were drawn.
[[nodiscard]] BLITLOOM_API FillKernel fill_kernel(const RenderTarget& target, std::uint32_t pixel, Blend blend);
[[nodiscard]] BLITLOOM_API FillKernel fill_kernel(const RenderTarget& target, Color color, Blend blend);

} // namespace blitloom::detail
