#include "c_api/handles.hpp"

namespace blitloom::c_api {

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_region_create(const BlitloomRect* rects, size_t count, BlitloomRegion** region) {
    return create(region, [&] { return Region(get_all(rects, count, "the array of rectangles")); });
}

BLITLOOM_API void blitloom_region_destroy(BlitloomRegion* region) {
    delete region;
}

BLITLOOM_API BlitloomStatus blitloom_region_unite(BlitloomRegion* region, const BlitloomRegion* other) {
    return guard([&] { get(region) |= get(other); });
}

BLITLOOM_API BlitloomStatus blitloom_region_intersect(BlitloomRegion* region, const BlitloomRegion* other) {
    return guard([&] { get(region) &= get(other); });
}

BLITLOOM_API BlitloomStatus blitloom_region_subtract(BlitloomRegion* region, const BlitloomRegion* other) {
    return guard([&] { get(region) -= get(other); });
}

BLITLOOM_API BlitloomStatus blitloom_region_translate(BlitloomRegion* region, int64_t dx, int64_t dy) {
    return guard([&] { get(region) = get(region).translated({dx, dy}); });
}

BLITLOOM_API BlitloomStatus blitloom_region_contains(const BlitloomRegion* region, int32_t x, int32_t y, bool* inside) {
    return guard([&] { result(inside) = get(region).contains({x, y}); });
}

BLITLOOM_API BlitloomStatus blitloom_region_bounds(const BlitloomRegion* region, BlitloomBox* bounds) {
    return guard([&] { result(bounds) = to_c(get(region).bounds()); });
}

BLITLOOM_API BlitloomStatus blitloom_region_boxes(const BlitloomRegion* region, BlitloomBox* boxes, size_t capacity,
                                                  size_t* count) {
    return guard([&] {
        copy_out(get(region).boxes(), need_array(boxes, capacity, "the array of boxes"), count,
                 [](Box box) { return to_c(box); });
    });
}

} // extern "C"

} // namespace blitloom::c_api
