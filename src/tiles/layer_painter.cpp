#include "tiles/layer_painter.hpp"

#include "draw/blending.hpp"

namespace blitloom::detail {
namespace {

/// From 0 to 255. It rounds down twice, as Tiled does.
std::uint8_t opacity_level(double fraction) {
    return static_cast<std::uint8_t>(std::clamp<std::int64_t>(round_down(fraction * 256), 0, 256) * 255 >> 8);
}

/// The maps of a world share one cache, so that its memory follows the view.
const MapState& outermost_map(const Layer& layer) {
    return layer.parent() != nullptr ? outermost_map(*layer.parent()) : LayerAccess::map(layer);
}

/// Around the pixels of a draw at (0, 0).
Box64 bounds_of_draw(Size source, const DrawOptions& options) {
    const Size size = options.size.value_or(flipped(source, options.flip));
    const Vec2 whole = to_vec2({size.width, size.height});
    const Transform forward = Transform::rotation(options.angle)
                                  .about(options.pivot.value_or(Vec2{whole.x / 2, whole.y / 2}))
                                  .then(options.transform.value_or(Transform{}));
    Box64 all;
    for (const Vec2 corner : {Vec2{}, Vec2{whole.x, 0}, Vec2{0, whole.y}, whole}) {
        all = all | Box64{0, 0, 1, 1}.moved({round_down(forward(corner).x), round_down(forward(corner).y)});
    }
    return all;
}

} // namespace

DrawOptions LayerDraw::options(double own_opacity) const {
    return {.tint = tint, .opacity = opacity_level(opacity * own_opacity), .blend = blend};
}

LayerPainter::LayerPainter(Painter& painter, const Projection* projection, const LayerDraw& draw)
    : painter_(painter), projection_(projection), draw_(draw), resampled_(outermost_map(*draw.layer).resampled),
      options_(draw.options()), variant_(draw.variant()),
      plain_(options_.tint == white && options_.opacity == 255 && options_.blend == Blend::normal) {}

Box64 LayerPainter::visible(const Box& part) const {
    const Box64 shown = projection_ != nullptr ? projection_->shown_in(part) : Box64::of(part.rect());
    return shown.moved({-draw_.origin.x, -draw_.origin.y});
}

void LayerPainter::draw(const Picture& picture, Offset corner, Flip flip) const {
    if (projection_ != nullptr) {
        const Size size = flipped(picture.size(), flip);
        const Area area = showing(Box64{0, 0, size.width, size.height}.moved(corner), context().bounds);
        if (!area.empty() && !size.empty()) {
            draw_sampled(texture(picture, flip), corner, area);
        }
        return;
    }
    const Point at{saturate(draw_.origin.x + corner.x), saturate(draw_.origin.y + corner.y)};
    if (plain_) {
        return painter_.draw(picture.sprite(), at, flip);
    }
    DrawOptions flipping = options_;
    flipping.flip = flip;
    painter_.draw(picture.sprite(variant_), at, flipping);
}

void LayerPainter::draw(const Picture& picture, const PlacedTile& placed, Offset anchor, double opacity,
                        const Remap* remap) const {
    DrawOptions options = placed.options(picture.size(), draw_.options(opacity));
    options.remap = remap;
    const Offset corner{anchor.x + placed.corner().x, anchor.y + placed.corner().y};
    const Offset at{draw_.origin.x + corner.x, draw_.origin.y + corner.y};
    if (placed.bounds().empty() || options.opacity == 0) {
        return;
    }
    if (projection_ == nullptr) {
        draw_resampled(picture.sprite(variant_), at, options,
                       placed.bounds().moved({-placed.corner().x, -placed.corner().y}));
    } else if (placed.keeps(picture.size()) && opacity == 1 && remap == nullptr) {
        draw(picture, corner, placed.flip());
    } else {
        draw_transformed(picture.sprite(variant_), to_vec2(at), options);
    }
}

void LayerPainter::draw_resampled(const Sprite& sprite, Offset at, const DrawOptions& options,
                                  const Box64& bounds) const {
    const ImageView& target = painter_.target();
    const Box64 shown = bounds.moved(at) & Box64::of(painter_.clip_bounds());
    if (shown.empty()) {
        return;
    }
    const bool worth_keeping =
        (options.size || options.angle != 0) && target.format() != Format::indexed8 && is_color_blend(options.blend);
    const Sprite kept = worth_keeping ? resampled_.find(sprite, options, bounds, shown.width() * shown.height(),
                                                        std::int64_t{target.width()} * target.height())
                                      : Sprite();
    if (kept.empty()) {
        return painter_.draw(sprite, {saturate(at.x), saturate(at.y)}, options);
    }
    painter_.draw(kept, bounds.moved(at).rect().position(),
                  {.tint = options.tint, .opacity = options.opacity, .blend = options.blend});
}

void LayerPainter::draw(const MapSprite& sprite) const {
    DrawOptions options = sprite.options;
    options.tint = product(options.tint, options_.tint);
    options.opacity = multiply(options.opacity, options_.opacity);
    const Vec2 origin = to_vec2(draw_.origin);
    const Vec2 corner{origin.x + sprite.position.x, origin.y + sprite.position.y};
    if (projection_ != nullptr) {
        draw_transformed(sprite.sprite, corner, options);
    } else {
        painter_.draw(sprite.sprite, {saturate(round_nearest(corner.x)), saturate(round_nearest(corner.y))}, options);
    }
}

void LayerPainter::draw_transformed(const Sprite& sprite, Vec2 corner, DrawOptions options) const {
    const Vec2 subpixel = to_vec2(draw_.subpixel);
    const Transform to_plane =
        options.transform.value_or(Transform{})
            .then(Transform::translation(corner.x + subpixel.x / fixed_one, corner.y + subpixel.y / fixed_one));
    options.transform = to_plane;
    const Box64 pixels = bounds_of_draw(sprite.size(), options);
    const Area area = projection_->showing(pixels, context().bounds);
    const std::int32_t rows = projection_->affine() ? area.height() : 1;
    for (std::int32_t y = area.y(); y < area.box().bottom; y += rows) {
        const std::optional<Transform> to_target = projection_->to_target(y);
        if (!to_target || !(options.transform = to_plane.then(*to_target))->finite()) {
            continue;
        }
        std::optional<ClipScope> row;
        if (!projection_->affine()) {
            row.emplace(painter_, Rect{area.x(), y, area.width(), 1});
        }
        painter_.draw(sprite, {0, 0}, options);
    }
}

Texture LayerPainter::texture(const Picture& picture, Flip flip) const {
    const bool indexed = context().target.format == Format::indexed8;
    return texture_of(context(), picture.sprite(indexed ? Variant::index_coded : variant_), flip);
}

Area LayerPainter::showing(const Box64& pixels, const Box& bounds) const {
    return projection_->showing(pixels.moved(draw_.origin), bounds);
}

void LayerPainter::draw_sampled(const TexelGrid& grid, Offset corner, bool all_opaque, const Area& area, bool wrap_x,
                                bool wrap_y) const {
    SampledGrid sampled;
    sampled.grid = grid;
    sampled.wrap_x = wrap_x;
    sampled.wrap_y = wrap_y;
    sampled.corner = {(draw_.origin.x + corner.x) * fixed_one + draw_.subpixel.x,
                      (draw_.origin.y + corner.y) * fixed_one + draw_.subpixel.y};
    sampled.rows = &projection_->row(area.y());
    sampled.top = area.y();
    sampled.writer = TexelWriter(context().target, options_, all_opaque);
    submit(context(), area, sampled);
}

void LayerPainter::draw_sampled(const Texture& texture, Offset corner, const Area& area, bool wrap_x,
                                bool wrap_y) const {
    const TexelGrid grid{
        keep(context(), std::span(&texture.texels, 1)).data(), {1, 1}, texture.size, texture.stride, false};
    draw_sampled(grid, corner, texture.opaque, area, wrap_x, wrap_y);
}

void draw_image(const LayerPainter& painter, const ImageLayer& layer, const LineOffsets& lines) {
    static constexpr Cell only_tile{1};
    const LayerImage& image = LayerAccess::image(layer);
    const Size own = image.own.size();
    if (own.empty()) {
        return;
    }
    if (painter.projection() == nullptr) {
        const Sprite& sprite =
            (layer.wrap_x || layer.wrap_y ? image.widened : image.own).sprite(painter.layer().variant());
        // A grid cuts a tile to its cell.
        const Size cell{layer.wrap_x ? sprite.width() : own.width, layer.wrap_y ? sprite.height() : own.height};
        return draw_grid(painter.context(), {{&only_tile, 1}, {1, 1}, cell, {&sprite, 1}, layer.wrap_x, layer.wrap_y},
                         painter.layer().origin, painter.options(), lines);
    }
    const Box64 visible = painter.visible();
    const Box64 shown =
        visible & Box64{layer.wrap_x ? visible.left : 0, layer.wrap_y ? visible.top : 0,
                        layer.wrap_x ? visible.right : own.width, layer.wrap_y ? visible.bottom : own.height};
    if (const Area area = shown.empty() ? Area() : painter.showing(shown, painter.context().bounds); !area.empty()) {
        const Offset corner{shown.left - wrapped(shown.left, own.width), shown.top - wrapped(shown.top, own.height)};
        painter.draw_sampled(painter.texture(image.own, Flip::none), corner, area, layer.wrap_x, layer.wrap_y);
    }
}

} // namespace blitloom::detail
