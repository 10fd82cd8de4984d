#include "codecs/fields.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace blitloom::io {
namespace {

enum class BmpCompression : std::uint32_t { plain = 0, rle8 = 1, rle4 = 2, masks = 3, masks_with_alpha = 6 };

struct BmpHeader {
    explicit BmpHeader(const Fields& bmp)
        : length(bmp.little32(14)), pixels_at(bmp.little32(10)), os2(length == 12),
          size(os2 ? checked_image_size(bmp.little16(18), bmp.little16(20))
                   : checked_image_size(bmp.signed32(18), std::abs(bmp.signed32(22)))),
          top_down(!os2 && bmp.signed32(22) < 0), depth(static_cast<unsigned>(bmp.little16(os2 ? 24 : 28))),
          compression(static_cast<BmpCompression>(length < 20 ? 0 : bmp.little32(30))),
          stated_colors(length < 36 ? 0 : bmp.little32(46)) {
        if (pixels_at == 0) {
            // Some writers leave it out. The pixels then follow the masks and the palette.
            const std::int64_t masks = length != 40 || !masked() ? 0 : compression == BmpCompression::masks ? 12 : 16;
            const std::int64_t colors = stated_colors > 0 || depth > 8 ? stated_colors : 1 << depth;
            pixels_at = 14 + length + masks + colors * (os2 ? 3 : 4);
        }
    }

    [[nodiscard]] bool is_rle() const {
        return (compression == BmpCompression::rle8 && depth == 8) ||
               (compression == BmpCompression::rle4 && depth == 4);
    }
    [[nodiscard]] bool masked() const {
        return (compression == BmpCompression::masks || compression == BmpCompression::masks_with_alpha) &&
               (depth == 16 || depth == 32);
    }
    [[nodiscard]] bool plain() const {
        return compression == BmpCompression::plain && (depth == 24 || (std::has_single_bit(depth) && depth <= 32));
    }
    /// Where the file's nth row belongs.
    [[nodiscard]] std::int32_t place_of(std::int32_t row) const { return top_down ? row : size.height - 1 - row; }

    std::int64_t length;
    std::int64_t pixels_at;
    bool os2;
    Size size;
    bool top_down;
    unsigned depth;
    BmpCompression compression;
    std::int64_t stated_colors;
};

Palette bmp_palette(const Fields& bmp, const BmpHeader& header) {
    const std::int64_t step = header.os2 ? 3 : 4;
    const std::int64_t stated = header.stated_colors;
    std::int64_t at = 14 + header.length;
    const std::int64_t count =
        std::min({stated > 0 ? stated : 256, std::int64_t{1} << header.depth, (header.pixels_at - at) / step});
    if (count < 1) {
        throw damaged("it has no palette");
    }
    Palette palette;
    for (std::int64_t index = 0; index < count; ++index, at += step) {
        palette.set(static_cast<std::uint8_t>(index), {bmp.byte(at + 2), bmp.byte(at + 1), bmp.byte(at)});
    }
    return palette;
}

/// Red, green, blue or alpha within a pixel.
class BmpChannel {
public:
    /// A channel with no bits is always `absent`.
    BmpChannel(std::int64_t mask, std::uint8_t absent) {
        const auto bits = static_cast<std::uint32_t>(mask);
        // The top eight bits are enough.
        shift_ = bits == 0 ? 0 : std::max(std::countr_zero(bits), 24 - std::countl_zero(bits));
        most_ = bits >> shift_;
        levels_[0] = bits == 0 ? absent : 0;
        for (std::uint32_t value = 1; value <= most_; ++value) {
            levels_[value] = static_cast<std::uint8_t>((value * 255 + most_ / 2) / most_);
        }
    }

    [[nodiscard]] bool present() const { return most_ != 0; }
    [[nodiscard]] std::uint8_t operator()(std::uint32_t pixel) const { return levels_[pixel >> shift_ & most_]; }

private:
    int shift_ = 0;
    std::uint32_t most_ = 0;
    std::array<std::uint8_t, 256> levels_{};
};

/// As in Tiled, spare bits are alpha only where the header says so.
std::array<BmpChannel, 4> bmp_channels(const Fields& bmp, const BmpHeader& header) {
    const std::int64_t alpha =
        header.length >= 56 || header.compression == BmpCompression::masks_with_alpha ? bmp.little32(66) : 0;
    if (header.masked()) {
        return {{{bmp.little32(54), 0}, {bmp.little32(58), 0}, {bmp.little32(62), 0}, {alpha, 255}}};
    }
    if (header.depth == 16) {
        return {{{0x7c00, 0}, {0x3e0, 0}, {0x1f, 0}, {0, 255}}};
    }
    return {{{0xff0000, 0}, {0xff00, 0}, {0xff, 0}, {header.depth == 32 && alpha == 0xff000000 ? alpha : 0, 255}}};
}

Image read_bmp_rows(const Fields& bmp, const BmpHeader& header) {
    const auto width = static_cast<std::size_t>(header.size.width);
    const std::int64_t row_bits = std::int64_t{header.size.width} * header.depth;
    const std::int64_t stride = (row_bits + 31) / 32 * 4;
    bmp.need(header.pixels_at + stride * (header.size.height - 1) + (row_bits + 7) / 8);
    const auto [red, green, blue, alpha] = bmp_channels(bmp, header);
    Image image = header.depth <= 8 ? Image(header.size, bmp_palette(bmp, header))
                                    : Image(header.size, alpha.present() ? Format::argb8888 : Format::xrgb8888);
    for (std::int32_t row = 0; row < image.height(); ++row) {
        const std::uint8_t* from = bmp.file.data() + header.pixels_at + row * stride;
        if (header.depth <= 8) {
            unpack_samples(from, header.depth, {image.view().row(header.place_of(row)), width});
            continue;
        }
        for (std::uint32_t& pixel : std::span(image.view().row<std::uint32_t>(header.place_of(row)), width)) {
            std::uint32_t bits = 0;
            for (unsigned shift = 0; shift < header.depth; shift += 8) {
                bits |= std::uint32_t{*from++} << shift;
            }
            pixel = premultiply({red(bits), green(bits), blue(bits), alpha(bits)});
        }
    }
    return image;
}

/// Pixels that the runs skip keep index 0.
Image read_bmp_rle(const Fields& bmp, const BmpHeader& header) {
    enum Escape : std::uint8_t { end_of_row, end_of_picture, jump };
    Image image(header.size, bmp_palette(bmp, header));
    std::int32_t x = 0;
    std::int32_t row = 0;
    // The last pixel ends the picture, with or without the marks that should follow it.
    const auto is_done = [&] { return row >= image.height() || (row == image.height() - 1 && x == image.width()); };
    for (std::int64_t at = header.pixels_at; !is_done();) {
        const std::uint8_t repeats = bmp.byte(at);
        const std::uint8_t value = bmp.byte(at + 1);
        at += 2;
        if (repeats == 0 && value == end_of_picture) {
            break;
        }
        if (repeats == 0 && value == end_of_row) {
            x = 0;
            ++row;
        } else if (repeats == 0 && value == jump) {
            x = std::min(x + bmp.byte(at), image.width());
            row += bmp.byte(at + 1);
            at += 2;
        } else {
            // One byte again and again, or `value` pixels that follow, padded to two bytes.
            const std::uint8_t* from = repeats > 0 ? &value : bmp.file.data() + at;
            const std::int64_t literal_bytes = repeats > 0 ? 0 : (value * header.depth + 7) / 8;
            bmp.need(at + literal_bytes);
            at += literal_bytes + literal_bytes % 2;
            std::uint8_t* to = image.view().row(header.place_of(row));
            for (unsigned i = 0; i < (repeats > 0 ? repeats : value) && x < image.width(); ++i) {
                to[x++] = unpack_sample(from, repeats > 0 ? i % (8 / header.depth) : i, header.depth);
            }
        }
    }
    return image;
}

} // namespace

Image decode_bmp(std::span<const std::uint8_t> file) {
    const Fields bmp{file};
    const BmpHeader header(bmp);
    if (header.length < 12 || header.pixels_at < 14 + header.length) {
        throw damaged("its pixels start inside its header");
    }
    if (!header.plain() && !header.masked() && !header.is_rle()) {
        throw Error(ErrorCode::bad_file, "a BMP of " + std::to_string(header.depth) + " bits with compression " +
                                             std::to_string(static_cast<std::uint32_t>(header.compression)) +
                                             " cannot be read");
    }
    return header.is_rle() ? read_bmp_rle(bmp, header) : read_bmp_rows(bmp, header);
}

} // namespace blitloom::io
