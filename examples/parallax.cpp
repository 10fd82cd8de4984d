// Build a map in code, with no file: layers that wrap, each moving at its own share of the camera's speed.

#include "example.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map.hpp>

using namespace blitloom;

namespace {

void add_backdrop(Map& map, const std::string& file, double speed) {
    ImageLayer& layer = map.add_image_layer(file, example::load_sprite(file));
    layer.parallax.x = speed;
    layer.wrap_x = true;
}

} // namespace

int main(int argc, char** argv) {
    Map map({.size = {20, 14}, .cell_size = {16, 16}});
    map.set_parallax_origin({200, 112});
    add_backdrop(map, "sky.png", 0);
    add_backdrop(map, "mountains.png", 0.25);
    add_backdrop(map, "forest.png", 0.5);

    const std::uint32_t tile = map.add_tileset({load_image(example::asset("tiles.png")), {.tile_size = {16, 16}}});
    const std::uint32_t tree = map.add_tileset({load_image(example::asset("trees.png")), {.tile_size = {64, 80}}});
    TileLayer& ground = map.add_tile_layer("ground");
    ground.wrap_x = true;
    ground.fill({0, 12, 20, 1}, tile + 1);
    ground.fill({0, 13, 20, 1}, tile + 5);
    ground.set({2, 11}, tree);
    ground.set({13, 11}, {tree + 1, Flip::horizontal});

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        canvas.draw(map, {2 * tick, 0});
        window.show(frame);
    }
}
