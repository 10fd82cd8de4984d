#include "encoders/band_encoder.hpp"

#include "codecs/row_kernels.hpp"
#include "codecs/scratch.hpp"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <algorithm>
#include <stdexcept>

namespace blitloom::io {
namespace {

/// With the filter byte.
std::int32_t png_row_bytes(std::int32_t width, PngType type) {
    return 1 + width * (type == PngType::indexed ? 1 : type == PngType::rgb ? 3 : 4);
}

void pack_opaque_row(const std::uint32_t* pixels, std::int32_t count, std::uint8_t* samples) {
    for (std::int32_t x = 0; x < count; ++x) {
        const Color color = Color::rgb(pixels[x]);
        *samples++ = color.r;
        *samples++ = color.g;
        *samples++ = color.b;
    }
}

void check_isal(int status) {
    if (status != COMP_OK) {
        throw std::logic_error("ISA-L refused its parameters");
    }
}

} // namespace

std::int32_t rows_per_band(std::int32_t width, PngType type) {
    constexpr std::int32_t cached_bytes = 1 << 18;
    constexpr std::int32_t most_bytes = 1 << 21;
    // Whole rows of tiles of the usual sizes, where that fits.
    constexpr std::int32_t step = 16;
    const std::int32_t row_bytes = png_row_bytes(width, type) - 1;
    return std::clamp(most_bytes / row_bytes, 1, std::max(step, cached_bytes / row_bytes / step * step));
}

PngFilter likely_filter(std::int32_t width, PngType type) {
    return type != PngType::indexed && png_row_bytes(width, type) > ISAL_DEF_HIST_SIZE ? PngFilter::up
                                                                                       : PngFilter::none;
}

struct BandEncoder::Deflater {
    isal_zstream stream;
    alignas(64) std::uint8_t tables[ISAL_DEF_LVL1_DEFAULT];
    std::uint8_t output[1 << 17];
};

// Not value-initialised, so that a small picture touches few of these pages.
BandEncoder::BandEncoder(PngType type) : type_(type), deflater_(std::make_unique_for_overwrite<Deflater>()) {}

BandEncoder::~BandEncoder() = default;

ImageView BandEncoder::begin(Size size) {
    rows_ = scratch(row_memory_, {png_row_bytes(size.width, type_), size.height}, Format::indexed8);
    band_ = type_ == PngType::indexed
                ? rows_.view({1, 0, size.width, size.height})
                : scratch(pixel_memory_, size, type_ == PngType::rgb ? Format::xrgb8888 : Format::argb8888);
    return band_;
}

void BandEncoder::end(Piece& piece, PngFilter filter) {
    pack_rows();
    piece.length = static_cast<std::size_t>(rows_.stride() * rows_.height());
    piece.bytes.clear();
    if (filter == PngFilter::none) {
        deflate_if_smaller(piece);
    }
    if (filter == PngFilter::up || (type_ != PngType::indexed && piece.bytes.size() > piece.length / 3)) {
        subtract_rows_above();
        deflate_if_smaller(piece);
    }
}

void BandEncoder::pack_rows() {
    for (std::int32_t y = 0; y < band_.height(); ++y) {
        std::uint8_t* row = rows_.row(y);
        *row++ = static_cast<std::uint8_t>(PngFilter::none);
        if (type_ == PngType::rgb) {
            pack_opaque_row(band_.row<std::uint32_t>(y), band_.width(), row);
        } else if (type_ == PngType::rgba) {
            row_kernels().straighten(band_.row<std::uint32_t>(y), static_cast<std::size_t>(band_.width()), row);
        }
    }
}

void BandEncoder::subtract_rows_above() {
    // The first row stays plain, because the one above it belongs to another band.
    for (std::int32_t y = rows_.height() - 1; y > 0; --y) {
        row_kernels().subtract(rows_.row(y), static_cast<std::size_t>(rows_.width()), rows_.row(y - 1));
        rows_.row(y)[0] = static_cast<std::uint8_t>(PngFilter::up);
    }
}

void BandEncoder::deflate_if_smaller(Piece& piece) {
    // ISA-L's first step hashes its own address by mistake, so that a picture would not always give the same file.
    // It skips that step when it has a dictionary, so the first byte is one, and goes in a stored block of its own.
    piece_bytes_.assign({0, 1, 0, 0xfe, 0xff, *rows_.row(0)});
    isal_zstream& stream = deflater_->stream;
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = deflater_->tables;
    stream.level_buf_size = sizeof(deflater_->tables);
    stream.flush = FULL_FLUSH;
    check_isal(isal_deflate_set_dict(&stream, rows_.row(0), 1));
    stream.next_in = rows_.row(0) + 1;
    stream.avail_in = static_cast<std::uint32_t>(piece.length - 1);
    do {
        stream.next_out = deflater_->output;
        stream.avail_out = sizeof(deflater_->output);
        check_isal(isal_deflate(&stream));
        piece_bytes_.insert(piece_bytes_.end(), deflater_->output, stream.next_out);
    } while (stream.avail_out == 0);
    if (piece.bytes.empty() || piece_bytes_.size() < piece.bytes.size()) {
        piece.bytes.swap(piece_bytes_);
        // Three times as fast as ISA-L's own.
        piece.checksum = libdeflate_adler32(1, rows_.row(0), piece.length);
    }
}

} // namespace blitloom::io
