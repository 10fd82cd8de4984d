#include "c_api/handles.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>

namespace blitloom::c_api {

extern "C" {

BlitloomStatus blitloom_tileset_create(const BlitloomImage* image, const BlitloomSheet* sheet,
                                       BlitloomTileset** tileset) {
    return create(tileset, [&] {
        const auto [tile_size, margin, spacing, key, keyed] = need(sheet, "the description of the sheet");
        if (key != 0 && !keyed) {
            refuse("the sheet's `key`", "is set, but not `keyed`");
        }
        return Tileset(get(image), {get(tile_size), margin, spacing, keyed ? std::optional(key) : std::nullopt});
    });
}

BlitloomStatus blitloom_tileset_load(const char* path, BlitloomTileset** tileset) {
    return create(tileset, [&] { return load_tileset(need_text(path, "the path")); });
}

void blitloom_tileset_destroy(BlitloomTileset* tileset) {
    delete tileset;
}

BlitloomStatus blitloom_tileset_set_sprite(BlitloomTileset* tileset, uint32_t id, const BlitloomSprite* sprite) {
    return guard([&] { get(tileset).set_sprite(id, get(sprite)); });
}

BlitloomStatus blitloom_tileset_animate(BlitloomTileset* tileset, uint32_t id, const BlitloomAnimationFrame* frames,
                                        size_t count) {
    return guard([&] {
        std::vector<AnimationFrame> animation;
        for (const BlitloomAnimationFrame& frame : need_array(frames, count, "the array of frames")) {
            animation.push_back({frame.tile, frame.milliseconds});
        }
        get(tileset).tiles[id].animation = std::move(animation);
    });
}

BlitloomStatus blitloom_map_create(const BlitloomMapLayout* layout, BlitloomMap** map) {
    return create(map, [&] {
        const BlitloomMapLayout& from = need(layout, "the layout");
        return Map({.size = get(from.size),
                    .cell_size = get(from.cell_size),
                    .infinite = from.infinite,
                    .orientation = enumerator(from.orientation, Orientation::oblique, "the orientation"),
                    .render_order = enumerator(from.render_order, RenderOrder::left_up, "the render order"),
                    .stagger_x = from.stagger_x,
                    .stagger_even = from.stagger_even,
                    .hex_side = from.hex_side,
                    .skew = get(from.skew)});
    });
}

BlitloomStatus blitloom_map_load(const char* path, BlitloomMap** map) {
    return create(map, [&] { return load_map(need_text(path, "the path")); });
}

BlitloomStatus blitloom_map_decode(const void* bytes, size_t size, const char* path, BlitloomMap** map) {
    return create(map, [&] { return decode_map(need_bytes(bytes, size), need_text(path, "the path")); });
}

void blitloom_map_destroy(BlitloomMap* map) {
    delete map;
}

BlitloomStatus blitloom_map_add_tileset(BlitloomMap* map, const BlitloomTileset* tileset, uint32_t* first) {
    return guard([&] { offer(first, get(map).add_tileset(get(tileset))); });
}

BlitloomStatus blitloom_map_set_time(BlitloomMap* map, int64_t milliseconds) {
    return guard([&] { get(map).set_time(milliseconds); });
}

BlitloomStatus blitloom_map_layout(const BlitloomMap* map, BlitloomMapLayout* layout) {
    return guard([&] {
        const MapLayout& from = get(map).layout();
        result(layout) = {.size = to_c(from.size),
                          .cell_size = to_c(from.cell_size),
                          .orientation = static_cast<uint32_t>(from.orientation),
                          .render_order = static_cast<uint32_t>(from.render_order),
                          .hex_side = from.hex_side,
                          .skew = to_c(from.skew),
                          .infinite = from.infinite,
                          .stagger_x = from.stagger_x,
                          .stagger_even = from.stagger_even};
    });
}

BlitloomStatus blitloom_map_bounds(const BlitloomMap* map, BlitloomRect* bounds) {
    return guard([&] { result(bounds) = to_c(get(map).bounds()); });
}

BlitloomStatus blitloom_map_background(const BlitloomMap* map, BlitloomColor* color) {
    return guard([&] { result(color) = to_c(get(map).background.value_or(Color{0, 0, 0, 0})); });
}

BlitloomStatus blitloom_map_cell_to_pixel(const BlitloomMap* map, BlitloomPoint place, int64_t* x, int64_t* y) {
    return guard([&] {
        const Offset pixel = get(map).cell_to_pixel(get(place));
        result(x) = pixel.x;
        result(y) = pixel.y;
    });
}

BlitloomStatus blitloom_map_pixel_to_cell(const BlitloomMap* map, int64_t x, int64_t y, BlitloomPoint* place) {
    return guard([&] { result(place) = to_c(get(map).pixel_to_cell({x, y})); });
}

BlitloomStatus blitloom_map_tile_type(const BlitloomMap* map, BlitloomCell cell, const char** type) {
    return guard([&] { result(type) = get(map).tile(Cell::from_bits(cell)).type.c_str(); });
}

BlitloomStatus blitloom_map_property(const BlitloomMap* map, const char* name, const char** value) {
    return guard([&] { result(value) = property_text(get(map).properties, name); });
}

BlitloomStatus blitloom_map_tile_property(const BlitloomMap* map, BlitloomCell cell, const char* name,
                                          const char** value) {
    return guard([&] { result(value) = property_text(get(map).tile(Cell::from_bits(cell)).properties, name); });
}

BlitloomStatus blitloom_draw_map(BlitloomPainter* painter, const BlitloomMap* map, const BlitloomCamera* camera) {
    return guard([&] { get(painter).draw(get(map), get(camera)); });
}

BlitloomStatus blitloom_map_export_png(BlitloomMap* map, const char* path, const BlitloomExportOptions* options) {
    return guard([&] {
        const BlitloomExportOptions from = options != nullptr ? *options : BlitloomExportOptions{};
        const double scale = from.scale != 0 ? from.scale : 1;
        export_map(get(map), need_text(path, "the path"),
                   {.background = from.background.a != 0 ? std::optional(get(from.background)) : std::nullopt,
                    .scale = {scale, scale},
                    .smooth = !from.no_smoothing,
                    .region = get_optional(from.region),
                    .threads = from.threads});
    });
}

} // extern "C"

} // namespace blitloom::c_api
