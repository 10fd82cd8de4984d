// A small platformer on a Tiled map. Run with the left and right arrows, jump with Space or the up arrow, collect the
// gems and reach the flag. R starts again.

#include "example.hpp"
#include "platformer/hud.hpp"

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

} // namespace

int main(int argc, char** argv) {
    Level level(example::asset("level.tmx"));
    const Art art(example::asset(""));
    Game game(level, art);
    Camera camera;

    Image frame(example::view_size, Format::xrgb8888);
    DrawList list(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const Input& input = window.input();
        if (input.pressed('r') || input.pressed(PadButton::start)) {
            game = Game(level, art);
        }
        const Point way = input.direction();
        game.step({.run = way.x, .jump = way.y < 0 || input.down(Scancode::space) || input.down(PadButton::south)});
        follow(camera, game.hero, level);

        level.map.set_time(window.milliseconds());
        draw_world(list, level, game, camera);
        draw_hud(list, level, art, game);
        list.run();
        window.show(frame);
    }
}
