#pragma once

#include "codecs/aseprite/aseprite.hpp"

namespace blitloom::io::aseprite {

/// Pixels in the artwork's own format, over an area of its canvas that may reach past the edges.
struct Bitmap {
    Rect area{};
    std::size_t bytes_each = 0;
    std::vector<std::uint8_t> bytes{};

    /// Where a pixel inside `area` starts in `bytes`.
    [[nodiscard]] std::size_t offset(std::int64_t x, std::int64_t y) const {
        return static_cast<std::size_t>((y - area.y) * area.width + (x - area.x)) * bytes_each;
    }
};

/// Expands cels, and lays out the tiles of those that are tilemaps.
class CelReader {
public:
    explicit CelReader(const Artwork& artwork) : art_(artwork) {}

    [[nodiscard]] Bitmap read(const Cel& cel);

private:
    [[nodiscard]] Bitmap lay_tiles(const Cel& cel, const TileBits& bits);

    const Artwork& art_;
    /// The pixels of each tileset that has been used.
    std::map<std::uint32_t, Bitmap> tilesets_;
};

} // namespace blitloom::io::aseprite
