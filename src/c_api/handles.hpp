#pragma once

// What the handles hold, and the plain types in both directions.

#include "c_api/guard.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>
#include <blitloom/map.hpp>

#include <memory>
#include <optional>

struct BlitloomPalette {
    std::shared_ptr<blitloom::Palette> colors;
};

struct BlitloomImage {
    blitloom::ImageView view;
    /// Null for the caller's own memory.
    std::shared_ptr<blitloom::Image> owner;
    /// Null for true colour.
    std::shared_ptr<blitloom::Palette> palette;
};

struct BlitloomSprite {
    blitloom::Sprite sprite;
};

struct BlitloomRegion {
    blitloom::Region region;
};

struct BlitloomPainter {
    /// Whichever of the two is there.
    blitloom::Painter* painter = nullptr;
    BlitloomImage target;
    std::optional<blitloom::Canvas> canvas;
    std::optional<blitloom::DrawList> list;
};

struct BlitloomTileset {
    blitloom::Tileset tileset;
};

struct BlitloomMap {
    blitloom::Map map;
};

namespace blitloom::c_api {

inline BlitloomImage owning(Image image) {
    const auto owner = std::make_shared<Image>(std::move(image));
    return {owner->view(), owner, {owner, owner->palette()}};
}

// Each `get` is the C++ side of a handle or a value, and each `to_c` the way back.

inline Palette& get(const BlitloomPalette* handle) {
    return *need(handle, "the palette").colors;
}
inline const ImageView& get(const BlitloomImage* handle) {
    return need(handle, "the image").view;
}
inline const Sprite& get(const BlitloomSprite* handle) {
    return need(handle, "the sprite").sprite;
}
inline Region& get(BlitloomRegion* handle) {
    return need(handle, "the region").region;
}
inline const Region& get(const BlitloomRegion* handle) {
    return need(handle, "the region").region;
}
inline Painter& get(const BlitloomPainter* handle) {
    return *need(handle, "the painter").painter;
}
inline Tileset& get(BlitloomTileset* handle) {
    return need(handle, "the tileset").tileset;
}
inline const Tileset& get(const BlitloomTileset* handle) {
    return need(handle, "the tileset").tileset;
}
inline Map& get(BlitloomMap* handle) {
    return need(handle, "the map").map;
}
inline const Map& get(const BlitloomMap* handle) {
    return need(handle, "the map").map;
}
/// A layer's handle is the layer's own address.
inline Layer& get(BlitloomLayer* handle) {
    return need(reinterpret_cast<Layer*>(handle), "the layer");
}
inline const Layer& get(const BlitloomLayer* handle) {
    return need(reinterpret_cast<const Layer*>(handle), "the layer");
}

inline Point get(BlitloomPoint point) {
    return {point.x, point.y};
}
inline Size get(BlitloomSize size) {
    return {size.width, size.height};
}
inline Rect get(BlitloomRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline Vec2 get(BlitloomVec2 vector) {
    return {vector.x, vector.y};
}
inline Color get(BlitloomColor color) {
    return {color.r, color.g, color.b, color.a};
}
inline std::optional<Rect> get_optional(const BlitloomRect* rect) {
    return rect != nullptr ? std::optional(get(*rect)) : std::nullopt;
}

/// The C++ side of each item of a C array.
template <class Item>
auto get_all(const Item* first, std::size_t count, const char* name) {
    std::vector<decltype(get(*first))> all;
    all.reserve(count);
    for (const Item& item : need_array(first, count, name)) {
        all.push_back(get(item));
    }
    return all;
}

inline Format get_format(BlitloomFormat format) {
    return enumerator(format, static_cast<Format>(format_count - 1), "the format");
}
inline Flip get_flip(BlitloomFlip flip) {
    return enumerator(flip, Flip::anti_transpose, "the flip");
}
inline Blend get_blend(BlitloomBlend blend) {
    return enumerator(blend, Blend::exclusion, "the blend");
}

inline BlitloomLayer* to_c(Layer* layer) {
    return reinterpret_cast<BlitloomLayer*>(layer);
}
inline BlitloomPoint to_c(Point point) {
    return {point.x, point.y};
}
inline BlitloomSize to_c(Size size) {
    return {size.width, size.height};
}
inline BlitloomRect to_c(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline BlitloomBox to_c(Box box) {
    return {box.left, box.top, box.right, box.bottom};
}
inline BlitloomVec2 to_c(Vec2 vector) {
    return {vector.x, vector.y};
}
inline BlitloomColor to_c(Color color) {
    return {color.r, color.g, color.b, color.a};
}

/// A property's text, or null.
inline const char* property_text(const Properties& properties, const char* name) {
    const Property* property = properties.find(need_text(name, "the name"));
    return property != nullptr ? property->value.c_str() : nullptr;
}

/// They are read where they lie.
inline std::span<const Point> need_points(const BlitloomPoint* points, std::size_t count, const char* name) {
    static_assert(sizeof(Point) == sizeof(BlitloomPoint));
    return need_array(reinterpret_cast<const Point*>(points), count, name);
}

inline std::span<const std::uint8_t> need_bytes(const void* bytes, std::size_t size) {
    return need_array(static_cast<const std::uint8_t*>(bytes), size, "the pointer to the bytes");
}

} // namespace blitloom::c_api
