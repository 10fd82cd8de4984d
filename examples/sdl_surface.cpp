// Draw into an SDL surface that you own, with no copy, and mix the draws with SDL's.

#include "example.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <blitloom/canvas.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const SpriteSheet balloons = example::load_frames("balloons.png", {32, 48});

    // The surface from SDL_GetWindowSurface() works in the same way.
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, 400, 224, 16, SDL_PIXELFORMAT_RGB565);
    if (surface == nullptr) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    const ImageView pixels(surface->pixels, {surface->w, surface->h}, surface->pitch, Format::rgb565);
    Canvas canvas(pixels);

    Window window = example::open_window(argc, argv, pixels.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        const int x = (tick + 240) % 700 - 100;
        canvas.draw(sky, {0, 0});
        canvas.draw(balloons.frame(0).sprite, {x - 110, 52});

        const SDL_Rect bar{0, 84, 400, 56};
        SDL_FillRect(surface, &bar, SDL_MapRGB(surface->format, 0x22, 0x1a, 0x33));

        canvas.draw(balloons.frame(1).sprite, {x, 64}, {.size = Size{64, 96}});
        window.show(pixels);
    }

    SDL_FreeSurface(surface);
}
