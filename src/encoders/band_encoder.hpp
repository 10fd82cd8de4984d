#pragma once

#include <blitloom/image.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace blitloom::io {

/// The values are PNG's colour types. Every sample has 8 bits.
enum class PngType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };

/// The values are PNG's filter types. Tiles repeat exactly, and deflate often finds that best in plain rows.
/// Differences from the row above do better on smooth art, and where that row is further back than deflate can refer.
enum class PngFilter : std::uint8_t { none = 0, up = 2 };

/// The better guess for a picture that has not been tried.
[[nodiscard]] PngFilter likely_filter(std::int32_t width, PngType type);

/// A stretch of a deflate stream that starts and ends on a byte and refers to nothing before it, so that pieces made
/// on different threads can be laid end to end.
struct Piece {
    std::vector<std::uint8_t> bytes;
    /// The Adler-32 and the length of what was compressed.
    std::uint32_t checksum = 1;
    std::size_t length = 0;
};

/// How many rows of this width to encode at a time: few enough to stay in cache, and enough to compress well.
[[nodiscard]] std::int32_t rows_per_band(std::int32_t width, PngType type);

/// Turns one band of pixels after another into compressed PNG rows.
class BandEncoder {
public:
    explicit BandEncoder(PngType type);
    BandEncoder(const BandEncoder&) = delete;
    BandEncoder& operator=(const BandEncoder&) = delete;
    ~BandEncoder();

    /// Where to put the next band: indexed8, xrgb8888 or argb8888, as the type asks. Its pixels start as anything.
    [[nodiscard]] ImageView begin(Size size);
    /// Compresses that band, reusing the piece's memory. Plain rows of true colour that hardly shrink are tried with
    /// differences as well.
    void end(Piece& piece, PngFilter filter);

private:
    struct Deflater;

    void pack_rows();
    void subtract_rows_above();
    void deflate_if_smaller(Piece& piece);

    PngType type_;
    ImageView band_;
    /// Each is a filter byte and the samples. Indexed pixels are drawn straight into them.
    ImageView rows_;
    Image pixel_memory_;
    Image row_memory_;
    std::vector<std::uint8_t> piece_bytes_;
    std::unique_ptr<Deflater> deflater_;
};

} // namespace blitloom::io
