#pragma once

#include <blitloom/image.hpp>

#include <filesystem>
#include <span>
#include <string>

namespace blitloom::cli {

/// Images in a grid with no empty cell, row by row.
struct Sheet {
    Image picture;
    Size cell;
};

/// A cell holds the largest of the images, and a smaller one lies in its bottom-left corner, as Tiled aligns tiles.
/// The rest of the cell is transparent if an index can be spared for that, and otherwise index 0.
[[nodiscard]] Sheet make_sheet(std::span<const Image> images);

/// The TSX of a sheet that is saved beside it under that name.
[[nodiscard]] std::string tileset_text(const Sheet& sheet, const std::filesystem::path& png_name);

} // namespace blitloom::cli
