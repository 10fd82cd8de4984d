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

/// The first of the two source pixels around place x of a smooth stretch, and the second's share in 256ths. Past the
/// centres of the outer pixels, those stand alone.
std::pair<std::ptrdiff_t, std::uint32_t> straddle(std::int32_t from, std::int32_t to, std::int64_t x, bool mirrored) {
    const double centre = static_cast<double>(mirrored ? to - 1 - x : x) + 0.5;
    const double position = std::clamp(centre * (static_cast<double>(from) / to) - 0.5, 0.0, from - 1.0);
    const std::int32_t first = std::min(static_cast<std::int32_t>(position), std::max(from - 2, 0));
    return {first, (static_cast<std::uint32_t>((position - first) * 512) + 1) / 2};
}

} // namespace

void Sampler::map_axis(bool across, std::int32_t first, std::span<std::ptrdiff_t> offsets) const {
    const bool along_rows = across != has(draw_.flip, Flip::transpose);
    const bool mirrored = has(draw_.flip, across ? Flip::horizontal : Flip::vertical);
    const std::int64_t to = across ? draw_.size.width : draw_.size.height;
    const std::ptrdiff_t unit = along_rows ? pixel_bytes_ : draw_.source.stride;
    const auto count = static_cast<std::ptrdiff_t>(offsets.size());
    const std::int64_t skipped = first - (across ? draw_.at.x : draw_.at.y);

    StretchAxis axis(along_rows ? draw_.source.size.width : draw_.source.size.height, to,
                     mirrored ? to - skipped - count : skipped);
    for (std::ptrdiff_t i = 0; i < count; ++i, axis.step()) {
        offsets[static_cast<std::size_t>(mirrored ? count - 1 - i : i)] =
            static_cast<std::ptrdiff_t>(axis.index()) * unit;
    }
}

template <class Pixel>
void Sampler::plan_shuffles() {
    constexpr auto pixel_bytes = static_cast<std::ptrdiff_t>(sizeof(Pixel));
    const std::ptrdiff_t row_bytes = draw_.source.size.width * pixel_bytes;
    const std::ptrdiff_t vector = kernels_.shuffle_bytes;
    const std::ptrdiff_t lanes = vector / pixel_bytes;
    // n target pixels span at most (n - 1) * from / to source pixels, rounded up, beyond the first.
    const auto taken = static_cast<std::ptrdiff_t>(
        std::min<std::int64_t>(lanes, std::int64_t{lanes - 1} * draw_.size.width / draw_.source.size.width + 1));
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
            const auto lane =
                static_cast<Pixel>(static_cast<std::uint32_t>(columns[i] - from) * 0x01010101U + 0x03020100U);
            std::memcpy(bytes + i * pixel_bytes, &lane, sizeof lane);
        }
        shuffles_.from[step] = from;
    }
    shuffles_.steps = step;
}

std::int32_t Sampler::start_strip(std::int32_t left, std::int32_t width) {
    left_ = left;
    width_ = width;
    if (draw_.geometry >= Geometry::affine) {
        const InverseMap map = draw_.map;
        const Vec2 middle{draw_.source.size.width / 2.0, draw_.source.size.height / 2.0};
        // A whole vector of them is read.
        for (int i = 0; i < ((width + 15) & -16); ++i) {
            const double x = (static_cast<double>(left) + i + 0.5) - map.centre.x;
            column_u_[static_cast<std::size_t>(i)] = static_cast<float>(map.u_per_x * x + middle.x);
            column_v_[static_cast<std::size_t>(i)] = static_cast<float>(map.v_per_x * x + middle.y);
        }
    } else if (draw_.geometry == Geometry::smoothly_stretched) {
        for (std::int32_t x = 0; x < width; ++x) {
            const auto [first, share] = straddle(draw_.source.size.width, draw_.size.width, left + x - draw_.at.x,
                                                 has(draw_.flip, Flip::horizontal));
            columns_[static_cast<std::size_t>(x)] = first * pixel_bytes_;
            weights_[static_cast<std::size_t>(x)] = share * 0x10001U;
        }
        // n rows need at most 2n source rows, and no more than three beyond those that they span.
        const std::int64_t room = std::min(chunk_pixels / 2 / width, largest_chunk.height);
        const std::int64_t spanning = (room - 3) * draw_.size.height / draw_.source.size.height + 1;
        return static_cast<std::int32_t>(
            std::min<std::int64_t>({std::max(room / 2, spanning), chunk_pixels / width, largest_chunk.height}));
    } else if (draw_.geometry == Geometry::stretched) {
        map_axis(true, left, std::span(columns_).first(static_cast<std::size_t>(width)));
        shuffles_.steps = 0;
        if (!has(draw_.flip, Flip::transpose) && pixel_bytes_ != 3) {
            constexpr std::array planners{&Sampler::plan_shuffles<std::uint8_t>, &Sampler::plan_shuffles<std::uint16_t>,
                                          &Sampler::plan_shuffles<std::uint32_t>};
            (this->*planners[static_cast<std::size_t>(pixel_bytes_ / 2)])();
        }
    }
    return std::min((draw_.geometry == Geometry::bilinear ? bilinear_chunk_pixels : chunk_pixels) / width,
                    largest_chunk.height);
}

void Sampler::fetch_smooth(std::int32_t top, std::int32_t rows, std::uint8_t* out) {
    const ImageSource& source = draw_.source;
    std::array<std::ptrdiff_t, largest_chunk.height> wanted;
    std::ptrdiff_t* end = wanted.data();
    // The source rows come in order, rising or falling, so one that is wanted again is among the last few.
    const auto place_of = [&](std::ptrdiff_t row) {
        std::ptrdiff_t* const found = std::find(end - std::min<std::ptrdiff_t>(end - wanted.data(), 3), end, row);
        if (found == end) {
            *end++ = row;
        }
        return static_cast<std::int32_t>(found - wanted.data());
    };
    for (std::int32_t y = 0; y < rows; ++y) {
        const auto [first, share] =
            straddle(source.size.height, draw_.size.height, top + y - draw_.at.y, has(draw_.flip, Flip::vertical));
        row_mixes_[static_cast<std::size_t>(y)] = {place_of(first),
                                                   place_of(source.size.height > 1 ? first + 1 : first), share};
    }
    fetched_rows_ = static_cast<std::int32_t>(end - wanted.data());
    std::for_each(wanted.data(), end, [&](std::ptrdiff_t& row) { row *= source.stride; });
    format_.pick_pairs({source.pixels, columns_.data(), wanted.data(), {width_, fetched_rows_}, out});
}

bool Sampler::fetch_affine(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside) {
    const InverseMap& map = draw_.map;
    const ImageSource& source = draw_.source;
    std::array<float, largest_chunk.height> row_u;
    std::array<float, largest_chunk.height> row_v;
    for (int i = 0; i < rows; ++i) {
        const double y = (static_cast<double>(top) + i + 0.5) - map.centre.y;
        row_u[static_cast<std::size_t>(i)] = static_cast<float>(map.u_per_y * y);
        row_v[static_cast<std::size_t>(i)] = static_cast<float>(map.v_per_y * y);
    }
    const auto width = static_cast<std::size_t>(width_);
    const auto height = static_cast<std::size_t>(rows);
    if (!can_reach({column_u_.data(), width}, {row_u.data(), height}, source.size.width) ||
        !can_reach({column_v_.data(), width}, {row_v.data(), height}, source.size.height)) {
        return false;
    }
    const bool bilinear = draw_.geometry == Geometry::bilinear;
    std::uint8_t* below =
        bilinear ? out + static_cast<std::ptrdiff_t>(pixels_above(width * height)) * pixel_bytes_ : nullptr;
    (bilinear ? format_.sample_pairs : format_.sample_nearest)(
        {source.pixels, static_cast<std::int32_t>(source.stride), source.size, column_u_.data(), column_v_.data(),
         row_u.data(), row_v.data(), Size{width_, rows}, inside, out, below, weights_.data()});
    return true;
}

bool Sampler::fetch(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside) {
    const ImageSource& source = draw_.source;
    if (draw_.geometry >= Geometry::affine) {
        return fetch_affine(top, rows, out, inside);
    }
    if (draw_.geometry == Geometry::smoothly_stretched) {
        fetch_smooth(top, rows, out);
        return true;
    }
    if (draw_.geometry == Geometry::moved) {
        const bool upright = draw_.flip == Flip::none;
        const std::int64_t y = top - draw_.at.y;
        format_.copy({out, width_ * pixel_bytes_,
                      source.at(left_ - draw_.at.x, upright ? y : source.size.height - 1 - y),
                      upright ? source.stride : -source.stride, width_, rows});
        return true;
    }
    std::array<std::ptrdiff_t, largest_chunk.height> offsets;
    map_axis(false, top, std::span(offsets).first(static_cast<std::size_t>(rows)));
    const Sampling job{source.pixels, columns_.data(), offsets.data(), {width_, rows}, out};
    shuffles_.steps > 0 ? kernels_.shuffle(job, shuffles_) : format_.pick(job);
    return true;
}

} // namespace blitloom::detail
