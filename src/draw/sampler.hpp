#pragma once

#include "draw/image_draw.hpp"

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

/// Fetches the source pixel for each target pixel of an ImageDraw. That pixel depends on the position alone, and never
/// on where a chunk begins, which is why no clip can change it.
class Sampler {
public:
    Sampler(const Kernels& kernels, const ImageDraw& draw)
        : kernels_(kernels), format_(kernels[draw.source.format]), draw_(draw),
          pixel_bytes_(bytes_per_pixel(draw.source.format)) {}

    [[nodiscard]] std::int32_t strip_width() const {
        return draw_.geometry >= Geometry::smoothly_stretched ? 64 : largest_chunk.width;
    }

    /// Prepares for chunks in these columns of the target, and returns the most rows that one may have.
    std::int32_t start_strip(std::int32_t left, std::int32_t width);

    /// Writes rows of the strip to `out`, without gaps. An affine draw also writes a word for each row to `inside`, and
    /// tells whether the picture is anywhere near. A bilinear one writes the pair of pixels above each point, and
    /// pixels_above() further on the pair below it.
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
    template <class Pixel>
    void plan_shuffles();
    void fetch_smooth(std::int32_t top, std::int32_t rows, std::uint8_t* out);
    bool fetch_affine(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside);

    const Kernels& kernels_;
    const FormatKernels& format_;
    const ImageDraw& draw_;
    const std::ptrdiff_t pixel_bytes_;
    std::int32_t left_ = 0;
    std::int32_t width_ = 0;
    std::int32_t fetched_rows_ = 0;

    // These are filled as they are needed: clearing them would cost more than a small draw.
    std::array<std::ptrdiff_t, largest_chunk.width> columns_;
    std::array<float, 64> column_u_;
    std::array<float, 64> column_v_;
    std::array<std::uint32_t, bilinear_chunk_pixels + scratch_slack> weights_;
    std::array<RowMix, largest_chunk.height> row_mixes_;
    Shuffles shuffles_;
};

} // namespace blitloom::detail
