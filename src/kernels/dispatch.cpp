// Finds which instruction set this processor runs.

#include "kernels/dispatch.hpp"

#include <blitloom/error.hpp>
#include <blitloom/version.hpp>

#include <hwy/detect_targets.h>

#include <cstdlib>
#include <string_view>

namespace blitloom {
namespace detail {
namespace {

/// In the order of InstructionSet.
constexpr std::array<std::string_view, Tables<void>().size()> names{"avx512", "avx512bw", "avx2",  "sse4",
                                                                    "neon",   "simd128",  "scalar"};

/// hwy::SupportedTargets() would tell, but loading its shared library takes 5 ms, longer than a small export.
bool runs_here(InstructionSet set) {
    switch (set) {
#if HWY_ARCH_X86
    case InstructionSet::avx512:
        return (HWY_TARGETS & HWY_AVX3_DL) != 0 && runs_here(InstructionSet::avx512bw) &&
               __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
               __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
               __builtin_cpu_supports("gfni");
    case InstructionSet::avx512bw:
        return (HWY_TARGETS & HWY_AVX3) != 0 && runs_here(InstructionSet::avx2) && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    case InstructionSet::avx2:
        return (HWY_TARGETS & HWY_AVX2) != 0 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
               __builtin_cpu_supports("fma");
    case InstructionSet::sse4:
        return (HWY_TARGETS & HWY_SSE4) != 0 && __builtin_cpu_supports("sse4.2");
#endif
#if HWY_TARGETS & HWY_BASELINE_NEON
    case InstructionSet::neon:
        return true;
#elif HWY_TARGETS & HWY_BASELINE_WASM
    case InstructionSet::simd128:
        return true;
#endif
    default:
        return set == InstructionSet::scalar;
    }
}

} // namespace

InstructionSet best_instruction_set(const char* cap) {
    const auto* const first = names.data();
    const auto* name = first;
    if (cap != nullptr && *cap != '\0') {
        name = std::find(first, first + names.size(), cap);
        if (name == first + names.size()) {
            throw Error(ErrorCode::invalid_argument,
                        "BLITLOOM_ISA must be one of scalar, sse4, avx2, avx512bw, avx512, neon and simd128");
        }
    }
#if HWY_ARCH_X86
    // A sprite may be drawn by a static initialiser that runs before the compiler's own.
    __builtin_cpu_init();
#endif
    while (!runs_here(static_cast<InstructionSet>(name - first))) {
        ++name;
    }
    return static_cast<InstructionSet>(name - first);
}

InstructionSet chosen_instruction_set() {
    static const InstructionSet set = best_instruction_set(std::getenv("BLITLOOM_ISA"));
    return set;
}

} // namespace detail

const char* instruction_set() {
    return detail::names[static_cast<std::size_t>(detail::chosen_instruction_set())].data();
}

const char* version() {
    return BLITLOOM_VERSION;
}

} // namespace blitloom
