#pragma once

#include "io/png/deflater.hpp"

#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>

#include <functional>
#include <string_view>

namespace blitloom::io {

/// The values are PNG's colour types. Every sample has 8 bits.
enum class PngType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };

[[nodiscard]] constexpr std::size_t sample_count(PngType type) {
    return type == PngType::indexed ? 1 : type == PngType::rgb ? 3 : 4;
}

struct PngHeader {
    Size size;
    PngType type = PngType::rgba;
    /// For the indexed type.
    const Palette* palette = nullptr;
    /// Above 0, the file is an animated PNG that loops.
    int frames = 0;
    int frame_milliseconds = 0;
};

/// Wraps compressed rows in the chunks of a PNG file.
class PngWriter {
public:
    using Sink = std::function<void(std::span<const std::uint8_t>)>;

    PngWriter(const PngHeader& header, Sink sink);

    /// The next rows of the picture.
    void add(const Piece& piece);
    /// Ends the picture, and after the last one the file.
    void end_picture();

private:
    void put_palette(const Palette& palette);
    void begin_picture();
    void begin_data();
    void begin_chunk(std::string_view type);
    void end_chunk();
    void put(std::uint32_t value, int byte_count = 4);
    void flush();

    PngHeader header_;
    Sink sink_;
    std::vector<std::uint8_t> pending_;
    std::size_t chunk_start_ = 0;
    int picture_ = 0;
    std::uint32_t sequence_ = 0;
    std::uint32_t checksum_ = 1;
};

} // namespace blitloom::io
