#pragma once

#include <blitloom/api.h>

namespace blitloom {

/// The library's version, such as "0.2.0".
[[nodiscard]] BLITLOOM_API const char* version();

/// The instruction set that draws run on: "scalar", "sse4", "avx2", "avx512bw", "avx512" (with VBMI) or "neon".
///
/// It is the best that the processor has, chosen once. The environment variable BLITLOOM_ISA, set to one of these
/// names, caps the choice; any other value is an Error.
[[nodiscard]] BLITLOOM_API const char* instruction_set();

} // namespace blitloom
