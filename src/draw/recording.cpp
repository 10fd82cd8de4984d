#include "draw/recording.hpp"

#include <blitloom/error.hpp>

#include "draw/grid_occlusion.hpp"

#include <algorithm>
#include <utility>

namespace blitloom::detail {
namespace {

/// A band leaves room for the art in a second-level cache of 1 MiB.
constexpr std::int64_t band_bytes = 512 << 10;
/// Below this, too many draws are cut in two.
constexpr int least_band_shift = 5;
constexpr std::uint32_t most_draws = 1U << 30U;

int choose_band_shift(std::int64_t row_bytes, std::int64_t height, int threads) {
    // Each thread gets several, so that they finish together.
    const std::int64_t least_bands = threads > 1 ? 4 * std::int64_t{threads} : 1;
    int shift = least_band_shift;
    while ((height >> shift) >= Recording::most_bands ||
           ((row_bytes << (shift + 1)) <= band_bytes && (height >> shift) >= (threads > 1 ? 2 : 1) * least_bands)) {
        ++shift;
    }
    return shift;
}

} // namespace

void Recording::start(const ImageView& target) {
    size_ = target.size();
    row_bytes_ = std::int64_t{target.width()} * bytes_per_pixel(target.format());
    set_clip(Box::of(target.rect()), {});
    clear();
}

void Recording::divide(int threads) {
    band_shift_ = choose_band_shift(row_bytes_, size_.height, threads);
    bands_ = size_.empty() ? 0 : ((size_.height - 1) >> band_shift_) + 1;
}

void Recording::clear() {
    draws_ = 0;
    commands_.clear();
    segments_.clear();
    open_ = {};
    hidden_words_ = 0;
    clips_.assign(1, {{0, 0, size_.width, size_.height}, 0, 0, 0});
    boxes_.clear();
    clip_is_new_ = true;
    copied_lists_.clear();
    styles_.assign(1, {{}, no_clip});
    release();
    last_remap_ = nullptr;
    arena_.clear();
}

Recording::Segment Recording::close_segment() {
    open_.end = draws_;
    return std::exchange(open_, {draws_});
}

void Recording::release() {
    for (const auto& resource : held_) {
        if (resource->holder.load(std::memory_order_relaxed) == this) {
            resource->holder.store(nullptr, std::memory_order_relaxed);
        }
    }
    held_.clear();
}

const Remap& Recording::keep(const Remap& remap) {
    if (last_remap_ == nullptr || *last_remap_ != remap) {
        last_remap_ = std::construct_at(arena_.allocate<Remap>(1), remap);
    }
    return *last_remap_;
}

void Recording::reserve(std::uint32_t draws) {
    entries_.resize(draws);
    first_bands_.resize(draws);
    last_bands_.resize(draws);
    // Room to spare, so that a frame whose sprites have moved or changed allocates nothing.
    styles_.reserve(draws + 1);
    held_.reserve(std::max<std::size_t>(draws / 8, 1024));
    capacity_ = draws;
}

void Recording::make_room() {
    if (draws_ == most_draws) {
        throw Error(ErrorCode::limit_exceeded, "a draw list holds at most a billion draws");
    }
    if (draws_ == capacity_) {
        reserve(std::max(2 * capacity_, 64U));
    }
    if (!clip_is_new_) {
        return;
    }
    Clip clip{};
    if (next_list_.id != 0) {
        copied_lists_.resize(std::max(copied_lists_.size(), next_list_.depth + 1));
        Clip& copied = copied_lists_[next_list_.depth];
        if (copied.list != next_list_.id) {
            boxes_.insert(boxes_.end(), next_list_.boxes.begin(), next_list_.boxes.end());
            copied = {{}, boxes_.size() - next_list_.boxes.size(), next_list_.boxes.size(), next_list_.id};
        }
        clip = copied;
    }
    clip.bounds = next_bounds_;
    plain_style_ = 0;
    if (clip.list != 0 || clip.bounds != clips_[no_clip].bounds) {
        clips_.push_back(clip);
        styles_.push_back({{}, static_cast<std::uint32_t>(clips_.size() - 1)});
        plain_style_ = static_cast<std::uint32_t>(styles_.size() - 1);
    }
    clip_is_new_ = false;
}

[[gnu::always_inline]] inline Recording::Entry Recording::store(const Command& command) {
    commands_.push_back({command, open_.small_pixels + open_.tall_pixels});
    return next_entry(nullptr, {static_cast<std::int32_t>(commands_.size() - 1), 0});
}

[[gnu::flatten]] void Recording::add(const Command& command) {
    if (command.grid != nullptr) {
        const Size in_band{command.area.width(), std::min(command.area.height(), band_size().height)};
        hidden_words_ += detail::hidden_words(*command.grid, in_band);
    }
    place(store(command), command.area);
}

std::optional<std::uint32_t> Recording::backdrop(const Box& box) const {
    if (draws_ == open_.first || entry(draws_ - 1).form != nullptr || clip_of(entry(draws_ - 1)).list != 0) {
        return std::nullopt;
    }
    const Command& last = recorded(entry(draws_ - 1)).command;
    const bool is_fill = last.occludes && last.drawable == nullptr && last.direct.source == nullptr;
    return is_fill && clip(box, last.area.box()).box() == box ? std::optional(last.direct.how.operands.value)
                                                              : std::nullopt;
}

void Recording::add_barrier(const Command& command) {
    open_.barrier = store(command);
    segments_.push_back(close_segment());
}

} // namespace blitloom::detail
