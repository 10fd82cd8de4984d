#pragma once

#include "encoders/deflater.hpp"
#include "encoders/file_writer.hpp"

namespace blitloom::io {

/// The values are PNG's filter types. Tiles repeat exactly, and deflate often finds that best in plain rows.
/// Differences from the row above do better on smooth art, and where that row is further back than deflate can refer.
enum class PngFilter : std::uint8_t { none = 0, up = 2 };

/// The better guess for a picture that has not been tried.
[[nodiscard]] PngFilter likely_filter(const FileLayout& layout);

/// How many such rows to encode at a time: few enough to stay in cache, and enough to compress well.
[[nodiscard]] std::int32_t rows_per_band(std::int32_t width, Format format);

/// Memory that only grows, and whose pages are touched only where they are used.
class Scratch {
public:
    /// Bytes of any value, aligned for any pixel. What an earlier call returned is no longer valid.
    [[nodiscard]] std::uint8_t* bytes(std::size_t count);
    /// The same as an image with no gap between its rows.
    [[nodiscard]] ImageView image(Size size, Format format);

private:
    std::unique_ptr<std::uint8_t[]> memory_;
    std::size_t size_ = 0;
};

/// One thread's means of encoding one band after another.
class BandEncoder {
public:
    /// Where to put a band of a file, in its band format. The pixels start as anything.
    [[nodiscard]] ImageView begin(const FileLayout& layout, Size size);
    /// Encodes those pixels, and destroys them. It reuses the band's memory. Plain PNG rows of true colour that hardly
    /// shrink are tried with differences as well.
    void end(EncodedBand& band, PngFilter filter);

private:
    void pack_rows(PngFilter filter);
    void pack_row(std::int32_t y);
    void subtract_row_above(std::int32_t y);
    void deflate_if_smaller(EncodedBand& band);

    ImageView pixels_;
    /// For PNG: each is a filter byte and the samples. They share their memory with the pixels.
    ImageView rows_;
    /// 1 for indices, 3 for RGB and 4 for RGBA.
    int sample_bytes_ = 0;
    Scratch memory_;
    std::vector<std::uint8_t> packed_;
    std::optional<Deflater> deflater_;
};

/// Sends a whole frame to a writer, from pixels of any format that can be copied to the layout's band format.
void write_frame(const ConstImageView& image, const FileLayout& layout, BandEncoder& encoder, FileWriter& writer);

} // namespace blitloom::io
