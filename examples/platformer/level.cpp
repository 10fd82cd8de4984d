#include "platformer/level.hpp"

#include <blitloom/map_file.hpp>

namespace platformer {

using namespace blitloom;

Level::Level(const std::filesystem::path& path)
    : map(load_map(path)), ground(map.layer<TileLayer>("ground")), bounds(map.bounds()) {
    for (const Object& actor : map.layer<ObjectLayer>("actors").objects()) {
        const Rect area{static_cast<int>(actor.x), static_cast<int>(actor.y), static_cast<int>(actor.width),
                        static_cast<int>(actor.height)};
        if (actor.name == "start") {
            start = area;
        } else if (actor.name == "goal") {
            goal = area;
        } else if (actor.type == "beetle") {
            patrols.push_back(area);
        }
    }

    const TileLayer& layer = map.layer<TileLayer>("gems");
    const auto [width, height] = map.layout().cell_size;
    for (int y = 0; y < layer.area().height; ++y) {
        for (int x = 0; x < layer.area().width; ++x) {
            if (const Cell cell = layer.at({x, y}); !cell.empty()) {
                const MapTileset& owner = *map.tileset_of(cell);
                gem_picture = owner.tileset->sprite(cell.tile() - owner.first);
                gems.push_back({{x, y}, cell, {x * width, y * height, width, height}});
            }
        }
    }
}

bool Level::touches(Rect pixels, std::string_view type) const {
    const Rect cells = map.cells_under(pixels);
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (map.tile(ground.at({x, y})).type == type) {
                return true;
            }
        }
    }
    return false;
}

} // namespace platformer
