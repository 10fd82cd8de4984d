#include "io/images/fields.hpp"

#include <blitloom/image_file.hpp>

#include <array>
#include <cstdlib>
#include <string>

namespace blitloom::io {
namespace {

Outline bmp_outline(const Fields& bmp) {
    const bool os2 = bmp.little32(14) == 12;
    const Size size = os2 ? checked_image_size(bmp.little16(18), bmp.little16(20))
                          : checked_image_size(bmp.signed32(18), std::abs(bmp.signed32(22)));
    const std::int64_t compression = os2 ? 0 : bmp.little32(30);
    const bool run_length = compression == 1 || compression == 2;
    const std::int64_t row_bits = std::int64_t{size.width} * bmp.little16(os2 ? 24 : 28);
    bmp.need(bmp.little32(10) + (run_length ? 2 : (row_bits + 31) / 32 * 4 * size.height));
    return {size};
}

Outline gif_outline(const Fields& gif) {
    const auto table_bytes = [](std::int32_t flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    const auto after_blocks = [&](std::int64_t at) {
        while (gif.byte(at) != 0) {
            at += gif.byte(at) + 1;
        }
        return at + 1;
    };
    std::int64_t at = 13 + table_bytes(gif.byte(10));
    while (gif.byte(at) != ',') {
        at = gif.byte(at) == '!' ? after_blocks(at + 2) : at + 1;
    }
    const Point position{gif.little16(at + 1), gif.little16(at + 3)};
    const Size part = checked_image_size(gif.little16(at + 5), gif.little16(at + 7));
    const std::int64_t coded_bytes = after_blocks(at + 11 + table_bytes(gif.byte(at + 9))) - at;
    // A code of 12 bits stands for at most 4096 pixels.
    if (std::int64_t{part.width} * part.height > coded_bytes * 4096) {
        throw cut_short(ImageType::gif);
    }
    return {checked_image_size(std::max(gif.little16(6), position.x + part.width),
                               std::max(gif.little16(8), position.y + part.height)),
            position};
}

Outline jpeg_outline(const Fields& jpeg) {
    constexpr int end_of_image = 0xd9;
    std::optional<Size> size;
    int scans = 0;
    for (std::int64_t at = 2;;) {
        while (jpeg.byte(at) != 0xff || jpeg.byte(at + 1) == 0xff || jpeg.byte(at + 1) < 0xc0) {
            ++at;
        }
        const std::int32_t marker = jpeg.byte(at + 1);
        if (marker == end_of_image) {
            break;
        }
        const bool starts_frame = marker < 0xd0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (starts_frame && !size) {
            size = checked_image_size(jpeg.big16(at + 7), jpeg.big16(at + 5));
        }
        // Each scan costs a pass over the picture. Encoders write about ten.
        if (marker == 0xda && ++scans > 100) {
            throw Error(ErrorCode::limit_exceeded, "the JPG has more than 100 scans");
        }
        const bool has_length = marker < 0xd0 || marker > end_of_image;
        at += 2 + (has_length ? jpeg.big16(at + 2) : 0);
    }
    if (!size) {
        throw cut_short(ImageType::jpeg);
    }
    // Each block of 64 pixels takes at least a bit.
    jpeg.need(std::int64_t{size->width} * size->height / 512);
    return {*size};
}

} // namespace

std::optional<ImageType> image_type(std::span<const std::uint8_t> file) {
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    if (text.starts_with("\x89PNG")) {
        return ImageType::png;
    }
    if (text.starts_with("BM")) {
        return ImageType::bmp;
    }
    if (text.starts_with("GIF87a") || text.starts_with("GIF89a")) {
        return ImageType::gif;
    }
    if (text.starts_with("\xff\xd8\xff")) {
        return ImageType::jpeg;
    }
    // Its maker's byte, a version, an encoding and a depth.
    if (file.size() >= 4 && file[0] == 10 && file[1] <= 5 && file[2] <= 1 && file[3] >= 1 && file[3] <= 8) {
        return ImageType::pcx;
    }
    return std::nullopt;
}

const char* type_name(ImageType type) {
    constexpr std::array names{"PNG", "BMP", "GIF", "PCX", "JPG"};
    return names.at(static_cast<std::size_t>(type));
}

Size checked_image_size(std::int64_t width, std::int64_t height) {
    const std::string stated = "the image is " + std::to_string(width) + " x " + std::to_string(height) + " pixels";
    if (width < 1 || height < 1) {
        throw Error(ErrorCode::bad_file, stated);
    }
    if (std::max(width, height) > max_image_side || width * height > max_image_pixels) {
        throw Error(ErrorCode::limit_exceeded, stated + ", and the limit is " + std::to_string(max_image_pixels) +
                                                   " in all and " + std::to_string(max_image_side) + " a side");
    }
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

Error cut_short(ImageType type) {
    return {ErrorCode::bad_file, std::string("the ") + type_name(type) + " file is cut short"};
}

Outline outline(std::span<const std::uint8_t> file, ImageType type) {
    const Fields fields{file, type};
    switch (type) {
    case ImageType::bmp:
        return bmp_outline(fields);
    case ImageType::gif:
        return gif_outline(fields);
    default:
        return jpeg_outline(fields);
    }
}

} // namespace blitloom::io
