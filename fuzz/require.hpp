#pragma once

#include <cstdio>
#include <cstdlib>

namespace blitloom::fuzz {

/// Makes a broken promise a finding.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", promise);
        std::abort();
    }
}

} // namespace blitloom::fuzz
