#include "export/resampler.hpp"

#include "export/scale_kernels.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>
#include <cstring>

namespace blitloom::io {
namespace {

/// A row of sums stays in the first cache, and a block in the second.
constexpr std::int32_t block_width = 1024;
constexpr std::int32_t block_height = 64;

template <class Pixel>
void pick_pixels(const std::uint8_t* from, std::span<const std::int32_t> columns, Pixel* to) {
    for (const std::int32_t column : columns) {
        *to++ = reinterpret_cast<const Pixel*>(from)[column];
    }
}

} // namespace

void Resampler::draw(const ImageView& target, Point at, const Source& source, const IsBlank& is_blank) {
    if (across_.scale() == 1 && down_.scale() == 1) {
        source(target, at);
        return;
    }
    const std::int32_t step = std::max(1, static_cast<std::int32_t>(block_width * across_.scale()));
    for (std::int32_t x = 0; x < target.width(); x += step) {
        const std::int32_t width = std::min(step, target.width() - x);
        const ImageView columns = target.view({x, 0, width, target.height()});
        if (is_blank(source_under({at.x + x, at.y, width, target.height()}))) {
            Canvas(columns).clear();
        } else {
            measure_columns(at.x + x, width);
            draw_columns(columns, {at.x + x, at.y}, source);
        }
    }
}

Rect Resampler::source_under(Rect part) const {
    const Box under{across_.span(part.x).first, down_.span(part.y).first, across_.span(part.x + part.width - 1).end,
                    down_.span(part.y + part.height - 1).end};
    return under.rect();
}

void Resampler::measure_columns(std::int32_t left, std::int32_t width) {
    columns_ = {across_.span(left).first, across_.span(left + width - 1).end};
    firsts_.clear();
    taps_ = 1;
    for (std::int32_t x = left; x < left + width; ++x) {
        const Axis::Span sources = across_.span(x);
        firsts_.push_back(sources.first - columns_.first);
        taps_ = std::max(taps_, static_cast<std::size_t>(sources.count()));
    }
    if (across_.averages() || down_.averages()) {
        column_weights_.resize(firsts_.size() * taps_);
        for (std::size_t x = 0; x < firsts_.size(); ++x) {
            across_.weigh(left + static_cast<std::int32_t>(x), std::span(column_weights_).subspan(x * taps_, taps_));
        }
        // A tap of no weight may lie past the last column.
        sums_.resize(4 * (static_cast<std::size_t>(columns_.count()) + taps_));
    }
}

void Resampler::draw_columns(const ImageView& target, Point at, const Source& source) {
    const std::int32_t bottom = down_.span(at.y + target.height() - 1).end;
    const bool rows_far_apart = !down_.averages() && down_.scale() * 8 < 1;
    const std::int32_t most_rows =
        rows_far_apart ? 1 : std::clamp(2 * block_width * block_height / columns_.count(), 1, block_height);
    ImageView block;
    std::int32_t top = 0;
    // Rows are asked for from the top down.
    const auto source_row = [&](std::int32_t y) {
        if (y >= top + block.height()) {
            top = y;
            block = block_memory_.image({columns_.count(), std::min(most_rows, bottom - y)}, target.format());
            source(block, {columns_.first, top});
        }
        return block.row(y - top);
    };
    const ScaleKernels& kernels = scale_kernels();
    const auto row_bytes = static_cast<std::size_t>(std::int64_t{target.width()} * bytes_per_pixel(target.format()));
    for (std::int32_t y = 0; y < target.height(); ++y) {
        const Axis::Span rows = down_.span(at.y + y);
        if (y > 0 && rows.count() == 1 && down_.span(at.y + y - 1).first == rows.first) {
            std::memcpy(target.row(y), target.row(y - 1), row_bytes);
        } else if (!across_.averages() && !down_.averages()) {
            pick_row(source_row(rows.first), target, y);
        } else {
            row_weights_.resize(static_cast<std::size_t>(rows.count()));
            down_.weigh(at.y + y, row_weights_);
            for (std::int32_t i = 0; i < rows.count(); ++i) {
                kernels.weigh(sums_.data(), 4 * static_cast<std::size_t>(columns_.count()), source_row(rows.first + i),
                              row_weights_[static_cast<std::size_t>(i)], i == 0);
            }
            kernels.average(target.row<std::uint32_t>(y), firsts_.size(), sums_.data(), firsts_.data(),
                            column_weights_.data(), taps_);
        }
    }
}

void Resampler::pick_row(const std::uint8_t* from, const ImageView& target, std::int32_t y) const {
    if (target.format() == Format::indexed8) {
        pick_pixels(from, firsts_, target.row(y));
    } else {
        pick_pixels(from, firsts_, target.row<std::uint32_t>(y));
    }
}

} // namespace blitloom::io
