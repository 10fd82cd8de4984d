#include <blitloom/layer.hpp>

#include "tiles/pass.hpp"

#include <cstring>

namespace blitloom {
namespace {

/// Copies of a thin picture side by side, so that repeating it does not take a draw for every few pixels.
Sprite spread(const Sprite& picture) {
    constexpr std::int32_t thin = 16;
    constexpr std::int32_t longest = 4096;
    const Size own = picture.size();
    if (picture.empty() || std::min(own.width, own.height) >= thin || std::max(own.width, own.height) > longest) {
        return picture;
    }
    const auto wider = [](std::int32_t side) { return saturate(side * detail::divide_up(2 * thin, side)); };
    const ConstImageView pixels = picture.pixels();
    Image copies({wider(own.width), wider(own.height)}, pixels.format());
    const ImageView to = copies.view();
    const std::ptrdiff_t bytes = bytes_per_pixel(pixels.format());
    for (std::int32_t y = 0; y < to.height(); ++y) {
        for (std::int32_t x = 0; x < to.width(); x += own.width) {
            std::memcpy(to.row(y) + x * bytes, pixels.row(y % own.height), static_cast<std::size_t>(own.width * bytes));
        }
    }
    return Sprite({to.row(0), to.size(), to.stride(), to.format(), pixels.palette()}, {.key = picture.key()});
}

} // namespace

ImageLayer::ImageLayer(detail::MapState& map, Sprite image)
    : Layer(LayerKind::image, map), spread_slot_(map.art.add_image(spread(image))),
      slot_(map.art.add_image(std::move(image))) {}

ImageLayer::~ImageLayer() {
    map_.art.release_image(spread_slot_);
    map_.art.release_image(slot_);
}

Sprite ImageLayer::image() const {
    return map_.art.look().by_slot[slot_];
}

void ImageLayer::set_image(Sprite image) {
    map_.art.set_image(spread_slot_, spread(image));
    map_.art.set_image(slot_, std::move(image));
}

void ImageLayer::draw_content(const detail::Pass& pass) const {
    static constexpr Cell only_tile{1};
    const detail::Look& look = pass.look(map_);
    const Size own = look.by_slot[slot_].size();
    const Sprite& picture = look.by_slot[wrap_x || wrap_y ? spread_slot_ : slot_];
    // A grid cuts a tile to its cell.
    const Size cell{wrap_x ? picture.width() : own.width, wrap_y ? picture.height() : own.height};
    if (!picture.empty()) {
        pass.painter.draw(Grid{{&only_tile, 1}, {1, 1}, cell, {&picture, 1}, wrap_x, wrap_y}, pass.origin(map_),
                          pass.options());
    }
}

} // namespace blitloom
