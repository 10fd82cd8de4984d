#pragma once

#include "image/form.hpp"

namespace blitloom::detail {

/// Makes a form and gives it to the sprite. Threads may race to do so. Throws when the formats do not go together.
const Form& prepare_form(const SpriteData& sprite, Format target, Flip flip);

[[nodiscard]] inline const Form& form_of(const SpriteData& sprite, Format target, Flip flip) {
    const Form* form = sprite.form(target, flip).load(std::memory_order_acquire);
    return form != nullptr ? *form : prepare_form(sprite, target, flip);
}

} // namespace blitloom::detail
