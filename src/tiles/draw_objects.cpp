#include <blitloom/palette_tools.hpp>

#include "tiles/layer_painter.hpp"
#include "tiles/object_store.hpp"
#include "tiles/text_picture.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

void draw_object(const LayerPainter& painter, const Object& object, const TextPicture* text, Vec2 moved) {
    const MapState& map = painter.layer().map();
    Placement placement = text != nullptr ? placement_of(object, *text, map.lattice)
                                          : placement_of(object, map.tiles.tile(object.tile), map.lattice);
    placement.about = {placement.about.x + moved.x, placement.about.y + moved.y};
    const ImageView& target = painter.painter().target();
    if (text == nullptr || target.format() != Format::indexed8) {
        const Picture& picture = text != nullptr ? text->picture() : map.tiles.slot(object.tile).shown();
        painter.draw(picture, PlacedTile(placement, picture.size()), {}, object.opacity);
    } else if (target.palette() != nullptr && target.palette()->size() > 0) {
        Remap ink{};
        ink[1] = nearest_index(*target.palette(), text->color());
        painter.draw(text->stencil(), PlacedTile(placement, text->area().size()), {}, object.opacity, &ink);
    }
}

} // namespace

void draw_objects(const LayerPainter& painter, const ObjectLayer& layer) {
    using Found = ObjectIndex::Found;
    const ObjectStore& store = LayerAccess::store(layer);
    const LayerDraw& draw = painter.layer();
    const MapState& map = draw.map();
    thread_local std::vector<Found> found;
    found.clear();
    store.index().find(painter.visible(), found);
    const bool by_depth = layer.top_down || !draw.sprites.empty();
    std::sort(found.begin(), found.end(), [by_depth](const Found& a, const Found& b) {
        return by_depth && a.depth != b.depth ? a.depth < b.depth : a.index < b.index;
    });

    // The layer's origin is rounded, but an object's position is added to the offset before that.
    const Vec2 fraction{draw.offset.x - std::floor(draw.offset.x + 0.5),
                        draw.offset.y - std::floor(draw.offset.y + 0.5)};
    auto sprite = draw.sprites.begin();
    for (const Found& entry : found) {
        for (; sprite != draw.sprites.end() && depth_of(**sprite) < entry.depth; ++sprite) {
            painter.draw(**sprite);
        }
        if (entry.plain && fraction == Vec2{}) {
            const auto& [at, slot, flip] = *entry.plain;
            painter.draw(map.tiles.slots()[slot].shown(), {at.x, at.y}, flip);
            continue;
        }
        draw_object(painter, store.objects()[entry.index], store.text(entry.index), fraction);
    }
    for (; sprite != draw.sprites.end(); ++sprite) {
        painter.draw(**sprite);
    }
}

} // namespace blitloom::detail
