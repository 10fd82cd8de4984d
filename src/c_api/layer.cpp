#include "c_api/camera.hpp"
#include "c_api/options.hpp"

namespace blitloom::c_api {
namespace {

template <class Kind, class Handle>
auto& layer_as(Handle* handle, const char* fault) {
    auto* layer = get(handle).template as<Kind>();
    if (layer == nullptr) {
        refuse("the layer", fault);
    }
    return *layer;
}

template <class Handle>
auto& tiles_of(Handle* handle) {
    return layer_as<TileLayer>(handle, "is not a tile layer");
}

template <class Handle>
auto& objects_of(Handle* handle) {
    return layer_as<ObjectLayer>(handle, "is not an object layer");
}

const Object& object_at(const BlitloomLayer* layer, size_t index) {
    const std::span<const Object> objects = objects_of(layer).objects();
    if (index >= objects.size()) {
        refuse("the index", "is past the layer's last object");
    }
    return objects[index];
}

/// Calls `use(wrap_x, wrap_y)` if the layer is of a kind that wraps. Returns whether it is.
template <class AnyLayer, class Use>
bool with_wrap(AnyLayer& layer, const Use& use) {
    if (auto* tiles = layer.template as<TileLayer>()) {
        use(tiles->wrap_x, tiles->wrap_y);
        return true;
    }
    if (auto* image = layer.template as<ImageLayer>()) {
        use(image->wrap_x, image->wrap_y);
        return true;
    }
    return false;
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_map_add_tile_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer) {
    return produce(layer, [&] { return to_c(&get(map).add_tile_layer(need_text(name, "the name"))); });
}

BLITLOOM_API BlitloomStatus blitloom_map_add_object_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer) {
    return produce(layer, [&] { return to_c(&get(map).add_object_layer(need_text(name, "the name"))); });
}

BLITLOOM_API BlitloomStatus blitloom_map_add_image_layer(BlitloomMap* map, const char* name,
                                                         const BlitloomSprite* image, BlitloomLayer** layer) {
    return produce(layer, [&] { return to_c(&get(map).add_image_layer(need_text(name, "the name"), get(image))); });
}

BLITLOOM_API BlitloomStatus blitloom_map_find_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer) {
    return produce(layer, [&] { return to_c(&get(map).layer(need_text(name, "the name"))); });
}

BLITLOOM_API BlitloomStatus blitloom_map_layers(BlitloomMap* map, BlitloomLayer** layers, size_t capacity,
                                                size_t* count) {
    return guard([&] {
        copy_out(get(map).layers(), need_array(layers, capacity, "the array of layers"), count,
                 [](Layer* layer) { return to_c(layer); });
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_layer(BlitloomPainter* painter, const BlitloomLayer* layer,
                                                const BlitloomCamera* camera) {
    return guard([&] { get(painter).draw(get(layer), get(camera)); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_map_with(BlitloomPainter* painter, const BlitloomMap* map,
                                                   const BlitloomCamera* camera, const BlitloomMapSprite* sprites,
                                                   size_t count) {
    return guard([&] {
        // The memory is kept from frame to frame, but not the sprites.
        thread_local std::vector<MapSprite> spare;
        std::vector<MapSprite> all = std::move(spare);
        for (const BlitloomMapSprite& from : need_array(sprites, count, "the array of sprites")) {
            MapSprite& sprite = all.emplace_back(MapSprite{.layer = from.layer != nullptr ? &get(from.layer) : nullptr,
                                                           .sprite = get(from.sprite),
                                                           .position = get(from.position),
                                                           .options = options_or_plain(from.options)});
            sprite.depth = sprite.bottom() + from.depth_offset;
        }
        get(painter).draw(get(map).with(all), get(camera));
        all.clear();
        spare = std::move(all);
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_info(const BlitloomLayer* layer, BlitloomLayerInfo* info) {
    return guard([&] {
        const Layer& from = get(layer);
        const auto* tiles = from.as<TileLayer>();
        const auto* objects = from.as<ObjectLayer>();
        result(info) = {from.name.c_str(), from.type.c_str(), static_cast<uint32_t>(from.kind()),
                        to_c(tiles != nullptr ? tiles->area() : Rect{}),
                        objects != nullptr ? objects->objects().size() : 0};
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_property(const BlitloomLayer* layer, const char* name, const char** value) {
    return guard([&] { result(value) = property_text(get(layer).properties, name); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_get_style(const BlitloomLayer* layer, BlitloomLayerStyle* style) {
    return guard([&] {
        const Layer& from = get(layer);
        result(style) = {.offset = to_c(from.offset),
                         .parallax = to_c(from.parallax),
                         .opacity = from.opacity,
                         .tint = to_c(from.tint),
                         .blend = static_cast<BlitloomBlend>(from.blend),
                         .visible = from.visible,
                         .wrap_x = false,
                         .wrap_y = false};
        with_wrap(from, [&](bool x, bool y) {
            style->wrap_x = x;
            style->wrap_y = y;
        });
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_set_style(BlitloomLayer* layer, const BlitloomLayerStyle* style) {
    return guard([&] {
        Layer& to = get(layer);
        const BlitloomLayerStyle& from = need(style, "the style");
        const Blend blend = get_blend(from.blend);
        const bool wraps = with_wrap(to, [&](bool& x, bool& y) {
            x = from.wrap_x;
            y = from.wrap_y;
        });
        if (!wraps && (from.wrap_x || from.wrap_y)) {
            refuse("the layer", "cannot wrap: only tile and image layers do");
        }
        to.offset = get(from.offset);
        to.parallax = get(from.parallax);
        to.opacity = from.opacity;
        to.tint = get(from.tint);
        to.blend = blend;
        to.visible = from.visible;
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_set_line_offsets(BlitloomLayer* layer, const BlitloomPoint* offsets,
                                                            size_t count) {
    return guard([&] { get(layer).line_offsets = get_all(offsets, count, "the array of offsets"); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_get_cell(const BlitloomLayer* layer, int32_t x, int32_t y,
                                                    BlitloomCell* cell) {
    return guard([&] { result(cell) = tiles_of(layer).at({x, y}).bits(); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_set_cell(BlitloomLayer* layer, int32_t x, int32_t y, BlitloomCell cell) {
    return guard([&] { tiles_of(layer).set({x, y}, Cell::from_bits(cell)); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_fill_cells(BlitloomLayer* layer, BlitloomRect places, BlitloomCell cell) {
    return guard([&] { tiles_of(layer).fill(get(places), Cell::from_bits(cell)); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_paste_cells(BlitloomLayer* layer, BlitloomRect places,
                                                       const BlitloomCell* cells, size_t count) {
    return guard([&] {
        const std::span<const BlitloomCell> bits = need_array(cells, count, "the array of cells");
        std::vector<Cell> pasted(count);
        std::transform(bits.begin(), bits.end(), pasted.begin(), Cell::from_bits);
        tiles_of(layer).paste(get(places), pasted);
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_get_object(const BlitloomLayer* layer, size_t index,
                                                      BlitloomObject* object) {
    static_assert(sizeof(BlitloomVec2) == sizeof(Vec2), "the caller reads an object's points where they lie");
    return guard([&] {
        const Object& from = object_at(layer, index);
        result(object) = {.name = from.name.c_str(),
                          .type = from.type.c_str(),
                          .text = from.text.c_str(),
                          .points = reinterpret_cast<const BlitloomVec2*>(from.points.data()),
                          .point_count = from.points.size(),
                          .x = from.x,
                          .y = from.y,
                          .width = from.width,
                          .height = from.height,
                          .rotation = from.rotation,
                          .id = from.id,
                          .tile = from.tile.bits(),
                          .shape = static_cast<uint32_t>(from.shape),
                          .visible = from.visible};
    });
}

BLITLOOM_API BlitloomStatus blitloom_layer_object_property(const BlitloomLayer* layer, size_t index, const char* name,
                                                           const char** value) {
    return guard([&] { result(value) = property_text(object_at(layer, index).properties, name); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_add_object(BlitloomLayer* layer, BlitloomCell tile, double x, double y,
                                                      size_t* index) {
    return guard([&] { offer(index, objects_of(layer).add({.tile = Cell::from_bits(tile), .x = x, .y = y})); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_move_object(BlitloomLayer* layer, size_t index, double x, double y) {
    return guard([&] { objects_of(layer).move(index, {x, y}); });
}

BLITLOOM_API BlitloomStatus blitloom_layer_show_object(BlitloomLayer* layer, size_t index, bool visible) {
    return guard([&] { objects_of(layer).show(index, visible); });
}

} // extern "C"

} // namespace blitloom::c_api
