#include "draw/blending.hpp"

#include "draw/misuse.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

std::uint32_t raster_terms(Blend blend) {
    switch (blend) {
    case Blend::bit_and:
        return term_both;
    case Blend::bit_or:
        return term_both | term_source | term_target;
    case Blend::bit_xor:
        return term_source | term_target;
    default:
        return term_source | term_ones;
    }
}

FillKernel raw_fill(const RenderTarget& target, std::uint32_t pixel, Blend blend) {
    if (is_raster(blend)) {
        return {{target.format_kernels->raster_fill, {pixel, raster_terms(blend)}}, false};
    }
    return {{target.format_kernels->fill, {pixel}}, true};
}

/// With one colour, the common blends come down to multiplying the target by one pixel and adding another. See the
/// operations of the same names.
std::optional<Operands> as_scale_and_add(std::uint32_t color, Blend blend, Format target) {
    const std::uint32_t alpha = color >> 24U;
    const std::uint32_t remaining = (255 - alpha) * 0x01010101U;
    if (blend == Blend::normal || blend == Blend::add) {
        return Operands{color, blend == Blend::add ? unit_factor : remaining};
    }
    if (blend == Blend::screen) {
        return Operands{color, ~color};
    }
    if (blend != Blend::multiply || format_info(target).has_alpha) {
        return std::nullopt;
    }
    // A colour for a target without alpha comes from a Color or from an opaque pixel, so no channel exceeds its alpha.
    return Operands{color & alpha_bits, remaining + (color & color_bits)};
}

FillKernel color_fill(const RenderTarget& target, std::uint32_t argb, Blend blend) {
    if (!is_color_blend(blend) || (blend == Blend::normal && argb >= alpha_bits)) {
        return raw_fill(target, encode(argb, target.format), blend);
    }
    const FormatKernels& kernels = *target.format_kernels;
    const std::uint32_t color = in_order_of(target.format, argb);
    if (const auto operands = as_scale_and_add(color, blend, target.format);
        operands && kernels.scale_and_add != nullptr) {
        return {{kernels.scale_and_add, *operands}, false};
    }
    return {{kernels.blend_fill, {color, with_flags(blend, target.format)}}, false};
}

} // namespace

BoundKernel raw_kernel(const RenderTarget& target, Blend blend) {
    return is_raster(blend) ? BoundKernel{target.format_kernels->raster, {0, raster_terms(blend)}}
                            : BoundKernel{target.format_kernels->copy};
}

FillKernel fill_kernel(const RenderTarget& target, std::uint32_t pixel, Blend blend) {
    check_blend(target.format, blend);
    const bool raw = !is_color_blend(blend) || (blend == Blend::normal && !format_info(target.format).has_alpha);
    return raw ? raw_fill(target, pixel, blend) : color_fill(target, decode(pixel, target.format), blend);
}

FillKernel fill_kernel(const RenderTarget& target, Color color, Blend blend) {
    check_blend(target.format, blend);
    if (target.format == Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "an indexed image is filled with an index, not with a colour");
    }
    return color_fill(target, premultiply(color), blend);
}

} // namespace blitloom::detail
