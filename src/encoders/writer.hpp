#pragma once

#include "encoders/band_encoder.hpp"

#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>

#include <functional>
#include <string_view>

namespace blitloom::io {

struct PngHeader {
    Size size;
    PngType type = PngType::rgba;
    /// For the indexed type.
    const Palette* palette = nullptr;
    /// With any, the file is an animated PNG that loops, and shows each picture for so many milliseconds.
    std::vector<std::int64_t> delays{};
};

/// Wraps compressed rows in the chunks of a PNG file.
class PngWriter {
public:
    using Sink = std::function<void(std::span<const std::uint8_t>)>;

    PngWriter(PngHeader header, Sink sink);

    /// The next rows of the picture.
    void add(const Piece& piece);
    /// Ends the picture, and after the last one the file.
    void end_picture();

private:
    void put_palette(const Palette& palette);
    void begin_picture();
    void put_delay(std::int64_t milliseconds);
    void begin_data();
    void begin_chunk(std::string_view type);
    void end_chunk();
    void put(std::uint32_t value, int byte_count = 4);
    void flush();

    PngHeader header_;
    Sink sink_;
    std::vector<std::uint8_t> pending_;
    std::size_t chunk_start_ = 0;
    std::size_t picture_ = 0;
    std::uint32_t sequence_ = 0;
    std::uint32_t checksum_ = 1;
};

} // namespace blitloom::io
