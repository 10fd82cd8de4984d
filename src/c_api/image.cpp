#include "c_api/file_source.hpp"
#include "c_api/handles.hpp"

#include <blitloom/collision.hpp>
#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>

namespace blitloom::c_api {
namespace {

const std::shared_ptr<Palette>& palette_of(const BlitloomImage* image) {
    if (get(image).palette() == nullptr) {
        throw Error(ErrorCode::format_mismatch,
                    std::string("an image in ") + name(get(image).format()) + " has no palette");
    }
    return image->palette;
}

PlacedSprite get_placed(const BlitloomPlacedSprite* pointer) {
    const BlitloomPlacedSprite& placed = need(pointer, "a placed sprite");
    return {get(placed.sprite), {placed.x, placed.y}, get_flip(placed.flip)};
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_color_to_pixel(BlitloomColor color, BlitloomFormat format, uint32_t* pixel) {
    return guard([&] { result(pixel) = to_pixel(get(color), get_format(format)); });
}

BLITLOOM_API BlitloomStatus blitloom_pixel_to_color(uint32_t pixel, BlitloomFormat format, BlitloomColor* color) {
    return guard([&] { result(color) = to_c(to_color(pixel, get_format(format))); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_create(const BlitloomColor* colors, size_t count,
                                                    BlitloomPalette** palette) {
    return create(palette, [&] { return std::make_shared<Palette>(get_all(colors, count, "the array of colours")); });
}

BLITLOOM_API void blitloom_palette_destroy(BlitloomPalette* palette) {
    delete palette;
}

BLITLOOM_API BlitloomStatus blitloom_palette_size(const BlitloomPalette* palette, size_t* count) {
    return guard([&] { result(count) = get(palette).colors().size(); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_get(const BlitloomPalette* palette, uint8_t index, BlitloomColor* color) {
    return guard([&] { result(color) = to_c(get(palette)[index]); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_set(BlitloomPalette* palette, uint8_t index, BlitloomColor color) {
    return guard([&] { get(palette).set(index, get(color)); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_cycle(BlitloomPalette* palette, uint8_t first, uint8_t last,
                                                   int32_t steps) {
    return guard([&] { get(palette).cycle(first, last, steps); });
}

BLITLOOM_API BlitloomStatus blitloom_image_create(int32_t width, int32_t height, BlitloomFormat format,
                                                  BlitloomImage** image) {
    return create(image, [&] { return owning(Image({width, height}, get_format(format))); });
}

BLITLOOM_API BlitloomStatus blitloom_image_wrap(const BlitloomPixels* pixels, BlitloomImage** image) {
    return create(image, [&] {
        const auto [data, width, height, stride, format] = need(pixels, "the description of the pixels");
        const auto palette = format == BLITLOOM_INDEXED8 ? std::make_shared<Palette>() : nullptr;
        return BlitloomImage{{data, {width, height}, stride, get_format(format), palette.get()}, nullptr, palette};
    });
}

BLITLOOM_API BlitloomStatus blitloom_image_view(BlitloomImage* image, BlitloomRect part, BlitloomImage** view) {
    return create(view, [&] { return BlitloomImage{get(image).view(get(part)), image->owner, image->palette}; });
}

BLITLOOM_API BlitloomStatus blitloom_image_convert(const BlitloomImage* image, BlitloomFormat format,
                                                   BlitloomImage** copy) {
    return create(copy, [&] { return owning(convert(get(image), get_format(format))); });
}

BLITLOOM_API void blitloom_image_destroy(BlitloomImage* image) {
    delete image;
}

BLITLOOM_API BlitloomStatus blitloom_image_pixels(const BlitloomImage* image, BlitloomPixels* pixels) {
    return guard([&] {
        const ImageView& view = get(image);
        result(pixels) = {view.row(0), view.width(), view.height(), view.stride(),
                          static_cast<BlitloomFormat>(view.format())};
    });
}

BLITLOOM_API BlitloomStatus blitloom_image_get_pixel(const BlitloomImage* image, int32_t x, int32_t y,
                                                     uint32_t* pixel) {
    return guard([&] { result(pixel) = get(image).pixel({x, y}); });
}

BLITLOOM_API BlitloomStatus blitloom_image_set_pixel(BlitloomImage* image, int32_t x, int32_t y, uint32_t pixel) {
    return guard([&] { get(image).set_pixel({x, y}, pixel); });
}

BLITLOOM_API BlitloomStatus blitloom_image_palette(BlitloomImage* image, BlitloomPalette** palette) {
    return create(palette, [&] { return palette_of(image); });
}

BLITLOOM_API BlitloomStatus blitloom_image_set_palette(BlitloomImage* image, const BlitloomPalette* palette) {
    return guard([&] { *palette_of(image) = get(palette); });
}

BLITLOOM_API BlitloomStatus blitloom_image_load(const char* path, BlitloomImage** image) {
    return create(image, [&] { return owning(load_image(get_path(path))); });
}

BLITLOOM_API BlitloomStatus blitloom_image_decode(const void* bytes, size_t size, const char* name,
                                                  BlitloomImage** image) {
    return create(image, [&] { return owning(decode_image(need_bytes(bytes, size), need_text(name, "the name"))); });
}

BLITLOOM_API BlitloomStatus blitloom_image_save_png(const BlitloomImage* image, const char* path) {
    return guard([&] { save_png(get_path(path), get(image)); });
}

BLITLOOM_API BlitloomStatus blitloom_sprite_create(const BlitloomImage* image, BlitloomSprite** sprite) {
    return create(sprite, [&] { return Sprite(get(image)); });
}

BLITLOOM_API BlitloomStatus blitloom_sprite_create_keyed(const BlitloomImage* image, uint32_t key,
                                                         BlitloomSprite** sprite) {
    return create(sprite, [&] { return Sprite(get(image), {.key = key}); });
}

BLITLOOM_API BlitloomStatus blitloom_sprite_create_color_keyed(const BlitloomImage* image, BlitloomColor key,
                                                               BlitloomSprite** sprite) {
    return create(sprite, [&] { return Sprite(get(image), {.key = get(key)}); });
}

BLITLOOM_API BlitloomStatus blitloom_sprite_part(const BlitloomSprite* sheet, BlitloomRect area,
                                                 BlitloomSprite** sprite) {
    return create(sprite, [&] { return get(sheet).part(get(area)); });
}

BLITLOOM_API void blitloom_sprite_destroy(BlitloomSprite* sprite) {
    delete sprite;
}

BLITLOOM_API BlitloomStatus blitloom_sprite_size(const BlitloomSprite* sprite, BlitloomSize* size) {
    return guard([&] { result(size) = to_c(get(sprite).size()); });
}

BLITLOOM_API BlitloomStatus blitloom_collide(const BlitloomPlacedSprite* a, const BlitloomPlacedSprite* b,
                                             bool* touching) {
    return guard([&] { result(touching) = collide(get_placed(a), get_placed(b)); });
}

} // extern "C"

} // namespace blitloom::c_api
