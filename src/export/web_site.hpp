#pragma once

#include "export/scene.hpp"

#include <mutex>
#include <set>

namespace blitloom::io {

inline constexpr std::int32_t web_tile_side = 256;

/// Level 0 is one tile that holds the whole picture. Each later level is twice as large, and the last is the picture.
struct TileId {
    std::int32_t level = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;

    [[nodiscard]] TileId parent() const { return {level - 1, x / 2, y / 2}; }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips over the comparison that the compiler writes
    friend auto operator<=>(const TileId&, const TileId&) = default;
};

/// The folder of a web map, which may hold an earlier one.
class WebSite {
public:
    /// Throws, before anything is written, if a file that may not be replaced is in the way.
    WebSite(std::filesystem::path folder, Size picture, const Scene& scene);

    [[nodiscard]] std::int32_t last_level() const { return last_level_; }
    /// The pixels of the picture that a tile shows. None, if it lies past the edge.
    [[nodiscard]] Rect area_of(TileId tile) const;

    /// Any thread may call this.
    void write_tile(TileId tile, std::span<const std::uint8_t> file);
    /// Writes the page, removes an earlier export's tiles that this one lacks, and returns the page's path.
    std::filesystem::path finish(std::string_view title);

private:
    [[nodiscard]] std::filesystem::path path_of(TileId tile) const;
    void find_old_tiles();

    std::filesystem::path folder_;
    Size picture_;
    std::int32_t last_level_ = 0;
    std::mutex mutex_;
    /// Files that were there at the start, and have not been written since.
    std::set<TileId> old_tiles_;
    /// The first tile of each column whose folder exists.
    std::set<TileId> columns_made_;
};

/// index.html. It shows `title` as text, whatever that holds.
[[nodiscard]] std::string web_page(std::string_view title, Size picture, std::int32_t last_level);

} // namespace blitloom::io
