#include "tiles/art.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

bool is_translucent(std::uint32_t pixel) {
    return pixel >> 24U != 0 && pixel >> 24U != 255;
}

/// The pixel over white, with its own alpha.
Color over_white(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>(std::min((pixel >> shift & 255U) + 255 - alpha, 255U));
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

Sprite brighten_palette(const Sprite& sprite, const Palette& palette) {
    Palette bright = palette;
    for (std::size_t index = 0; index < palette.colors().size(); ++index) {
        if (is_translucent(palette.pixels()[index])) {
            bright.set(static_cast<std::uint8_t>(index), over_white(palette.pixels()[index]));
        }
    }
    return bright == palette ? sprite : Sprite(sprite.pixels(), {.key = sprite.key(), .palette = &bright});
}

} // namespace

Sprite brighten(const Sprite& sprite) {
    const ConstImageView pixels = sprite.pixels();
    if (pixels.format() != Format::argb8888) {
        return pixels.palette() != nullptr ? brighten_palette(sprite, *pixels.palette()) : sprite;
    }
    const std::optional<std::uint32_t> key = sprite.key();
    Image bright;
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        for (std::int32_t x = 0; x < pixels.width(); ++x) {
            const std::uint32_t pixel = pixels.row<std::uint32_t>(y)[x];
            if (is_translucent(pixel) && !(key && ((pixel ^ *key) & 0xffffffU) == 0)) {
                if (bright.empty()) {
                    bright = Image(pixels);
                }
                bright.view().row<std::uint32_t>(y)[x] = premultiply(over_white(pixel));
            }
        }
    }
    return bright.empty() ? sprite : Sprite(bright, {.key = key});
}

} // namespace blitloom::detail
