#include "draw/recording.hpp"

#include <blitloom/error.hpp>

#include "draw/grid.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// A band leaves room for the art in a second-level cache of 1 MiB.
constexpr std::int64_t band_bytes = 512 << 10;
/// Below this, too many draws are cut in two.
constexpr int least_band_shift = 5;
constexpr std::int64_t most_bands = 256;
constexpr std::size_t most_entries = std::size_t{1} << 30;

int choose_band_shift(const ImageView& target, int threads) {
    const std::int64_t row_bytes = std::int64_t{target.width()} * bytes_per_pixel(target.format());
    const std::int64_t height = target.height();
    // Each thread gets several, so that they finish together.
    const std::int64_t least_bands = threads > 1 ? 4 * std::int64_t{threads} : 1;
    int shift = least_band_shift;
    while ((height >> shift) >= most_bands ||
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
    entries_.assign(1, {});
    tall_.clear();
    commands_.clear();
    segments_.clear();
    fronts_.clear();
    hidden_words_ = 0;
    clips_.clear();
    boxes_.clear();
    clip_is_new_ = true;
    shaped_ = {};
    open_segment();
}

void Recording::open_segment() {
    fronts_.resize((segments_.size() + 1) * static_cast<std::size_t>(bands_), no_entry);
    segments_.push_back({tall_.size(), tall_.size()});
}

void Recording::make_room() {
    if (entries_.size() == entries_.capacity()) {
        if (entries_.size() >= most_entries) {
            throw Error(ErrorCode::limit_exceeded, "a draw list holds at most a billion draws");
        }
        // Any entry may turn out tall, so a frame with as many draws as the last one allocates nothing.
        tall_.reserve(std::max<std::size_t>(2 * entries_.size(), 64));
        entries_.reserve(tall_.capacity());
    }
    if (!clip_is_new_) {
        return;
    }
    if (next_shape_.id != 0 && next_shape_.id != shaped_.shape) {
        boxes_.insert(boxes_.end(), next_shape_.boxes.begin(), next_shape_.boxes.end());
        shaped_ = {{}, boxes_.size() - next_shape_.boxes.size(), next_shape_.boxes.size(), next_shape_.id};
    }
    clips_.push_back(next_shape_.id != 0 ? shaped_ : Clip{});
    clips_.back().bounds = next_bounds_;
    clip_ = static_cast<std::uint32_t>(clips_.size() - 1);
    clip_is_new_ = false;
}

void Recording::link_tall(const Tall& tall, std::int64_t pixels) {
    tall_.push_back(tall);
    segments_.back().end_tall = tall_.size();
    segments_.back().tall_pixels += pixels;
}

void Recording::add(const Command& command, bool barrier) {
    commands_.push_back(command);
    const std::uint32_t index = append(nullptr, {}, static_cast<std::uint32_t>(commands_.size() - 1));
    if (barrier) {
        open_segment();
        segments_[segments_.size() - 2].barrier = index;
        return;
    }
    if (const auto* tiles = std::get_if<Tiles>(&command.how)) {
        hidden_words_ +=
            detail::hidden_words(*tiles, {command.area.width(), std::min(command.area.height(), band_size().height)});
    }
    link(index, command.area);
}

} // namespace blitloom::detail
