// True colour on an indexed screen of 16 colours, with each kind of dithering. The fade changes the palette alone.

#include "example.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/palette_tools.hpp>

#include <cmath>

using namespace blitloom;

namespace {

/// A sunset in thousands of colours.
Image sunset(Size size) {
    Image image(size, Format::xrgb8888);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double low = static_cast<double>(y) / size.height;
            const double sun = std::exp(-std::hypot(x - 0.6 * size.width, y - 0.75 * size.height) / 24);
            const auto level = [&](double sky) { return static_cast<std::uint8_t>(std::min(sky + 400 * sun, 255.0)); };
            image.set_pixel(
                {x, y}, to_pixel({level(30 + 200 * low), level(30 + 60 * low), level(110 - 90 * low)}, image.format()));
        }
    }
    return image;
}

} // namespace

int main(int argc, char** argv) {
    const Image picture = sunset({132, 112});
    const Palette palette = choose_palette(picture, 16);

    Image frame({400, 112}, palette);
    Canvas canvas(frame);
    canvas.clear(nearest_index(palette, Color::rgb(0x000000)));
    int x = 0;
    for (const auto& [dither, label] :
         {std::pair{Dither::none, "none"}, {Dither::ordered, "ordered"}, {Dither::diffusion, "diffusion"}}) {
        canvas.draw(to_indexed(picture, palette, dither), {x, 0});
        canvas.draw_text(label, {x + 4, 4}, {.ink = nearest_index(palette, white)});
        x += picture.width() + 2;
    }

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const double dusk = std::sin(static_cast<double>(window.milliseconds()) / 2000);
        frame.set_palette(fade(palette, Color::rgb(0x000000), dusk * dusk));
        window.show(frame);
    }
}
