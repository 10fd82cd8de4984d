#pragma once

// Sizes and counts in words, as the library's messages have them.

#include <blitloom/geometry.hpp>

#include <string>

namespace blitloom {

/// "320x200".
[[nodiscard]] inline std::string describe(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

/// "1 image" or "2 images".
[[nodiscard]] inline std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

} // namespace blitloom
