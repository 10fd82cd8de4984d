// A small platformer on a Tiled map. Run with the left and right arrows, jump with Space or the up arrow, collect the
// gems and reach the flag. R starts again.

#include "harness/assets.hpp"
#include "harness/screen.hpp"
#include "platformer/game.hpp"

#include <blitloom/draw_list.hpp>

#include <algorithm>

using namespace blitloom;
using namespace platformer;

namespace {

/// The camera stays still until the fox leaves the middle of the screen, and never looks past the level.
void follow(Camera& camera, const Hero& hero, const Level& level) {
    const int width = example::view_size.width;
    camera.x = std::clamp<std::int64_t>(camera.x, hero.at.x - width / 2, hero.at.x - width / 3);
    camera.x = std::clamp<std::int64_t>(camera.x, 0, std::max(0, level.bounds.width - width));
}

void draw_world(Painter& painter, Level& level, const Game& game, const Camera& camera) {
    TileLayer& gems = level.map.layer<TileLayer>("gems");
    for (std::size_t i = 0; i < level.gems.size(); ++i) {
        gems.set(level.gems[i].place, game.collected[i] ? Cell{} : level.gems[i].cell);
    }
    painter.draw(level.map, camera);

    const auto draw = [&](const Pose& pose) { painter.draw(pose.sprite, camera.to_target(pose.at), pose.flip); };
    for (const Beetle& beetle : game.beetles) {
        draw(game.pose(beetle));
    }
    draw(game.hero_pose());
}

/// A pip for each gem, lit once it is collected, and after the flag a sky full of lanterns.
void draw_score(Painter& painter, const Art& art, const Game& game) {
    int x = 4;
    for (const bool collected : game.collected) {
        painter.fill({x, 4, 5, 5}, Color::rgb(0x221a33));
        painter.fill({x + 1, 5, 3, 3}, Color::rgb(collected ? 0xffd95e : 0x5e438e));
        x += 6;
    }
    for (int i = 0; game.won && i < 24; ++i) {
        const int risen = (game.tick - *game.won) * (2 + i % 3) / 4 - i * 29 % 90;
        painter.draw(art.lantern, {i * 67 % 400 - 16, 224 - risen % 260});
    }
}

} // namespace

int main(int argc, char** argv) {
    Level level(example::asset("level.tmx"));
    const Art art(example::asset(""));
    Game game(level, art);
    Camera camera;

    Image frame(example::view_size, Format::xrgb8888);
    DrawList list(frame);

    example::Screen screen(argc, argv);
    do {
        const example::Input& input = screen.input();
        if (input.key == 'r') {
            game = Game(level, art);
        }
        game.step({.run = input.arrows.x, .jump = input.space || input.arrows.y < 0});
        follow(camera, game.hero, level);

        level.map.set_time(screen.milliseconds());
        draw_world(list, level, game, camera);
        draw_score(list, art, game);
        list.run();
    } while (screen.show(frame));
}
