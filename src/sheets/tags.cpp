#include "documents/limits.hpp"
#include "sheets/readers.hpp"

#include <algorithm>
#include <numeric>

namespace blitloom::io {
namespace {

bool has_pivot(const aseprite::NamedSlice& slice) {
    return std::ranges::any_of(slice.states, [](const Slice& state) { return state.pivot.has_value(); });
}

} // namespace

void add_tags(SpriteSheet& sheet, std::span<const aseprite::Tag> tags, std::vector<std::int32_t> numbers) {
    if (numbers.empty()) {
        numbers.resize(sheet.frames().size());
        std::iota(numbers.begin(), numbers.end(), 0);
    }
    Budget budget(std::uint64_t{1} << 22, "frames in all tags");
    for (const aseprite::Tag& tag : tags) {
        const auto first = static_cast<std::uint32_t>(std::ranges::lower_bound(numbers, tag.from) - numbers.begin());
        const auto end = static_cast<std::uint32_t>(std::ranges::upper_bound(numbers, tag.to) - numbers.begin());
        if (first >= end || sheet.animations().contains(tag.name)) {
            continue;
        }
        budget.spend(end - first);
        std::vector<AnimationStep> steps;
        for (std::uint32_t frame = first; frame < end; ++frame) {
            steps.push_back({frame, sheet.frame(frame).duration});
        }
        sheet.set_animation(tag.name, Animation(std::move(steps), tag.options));
    }
}

void add_slices(SpriteSheet& sheet, std::span<const aseprite::NamedSlice> slices) {
    for (const aseprite::NamedSlice& slice : slices) {
        if (!sheet.slices().contains(slice.name)) {
            sheet.set_slice(slice.name, slice.states);
        }
    }
    if (std::ranges::count_if(slices, has_pivot) != 1) {
        return;
    }
    const std::string& name = std::ranges::find_if(slices, has_pivot)->name;
    for (std::uint32_t frame = 0; frame < sheet.frames().size(); ++frame) {
        if (const std::optional<Slice> slice = sheet.slice(name, frame); slice && slice->pivot) {
            sheet.set_pivot(frame, Vec2{static_cast<double>(slice->bounds.x) + slice->pivot->x,
                                        static_cast<double>(slice->bounds.y) + slice->pivot->y});
        }
    }
}

} // namespace blitloom::io
