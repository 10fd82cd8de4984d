#pragma once

#include <blitloom/api.h>
#include <blitloom/file_source.hpp>
#include <blitloom/image_save.hpp>
#include <blitloom/map.hpp>
#include <blitloom/region.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

/// The longest side of what is exported, before it is split.
inline constexpr std::int32_t max_export_side = 1'000'000;
/// The most pixels that one export writes, and the most pixels of the map that it draws, over all its frames.
inline constexpr std::int64_t max_export_pixels = std::int64_t{1} << 36;
/// The most frames times pieces.
inline constexpr int max_export_pictures = 100'000;
/// The largest scale, and one over the smallest.
inline constexpr double max_export_scale = 65536;
inline constexpr int max_export_threads = 64;

/// The fields down to `split` are in the order in which they act.
struct ExportOptions {
    /// Leaves out text objects.
    bool hide_text = false;
    /// Draws shapes, points and the collision outlines of tiles over the map. Their lines keep their width at any
    /// scale. The default is shows_only_shapes().
    std::optional<bool> shapes{};
    /// Writes each object's name above it, and implies `shapes`.
    bool labels = false;
    /// The pixels of the map that make the picture. The default is Map::bounds().
    std::optional<Rect> bounds{};
    /// Lies under the map, and reaches as far as the bounds.
    std::optional<Color> background{};
    /// The whole picture is the bounds times this, rounded down, and at least a pixel.
    Vec2 scale{1, 1};
    /// Takes the place of `scale`: the picture keeps its proportions and shrinks to fit this. It is never enlarged.
    std::optional<Size> fit{};
    /// Whether a pixel is the average of the part of the map that it covers, or the map's pixel at its centre.
    bool smooth = true;
    /// Exactly this crop of the whole picture. What lies outside the picture is transparent.
    std::optional<Rect> region{};
    /// Leaves all else transparent. It counts from the corner of the region.
    std::optional<Region> clip{};
    /// Cuts off the borders in which no frame has anything but the background.
    bool trim = false;
    /// Writes a grid of files of this size, or less at the far edges: "map.png" becomes "map_COLUMN_ROW.png".
    std::optional<Size> split{};

    /// The time of the first frame, in milliseconds.
    std::int64_t time = 0;
    /// Above 0, and without `animate`, that many stills are written: "map.png" becomes "map0.png", "map1.png"...
    int frames = 0;
    /// Milliseconds from one frame to the next. The default is 100.
    std::optional<int> frame_duration{};
    /// Writes the frames as one animated file. Without `frames`, a pan has 50, and otherwise it is one loop of the
    /// map's animations, with a frame for each change unless there is a `frame_duration`.
    bool animate = false;
    /// How far the region moves between the first frame and the last.
    Point pan{};
    /// Moves layers as a camera on the region sees them, so that the region is no longer a crop of the whole.
    bool parallax = false;

    /// The default follows the file's extension, and is PNG where that names no ImageFormat.
    std::optional<ImageFormat> format{};
    /// See SaveOptions::quality.
    std::optional<int> quality{};
    /// Makes the path a folder that holds a zoomable web map: index.html, and PNG tiles of 256 pixels as Z/X/Y.png. It
    /// takes no `split`, frames or other format.
    bool web = false;
    /// Pieces, numbered stills, the files of a web map and the pictures of export_maps() have names that the caller
    /// did not give. One of these replaces only an earlier export that nobody has edited, unless this is set.
    bool overwrite = false;

    /// 0 is one for each core. The pixels are the same with any number.
    int threads = 0;
    /// Is told, on the caller's thread, what share of the work is done, up to 1. It may throw to end the export.
    std::function<void(double)> progress{};
};

struct ExportResult {
    /// The part of the whole picture that the first frame shows: the region, less what was trimmed.
    Rect area{};
    int frames = 1;
    /// `trim` found nothing to keep, and kept one pixel.
    bool blank = false;
    /// Of a web map, only the page.
    std::vector<std::filesystem::path> files{};
};

/// Writes the visible layers of a map as an image file. PNG, JPEG and BMP are written in bands, so that memory does not
/// follow the picture's height.
///
///     export_map(load_map("level.tmx"), "level.png", {.scale = {0.5, 0.5}});
///
/// A file is replaced only once the new one is whole, and never if it is one of the map's sources. The map does not
/// change, and other threads may draw or export it meanwhile.
BLITLOOM_API ExportResult export_map(const Map& map, const std::filesystem::path& path,
                                     const ExportOptions& options = {});

/// The same for a pipe or a socket: `write` gets the bytes of the one file in order, on the caller's thread.
BLITLOOM_API ExportResult stream_map(const Map& map, const std::function<void(std::span<const std::uint8_t>)>& write,
                                     const ExportOptions& options = {});

/// The same into memory, as argb8888: the first frame, in one piece.
[[nodiscard]] BLITLOOM_API Image render_map(const Map& map, const ExportOptions& options = {});

/// Whether a map has visible shapes but no visible tile or image, so that it would be blank without them.
[[nodiscard]] BLITLOOM_API bool shows_only_shapes(const Map& map);

/// What became of one map of export_maps().
struct ExportReport {
    std::filesystem::path map{};
    ExportResult result{};
    /// Those of Map::warnings.
    std::vector<std::string> warnings{};
    /// Why it failed, or nothing.
    std::string error{};
};

struct BatchOptions {
    /// Without a cache of its own, the batch makes one, so that shared art is decoded once.
    FileSource source{};
    /// May change each map once it is loaded, and the options for it, but not their format. Several threads call it at
    /// once. What it throws is that map's error.
    std::function<void(Map& map, ExportOptions& options)> prepare{};
    /// Is told of each map when it is done, in order, on the caller's thread. It may throw to end the batch.
    std::function<void(const ExportReport&)> report{};
};

/// Exports maps and worlds, and every map in folders and the folders within them, several at a time. A map that fails
/// does not stop the rest.
///
///     export_maps({"levels"}, "pictures", {.fit = Size{512, 512}});
///
/// "levels/cave/one.tmx" becomes "pictures/cave/one.png". Maps that would share a name keep their extensions, or take
/// the names of the folders around them. Throws if there is no map at all.
BLITLOOM_API std::vector<ExportReport> export_maps(const std::vector<std::filesystem::path>& inputs,
                                                   const std::filesystem::path& folder,
                                                   const ExportOptions& options = {}, const BatchOptions& batch = {});

} // namespace blitloom
