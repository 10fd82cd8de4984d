#pragma once

#include <blitloom/file_source.hpp>
#include <blitloom/map.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

/// Whether the bytes start as XML or as a JSON object does, so that load_map() is the reader to try.
[[nodiscard]] bool is_map_file(std::span<const std::uint8_t> bytes);

/// Reads a Tiled map (TMX or JSON) or world, whatever its extension, with its tilesets, templates and images.
///
/// A world gives a Map with one MapLayer for each of its maps, named after the file. Whatever is missing, damaged or
/// cannot be drawn is an Error that names the file, the place and the cause. Any thread may call this.
[[nodiscard]] Map load_map(const std::filesystem::path& path, const FileSource& source = {});

/// The same for a file in memory. Errors call it `path`, and the files that it refers to are found from there.
[[nodiscard]] Map decode_map(std::span<const std::uint8_t> bytes, const std::filesystem::path& path,
                             const FileSource& source = {});

/// Reads a Tiled tileset, TSX or JSON, for a map that is built in code.
[[nodiscard]] Tileset load_tileset(const std::filesystem::path& path, const FileSource& source = {});

/// What to draw, in the terms of tmxrasterizer's flags. Names match in any letter case, and a group's name stands for
/// all that it holds.
struct MapFilter {
    /// Shows hidden layers, but not hidden objects.
    bool ignore_visibility = false;
    bool hide_tile_layers = false;
    bool hide_object_layers = false;
    bool hide_image_layers = false;
    std::vector<std::string> hide_layers{};
    /// If there are any, all other layers are hidden. It does not show a hidden layer.
    std::vector<std::string> show_layers{};
    std::vector<std::string> hide_objects{};
    /// If there are any, all other objects are hidden. It does not show a hidden object.
    std::vector<std::string> show_objects{};
};

struct UnmatchedNames {
    std::vector<std::string> layers{};
    std::vector<std::string> objects{};
};

/// Sets the visibility of layers and objects. Returns the filter's names that nothing in the map has.
UnmatchedNames apply_filter(Map& map, const MapFilter& filter);

} // namespace blitloom
