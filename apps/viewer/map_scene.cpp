#include "viewer/map_guides.hpp"
#include "viewer/map_picture.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>

#include <map>

namespace blitloom::viewer {
namespace {

/// The digit keys reach this many layers at a time.
constexpr std::size_t page_size = 9;

class MapScene final : public Scene {
public:
    MapScene(Map map, const Options& options)
        : map_(std::move(map)), bounds_(map_.bounds()), animated_(!map_.animations().empty()),
          guides_(map_), switches_{.shapes = options.shapes || shows_only_shapes(map_), .labels = options.labels},
          grid_(options.grid) {
        std::map<std::string, int> seen;
        for (Layer* layer : map_.layers()) {
            layers_.push_back({layer, {layer->name, seen[layer->name]++}, layer->visible});
            if (const auto* objects = layer->as<ObjectLayer>()) {
                object_count_ += objects->objects().size();
            }
        }
    }

    [[nodiscard]] Rect bounds() const override { return bounds_; }
    [[nodiscard]] bool slanted() const override {
        return map_.layout().orientation == Orientation::isometric || map_.layout().orientation == Orientation::oblique;
    }
    [[nodiscard]] std::vector<std::filesystem::path> sources() const override { return map_.sources; }
    [[nodiscard]] std::string status() const override { return note_; }
    [[nodiscard]] std::vector<std::string> warnings() const override { return map_.warnings; }

    void draw(Painter& painter, const View& view) const override { draw_map(painter, map_, bounds_, view, switches_); }

    /// Each of these limits is a few milliseconds' work.
    [[nodiscard]] bool is_slow(const View& view, Size window) const override {
        const double pixels = pixels_in_view(bounds_, view.zoom, window);
        const bool crowded = layers_.size() > 500 || object_count_ > 5000;
        return view.zoom < 1 && (crowded || pixels > (switches_.shapes || switches_.labels ? 2e6 : 4e6));
    }

    [[nodiscard]] Picture snapshot() const override {
        if (!frozen_) {
            frozen_ = std::make_shared<const Map>(map_.copy());
        }
        return [map = frozen_, bounds = bounds_, switches = switches_](Painter& painter, const View& view) {
            draw_map(painter, *map, bounds, view, switches);
        };
    }

    void draw_guides(Painter& painter, const View& view, std::optional<Point> pointer) const override {
        if (grid_) {
            guides_.draw_grid(painter, view);
        }
        if (pointer) {
            guides_.mark_cell(painter, view, *pointer);
        }
    }

    [[nodiscard]] std::size_t layer_count() const override { return layers_.size(); }

    [[nodiscard]] LayerRow layer(std::size_t index) const override {
        const Layer& own = *layers_[index].layer;
        LayerRow row{.name = own.name, .checked = own.visible};
        for (const Layer* outer = own.parent(); outer->parent() != nullptr; outer = outer->parent()) {
            // A map in a world has a root of its own, which is not listed.
            row.depth += outer->kind() == LayerKind::map ? 0 : 1;
            row.shown = row.shown && outer->visible;
        }
        row.key = index - page_start_ < page_size ? static_cast<char>('1' + index - page_start_) : '\0';
        return row;
    }

    void toggle_layer(std::size_t index) override {
        note_ = "layer " + std::to_string(index + 1);
        if (index >= layers_.size()) {
            note_ = "no " + note_;
            return;
        }
        Layer& layer = *layers_[index].layer;
        layer.visible = !layer.visible;
        note_ += " \"" + layer.name + '"';
        if (const std::vector<Error> faults = layer.visible ? map_.faults() : std::vector<Error>(); !faults.empty()) {
            layer.visible = false;
            note_ += std::string(" cannot be shown: ") + faults.front().what();
        } else {
            note_ += layer.visible ? " shown" : " hidden";
        }
        frozen_.reset();
    }

    [[nodiscard]] std::vector<Finding> inspect(const View& view, Point pointer, Size window) const override {
        const Vec2 centre = view.to_scene({window.width / 2.0, window.height / 2.0});
        return guides_.inspect(view.pixel_at(pointer), switches_.parallax ? std::optional(centre) : std::nullopt);
    }

    [[nodiscard]] std::vector<KeyHelp> keys() const override {
        return {{"1-9", "switch a layer"},
                {"Tab", "next nine layers"},
                {"0", "layers as saved"},
                {"G", "grid", grid_},
                {"O", "shapes", switches_.shapes || switches_.labels},
                {"N", "names", switches_.labels},
                {"P", "parallax", switches_.parallax},
                {"Space", "animation", !paused_}};
    }

    bool advance(std::chrono::duration<double> elapsed) override {
        if (!animated_ || paused_) {
            return false;
        }
        set_time(time_ + elapsed);
        return true;
    }

    bool press(char key, bool /*shift*/) override {
        const auto flip = [&](bool& state, const char* when_on, const char* when_off) {
            state = !state;
            note_ = state ? when_on : when_off;
        };
        if (key >= '1' && key <= '9') {
            toggle_layer(page_start_ + static_cast<std::size_t>(key - '1'));
        } else if (key == '0') {
            restore_layers();
            note_ = "layers as saved";
        } else if (key == '\t') {
            page_start_ = page_start_ + page_size < layers_.size() ? page_start_ + page_size : 0;
            note_ = "key 1 is layer " + std::to_string(page_start_ + 1) + " of " + std::to_string(layers_.size());
        } else if (key == 'g') {
            flip(grid_, "grid on", "grid off");
        } else if (key == 'o') {
            switches_.shapes = switches_.shapes || switches_.labels;
            switches_.labels = false;
            flip(switches_.shapes, "shapes on", "shapes off");
        } else if (key == 'n') {
            flip(switches_.labels, "names on", "names off");
        } else if (key == 'p') {
            flip(switches_.parallax, "parallax on", "parallax off");
        } else if (key == ' ') {
            flip(paused_, "paused", "playing");
        } else {
            return false;
        }
        return true;
    }

    void inherit(const Scene& earlier) override {
        const auto* from = dynamic_cast<const MapScene*>(&earlier);
        if (from == nullptr) {
            return;
        }
        std::map<Identity, bool> chosen;
        for (const ListedLayer& old : from->layers_) {
            if (old.layer->visible != old.saved) {
                chosen[old.identity] = old.layer->visible;
            }
        }
        for (const ListedLayer& one : layers_) {
            if (const auto choice = chosen.find(one.identity); choice != chosen.end()) {
                one.layer->visible = choice->second;
            }
        }
        if (!map_.faults().empty()) {
            restore_layers();
        }
        page_start_ = from->page_start_ < layers_.size() ? from->page_start_ : 0;
        switches_ = from->switches_;
        grid_ = from->grid_;
        paused_ = from->paused_;
        set_time(from->time_);
    }

private:
    /// A layer's name, and how many before it have that name. It survives most edits to the file.
    using Identity = std::pair<std::string, int>;

    struct ListedLayer {
        Layer* layer;
        Identity identity;
        /// Whether the file shows it.
        bool saved;
    };

    void set_time(std::chrono::duration<double> time) {
        time_ = time;
        map_.set_time(std::chrono::duration_cast<std::chrono::milliseconds>(time).count());
    }

    void restore_layers() {
        for (const ListedLayer& one : layers_) {
            one.layer->visible = one.saved;
        }
        frozen_.reset();
    }

    Map map_;
    Rect bounds_;
    bool animated_;
    MapGuides guides_;
    std::vector<ListedLayer> layers_;
    std::size_t object_count_ = 0;
    /// The copy that other threads draw, until a layer is switched.
    mutable std::shared_ptr<const Map> frozen_;

    MapSwitches switches_;
    bool grid_;
    bool paused_ = false;
    std::size_t page_start_ = 0;
    std::chrono::duration<double> time_{};
    /// What the latest key did.
    std::string note_;
};

} // namespace

std::unique_ptr<Scene> open_map_scene(std::span<const std::uint8_t> bytes, const Options& options) {
    return std::make_unique<MapScene>(decode_map(bytes, options.file, options.source), options);
}

} // namespace blitloom::viewer
