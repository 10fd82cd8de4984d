#pragma once

#include <blitloom/object.hpp>
#include <blitloom/sprite.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

/// How a sheet is cut up. Tiles start at (margin, margin), and follow row by row for as long as a whole one fits.
struct SheetOptions {
    Size tile_size{};
    std::int32_t margin = 0;
    std::int32_t spacing = 0;
    /// Pixels of this raw value are not drawn.
    std::optional<std::uint32_t> key{};
};

struct AnimationFrame {
    /// The id of a tile in the same tileset.
    std::uint32_t tile = 0;
    /// In milliseconds. The frame ends once the time exceeds it, and 0 halts the animation there.
    std::int32_t duration = 100;
};

/// What a tile has besides its picture.
struct Tile {
    /// What Tiled calls its class.
    std::string type{};
    /// Shown in place of the tile's own picture, round and round.
    std::vector<AnimationFrame> animation{};
    /// Collision shapes, from the tile's top-left corner.
    std::vector<Object> shapes{};
    Properties properties{};
};

/// The point of a tile object that lies on its position.
enum class Alignment : std::uint8_t {
    /// bottom on an isometric map, and bottom_left on any other.
    automatic,
    top_left,
    top,
    top_right,
    left,
    center,
    right,
    bottom_left,
    bottom,
    bottom_right,
};

/// Pictures for a map, with ids that count from 0. It owns its pixels, and copies share them.
///
/// A tile's bottom-left corner lies on that of its cell, so a large one grows up and to the right.
class Tileset {
public:
    /// The most tiles in one sheet.
    static constexpr std::uint32_t max_sheet_tiles = 1U << 22U;

    /// No tiles yet: see set_sprite().
    Tileset() = default;
    /// Copies a sheet. A tile costs nothing more until it is used.
    Tileset(const ConstImageView& sheet, const SheetOptions& options);
    /// Shares a sheet, which must not change afterwards.
    Tileset(std::shared_ptr<const Image> sheet, const SheetOptions& options);
    /// One tile for each picture, of any size.
    explicit Tileset(std::span<const Sprite> sprites);
    explicit Tileset(std::span<const Image> images, const SpriteOptions& options = {});

    /// One more than the highest id. There may be gaps below it.
    [[nodiscard]] std::uint32_t id_count() const;
    [[nodiscard]] bool contains(std::uint32_t id) const;
    /// A tile's picture, or an empty sprite when there is no such tile. Any thread may call this.
    [[nodiscard]] Sprite sprite(std::uint32_t id) const;
    /// Adds a tile, or replaces its picture.
    void set_sprite(std::uint32_t id, Sprite sprite);

    std::string name{};
    /// Moves every tile when it is drawn.
    Point offset{};
    Alignment object_alignment = Alignment::automatic;
    /// Stretches each tile to the map's cell.
    bool fit_cell = false;
    /// A stretched tile keeps its proportions, and is centred.
    bool keep_aspect = false;
    /// By id, for the tiles that have something to say: `tileset.tiles[4].animation = {{4, 100}, {5, 100}};`
    std::map<std::uint32_t, Tile> tiles{};
    Properties properties{};

private:
    struct Sheet;

    std::shared_ptr<Sheet> sheet_;
    std::map<std::uint32_t, Sprite> sprites_;
};

} // namespace blitloom
