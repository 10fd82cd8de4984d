#pragma once

#include "c_api/handles.hpp"

#include <array>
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

/// Options that only flip are the common ones, and a small sprite is drawn in little more time than get() takes.
/// Returns those ready-made, and null for any others.
inline const DrawOptions* ready_made(const BlitloomDrawOptions& from) {
    static constexpr auto flips = [] {
        std::array<DrawOptions, BLITLOOM_FLIP_ANTI_TRANSPOSE + 1> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i].flip = static_cast<Flip>(i);
        }
        return all;
    }();
    // The fields before `opacity` have no padding between them.
    std::array<std::uint64_t, 5> head{};
    static_assert(sizeof head == offsetof(BlitloomDrawOptions, opacity));
    std::memcpy(head.data(), &from, sizeof head);
    const std::uint64_t others = head[0] | head[1] | head[2] | head[3] | head[4] | from.opacity | from.blend |
                                 std::bit_cast<std::uint64_t>(from.angle) | std::bit_cast<std::uintptr_t>(from.remap) |
                                 std::bit_cast<std::uintptr_t>(from.palette);
    return others == 0 && from.flip < flips.size() ? &flips[from.flip] : nullptr;
}

} // namespace blitloom::c_api
