#include <blitloom/map_file.hpp>

#include <blitloom/files.hpp>

#include <map>

namespace blitloom {
namespace {

/// Names from a flag, and which of them have been met.
class NameList {
public:
    explicit NameList(const std::vector<std::string>& names) : names_(names) {
        for (const std::string& name : names) {
            met_[io::fold_case(name)] = false;
        }
    }

    [[nodiscard]] bool empty() const { return names_.empty(); }

    bool meet(const std::string& name) {
        const auto found = empty() ? met_.end() : met_.find(io::fold_case(name));
        if (found != met_.end()) {
            found->second = true;
        }
        return found != met_.end();
    }

    void add_unmet_to(std::vector<std::string>& unmet) const {
        for (const std::string& name : names_) {
            if (!met_.at(io::fold_case(name))) {
                unmet.push_back(name);
            }
        }
    }

private:
    const std::vector<std::string>& names_;
    std::map<std::u32string, bool> met_;
};

struct Filtering {
    const MapFilter& filter;
    NameList hide_layers{filter.hide_layers};
    NameList show_layers{filter.show_layers};
    NameList hide_objects{filter.hide_objects};
    NameList show_objects{filter.show_objects};

    /// `chosen` says that no list of layers to show stands in the way of this group's.
    void apply(GroupLayer& group, bool chosen) {
        for (std::size_t index = 0; index < group.size(); ++index) {
            Layer& layer = group[index];
            const bool shown = show_layers.meet(layer.name) || chosen;
            const bool hidden = hide_layers.meet(layer.name);
            layer.visible = (layer.visible || filter.ignore_visibility) && !hidden;
            if (auto* inner = layer.as<GroupLayer>()) {
                apply(*inner, shown);
            } else if (auto* placed = layer.as<MapLayer>()) {
                apply(placed->map().root(), shown);
            } else {
                layer.visible = layer.visible && shown && !hides(layer.kind());
            }
            if (auto* objects = layer.as<ObjectLayer>()) {
                apply(*objects);
            }
        }
    }

    void apply(ObjectLayer& layer) {
        for (std::size_t index = 0; index < layer.objects().size(); ++index) {
            const std::string& name = layer.objects()[index].name;
            const bool shown = show_objects.meet(name) || show_objects.empty();
            if (hide_objects.meet(name) || !shown) {
                layer.show(index, false);
            }
        }
    }

    [[nodiscard]] bool hides(LayerKind kind) const {
        return (kind == LayerKind::tiles && filter.hide_tile_layers) ||
               (kind == LayerKind::objects && filter.hide_object_layers) ||
               (kind == LayerKind::image && filter.hide_image_layers);
    }
};

} // namespace

UnmatchedNames apply_filter(Map& map, const MapFilter& filter) {
    Filtering filtering{filter};
    filtering.apply(map.root(), filter.show_layers.empty());
    UnmatchedNames unmatched;
    filtering.hide_layers.add_unmet_to(unmatched.layers);
    filtering.show_layers.add_unmet_to(unmatched.layers);
    filtering.hide_objects.add_unmet_to(unmatched.objects);
    filtering.show_objects.add_unmet_to(unmatched.objects);
    return unmatched;
}

} // namespace blitloom
