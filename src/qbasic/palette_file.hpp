#pragma once

#include "qbasic/words.hpp"

namespace blitloom::qbasic::detail {

/// Whether the data of a BSAVE file is a table of 16 or 256 colours, and little else.
[[nodiscard]] bool is_saved_palette(Bytes data);

} // namespace blitloom::qbasic::detail
