#pragma once

#include <blitloom/image.hpp>

namespace blitloom::io {

/// Pixels of any value, with no gap between rows, in `memory`. That grows as needed, and is touched only where used.
[[nodiscard]] inline ImageView scratch(Image& memory, Size size, Format format) {
    const std::int64_t stride = std::int64_t{size.width} * bytes_per_pixel(format);
    if (std::int64_t{memory.width()} * memory.height() * 4 < stride * size.height) {
        memory = {};
        memory = Image({saturate((stride + 3) / 4), size.height}, Format::argb8888);
    }
    return {memory.view().row(0), size, stride, format};
}

} // namespace blitloom::io
