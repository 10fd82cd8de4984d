// Compiles the kernels for each instruction set, and chooses one.

#include <blitloom/error.hpp>
#include <blitloom/version.hpp>

#include "kernels/kernels.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#define HWY_WANT_AVX3_DL
// Only the instruction sets that can be chosen are compiled.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/dispatch.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/blend_modes-inl.hpp"
#include "kernels/conversions-inl.hpp"
#include "kernels/masks-inl.hpp"
#include "kernels/operations-inl.hpp"
#include "kernels/sampling-inl.hpp"
#include "kernels/tile_run-inl.hpp"
#include "kernels/walk-inl.hpp"

namespace blitloom::detail::HWY_NAMESPACE {

template <template <class> class Op>
constexpr Kernels::ByDepth<BlockKernel> each_depth{walk<Op<std::uint8_t>>, walk<Op<std::uint16_t>>,
                                                   walk<Op<std::uint32_t>>};

constexpr Kernels table{
    .copy = each_depth<Copy>,
    .over = {nullptr, walk<Over565>, walk<Over>},
    .keyed = each_depth<KeyedCopy>,
    .fill = each_depth<Fill>,
    .raster = each_depth<Raster>,
    .over_scaled = walk<OverScaled>,
    .add = walk<Add>,
    .tile_run = tile_run,
    .match = {match<std::uint8_t>, match<std::uint16_t>, match<std::uint32_t>},
    .meet = meet,
    .cull = cull,
    .pick = {pick<std::uint8_t>, pick<std::uint16_t>, pick<std::uint32_t>},
    .shuffle = shuffle,
    .shuffle_bytes = shuffle_lanes > 1 ? shuffle_lanes : 0,
    .short_windows = hardware_masks,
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

namespace blitloom {
namespace detail {
namespace {

struct InstructionSet {
    const char* name;
    std::int64_t targets;
    /// Null where it is not compiled.
    const Kernels* kernels;
};

/// From the best down.
const std::array<InstructionSet, 6> instruction_sets{{
    {"avx512", HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(table)},
    {"avx512bw", HWY_AVX3, HWY_CHOOSE_AVX3(table)},
    {"avx2", HWY_AVX2, HWY_CHOOSE_AVX2(table)},
    {"sse4", HWY_SSE4, HWY_CHOOSE_SSE4(table)},
    {"neon", HWY_NEON, HWY_CHOOSE_NEON(table)},
    {"scalar", ~std::int64_t{0}, HWY_CHOOSE_FALLBACK(table)},
}};

const InstructionSet& choose(const char* cap) {
    const auto* best = instruction_sets.begin();
    if (cap != nullptr && *cap != '\0') {
        best = std::find_if(best, instruction_sets.end(),
                            [cap](const InstructionSet& set) { return std::string_view(cap) == set.name; });
        if (best == instruction_sets.end()) {
            throw Error(ErrorCode::invalid_argument,
                        "BLITLOOM_ISA must be one of scalar, sse4, avx2, avx512bw, avx512 and neon");
        }
    }
    const std::int64_t supported = hwy::SupportedTargets();
    return *std::find_if(best, instruction_sets.end(), [supported](const InstructionSet& set) {
        return set.kernels != nullptr && (set.targets & supported) != 0;
    });
}

const InstructionSet& chosen() {
    static const InstructionSet& set = choose(std::getenv("BLITLOOM_ISA"));
    return set;
}

} // namespace

const Kernels& kernels() {
    return *chosen().kernels;
}

const Kernels& kernels_up_to(const char* cap) {
    return *choose(cap).kernels;
}

} // namespace detail

const char* instruction_set() {
    return detail::chosen().name;
}

const char* version() {
    return BLITLOOM_VERSION;
}

} // namespace blitloom

#endif
