#include "draw/recording.hpp"

#include <blitloom/error.hpp>

#include "draw/grid_occlusion.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// A band leaves room for the art in a second-level cache of 1 MiB.
constexpr std::int64_t band_bytes = 512 << 10;
/// Below this, too many draws are cut in two.
constexpr int least_band_shift = 5;
constexpr std::uint32_t most_draws = 1U << 30U;

int choose_band_shift(const ImageView& target, int threads) {
    const std::int64_t row_bytes = std::int64_t{target.width()} * bytes_per_pixel(target.format());
    const std::int64_t height = target.height();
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

void Recording::start(const ImageView& target, int threads) {
    size_ = target.size();
    band_shift_ = choose_band_shift(target, threads);
    bands_ = target.empty() ? 0 : ((size_.height - 1) >> band_shift_) + 1;
    set_clip(Box::of(target.rect()), {});
    clear();
}

void Recording::clear() {
    draws_ = 0;
    tall_.clear();
    commands_.clear();
    segments_.assign(1, {});
    hidden_words_ = 0;
    clips_.assign(1, {{0, 0, size_.width, size_.height}, 0, 0, 0});
    boxes_.clear();
    clip_is_new_ = true;
    copied_lists_.clear();
    styles_.assign(1, {{}, no_clip});
    release();
    last_remap_ = nullptr;
    arena_.clear();

    reserve(std::max(capacity_, page_slots));
    page_links_.clear();
    // This page stays blank, and every band starts behind it.
    const std::uint32_t blank = add_page(0);
    ends_.resize(static_cast<std::size_t>(bands_));
    for (std::uint32_t& end : ends_) {
        end = add_page(blank);
    }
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
    // Enough for the worst case, so that moving the same draws about allocates nothing.
    const std::size_t pages = 2 * std::size_t{draws} / page_slots + static_cast<std::size_t>(bands_) + 1;
    pool_.reserve(pages * page_slots);
    page_links_.reserve(pages);
    tall_.reserve(draws);
    styles_.reserve(draws);
    held_.reserve(std::max<std::size_t>(draws / 8, 1024));
    capacity_ = draws;
}

std::uint32_t Recording::add_page(std::uint32_t slot_before) {
    page_links_.push_back(slot_before);
    pool_.resize(std::max(pool_.size(), page_links_.size() * page_slots));
    return static_cast<std::uint32_t>(page_links_.size() - 1) * page_slots;
}

void Recording::turn_pages(std::uint32_t& upper, std::uint32_t& lower) {
    if (upper % page_slots == 0) {
        upper = add_page(upper - 1);
    }
    if (&lower != &upper && lower % page_slots == 0) {
        lower = add_page(lower - 1);
    }
}

void Recording::make_room() {
    if (draws_ == most_draws) {
        throw Error(ErrorCode::limit_exceeded, "a draw list holds at most a billion draws");
    }
    if (draws_ == capacity_) {
        reserve(2 * capacity_);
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

void Recording::place_tall(const Tall& tall, std::int64_t pixels) {
    tall_.push_back(tall);
    segments_.back().end_tall = tall_.size();
    segments_.back().tall_pixels += pixels;
}

Recording::Entry Recording::store(const Command& command) {
    commands_.push_back({command, segments_.back().small_pixels + segments_.back().tall_pixels});
    return next_entry(nullptr, {static_cast<std::int32_t>(commands_.size() - 1), 0});
}

void Recording::add(const Command& command) {
    if (command.grid != nullptr) {
        const Size in_band{command.area.width(), std::min(command.area.height(), band_size().height)};
        hidden_words_ += detail::hidden_words(*command.grid, in_band);
    }
    place(store(command), command.area);
}

void Recording::add_barrier(const Command& command) {
    const Entry entry = store(command);
    const auto bands = static_cast<std::ptrdiff_t>(bands_);
    ends_.resize((segments_.size() + 1) * static_cast<std::size_t>(bands));
    std::copy_n(ends_.end() - 2 * bands, bands, ends_.end() - bands);
    segments_.push_back({tall_.size(), tall_.size(), entry.order});
    segments_[segments_.size() - 2].barrier = entry;
}

} // namespace blitloom::detail
