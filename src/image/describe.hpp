#pragma once

#include <blitloom/geometry.hpp>

#include <string>

namespace blitloom::detail {

/// "320x200", for messages.
inline std::string describe(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

/// "1 image" or "2 images".
inline std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

} // namespace blitloom::detail
