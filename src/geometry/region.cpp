#include <blitloom/region.hpp>

#include "geometry/bands.hpp"

#include <algorithm>

namespace blitloom {

Region::Region(std::initializer_list<Rect> rects) : Region(std::span(rects.begin(), rects.size())) {}

Region::Region(std::span<const Rect> rects) {
    std::vector<Box> boxes(rects.size());
    std::transform(rects.begin(), rects.end(), boxes.begin(), Box::of);
    boxes_ = detail::unite_all(boxes);
}

Region Region::from_boxes(std::span<const Box> boxes) {
    Region region;
    region.boxes_ = detail::unite_all(boxes);
    return region;
}

Box Region::bounds() const {
    return detail::bounds_of(boxes_);
}

bool Region::contains(Point point) const {
    const auto box = std::partition_point(boxes_.begin(), boxes_.end(), [point](const Box& before) {
        return before.bottom <= point.y || (before.top <= point.y && before.right <= point.x);
    });
    return box != boxes_.end() && box->top <= point.y && box->left <= point.x;
}

Region Region::translated(Offset by) const {
    // Any longer move also takes everything off the plane.
    constexpr std::int64_t far = std::int64_t{1} << 33;
    const std::int64_t dx = std::clamp(by.x, -far, far);
    const std::int64_t dy = std::clamp(by.y, -far, far);

    Region region;
    detail::BandWriter writer(region.boxes_);
    for (detail::Boxes rest = boxes_; !rest.empty();) {
        const detail::Boxes band = detail::first_band(rest);
        for (const Box& box : band) {
            const Box moved{saturate(box.left + dx), saturate(box.top + dy), saturate(box.right + dx),
                            saturate(box.bottom + dy)};
            if (!moved.empty()) {
                writer.add(moved);
            }
        }
        writer.end_band();
        rest = rest.subspan(band.size());
    }
    return region;
}

Region operator|(const Region& a, const Region& b) {
    Region region;
    detail::combine(a.boxes_, b.boxes_, detail::SetOperation::unite, region.boxes_);
    return region;
}

Region operator&(const Region& a, const Region& b) {
    Region region;
    detail::combine(a.boxes_, b.boxes_, detail::SetOperation::intersect, region.boxes_);
    return region;
}

Region operator-(const Region& a, const Region& b) {
    Region region;
    detail::combine(a.boxes_, b.boxes_, detail::SetOperation::subtract, region.boxes_);
    return region;
}

} // namespace blitloom
