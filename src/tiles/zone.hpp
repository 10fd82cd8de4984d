#pragma once

#include "tiles/plane.hpp"

namespace blitloom::detail {
using Zone = Box64;
} // namespace blitloom::detail
