#pragma once

#include "viewer/scene.hpp"

#include <blitloom/input.hpp>

namespace blitloom::viewer {

/// What lies over the picture: a column with the layers and the keys, a box that tells what is under the pointer, and a
/// line for messages. A window that is too small for them has none.
class Panels {
public:
    explicit Panels(bool visible) : visible_(visible) {}

    void toggle() { visible_ = !visible_; }

    /// Call it before the others, in every frame. `density` is the window's pixels to each of the desktop's units.
    void lay_out(const Scene& scene, Size window, double density);
    /// The part of the window that is left for the picture.
    [[nodiscard]] Rect room() const;
    /// Whether the pointer is on the picture, with panels to tell of what is there.
    [[nodiscard]] bool inspects(Point pointer) const { return !column_.empty() && room().contains(pointer); }

    /// The layer whose line lies there.
    [[nodiscard]] std::optional<std::size_t> layer_at(Point pointer) const;
    void scroll(int lines) { first_layer_ = std::max<std::int64_t>(first_layer_ + lines, 0); }
    /// Scrolls to the layers that the digit keys reach.
    void follow_keys(const Scene& scene);

    void draw(Painter& painter, const Scene& scene, const View& view, std::optional<Point> pointer,
              const std::string& message) const;

private:
    void draw_layers(Painter& painter, const Scene& scene, std::optional<Point> pointer) const;
    void draw_keys(Painter& painter) const;
    void draw_findings(Painter& painter, std::span<const Finding> findings) const;
    void draw_message(Painter& painter, const std::string& message) const;
    void write(Painter& painter, Point at, std::string_view text, Color color) const;
    [[nodiscard]] int width_of(std::string_view text) const;

    bool visible_;
    Size window_;
    /// All lengths are multiples of this.
    int scale_ = 1;
    int line_height_ = 0;
    Rect column_;
    /// The lines of the list of layers, and the keys under it.
    Rect list_;
    Rect help_;
    std::vector<KeyHelp> keys_;
    std::int64_t layer_count_ = 0;
    std::int64_t first_layer_ = 0;
};

} // namespace blitloom::viewer
