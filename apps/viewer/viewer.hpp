#pragma once

#include <blitloom/geometry.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <filesystem>
#include <optional>
#include <string_view>

namespace blitloom::viewer {

inline constexpr int max_zoom = 32;

struct Options {
    /// A Tiled map or world, or a QBasic sprite file.
    std::filesystem::path file{};
    Size window{1024, 640};
    /// The default is the largest, up to 8, at which everything fits.
    std::optional<int> zoom{};
    /// The pixel that starts in the window's top-left corner.
    std::optional<Point> corner{};
    std::filesystem::path screenshot_folder{};
    /// For a sprite file.
    std::optional<qbasic::Mode> mode{};
    std::optional<std::filesystem::path> palette{};
    /// Takes what goes wrong without closing the window.
    void (*warn)(std::string_view message) = nullptr;
};

/// Shows the file until the user closes the window. Throws if it cannot be shown at all.
void run(const Options& options);

} // namespace blitloom::viewer
