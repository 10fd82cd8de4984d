#pragma once

#include "c_api/handles.hpp"

#include <bit>
#include <cstddef>
#include <cstring>

namespace blitloom::c_api {

/// Whether a field's bit is set. A value without its bit would be ignored in silence, so it is refused.
inline bool in_use(const BlitloomDrawOptions& options, std::uint32_t bit, bool has_value, const char* bit_name) {
    const bool used = (options.use & bit) != 0;
    if (has_value && !used) [[unlikely]] {
        refuse(bit_name, "is missing from the options' `use`, although its field is set");
    }
    return used;
}

inline DrawOptions get(const BlitloomDrawOptions& from) {
    if (from.use >= 2 * BLITLOOM_USE_OPACITY) [[unlikely]] {
        refuse("the options' `use`", "has an unknown bit");
    }
    DrawOptions options{.flip = get_flip(from.flip),
                        .angle = from.angle,
                        .remap = reinterpret_cast<const Remap*>(from.remap),
                        .palette = from.palette != nullptr ? &get(from.palette) : nullptr,
                        .blend = get_blend(from.blend)};
    if (in_use(from, BLITLOOM_USE_KEY, from.key != 0, "BLITLOOM_USE_KEY")) {
        options.key = from.key;
    }
    if (in_use(from, BLITLOOM_USE_TARGET_KEY, from.target_key != 0, "BLITLOOM_USE_TARGET_KEY")) {
        options.target_key = from.target_key;
    }
    if (in_use(from, BLITLOOM_USE_SIZE, get(from.size) != Size{}, "BLITLOOM_USE_SIZE")) {
        options.size = get(from.size);
    }
    if (in_use(from, BLITLOOM_USE_PIVOT, get(from.pivot) != Vec2{}, "BLITLOOM_USE_PIVOT")) {
        options.pivot = Pivot{from.pivot.x, from.pivot.y};
    }
    if (in_use(from, BLITLOOM_USE_TINT, get(from.tint) != Color{0, 0, 0, 0}, "BLITLOOM_USE_TINT")) {
        options.tint = get(from.tint);
    }
    if (in_use(from, BLITLOOM_USE_OPACITY, from.opacity != 0, "BLITLOOM_USE_OPACITY")) {
        options.opacity = from.opacity;
    }
    return options;
}

/// Whether all but the flip is zero. That is the common case, and a small sprite takes little more time than get().
inline bool flips_at_most(const BlitloomDrawOptions& options) {
    // The fields before `opacity` are five words with no padding.
    static_assert(offsetof(BlitloomDrawOptions, opacity) == 5 * sizeof(std::uint64_t));
    const auto word = [&](std::size_t index) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&options) + index * sizeof bits, sizeof bits);
        return bits;
    };
    return (word(0) | word(1) | word(2) | word(3) | word(4) | options.opacity | options.blend |
            std::bit_cast<std::uint64_t>(options.angle) | std::bit_cast<std::uintptr_t>(options.remap) |
            std::bit_cast<std::uintptr_t>(options.palette)) == 0;
}

} // namespace blitloom::c_api
