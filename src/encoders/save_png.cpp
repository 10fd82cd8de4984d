#include "encoders/writer.hpp"
#include <blitloom/files.hpp>

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>

namespace blitloom {
namespace {

/// PNG forbids an index past the end of its palette.
Palette palette_for_all_indices(const ConstImageView& image) {
    std::uint8_t highest = 0;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (const std::uint8_t index : std::span(image.row(y), static_cast<std::size_t>(image.width()))) {
            highest = std::max(highest, index);
        }
    }
    Palette palette = *image.palette();
    palette.set(highest, palette[highest]);
    return palette;
}

void check_fit_for_png(const ConstImageView& image) {
    if (image.empty() || (image.format() == Format::indexed8 && image.palette() == nullptr)) {
        throw Error(ErrorCode::invalid_argument, "a PNG needs at least one pixel, and indexed pixels a palette");
    }
    if (std::max(image.width(), image.height()) > max_image_side) {
        throw Error(ErrorCode::limit_exceeded,
                    "a PNG may be at most " + std::to_string(max_image_side) + " pixels a side");
    }
}

void write_png(const ConstImageView& image, io::PngWriter::Sink sink) {
    const io::PngType type = image.format() == Format::indexed8   ? io::PngType::indexed
                             : image.format() == Format::argb8888 ? io::PngType::rgba
                                                                  : io::PngType::rgb;
    const Palette palette = type == io::PngType::indexed ? palette_for_all_indices(image) : Palette();
    io::PngWriter writer({image.size(), type, &palette}, std::move(sink));
    io::BandEncoder encoder(type);
    io::Piece piece;
    const std::int32_t rows = io::rows_per_band(image.width(), type);
    for (std::int32_t y = 0; y < image.height(); y += rows) {
        Canvas band(encoder.begin({image.width(), std::min(rows, image.height() - y)}));
        band.draw(image, {0, -y}, {.blend = Blend::copy});
        encoder.end(piece, io::likely_filter(image.width(), type));
        writer.add(piece);
    }
    writer.end_picture();
}

} // namespace

std::vector<std::uint8_t> encode_png(const ConstImageView& image) {
    check_fit_for_png(image);
    std::vector<std::uint8_t> file;
    write_png(image, [&](std::span<const std::uint8_t> bytes) { file.insert(file.end(), bytes.begin(), bytes.end()); });
    return file;
}

void save_png(const std::filesystem::path& path, const ConstImageView& image) {
    check_fit_for_png(image);
    io::OutputFile file(path);
    write_png(image, [&](std::span<const std::uint8_t> bytes) { file.write(bytes); });
    file.commit();
}

} // namespace blitloom
