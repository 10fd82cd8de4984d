#pragma once

// Thin shapes in an ink that replaces pixels are stored one pixel at a time, which is faster than any span of one.

#include "draw/blending.hpp"

#include <atomic>
#include <cstring>

namespace blitloom::detail {

/// Whether single pixels of a fill may simply be stored, by with_pixel_store().
[[nodiscard]] inline bool stores_pixels(const RenderTarget& target, const FillKernel& fill) {
    return fill.occludes && target.clip == nullptr;
}

/// Calls `draw(store)`, where `store(address)` writes the raw pixel there. Each size of pixel gets its own loop so.
template <class Draw>
[[gnu::always_inline]] inline void with_pixel_store(const RenderTarget& target, std::uint32_t pixel, Draw draw) {
    switch (target.pixel_bytes) {
    case 4:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 4); });
    case 1:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 1); });
    case 2:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 2); });
    default:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 3); });
    }
}

/// Stores `rows` pixels from `top` down, in each of the columns that lie so many bytes to its right.
template <class... Bytes>
[[gnu::always_inline]] inline void store_columns(const RenderTarget& target, std::uint32_t pixel, std::uint8_t* top,
                                                 std::ptrdiff_t rows, Bytes... right) {
    // A stride that is a multiple of 512 bytes, as most screens have, puts a column in a few sets of the cache. The
    // processor fetches the lines of all its queued stores at once, and so many push each other out before they are
    // written. Repeating each store leaves fewer lines in that queue, and is up to four times as fast.
    const std::ptrdiff_t stride = target.stride;
    const bool crowds_cache = stride % 512 == 0 && rows > 24;
    with_pixel_store(target, pixel, [=](auto store) {
        const auto store_row = [&](std::ptrdiff_t y) {
            (store(top + y * stride + right), ...);
            // This keeps the compiler from dropping the repeats.
            std::atomic_signal_fence(std::memory_order_seq_cst);
        };
        for (std::ptrdiff_t y = 0; y < rows; ++y) {
            store_row(y);
            if (crowds_cache) {
                store_row(y);
                store_row(y);
                store_row(y);
            }
        }
    });
}

} // namespace blitloom::detail
