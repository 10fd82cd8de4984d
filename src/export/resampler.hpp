#pragma once

#include "encoders/band_encoder.hpp"
#include "export/axis.hpp"

#include <blitloom/image.hpp>

#include <functional>
#include <vector>

namespace blitloom::io {

/// Makes parts of a scaled picture from a source that is drawn block by block at its own size. As the source is one
/// picture by then, no scale can put a seam between its tiles.
class Resampler {
public:
    /// Sets every pixel of `block` to the part of the source whose corner is `at`.
    using Source = std::function<void(const ImageView& block, Point at)>;
    /// True only if every pixel in that part of the source is 0.
    using IsBlank = std::function<bool(Rect part)>;

    Resampler(const Axis& across, const Axis& down) : across_(across), down_(down) {}

    /// Fills `target` with the part of the scaled picture whose corner is `at`, all of which lies inside it. The format
    /// is argb8888, or indexed8 if neither axis averages.
    void draw(const ImageView& target, Point at, const Source& source, const IsBlank& is_blank);
    /// The pixels of the source that a part of the scaled picture is made of.
    [[nodiscard]] Rect source_under(Rect part) const;

private:
    void measure_columns(std::int32_t left, std::int32_t width);
    void draw_columns(const ImageView& target, Point at, const Source& source);
    void pick_row(const std::uint8_t* from, const ImageView& target, std::int32_t y) const;

    Axis across_;
    Axis down_;
    /// The source's columns under the pixels being made. `firsts_` counts from its start.
    Axis::Span columns_;
    std::size_t taps_ = 1;
    std::vector<std::int32_t> firsts_;
    std::vector<std::uint32_t> column_weights_;
    std::vector<std::uint32_t> row_weights_;
    std::vector<std::uint32_t> sums_;
    Scratch block_memory_;
};

} // namespace blitloom::io
