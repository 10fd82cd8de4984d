#pragma once

#include <blitloom/api.h>
#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>

#include <cstdint>
#include <optional>

namespace blitloom {

/// How a sheet is cut up. Tiles start at (margin, margin), and follow row by row for as long as a whole one fits.
struct SheetOptions {
    Size tile_size{};
    std::int32_t margin = 0;
    std::int32_t spacing = 0;
    /// Pixels of this raw value or Color are not drawn.
    std::optional<Key> key{};
};

/// Where the tiles of a sheet lie. Tilesets and sprite sheets are cut alike.
class BLITLOOM_API SheetGrid {
public:
    static constexpr std::uint32_t max_tiles = 1U << 22U;

    /// Throws for an empty tile, a negative margin or spacing, or too many tiles.
    SheetGrid(Size sheet, const SheetOptions& options);

    [[nodiscard]] std::uint32_t count() const { return count_; }
    /// `index` is below count().
    [[nodiscard]] Rect tile(std::uint32_t index) const;

private:
    SheetOptions options_;
    std::int64_t columns_ = 0;
    std::uint32_t count_ = 0;
};

} // namespace blitloom
