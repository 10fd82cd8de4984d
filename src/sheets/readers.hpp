#pragma once

// The design of src/sheets. sheet_file.cpp tells a file's kind from its bytes and hands it to one reader, each of which
// fills a SpriteSheet through its public calls. An atlas's frames are parts of its image. A GIF's and an .aseprite
// file's are composed here, once, so that drawing one is a single draw. Aseprite's tags and slices come both in its own
// files and in its JSON, and tags.cpp serves the two.

#include "codecs/aseprite/aseprite.hpp"
#include "documents/file_finder.hpp"

#include <blitloom/sprite_sheet.hpp>

namespace blitloom::io {

/// Its errors name the file and the line.
[[nodiscard]] SpriteSheet read_atlas(const std::filesystem::path& path, std::span<const std::uint8_t> bytes,
                                     FileFinder& files);

/// Its errors give the cause alone.
[[nodiscard]] SpriteSheet read_gif_sheet(std::span<const std::uint8_t> bytes);

/// Makes an animation of each tag that has a frame in the sheet. Of two with one name, the first is kept. `numbers` is
/// what the tags call each frame, in rising order, if that is not its index.
void add_tags(SpriteSheet& sheet, std::span<const aseprite::Tag> tags, std::vector<std::int32_t> numbers = {});

/// If just one of the slices has a pivot, the frames take it as theirs.
void add_slices(SpriteSheet& sheet, std::span<const aseprite::NamedSlice> slices);

} // namespace blitloom::io
