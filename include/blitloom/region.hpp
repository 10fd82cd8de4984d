#pragma once

#include <blitloom/api.h>
#include <blitloom/geometry.hpp>

#include <initializer_list>
#include <span>
#include <vector>

namespace blitloom {

/// Any set of pixels, such as a clip list. What falls off the int32 plane is dropped.
///
/// The boxes are canonical, so equal sets compare equal: they form bands from the top down, the boxes of a band share
/// their top and bottom and run left to right without touching, and bands that touch differ.
class BLITLOOM_API Region {
public:
    Region() = default;
    /// The union of any rectangles: overlapping, empty or huge.
    Region(std::initializer_list<Rect> rects);
    explicit Region(std::span<const Rect> rects);
    [[nodiscard]] static Region from_boxes(std::span<const Box> boxes);

    [[nodiscard]] bool empty() const { return boxes_.empty(); }
    [[nodiscard]] std::span<const Box> boxes() const { return boxes_; }
    /// The smallest box around the region, or Box{} when it is empty.
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] Region translated(Offset by) const;

    /// Union, intersection and subtraction. To unite many rectangles, pass them all to the constructor instead.
    friend BLITLOOM_API Region operator|(const Region& a, const Region& b);
    friend BLITLOOM_API Region operator&(const Region& a, const Region& b);
    friend BLITLOOM_API Region operator-(const Region& a, const Region& b);
    Region& operator|=(const Region& other) { return *this = *this | other; }
    Region& operator&=(const Region& other) { return *this = *this & other; }
    Region& operator-=(const Region& other) { return *this = *this - other; }

    friend bool operator==(const Region&, const Region&) = default;

private:
    std::vector<Box> boxes_;
};

} // namespace blitloom
