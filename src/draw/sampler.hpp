#pragma once

#include "draw/image_draw.hpp"

#include <algorithm>
#include <array>

namespace blitloom::detail {

/// The most that the pipeline works on at a time.
inline constexpr Size largest_chunk{256, 64};
inline constexpr std::int32_t chunk_pixels = 2048;

/// Steps along one axis of a stretch. Place x of `to` shows source pixel floor((2x + 1) * from / (2 * to)), which is
/// kept as a quotient and a remainder.
class StretchAxis {
public:
    StretchAxis(std::int64_t from, std::int64_t to, std::int64_t x)
        : whole_(from / to), part_(2 * (from % to)), divisor_(2 * to), index_((2 * x + 1) * from / divisor_),
          remainder_((2 * x + 1) * from % divisor_) {}

    [[nodiscard]] std::int64_t index() const { return index_; }

    void step() {
        remainder_ += part_;
        const bool carries = remainder_ >= divisor_;
        index_ += whole_ + (carries ? 1 : 0);
        remainder_ -= carries ? divisor_ : 0;
    }

private:
    std::int64_t whole_, part_, divisor_, index_, remainder_;
};

/// Whether the rows and the columns of a stretched draw are each a FixedAxis of the source's.
[[nodiscard]] inline bool has_fixed_axes(const ImageDraw& draw) {
    return !has(draw.flip, Flip::transpose) && std::max({draw.size.width, draw.size.height, draw.source.size.width,
                                                         draw.source.size.height}) <= FixedAxis::longest;
}

/// The same stretch as a StretchAxis, from place x on.
[[nodiscard]] inline FixedAxis fixed_axis(std::int64_t from, std::int64_t to, std::int64_t x, bool mirrored) {
    const std::int64_t half_step = ((from << 31) + to - 1) / to;
    return {(2 * (mirrored ? to - 1 - x : x) + 1) * half_step, (mirrored ? -2 : 2) * half_step};
}

/// From a column or a row of the target on.
[[nodiscard]] inline FixedAxis fixed_columns(const ImageDraw& draw, std::int32_t left) {
    return fixed_axis(draw.source.size.width, draw.size.width, left - draw.at.x, has(draw.flip, Flip::horizontal));
}
[[nodiscard]] inline FixedAxis fixed_rows(const ImageDraw& draw, std::int32_t top) {
    return fixed_axis(draw.source.size.height, draw.size.height, top - draw.at.y, has(draw.flip, Flip::vertical));
}

/// Whether a bilinear kernel can mix the pixels, with no key to apply first.
[[nodiscard]] inline bool mixes_as_stored(const ImageSource& source) {
    return !source.key && source.size.width > 1 && source.size.height > 1;
}

/// A strip of an affine draw with all its columns shown.
[[nodiscard]] inline AffineSampling affine_strip(const ImageDraw& draw, Point corner, Size size, std::uint8_t* out,
                                                 std::ptrdiff_t out_stride) {
    const ImageSource& source = draw.source;
    return {source.pixels,
            static_cast<std::int32_t>(source.stride),
            source.size,
            &draw.map,
            corner,
            size,
            low_bits(size.width),
            out,
            out_stride};
}

/// Fetches the source pixel for each target pixel of an ImageDraw. That pixel depends on the position alone, and never
/// on where a chunk begins, which is why no clip can change it.
class Sampler {
public:
    Sampler(const Kernels& kernels, const ImageDraw& draw)
        : kernels_(kernels), samplers_((*kernels.sampling)[draw.source.format]), draw_(draw),
          pixel_bytes_(bytes_per_pixel(draw.source.format)),
          filters_(draw.geometry == Geometry::bilinear && samplers_.bilinear.to_scratch != nullptr &&
                   mixes_as_stored(draw.source)) {}

    /// Whether a bilinear draw is filtered as it is fetched, and then goes on like any other.
    [[nodiscard]] bool filters() const { return filters_; }

    [[nodiscard]] std::int32_t strip_width() const {
        return draw_.geometry >= Geometry::smoothly_stretched ? AffineSampling::widest : largest_chunk.width;
    }

    /// Prepares for chunks in these columns of the target, and returns the most rows that one may have.
    std::int32_t start_strip(std::int32_t left, std::int32_t width);

    /// Writes rows of the strip to `out`, without gaps. An affine draw also writes a word for each row to `inside`, and
    /// tells whether the picture is anywhere near. Unless it filters(), a bilinear one writes the pair of pixels above
    /// each point, and pixels_above() further on the pair below it.
    bool fetch(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside);

    /// For a chunk of `count` pixels. It leaves room for the few that are fetched past the end, and is a multiple
    /// of 64.
    [[nodiscard]] static constexpr std::size_t pixels_above(std::size_t count) {
        return (2 * count + 8 + 63) & ~std::size_t{63};
    }
    /// For each pixel of the latest bilinear chunk, or for each column of a smooth stretch.
    [[nodiscard]] const std::uint32_t* weights() const { return weights_.data(); }

    /// A smooth stretch fetches pairs of pixels from each source row that the chunk needs, once. A row of the chunk
    /// then lies between two of those.
    struct RowMix {
        std::int32_t upper;
        std::int32_t lower;
        std::uint32_t share;
    };
    [[nodiscard]] std::int32_t fetched_rows() const { return fetched_rows_; }
    [[nodiscard]] const RowMix& row_mix(std::int32_t y) const { return row_mixes_[static_cast<std::size_t>(y)]; }

private:
    static constexpr std::int32_t bilinear_chunk_pixels = chunk_pixels / 4 - 4;

    /// Source offsets, in bytes, along one axis of the target.
    void map_axis(bool across, std::int32_t first, std::span<std::ptrdiff_t> offsets) const;
    void fetch_smooth(std::int32_t top, std::int32_t rows, std::uint8_t* out);
    bool fetch_affine(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside);

    const Kernels& kernels_;
    const PixelSamplers& samplers_;
    const ImageDraw& draw_;
    const std::ptrdiff_t pixel_bytes_;
    const bool filters_;
    /// Whether the strip of a stretch goes by `plan_`, and not by `columns_`.
    bool planned_ = false;
    std::int32_t left_ = 0;
    std::int32_t width_ = 0;
    std::int32_t fetched_rows_ = 0;

    // These are filled as they are needed: clearing them would cost more than a small draw.
    std::array<std::ptrdiff_t, largest_chunk.width> columns_;
    std::array<std::uint32_t, bilinear_chunk_pixels + scratch_slack> weights_;
    std::array<RowMix, largest_chunk.height> row_mixes_;
    StretchPlan plan_;
};

} // namespace blitloom::detail
