#pragma once

#include <blitloom/api.h>

#include "image/form.hpp"

namespace blitloom::detail {

/// Makes a form and gives it to the sprite. Threads may race to do so. Throws when the formats do not go together.
BLITLOOM_API const Form& prepare_form(const SpriteData& sprite, FormKey key);

[[nodiscard]] inline const Form& form_of(const SpriteData& sprite, FormKey key) {
    const Form* form = sprite.list_for(key).load(std::memory_order_acquire);
    while (form != nullptr && form->key != key) {
        form = form->next.load(std::memory_order_acquire);
    }
    return form != nullptr ? *form : prepare_form(sprite, key);
}

} // namespace blitloom::detail
