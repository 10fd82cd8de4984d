#pragma once

#include <blitloom/canvas.hpp>

#include <string>

namespace blitloom::test {

/// Indices as digits, with "." for 0 and "|" between rows.
inline Image indices_of(std::string_view rows) {
    const std::size_t width = std::min(rows.find('|'), rows.size());
    Image image({static_cast<std::int32_t>(width), static_cast<std::int32_t>((rows.size() + 1) / (width + 1))},
                Format::indexed8);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] >= '1' && rows[i] <= '9') {
            image.view().row(static_cast<std::int32_t>(i / (width + 1)))[i % (width + 1)] =
                static_cast<std::uint8_t>(rows[i] - '0');
        }
    }
    return image;
}

/// A text on an indexed image, written in the same way.
inline std::string printed(std::string_view text, Size size, const TextStyle& style, Point at = {}) {
    Image image(size, Format::indexed8);
    Canvas(image).draw_text(text, at, style);
    std::string rows;
    for (std::int32_t y = 0; y < size.height; ++y) {
        rows += y > 0 ? "|" : "";
        for (std::int32_t x = 0; x < size.width; ++x) {
            rows += ".123456789"[image.pixel({x, y})];
        }
    }
    return rows;
}

} // namespace blitloom::test
