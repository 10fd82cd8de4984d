#include "viewer/scene.hpp"

#include <blitloom/files.hpp>

#include <blitloom/map_file.hpp>

#include <cstdio>
#include <map>

namespace blitloom::viewer {
namespace {

/// The digit keys reach this many layers at a time.
constexpr std::size_t page_size = 9;

class MapScene final : public Scene {
public:
    explicit MapScene(Map map) : map_(std::move(map)), bounds_(map_.bounds()), animated_(!map_.animations().empty()) {
        std::map<std::string, int> seen;
        for (Layer* layer : map_.layers()) {
            switches_.push_back({layer, {layer->name, seen[layer->name]++}, layer->visible});
        }
    }

    [[nodiscard]] Rect bounds() const override { return bounds_; }
    [[nodiscard]] bool slanted() const override {
        return map_.layout().orientation == Orientation::isometric || map_.layout().orientation == Orientation::oblique;
    }
    [[nodiscard]] std::vector<std::filesystem::path> sources() const override { return map_.sources; }
    [[nodiscard]] std::string status() const override { return note_; }

    void draw(Painter& painter, Offset corner) const override {
        if (map_.background) {
            painter.fill(painter.target().rect(), *map_.background);
        }
        painter.draw(map_, {.x = corner.x, .y = corner.y, .parallax = parallax_});
    }

    bool advance(std::chrono::nanoseconds elapsed) override {
        if (!animated_ || paused_) {
            return false;
        }
        set_time(time_ + elapsed);
        return true;
    }

    void press(char key, bool /*shift*/) override {
        if (key >= '1' && key <= '9') {
            toggle(page_start_ + static_cast<std::size_t>(key - '1'));
        } else if (key == '0') {
            restore_layers();
        } else if (key == '\t') {
            turn_page();
        } else if (key == 'l') {
            list_layers();
        } else if (key == 'p') {
            parallax_ = !parallax_;
            note_ = parallax_ ? "parallax on" : "parallax off";
        } else if (key == ' ') {
            paused_ = !paused_;
            note_ = paused_ ? "paused" : "playing";
        }
    }

    void inherit(const Scene& earlier) override {
        const auto* from = dynamic_cast<const MapScene*>(&earlier);
        if (from == nullptr) {
            return;
        }
        std::map<Identity, bool> chosen;
        for (const Switch& old : from->switches_) {
            if (old.layer->visible != old.saved) {
                chosen[old.identity] = old.layer->visible;
            }
        }
        for (const Switch& one : switches_) {
            if (const auto choice = chosen.find(one.identity); choice != chosen.end()) {
                one.layer->visible = choice->second;
            }
        }
        page_start_ = from->page_start_ < switches_.size() ? from->page_start_ : 0;
        parallax_ = from->parallax_;
        paused_ = from->paused_;
        set_time(from->time_);
    }

private:
    /// A layer's name, and how many before it have that name. It survives most edits to the file.
    using Identity = std::pair<std::string, int>;

    struct Switch {
        Layer* layer;
        Identity identity;
        /// Whether the file shows it.
        bool saved;
    };

    void set_time(std::chrono::nanoseconds time) {
        time_ = time;
        map_.set_time(std::chrono::duration_cast<std::chrono::milliseconds>(time).count());
    }

    void toggle(std::size_t index) {
        note_ = "layer " + std::to_string(index + 1);
        if (index >= switches_.size()) {
            note_ = "no " + note_;
            return;
        }
        Layer& layer = *switches_[index].layer;
        layer.visible = !layer.visible;
        note_ += " \"" + layer.name + (layer.visible ? "\" shown" : "\" hidden");
    }

    void restore_layers() {
        for (const Switch& one : switches_) {
            one.layer->visible = one.saved;
        }
        note_ = "layers as saved";
    }

    void turn_page() {
        page_start_ = page_start_ + page_size < switches_.size() ? page_start_ + page_size : 0;
        note_ = "key 1 is layer " + std::to_string(page_start_ + 1) + " of " + std::to_string(switches_.size());
    }

    void list_layers() {
        for (std::size_t i = 0; i < switches_.size(); ++i) {
            const Layer& layer = *switches_[i].layer;
            int indent = 0;
            for (const Layer* outer = layer.parent(); outer->parent() != nullptr; outer = outer->parent()) {
                indent += outer->kind() == LayerKind::map ? 0 : 2;
            }
            std::printf("%3zu [%c] %*s%s\n", i + 1, layer.visible ? 'x' : ' ', indent, "",
                        io::printable(layer.name).c_str());
        }
        std::fflush(stdout);
        note_ = "layers listed on the terminal";
    }

    Map map_;
    Rect bounds_;
    bool animated_;
    std::vector<Switch> switches_;
    std::size_t page_start_ = 0;
    std::chrono::nanoseconds time_{};
    bool parallax_ = true;
    bool paused_ = false;
    /// What the latest key did.
    std::string note_;
};

} // namespace

std::unique_ptr<Scene> open_map_scene(std::span<const std::uint8_t> bytes, const Options& options) {
    return std::make_unique<MapScene>(decode_map(bytes, options.file));
}

} // namespace blitloom::viewer
