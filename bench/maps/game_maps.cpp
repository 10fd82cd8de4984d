#include "game_maps.hpp"

#include "art.hpp"

namespace bench {
namespace {

using blitloom::Cell;
using blitloom::Map;
using blitloom::MapLayout;
using blitloom::Orientation;
using blitloom::Sprite;
using blitloom::Tileset;

class MapMaker {
public:
    MapMaker(std::uint32_t seed, const MapLayout& layout)
        : map(layout), random_(seed), size_(layout.size), cell_(layout.cell_size) {}

    Sprite picture(Size size, Cover cover) {
        const Scene any{.name = {}, .size = size, .format = Format::xrgb8888};
        return Sprite(make_art({size, cover, Format::argb8888}, any, random_).premultiplied);
    }

    Tileset tileset(std::uint32_t count, Size size, Cover cover) {
        Tileset tiles;
        for (std::uint32_t id = 0; id < count; ++id) {
            tiles.set_sprite(id, picture(size, cover));
        }
        return tiles;
    }

    /// Tiles that fill a cell which is no rectangle, and overlap their neighbours by a pixel or two.
    Tileset lozenges(std::uint32_t count, double flat) {
        Tileset tiles;
        const Size size{cell_.width + 2, cell_.height + 4};
        for (std::uint32_t id = 0; id < count; ++id) {
            Image image(picture(size, Cover::solid).pixels());
            for (std::int32_t index = 0; index < size.width * size.height; ++index) {
                const Point at{index % size.width, index / size.width};
                const double across = std::abs((at.x + 0.5) * 2 / size.width - 1);
                if (across * (1 - flat) + std::abs((at.y + 0.5) * 2 / size.height - 1) > 1.02) {
                    image.set_pixel(at, 0);
                }
            }
            tiles.set_sprite(id, Sprite(image));
        }
        return tiles;
    }

    /// A full layer of three plain tiles, or else patches in 16 tiles, which are chosen by the four corners of a cell.
    void add_ground(std::uint32_t first) {
        add_layer([&](Point) { return Cell(first + (below(8) == 0 ? 1 + below(2) : 0)); });
    }

    blitloom::TileLayer& add_patches(std::uint32_t first, double level, bool fills = false) {
        const double a = below(100);
        const double b = below(100);
        const auto inside = [&](std::int32_t x, std::int32_t y) {
            const double height =
                std::sin(x * 0.21 + a + std::sin(y * 0.13)) + std::sin(y * 0.19 + b + std::sin(x * 0.07) * 2);
            return height > level ? 1U : 0U;
        };
        return add_layer([&](Point at) {
            const std::uint32_t corners = inside(at.x, at.y) | inside(at.x + 1, at.y) << 1U |
                                          inside(at.x, at.y + 1) << 2U | inside(at.x + 1, at.y + 1) << 3U;
            return corners == 0 && !fills ? Cell() : Cell(first + corners);
        });
    }

    /// Border tiles with holes around a solid middle.
    std::uint32_t add_patch_tiles(Cover border) {
        Tileset tiles = tileset(16, cell_, border);
        tiles.set_sprite(15, picture(cell_, Cover::solid));
        return map.add_tileset(tiles);
    }

    /// Things of several cells, such as houses, which are solid inside. One starts in every `rarity` cells.
    void add_things(std::uint32_t kinds, Size cells, std::uint32_t rarity, Cover border) {
        const auto each = static_cast<std::uint32_t>(cells.width * cells.height);
        Tileset tiles = tileset(kinds * each, cell_, border);
        for (std::uint32_t id = 0; id < kinds * each; ++id) {
            const auto part = static_cast<std::int32_t>(id % each);
            if (Rect{1, 1, cells.width - 2, cells.height - 1}.contains({part % cells.width, part / cells.width})) {
                tiles.set_sprite(id, picture(cell_, Cover::solid));
            }
        }
        const std::uint32_t first = map.add_tileset(tiles);
        blitloom::TileLayer& layer = map.add_tile_layer();
        std::vector<Cell> thing(each);
        for (std::uint32_t count = static_cast<std::uint32_t>(size_.width * size_.height) / rarity; count > 0;
             --count) {
            std::ranges::generate(thing, [next = first + below(kinds) * each]() mutable { return next++; });
            layer.paste(
                {anywhere(size_.width - cells.width), anywhere(size_.height - cells.height), cells.width, cells.height},
                thing);
        }
    }

    /// Single tiles of any size.
    void scatter(std::uint32_t kinds, Size size, std::uint32_t rarity, Cover cover) {
        const std::uint32_t first = map.add_tileset(tileset(kinds, size, cover));
        add_layer([&](Point) { return below(rarity) == 0 ? Cell(first + below(kinds)) : Cell(); });
    }

    void add_objects(int count, Size size) {
        const std::uint32_t first = map.add_tileset(tileset(8, size, Cover::keyed));
        blitloom::ObjectLayer& layer = map.add_object_layer();
        for (; count > 0; --count) {
            layer.add({.tile = first + below(8),
                       .x = 1.0 * anywhere(size_.width * cell_.width),
                       .y = 1.0 * anywhere(size_.height * cell_.height)});
        }
    }

    Map map;

private:
    std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
    std::int32_t anywhere(std::int32_t limit) {
        return static_cast<std::int32_t>(below(static_cast<std::uint32_t>(limit)));
    }

    template <class Choose>
    blitloom::TileLayer& add_layer(const Choose& choose) {
        std::vector<Cell> cells;
        cells.reserve(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
        for (std::int32_t index = 0; index < size_.width * size_.height; ++index) {
            cells.push_back(choose(Point{index % size_.width, index / size_.width}));
        }
        blitloom::TileLayer& layer = map.add_tile_layer();
        layer.assign({0, 0, size_.width, size_.height}, std::move(cells));
        return layer;
    }

    std::mt19937 random_;
    Size size_;
    Size cell_;
};

Map town(std::uint32_t seed, std::int32_t tile) {
    MapMaker maker(seed, {.size = {4096 / tile, 3072 / tile}, .cell_size = {tile, tile}});
    maker.add_ground(maker.map.add_tileset(maker.tileset(3, {tile, tile}, Cover::solid)));
    maker.add_patches(maker.add_patch_tiles(Cover::keyed), 0.4);
    maker.add_things(4, {5, 4}, 150, Cover::keyed);
    maker.add_things(3, {2, 3}, 50, Cover::keyed);
    return std::move(maker.map);
}

Map island(std::uint32_t seed) {
    MapMaker maker(seed, {.size = {256, 192}});
    Tileset water = maker.tileset(7, {16, 16}, Cover::solid);
    water.tiles[0].animation = {{3, 150}, {4, 150}, {5, 150}, {6, 150}};
    maker.add_ground(maker.map.add_tileset(water));
    maker.add_patches(maker.add_patch_tiles(Cover::soft), -0.3);
    maker.scatter(12, {16, 16}, 14, Cover::keyed);
    maker.add_objects(400, {24, 32});
    maker.add_things(2, {3, 3}, 120, Cover::keyed);
    return std::move(maker.map);
}

Map forest(std::uint32_t seed) {
    MapMaker maker(seed, {.size = {128, 96}, .cell_size = {32, 32}});
    maker.add_ground(maker.map.add_tileset(maker.tileset(3, {32, 32}, Cover::solid)));
    maker.add_patches(maker.add_patch_tiles(Cover::soft), 0.2);
    maker.add_patches(maker.add_patch_tiles(Cover::soft), 1.1);
    maker.scatter(16, {32, 32}, 9, Cover::soft);
    maker.add_patches(maker.add_patch_tiles(Cover::soft), 0.9).opacity = 0.4;
    maker.add_things(3, {4, 4}, 200, Cover::soft);
    maker.scatter(4, {96, 128}, 40, Cover::soft);
    maker.scatter(6, {32, 64}, 50, Cover::keyed);
    return std::move(maker.map);
}

Map interleaved(std::uint32_t seed, const MapLayout& layout) {
    MapMaker maker(seed, layout);
    maker.add_patches(maker.map.add_tileset(maker.lozenges(16, 1.0 * layout.hex_side / layout.cell_size.height)), 0,
                      true);
    maker.scatter(10, layout.cell_size, 12, Cover::soft);
    maker.scatter(6, {layout.cell_size.width, 96}, 25, Cover::keyed);
    return std::move(maker.map);
}

Map platformer(std::uint32_t seed) {
    MapMaker maker(seed, {.size = {192, 96}, .cell_size = {32, 32}});
    blitloom::ImageLayer& sky = maker.map.add_image_layer("", maker.picture({512, 384}, Cover::solid));
    sky.wrap_x = sky.wrap_y = true;
    sky.parallax = {0.25, 0.25};
    maker.add_patches(maker.add_patch_tiles(Cover::keyed), 0.8).parallax = {0.5, 0.5};
    maker.add_patches(maker.add_patch_tiles(Cover::keyed), 0.3);
    maker.scatter(12, {32, 32}, 20, Cover::keyed);
    maker.add_objects(600, {32, 32});
    return std::move(maker.map);
}

} // namespace

std::vector<NamedMap> game_maps(std::uint32_t seed) {
    std::vector<NamedMap> maps;
    for (const std::int32_t tile : {16, 8, 24, 48}) {
        maps.push_back({"town-" + std::to_string(tile) + "px", town(seed, tile)});
    }
    maps.push_back({"island", island(seed)});
    maps.push_back({"forest-8-layers", forest(seed)});
    maps.push_back(
        {"isometric",
         interleaved(seed, {.size = {64, 192}, .cell_size = {64, 32}, .orientation = Orientation::staggered})});
    maps.push_back({"hexagonal", interleaved(seed, {.size = {128, 128},
                                                    .cell_size = {32, 32},
                                                    .orientation = Orientation::hexagonal,
                                                    .hex_side = 16})});
    maps.push_back({"platformer", platformer(seed)});
    return maps;
}

} // namespace bench
