#pragma once

#include <cstddef>
#include <cstdint>

namespace blitloom::fuzz {

/// Loads the input as the file `name`, and draws it. It must start with `opening`, which keeps a target to its format.
///
/// A line "--- NAME" starts another file in the same folder. "sheet.png", "keyed.png" and the maps "x0_y0.tmx" and
/// "x1_y-1.tmx" are always there. Aborts if an error does not name the file, or if a clip changes the picture.
int exercise(const char* name, char opening, const std::uint8_t* data, std::size_t size);

} // namespace blitloom::fuzz
