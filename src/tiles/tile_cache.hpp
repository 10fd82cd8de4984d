#pragma once

#include <blitloom/animation.hpp>
#include <blitloom/map.hpp>

#include "tiles/picture.hpp"

#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// A tile that a map has used. It never changes, so copies of the map share it.
struct UsedTile {
    std::uint32_t number = 0;
    const Tileset* tileset = nullptr;
    /// The size of the tile's own picture, and the one that it is drawn at in a cell.
    Size size{};
    Size size_in_cell{};
    /// Whether every frame has `size`, and whether any differs from `size_in_cell`.
    bool uniform = true;
    bool stretched = false;
    std::uint8_t traits = 0;

    std::span<const Object> shapes{};
    std::vector<Picture> frames{};
    /// These two are for an animated tile. The timetable gives an index into `frames`.
    std::span<const AnimationFrame> animation{};
    std::shared_ptr<const Animation> timetable{};
};

/// A map's tilesets, and the tiles that it has used so far, each in a numbered slot. Cutting a tile out waits for its
/// first use, which is an edit, so that drawing only reads.
class TileCache {
public:
    /// Tables by tile number end here, so that one tile with a huge number costs no memory.
    static constexpr std::uint32_t max_tabled = 1U << 18U;

    struct Slot {
        std::shared_ptr<const UsedTile> tile;
        /// The frame that shows now.
        std::uint32_t frame = 0;

        [[nodiscard]] const Picture& shown() const { return tile->frames[frame]; }
    };

    explicit TileCache(Size cell_size) : cell_size_(cell_size) {}

    void add_tileset(MapTileset numbered);
    [[nodiscard]] std::span<const MapTileset> tilesets() const { return tilesets_; }
    [[nodiscard]] const MapTileset* owner(std::uint32_t number) const;

    /// Gives a tile its slot on first use. Throws when no tileset owns the number.
    std::uint32_t use(std::uint32_t number);
    /// These three are for a tile that has been used.
    [[nodiscard]] std::uint32_t slot_index(std::uint32_t number) const {
        return number < tabled_ ? low_slots_[number] : high_slots_.at(number);
    }
    [[nodiscard]] const Slot& slot(Cell cell) const { return slots_[slot_index(cell.tile())]; }
    [[nodiscard]] const UsedTile& tile(Cell cell) const { return *slot(cell).tile; }
    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }

    /// Numbers below this are in table() once they are used.
    [[nodiscard]] std::uint32_t tabled() const { return tabled_; }
    /// The frames that show now, as a Grid wants them, in the plain or the brightened variant. Any thread may call it.
    [[nodiscard]] std::span<const Sprite> table(Variant variant) const;

    /// Swaps every frame for one of the same size.
    void replace_frames(const std::function<Sprite(const Sprite&)>& replacement);
    /// How often that has been done, and how often an animation has moved on.
    [[nodiscard]] std::uint32_t art_version() const { return art_version_; }
    [[nodiscard]] std::uint64_t frame_version() const { return frame_version_; }

    void set_time(std::int64_t milliseconds);
    [[nodiscard]] std::int64_t time() const { return time_; }

private:
    static constexpr std::uint32_t no_slot = ~0U;

    /// Brought up to date by the draw that needs it. A copy starts empty.
    struct Table {
        Table() = default;
        Table(const Table& /*other*/) {}
        Table& operator=(const Table&) = delete;
        ~Table() = default;

        std::mutex mutex;
        std::vector<Sprite> by_number;
        /// How many slots it has, and the frame_version() of their frames.
        std::size_t slots = 0;
        std::uint64_t frame_version = 0;
    };

    [[nodiscard]] UsedTile cut_tile(std::uint32_t number) const;

    Size cell_size_;
    std::vector<MapTileset> tilesets_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> animated_;
    std::uint32_t tabled_ = 0;
    std::uint32_t highest_used_ = 0;
    std::vector<std::uint32_t> low_slots_;
    std::unordered_map<std::uint32_t, std::uint32_t> high_slots_;
    std::int64_t time_ = 0;
    std::uint32_t art_version_ = 0;
    std::uint64_t frame_version_ = 0;
    mutable Table plain_;
    mutable Table brightened_;
};

} // namespace blitloom::detail
