#include <blitloom/map_file.hpp>

#include <blitloom/files.hpp>

#include <map>

namespace blitloom {
namespace {

/// Whether a name fits a pattern in which * stands for any characters and ? for one. Both are from fold_case().
bool matches_wildcards(std::u32string_view pattern, std::u32string_view name) {
    const auto is_accent = [&](std::size_t at) { return at < name.size() && name[at] >= 0x300 && name[at] < 0x370; };
    // After a mismatch, the last * takes one character more.
    std::size_t after_star = std::u32string_view::npos;
    std::size_t star_end = 0;
    std::size_t in_pattern = 0;
    for (std::size_t in_name = 0; in_name < name.size();) {
        const char32_t wanted = in_pattern < pattern.size() ? pattern[in_pattern] : 0;
        if (wanted == '*') {
            after_star = ++in_pattern;
            star_end = in_name;
        } else if (in_pattern < pattern.size() && (wanted == '?' || wanted == name[in_name])) {
            ++in_pattern;
            while (is_accent(++in_name) && wanted == '?') {
            }
        } else if (after_star != std::u32string_view::npos) {
            in_pattern = after_star;
            in_name = ++star_end;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of(U'*', in_pattern) == std::u32string_view::npos;
}

/// The names from one flag, and which of them have matched something.
class NameList {
public:
    explicit NameList(const std::vector<std::string>& names) : names_(names) {
        for (const std::string& name : names) {
            (has_wildcards(name) ? patterns_ : plain_)[io::fold_case(name)] = false;
        }
    }

    [[nodiscard]] bool empty() const { return names_.empty(); }

    bool match(const std::string& name) {
        if (empty()) {
            return false;
        }
        const std::u32string folded = io::fold_case(name);
        bool any = false;
        if (const auto found = plain_.find(folded); found != plain_.end()) {
            any = found->second = true;
        }
        for (auto& [pattern, matched] : patterns_) {
            if (matches_wildcards(pattern, folded)) {
                any = matched = true;
            }
        }
        return any;
    }

    void add_unmatched_to(std::vector<std::string>& unmatched) const {
        for (const std::string& name : names_) {
            if (!(has_wildcards(name) ? patterns_ : plain_).at(io::fold_case(name))) {
                unmatched.push_back(name);
            }
        }
    }

private:
    static bool has_wildcards(const std::string& name) { return name.find_first_of("*?") != std::string::npos; }

    const std::vector<std::string>& names_;
    std::map<std::u32string, bool> plain_;
    std::map<std::u32string, bool> patterns_;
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
            const bool shown = show_layers.match(layer.name) || chosen;
            const bool hidden = hide_layers.match(layer.name);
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
            const bool shown = show_objects.match(name) || show_objects.empty();
            const bool is_hidden_text = filter.hide_text && layer.objects()[index].shape == Shape::text;
            if (hide_objects.match(name) || !shown || is_hidden_text) {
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
    filtering.hide_layers.add_unmatched_to(unmatched.layers);
    filtering.show_layers.add_unmatched_to(unmatched.layers);
    filtering.hide_objects.add_unmatched_to(unmatched.objects);
    filtering.show_objects.add_unmatched_to(unmatched.objects);
    return unmatched;
}

} // namespace blitloom
