#pragma once

#include <cstdint>

namespace blitloom::detail {

/// Rounds towards minus infinity. The divisor is positive.
[[nodiscard]] constexpr std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

} // namespace blitloom::detail
