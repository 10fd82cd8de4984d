#include "tiles/art.hpp"

#include <blitloom/error.hpp>

#include "tiles/zone.hpp"

#include <algorithm>
#include <string>

namespace blitloom::detail {
namespace {

std::size_t frame_at(const Slot& slot, std::int64_t time) {
    const bool loops = !slot.ends.empty() && slot.ends.size() == slot.frames.size();
    if (loops && time != 0) {
        time = wrapped(time, slot.ends.back());
        time = time == 0 ? slot.ends.back() : time;
    }
    return static_cast<std::size_t>(std::lower_bound(slot.ends.begin(), slot.ends.end(), time) - slot.ends.begin());
}

} // namespace

void Art::add_tileset(MapTileset numbered) {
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

const MapTileset* Art::owner(std::uint32_t number) const {
    const auto after = std::ranges::upper_bound(tilesets_, number, {}, &MapTileset::first);
    if (after == tilesets_.begin()) {
        return nullptr;
    }
    const MapTileset& found = *std::prev(after);
    return found.tileset->contains(number - found.first) ? &found : nullptr;
}

Slot Art::make_slot(std::uint32_t number) const {
    const MapTileset* numbered = owner(number);
    if (numbered == nullptr) {
        throw Error(ErrorCode::invalid_argument, "no tileset owns tile " + std::to_string(number));
    }
    const Tileset& tileset = *numbered->tileset;
    const std::uint32_t id = number - numbered->first;
    Slot slot{.number = number, .tileset = &tileset, .frames = {tileset.sprite(id)}};
    slot.size = slot.frames[0].size();
    slot.size_in_cell = tileset.fit_cell ? cell_size_ : slot.size;

    if (const auto tile = tileset.tiles.find(id); tile != tileset.tiles.end() && !tile->second.animation.empty()) {
        slot.animation = tile->second.animation;
        slot.frames.clear();
    }
    for (const AnimationFrame& frame : slot.animation) {
        if (!tileset.contains(frame.tile)) {
            throw Error(ErrorCode::invalid_argument, "the animation of tile " + std::to_string(id) + " in tileset \"" +
                                                         tileset.name + "\" shows tile " + std::to_string(frame.tile) +
                                                         ", which it does not have");
        }
        if (frame.duration > 0 && slot.ends.size() == slot.frames.size()) {
            slot.ends.push_back((slot.ends.empty() ? 0 : slot.ends.back()) + frame.duration);
        }
        slot.frames.push_back(tileset.sprite(frame.tile));
    }
    slot.uniform = std::ranges::all_of(slot.frames, [&](const Sprite& frame) { return frame.size() == slot.size; });
    slot.stretched =
        std::ranges::any_of(slot.frames, [&](const Sprite& frame) { return frame.size() != slot.size_in_cell; });
    slot.current = frame_at(slot, time_);
    return slot;
}

std::uint32_t Art::use(std::uint32_t number) {
    if (number < low_slots_.size() && low_slots_[number] != no_slot) {
        return low_slots_[number];
    }
    if (const auto known = high_slots_.find(number); known != high_slots_.end()) {
        return known->second;
    }
    const auto slot = static_cast<std::uint32_t>(slots_.size());
    slots_.push_back(make_slot(number));
    publish(slot);
    if (!slots_.back().animation.empty()) {
        animated_.push_back(slot);
    }
    highest_used_ = std::max(highest_used_, number);
    if (number >= tabled_) {
        return high_slots_[number] = slot;
    }
    low_slots_.resize(std::max<std::size_t>(low_slots_.size(), number + 1), no_slot);
    return low_slots_[number] = slot;
}

std::uint32_t Art::add_image(Sprite image) {
    const auto slot = static_cast<std::uint32_t>(slots_.size());
    slots_.emplace_back();
    set_image(slot, std::move(image));
    return slot;
}

void Art::set_image(std::uint32_t slot, Sprite image) {
    slots_[slot].frames = {std::move(image)};
    if (slot < brightened_.frames.size()) {
        brightened_.frames[slot].clear();
    }
    publish(slot);
}

void Art::release_image(std::uint32_t slot) noexcept {
    slots_[slot].frames[0] = look_.by_slot[slot] = {};
    if (slot < brightened_.frames.size()) {
        brightened_.frames[slot].clear();
    }
    brightened_.stale = true;
}

void Art::replace_frames(const std::function<Sprite(const Sprite&)>& replacement) {
    brightened_.frames.clear();
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        std::ranges::transform(slots_[slot].frames, slots_[slot].frames.begin(), replacement);
        publish(slot);
    }
}

void Art::show(Look& look, std::size_t slot, const Sprite& sprite) const {
    look.by_slot.resize(slots_.size());
    look.by_slot[slot] = sprite;
    if (const std::uint32_t number = slots_[slot].number; number != 0 && number < tabled_) {
        look.by_number.resize(std::max<std::size_t>(look.by_number.size(), number));
        look.by_number[number - 1] = sprite;
    }
}

void Art::publish(std::size_t slot) {
    show(look_, slot, slots_[slot].frames[slots_[slot].current]);
    brightened_.stale = true;
}

const Look& Art::look_for_tiled_tint() const {
    const std::scoped_lock lock(brightened_.mutex);
    if (!brightened_.stale) {
        return brightened_.look;
    }
    brightened_.frames.resize(slots_.size());
    std::unordered_map<const void*, Sprite> made;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        std::vector<Sprite>& frames = brightened_.frames[slot];
        while (frames.size() < slots_[slot].frames.size()) {
            const Sprite& frame = slots_[slot].frames[frames.size()];
            Sprite& bright = made[frame.pixels().row(0)];
            frames.push_back(bright = bright.empty() ? brighten(frame) : bright);
        }
        show(brightened_.look, slot, frames[slots_[slot].current]);
    }
    brightened_.stale = false;
    return brightened_.look;
}

void Art::set_time(std::int64_t milliseconds) {
    time_ = milliseconds;
    for (const std::uint32_t slot : animated_) {
        const std::size_t frame = frame_at(slots_[slot], time_);
        if (std::exchange(slots_[slot].current, frame) != frame) {
            publish(slot);
        }
    }
}

} // namespace blitloom::detail
