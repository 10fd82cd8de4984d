#include "harness/assets.hpp"

#include <blitloom/image_file.hpp>

namespace example {

std::filesystem::path asset(const std::string& name) {
    return std::filesystem::path(EXAMPLE_ASSETS_DIR) / name;
}

blitloom::Sprite load_sprite(const std::string& name) {
    return blitloom::Sprite(blitloom::load_image(asset(name)));
}

std::vector<blitloom::Sprite> load_strip(const std::string& name, int count) {
    const blitloom::Image strip = blitloom::load_image(asset(name));
    const int width = strip.width() / count;
    std::vector<blitloom::Sprite> sprites;
    sprites.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        sprites.emplace_back(strip.view({i * width, 0, width, strip.height()}));
    }
    return sprites;
}

} // namespace example
