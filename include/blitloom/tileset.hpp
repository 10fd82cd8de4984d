#pragma once

#include <blitloom/api.h>
#include <blitloom/error.hpp>
#include <blitloom/object.hpp>
#include <blitloom/sheet_grid.hpp>
#include <blitloom/sprite.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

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
class BLITLOOM_API Tileset {
public:
    /// The most tiles in one sheet.
    static constexpr std::uint32_t max_sheet_tiles = SheetGrid::max_tiles;

    /// No tiles yet: see set_sprite().
    Tileset() = default;
    /// Copies a sheet. A tile costs nothing more until it is used.
    Tileset(const ConstImageView& sheet, const SheetOptions& options);
    /// Shares a sheet, which must not change afterwards.
    Tileset(const std::shared_ptr<const Image>& sheet, const SheetOptions& options);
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
    /// The size of a tile's picture, even if that is missing. It is empty when there is no such tile.
    [[nodiscard]] Size tile_size(std::uint32_t id) const;

    /// Adds or replaces `count` tiles whose pictures could not be loaded. Cells and objects may hold them, but drawing
    /// a layer that shows one throws `cause`.
    void set_missing(std::uint32_t first_id, std::uint32_t count, Size size, Error cause);
    /// Why a tile, or a frame of its animation, has no picture. Null if it has.
    [[nodiscard]] const Error* missing(std::uint32_t id) const;

    std::string name{};
    /// What Tiled calls its class.
    std::string type{};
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

    struct MissingTiles {
        std::uint32_t end;
        Size size;
        Error cause;
    };

    [[nodiscard]] const MissingTiles* missing_range(std::uint32_t id) const;

    std::shared_ptr<Sheet> sheet_;
    std::map<std::uint32_t, Sprite> sprites_;
    /// By their first id. They do not overlap. `sprites_` overrides them, and they override the sheet.
    std::map<std::uint32_t, MissingTiles> missing_;
};

} // namespace blitloom
