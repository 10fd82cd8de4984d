#include <blitloom/blitloom.hpp>

int main() {
    using namespace blitloom;
    Image frame({400, 224}, Format::argb8888);
    Canvas(frame).draw(load_map("assets/level.tmx"), {300, 0});
    const Image sky = convert(load_image("assets/sky.png"), Format::argb8888);
    try {
        static_cast<void>(load_map("absent.tmx"));
    } catch (const Error&) {
        return frame.pixel({9, 9}) == sky.pixel({9, 9}) ? 0 : 1;
    }
    return 1;
}
