#pragma once

// A draw once it is checked, clipped to the bounds and reduced to the cheapest way to make it.

#include <blitloom/detail/context.hpp>

#include "geometry/clip.hpp"
#include "kernels/kernels.hpp"

namespace blitloom::detail {

/// A kernel, with all that it takes besides pixels.
struct BoundKernel {
    BlockKernel kernel = nullptr;
    Operands operands{};
};

/// A draw that is one kernel, from the source straight to the target.
struct Direct {
    BoundKernel how{};
    /// The pixel for the corner of the draw's area, or null for a fill.
    const std::uint8_t* source = nullptr;
    std::ptrdiff_t source_stride = 0;
    std::ptrdiff_t source_pixel_bytes = 0;
};

/// Any other draw. A DrawList copies it into memory that is simply reused, so it must need no destructor, and whatever
/// it points to must have gone through keep() or keep_alive().
class Drawable {
public:
    /// Draws exactly those of its pixels that lie in `part`, which is a piece of its area and is not empty, and inside
    /// `target.clip` if there is one. Threads call this at once for different parts. It must not throw or allocate.
    virtual void paint(const RenderTarget& target, const Area& part) const = 0;

protected:
    ~Drawable() = default;
};

struct GridDraw;

struct Command {
    Area area{};
    /// Unless there is a drawable.
    Direct direct{};
    const Drawable* drawable = nullptr;
    /// The same drawable, if it is a grid whose tiles can be tested for occlusion one by one.
    const GridDraw* grid = nullptr;
    /// Whether it replaces every pixel of its area, so that what lies under that need not be drawn.
    bool occludes = false;
};

/// What a tint, an opacity and a blend do to the draw of a form. The default is a plain draw.
struct Effect {
    Operands operands{unit_factor};
    /// The first is for a form with translucent pixels, and the second for any other.
    Blender if_blended = Blender::over;
    Blender otherwise = Blender::over;
    /// Whether the form's opaque pixels still hide what is under them.
    bool occludes = true;

    /// A plain draw takes a plain form, and any other an effect form.
    [[nodiscard]] bool plain() const { return if_blended == Blender::over; }
    [[nodiscard]] Blender blender(const Form& form) const {
        return form.kind == Form::Kind::blended ? if_blended : otherwise;
    }

    friend bool operator==(const Effect&, const Effect&) = default;
};

} // namespace blitloom::detail
