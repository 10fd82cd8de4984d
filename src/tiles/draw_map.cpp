// One draw of a map or a layer: flatten the tree, check everything, and only then draw.

#include "draw/misuse.hpp"
#include "tiles/cell_layer.hpp"
#include "tiles/flatten.hpp"
#include "tiles/object_store.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace blitloom {
namespace detail {
namespace {

/// By layer, so that those without one come first, and then from the back to the front.
std::span<const MapSprite* const> sort_sprites(const Layer& root, std::span<const MapSprite> sprites) {
    thread_local std::vector<const MapSprite*> sorted;
    sorted.clear();
    for (const MapSprite& sprite : sprites) {
        if (!std::isfinite(sprite.position.x) || !std::isfinite(sprite.position.y) ||
            !std::isfinite(depth_of(sprite))) {
            refuse(ErrorCode::invalid_argument, "a sprite's position and depth on a map must be finite");
        }
        const Layer* outer = sprite.layer;
        while (outer != nullptr && outer != &root) {
            outer = outer->parent();
        }
        if (sprite.layer != nullptr && outer == nullptr) {
            refuse(ErrorCode::invalid_argument, "a sprite's layer is not in the map that is drawn");
        }
        sorted.push_back(&sprite);
    }
    std::sort(sorted.begin(), sorted.end(), [](const MapSprite* a, const MapSprite* b) {
        return a->layer != b->layer ? std::less()(a->layer, b->layer)
                                    : std::pair(depth_of(*a), a) < std::pair(depth_of(*b), b);
    });
    return sorted;
}

void check(Painter& painter, const LayerDraw& draw) {
    const LayerKind kind = draw.layer->kind();
    if (kind != LayerKind::group && kind != LayerKind::map) {
        check_layer(*draw.layer, painter.target().format(), draw.options());
    }
    if (!draw.sprites.empty()) {
        // A draw is checked in full even when none of it is visible.
        const ClipScope nowhere(painter, Rect{});
        const LayerPainter rehearsal(painter, nullptr, draw);
        for (const MapSprite* sprite : draw.sprites) {
            rehearsal.draw(*sprite);
        }
    }
}

bool draws_nothing(const LayerDraw& draw) {
    if (!draw.sprites.empty()) {
        return false;
    }
    if (draw.layer->kind() == LayerKind::tiles) {
        return LayerAccess::cells(static_cast<const TileLayer&>(*draw.layer)).blank();
    }
    return draw.layer->kind() == LayerKind::objects &&
           LayerAccess::store(static_cast<const ObjectLayer&>(*draw.layer)).index().empty();
}

class MapPainter {
public:
    MapPainter(Painter& painter, const Projection* projection, Rect view)
        : painter_(painter), projection_(projection), view_(view) {}

    void draw(std::span<const LayerDraw> draws, BlockCache& blocks) const {
        const Box shown = clip(view_, Box::of(painter_.target().rect())).box();
        while (!draws.empty()) {
            const auto [count, drawn] = blocks.draw(painter_, projection_, draws, shown);
            for (const LayerDraw& layer : draws.first(drawn ? 0 : count)) {
                layer.line_offsets == 0 ? draw_layer(layer) : draw_by_lines(layer);
            }
            draws = draws.subspan(count);
        }
    }

private:
    void draw_layer(const LayerDraw& draw) const {
        const LayerPainter painter(painter_, projection_, draw);
        const Layer& layer = *draw.layer;
        if (layer.kind() == LayerKind::tiles) {
            return draw_cells(painter, static_cast<const TileLayer&>(layer));
        }
        if (layer.kind() == LayerKind::objects) {
            return draw_objects(painter, static_cast<const ObjectLayer&>(layer));
        }
        if (layer.kind() == LayerKind::image) {
            draw_image(painter, static_cast<const ImageLayer&>(layer));
        }
        for (const MapSprite* sprite : draw.sprites) {
            painter.draw(*sprite);
        }
    }

    /// The sum of those of the layer and its groups, for the rows of the clip.
    [[nodiscard]] LineOffsets line_offsets_of(const LayerDraw& draw) const {
        const Rect clip = painter_.clip_bounds();
        thread_local std::vector<Point> sums;
        sums.assign(static_cast<std::size_t>(clip.height), {});
        const Layer* layer = draw.layer;
        for (std::uint32_t left = draw.line_offsets; left > 0; layer = layer->parent()) {
            const LineOffsets own{layer->line_offsets, view_.y};
            left -= own.offsets.empty() ? 0U : 1U;
            for (std::int32_t y = clip.y; y < clip.bottom() && !own.offsets.empty(); ++y) {
                Point& sum = sums[static_cast<std::size_t>(y - clip.y)];
                sum = {saturate(std::int64_t{sum.x} + own.at(y).x), saturate(std::int64_t{sum.y} + own.at(y).y)};
            }
        }
        return {sums, clip.y};
    }

    /// A Grid takes line offsets itself. Any other layer is drawn once for each run of rows that move together.
    void draw_by_lines(const LayerDraw& draw) const {
        const LineOffsets lines = line_offsets_of(draw);
        if (projection_ == nullptr && draw.sprites.empty()) {
            const LayerPainter painter(painter_, nullptr, draw);
            if (const auto* image = draw.layer->as<ImageLayer>()) {
                return draw_image(painter, *image, lines);
            }
            if (const auto* tiles = draw.layer->as<TileLayer>();
                tiles != nullptr && draw_cells_as_grid(painter, *tiles, lines)) {
                return;
            }
        }
        const Rect clip = painter_.clip_bounds();
        LayerDraw moved = draw;
        for (std::int32_t top = clip.y, bottom = top; top < clip.bottom(); top = bottom) {
            const Point shift = lines.at(top);
            while (bottom < clip.bottom() && lines.at(bottom) == shift) {
                ++bottom;
            }
            const ClipScope rows(painter_, Rect{clip.x, top, clip.width, bottom - top});
            if (!painter_.clip_bounds().empty()) {
                moved.origin = {draw.origin.x + shift.x, draw.origin.y + shift.y};
                draw_layer(moved);
            }
        }
    }

    Painter& painter_;
    const Projection* projection_;
    Rect view_;
};

void draw_tree(Painter& painter, const Layer& top, const Camera& camera, std::span<const MapSprite> sprites) {
    check_camera(camera);
    const Rect view = camera.view.value_or(painter.target().rect());
    const std::span<const MapSprite* const> sorted = sort_sprites(top, sprites);
    thread_local std::vector<LayerDraw> draws;
    flatten(top, camera, view, sorted, draws);
    const auto in_layers =
        std::partition_point(sorted.begin(), sorted.end(), [](const MapSprite* one) { return one->layer == nullptr; });
    if (in_layers != sorted.begin()) {
        draws.push_back({.layer = &top, .origin = origin_of(camera), .sprites = {sorted.begin(), in_layers}});
    }
    for (const LayerDraw& draw : draws) {
        check(painter, draw);
    }

    // So that an empty layer does not part the ones around it.
    std::erase_if(draws, draws_nothing);

    std::optional<ClipScope> scope;
    if (camera.view) {
        scope.emplace(painter, view);
    }
    if (painter.clip_bounds().empty()) {
        return;
    }
    std::optional<Projection> projection;
    if (camera.transformed()) {
        projection.emplace(camera, view, context_of(painter));
    }
    MapPainter(painter, projection ? &*projection : nullptr, view).draw(draws, LayerAccess::map(top).blocks);
}

} // namespace
} // namespace detail

void Layer::draw_on(Painter& painter, const Camera& camera) const {
    detail::draw_tree(painter, *this, camera, {});
}

void MapWithSprites::draw_on(Painter& painter, const Camera& camera) const {
    detail::draw_tree(painter, map.root(), camera, sprites);
}

} // namespace blitloom
