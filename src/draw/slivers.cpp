#include "draw/slivers.hpp"

#include "kernels/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace blitloom::detail {

/// One row of a bit plane, with a bit for each lane.
class SliverCutter::LaneRow {
public:
    LaneRow(std::int32_t pixels, std::int32_t lanes_per_pixel)
        : pixels_(pixels), lanes_per_pixel_(lanes_per_pixel),
          words_(static_cast<std::size_t>(BitPlane::columns_for(pixels * lanes_per_pixel)) + 1) {}

    void read(const MaskView& row) {
        std::ranges::fill(words_, 0);
        for (std::int32_t x = 0, run = 0; x < pixels_; x += run) {
            const std::uint64_t bits = row.window(x);
            const bool set = (bits & 1U) != 0;
            run = std::min(set ? std::countr_one(bits) : std::countr_zero(bits), pixels_ - x);
            for_each_word(
                x * lanes_per_pixel_, (x + (set ? run : 0)) * lanes_per_pixel_,
                [&](std::int32_t word, std::uint64_t lanes) { words_[static_cast<std::size_t>(word)] |= lanes; });
        }
    }

    /// The 64 bits from a lane on.
    [[nodiscard]] std::uint64_t from(std::int32_t lane) const { return bits_from(words_.data() + lane / 64, 1, lane); }

private:
    std::int32_t pixels_;
    std::int32_t lanes_per_pixel_;
    std::vector<std::uint64_t> words_;
};

SliverCutter::SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed,
                           std::int32_t pixel_bytes)
    : lane_bytes_(pixel_bytes == 4 ? 4 : 1), sliver_width_(kernels().sliver_bytes / lane_bytes_),
      row_width_(trimmed.width * pixel_bytes / lane_bytes_), rows_(trimmed.height) {
    LaneRow visible_row(trimmed.width, pixel_bytes / lane_bytes_);
    LaneRow opaque_row = visible_row;
    for (std::int32_t y = 0; y < rows_; ++y) {
        visible_row.read(MaskView::of(visible, trimmed.x, trimmed.y + y));
        if (opaque.words != nullptr) {
            opaque_row.read(MaskView::of(opaque, trimmed.x, trimmed.y + y));
        }
        cut_row(y, visible_row, opaque_row);
    }
}

void SliverCutter::cut_row(std::int32_t y, const LaneRow& visible, const LaneRow& opaque) {
    const bool may_overhang = kernels().may_overhang;
    const std::uint64_t all = low_bits(sliver_width_);
    const auto add = [&](SliverKind kind, std::int32_t x, std::uint64_t mask) {
        cuts_[static_cast<std::size_t>(kind)].push_back(
            {{static_cast<std::uint16_t>(x * lane_bytes_), static_cast<std::uint16_t>(y)}, mask});
    };
    for (std::int32_t x = 0, last_end = 0; x < row_width_;) {
        const std::uint64_t bits = visible.from(x) & all;
        if ((bits & 1U) == 0) {
            x += std::min(std::countr_zero(bits), sliver_width_);
            continue;
        }
        // The end of a long opaque run is copied whole too, by stepping back over pixels that get their value twice.
        const std::int32_t as_whole = x + 64 - std::countl_zero(bits) - sliver_width_;
        if (!may_overhang && as_whole >= 0 && (opaque.from(as_whole) & all) == all) {
            add(SliverKind::whole, as_whole, all);
        } else {
            const std::int32_t back = may_overhang ? 0 : std::max(x + sliver_width_ - row_width_, 0);
            add(bits == (opaque.from(x) & all) ? SliverKind::masked : SliverKind::soft, x - back, bits << back);
            overlaps_ += x - back < last_end ? 1 : 0;
            last_end = x + sliver_width_;
        }
        x += sliver_width_;
    }
}

std::size_t SliverCutter::count() const {
    return cuts_[0].size() + cuts_[1].size() + cuts_[2].size();
}

std::size_t SliverCutter::bytes() const {
    const std::size_t each = static_cast<std::size_t>(sliver_width_ * lane_bytes_ + sliver_width_ / 8) + sizeof(Sliver);
    const std::size_t starts = (sliver_kind_count * static_cast<std::size_t>(rows_) + 1) * sizeof(std::uint32_t);
    return count() == 0 ? 0 : (count() * each + starts + cache_line - 1) & ~(cache_line - 1);
}

void SliverCutter::pack(Form& form, std::uint8_t* memory) const {
    if (count() == 0) {
        return;
    }
    const auto sliver_bytes = static_cast<std::size_t>(sliver_width_) * static_cast<std::size_t>(lane_bytes_);
    const auto mask_bytes = static_cast<std::size_t>(sliver_width_ / 8);
    auto* const places = reinterpret_cast<Sliver*>(memory + count() * sliver_bytes);
    auto* starts = reinterpret_cast<std::uint32_t*>(places + count());
    auto* const masks =
        reinterpret_cast<std::uint8_t*>(starts + sliver_kind_count * static_cast<std::size_t>(rows_) + 1);
    form.slivers = {places, masks, memory, starts};

    std::uint32_t index = 0;
    for (const std::vector<Cut>& cuts : cuts_) {
        auto cut = cuts.begin();
        for (std::int32_t y = 0; y < rows_; ++y) {
            *starts++ = index;
            for (; cut != cuts.end() && cut->place.y == y; ++cut, ++index) {
                places[index] = cut->place;
                std::memcpy(masks + index * mask_bytes, &cut->mask, mask_bytes);
                std::uint8_t* const lanes = memory + index * sliver_bytes;
                std::memcpy(lanes, form.pixels() + y * form.stride + cut->place.x, sliver_bytes);
                // The lanes before the first of its mask are a neighbour's, which must not be blended twice.
                std::fill_n(lanes, std::countr_zero(cut->mask) * lane_bytes_, 0);
            }
        }
    }
    *starts = index;
}

} // namespace blitloom::detail
