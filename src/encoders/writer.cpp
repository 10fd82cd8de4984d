#include "encoders/writer.hpp"

#include <isa-l/crc.h>
#include <zlib.h>

namespace blitloom::io {
namespace {

/// Small pieces share a chunk and a write, up to this size.
constexpr std::size_t chunk_bytes = std::size_t{1} << 16U;

} // namespace

PngWriter::PngWriter(PngHeader header, Sink sink)
    : header_(std::move(header)), sink_(std::move(sink)), pending_{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'} {
    begin_chunk("IHDR");
    put(static_cast<std::uint32_t>(header_.size.width));
    put(static_cast<std::uint32_t>(header_.size.height));
    pending_.insert(pending_.end(), {8, static_cast<std::uint8_t>(header_.type), 0, 0, 0});
    end_chunk();
    if (!header_.delays.empty()) {
        begin_chunk("acTL");
        put(static_cast<std::uint32_t>(header_.delays.size()));
        put(0);
        end_chunk();
    }
    if (header_.type == PngType::indexed) {
        put_palette(*header_.palette);
    }
    begin_picture();
}

void PngWriter::put_palette(const Palette& palette) {
    std::vector<std::uint8_t> alphas;
    begin_chunk("PLTE");
    for (const Color color : palette.colors()) {
        pending_.insert(pending_.end(), {color.r, color.g, color.b});
        alphas.push_back(color.a);
    }
    end_chunk();
    while (!alphas.empty() && alphas.back() == 255) {
        alphas.pop_back();
    }
    if (!alphas.empty()) {
        begin_chunk("tRNS");
        pending_.insert(pending_.end(), alphas.begin(), alphas.end());
        end_chunk();
    }
}

void PngWriter::begin_picture() {
    if (!header_.delays.empty()) {
        begin_chunk("fcTL");
        put(sequence_++);
        put(static_cast<std::uint32_t>(header_.size.width));
        put(static_cast<std::uint32_t>(header_.size.height));
        put(0);
        put(0);
        put_delay(header_.delays[picture_]);
        // Each frame replaces all of the one before.
        put(0, 2);
        end_chunk();
    }
    begin_data();
    constexpr std::uint32_t zlib_header = 0x7801;
    put(zlib_header, 2);
    checksum_ = 1;
}

void PngWriter::put_delay(std::int64_t milliseconds) {
    // A fraction of a second, of two 16-bit numbers.
    constexpr std::int64_t most = 0xffff;
    const std::uint32_t unit = milliseconds <= most ? 1 : 1000;
    put(static_cast<std::uint32_t>(std::min(milliseconds / unit, most)), 2);
    put(1000 / unit, 2);
}

void PngWriter::begin_data() {
    begin_chunk(picture_ == 0 ? "IDAT" : "fdAT");
    if (picture_ > 0) {
        put(sequence_++);
    }
}

void PngWriter::add(const Piece& piece) {
    checksum_ =
        static_cast<std::uint32_t>(adler32_combine(checksum_, piece.checksum, static_cast<z_off_t>(piece.length)));
    pending_.insert(pending_.end(), piece.bytes.begin(), piece.bytes.end());
    if (pending_.size() >= chunk_bytes) {
        end_chunk();
        flush();
        begin_data();
    }
}

void PngWriter::end_picture() {
    constexpr std::uint32_t empty_last_block = 0x0300;
    put(empty_last_block, 2);
    put(checksum_);
    end_chunk();
    if (++picture_ < header_.delays.size()) {
        begin_picture();
        return;
    }
    begin_chunk("IEND");
    end_chunk();
    flush();
}

void PngWriter::begin_chunk(std::string_view type) {
    put(0);
    chunk_start_ = pending_.size();
    pending_.insert(pending_.end(), type.begin(), type.end());
}

void PngWriter::end_chunk() {
    const std::size_t checked = pending_.size() - chunk_start_;
    for (std::size_t i = 0; i < 4; ++i) {
        pending_[chunk_start_ - 1 - i] = static_cast<std::uint8_t>((checked - 4) >> (8 * i));
    }
    put(crc32_gzip_refl(0, &pending_[chunk_start_], checked));
}

void PngWriter::put(std::uint32_t value, int byte_count) {
    while (byte_count-- > 0) {
        pending_.push_back(static_cast<std::uint8_t>(value >> (8 * byte_count)));
    }
}

void PngWriter::flush() {
    sink_(pending_);
    pending_.clear();
}

} // namespace blitloom::io
