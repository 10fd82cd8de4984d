#include "qbasic/freebasic.hpp"

#include "qbasic/words.hpp"

#include <algorithm>
#include <cstring>

namespace blitloom::qbasic::detail {
namespace {

struct Layout {
    Size size{};
    std::size_t pixel_bytes = 0;
    std::size_t pitch = 0;
    std::size_t header_bytes = 0;

    [[nodiscard]] std::size_t length() const { return header_bytes + pitch * static_cast<std::size_t>(size.height); }
};

/// The newer header is 32 bytes: 7, the bytes a pixel, the width, the height and the pitch. The older is QBasic's, with
/// the bytes a pixel in the low three bits.
std::optional<Layout> read_header(Bytes bytes) {
    constexpr std::size_t newer_header_bytes = 32;
    constexpr std::uint32_t largest_side = 1 << 14;
    if (bytes.size() <= 4) {
        return std::nullopt;
    }
    const bool newer = bytes.size() > newer_header_bytes && read_long(bytes, 0) == 7;
    const std::uint32_t depth = newer ? read_long(bytes, 4) : bytes[0] & 7U;
    const std::uint32_t width = newer ? read_long(bytes, 8) : read_word(bytes, 0) / 8U;
    const std::uint32_t height = newer ? read_long(bytes, 12) : read_word(bytes, 2);
    const std::uint32_t pitch = newer ? read_long(bytes, 16) : width * depth;
    if ((depth != 1 && depth != 2 && depth != 4) || width - 1 >= largest_side || height - 1 >= largest_side ||
        pitch - width * depth >= 16) {
        return std::nullopt;
    }
    const Layout layout{{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)},
                        depth,
                        pitch,
                        newer ? newer_header_bytes : 4};
    return layout.length() <= bytes.size() ? std::optional(layout) : std::nullopt;
}

/// Alpha is straight, and counts only where a program has given it a value.
void apply_alpha(Image& image) {
    const auto row = [&](std::int32_t y) {
        return std::span(image.view().row<std::uint32_t>(y), static_cast<std::size_t>(image.width()));
    };
    bool has_alpha = false;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        has_alpha = has_alpha || std::ranges::max(row(y)) >> 24U != 0;
    }
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (std::uint32_t& pixel : row(y)) {
            Color color = Color::rgb(pixel);
            color.a = has_alpha ? static_cast<std::uint8_t>(pixel >> 24U) : UINT8_MAX;
            pixel = premultiply(color);
        }
    }
}

Image read_image(Bytes bytes, const Layout& layout, Format for_32_bits) {
    Image image = layout.pixel_bytes == 1 ? Image(layout.size, default_palette(Mode::screen13))
                                          : Image(layout.size, layout.pixel_bytes == 2 ? Format::rgb565 : for_32_bits);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        std::memcpy(image.view().row(y), &bytes[layout.header_bytes + static_cast<std::size_t>(y) * layout.pitch],
                    static_cast<std::size_t>(image.width()) * layout.pixel_bytes);
    }
    if (image.format() == Format::argb8888) {
        apply_alpha(image);
    }
    return image;
}

/// The images must account for the data, since QBasic's headers can look like the older kind.
std::vector<Image> read_images(Bytes data) {
    std::vector<Image> images;
    for (Bytes rest = data; !rest.empty();) {
        if (const std::optional<Layout> layout = read_header(rest)) {
            images.push_back(read_image(rest, *layout, Format::argb8888));
            rest = rest.subspan(layout->length());
        } else if (rest[0] == 0 && !images.empty()) {
            rest = rest.subspan(1);
        } else {
            return count_used(rest) <= 4 ? images : std::vector<Image>();
        }
    }
    return images;
}

/// A screen has no header. Its length gives the size, and a palette follows it just when a pixel is one byte.
std::optional<Layout> screen_layout(const Bsave& memory) {
    constexpr Size sizes[] = {{320, 200}, {640, 480}, {800, 600}, {1024, 768}, {320, 240},  {640, 400},
                              {640, 200}, {640, 350}, {400, 300}, {512, 384},  {1280, 1024}};
    for (const Size size : sizes) {
        for (const std::size_t depth : {1U, 2U, 4U}) {
            const Layout layout{size, depth, depth * static_cast<std::size_t>(size.width)};
            if (layout.length() == memory.data.size() && (depth == 1) != memory.levels.empty()) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Pictures> read_freebasic(const Bsave& memory) {
    if (!memory.freebasic) {
        return std::nullopt;
    }
    Pictures pictures{Mode::screen13, Content::arrays,
                      memory.levels.empty() ? read_images(memory.data) : std::vector<Image>()};
    if (const std::optional<Layout> layout = screen_layout(memory); layout && pictures.images.empty()) {
        pictures.content = Content::screen;
        pictures.images.push_back(read_image(memory.data, *layout, Format::xrgb8888));
    }
    return pictures.images.empty() ? std::nullopt : std::optional(std::move(pictures));
}

} // namespace blitloom::qbasic::detail
