#pragma once

#include "outputs.hpp"

#include <blitloom/image.hpp>

#include <filesystem>
#include <optional>
#include <span>

namespace blitloom::cli {

/// Images in a grid with no empty cell, row by row.
struct Sheet {
    Image picture;
    Size cell;
};

/// A cell holds the largest of the images, and a smaller one lies in its bottom-left corner, as Tiled aligns tiles.
/// The rest of the cell is transparent if an index can be spared for that, and otherwise index 0.
[[nodiscard]] Sheet make_sheet(std::span<const Image> images);

/// The Tiled tileset for a sheet that is saved as `png`. One that is there has its author's animations and properties:
/// if it describes this sheet there is nothing to write, and otherwise only its picture and sizes change.
[[nodiscard]] std::optional<Output> tileset_file(const Sheet& sheet, const std::filesystem::path& png, bool overwrite);

} // namespace blitloom::cli
