#pragma once

#include "viewer/viewer.hpp"

#include <blitloom/painter.hpp>

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace blitloom::viewer {

/// What the window shows: one file, as it was when it was read.
class Scene {
public:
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
    [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }

    /// Draws over the backdrop, with the pixel `corner` in the top-left corner of the target.
    virtual void draw(Painter& painter, Offset corner) const = 0;
    /// Lets time pass. Returns whether the picture may have changed.
    virtual bool advance(std::chrono::nanoseconds /*elapsed*/) { return false; }
    virtual void press(char key, bool shift) = 0;
    /// Takes over what the user chose in the scene that this one replaces.
    virtual void inherit(const Scene& earlier) = 0;
};

/// Reads the file, of whichever kind it is. Any thread may call this.
[[nodiscard]] std::unique_ptr<Scene> open_scene(const Options& options);

[[nodiscard]] std::unique_ptr<Scene> open_map_scene(std::span<const std::uint8_t> bytes, const Options& options);
[[nodiscard]] std::unique_ptr<Scene> open_sprite_scene(const Options& options);

} // namespace blitloom::viewer
