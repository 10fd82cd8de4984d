#include <blitloom/draw_list.hpp>
#include <blitloom/map.hpp>

int main() {
    using namespace blitloom;
    Image sheet({2, 2}, Format::xrgb8888);
    sheet.set_pixel({1, 1}, 0x123456);
    Map map({.size = {1, 1}, .cell_size = {2, 2}});
    map.add_tileset({sheet, {.tile_size = {2, 2}}});
    map.add_tile_layer().set({0, 0}, 1);

    Image frame({1, 1}, Format::xrgb8888);
    DrawList list(frame, {.threads = 2});
    list.draw(map, {1, 1});
    list.run();
    return (frame.pixel({0, 0}) & 0xffffffU) == 0x123456 ? 0 : 1;
}
