// Draw into an SDL surface that you own, with no copy, and mix the draws with SDL's.

#include "harness/assets.hpp"
#include "harness/screen.hpp"

#include <SDL.h>
#include <blitloom/canvas.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const std::vector<Sprite> balloons = example::load_strip("balloons.png", 3);

    // The surface from SDL_GetWindowSurface() works in the same way.
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, 400, 224, 16, SDL_PIXELFORMAT_RGB565);
    if (surface == nullptr) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    const ImageView pixels(surface->pixels, {surface->w, surface->h}, surface->pitch, Format::rgb565);
    Canvas canvas(pixels);

    example::Screen screen(argc, argv);
    do {
        const int x = (screen.tick() + 240) % 700 - 100;
        canvas.draw(sky, {0, 0});
        canvas.draw(balloons[0], {x - 110, 52});

        const SDL_Rect bar{0, 84, 400, 56};
        SDL_FillRect(surface, &bar, SDL_MapRGB(surface->format, 0x22, 0x1a, 0x33));

        canvas.draw(balloons[1], {x, 64}, {.size = Size{64, 96}});
    } while (screen.show(pixels));

    SDL_FreeSurface(surface);
}
