#include <blitloom/describe.hpp>
#include <blitloom/error.hpp>
#include <blitloom/sprite_sheet.hpp>

#include <algorithm>
#include <cmath>

namespace blitloom {
namespace {

/// The error for a name that is not there, with the first few that are.
template <class Value>
Error no_such(const std::string& thing, std::string_view name, const SpriteSheet::ByName<Value>& known) {
    constexpr std::size_t most_listed = 12;
    std::string message = "the sheet has no " + thing + " \"" + std::string(name) + '"';
    std::size_t listed = 0;
    for (const auto& entry : known) {
        if (listed == most_listed) {
            message += " and " + std::to_string(known.size() - listed) + " more";
            break;
        }
        message += (listed++ == 0 ? ", only \"" : ", \"") + entry.first + '"';
    }
    return {ErrorCode::invalid_argument, message};
}

void check_frame_count(std::size_t count) {
    if (count > SpriteSheet::max_frames) {
        throw Error(ErrorCode::limit_exceeded,
                    "a sprite sheet is past the limit of " + counted(SpriteSheet::max_frames, "frame"));
    }
}

void check_pivot(const std::optional<Vec2>& pivot) {
    if (pivot && !(std::isfinite(pivot->x) && std::isfinite(pivot->y))) {
        throw Error(ErrorCode::invalid_argument, "a frame's pivot must be finite");
    }
}

} // namespace

SpriteSheet::SpriteSheet(const ConstImageView& picture, const SheetOptions& grid) {
    const SheetGrid tiles(picture.size(), grid);
    if (tiles.count() == 0) {
        throw Error(ErrorCode::invalid_argument, "no frame of " + describe(grid.tile_size) +
                                                     " pixels fits in a picture of " + describe(picture.size()));
    }
    check_frame_count(tiles.count());
    const Sprite whole(picture, {.key = grid.key});
    for (std::uint32_t i = 0; i < tiles.count(); ++i) {
        add_frame({.sprite = whole.part(tiles.tile(i))});
    }
}

const SheetFrame& SpriteSheet::frame(std::size_t index) const {
    if (index >= frames_.size()) {
        throw Error(ErrorCode::invalid_argument, "there is no frame " + std::to_string(index) + " in a sheet of " +
                                                     counted(frames_.size(), "frame"));
    }
    return frames_[index];
}

const SheetFrame& SpriteSheet::frame(std::string_view name) const {
    const std::optional<std::uint32_t> number = find_frame(name);
    if (!number) {
        throw no_such("frame", name, numbers_);
    }
    return frames_[*number];
}

std::optional<std::uint32_t> SpriteSheet::find_frame(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

const Animation& SpriteSheet::animation(std::string_view name) const {
    const auto found = animations_.find(name);
    if (found == animations_.end()) {
        throw no_such("animation", name, animations_);
    }
    return found->second;
}

const SheetFrame& SpriteSheet::frame_at(std::string_view animation, std::int64_t milliseconds) const {
    return frame(this->animation(animation).frame_at(milliseconds));
}

const SheetFrame& SpriteSheet::frame_at(std::int64_t milliseconds) const {
    return frame(all_frames_.frame_at(milliseconds));
}

std::optional<Slice> SpriteSheet::slice(std::string_view name, std::uint32_t frame) const {
    const auto found = slices_.find(name);
    if (found == slices_.end()) {
        return std::nullopt;
    }
    const auto after = std::ranges::upper_bound(found->second, frame, {}, &Slice::first_frame);
    const bool shown = after != found->second.begin() && !std::prev(after)->bounds.empty();
    return shown ? std::optional(*std::prev(after)) : std::nullopt;
}

std::uint32_t SpriteSheet::add_frame(SheetFrame frame) {
    check_frame_count(frames_.size() + 1);
    check_pivot(frame.pivot);
    const auto number = static_cast<std::uint32_t>(frames_.size());
    SheetFrame& added = frames_.emplace_back(std::move(frame));
    if (added.size.empty()) {
        added.size = added.sprite.size();
    }
    if (!added.name.empty()) {
        numbers_.try_emplace(added.name, number);
    }
    all_frames_.append({number, added.duration});
    return number;
}

void SpriteSheet::set_animation(std::string name, Animation animation) {
    for (const AnimationStep step : animation.steps()) {
        static_cast<void>(frame(step.frame));
    }
    animations_.insert_or_assign(std::move(name), std::move(animation));
}

void SpriteSheet::set_slice(std::string name, std::vector<Slice> states) {
    std::ranges::stable_sort(states, {}, &Slice::first_frame);
    slices_.insert_or_assign(std::move(name), std::move(states));
}

void SpriteSheet::set_pivot(std::size_t frame, std::optional<Vec2> pivot) {
    check_pivot(pivot);
    static_cast<void>(this->frame(frame));
    frames_[frame].pivot = pivot;
}

void SpriteSheet::set_pivot(std::optional<Vec2> pivot) {
    check_pivot(pivot);
    for (SheetFrame& one : frames_) {
        one.pivot = pivot;
    }
}

} // namespace blitloom
