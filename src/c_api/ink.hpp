#pragma once

#include "c_api/handles.hpp"

namespace blitloom::c_api {

inline std::optional<Ink> get(BlitloomInk ink) {
    if (ink.kind == BLITLOOM_INK_PIXEL) {
        return ink.value;
    }
    if (ink.kind == BLITLOOM_INK_RGB || ink.kind == BLITLOOM_INK_ARGB) {
        Color color = Color::rgb(ink.value);
        color.a = ink.kind == BLITLOOM_INK_ARGB ? static_cast<std::uint8_t>(ink.value >> 24U) : color.a;
        return color;
    }
    // A value without a kind would be ignored in silence.
    if (ink.kind != BLITLOOM_INK_NONE || ink.value != 0) [[unlikely]] {
        refuse("an ink's `kind`", "is missing or unknown");
    }
    return std::nullopt;
}

} // namespace blitloom::c_api
