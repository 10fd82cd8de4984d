#pragma once

#include "support/pictures.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/sheet_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {

using Pixels = std::vector<std::uint32_t>;

inline std::vector<std::uint8_t> file_bytes(const std::string& text) {
    return {text.begin(), text.end()};
}

/// The argb8888 pixels of a whole frame, row by row.
inline Pixels pixels_of(SheetFrame frame) {
    frame.pivot.reset();
    Pixels pixels(static_cast<std::size_t>(frame.size.width) * static_cast<std::size_t>(frame.size.height));
    Canvas canvas({pixels.data(), frame.size, 4L * frame.size.width, Format::argb8888});
    draw_frame(canvas, frame, {0, 0});
    return pixels;
}

/// A source that has just these files.
inline FileSource holding(const std::map<std::string, std::vector<std::uint8_t>>& files) {
    return {.read = [files](const std::string& name) {
        return files.contains(name) ? std::optional(files.at(name)) : std::nullopt;
    }};
}

} // namespace blitloom::test
