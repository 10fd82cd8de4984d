// Colours to indices beside SDL's exact search, and what a sheet's frame costs beside a plain sprite.

#include "support/pairs.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/palette_tools.hpp>
#include <blitloom/sheet_file.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstring>
#include <random>

namespace {

using namespace blitloom;

/// Smooth gradients with grain, like a photograph, so that neighbours are seldom equal.
Image grainy_picture(Size size) {
    std::mt19937 random(1);
    Image image(size, Format::xrgb8888);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto level = [&](int base) {
                return static_cast<std::uint8_t>(base + static_cast<int>(random() % 16));
            };
            const Color color{level(x * 240 / size.width), level(y * 240 / size.height),
                              level(std::abs(x - y) * 240 / size.width)};
            image.set_pixel({x, y}, to_pixel(color, Format::xrgb8888));
        }
    }
    return image;
}

/// SDL_ConvertSurface is faster, but goes through 3, 3 and 2 bits, and so does not find the nearest colours.
bench::Pair matching(const std::string& name, Size size, int colors) {
    const Image picture = grainy_picture(size);
    const Palette palette = choose_palette(picture, colors);
    const std::shared_ptr<SDL_PixelFormat> format(SDL_AllocFormat(SDL_PIXELFORMAT_INDEX8), SDL_FreeFormat);
    const std::shared_ptr<SDL_Palette> theirs(SDL_AllocPalette(palette.size()), SDL_FreePalette);
    std::memcpy(theirs->colors, palette.colors().data(), palette.colors().size_bytes());
    SDL_SetPixelFormatPalette(format.get(), theirs.get());

    const auto ours = [=] { return to_indexed(picture, palette); };
    const auto sdl = [=] {
        Image indices(size, palette);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const Color color = Color::rgb(picture.view().row<std::uint32_t>(y)[x]);
                indices.view().row(y)[x] =
                    static_cast<std::uint8_t>(SDL_MapRGB(format.get(), color.r, color.g, color.b));
            }
        }
        return indices;
    };
    const Image mine = ours();
    const Image other = sdl();
    for (int y = 0; y < size.height; ++y) {
        if (std::memcmp(mine.view().row(y), other.view().row(y), static_cast<std::size_t>(size.width)) != 0) {
            throw std::runtime_error(name + ": the two disagree");
        }
    }
    return {name, size.width * size.height, ours, sdl};
}

int run(const std::vector<char*>& arguments) {
    const int status =
        bench::time_pairs(arguments,
                          {matching("indices/32x32-256", {32, 32}, 256), matching("indices/320x200-16", {320, 200}, 16),
                           matching("indices/320x200-256", {320, 200}, 256)},
                          "blitloom", "sdl2");
    if (status != 0) {
        return status;
    }
    benchmark::ClearRegisteredBenchmarks();
    const SpriteSheet hero = load_sheet(ASSETS_DIR "/rpg/hero.aseprite");
    Image frame({320, 200}, Format::xrgb8888);
    Canvas canvas(frame);
    constexpr int draws = 200;
    const auto each = [](auto draw) {
        return [draw] {
            for (int i = 0; i < draws; ++i) {
                draw(i, Point{i * 37 % 320, i * 53 % 200});
            }
        };
    };
    const auto sprite =
        each([&](int i, Point at) { canvas.draw(hero.frames()[static_cast<std::size_t>(i % 3)].sprite, at); });
    const auto animated = each([&](int i, Point at) { draw_frame(canvas, hero.frame_at("walk_down", 50 * i), at); });
    return bench::time_pairs(arguments, {{"frames/14x18", draws, sprite, animated}}, "sprite",
                             "frame by name and time");
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run({argv, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
