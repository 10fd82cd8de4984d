// Compiles the kernels for each instruction set, and chooses one.

#include <blitloom/error.hpp>
#include <blitloom/version.hpp>

#include "kernels/kernels.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

// Exactly the instruction sets that can be chosen are compiled, without extensions that no kernel uses.
#define HWY_WANT_AVX3_DL
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
// One lane is the fallback with every compiler. Emulated vectors take minutes to compile.
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLED_TARGETS (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_BASELINE_NEON | HWY_SCALAR))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/dispatch.cpp"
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

namespace blitloom {
namespace detail {
namespace {

struct InstructionSet {
    const char* name;
    /// Null where it is not compiled.
    const Kernels* kernels;
    std::int64_t target;
};

/// From the best down.
const std::array<InstructionSet, 6> instruction_sets{{
    {"avx512", HWY_CHOOSE_AVX3_DL(table), HWY_AVX3_DL},
    {"avx512bw", HWY_CHOOSE_AVX3(table), HWY_AVX3},
    {"avx2", HWY_CHOOSE_AVX2(table), HWY_AVX2},
    {"sse4", HWY_CHOOSE_SSE4(table), HWY_SSE4},
    {"neon", HWY_BASELINE_NEON != 0 ? &HWY_STATIC_DISPATCH(table) : nullptr, 0},
    {"scalar", HWY_CHOOSE_FALLBACK(table), 0},
}};

/// hwy::SupportedTargets() would tell, but loading its shared library takes 5 ms, longer than a small export.
bool runs_here([[maybe_unused]] std::int64_t target) {
#if HWY_ARCH_X86
    __builtin_cpu_init();
    switch (target) {
    case HWY_AVX3_DL:
        return runs_here(HWY_AVX3) && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
               __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
               __builtin_cpu_supports("gfni");
    case HWY_AVX3:
        return runs_here(HWY_AVX2) && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512bw");
    case HWY_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    case HWY_SSE4:
        return __builtin_cpu_supports("sse4.2");
    default:
        break;
    }
#endif
    return true;
}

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
    return *std::find_if(best, instruction_sets.end(),
                         [](const InstructionSet& set) { return set.kernels != nullptr && runs_here(set.target); });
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
