#pragma once

#include "conversion.hpp"

#include <blitloom/qbasic/sprite_file.hpp>

#include <array>
#include <span>
#include <vector>

// QBasic has no transparent colour: a game skips one index, or puts an AND mask first. A PNG has a clear entry.
namespace blitloom::cli {

/// How many pixels have each index.
using IndexCounts = std::array<std::size_t, Palette::capacity>;

/// All but FreeBASIC's true-colour images are.
[[nodiscard]] bool is_indexed(std::span<const Image> images);

[[nodiscard]] IndexCounts count_indices(std::span<const Image> images);

/// Makes an entry of the images' palette clear.
void clear_entry(std::span<Image> images, std::uint8_t index);

/// An index that no counted pixel has: the first past the palette's end, or else the highest.
[[nodiscard]] std::optional<std::uint8_t> spare_index(const IndexCounts& counts, const Palette& palette);

/// Removes the masks from a set that holds them, and returns them.
[[nodiscard]] std::vector<Image> take_masks(std::vector<Image>& images, Masks place);

/// The opposite.
void insert_masks(std::vector<Image>& images, std::vector<Image> masks, Masks place);

/// Makes the pixels transparent where the masks are all ones. Solid pixels keep their index. The others keep theirs,
/// 0, unless a solid pixel has it too: then they take a spare one, and with none left the images become argb8888.
void apply_masks(qbasic::Pictures& pictures, std::span<const Image> masks);

} // namespace blitloom::cli
