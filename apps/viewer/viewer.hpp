#pragma once

#include <blitloom/file_source.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <filesystem>
#include <optional>
#include <string_view>

namespace blitloom::viewer {

inline constexpr double min_zoom = 1.0 / 65536;
inline constexpr double max_zoom = 32;

struct Options {
    /// A Tiled map or world, or a QBasic sprite file.
    std::filesystem::path file{};
    /// Where a map's other files come from.
    FileSource source{};
    Size window{1024, 640};
    /// Without either of these, the window starts with everything in view. With only a corner, the zoom is at least 1.
    std::optional<double> zoom{};
    /// The pixel that starts in the top-left corner, beside the panels.
    std::optional<Point> corner{};
    /// What is on at the start.
    bool panels = true;
    bool grid = false;
    bool shapes = false;
    bool labels = false;
    std::filesystem::path screenshot_folder{};
    /// For a sprite file.
    std::optional<qbasic::Mode> mode{};
    std::optional<std::filesystem::path> palette{};
    std::optional<int> palette_bits{};
    /// Takes what goes wrong without closing the window.
    void (*warn)(std::string_view message) = nullptr;
};

/// Shows the file until the user closes the window. Throws if it cannot be shown at all.
void run(const Options& options);

} // namespace blitloom::viewer
