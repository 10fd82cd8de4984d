#include <blitloom/canvas.hpp>
#include <blitloom/map.hpp>

#include "image/form.hpp"
#include "tiles/cell_layer.hpp"
#include "tiles/object_store.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace blitloom {
namespace {

/// The same for a sprite and its copies.
const void* identity_of(const Sprite& sprite) {
    return detail::SpriteData::of(sprite).get();
}

/// Whether drawing the layer may give a colour that its art does not have.
bool mixes_colors(const Layer& layer) {
    if (!layer.visible || !(layer.opacity > 0)) {
        return false;
    }
    if (layer.opacity < 1 || layer.tint != white ||
        (layer.blend != Blend::normal && layer.kind() != LayerKind::group)) {
        return detail::find_traits(layer, detail::trait::drawn) != 0;
    }
    if (const auto* group = layer.as<GroupLayer>()) {
        for (std::size_t index = 0; index < group->size(); ++index) {
            if (mixes_colors((*group)[index])) {
                return true;
            }
        }
        return false;
    }
    if (const auto* placed = layer.as<MapLayer>()) {
        return mixes_colors(placed->map().root());
    }
    return detail::find_traits(layer, detail::trait::blended | detail::trait::text) != 0;
}

/// Gives each opaque colour an index as it comes.
class ColorIndexer {
public:
    explicit ColorIndexer(int max_colors) : max_colors_(std::min(max_colors, Palette::capacity)) {
        palette_.set(0, {0, 0, 0, 0});
    }

    [[nodiscard]] const Palette& palette() const { return palette_; }

    /// Nothing if a pixel is translucent, or the palette is full.
    std::optional<Image> indices_of(const Sprite& sprite) {
        const ConstImageView pixels = sprite.pixels();
        if (pixels.format() == Format::indexed8 && pixels.palette() == nullptr) {
            return std::nullopt;
        }
        Image colors(sprite.size(), Format::argb8888);
        Canvas(colors).draw(pixels, {0, 0}, {.key = sprite.key()});
        Image indices(sprite.size(), Format::indexed8);
        for (std::int32_t y = 0; y < colors.height(); ++y) {
            const auto* from = colors.view().row<std::uint32_t>(y);
            std::uint8_t* to = indices.view().row(y);
            for (std::int32_t x = 0, width = colors.width(); x < width; ++x) {
                const int index = from[x] == 0 ? 0 : index_of(from[x]);
                if (index < 0) {
                    return std::nullopt;
                }
                to[x] = static_cast<std::uint8_t>(index);
            }
        }
        return indices;
    }

private:
    int index_of(std::uint32_t pixel) {
        std::size_t place = pixel * 0x9e3779b1U >> (32 - table_bits);
        for (; table_[place] != 0; place = (place + 1) % table_.size()) {
            if (palette_.pixels()[table_[place]] == pixel) {
                return table_[place];
            }
        }
        if (pixel >> 24U != 255 || palette_.size() >= max_colors_) {
            return -1;
        }
        table_[place] = static_cast<std::uint8_t>(palette_.size());
        palette_.set(table_[place], Color::rgb(pixel));
        return table_[place];
    }

    static constexpr unsigned table_bits = 12;

    int max_colors_;
    Palette palette_;
    /// Open addressing; 0 is a free place.
    std::array<std::uint8_t, std::size_t{1} << table_bits> table_{};
};

} // namespace

std::vector<Sprite> Map::art() const {
    std::vector<Sprite> sprites;
    std::unordered_set<const void*> seen;
    const auto add = [&](const Sprite& sprite) {
        if (!sprite.empty() && seen.insert(identity_of(sprite)).second) {
            sprites.push_back(sprite);
        }
    };
    for (const detail::MapState* state : states()) {
        for (const detail::TileCache::Slot& slot : state->tiles.slots()) {
            for (const detail::Picture& frame : slot.tile->frames) {
                add(frame.sprite());
            }
        }
    }
    for (const Layer* layer : layers()) {
        if (const auto* image = layer->as<ImageLayer>()) {
            add(image->image());
        }
    }
    return sprites;
}

std::optional<Palette> Map::index_art(int max_colors) {
    if (max_colors < 1 || mixes_colors(root())) {
        return std::nullopt;
    }
    const std::vector<Sprite> originals = art();
    ColorIndexer indexer(max_colors);
    std::vector<Image> images;
    for (const Sprite& sprite : originals) {
        std::optional<Image> indices = indexer.indices_of(sprite);
        if (!indices) {
            return std::nullopt;
        }
        images.push_back(std::move(*indices));
    }
    std::unordered_map<const void*, Sprite> indexed;
    for (std::size_t index = 0; index < images.size(); ++index) {
        indexed[identity_of(originals[index])] = Sprite::sharing(images[index], {.palette = &indexer.palette()});
    }
    for (detail::MapState* state : states()) {
        state->tiles.replace_frames([&](const Sprite& frame) { return indexed[identity_of(frame)]; });
    }
    for (Layer* layer : layers()) {
        if (auto* image = layer->as<ImageLayer>()) {
            image->set_image(indexed[identity_of(image->image())]);
        } else if (auto* tiles = layer->as<TileLayer>()) {
            // This spares the next draw a scan of the cells.
            detail::LayerAccess::cells(*tiles).traits.remove(detail::trait::true_color);
        }
    }
    return indexer.palette();
}

} // namespace blitloom
