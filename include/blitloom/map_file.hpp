#pragma once

#include <blitloom/api.h>
#include <blitloom/file_source.hpp>
#include <blitloom/map.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

/// Whether the bytes start as XML or as a JSON object does, so that load_map() is the reader to try.
[[nodiscard]] BLITLOOM_API bool is_map_file(std::span<const std::uint8_t> bytes);

/// For going through a folder: whether a file is meant to be a map or a world, even a damaged one. A .tmx, .tmj or
/// .world file is, and a .json or .xml file is read to find out.
[[nodiscard]] BLITLOOM_API bool holds_map(const std::filesystem::path& path);

/// What a load does when something visible is missing or damaged. What is not visible is only ever a warning.
enum class MissingArt : std::uint8_t {
    /// Throws one Error that names all of it.
    refuse,
    /// Returns the map, to be read or filtered. Drawing what is missing throws: see Map::faults().
    allow,
};

/// How many tiles a tileset is taken to have when its file or its image is missing, and nothing says.
inline constexpr std::uint32_t unknown_tile_count = 1U << 14U;

/// Reads a Tiled map (TMX or JSON) or world, whatever its extension, with its tilesets, templates, images and project.
///
/// A world gives a Map with one MapLayer for each of its maps, named after the file. Whatever is missing or damaged is
/// in Map::warnings, with the file, the place and the cause. It is an Error if it would make the picture wrong. Any
/// thread may call this.
[[nodiscard]] BLITLOOM_API Map load_map(const std::filesystem::path& path, const FileSource& source = {},
                                        MissingArt missing = MissingArt::refuse);

/// The same for a file in memory. Errors call it `path`, and the files that it refers to are found from there.
[[nodiscard]] BLITLOOM_API Map decode_map(std::span<const std::uint8_t> bytes, const std::filesystem::path& path,
                                          const FileSource& source = {}, MissingArt missing = MissingArt::refuse);

/// Throws one Error that names all of Map::faults(), if there are any.
BLITLOOM_API void require_drawable(const Map& map);

/// Reads a Tiled tileset, TSX or JSON, for a map that is built in code. A missing picture is an Error, unless there is
/// a list for the warnings: see Tileset::missing().
[[nodiscard]] BLITLOOM_API Tileset load_tileset(const std::filesystem::path& path, const FileSource& source = {},
                                                std::vector<std::string>* warnings = nullptr);

/// What to draw, in the terms of tmxrasterizer's flags. Names match in any letter case, with * for any characters and ?
/// for one. A group's name stands for all that it holds.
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
    bool hide_text = false;
};

struct UnmatchedNames {
    std::vector<std::string> layers{};
    std::vector<std::string> objects{};
};

/// Sets the visibility of layers and objects. Returns the filter's names that nothing in the map has.
BLITLOOM_API UnmatchedNames apply_filter(Map& map, const MapFilter& filter);

} // namespace blitloom
