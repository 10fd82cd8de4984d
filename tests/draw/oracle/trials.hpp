#pragma once

// Each trial makes one random case, and returns what went wrong, or nothing.

#include "dice.hpp"

#include <string>

namespace blitloom::test {

/// A draw between guard pages agrees with the reference, and a clip only masks it.
[[nodiscard]] std::string try_draw(Dice& dice);

/// A DrawList, at some number of threads, gives the pixels of a Canvas.
[[nodiscard]] std::string try_frame(Dice& dice);

} // namespace blitloom::test
