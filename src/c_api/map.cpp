#include "c_api/camera.hpp"
#include "c_api/file_source.hpp"
#include "c_api/sheet.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/map_overlay.hpp>

namespace blitloom::c_api {
namespace {

Perspective perspective_of(const BlitloomPerspective* pointer) {
    const BlitloomPerspective& from = need(pointer, "the perspective");
    return {get(from.eye), from.height, from.heading, get(from.vanishing_point), from.focal_length};
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_tileset_create(const BlitloomImage* image, const BlitloomSheet* sheet,
                                                    BlitloomTileset** tileset) {
    return create(tileset, [&] { return Tileset(get(image), get(sheet)); });
}

BLITLOOM_API BlitloomStatus blitloom_tileset_load(const char* path, BlitloomTileset** tileset) {
    return create(tileset, [&] { return load_tileset(get_path(path)); });
}

BLITLOOM_API void blitloom_tileset_destroy(BlitloomTileset* tileset) {
    delete tileset;
}

BLITLOOM_API BlitloomStatus blitloom_tileset_set_sprite(BlitloomTileset* tileset, uint32_t id,
                                                        const BlitloomSprite* sprite) {
    return guard([&] { get(tileset).set_sprite(id, get(sprite)); });
}

BLITLOOM_API BlitloomStatus blitloom_tileset_animate(BlitloomTileset* tileset, uint32_t id,
                                                     const BlitloomAnimationFrame* frames, size_t count) {
    return guard([&] {
        std::vector<AnimationFrame> animation;
        for (const BlitloomAnimationFrame& frame : need_array(frames, count, "the array of frames")) {
            animation.push_back({frame.tile, frame.milliseconds});
        }
        get(tileset).tiles[id].animation = std::move(animation);
    });
}

BLITLOOM_API BlitloomStatus blitloom_map_create(const BlitloomMapLayout* layout, BlitloomMap** map) {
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

BLITLOOM_API BlitloomStatus blitloom_map_load(const char* path, BlitloomMap** map) {
    return create(map, [&] { return load_map(get_path(path)); });
}

BLITLOOM_API BlitloomStatus blitloom_map_decode(const void* bytes, size_t size, const char* path, BlitloomMap** map) {
    return create(map, [&] { return decode_map(need_bytes(bytes, size), get_path(path)); });
}

BLITLOOM_API BlitloomStatus blitloom_map_copy(const BlitloomMap* map, BlitloomMap** copy) {
    return create(copy, [&] { return get(map).copy(); });
}

BLITLOOM_API void blitloom_map_destroy(BlitloomMap* map) {
    delete map;
}

BLITLOOM_API BlitloomStatus blitloom_map_add_tileset(BlitloomMap* map, const BlitloomTileset* tileset,
                                                     uint32_t* first) {
    return guard([&] { offer(first, get(map).add_tileset(get(tileset))); });
}

BLITLOOM_API BlitloomStatus blitloom_map_set_time(BlitloomMap* map, int64_t milliseconds) {
    return guard([&] { get(map).set_time(milliseconds); });
}

BLITLOOM_API BlitloomStatus blitloom_map_layout(const BlitloomMap* map, BlitloomMapLayout* layout) {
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

BLITLOOM_API BlitloomStatus blitloom_map_bounds(const BlitloomMap* map, BlitloomRect* bounds) {
    return guard([&] { result(bounds) = to_c(get(map).bounds()); });
}

BLITLOOM_API BlitloomStatus blitloom_map_background(const BlitloomMap* map, BlitloomColor* color) {
    return guard([&] { result(color) = to_c(get(map).background.value_or(Color{0, 0, 0, 0})); });
}

BLITLOOM_API BlitloomStatus blitloom_map_cell_to_pixel(const BlitloomMap* map, BlitloomPoint place, int64_t* x,
                                                       int64_t* y) {
    return guard([&] {
        const Offset pixel = get(map).cell_to_pixel(get(place));
        result(x) = pixel.x;
        result(y) = pixel.y;
    });
}

BLITLOOM_API BlitloomStatus blitloom_map_pixel_to_cell(const BlitloomMap* map, int64_t x, int64_t y,
                                                       BlitloomPoint* place) {
    return guard([&] { result(place) = to_c(get(map).pixel_to_cell({x, y})); });
}

BLITLOOM_API BlitloomStatus blitloom_map_get_warning(const BlitloomMap* map, size_t index, const char** text) {
    return guard([&] {
        const std::vector<std::string>& warnings = get(map).warnings;
        result(text) = index < warnings.size() ? warnings[index].c_str() : nullptr;
    });
}

BLITLOOM_API BlitloomStatus blitloom_map_tile_type(const BlitloomMap* map, BlitloomCell cell, const char** type) {
    return guard([&] { result(type) = get(map).tile(Cell::from_bits(cell)).type.c_str(); });
}

BLITLOOM_API BlitloomStatus blitloom_map_property(const BlitloomMap* map, const char* name, const char** value) {
    return guard([&] { result(value) = property_text(get(map).properties, name); });
}

BLITLOOM_API BlitloomStatus blitloom_map_tile_property(const BlitloomMap* map, BlitloomCell cell, const char* name,
                                                       const char** value) {
    return guard([&] { result(value) = property_text(get(map).tile(Cell::from_bits(cell)).properties, name); });
}

BLITLOOM_API BlitloomStatus blitloom_camera_look_at(BlitloomCamera* camera, BlitloomVec2 map_point,
                                                    BlitloomVec2 target_point) {
    return guard([&] {
        Camera moved = get(camera);
        moved.look_at(get(map_point), get(target_point));
        camera->x = moved.x;
        camera->y = moved.y;
        camera->anchor = to_c(moved.anchor);
    });
}

BLITLOOM_API BlitloomStatus blitloom_camera_project(const BlitloomCamera* camera, BlitloomVec2 map_point,
                                                    BlitloomVec2* target_point) {
    return guard([&] { result(target_point) = to_c(get(camera).project(get(map_point))); });
}

BLITLOOM_API BlitloomStatus blitloom_camera_unproject(const BlitloomCamera* camera, BlitloomVec2 target_point,
                                                      BlitloomVec2* map_point) {
    return guard([&] { result(map_point) = to_c(get(camera).unproject(get(target_point))); });
}

BLITLOOM_API BlitloomStatus blitloom_perspective_scan_lines(const BlitloomPerspective* perspective,
                                                            BlitloomScanLine* lines, size_t count) {
    return guard([&] {
        const Perspective view = perspective_of(perspective);
        for (std::int64_t row = 0; BlitloomScanLine & line : need_array(lines, count, "the array of scan lines")) {
            const ScanLine made = view.scan_line(saturate(row++));
            line = {to_c(made.start), to_c(made.step), made.visible};
        }
    });
}

BLITLOOM_API BlitloomStatus blitloom_perspective_project(const BlitloomPerspective* perspective, BlitloomVec2 ground,
                                                         BlitloomVec2* at, double* scale) {
    return guard([&] {
        const auto seen = perspective_of(perspective).project(get(ground)).value_or(Perspective::Projected{.scale = 0});
        result(at) = to_c(seen.at);
        result(scale) = seen.scale;
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_overlay(BlitloomPainter* painter, const BlitloomMap* map,
                                                  const BlitloomCamera* camera, uint32_t parts) {
    return guard([&] {
        if (parts >= 2 * BLITLOOM_OVERLAY_LABELS) {
            refuse("the overlay's `parts`", "has an unknown bit");
        }
        draw_overlay(get(painter), get(map), get(camera),
                     {(parts & BLITLOOM_OVERLAY_SHAPES) != 0, (parts & BLITLOOM_OVERLAY_COLLISIONS) != 0,
                      (parts & BLITLOOM_OVERLAY_LABELS) != 0});
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_map(BlitloomPainter* painter, const BlitloomMap* map,
                                              const BlitloomCamera* camera) {
    return guard([&] { get(painter).draw(get(map), get(camera)); });
}

BLITLOOM_API BlitloomStatus blitloom_map_export_png(BlitloomMap* map, const char* path,
                                                    const BlitloomExportOptions* options) {
    return guard([&] {
        const BlitloomExportOptions from = options != nullptr ? *options : BlitloomExportOptions{};
        const double scale = from.scale != 0 ? from.scale : 1;
        export_map(get(map), get_path(path),
                   {.background = from.background.a != 0 ? std::optional(get(from.background)) : std::nullopt,
                    .scale = {scale, scale},
                    .smooth = !from.no_smoothing,
                    .region = get_optional(from.region),
                    .threads = from.threads});
    });
}

} // extern "C"

} // namespace blitloom::c_api
