#pragma once

// Exact arithmetic for shapes that are up to 2^32 pixels across, whose products do not fit 64 bits.

#include <cstdint>

namespace blitloom::detail {

/// An unsigned number of 128 bits.
struct Wide {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    [[nodiscard]] static constexpr Wide product(std::uint64_t a, std::uint64_t b) {
        constexpr std::uint64_t half = 0xffffffffU;
        const std::uint64_t lower_middle = (a >> 32U) * (b & half) + (((a & half) * (b & half)) >> 32U);
        const std::uint64_t upper_middle = (a & half) * (b >> 32U) + (lower_middle & half);
        return {(a >> 32U) * (b >> 32U) + (lower_middle >> 32U) + (upper_middle >> 32U), a * b};
    }
    [[nodiscard]] static constexpr Wide square(std::uint64_t a) { return product(a, a); }

    friend constexpr Wide operator+(Wide a, Wide b) {
        return {a.high + b.high + (a.low + b.low < a.low ? 1U : 0U), a.low + b.low};
    }
    friend constexpr bool operator<=(Wide a, Wide b) { return a.high < b.high || (a.high == b.high && a.low <= b.low); }
};

/// The largest number for which `holds` is true, given that it is for 0 and that `estimate` is near. This makes a
/// square root exact, and so the same on every machine.
template <class Predicate>
[[nodiscard]] std::uint64_t largest_where(double estimate, Predicate holds) {
    auto found = static_cast<std::uint64_t>(estimate);
    while (!holds(found)) {
        --found;
    }
    while (holds(found + 1)) {
        ++found;
    }
    return found;
}

/// A quotient that is rounded down, and its remainder, which is never negative.
struct Division {
    std::int64_t quotient;
    std::int64_t remainder;
};

/// `divisor` is positive.
[[nodiscard]] constexpr Division divide(std::int64_t value, std::int64_t divisor) {
    const std::int64_t borrow = value % divisor < 0 ? 1 : 0;
    return {value / divisor - borrow, value % divisor + borrow * divisor};
}

/// Divides `a * b + c`, where all four are below 2^36 in size. A quotient that does not fit wraps around.
[[nodiscard]] constexpr Division divide_product(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t divisor) {
    constexpr unsigned digit_bits = 24;
    constexpr std::int64_t digit = std::int64_t{1} << digit_bits;
    if (b == 0 && c >= 0 && c < divisor) {
        return {0, c};
    }
    if (b > -digit && b < digit) {
        return divide(a * b + c, divisor);
    }
    // Long multiplication, by the two digits of b.
    const Division upper = divide(a * (b / digit), divisor);
    const Division lower = divide(upper.remainder * digit + a * (b % digit) + c, divisor);
    return {static_cast<std::int64_t>((static_cast<std::uint64_t>(upper.quotient) << digit_bits) +
                                      static_cast<std::uint64_t>(lower.quotient)),
            lower.remainder};
}

/// Follows `base + (slope * i + bias) / divisor`, rounded down, as i counts up from `first`: Bresenham's method, begun
/// anywhere along a line. Its value wraps around while it does not fit, and is right again once it does.
class Stepper {
public:
    Stepper() = default;
    constexpr Stepper(std::uint64_t base, std::int64_t slope, std::int64_t first, std::int64_t bias,
                      std::int64_t divisor)
        : step_(divide(slope, divisor)), divisor_(divisor) {
        const Division start = divide_product(slope, first, bias, divisor);
        value_ = base + static_cast<std::uint64_t>(start.quotient);
        remainder_ = start.remainder;
    }

    [[nodiscard]] constexpr std::int64_t value() const { return static_cast<std::int64_t>(value_); }

    constexpr void step() {
        remainder_ += step_.remainder;
        const bool carries = remainder_ >= divisor_;
        remainder_ -= carries ? divisor_ : 0;
        value_ += static_cast<std::uint64_t>(step_.quotient) + (carries ? 1U : 0U);
    }

private:
    std::uint64_t value_;
    std::int64_t remainder_;
    Division step_;
    std::int64_t divisor_;
};

} // namespace blitloom::detail
