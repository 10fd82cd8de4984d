#pragma once

#include "qbasic/words.hpp"

#include <blitloom/qbasic/palettes.hpp>

#include <optional>

namespace blitloom::qbasic::detail {

/// Whether a table's levels run from 0 to 63 (6 bits) or to 255 (8), which no file states. Empty when it could be
/// either: a wrong answer makes a picture four times too dark or too bright.
[[nodiscard]] std::optional<int> guess_level_bits(Bytes levels, PaletteForm form);

} // namespace blitloom::qbasic::detail
