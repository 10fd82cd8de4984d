#include "encoders/deflater.hpp"
#include "encoders/file_writer.hpp"

#include <zlib.h>

namespace blitloom::io {
namespace {

/// Wraps compressed rows in the chunks of a PNG file. libpng cannot take rows that are compressed already.
class PngWriter final : public FileWriter {
public:
    PngWriter(FileLayout layout, Sink::Write write) : FileWriter(std::move(layout), std::move(write)) {
        put_text("\x89PNG\r\n\x1a\n");
        put_header();
        if (layout_.palette) {
            put_palette(*layout_.palette);
        }
        begin_frame();
    }

    void add(const EncodedBand& band) override {
        checksum_ =
            static_cast<std::uint32_t>(adler32_combine(checksum_, band.checksum, static_cast<z_off_t>(band.length)));
        pending_.insert(pending_.end(), band.bytes.begin(), band.bytes.end());
        // Small bands share a chunk and a write.
        constexpr std::size_t chunk_bytes = std::size_t{1} << 16U;
        if (pending_.size() >= chunk_bytes) {
            end_chunk();
            flush();
            begin_data();
        }
    }

    void end_frame() override {
        constexpr std::uint32_t empty_last_block = 0x0300;
        put(empty_last_block, 2);
        put(checksum_);
        end_chunk();
        if (++frame_ < layout_.frame_count()) {
            begin_frame();
            return;
        }
        if (layout_.stamped) {
            put_stamp();
        }
        begin_chunk("IEND");
        end_chunk();
        flush();
    }

private:
    void put_header() {
        enum ColorType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };
        const ColorType true_color = layout_.opaque ? rgb : rgba;
        begin_chunk("IHDR");
        put_size();
        pending_.insert(pending_.end(), {8, layout_.palette ? indexed : true_color, 0, 0, 0});
        end_chunk();
        if (!layout_.delays.empty()) {
            begin_chunk("acTL");
            put(static_cast<std::uint32_t>(layout_.delays.size()));
            put(0);
            end_chunk();
        }
    }

    void put_size() {
        put(static_cast<std::uint32_t>(layout_.size.width));
        put(static_cast<std::uint32_t>(layout_.size.height));
    }

    void put_palette(const Palette& palette) {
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

    void begin_frame() {
        if (!layout_.delays.empty()) {
            begin_chunk("fcTL");
            put(sequence_++);
            put_size();
            put(0);
            put(0);
            put_delay(layout_.delays[frame_]);
            // Each frame replaces all of the one before.
            put(0, 2);
            end_chunk();
        }
        begin_data();
        constexpr std::uint32_t zlib_header = 0x7801;
        put(zlib_header, 2);
        checksum_ = 1;
    }

    void put_delay(std::int64_t milliseconds) {
        // A fraction of a second, of two 16-bit numbers.
        constexpr std::int64_t most = 0xffff;
        const std::uint32_t unit = milliseconds <= most ? 1 : 1000;
        put(static_cast<std::uint32_t>(std::min(milliseconds / unit, most)), 2);
        put(1000 / unit, 2);
    }

    void begin_data() {
        begin_chunk(frame_ == 0 ? "IDAT" : "fdAT");
        if (frame_ > 0) {
            put(sequence_++);
        }
    }

    void put_stamp() {
        constexpr std::string_view start("tEXtSoftware\0", 13);
        put(start.size() - 4 + Sink::stamp_size);
        put_text(start);
        flush();
        const std::string chunk = std::string(start) + sink_.stamp();
        put_text(chunk.substr(start.size()));
        put(crc32_of({reinterpret_cast<const std::uint8_t*>(chunk.data()), chunk.size()}));
    }

    void begin_chunk(std::string_view type) {
        put(0);
        chunk_start_ = pending_.size();
        put_text(type);
    }

    /// Fills in the length that begin_chunk() left open, and adds the checksum.
    void end_chunk() {
        const std::size_t checked = pending_.size() - chunk_start_;
        for (std::size_t i = 0; i < 4; ++i) {
            pending_[chunk_start_ - 1 - i] = static_cast<std::uint8_t>((checked - 4) >> (8 * i));
        }
        put(crc32_of(std::span(pending_).subspan(chunk_start_)));
    }

    void put(std::uint32_t value, int byte_count = 4) {
        while (byte_count-- > 0) {
            pending_.push_back(static_cast<std::uint8_t>(value >> (8 * byte_count)));
        }
    }

    void put_text(std::string_view text) { pending_.insert(pending_.end(), text.begin(), text.end()); }

    void flush() {
        sink_.write(pending_);
        pending_.clear();
    }

    std::vector<std::uint8_t> pending_;
    std::size_t chunk_start_ = 0;
    std::size_t frame_ = 0;
    std::uint32_t sequence_ = 0;
    std::uint32_t checksum_ = 1;
};

} // namespace

std::unique_ptr<FileWriter> open_png_writer(FileLayout layout, Sink::Write write) {
    return std::make_unique<PngWriter>(std::move(layout), std::move(write));
}

} // namespace blitloom::io
