#pragma once

#include <blitloom/map.hpp>
#include <blitloom/region.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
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
    /// Lies under the map, and reaches as far as Map::bounds().
    std::optional<Color> background{};
    /// The whole picture is Map::bounds() times this, rounded down, and at least a pixel.
    Vec2 scale{1, 1};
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
    /// Writes the frames as an animated PNG. Without `frames`, a pan has 50, and otherwise it is one loop of the map's
    /// animations, with a frame for each change unless there is a `frame_duration`.
    bool animate = false;
    /// How far the region moves between the first frame and the last.
    Point pan{};
    /// Moves layers as a camera on the region sees them, so that the region is no longer a crop of the whole.
    bool parallax = false;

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
    std::vector<std::filesystem::path> files{};
};

/// Writes the visible layers of a map as a PNG file, in bands, so that memory does not follow the picture's height.
///
///     Map map = load_map("level.tmx");
///     export_map(map, "level.png", {.scale = {0.5, 0.5}});
///
/// A file is replaced only once the new one is whole, and never if it is one of the map's sources. No other thread may
/// use the map meanwhile: its time moves and is put back, and Map::index_art() may be called on it.
ExportResult export_map(Map& map, const std::filesystem::path& path, const ExportOptions& options = {});

} // namespace blitloom
