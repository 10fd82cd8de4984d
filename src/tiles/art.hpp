#pragma once

#include <blitloom/map.hpp>

#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// A tile that a map has used, or the picture of an image layer.
struct Slot {
    /// 0 for an image layer.
    std::uint32_t number = 0;
    const Tileset* tileset = nullptr;
    /// The size of the tile's own picture, and the one that it is drawn at in a cell.
    Size size{};
    Size size_in_cell{};
    /// Whether every frame has `size`, and whether any differs from `size_in_cell`.
    bool uniform = true;
    bool stretched = false;

    std::vector<Sprite> frames{};
    std::span<const AnimationFrame> animation{};
    /// When each frame ends, up to the first that never does.
    std::vector<std::int64_t> ends{};
    std::size_t current = 0;
};

/// The frame that each slot shows now.
struct Look {
    std::vector<Sprite> by_slot;
    /// As a Grid wants them. Very high numbers are left out.
    std::vector<Sprite> by_number;
};

/// A map's tilesets, and the pictures that it has used so far. Cutting a tile out waits for its first use, which is an
/// edit, so that drawing only reads.
class Art {
public:
    /// Tables by tile number end here, so that one tile with a huge number costs no memory.
    static constexpr std::uint32_t max_tabled = 1U << 18U;

    explicit Art(Size cell_size) : cell_size_(cell_size) {}

    void add_tileset(MapTileset numbered);
    [[nodiscard]] std::span<const MapTileset> tilesets() const { return tilesets_; }
    [[nodiscard]] const MapTileset* owner(std::uint32_t number) const;

    /// The slot of a tile, made on first use. Throws when no tileset owns the number.
    std::uint32_t use(std::uint32_t number);
    /// The slot of a tile that has been used.
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t number) const {
        return number < tabled_ ? low_slots_[number] : high_slots_.at(number);
    }
    /// Numbers below this are in Look::by_number once they are used.
    [[nodiscard]] std::uint32_t tabled() const { return tabled_; }

    std::uint32_t add_image(Sprite image);
    void set_image(std::uint32_t slot, Sprite image);
    void release_image(std::uint32_t slot) noexcept;
    /// Swaps every frame for one of the same size.
    void replace_frames(const std::function<Sprite(const Sprite&)>& replacement);

    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
    [[nodiscard]] const Look& look() const { return look_; }
    /// The same, prepared so that a true multiply gives Tiled's tint. Any thread may call this.
    [[nodiscard]] const Look& look_for_tiled_tint() const;

    void set_time(std::int64_t milliseconds);
    [[nodiscard]] std::int64_t time() const { return time_; }

private:
    static constexpr std::uint32_t no_slot = ~0U;

    [[nodiscard]] Slot make_slot(std::uint32_t number) const;
    void show(Look& look, std::size_t slot, const Sprite& sprite) const;
    void publish(std::size_t slot);

    Size cell_size_;
    std::vector<MapTileset> tilesets_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> animated_;
    std::uint32_t tabled_ = 0;
    std::uint32_t highest_used_ = 0;
    std::vector<std::uint32_t> low_slots_;
    std::unordered_map<std::uint32_t, std::uint32_t> high_slots_;
    Look look_;
    std::int64_t time_ = 0;

    struct Brightened {
        std::mutex mutex;
        bool stale = true;
        /// By slot; empty until it is made.
        std::vector<std::vector<Sprite>> frames;
        Look look;
    };
    mutable Brightened brightened_;
};

/// Tiled tints a translucent pixel as if it lay on white. This is that picture, or the same one if it has no such
/// pixel.
[[nodiscard]] Sprite brighten(const Sprite& sprite);

} // namespace blitloom::detail
