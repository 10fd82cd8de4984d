#pragma once

#include <blitloom/sprite.hpp>

#include "draw/blending.hpp"
#include "draw/context.hpp"

namespace blitloom::detail {

/// Whether a sprite's prepared form can stand for it, apart from its size: the options only flip, tint and blend it.
[[nodiscard]] inline bool keeps_form(const DrawOptions& options) {
    return !options.key && !options.target_key && options.angle == 0 && !options.transform &&
           options.remap == nullptr && options.palette == nullptr && options.flash.a == 0 &&
           is_color_blend(options.blend);
}

/// The form that a draw with this effect takes.
[[nodiscard]] inline FormKey form_key(Format target, const Effect& effect, Flip flip) {
    return effect.plain() ? FormKey{target, flip} : FormKey{working_format(target), flip, FormUse::effect};
}

/// Draws a sprite that is not empty from its own pixels, with any options that have been checked. `bounds` lies inside
/// the context's.
void draw_sprite_pixels(Context& context, const Sprite& sprite, Offset at, const DrawOptions& options,
                        const Box& bounds);

} // namespace blitloom::detail
