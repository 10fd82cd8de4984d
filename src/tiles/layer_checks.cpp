// What keeps a layer from being drawn: a fault of its files, or art that does not suit the target.

#include "draw/blending.hpp"
#include "draw/misuse.hpp"
#include "tiles/cell_layer.hpp"
#include "tiles/object_store.hpp"

#include <set>

namespace blitloom {
namespace detail {
namespace {

/// Calls `visit(layer)` for each layer that a group or MapLayer holds directly, if it is shown.
template <class Visit>
void for_each_shown_child(const Layer& layer, const Visit& visit) {
    const auto visit_if_shown = [&](const Layer& child) {
        if (is_shown(child)) {
            visit(child);
        }
    };
    if (layer.kind() == LayerKind::map) {
        visit_if_shown(static_cast<const MapLayer&>(layer).map().root());
    } else if (layer.kind() == LayerKind::group) {
        for (const std::unique_ptr<Layer>& child : LayerAccess::children(static_cast<const GroupLayer&>(layer))) {
            visit_if_shown(*child);
        }
    }
}

/// The numbers of the missing tiles that a tile or object layer shows.
std::set<std::uint32_t> missing_tiles(const Layer& layer) {
    std::set<std::uint32_t> numbers;
    const TileCache& tiles = LayerAccess::map(layer).tiles;
    const auto note = [&](Cell cell) {
        if (!cell.empty() && (tiles.tile(cell).traits & trait::missing) != 0) {
            numbers.insert(cell.tile());
        }
    };
    if (const auto* cells = layer.as<TileLayer>(); cells != nullptr && find_traits(layer, trait::missing) != 0) {
        LayerAccess::cells(*cells).store().for_each_span(
            [&](std::span<const Cell> some) { std::for_each(some.begin(), some.end(), note); });
    } else if (const auto* held = layer.as<ObjectLayer>(); held != nullptr && find_traits(layer, trait::missing) != 0) {
        for (const Object& object : held->objects()) {
            note(is_shown(object) ? object.tile : Cell{});
        }
    }
    return numbers;
}

class FaultList {
public:
    void add_those_of(const Layer& layer) {
        if (layer.fault) {
            add(*layer.fault);
        }
        for (const std::uint32_t number : missing_tiles(layer)) {
            const MapTileset& owner = *LayerAccess::map(layer).tiles.owner(number);
            add(*owner.tileset->missing(number - owner.first));
        }
        for_each_shown_child(layer, [&](const Layer& child) { add_those_of(child); });
    }

    std::vector<Error> errors;

private:
    void add(const Error& error) {
        if (messages_.insert(error.what()).second) {
            errors.push_back(error);
        }
    }

    std::set<std::string_view> messages_;
};

} // namespace

std::uint8_t find_traits(const Layer& layer, std::uint8_t wanted) {
    if (layer.kind() == LayerKind::tiles) {
        return LayerAccess::cells(static_cast<const TileLayer&>(layer)).find_traits(wanted);
    }
    if (layer.kind() == LayerKind::objects) {
        return LayerAccess::store(static_cast<const ObjectLayer&>(layer))
            .find_traits(wanted, LayerAccess::map(layer).tiles);
    }
    if (layer.kind() == LayerKind::image) {
        return LayerAccess::image(static_cast<const ImageLayer&>(layer)).own.traits() & wanted;
    }
    std::uint8_t found = 0;
    for_each_shown_child(layer, [&](const Layer& child) { found |= find_traits(child, wanted); });
    return found;
}

void check_layer(const Layer& layer, Format target, const DrawOptions& options) {
    const bool indexed = target == Format::indexed8;
    const bool mixes = options.tint != white || options.opacity != 255 ||
                       (options.blend != Blend::normal && is_color_blend(options.blend));
    std::uint8_t unwanted = trait::missing | (indexed ? trait::true_color | trait::blended : trait::no_palette);
    // A layer that draws nothing, such as one of shapes, may have any options.
    unwanted |= (indexed && mixes) || options.blend > Blend::exclusion ? trait::drawn : 0;
    const std::uint8_t found = find_traits(layer, unwanted);
    if (found == 0) {
        return;
    }
    if ((found & trait::missing) != 0) {
        FaultList faults;
        faults.add_those_of(layer);
        throw Error(faults.errors.front());
    }
    try {
        check_options(target, options);
        check_source(target, (found & trait::true_color) != 0 ? Format::argb8888 : Format::indexed8, false, options);
        refuse(ErrorCode::format_mismatch, "an indexed target takes no object with an opacity");
    } catch (const Error& cause) {
        throw Error(cause.code(), "layer \"" + layer.name + "\": " + cause.what());
    }
}

} // namespace detail

std::vector<Error> Map::faults() const {
    detail::FaultList faults;
    if (detail::is_shown(root())) {
        faults.add_those_of(root());
    }
    return std::move(faults.errors);
}

} // namespace blitloom
