#pragma once

#include "c_api/handles.hpp"

#include <bit>

namespace blitloom::c_api {

/// Whether a field's bit is set. A value without its bit would be ignored in silence, so it is refused.
inline bool in_use(const BlitloomDrawOptions& options, std::uint32_t bit, std::uint64_t value, const char* bit_name) {
    if ((options.use & bit) != 0) [[unlikely]] {
        return true;
    }
    if (value != 0) [[unlikely]] {
        refuse(bit_name, "is missing from the options' `use`, although its field is set");
    }
    return false;
}

inline std::uint64_t bits_of(BlitloomVec2 vector) {
    return std::bit_cast<std::uint64_t>(vector.x) | std::bit_cast<std::uint64_t>(vector.y);
}

inline Key get_key(std::uint32_t value, bool is_color) {
    return is_color ? Key(Color::rgb(value)) : Key(value);
}

inline Transform get(const BlitloomTransform& from) {
    return {from.xx, from.yx, from.xy, from.yy, from.dx, from.dy};
}

inline DrawOptions get(const BlitloomDrawOptions& from) {
    if (from.use >= 2 * BLITLOOM_TARGET_KEY_IS_COLOR) [[unlikely]] {
        refuse("the options' `use`", "has an unknown bit");
    }
    DrawOptions options{.flip = get_flip(from.flip),
                        .angle = from.angle,
                        .filter = enumerator(from.filter, Filter::bilinear, "the filter"),
                        .remap = reinterpret_cast<const Remap*>(from.remap),
                        .palette = from.palette != nullptr ? &get(from.palette) : nullptr,
                        .flash = get(from.flash),
                        .blend = get_blend(from.blend)};
    if (from.transform != nullptr) {
        options.transform = get(*from.transform);
    }
    if (in_use(from, BLITLOOM_USE_KEY | BLITLOOM_KEY_IS_COLOR, from.key, "BLITLOOM_USE_KEY")) {
        options.key = get_key(from.key, (from.use & BLITLOOM_KEY_IS_COLOR) != 0);
    }
    if (in_use(from, BLITLOOM_USE_TARGET_KEY | BLITLOOM_TARGET_KEY_IS_COLOR, from.target_key,
               "BLITLOOM_USE_TARGET_KEY")) {
        options.target_key = get_key(from.target_key, (from.use & BLITLOOM_TARGET_KEY_IS_COLOR) != 0);
    }
    if (in_use(from, BLITLOOM_USE_SIZE, std::bit_cast<std::uint64_t>(from.size), "BLITLOOM_USE_SIZE")) {
        options.size = get(from.size);
    }
    if (in_use(from, BLITLOOM_USE_PIVOT, bits_of(from.pivot), "BLITLOOM_USE_PIVOT")) {
        options.pivot = get(from.pivot);
    }
    if (in_use(from, BLITLOOM_USE_TINT, std::bit_cast<std::uint32_t>(from.tint), "BLITLOOM_USE_TINT")) {
        options.tint = get(from.tint);
    }
    if (in_use(from, BLITLOOM_USE_OPACITY, from.opacity, "BLITLOOM_USE_OPACITY")) {
        options.opacity = from.opacity;
    }
    return options;
}

inline DrawOptions options_or_plain(const BlitloomDrawOptions* options) {
    return options != nullptr ? get(*options) : DrawOptions{};
}

/// Whether all but the flip is zero. That is the common case, and a small sprite takes little more time than get().
inline bool flips_at_most(const BlitloomDrawOptions& options) {
    return options.use == 0 &&
           (options.key | options.target_key | std::bit_cast<std::uint64_t>(options.size) |
            std::bit_cast<std::uint32_t>(options.tint) | bits_of(options.pivot) | options.opacity | options.blend |
            std::bit_cast<std::uint64_t>(options.angle) | std::bit_cast<std::uintptr_t>(options.remap) |
            std::bit_cast<std::uintptr_t>(options.palette) | std::bit_cast<std::uintptr_t>(options.transform) |
            options.filter | std::bit_cast<std::uint32_t>(options.flash)) == 0;
}

} // namespace blitloom::c_api
