#pragma once

#include <blitloom/qbasic/sprite_file.hpp>

#include <optional>

namespace blitloom::qbasic::detail {

/// The images or the screen in FreeBASIC's own layouts, which state their depth and have no planes. Pixels of up to 256
/// colours take a byte each, and count as mode 13. Empty for anything else, such as arrays that QBasic could have made.
[[nodiscard]] std::optional<Pictures> read_freebasic(const Bsave& memory);

} // namespace blitloom::qbasic::detail
