#include "draw/sampler.hpp"

#include <algorithm>
#include <cstring>

namespace blitloom::detail {
namespace {

/// Whether a sum of a term from each of two monotonic lists can lie from 0 up to `limit`.
bool can_reach(std::span<const float> a, std::span<const float> b, std::int32_t limit) {
    return std::max(a.front(), a.back()) + std::max(b.front(), b.back()) >= 0 &&
           std::min(a.front(), a.back()) + std::min(b.front(), b.back()) < static_cast<float>(limit);
}

} // namespace

Sampler::Sampler(const Kernels& kernels, const Staged& draw)
    : kernels_(kernels), draw_(draw), depth_(depth_of(draw.format)),
      straight_(draw.size == draw.source.size() && (draw.flip == Flip::none || draw.flip == Flip::vertical)) {}

void Sampler::map_axis(bool across, std::int32_t first, std::span<std::ptrdiff_t> offsets) const {
    const bool along_rows = across != has(draw_.flip, Flip::transpose);
    const bool mirrored = has(draw_.flip, across ? Flip::horizontal : Flip::vertical);
    const std::int64_t from = along_rows ? draw_.source.width() : draw_.source.height();
    const std::int64_t to = across ? draw_.size.width : draw_.size.height;
    const std::ptrdiff_t unit = along_rows ? std::ptrdiff_t{1} << depth_ : draw_.source.stride();
    const auto count = static_cast<std::ptrdiff_t>(offsets.size());
    const std::int64_t skipped = first - (across ? draw_.at.x : draw_.at.y);

    // floor((2x + 1) * from / (2 * to)), stepped as a quotient and a remainder.
    const std::int64_t numerator = (2 * (mirrored ? to - skipped - count : skipped) + 1) * from;
    std::int64_t index = numerator / (2 * to);
    std::int64_t remainder = numerator % (2 * to);
    const std::int64_t whole = from / to;
    const std::int64_t part = 2 * (from % to);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        offsets[static_cast<std::size_t>(mirrored ? count - 1 - i : i)] = index * unit;
        remainder += part;
        const bool carries = remainder >= 2 * to;
        index += whole + (carries ? 1 : 0);
        remainder -= carries ? 2 * to : 0;
    }
}

template <class Pixel>
void Sampler::plan_shuffles() {
    constexpr auto pixel_bytes = static_cast<std::ptrdiff_t>(sizeof(Pixel));
    const std::ptrdiff_t row_bytes = draw_.source.width() * pixel_bytes;
    const std::ptrdiff_t vector = kernels_.shuffle_bytes;
    const std::ptrdiff_t lanes = vector / pixel_bytes;
    // n target pixels span at most (n - 1) * from / to source pixels, rounded up, beyond the first.
    const std::ptrdiff_t taken = std::min(lanes, (lanes - 1) * draw_.size.width / draw_.source.width() + 1);
    if (lanes == 0 || taken < 2 || (row_bytes < vector && !kernels_.may_overhang)) {
        return;
    }
    shuffles_.window = static_cast<std::int32_t>(std::min(vector, row_bytes));
    shuffles_.advance = taken * pixel_bytes;
    shuffles_.out_stride = width_ * pixel_bytes;
    std::size_t step = 0;
    for (std::ptrdiff_t x = 0; x < width_; x += taken, ++step) {
        const std::ptrdiff_t* columns = columns_.data() + x;
        const std::ptrdiff_t count = std::min(taken, width_ - x);
        const std::ptrdiff_t from = std::min({columns[0], columns[count - 1], row_bytes - shuffles_.window});
        std::uint8_t* bytes = shuffles_.bytes.data() + static_cast<std::ptrdiff_t>(step) * vector;
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            const auto lane = static_cast<Pixel>((columns[i] - from) * 0x01010101 + 0x03020100);
            std::memcpy(bytes + i * pixel_bytes, &lane, sizeof lane);
        }
        shuffles_.from[step] = from;
    }
    shuffles_.steps = step;
}

void Sampler::start_strip(std::int32_t left, std::int32_t width) {
    left_ = left;
    width_ = width;
    if (draw_.turn) {
        const Turn& turn = *draw_.turn;
        // A whole vector of them is read.
        for (int i = 0; i < ((width + 15) & -16); ++i) {
            const double x = (static_cast<double>(left) + i + 0.5) - turn.centre.x;
            column_u_[static_cast<std::size_t>(i)] = static_cast<float>(turn.u_per_x * x + draw_.source.width() / 2.0);
            column_v_[static_cast<std::size_t>(i)] = static_cast<float>(turn.v_per_x * x + draw_.source.height() / 2.0);
        }
    } else if (!straight_) {
        map_axis(true, left, std::span(columns_).first(static_cast<std::size_t>(width)));
        shuffles_.steps = 0;
        if (!has(draw_.flip, Flip::transpose)) {
            constexpr std::array planners{&Sampler::plan_shuffles<std::uint8_t>, &Sampler::plan_shuffles<std::uint16_t>,
                                          &Sampler::plan_shuffles<std::uint32_t>};
            (this->*planners[depth_])();
        }
    }
}

bool Sampler::fetch_turned(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside) {
    const Turn& turn = *draw_.turn;
    std::array<float, largest_chunk.height> row_u;
    std::array<float, largest_chunk.height> row_v;
    for (int i = 0; i < rows; ++i) {
        const double y = (static_cast<double>(top) + i + 0.5) - turn.centre.y;
        row_u[static_cast<std::size_t>(i)] = static_cast<float>(turn.u_per_y * y);
        row_v[static_cast<std::size_t>(i)] = static_cast<float>(turn.v_per_y * y);
    }
    const auto width = static_cast<std::size_t>(width_);
    const auto height = static_cast<std::size_t>(rows);
    if (!can_reach({column_u_.data(), width}, {row_u.data(), height}, draw_.source.width()) ||
        !can_reach({column_v_.data(), width}, {row_v.data(), height}, draw_.source.height())) {
        return false;
    }
    kernels_.turn[depth_]({draw_.source.row(0), static_cast<std::int32_t>(draw_.source.stride()), draw_.source.size(),
                           column_u_.data(), column_v_.data(), row_u.data(), row_v.data(), Size{width_, rows}, out,
                           inside});
    return true;
}

bool Sampler::fetch(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside) {
    const ConstImageView& source = draw_.source;
    const std::ptrdiff_t out_stride = std::ptrdiff_t{width_} << depth_;
    if (draw_.turn) {
        return fetch_turned(top, rows, out, inside);
    }
    if (source.empty()) {
        kernels_.fill[depth_]({out, 0, nullptr, 0, width_ * rows, 1, {}, draw_.constant});
    } else if (straight_) {
        const bool upright = draw_.flip == Flip::none;
        const auto y = static_cast<std::int32_t>(top - draw_.at.y);
        const std::uint8_t* first =
            source.row(upright ? y : source.height() - 1 - y) + ((left_ - draw_.at.x) << depth_);
        kernels_.copy[depth_]({out, out_stride, first, upright ? source.stride() : -source.stride(), width_, rows});
    } else {
        std::array<std::ptrdiff_t, largest_chunk.height> offsets;
        map_axis(false, top, std::span(offsets).first(static_cast<std::size_t>(rows)));
        const Sampling job{source.row(0), columns_.data(), offsets.data(), {width_, rows}, out};
        if (shuffles_.steps > 0) {
            kernels_.shuffle(job, shuffles_);
        } else {
            kernels_.pick[depth_](job);
        }
    }
    return true;
}

} // namespace blitloom::detail
