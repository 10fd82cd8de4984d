#include "script.hpp"

#include <blitloom/canvas.hpp>

#include "tiles/cell_layer.hpp"
#include "tiles/flatten.hpp"
#include "tiles/object_store.hpp"

#include <map>
#include <stdexcept>
#include <tuple>

namespace bench {
namespace {

using namespace blitloom;
using detail::Box64;
using detail::LayerDraw;

/// Contest compares the pictures of this frame.
constexpr std::uint32_t checked_frame = 41;

Art art_of(const ConstImageView& pixels, Format screen) {
    Art art{Cover::solid, Image(pixels), Image(pixels.size(), Format::argb8888), Image(pixels)};
    for (std::int32_t index = 0; index < pixels.width() * pixels.height(); ++index) {
        const Point at{index % pixels.width(), index / pixels.width()};
        const Color color = unpremultiply(pixels.pixel(at));
        art.cover = std::max(art.cover, color.a == 255 ? Cover::solid : (color.a == 0 ? Cover::keyed : Cover::soft));
        art.native.set_pixel(at,
                             (premultiply({color.r, color.g, color.b}) & 0xffffffU) | std::uint32_t{color.a} << 24U);
    }
    if (art.cover != Cover::soft) {
        art.native = Image(pixels.size(), screen);
        // Holes stay 0, which is the key. Opaque black differs from that in the X byte.
        Canvas(art.native).draw(pixels, {});
    }
    return art;
}

Rect visible_part(const ConstImageView& pixels) {
    Box64 all;
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        for (std::int32_t x = 0; x < pixels.width(); ++x) {
            all = pixels.row<std::uint32_t>(y)[x] != 0 ? all | Box64{x, y, x + 1, y + 1} : all;
        }
    }
    return all.rect();
}

class ScriptWriter {
public:
    explicit ScriptWriter(Scene& scene) : scene_(scene), screen_{0, 0, scene.size.width, scene.size.height} {}

    void add_frame(const Map& map, const Camera& camera) {
        scene_.script.emplace_back();
        std::vector<LayerDraw> layers;
        detail::flatten(map.root(), camera, screen_.rect(), {}, layers);
        for (const LayerDraw& layer : layers) {
            if (layer.blend != Blend::normal) {
                throw std::runtime_error("the peers are given no layer with a blend mode");
            }
            visible_ = screen_.moved({-layer.origin.x, -layer.origin.y});
            detail::LayerAccess::visit(*layer.layer, [&](const auto& kind) { add(layer, kind); });
        }
    }

private:
    struct Baked {
        std::uint32_t art = 0;
        Box64 area;
    };

    void add(const LayerDraw& /*draw*/, const Layer& /*group*/) {}

    void add(const LayerDraw& draw, const blitloom::TileLayer& layer) {
        const detail::MapState& map = draw.map();
        const detail::CellLayer& cells = detail::LayerAccess::cells(layer);
        detail::CellStore::Reader read(cells.store(), layer.wrap_x, layer.wrap_y);
        map.lattice.walk(points_touching(visible_, cells.tile_bounds()), read.limit(),
                         [&](Offset place, Offset anchor) {
                             if (const Cell cell = read(place); !cell.empty()) {
                                 const detail::Placement placement =
                                     placement_in_cell(cell, map.tiles.tile(cell), map.lattice.hexagonal());
                                 add_picture(draw, map.tiles.slot(cell).shown(), placement, cell.bits(), anchor);
                             }
                         });
    }

    void add(const LayerDraw& draw, const ObjectLayer& layer) {
        std::vector<detail::ObjectIndex::Found> found;
        detail::LayerAccess::store(layer).index().find(visible_, found);
        std::ranges::sort(found, {},
                          [&](const auto& one) { return std::pair(layer.top_down ? one.depth : 0, one.index); });
        for (const detail::ObjectIndex::Found& one : found) {
            const Object& object = layer.objects()[one.index];
            if (object.tile.empty()) {
                throw std::runtime_error("the peers are given no text");
            }
            const detail::TileCache::Slot& slot = draw.map().tiles.slot(object.tile);
            if (one.plain) {
                const Vec2 size{1.0 * slot.tile->size.width, 1.0 * slot.tile->size.height};
                add_picture(draw, slot.shown(), {.cell = object.tile, .size = size}, object.tile.bits(),
                            {one.plain->at.x, one.plain->at.y});
            } else {
                add_picture(draw, slot.shown(), placement_of(object, *slot.tile, draw.map().lattice), ~one.index, {},
                            object.opacity);
            }
        }
    }

    void add(const LayerDraw& draw, const ImageLayer& layer) {
        const detail::Picture& picture = detail::LayerAccess::image(layer).own;
        const Size size = picture.size();
        const Box64 all = size.empty() ? Box64{} : cells_of(visible_, size);
        for (std::int64_t y = layer.wrap_y ? all.top : 0; y < (layer.wrap_y ? all.bottom : 1); ++y) {
            for (std::int64_t x = layer.wrap_x ? all.left : 0; x < (layer.wrap_x ? all.right : 1); ++x) {
                add_picture(draw, picture, {.size = {1.0 * size.width, 1.0 * size.height}}, 0,
                            {x * size.width, y * size.height});
            }
        }
    }

    /// `name` tells the placements of one picture in one layer apart.
    void add_picture(const LayerDraw& draw, const detail::Picture& picture, const detail::Placement& placement,
                     std::uint64_t name, Offset anchor, double opacity = 1) {
        const auto [entry, is_new] = baked_.try_emplace({draw.layer, &picture, name});
        if (is_new) {
            entry->second = bake(picture.sprite(draw.variant()), {placement, picture.size()}, draw.options(opacity));
        }
        const Box64 area = entry->second.area.moved(anchor).moved(draw.origin);
        if (const Box64 part = area & screen_; !part.empty()) {
            const auto narrow = [](std::int64_t value) { return static_cast<std::int16_t>(value); };
            scene_.script.back().push_back({entry->second.art, narrow(part.left - area.left),
                                            narrow(part.top - area.top), narrow(part.left), narrow(part.top),
                                            narrow(part.width()), narrow(part.height())});
        }
    }

    Baked bake(const Sprite& sprite, const detail::PlacedTile& placed, const DrawOptions& colors) {
        const Box64& bounds = placed.bounds();
        if (bounds.empty()) {
            return {};
        }
        Image image(bounds.rect().size(), Format::argb8888);
        Canvas(image).draw(sprite,
                           {saturate(placed.corner().x - bounds.left), saturate(placed.corner().y - bounds.top)},
                           placed.options(sprite.size(), colors));
        const Rect part = visible_part(image);
        if (part.empty()) {
            return {};
        }
        scene_.art.push_back(art_of(image.view(part), scene_.format));
        return {static_cast<std::uint32_t>(scene_.art.size() - 1), Box64::of(part).moved({bounds.left, bounds.top})};
    }

    Scene& scene_;
    Box64 screen_;
    Box64 visible_;
    std::map<std::tuple<const Layer*, const detail::Picture*, std::uint64_t>, Baked> baked_;
};

bool covers(const Map& map, const Camera& camera, Size size) {
    Image picture(size, Format::argb8888);
    Canvas(picture).draw(map, camera);
    for (std::int32_t y = 0; y < size.height; ++y) {
        const auto* row = picture.view().row<std::uint32_t>(y);
        if (std::any_of(row, row + size.width, [](std::uint32_t pixel) { return pixel >> 24U != 255; })) {
            return false;
        }
    }
    return true;
}

} // namespace

void write_script(Scene& scene, Map& map, const Path& path) {
    constexpr std::uint32_t frames = 64;
    constexpr std::uint32_t frames_apart = 23;
    ScriptWriter writer(scene);
    for (std::uint32_t index = 0; index < frames; ++index) {
        const std::uint32_t frame = checked_frame + (index + frames - checked_frame) % frames * frames_apart;
        map.set_time(time_of(frame));
        writer.add_frame(map, path(frame));
        if (!scene.backdrop && !covers(map, path(frame), scene.size)) {
            scene.backdrop = 0xff203040U;
        }
    }
}

} // namespace bench
