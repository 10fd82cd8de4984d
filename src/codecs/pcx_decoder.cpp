#include "codecs/fields.hpp"

#include <string>
#include <vector>

namespace blitloom::io {
namespace {

constexpr std::int64_t pcx_header_bytes = 128;

struct PcxShape {
    Size size;
    unsigned depth = 0;
    unsigned planes = 0;
    std::size_t plane_bytes = 0;
};

PcxShape pcx_shape(const Fields& pcx) {
    pcx.need(pcx_header_bytes);
    const PcxShape shape{
        checked_image_size(pcx.little16(8) - pcx.little16(4) + 1, pcx.little16(10) - pcx.little16(6) + 1), pcx.byte(3),
        pcx.byte(65), static_cast<std::size_t>(pcx.little16(66))};
    const bool known = shape.depth == 8 ? shape.planes == 1 || shape.planes == 3 || shape.planes == 4
                                        : shape.depth != 3 && shape.planes > 0 && shape.depth * shape.planes <= 4;
    if (!known) {
        throw Error(ErrorCode::bad_file, "a PCX file cannot have " + std::to_string(shape.planes) + " planes of " +
                                             std::to_string(shape.depth) + " bits");
    }
    if (shape.plane_bytes * 8 < static_cast<std::size_t>(shape.size.width) * shape.depth) {
        throw damaged("its rows are shorter than its width");
    }
    // A run of two bytes stands for at most 63.
    pcx.need(pcx_header_bytes + static_cast<std::int64_t>(shape.plane_bytes) * shape.planes * shape.size.height / 32);
    return shape;
}

/// Unpacks the rows. A run may go on into the next.
struct PcxRuns {
    void fill(std::span<std::uint8_t> row) {
        for (std::uint8_t& byte : row) {
            while (left == 0) {
                value = pcx.byte(at++);
                left = 1;
                if (packed && value >= 0xc0) {
                    left = value - 0xc0;
                    value = pcx.byte(at++);
                }
            }
            byte = value;
            --left;
        }
    }

    Fields pcx;
    bool packed = pcx.byte(2) == 1;
    std::int64_t at = pcx_header_bytes;
    int left = 0;
    std::uint8_t value = 0;
};

void store_pcx_row(const std::uint8_t* planes, const PcxShape& shape, const ImageView& image, std::int32_t y) {
    for (std::size_t x = 0; x < static_cast<std::size_t>(image.width()); ++x) {
        const auto sample = [&](unsigned plane) {
            return unpack_sample(planes + plane * shape.plane_bytes, x, shape.depth);
        };
        if (image.format() == Format::indexed8) {
            for (unsigned plane = 0; plane < shape.planes; ++plane) {
                image.row(y)[x] |= static_cast<std::uint8_t>(sample(plane) << (plane * shape.depth));
            }
        } else {
            const std::uint8_t alpha = shape.planes == 4 ? sample(3) : 255;
            image.row<std::uint32_t>(y)[x] = premultiply({sample(0), sample(1), sample(2), alpha});
        }
    }
}

/// Where the 256 colours start. They follow a mark, just after the pixels or at the end of the file.
std::int64_t find_long_palette(const Fields& pcx, std::int64_t pixels_end) {
    constexpr std::int64_t length = 1 + 3 * 256;
    pcx.need(pixels_end + length);
    for (const std::int64_t at : {pixels_end, std::int64_t{std::ssize(pcx.file)} - length}) {
        if (pcx.byte(at) == 12) {
            return at + 1;
        }
    }
    throw damaged("it has no palette");
}

Color standard_pcx_color(unsigned index) {
    const auto level = [&](unsigned bit) { return (index >> bit & 1U) * 0xaa + (index >> 3U) * 0x55; };
    return Color::rgb(index == 6 ? 0xaa5500 : level(2) << 16U | level(1) << 8U | level(0));
}

Palette pcx_palette(const Fields& pcx, unsigned bits, std::int64_t pixels_end) {
    if (bits == 1) {
        return {Color{}, white};
    }
    // Versions 0 and 3 leave the colours to the screen.
    const bool standard = bits < 8 && (pcx.byte(1) == 0 || pcx.byte(1) == 3);
    std::int64_t at = bits == 8 ? find_long_palette(pcx, pixels_end) : 16;
    Palette palette;
    for (unsigned index = 0; index < 1U << bits; ++index, at += 3) {
        palette.set(static_cast<std::uint8_t>(index),
                    standard ? standard_pcx_color(index) : Color{pcx.byte(at), pcx.byte(at + 1), pcx.byte(at + 2)});
    }
    return palette;
}

} // namespace

Image decode_pcx(std::span<const std::uint8_t> file) {
    const Fields pcx{file};
    const PcxShape shape = pcx_shape(pcx);
    const unsigned bits = shape.depth * shape.planes;
    Image image(shape.size, bits <= 8 ? Format::indexed8 : bits == 24 ? Format::xrgb8888 : Format::argb8888);
    PcxRuns runs{pcx};
    std::vector<std::uint8_t> row(shape.plane_bytes * shape.planes);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        runs.fill(row);
        store_pcx_row(row.data(), shape, image, y);
    }
    if (bits <= 8) {
        image.set_palette(pcx_palette(pcx, bits, runs.at));
    }
    return image;
}

} // namespace blitloom::io
