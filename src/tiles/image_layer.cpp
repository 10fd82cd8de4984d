#include <blitloom/layer.hpp>

#include "tiles/map_state.hpp"

namespace blitloom {
namespace {

/// Copies of a thin picture side by side, so that repeating it does not take a draw for every few pixels.
Sprite widen(const Sprite& picture) {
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
            std::copy_n(pixels.row(y % own.height), own.width * bytes, to.row(y) + x * bytes);
        }
    }
    return Sprite::sharing(to.with_palette(pixels.palette()), {.key = picture.key()});
}

} // namespace

ImageLayer::ImageLayer(detail::MapState& map, Sprite image) : Layer(LayerKind::image, map) {
    set_image(std::move(image));
}

ImageLayer::ImageLayer(const ImageLayer& other, detail::MapState& map)
    : Layer(other, map), wrap_x(other.wrap_x), wrap_y(other.wrap_y), image_(other.image_) {}

ImageLayer::~ImageLayer() = default;

Sprite ImageLayer::image() const {
    return image_->own.sprite();
}

void ImageLayer::set_image(Sprite image) {
    const detail::Picture widened(widen(image));
    image_ = std::make_shared<const detail::LayerImage>(detail::LayerImage{detail::Picture(std::move(image)), widened});
}

} // namespace blitloom
