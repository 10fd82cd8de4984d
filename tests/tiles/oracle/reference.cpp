#include "scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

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
    std::int64_t depth = 0;
    /// Whether it is the picture of an image layer.
    bool is_image = false;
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
        : scene_(scene), camera_(camera), view_(camera.view.value_or(target.rect())), target_(target),
          doubtful(target.size(), Format::alpha8) {}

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
        const std::vector<Piece> pieces = with_sprites(layer, pieces_of(layer));
        const Rect shown = intersect(view_, target_.rect());
        for (std::int32_t y = shown.y; y < shown.bottom(); ++y) {
            for (const Piece& piece : pieces) {
                draw_line(layer, totals, piece, {shown.x, y, shown.width, 1});
            }
            for (std::int32_t x = shown.x; x < shown.right() && camera_.transformed(); ++x) {
                note_doubt(layer, totals, {x, y});
            }
        }
    }

private:
    void draw_line(const SceneLayer& layer, const Totals& totals, const Piece& piece, Rect line) {
        const Vec2 shift = shift_of(totals, line.y);
        for (std::int32_t x = line.x; x < line.right(); ++x) {
            const std::optional<Vec2> point = sample_at({x, line.y});
            if (!point) {
                continue;
            }
            Offset at{std::llround(std::floor(point->x - shift.x)), std::llround(std::floor(point->y - shift.y))};
            at.x = piece.is_image && layer.wrap_x ? remainder_from_zero(at.x, piece.size.width) : at.x;
            at.y = piece.is_image && layer.wrap_y ? remainder_from_zero(at.y, piece.size.height) : at.y;
            if (const std::uint32_t pixel = pixel_of(piece, at); pixel != 0) {
                target_.set_pixel({x, line.y}, tinted_over(pixel, target_.pixel({x, line.y}), totals));
            }
        }
    }

    void note_doubt(const SceneLayer& layer, const Totals& totals, Point pixel) {
        const Vec2 shift = shift_of(totals, pixel.y);
        const Vec2 point = sample_at(pixel).value_or(Vec2{shift.x + 0.5, shift.y + 0.5});
        for (const double along : {point.x - shift.x, point.y - shift.y}) {
            const bool far = layer.kind == LayerKind::tiles && (layer.wrap_x || layer.wrap_y) && std::abs(along) > 95;
            if (far || std::abs(along - std::round(along)) < 1e-4) {
                doubtful.set_pixel(pixel, 255);
            }
        }
    }

    /// The point of the map under a point of the view.
    [[nodiscard]] Vec2 point_under(Vec2 seen) const {
        const Vec2 from{(seen.x - camera_.anchor.x) / camera_.zoom, (seen.y - camera_.anchor.y) / camera_.zoom};
        return {double(camera_.x) + from.x * cosine_ + from.y * sine_,
                double(camera_.y) - from.x * sine_ + from.y * cosine_};
    }

    /// The point of the map that a pixel of the target shows.
    [[nodiscard]] std::optional<Vec2> sample_at(Point pixel) const {
        const double centre = 0.5 + 1.0 / 1024;
        const Vec2 seen{pixel.x - view_.x + centre, pixel.y - view_.y + centre};
        if (camera_.lines.empty()) {
            return point_under(seen);
        }
        const auto row = static_cast<std::size_t>(pixel.y - view_.y);
        if (row >= camera_.lines.size() || !camera_.lines[row].visible) {
            return std::nullopt;
        }
        const ScanLine& line = camera_.lines[row];
        return Vec2{double(camera_.x) + line.start.x + seen.x * line.step.x,
                    double(camera_.y) + line.start.y + seen.x * line.step.y};
    }

    [[nodiscard]] Vec2 shift_of(const Totals& totals, std::int32_t row) const {
        const Vec2 centre = point_under({view_.width / 2.0, view_.height / 2.0});
        const bool has_parallax = camera_.parallax && camera_.lines.empty();
        const auto along = [&](double offset, double factor, double from_origin, std::int64_t extra) {
            const double parallax = has_parallax ? (1 - factor) * from_origin : 0;
            return double(extra) +
                   (camera_.transformed() ? std::floor(offset + 0.5) + parallax : std::floor(offset + parallax + 0.5));
        };
        const auto line = static_cast<std::size_t>(row - view_.y);
        const Offset extra = line < totals.lines.size() ? totals.lines[line] : Offset{};
        return {along(totals.offset.x, totals.parallax.x, centre.x - scene_.parallax_origin.x, extra.x),
                along(totals.offset.y, totals.parallax.y, centre.y - scene_.parallax_origin.y, extra.y)};
    }

    /// From a cell's anchor up to its depth.
    [[nodiscard]] std::int64_t half_cell() const {
        const MapLayout& layout = scene_.layout;
        if (layout.orientation == Orientation::orthogonal || layout.orientation == Orientation::oblique) {
            return 0;
        }
        const bool flat = layout.orientation == Orientation::hexagonal && !layout.stagger_x;
        return (layout.cell_size.height - (layout.cell_size.height - (flat ? layout.hex_side : 0)) % 2) / 2;
    }

    /// Each sprite comes after all that has its depth or less, and before the rest.
    [[nodiscard]] static std::vector<Piece> with_sprites(const SceneLayer& layer, std::vector<Piece> rest) {
        std::vector<const SceneSprite*> sprites;
        for (const SceneSprite& sprite : layer.sprites) {
            sprites.push_back(&sprite);
        }
        std::ranges::stable_sort(sprites, {}, &SceneSprite::depth);
        std::vector<Piece> all;
        for (const SceneSprite* sprite : sprites) {
            const auto is_behind = [&](const Piece& piece) { return piece.is_image || piece.depth <= sprite->depth; };
            std::ranges::copy_if(rest, std::back_inserter(all), is_behind);
            std::erase_if(rest, is_behind);
            const Size size = sprite->picture.size();
            all.push_back({&sprite->picture,
                           {sprite->at.x, sprite->at.y + flipped(size, sprite->flip).height},
                           size,
                           sprite->flip});
        }
        all.insert(all.end(), rest.begin(), rest.end());
        return all;
    }

    [[nodiscard]] Piece piece_of(Cell cell, Offset anchor, std::optional<Size> size) const {
        const SceneTileset& tileset = scene_.tilesets[(cell.tile() - 1) / Scene::tiles_in_set];
        const std::uint32_t id = (cell.tile() - 1) % Scene::tiles_in_set;
        const bool shows_first = id == Scene::tiles_in_set - 1 && (scene_.time - 1) % 200 < 100;
        const Size own = tileset.fit_cell ? scene_.layout.cell_size : tileset.pictures[id].size();
        return {&tileset.pictures[shows_first ? 0 : id],
                {anchor.x + tileset.offset.x, anchor.y + tileset.offset.y},
                size.value_or(own),
                cell.flip(),
                anchor.y - (size ? 0 : half_cell())};
    }

    [[nodiscard]] std::vector<Piece> pieces_of(const SceneLayer& layer) const {
        if (layer.kind == LayerKind::image) {
            return {{&layer.picture, {0, layer.picture.height()}, layer.picture.size(), Flip::none, 0, true}};
        }
        std::vector<Object> objects = layer.objects;
        if (layer.top_down || !layer.sprites.empty()) {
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
        const bool upward = order == RenderOrder::right_up || order == RenderOrder::left_up;
        const int down = upward && layer.sprites.empty() ? -1 : 1;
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
    double cosine_ = std::cos(camera_.angle * std::numbers::pi / 180);
    double sine_ = std::sin(camera_.angle * std::numbers::pi / 180);

public:
    Image doubtful;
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

Image draw_reference(const Scene& scene, const Camera& camera, Image& target) {
    SceneRenderer renderer(scene, camera, target);
    renderer.draw(scene.root, {});
    return std::move(renderer.doubtful);
}

} // namespace blitloom::test
