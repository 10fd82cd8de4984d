#include "tiles/picture.hpp"

#include <blitloom/canvas.hpp>

#include "image/form.hpp"

#include <algorithm>
#include <memory>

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

/// The argb8888 pixels that a sprite shows, with its key and palette applied.
Image colors_of(const ConstImageView& pixels, const std::optional<Key>& key) {
    Image colors(pixels.size(), Format::argb8888);
    Canvas(colors).draw(pixels, {0, 0}, {.key = key, .blend = Blend::copy});
    return colors;
}

Sprite brighten(const Sprite& sprite) {
    const ConstImageView pixels = sprite.pixels();
    if (!format_info(pixels.format()).has_alpha && (pixels.palette() == nullptr || pixels.palette()->opaque())) {
        return sprite;
    }
    Image bright = colors_of(pixels, sprite.key());
    bool changed = false;
    for (std::int32_t y = 0; y < bright.height(); ++y) {
        for (std::uint32_t& pixel :
             std::span(bright.view().row<std::uint32_t>(y), static_cast<std::size_t>(bright.width()))) {
            if (is_translucent(pixel)) {
                pixel = premultiply(over_white(pixel));
                changed = true;
            }
        }
    }
    return changed ? Sprite::sharing(bright) : sprite;
}

Sprite code_indices(const Sprite& sprite) {
    const ConstImageView pixels = sprite.pixels();
    const Palette all_opaque;
    Remap indices = identity_remap();
    const Image shown = colors_of({indices.data(),
                                   {Palette::capacity, 1},
                                   Palette::capacity,
                                   Format::indexed8,
                                   pixels.palette() != nullptr ? pixels.palette() : &all_opaque},
                                  sprite.key());
    std::array<Color, Palette::capacity> codes;
    for (const std::uint8_t index : indices) {
        codes[index] = {0, 0, index, static_cast<std::uint8_t>(shown.pixel({index, 0}) >> 24U != 0 ? 255 : 0)};
    }
    const Palette coded(codes);
    return Sprite::sharing(colors_of(pixels.with_palette(&coded), {}));
}

} // namespace

Picture::~Picture() {
    delete brightened_.load();
    delete index_coded_.load();
}

std::uint8_t Picture::traits() const {
    if (plain_.empty()) {
        return 0;
    }
    if (SpriteData::format_of(plain_) != Format::indexed8) {
        return trait::drawn | trait::true_color;
    }
    return SpriteData::has_palette(plain_) ? trait::drawn : trait::drawn | trait::no_palette;
}

const Sprite& Picture::derived(Variant variant) const {
    std::atomic<const Sprite*>& kept = variant == Variant::brightened ? brightened_ : index_coded_;
    const Sprite* found = kept.load(std::memory_order_acquire);
    if (found != nullptr || plain_.empty()) {
        return found != nullptr ? *found : plain_;
    }
    auto made =
        std::make_unique<const Sprite>(variant == Variant::brightened ? brighten(plain_) : code_indices(plain_));
    return kept.compare_exchange_strong(found, made.get()) ? *made.release() : *found;
}

} // namespace blitloom::detail
