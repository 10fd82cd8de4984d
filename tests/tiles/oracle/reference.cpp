#include "scene.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::test {
namespace {

std::int64_t remainder_from_zero(std::int64_t value, std::int64_t period) {
    return (value % period + period) % period;
}

std::uint32_t times(std::uint32_t a, std::uint32_t b) {
    return (2 * a * b + 255) / 510;
}

/// One picture to draw, in a layer's pixels.
struct Piece {
    const Image* picture;
    Offset bottom_left;
    /// Before the flip.
    Size size;
    Flip flip;
};

/// 0 outside it.
std::uint32_t pixel_of(const Piece& piece, Offset at) {
    const bool transposed = has(piece.flip, Flip::transpose);
    const std::int64_t width = transposed ? piece.size.height : piece.size.width;
    const std::int64_t height = transposed ? piece.size.width : piece.size.height;
    std::int64_t u = at.x - piece.bottom_left.x;
    std::int64_t v = at.y - piece.bottom_left.y + height;
    if (u < 0 || v < 0 || u >= width || v >= height) {
        return 0;
    }
    u = has(piece.flip, Flip::horizontal) ? width - 1 - u : u;
    v = has(piece.flip, Flip::vertical) ? height - 1 - v : v;
    if (transposed) {
        std::swap(u, v);
    }
    return piece.picture->pixel({saturate((2 * u + 1) * piece.picture->width() / (2 * piece.size.width)),
                                 saturate((2 * v + 1) * piece.picture->height() / (2 * piece.size.height))});
}

/// What a layer and its groups add up to.
struct Totals {
    Vec2 offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = white;
    std::vector<Offset> lines;
};

std::uint32_t tinted_over(std::uint32_t source, std::uint32_t under, const Totals& totals) {
    const std::uint32_t alpha = times(totals.tint.a, static_cast<std::uint32_t>(totals.opacity * 256) * 255 / 256);
    const std::uint32_t left = 255 - times(source >> 24U, alpha);
    std::uint32_t result = 0;
    unsigned shift = 0;
    for (const std::uint32_t tint : {totals.tint.b, totals.tint.g, totals.tint.r, std::uint8_t{255}}) {
        result |= (times(source >> shift & 255U, times(tint, alpha)) + times(under >> shift & 255U, left)) << shift;
        shift += 8;
    }
    return result;
}

class SceneRenderer {
public:
    SceneRenderer(const Scene& scene, const Camera& camera, Image& target)
        : scene_(scene), camera_(camera), view_(camera.view.value_or(target.rect())), target_(target) {}

    void draw(const SceneLayer& layer, Totals totals) {
        if (!layer.visible) {
            return;
        }
        totals.offset = {totals.offset.x + layer.offset.x, totals.offset.y + layer.offset.y};
        totals.parallax = {totals.parallax.x * layer.parallax.x, totals.parallax.y * layer.parallax.y};
        totals.opacity *= layer.opacity;
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            totals.tint.*channel = static_cast<std::uint8_t>(times(totals.tint.*channel, layer.tint.*channel));
        }
        totals.lines.resize(std::max(totals.lines.size(), layer.line_offsets.size()));
        for (std::size_t line = 0; line < layer.line_offsets.size(); ++line) {
            totals.lines[line].x += layer.line_offsets[line].x;
            totals.lines[line].y += layer.line_offsets[line].y;
        }
        for (const SceneLayer& child : layer.children) {
            draw(child, totals);
        }
        const std::vector<Piece> pieces = pieces_of(layer);
        const Rect shown = intersect(view_, target_.rect());
        for (std::int32_t y = shown.y; y < shown.bottom(); ++y) {
            for (const Piece& piece : pieces) {
                draw_line(layer, totals, piece, {shown.x, y, shown.width, 1});
            }
        }
    }

private:
    void draw_line(const SceneLayer& layer, const Totals& totals, const Piece& piece, Rect line) {
        const Offset shift = shift_of(totals, static_cast<std::size_t>(line.y - view_.y));
        for (std::int32_t x = line.x; x < line.right(); ++x) {
            Offset at{camera_.x + x - view_.x - shift.x, camera_.y + line.y - view_.y - shift.y};
            if (layer.kind == LayerKind::image) {
                at.x = layer.wrap_x ? remainder_from_zero(at.x, piece.size.width) : at.x;
                at.y = layer.wrap_y ? remainder_from_zero(at.y, piece.size.height) : at.y;
            }
            if (const std::uint32_t pixel = pixel_of(piece, at); pixel != 0) {
                target_.set_pixel({x, line.y}, tinted_over(pixel, target_.pixel({x, line.y}), totals));
            }
        }
    }

    [[nodiscard]] Offset shift_of(const Totals& totals, std::size_t line) const {
        Vec2 shift = totals.offset;
        if (camera_.parallax) {
            shift.x += (1 - totals.parallax.x) * (double(camera_.x) + view_.width / 2.0 - scene_.parallax_origin.x);
            shift.y += (1 - totals.parallax.y) * (double(camera_.y) + view_.height / 2.0 - scene_.parallax_origin.y);
        }
        const Offset extra = line < totals.lines.size() ? totals.lines[line] : Offset{};
        return {std::llround(std::floor(shift.x + 0.5)) + extra.x, std::llround(std::floor(shift.y + 0.5)) + extra.y};
    }

    [[nodiscard]] Piece piece_of(Cell cell, Offset anchor, std::optional<Size> size) const {
        const SceneTileset& tileset = scene_.tilesets[(cell.tile() - 1) / Scene::tiles_in_set];
        const std::uint32_t id = (cell.tile() - 1) % Scene::tiles_in_set;
        const bool shows_first = id == Scene::tiles_in_set - 1 && (scene_.time - 1) % 200 < 100;
        const Size own = tileset.fit_cell ? scene_.layout.cell_size : tileset.pictures[id].size();
        return {&tileset.pictures[shows_first ? 0 : id],
                {anchor.x + tileset.offset.x, anchor.y + tileset.offset.y},
                size.value_or(own),
                cell.flip()};
    }

    [[nodiscard]] std::vector<Piece> pieces_of(const SceneLayer& layer) const {
        if (layer.kind == LayerKind::image) {
            return {{&layer.picture, {0, layer.picture.height()}, layer.picture.size(), Flip::none}};
        }
        std::vector<Object> objects = layer.objects;
        if (layer.top_down) {
            std::ranges::stable_sort(objects, {}, &Object::y);
        }
        std::vector<Piece> pieces;
        for (const Object& object : objects) {
            if (object.visible) {
                pieces.push_back(piece_of(object.tile, {std::llround(object.x), std::llround(object.y)},
                                          Size{static_cast<int>(object.width), static_cast<int>(object.height)}));
            }
        }
        for (const auto& [order, piece] : cells_in_order(layer)) {
            pieces.push_back(piece);
        }
        return pieces;
    }

    [[nodiscard]] std::map<std::pair<std::int64_t, std::int64_t>, Piece> cells_in_order(const SceneLayer& layer) const {
        const MapLayout& layout = scene_.layout;
        const bool by_rows =
            layout.orientation == Orientation::orthogonal || layout.orientation == Orientation::oblique;
        const RenderOrder order = layout.render_order;
        const int across = order == RenderOrder::left_down || order == RenderOrder::left_up ? -1 : 1;
        const int down = order == RenderOrder::right_up || order == RenderOrder::left_up ? -1 : 1;
        const auto copies = [](std::int32_t first, bool wraps, std::int32_t period) {
            std::vector<std::int64_t> places;
            for (std::int64_t place = -64; place <= 64; ++place) {
                if (wraps ? (place - first) % period == 0 : place == first) {
                    places.push_back(place);
                }
            }
            return places;
        };
        std::map<std::pair<std::int64_t, std::int64_t>, Piece> ordered;
        for (const auto& [place, cell] : layer.cells) {
            for (const std::int64_t x : copies(place.first, layer.wrap_x, layer.area.width)) {
                for (const std::int64_t y : copies(place.second, layer.wrap_y, layer.area.height)) {
                    const Offset anchor = anchor_in(layout, x, y);
                    // Nothing in a random scene reaches the view from further away.
                    if (std::max(std::abs(anchor.x), std::abs(anchor.y)) <= 140) {
                        ordered.emplace(by_rows ? std::pair(y * down, x * across) : std::pair(anchor.y, anchor.x),
                                        piece_of(cell, anchor, {}));
                    }
                }
            }
        }
        return ordered;
    }

    const Scene& scene_;
    const Camera& camera_;
    Rect view_;
    Image& target_;
};

} // namespace

Offset anchor_in(const MapLayout& layout, std::int64_t x, std::int64_t y) {
    const auto [width, height] = layout.cell_size;
    if (layout.orientation == Orientation::isometric) {
        return {(x - y + layout.size.height - 1) * width / 2, (x + y) * height / 2 + height};
    }
    if (layout.orientation == Orientation::orthogonal || layout.orientation == Orientation::oblique) {
        const Point skew = layout.orientation == Orientation::oblique ? layout.skew : Point{};
        return {x * width + (y + 1) * skew.x, (y + 1) * height + x * skew.y};
    }
    const std::int64_t side = layout.orientation == Orientation::hexagonal ? layout.hex_side : 0;
    const Offset flat = layout.stagger_x ? Offset{side, 0} : Offset{0, side};
    const Offset slope{(width - flat.x) / 2, (height - flat.y) / 2};
    const Offset step{slope.x + flat.x, slope.y + flat.y};
    const bool shifted = ((layout.stagger_x ? x : y) % 2 == 0) == layout.stagger_even;
    return layout.stagger_x ? Offset{x * step.x, (2 * y + (shifted ? 3 : 2)) * step.y}
                            : Offset{(2 * x + (shifted ? 1 : 0)) * step.x, (y + 1) * step.y + slope.y};
}

void draw_reference(const Scene& scene, const Camera& camera, Image& target) {
    SceneRenderer(scene, camera, target).draw(scene.root, {});
}

} // namespace blitloom::test
