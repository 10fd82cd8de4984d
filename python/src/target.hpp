#pragma once

#include "options.hpp"

namespace blitloom::python {

/// The pixels of an Image, an array or a pygame Surface, for drawing on with no copy.
///
/// An array is held through the buffer protocol, which keeps it from being resized. A Surface is not, since that locks
/// it, and pygame could then no longer blit onto it. pygame may free or replace its pixels at any time, as it does when
/// the window is resized, so it is looked at again before every draw.
class Target {
public:
    /// With no format, it follows from the layout.
    Target(nb::handle pixels, std::optional<Format> format, bool premultiplied);

    [[nodiscard]] const ImageView& view() const { return view_; }
    /// Whether the pixels stay where they are while other Python code runs.
    [[nodiscard]] bool pinned() const { return surfaces_.empty(); }

    /// Follows a Surface whose pixels have been replaced, and returns whether they had. Throws if they are gone.
    bool follow() { return !pinned() && !unchanged() && reattach(); }

private:
    /// The start of SDL2's SDL_Surface, which is a part of its stable interface.
    struct SdlSurface {
        std::uint32_t flags;
        const void* format;
        int width, height, pitch;
        void* pixels;
    };

    /// A Surface object, and what it held when it was last looked at.
    struct Watched {
        nb::object object;
        SdlSurface seen;
    };

    [[nodiscard]] static const SdlSurface* sdl_surface(nb::handle surface);
    [[nodiscard]] bool unchanged() const;
    bool reattach();
    void attach_surface();
    void attach_array(std::optional<Format> format);
    void require_opaque() const;

    nb::object object_;
    bool premultiplied_;
    /// The surface, and then those that it is a subsurface of.
    std::vector<Watched> surfaces_;
    /// A memoryview.
    nb::object buffer_;
    std::unique_ptr<Palette> palette_ = std::make_unique<Palette>();
    ImageView view_;
};

/// What Python calls a Painter.
class TargetPainter {
public:
    /// With a number of threads it records.
    TargetPainter(Target target, std::optional<int> threads);

    /// Call it after all arguments have been translated, and just before each use.
    Painter& get() {
        busy_.check();
        if (target_.follow()) {
            restart();
        }
        return list_ ? static_cast<Painter&>(*list_) : *canvas_;
    }

    [[nodiscard]] const Target& target() const { return target_; }
    /// Changes whenever the clips are dropped.
    [[nodiscard]] std::uint64_t generation() const { return generation_; }

    /// The same for what only a Canvas can do.
    Canvas& canvas();

    void reset(Target target);
    void run();

private:
    void restart();

    Target target_;
    std::optional<Canvas> canvas_;
    std::optional<DrawList> list_;
    Busy busy_;
    std::uint64_t generation_ = 0;
};

/// From an N x 2 array, or any iterable of what translates to a Point or a Corner.
template <class Position = Point>
[[nodiscard]] std::vector<Point> points_of(nb::handle value);

/// Painter.draw_text(). Returns false, and does nothing, unless `text` is a str.
bool try_draw_text(TargetPainter& self, nb::handle text, Point at, const Keywords& keywords);

using PainterClass = nb::class_<TargetPainter>;

void bind_shapes(nb::module_& module, PainterClass& painter);
void bind_text(nb::module_& module, PainterClass& painter);

} // namespace blitloom::python
