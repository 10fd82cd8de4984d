#pragma once

#include <blitloom/geometry.hpp>

#include <string>

namespace blitloom::detail {

/// "320x200", for messages.
inline std::string describe(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

} // namespace blitloom::detail
