#pragma once

// For a test that links `test_allocations`.

#include <cstddef>

namespace blitloom::test {

/// False under a sanitizer, which needs operator new for itself.
extern const bool counts_allocations;

/// The calls to operator new so far, on any thread.
[[nodiscard]] std::size_t allocations();

template <class Action>
[[nodiscard]] std::size_t allocations_in(const Action& action) {
    const std::size_t before = allocations();
    action();
    return allocations() - before;
}

} // namespace blitloom::test
