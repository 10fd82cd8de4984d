#include "scene.hpp"

namespace blitloom::test {
namespace {

void add_layers(const SceneLayer& from, GroupLayer& group, const MapLayout& layout, Point moved, Vec2 shift,
                std::vector<MapSprite>& sprites);

Layer& add_layer(const SceneLayer& from, GroupLayer& group, const MapLayout& layout, Point moved, Vec2 shift,
                 std::vector<MapSprite>& sprites) {
    if (from.kind == LayerKind::tiles) {
        TileLayer& layer = group.add_tile_layer();
        if (!layout.infinite) {
            layer.assign({from.area.x + moved.x, from.area.y + moved.y, from.area.width, from.area.height},
                         std::vector<Cell>(static_cast<std::size_t>(from.area.width * from.area.height)));
        }
        for (const auto& [place, cell] : from.cells) {
            layer.set({place.first + moved.x, place.second + moved.y}, cell);
        }
        layer.wrap_x = from.wrap_x;
        layer.wrap_y = from.wrap_y;
        return layer;
    }
    if (from.kind == LayerKind::objects) {
        ObjectLayer& layer = group.add_object_layer();
        for (const Object& object : from.objects) {
            layer.move(layer.add(object), {object.x + shift.x, object.y + shift.y});
        }
        layer.top_down = from.top_down;
        return layer;
    }
    if (from.kind == LayerKind::image) {
        ImageLayer& layer = group.add_image_layer("", Sprite(from.picture));
        layer.wrap_x = from.wrap_x;
        layer.wrap_y = from.wrap_y;
        layer.offset = shift;
        return layer;
    }
    GroupLayer& inner = group.add_group();
    add_layers(from, inner, layout, moved, shift, sprites);
    return inner;
}

void add_layers(const SceneLayer& from, GroupLayer& group, const MapLayout& layout, Point moved, Vec2 shift,
                std::vector<MapSprite>& sprites) {
    for (const SceneLayer& child : from.children) {
        Layer& layer = add_layer(child, group, layout, moved, shift, sprites);
        layer.visible = child.visible;
        layer.offset = {layer.offset.x + child.offset.x, layer.offset.y + child.offset.y};
        layer.parallax = child.parallax;
        layer.opacity = child.opacity;
        layer.tint = child.tint;
        layer.line_offsets = child.line_offsets;
        // An image layer has been moved by its offset, which moves its sprites too.
        const Vec2 own = child.kind == LayerKind::image ? Vec2{} : shift;
        for (const SceneSprite& sprite : child.sprites) {
            sprites.push_back({&layer,
                               Sprite(sprite.picture),
                               {sprite.at.x + own.x, sprite.at.y + own.y},
                               sprite.depth + own.y,
                               {.flip = sprite.flip}});
        }
    }
}

} // namespace

Map build_map(const Scene& scene, Point moved_cells, std::vector<MapSprite>& sprites) {
    Map map(scene.layout);
    for (const SceneTileset& from : scene.tilesets) {
        Tileset tileset(from.pictures);
        tileset.offset = from.offset;
        tileset.fit_cell = from.fit_cell;
        tileset.object_alignment = Alignment::bottom_left;
        tileset.tiles[Scene::tiles_in_set - 1].animation = {{0, 100}, {Scene::tiles_in_set - 1, 100}};
        map.add_tileset(std::move(tileset));
    }
    const Offset home = anchor_in(scene.layout, 0, 0);
    const Offset away = anchor_in(scene.layout, moved_cells.x, moved_cells.y);
    const Vec2 shift{static_cast<double>(away.x - home.x), static_cast<double>(away.y - home.y)};
    add_layers(scene.root, map.root(), scene.layout, moved_cells, shift, sprites);
    map.set_parallax_origin({scene.parallax_origin.x + shift.x, scene.parallax_origin.y + shift.y});
    map.set_time(scene.time);
    return map;
}

} // namespace blitloom::test
