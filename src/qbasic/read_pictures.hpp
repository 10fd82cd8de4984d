#pragma once

#include "qbasic/words.hpp"

#include <blitloom/qbasic/sprite_file.hpp>

// From a file's data to its pictures in a known mode, and back into the same places. The pictures have the palette that
// the data itself holds, or else the mode's. Errors call the file `name`.
namespace blitloom::qbasic::detail {

[[nodiscard]] Pictures read_arrays(Bytes data, const ModeInfo& mode, std::string_view name);
[[nodiscard]] Pictures read_screen(std::span<const Bsave> planes, const ModeInfo& mode, std::string_view name);

/// Gives indexed images a palette that was found among them.
void embed_palette(Pictures& pictures, const Palette& palette);

// These return false if the images do not fit where the old ones were.
[[nodiscard]] bool replace_arrays(std::vector<std::uint8_t>& data, const ModeInfo& mode, std::span<const Image> images);
[[nodiscard]] bool replace_screen(std::span<Bsave> planes, const ModeInfo& mode, const Image& picture);

} // namespace blitloom::qbasic::detail
