#include "tiled/shared_art.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/describe.hpp>

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

/// A copy in which the opaque pixels of one colour are clear. A key would also take translucent ones that match it.
Image without_color(const Image& image, std::uint32_t pixel) {
    if (const Palette* palette = image.palette()) {
        Image keyed = image;
        for (std::size_t index = 0; index < palette->colors().size(); ++index) {
            if (palette->pixels()[index] == pixel) {
                keyed.palette()->set(static_cast<std::uint8_t>(index), {0, 0, 0, 0});
            }
        }
        return keyed;
    }
    Image keyed = convert(image, Format::argb8888);
    const ImageView pixels = keyed.view();
    for (std::int32_t y = 0; y < keyed.height(); ++y) {
        auto* row = pixels.row<std::uint32_t>(y);
        std::transform(row, row + keyed.width(), row, [&](std::uint32_t own) { return own == pixel ? 0 : own; });
    }
    return keyed;
}

} // namespace

std::shared_ptr<SharedArt> SharedArt::without(Color key, Budget& pixels) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<SharedArt>& keyed = keyed_[premultiply(key)];
    if (!keyed) {
        pixels.spend(area_of(image_->size()));
        keyed = std::make_shared<SharedArt>(without_color(*image_, premultiply(key)));
    }
    return keyed;
}

Sprite SharedArt::sprite(Rect part, Budget& pixels) {
    if (part.empty() || !rect().encloses(part)) {
        throw Error(ErrorCode::bad_file, "the tile's " + describe(part.size()) + " pixels at (" +
                                             std::to_string(part.x) + ", " + std::to_string(part.y) +
                                             ") do not lie inside its image of " + describe(image_->size()));
    }
    const std::scoped_lock lock(mutex_);
    Sprite& sprite = sprites_[{part.x, part.y, part.width, part.height}];
    if (sprite.empty()) {
        pixels.spend(area_of(part.size()));
        sprite = Sprite::sharing(image_->view(part));
    }
    return sprite;
}

Tileset SharedArt::sheet(Size tile_size, std::int32_t margin, std::int32_t spacing) {
    const std::scoped_lock lock(mutex_);
    const SheetOptions options{.tile_size = tile_size, .margin = margin, .spacing = spacing};
    return sheets_.try_emplace({tile_size.width, tile_size.height, margin, spacing}, image_, options).first->second;
}

} // namespace blitloom::io::tiled
