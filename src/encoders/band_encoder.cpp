#include "encoders/band_encoder.hpp"

#include "encoders/sample_kernels.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>

namespace blitloom::io {
namespace {

int png_sample_bytes(const FileLayout& layout) {
    if (layout.palette) {
        return 1;
    }
    return layout.opaque ? 3 : 4;
}

} // namespace

PngFilter likely_filter(const FileLayout& layout) {
    constexpr std::int32_t deflate_window = 1 << 15;
    const bool row_above_out_of_reach = layout.size.width * png_sample_bytes(layout) >= deflate_window;
    return !layout.palette && row_above_out_of_reach ? PngFilter::up : PngFilter::none;
}

std::int32_t rows_per_band(std::int32_t width, Format format) {
    constexpr std::int32_t cached_bytes = 1 << 18;
    constexpr std::int32_t most_bytes = 1 << 21;
    // Whole rows of tiles of the usual sizes, where that fits.
    constexpr std::int32_t step = 16;
    const std::int32_t row_bytes = width * bytes_per_pixel(format);
    return std::clamp(most_bytes / row_bytes, 1, std::max(step, cached_bytes / row_bytes / step * step));
}

std::uint8_t* Scratch::bytes(std::size_t count) {
    // Vectors that straddle cache lines are slower to load and store.
    constexpr std::size_t cache_line = 64;
    if (size_ < count + cache_line) {
        memory_.reset();
        size_ = 0;
        memory_.reset(new std::uint8_t[count + cache_line]); // NOLINT(modernize-make-unique): that would zero it
        size_ = count + cache_line;
    }
    void* start = memory_.get();
    std::size_t room = size_;
    return static_cast<std::uint8_t*>(std::align(cache_line, count, start, room));
}

ImageView Scratch::image(Size size, Format format) {
    const std::ptrdiff_t stride = std::ptrdiff_t{size.width} * bytes_per_pixel(format);
    return {bytes(static_cast<std::size_t>(stride * size.height)), size, stride, format};
}

ImageView BandEncoder::begin(const FileLayout& layout, Size size) {
    const std::int32_t rows = size.height;
    sample_bytes_ = png_sample_bytes(layout);
    const Size packed{1 + size.width * sample_bytes_, rows};
    if (layout.format != ImageFormat::png) {
        rows_ = {};
        pixels_ = memory_.image(size, layout.band_format());
    } else if (layout.palette) {
        rows_ = memory_.image(packed, Format::indexed8);
        pixels_ = rows_.view({1, 0, size.width, rows});
    } else {
        // Packing works from the bottom up, and each packed row starts after the end of its pixels. The two then fit
        // in little more cache than one of them.
        const std::ptrdiff_t stride = std::ptrdiff_t{4} * size.width;
        const std::ptrdiff_t start = stride + std::max<std::ptrdiff_t>(stride - packed.width, 0) * (rows - 1);
        std::uint8_t* memory = memory_.bytes(static_cast<std::size_t>(start + std::ptrdiff_t{packed.width} * rows));
        pixels_ = {memory, size, stride, Format::argb8888};
        rows_ = {memory + start, packed, packed.width, Format::indexed8};
    }
    return pixels_;
}

void BandEncoder::end(EncodedBand& band, PngFilter filter) {
    if (rows_.empty()) {
        band.bytes.assign(pixels_.row(0), pixels_.row(pixels_.height()));
        return;
    }
    band.length = static_cast<std::size_t>(rows_.stride() * rows_.height());
    band.bytes.clear();
    pack_rows(filter);
    deflate_if_smaller(band);
    if (filter == PngFilter::none && sample_bytes_ > 1 && band.bytes.size() > band.length / 3) {
        for (std::int32_t y = rows_.height() - 1; y > 0; --y) {
            subtract_row_above(y);
        }
        deflate_if_smaller(band);
    }
}

/// The first row stays plain, because the one above it belongs to another band.
void BandEncoder::pack_rows(PngFilter filter) {
    for (std::int32_t y = rows_.height() - 1; y >= 0; --y) {
        pack_row(y);
        if (filter == PngFilter::up && y + 1 < rows_.height()) {
            subtract_row_above(y + 1);
        }
    }
}

void BandEncoder::pack_row(std::int32_t y) {
    std::uint8_t* row = rows_.row(y);
    *row = static_cast<std::uint8_t>(PngFilter::none);
    if (sample_bytes_ > 1) {
        const auto pack = sample_bytes_ == 3 ? sample_kernels().to_rgb : sample_kernels().to_rgba;
        pack(pixels_.row<std::uint32_t>(y), static_cast<std::size_t>(pixels_.width()), row + 1);
    }
}

void BandEncoder::subtract_row_above(std::int32_t y) {
    sample_kernels().subtract(rows_.row(y), static_cast<std::size_t>(rows_.width()), rows_.row(y - 1));
    *rows_.row(y) = static_cast<std::uint8_t>(PngFilter::up);
}

void BandEncoder::deflate_if_smaller(EncodedBand& band) {
    if (!deflater_) {
        deflater_.emplace();
    }
    deflater_->deflate({rows_.row(0), band.length}, packed_);
    if (band.bytes.empty() || packed_.size() < band.bytes.size()) {
        band.bytes.swap(packed_);
        band.checksum = sample_kernels().adler32(rows_.row(0), band.length);
    }
}

void write_frame(const ConstImageView& image, const FileLayout& layout, BandEncoder& encoder, FileWriter& writer) {
    EncodedBand band;
    const std::int32_t rows = rows_per_band(image.width(), layout.band_format());
    for (std::int32_t y = 0; y < image.height(); y += rows) {
        Canvas canvas(encoder.begin(layout, {image.width(), std::min(rows, image.height() - y)}));
        canvas.draw(image, {0, -y}, {.blend = Blend::copy});
        encoder.end(band, likely_filter(layout));
        writer.add(band);
    }
    writer.end_frame();
}

} // namespace blitloom::io
