// Compiles the kernels for each instruction set, and gathers each set into a table.

#include "kernels/kernels.hpp"
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/blend_modes-inl.hpp"
#include "kernels/conversions-inl.hpp"
#include "kernels/forms-inl.hpp"
#include "kernels/masks-inl.hpp"
#include "kernels/operations-inl.hpp"
#include "kernels/sampling-inl.hpp"
#include "kernels/walk-inl.hpp"

namespace blitloom::detail::HWY_NAMESPACE {

template <template <class> class Op>
constexpr Kernels::ByDepth<BlockKernel> each_depth{walk<Op<std::uint8_t>>, walk<Op<std::uint16_t>>,
                                                   walk<Op<std::uint32_t>>};

constexpr Kernels table{
    .may_overhang = hardware_masks,
    .copy = each_depth<Copy>,
    .over = {nullptr, walk<Over565>, walk<Over>},
    .keyed = each_depth<KeyedCopy>,
    .fill = each_depth<Fill>,
    .raster = each_depth<Raster>,
    .over_scaled = walk<OverScaled>,
    .add = walk<Add>,
    // Nothing is blended onto indices, so any operation serves there.
    .equip = {equip<std::uint8_t, Copy<std::uint8_t>>, equip<std::uint16_t, Over565>, equip<std::uint32_t, Over>},
    .tile_line = {tile_line<std::uint8_t, Copy<std::uint8_t>>, tile_line<std::uint16_t, Over565>,
                  tile_line<std::uint32_t, Over>},
    .match = {match<std::uint8_t>, match<std::uint16_t>, match<std::uint32_t>},
    .meet = meet,
    .meet_rows = meet_rows,
    .touching = touching,
    .cull = cull,
    .cull_small = cull_small,
    .pick = {pick<std::uint8_t>, pick<std::uint16_t>, pick<std::uint32_t>},
    .shuffle = shuffle,
    .shuffle_bytes = shuffle_lanes > 1 ? shuffle_lanes : 0,
    .turn = {turn<std::uint8_t>, turn<std::uint16_t>, turn<std::uint32_t>},
    .look_up = look_up,
    .expand = expand,
    .widen = widen,
    .narrow = narrow,
    .modulate = modulate,
    .mix = mix,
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
