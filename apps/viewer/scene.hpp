#pragma once

// The viewer. A Scene is one file as it was read: a map or a sprite file. The Reloader keeps it up to date, the
// Viewport says which part is seen, the Renderer draws that part, and the Panels draw what the scene says of itself on
// top. The loop in viewer.cpp hands input to each of them, and draws only when something has changed.

#include "viewer/viewer.hpp"
#include "viewer/viewport.hpp"

#include <blitloom/painter.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace blitloom::viewer {

/// A line in the list of layers.
struct LayerRow {
    std::string name;
    /// How many groups lie around it.
    int depth = 0;
    bool checked = true;
    /// Whether the groups around it are checked too.
    bool shown = true;
    /// The key that switches it, or 0.
    char key = 0;
};

/// Something under the pointer.
struct Finding {
    std::string text;
    Sprite picture{};
    Flip flip = Flip::none;
};

struct KeyHelp {
    const char* keys;
    const char* action;
    /// For a switch, whether it is on.
    bool lit = false;
};

class Scene {
public:
    /// Draws over the backdrop.
    using Picture = std::function<void(Painter& painter, const View& view)>;

    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    [[nodiscard]] virtual Rect bounds() const = 0;
    /// Whether the top-left corner of bounds() is a poor place to start, because nothing lies near it.
    [[nodiscard]] virtual bool slanted() const { return false; }
    /// The files that it was read from.
    [[nodiscard]] virtual std::vector<std::filesystem::path> sources() const = 0;
    /// Words for the title, or none.
    [[nodiscard]] virtual std::string status() const = 0;
    /// What the user should hear about the present picture.
    [[nodiscard]] virtual std::vector<std::string> warnings() const = 0;

    /// Draws over the backdrop.
    virtual void draw(Painter& painter, const View& view) const = 0;
    /// Whether that may take longer than a frame.
    [[nodiscard]] virtual bool is_slow(const View& /*view*/, Size /*window*/) const { return false; }
    /// For a scene that can be slow: draw() as it is now, for another thread, whatever becomes of the scene.
    [[nodiscard]] virtual Picture snapshot() const { return {}; }
    /// Draws the grid, which is always quick, and with a pointer marks the cell under it.
    virtual void draw_guides(Painter& /*painter*/, const View& /*view*/, std::optional<Point> /*pointer*/) const {}

    [[nodiscard]] virtual std::size_t layer_count() const { return 0; }
    [[nodiscard]] virtual LayerRow layer(std::size_t /*index*/) const { return {}; }
    virtual void toggle_layer(std::size_t /*index*/) {}
    /// The place, and then what lies there from the front to the back.
    [[nodiscard]] virtual std::vector<Finding> inspect(const View& view, Point pointer, Size window) const = 0;
    [[nodiscard]] virtual std::vector<KeyHelp> keys() const = 0;

    /// Lets time pass. Returns whether the picture may have changed.
    virtual bool advance(std::chrono::duration<double> /*elapsed*/) { return false; }
    /// Returns whether the key is one of the scene's.
    virtual bool press(char key, bool shift) = 0;
    /// Takes over what the user chose in the scene that this one replaces.
    virtual void inherit(const Scene& earlier) = 0;
};

/// Reads the file, of whichever kind it is. Any thread may call this.
[[nodiscard]] std::unique_ptr<Scene> open_scene(const Options& options);

[[nodiscard]] std::unique_ptr<Scene> open_map_scene(std::span<const std::uint8_t> bytes, const Options& options);
[[nodiscard]] std::unique_ptr<Scene> open_sprite_scene(const Options& options);

} // namespace blitloom::viewer
