#pragma once

#include <blitloom/geometry.hpp>

#include <algorithm>
#include <cstdint>

namespace blitloom::detail {

/// The visible part of a draw. Only clip() makes one, so whatever takes an Area knows that it lies inside the bounds
/// that it was clipped to, and inside the draw.
class Area {
public:
    constexpr Area() = default;

    [[nodiscard]] constexpr bool empty() const { return box_.empty(); }
    [[nodiscard]] constexpr const Box& box() const { return box_; }
    [[nodiscard]] constexpr std::int32_t x() const { return box_.left; }
    [[nodiscard]] constexpr std::int32_t y() const { return box_.top; }
    [[nodiscard]] constexpr std::int32_t width() const { return box_.right - box_.left; }
    [[nodiscard]] constexpr std::int32_t height() const { return box_.bottom - box_.top; }
    [[nodiscard]] constexpr Rect rect() const { return {x(), y(), width(), height()}; }

private:
    friend constexpr Area clip(Offset first, Offset end, const Box& bounds);

    constexpr Area(std::int64_t left, std::int64_t top, std::int64_t right, std::int64_t bottom)
        : box_{static_cast<std::int32_t>(left), static_cast<std::int32_t>(top), static_cast<std::int32_t>(right),
               static_cast<std::int32_t>(bottom)} {}

    Box box_;
};

/// Clips the draw that covers the pixels from `first` up to, but not including, `end`. `bounds` is a part of an image,
/// so it has no negative edge. This only compares, and so cannot overflow.
[[nodiscard]] constexpr Area clip(Offset first, Offset end, const Box& bounds) {
    const auto left = std::max<std::int64_t>(first.x, bounds.left);
    const auto top = std::max<std::int64_t>(first.y, bounds.top);
    const auto right = std::min<std::int64_t>(end.x, bounds.right);
    const auto bottom = std::min<std::int64_t>(end.y, bounds.bottom);
    return left < right && top < bottom ? Area(left, top, right, bottom) : Area();
}

[[nodiscard]] constexpr Area clip(Rect draw, const Box& bounds) {
    return clip({draw.x, draw.y}, {draw.right(), draw.bottom()}, bounds);
}

[[nodiscard]] constexpr Area clip(const Box& draw, const Box& bounds) {
    return clip({draw.left, draw.top}, {draw.right, draw.bottom}, bounds);
}

} // namespace blitloom::detail
