// Compiles the kernels for each instruction set, and gathers each set into a table.

#include "kernels/kernels.hpp"
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/adapters-inl.hpp"
#include "kernels/forms-inl.hpp"
#include "kernels/masks-inl.hpp"
#include "kernels/tiles-inl.hpp"

namespace blitloom::detail::HWY_NAMESPACE {

extern const SamplingKernels sampling_table;

/// In the order of Blender.
constexpr std::array<BlendKernels, blender_count> blenders{{
    {walk<Over>, nullptr, nullptr, tile_run<Copy<std::uint32_t>>},
    {walk<OverScaled>, draw_effect<OverScaled>, tiles_by<OverScaled>},
    {walk<Fade>, draw_effect<Fade>, tiles_by<Fade>, tile_run<Fade>},
    {walk<Replace>, draw_effect<Replace, true>, tiles_by<Replace>, tile_run<Replace>},
    {walk<Add>, draw_effect<Add, true>},
    {walk<Screen>, draw_effect<Screen, true>},
    {walk<Multiply>, draw_effect<Multiply>},
    {walk<DarkenOrLighten>, draw_effect<DarkenOrLighten>},
    {walk<DifferenceOrExclusion>, draw_effect<DifferenceOrExclusion>},
    {walk<Compare>, draw_effect<Compare>},
    {walk<Separable>},
}};

void blend_any(const Block& block) {
    blenders[static_cast<std::size_t>(blender_for(block.operands.extra))].block(block);
}

/// The kernels on raw pixels of a size that vectors have lanes for. `Blended` draws translucent forms.
template <class T, class Blended>
constexpr FormatKernels raw_kernels() {
    constexpr std::int32_t bytes = sizeof(T);
    return {.copy = walk<Copy<T>>,
            .keyed = walk<KeyedCopy<T>>,
            .fill = walk<Fill<T>>,
            .raster = walk<Raster<T>>,
            .raster_fill = with_constant_source<bytes, bytes, walk<Raster<T>>>,
            .match = match<T>,
            .bind_form = bind_form<bind_operation<Copy<T>>, bind_operation<Blended>>,
            .tile_line = tile_line<T, Blended>};
}

/// Adds the kernels on colours to those of a narrow format, with `Blend` for every blend.
template <std::ptrdiff_t PixelBytes, BlockKernel Blend>
constexpr FormatKernels with_colors(FormatKernels kernels, Converter decode, Converter encode) {
    kernels.decode = decode;
    kernels.encode = encode;
    kernels.blend.fill({Blend});
    kernels.blend[static_cast<std::size_t>(Blender::replace)] = {};
    kernels.blend_fill = with_constant_source<PixelBytes, 4, Blend>;
    return kernels;
}

constexpr FormatKernels coverage_kernels() {
    using ByteCopy = Copy<std::uint8_t>;
    constexpr BlockKernel blend = blend_widened<1, walk<ByteCopy>, LosslessWidening<decode_coverage, encode_coverage>>;
    FormatKernels kernels = raw_kernels<std::uint8_t, ByteCopy>();
    kernels.bind_form = bind_form<bind_operation<ByteCopy>, bind_any_width<blend>>;
    kernels.tile_line = nullptr;
    return with_colors<1, blend>(kernels, decode_coverage, encode_coverage);
}

template <class Packing>
constexpr FormatKernels packed_kernels() {
    constexpr BlockKernel blend = blend_widened<2, walk<Copy<std::uint16_t>>, PackedWidening<Packing>>;
    FormatKernels kernels = with_colors<2, blend>(raw_kernels<std::uint16_t, PackedOver<Packing>>(),
                                                  decode_packed<Packing>, encode_packed<Packing>);
    kernels.blend[static_cast<std::size_t>(Blender::over)] = {walk<PackedOver<Packing>>};
    kernels.scale_and_add = walk<PackedScaleAndAdd<Packing>>;
    return kernels;
}

constexpr FormatKernels three_byte_kernels() {
    constexpr BlockKernel copy = as_three_bytes<walk<Copy<std::uint8_t>>>;
    constexpr BlockKernel raster = as_three_bytes<walk<Raster<std::uint8_t>>>;
    constexpr BlockKernel blend = blend_widened<3, copy, LosslessWidening<decode_three_bytes, encode_three_bytes>>;
    return with_colors<3, blend>({.copy = copy,
                                  .keyed = nullptr,
                                  .fill = with_constant_source<3, 3, copy>,
                                  .raster = raster,
                                  .raster_fill = with_constant_source<3, 3, raster>,
                                  .match = nullptr,
                                  .bind_form = bind_form<bind_any_width<copy>, bind_any_width<blend>>,
                                  .tile_line = nullptr},
                                 decode_three_bytes, encode_three_bytes);
}

constexpr FormatKernels four_byte_kernels() {
    FormatKernels kernels = raw_kernels<std::uint32_t, Over>();
    kernels.blend = blenders;
    kernels.blend_fill = with_constant_source<4, 4, blend_any>;
    kernels.scale_and_add = walk<ScaleAndAdd>;
    return kernels;
}

constexpr FormatKernels kernels_of(Encoding encoding) {
    switch (encoding) {
    case Encoding::index:
        // No form is blended onto indices, so any operation serves for that.
        return raw_kernels<std::uint8_t, Copy<std::uint8_t>>();
    case Encoding::coverage:
        return coverage_kernels();
    case Encoding::rgb565:
        return packed_kernels<Rgb565>();
    case Encoding::rgb555:
        return packed_kernels<Rgb555>();
    case Encoding::three_bytes:
        return three_byte_kernels();
    case Encoding::four_bytes:
        return four_byte_kernels();
    }
    return {};
}

constexpr Kernels table{
    .may_overhang = hardware_masks,
    .vector_pixels = lanes_of<std::uint32_t>,
    .tile_grain = tile_grain,
    .sliver_bytes = sliver_bytes,
    .formats =
        [] {
            std::array<FormatKernels, format_count> formats{};
            for (std::size_t i = 0; i < format_count; ++i) {
                formats[i] = kernels_of(format_table[i].encoding);
            }
            return formats;
        }(),
    .pixel_over = pixel_over,
    .find_in_band = find_in_band,
    .match_premultiplied = match<std::uint32_t, true>,
    .meet = meet,
    .meet_rows = meet_rows,
    .touching = touching,
    .cull = cull,
    .cull_small = cull_small,
    .sampling = &sampling_table,
    .look_up = look_up,
    .modulate = modulate,
    .expand = expand,
};

} // namespace blitloom::detail::HWY_NAMESPACE

#if HWY_ONCE

namespace blitloom::detail {

const Kernels& kernels_up_to(const char* cap) {
    return choose_table(BLITLOOM_TABLES(table), best_instruction_set(cap));
}

const Kernels& kernels() {
    static const Kernels& chosen = choose_table(BLITLOOM_TABLES(table));
    return chosen;
}

} // namespace blitloom::detail

#endif
