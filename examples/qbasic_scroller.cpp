// Pixel-by-pixel scrolling as a QBasic game would write it, if PUT could clip: GET 10x10 tiles from the SCREEN 13
// screen, then PUT them at any offset. The arrow keys steer, and the view may come to rest between tiles.

#include "example.hpp"
#include "motion.hpp"

#include <blitloom/qbasic.hpp>

#include <cmath>

using namespace blitloom;

namespace {

constexpr int tile = 10;
constexpr Size world{96, 64};
enum Terrain : std::uint8_t { sea, sand, grass, forest, rock };

/// In the colours of the default palette.
std::vector<qbasic::GetArray> draw_and_get_tiles(qbasic::Screen& screen) {
    Canvas pen(screen.pixels());
    std::vector<qbasic::GetArray> tiles;
    const auto begin = [&](std::uint32_t ground, std::uint32_t speck) {
        pen.clear(ground);
        pen.fill({1, 2, 3, 1}, speck);
        pen.fill({6, 7, 2, 1}, speck);
    };
    const auto peak = [&](std::uint32_t lit, std::uint32_t shaded) {
        for (int row = 0; row < 8; ++row) {
            pen.fill({4 - row / 2, row, 1 + row / 2, 1}, lit);
            pen.fill({5, row, 1 + row / 2, 1}, shaded);
        }
    };
    const auto get = [&] { tiles.push_back(screen.get({0, 0}, {tile - 1, tile - 1})); };
    begin(126, 54);
    get();
    begin(67, 43);
    get();
    begin(2, 10);
    get();
    begin(2, 2);
    peak(120, 192);
    pen.fill({4, 8, 2, 2}, 6);
    get();
    begin(23, 21);
    peak(30, 25);
    get();
    return tiles;
}

Terrain terrain_at(int column, int row) {
    const double height = std::sin(column * 0.21) * std::cos(row * 0.27) + 0.6 * std::sin((column + 2 * row) * 0.11);
    return height < -0.25 ? sea : height < 0 ? sand : height < 0.6 ? grass : height < 1.1 ? forest : rock;
}

} // namespace

int main(int argc, char** argv) {
    qbasic::Screen screen(qbasic::Mode::screen13);
    const std::vector<qbasic::GetArray> tiles = draw_and_get_tiles(screen);

    // A frame, and a viewport whose edges cut through tiles as well.
    constexpr Rect port{7, 7, 306, 186};
    screen.clear(20);
    screen.view({port.x, port.y}, {port.x + port.width - 1, port.y + port.height - 1});
    constexpr Size range{world.width * tile - port.width, world.height * tile - port.height};

    Window window = example::open_window(argc, argv, screen.pixels().size());
    Point camera;
    bool steered = false;
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        const Point arrows = window.input().direction();
        steered = steered || arrows != Point{};
        if (steered) {
            camera = {std::clamp(camera.x + arrows.x, 0, range.width),
                      std::clamp(camera.y + arrows.y, 0, range.height)};
        } else {
            // Moves for 73 frames and rests for 27.
            const int travelled = tick / 100 * 73 + std::min(tick % 100, 73);
            camera = {example::there_and_back(travelled, range.width),
                      example::there_and_back(travelled / 2, range.height)};
        }
        for (int row = camera.y / tile; row * tile < camera.y + port.height; ++row) {
            for (int column = camera.x / tile; column * tile < camera.x + port.width; ++column) {
                screen.put({column * tile - camera.x, row * tile - camera.y}, tiles[terrain_at(column, row)],
                           qbasic::Verb::pset);
            }
        }
        window.show(screen.pixels());
    }
}
