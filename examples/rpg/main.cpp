// A small top-down RPG. Walk with the arrows or a controller, and talk or light a lamp with Space. Plus, minus and the
// wheel zoom, and F11 fills the screen.

#include "example.hpp"
#include "rpg/hud.hpp"
#include "rpg/scene.hpp"

#include <blitloom/draw_list.hpp>
#include <blitloom/map_file.hpp>

using namespace blitloom;

namespace {

rpg::Controls controls_of(const Input& input) {
    return {.walk = input.direction(),
            .act = input.pressed(Scancode::space) || input.pressed(Scancode::enter) || input.pressed(PadButton::south)};
}

int zoom_steps(const Input& input) {
    const bool in = input.pressed('+') || input.pressed('=') || input.pressed(PadButton::right_shoulder);
    const bool out = input.pressed('-') || input.pressed(PadButton::left_shoulder);
    return int{in} - int{out} + input.wheel().y;
}

void play(int argc, char** argv) {
    Image frame({640, 360}, Format::xrgb8888);
    DrawList list(frame);

    Map map = load_map(example::asset("rpg/village.tmx"));
    rpg::Game game(map);
    rpg::Scene scene(example::asset("rpg"), frame.size());
    const rpg::Hud hud(example::asset("rpg"));

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const Input& input = window.input();
        if (input.pressed(Scancode::f11)) {
            window.set_fullscreen(!window.fullscreen());
        }
        game.step(controls_of(input));
        scene.zoom_by(zoom_steps(input));
        scene.follow(game, map);

        map.set_time(window.milliseconds());
        scene.draw(list, game, map, window.milliseconds());
        hud.draw(list, game, window.milliseconds());
        list.run();
        window.show(frame);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        play(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
