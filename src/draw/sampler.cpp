#include "draw/sampler.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// One axis of a smooth stretch.
class SmoothAxis {
public:
    SmoothAxis(std::int32_t from, std::int32_t to, bool mirrored)
        : from_(from), to_(to), ratio_(static_cast<double>(from) / to), mirrored_(mirrored) {}

    /// The first of the two source pixels around place x, and the second's share in 256ths. Past the centres of the
    /// outer pixels, those stand alone.
    [[nodiscard]] std::pair<std::ptrdiff_t, std::uint32_t> straddle(std::int64_t x) const {
        const double centre = static_cast<double>(mirrored_ ? to_ - 1 - x : x) + 0.5;
        const double position = std::clamp(centre * ratio_ - 0.5, 0.0, from_ - 1.0);
        const std::int32_t first = std::min(static_cast<std::int32_t>(position), std::max(from_ - 2, 0));
        return {first, (static_cast<std::uint32_t>((position - first) * 512) + 1) / 2};
    }

private:
    std::int32_t from_, to_;
    double ratio_;
    bool mirrored_;
};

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

std::int32_t Sampler::start_strip(std::int32_t left, std::int32_t width) {
    left_ = left;
    width_ = width;
    if (draw_.geometry == Geometry::smoothly_stretched) {
        const SmoothAxis axis(draw_.source.size.width, draw_.size.width, has(draw_.flip, Flip::horizontal));
        for (std::int32_t x = 0; x < width; ++x) {
            const auto [first, share] = axis.straddle(left + x - draw_.at.x);
            columns_[static_cast<std::size_t>(x)] = first * pixel_bytes_;
            weights_[static_cast<std::size_t>(x)] = share * 0x10001U;
        }
        // n rows need at most 2n source rows, and no more than three beyond those that they span.
        const std::int64_t room = std::min(chunk_pixels / 2 / width, largest_chunk.height);
        const std::int64_t spanning = (room - 3) * draw_.size.height / draw_.source.size.height + 1;
        return static_cast<std::int32_t>(
            std::min<std::int64_t>({std::max(room / 2, spanning), chunk_pixels / width, largest_chunk.height}));
    }
    if (draw_.geometry == Geometry::stretched) {
        planned_ = samplers_.plan_stretch != nullptr && has_fixed_axes(draw_) &&
                   samplers_.plan_stretch(fixed_columns(draw_, left), width, draw_.source.size.width, 0, plan_);
        if (!planned_) {
            map_axis(true, left, std::span(columns_).first(static_cast<std::size_t>(width)));
        }
    }
    const bool pairs = draw_.geometry == Geometry::bilinear && !filters_;
    return std::min((pairs ? bilinear_chunk_pixels : chunk_pixels) / width, largest_chunk.height);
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
    const SmoothAxis axis(source.size.height, draw_.size.height, has(draw_.flip, Flip::vertical));
    for (std::int32_t y = 0; y < rows; ++y) {
        const auto [first, share] = axis.straddle(top + y - draw_.at.y);
        row_mixes_[static_cast<std::size_t>(y)] = {place_of(first),
                                                   place_of(source.size.height > 1 ? first + 1 : first), share};
    }
    fetched_rows_ = static_cast<std::int32_t>(end - wanted.data());
    std::for_each(wanted.data(), end, [&](std::ptrdiff_t& row) { row *= source.stride; });
    samplers_.pick_pairs({source.pixels, columns_.data(), wanted.data(), {width_, fetched_rows_}, out});
}

bool Sampler::fetch_affine(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside) {
    AffineSampling job = affine_strip(draw_, {left_, top}, {width_, rows}, out, width_ * pixel_bytes_);
    job.inside = inside;
    if (draw_.geometry == Geometry::affine || filters_) {
        return (filters_ ? samplers_.bilinear : samplers_.nearest).to_scratch(job);
    }
    job.below = out + static_cast<std::ptrdiff_t>(pixels_above(pixels_in(job.size))) * pixel_bytes_;
    job.weights = weights_.data();
    return samplers_.pairs(job);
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
        kernels_[source.format].copy({out, width_ * pixel_bytes_,
                                      source.at(left_ - draw_.at.x, upright ? y : source.size.height - 1 - y),
                                      upright ? source.stride : -source.stride, width_, rows});
        return true;
    }
    if (planned_) {
        samplers_.stretch[static_cast<std::size_t>(Writer::copy)](
            {out, width_ * pixel_bytes_, source.pixels, source.stride, width_, rows}, fixed_rows(draw_, top), plan_);
        return true;
    }
    std::array<std::ptrdiff_t, largest_chunk.height> offsets;
    map_axis(false, top, std::span(offsets).first(static_cast<std::size_t>(rows)));
    samplers_.pick({source.pixels, columns_.data(), offsets.data(), {width_, rows}, out});
    return true;
}

} // namespace blitloom::detail
