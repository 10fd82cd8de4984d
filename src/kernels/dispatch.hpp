#pragma once

// The one set-up of Highway, for every file that is compiled once for each instruction set. Such a file includes this
// header before any of Highway's, fills a table of its functions in HWY_NAMESPACE, and finds the table for this
// processor with `choose_table(BLITLOOM_TABLES(table))`.
//
// A file whose loops gain nothing from some x86 sets first defines BLITLOOM_X86_TARGETS as those that it wants.

#include <blitloom/api.h>

#include <algorithm>
#include <array>
#include <cstddef>

#ifndef BLITLOOM_X86_TARGETS
#define BLITLOOM_X86_TARGETS (HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4)
#endif

// Exactly the instruction sets that can be chosen are compiled, without extensions that no kernel uses.
#define HWY_WANT_AVX3_DL
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
// One lane is the fallback with every compiler. Emulated vectors take minutes to compile.
#define HWY_BROKEN_EMU128 1
/// Vectors that the compiler was told it may always use.
#define BLITLOOM_BUILT_IN_TARGETS (HWY_BASELINE_NEON | HWY_BASELINE_WASM)
#define HWY_DISABLED_TARGETS (~(BLITLOOM_X86_TARGETS | BLITLOOM_BUILT_IN_TARGETS | HWY_SCALAR))

/// The address of `table` for each InstructionSet, or null where that is not compiled.
#define BLITLOOM_TABLES(table)                                                                                         \
    blitloom::detail::Tables<decltype(HWY_STATIC_DISPATCH(table))> {                                                   \
        HWY_CHOOSE_AVX3_DL(table), HWY_CHOOSE_AVX3(table), HWY_CHOOSE_AVX2(table), HWY_CHOOSE_SSE4(table),             \
            HWY_BASELINE_NEON != 0 ? &HWY_STATIC_DISPATCH(table) : nullptr,                                            \
            HWY_BASELINE_WASM != 0 ? &HWY_STATIC_DISPATCH(table) : nullptr, HWY_CHOOSE_FALLBACK(table)                 \
    }

namespace blitloom::detail {

/// From the best down.
enum class InstructionSet { avx512, avx512bw, avx2, sse4, neon, simd128, scalar };

template <class Table>
using Tables = std::array<const Table*, static_cast<std::size_t>(InstructionSet::scalar) + 1>;

/// The best that this processor runs, of those no better than the one named `cap`, which may be null.
[[nodiscard]] InstructionSet best_instruction_set(const char* cap);
/// The same, capped by BLITLOOM_ISA. Throws when that names no instruction set.
[[nodiscard]] BLITLOOM_API InstructionSet chosen_instruction_set();

/// The best table that needs no more than `set`.
template <class Table>
[[nodiscard]] const Table& choose_table(const std::array<const Table*, Tables<void>().size()>& tables,
                                        InstructionSet set = chosen_instruction_set()) {
    return **std::find_if(tables.begin() + static_cast<std::ptrdiff_t>(set), tables.end(),
                          [](const Table* table) { return table != nullptr; });
}

} // namespace blitloom::detail
