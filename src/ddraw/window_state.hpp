#pragma once

#include <blitloom/ddraw/window.hpp>

#include <cstdint>

namespace blitloom::ddraw::detail {

struct StackState {
    Size screen;
    /// From the bottom up.
    std::vector<Window> windows{};
    /// Grows with every change to any window.
    std::uint64_t revision = 1;
};

struct WindowState {
    /// Null once the window is destroyed.
    StackState* stack = nullptr;
    Box rect{};
    bool shown = true;
    /// Worked out on demand, and good while the stack is at `revision`.
    Region visible{};
    std::uint64_t revision = 0;
};

} // namespace blitloom::ddraw::detail
