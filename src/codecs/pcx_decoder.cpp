#include "codecs/fields.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace blitloom::io {
namespace {

constexpr std::int64_t pcx_header_bytes = 128;

struct PcxHeader {
    Size size;
    unsigned depth = 0;
    unsigned planes = 0;
    std::size_t plane_bytes = 0;
};

PcxHeader pcx_header(const Fields& pcx) {
    pcx.need(pcx_header_bytes);
    const PcxHeader header{
        checked_image_size(pcx.little16(8) - pcx.little16(4) + 1, pcx.little16(10) - pcx.little16(6) + 1), pcx.byte(3),
        pcx.byte(65), static_cast<std::size_t>(pcx.little16(66))};
    const bool known = header.depth == 8 ? header.planes == 1 || header.planes == 3 || header.planes == 4
                                         : header.depth != 3 && header.planes > 0 && header.depth * header.planes <= 4;
    if (!known) {
        throw Error(ErrorCode::bad_file, "a PCX file cannot have " + std::to_string(header.planes) + " planes of " +
                                             std::to_string(header.depth) + " bits");
    }
    if (header.plane_bytes * 8 < static_cast<std::size_t>(header.size.width) * header.depth) {
        throw damaged("its rows are shorter than its width");
    }
    // A run of two bytes stands for at most 63.
    pcx.need(pcx_header_bytes +
             static_cast<std::int64_t>(header.plane_bytes) * header.planes * header.size.height / 32);
    return header;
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

void store_pcx_row(const std::uint8_t* planes, const PcxHeader& header, const ImageView& image, std::int32_t y) {
    for (std::size_t x = 0; x < static_cast<std::size_t>(image.width()); ++x) {
        const auto sample = [&](unsigned plane) {
            return unpack_sample(planes + plane * header.plane_bytes, x, header.depth);
        };
        if (image.format() == Format::indexed8) {
            for (unsigned plane = 0; plane < header.planes; ++plane) {
                image.row(y)[x] |= static_cast<std::uint8_t>(sample(plane) << (plane * header.depth));
            }
        } else {
            const std::uint8_t alpha = header.planes == 4 ? sample(3) : 255;
            image.row<std::uint32_t>(y)[x] = premultiply({sample(0), sample(1), sample(2), alpha});
        }
    }
}

/// Where the 256 colours start. They follow a mark, just after the pixels or at the end of the file.
std::int64_t find_vga_palette(const Fields& pcx, std::int64_t pixels_end) {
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

/// Two bits a pixel is CGA's layout. Later programs use it too, with four RGB colours, where CGA's need four bytes.
bool has_cga_palette(const Fields& pcx, const PcxHeader& header) {
    const auto is_zero = [](std::uint8_t byte) { return byte == 0; };
    return header.depth == 2 && header.planes == 1 &&
           (pcx.byte(1) < 4 || std::ranges::all_of(pcx.file.subspan(20, 8), is_zero));
}

/// Any background, and one of CGA's three sets of colours, dim or bright.
Palette cga_pcx_palette(const Fields& pcx) {
    const unsigned choice = pcx.byte(19);
    const bool no_color_burst = (choice & 0x80U) != 0;
    const unsigned blue = no_color_burst || (choice & 0x40U) != 0 ? 1 : 0;
    const unsigned bright = (choice & 0x20U) != 0 ? 8 : 0;
    return {standard_pcx_color(pcx.byte(16) / 16U), standard_pcx_color(2 + blue + bright),
            standard_pcx_color(4 + (no_color_burst ? 0 : blue) + bright), standard_pcx_color(6 + blue + bright)};
}

Palette pcx_palette(const Fields& pcx, unsigned bits, std::int64_t pixels_end) {
    if (bits == 1) {
        return {Color{}, white};
    }
    // Versions 0 and 3 leave the colours to the screen.
    const bool standard = bits < 8 && (pcx.byte(1) == 0 || pcx.byte(1) == 3);
    std::int64_t at = bits == 8 ? find_vga_palette(pcx, pixels_end) : 16;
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
    const PcxHeader header = pcx_header(pcx);
    const unsigned bits = header.depth * header.planes;
    Image image(header.size, bits <= 8 ? Format::indexed8 : bits == 24 ? Format::xrgb8888 : Format::argb8888);
    PcxRuns runs{pcx};
    std::vector<std::uint8_t> row(header.plane_bytes * header.planes);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        runs.fill(row);
        store_pcx_row(row.data(), header, image, y);
    }
    if (bits <= 8) {
        image.set_palette(has_cga_palette(pcx, header) ? cga_pcx_palette(pcx) : pcx_palette(pcx, bits, runs.at));
    }
    return image;
}

} // namespace blitloom::io
