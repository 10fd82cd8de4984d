#include "c_api/handles.hpp"

#include <blitloom/palette_tools.hpp>

namespace blitloom::c_api {

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_palette_nearest(const BlitloomPalette* palette, BlitloomColor color,
                                                     uint8_t* index) {
    return guard([&] { result(index) = nearest_index(get(palette), get(color)); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_remap(const BlitloomPalette* from, const BlitloomPalette* to,
                                                   uint8_t* remap) {
    return guard([&] { std::ranges::copy(remap_between(get(from), get(to)), &result(remap)); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_choose(const BlitloomImage* const* images, size_t count, int32_t most,
                                                    BlitloomPalette** palette) {
    return create(palette, [&] {
        std::vector<ConstImageView> views;
        for (const BlitloomImage* const image : need_array(images, count, "the array of images")) {
            views.push_back(get(image));
        }
        return std::make_shared<Palette>(choose_palette(views, most));
    });
}

BLITLOOM_API BlitloomStatus blitloom_palette_fade(const BlitloomPalette* palette, BlitloomColor toward, double amount,
                                                  BlitloomPalette* faded) {
    return guard([&] { get(faded) = fade(get(palette), get(toward), amount); });
}

BLITLOOM_API BlitloomStatus blitloom_palette_cross_fade(const BlitloomPalette* palette, const BlitloomPalette* toward,
                                                        double amount, BlitloomPalette* faded) {
    return guard([&] { get(faded) = fade(get(palette), get(toward), amount); });
}

BLITLOOM_API BlitloomStatus blitloom_image_to_indexed(const BlitloomImage* image, const BlitloomPalette* palette,
                                                      BlitloomDither dither, BlitloomImage** indexed) {
    return create(indexed, [&] {
        return owning(to_indexed(get(image), get(palette), enumerator(dither, Dither::diffusion, "the dither")));
    });
}

} // extern "C"

} // namespace blitloom::c_api
