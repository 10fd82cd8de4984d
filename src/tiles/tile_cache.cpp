#include "tiles/tile_cache.hpp"

#include <blitloom/error.hpp>

#include <algorithm>
#include <string>

namespace blitloom::detail {
namespace {

void add_animation(UsedTile& used, std::uint32_t id, std::span<const AnimationFrame> animation) {
    const Tileset& tileset = *used.tileset;
    std::vector<AnimationStep> steps;
    for (const AnimationFrame& frame : animation) {
        if (!tileset.contains(frame.tile)) {
            throw Error(ErrorCode::invalid_argument, "the animation of tile " + std::to_string(id) + " in tileset \"" +
                                                         tileset.name + "\" shows tile " + std::to_string(frame.tile) +
                                                         ", which it does not have");
        }
        steps.push_back({static_cast<std::uint32_t>(steps.size()), frame.duration});
        used.frames.emplace_back(tileset.sprite(frame.tile));
    }
    used.animation = animation;
    used.timetable = std::make_shared<Animation>(std::move(steps), AnimationOptions{.inclusive_ends = true});
}

} // namespace

void TileCache::add_tileset(MapTileset numbered) {
    const std::uint32_t taken = std::max(highest_used_, tilesets_.empty() ? 0 : tilesets_.back().first);
    if (!numbered.tileset) {
        throw Error(ErrorCode::invalid_argument, "a map's tileset cannot be null");
    }
    if (numbered.first <= taken || numbered.first > Cell::max_tile) {
        throw Error(ErrorCode::invalid_argument, "a tileset cannot start at tile " + std::to_string(numbered.first) +
                                                     ": the free numbers are " + std::to_string(taken + 1) + " to " +
                                                     std::to_string(Cell::max_tile));
    }
    const std::uint64_t end = std::uint64_t{numbered.first} + numbered.tileset->id_count();
    tabled_ = std::max(tabled_, static_cast<std::uint32_t>(std::min<std::uint64_t>(end, max_tabled)));
    tilesets_.push_back(std::move(numbered));
}

const MapTileset* TileCache::owner(std::uint32_t number) const {
    const auto after = std::partition_point(tilesets_.begin(), tilesets_.end(),
                                            [&](const MapTileset& set) { return set.first <= number; });
    if (after == tilesets_.begin()) {
        return nullptr;
    }
    const MapTileset& found = *std::prev(after);
    return found.tileset->contains(number - found.first) ? &found : nullptr;
}

UsedTile TileCache::cut_tile(std::uint32_t number) const {
    const MapTileset* numbered = owner(number);
    if (numbered == nullptr) {
        throw Error(ErrorCode::invalid_argument, "no tileset owns tile " + std::to_string(number));
    }
    const Tileset& tileset = *numbered->tileset;
    const std::uint32_t id = number - numbered->first;
    UsedTile used{.number = number, .tileset = &tileset, .size = tileset.tile_size(id)};
    used.size_in_cell = tileset.fit_cell ? cell_size_ : used.size;
    if (tileset.missing(id) != nullptr) {
        used.traits = trait::missing;
        used.frames.emplace_back();
        return used;
    }
    const auto tile = tileset.tiles.find(id);
    if (tile != tileset.tiles.end()) {
        used.shapes = tile->second.shapes;
    }
    if (tile != tileset.tiles.end() && !tile->second.animation.empty()) {
        add_animation(used, id, tile->second.animation);
    } else {
        used.frames.emplace_back(tileset.sprite(id));
    }
    for (const Picture& frame : used.frames) {
        used.uniform = used.uniform && frame.size() == used.size;
        used.stretched = used.stretched || frame.size() != used.size_in_cell;
        used.traits |= frame.traits();
    }
    return used;
}

std::uint32_t TileCache::use(std::uint32_t number) {
    if (number < low_slots_.size() && low_slots_[number] != no_slot) {
        return low_slots_[number];
    }
    if (const auto known = high_slots_.find(number); known != high_slots_.end()) {
        return known->second;
    }
    const auto index = static_cast<std::uint32_t>(slots_.size());
    Slot& added = slots_.emplace_back(Slot{std::make_shared<const UsedTile>(cut_tile(number))});
    if (added.tile->timetable) {
        added.frame = added.tile->timetable->frame_at(time_);
        animated_.push_back(index);
    }
    highest_used_ = std::max(highest_used_, number);
    if (number >= tabled_) {
        return high_slots_[number] = index;
    }
    low_slots_.resize(std::max<std::size_t>(low_slots_.size(), number + 1), no_slot);
    return low_slots_[number] = index;
}

std::span<const Sprite> TileCache::table(Variant variant) const {
    Table& table = variant == Variant::brightened ? brightened_ : plain_;
    const std::scoped_lock lock(table.mutex);
    const auto enter = [&](const Slot& from) {
        if (from.tile->number < tabled_) {
            table.by_number[from.tile->number - 1] = from.shown().sprite(variant);
        }
    };
    if (table.slots != slots_.size()) {
        table.by_number.resize(low_slots_.size());
        for (; table.slots < slots_.size(); ++table.slots) {
            enter(slots_[table.slots]);
        }
    }
    if (table.frame_version != frame_version_) {
        for (const std::uint32_t index : animated_) {
            enter(slots_[index]);
        }
        table.frame_version = frame_version_;
    }
    return table.by_number;
}

void TileCache::replace_frames(const std::function<Sprite(const Sprite&)>& replacement) {
    ++art_version_;
    plain_.slots = brightened_.slots = 0;
    for (Slot& each : slots_) {
        UsedTile replaced = *each.tile;
        replaced.frames.clear();
        replaced.traits &= trait::missing;
        for (const Picture& frame : each.tile->frames) {
            replaced.traits |= replaced.frames.emplace_back(replacement(frame.sprite())).traits();
        }
        each.tile = std::make_shared<const UsedTile>(std::move(replaced));
    }
}

void TileCache::set_time(std::int64_t milliseconds) {
    time_ = milliseconds;
    for (const std::uint32_t index : animated_) {
        const std::uint32_t frame = slots_[index].tile->timetable->frame_at(time_);
        frame_version_ += std::exchange(slots_[index].frame, frame) != frame ? 1U : 0U;
    }
}

} // namespace blitloom::detail
