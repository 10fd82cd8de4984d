#pragma once

#include <blitloom/api.h>
#include <blitloom/file_source.hpp>
#include <blitloom/sprite_sheet.hpp>

namespace blitloom {

/// Reads a sprite sheet, whatever its extension:
///
/// - an .aseprite or .ase file, with its visible layers flattened, its tags and its slices;
/// - a JSON atlas of Aseprite or TexturePacker, as a hash or an array, and the images that it names;
/// - an animated GIF;
/// - any other image, as one frame.
///
/// Indexed art stays indexed wherever its frames can be told in its own palette. Any thread may call this.
[[nodiscard]] BLITLOOM_API SpriteSheet load_sheet(const std::filesystem::path& path, const FileSource& source = {});

/// The same for a file in memory. Errors call it `name`, and an atlas's images are looked for beside that.
[[nodiscard]] BLITLOOM_API SpriteSheet decode_sheet(std::span<const std::uint8_t> bytes, std::string_view name,
                                                    const FileSource& source = {});

/// Reads an .aseprite file with only the layers of these names, hidden or not. A group brings its visible layers.
[[nodiscard]] BLITLOOM_API SpriteSheet load_sheet_layers(const std::filesystem::path& path,
                                                         const std::vector<std::string>& layers,
                                                         const FileSource& source = {});

/// Reads an image, and cuts it into frames of one size: `load_sheet_grid("fox.png", {.tile_size = {24, 24}})`.
[[nodiscard]] BLITLOOM_API SpriteSheet load_sheet_grid(const std::filesystem::path& path, const SheetOptions& grid,
                                                       const FileSource& source = {});

} // namespace blitloom
