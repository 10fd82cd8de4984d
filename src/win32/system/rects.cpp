#include "win32/api.hpp"

#include <blitloom/region.hpp>

using namespace blitloom::win32;

namespace {

/// Wraps round, as it does on Windows.
LONG add_wrapping(LONG edge, std::int64_t amount) {
    return static_cast<LONG>(edge + amount);
}

/// Stores a result, with an empty one as all zeros, and returns whether it has any pixels.
BOOL store_rect(LPRECT rect, const RECT& result) {
    *rect = IsRectEmpty(&result) != FALSE ? RECT{} : result;
    return IsRectEmpty(rect) == FALSE;
}

} // namespace

BOOL SetRect(LPRECT rect, int left, int top, int right, int bottom) {
    give(rect, RECT{left, top, right, bottom});
    return rect != nullptr;
}

BOOL SetRectEmpty(LPRECT rect) {
    return SetRect(rect, 0, 0, 0, 0);
}

BOOL CopyRect(LPRECT rect, const RECT* source) {
    return source != nullptr && SetRect(rect, source->left, source->top, source->right, source->bottom) != FALSE;
}

BOOL OffsetRect(LPRECT rect, int dx, int dy) {
    return SetRect(rect, add_wrapping(rect->left, dx), add_wrapping(rect->top, dy), add_wrapping(rect->right, dx),
                   add_wrapping(rect->bottom, dy));
}

BOOL InflateRect(LPRECT rect, int dx, int dy) {
    return SetRect(rect, add_wrapping(rect->left, -std::int64_t{dx}), add_wrapping(rect->top, -std::int64_t{dy}),
                   add_wrapping(rect->right, dx), add_wrapping(rect->bottom, dy));
}

BOOL IntersectRect(LPRECT rect, const RECT* a, const RECT* b) {
    return store_rect(rect, {std::max(a->left, b->left), std::max(a->top, b->top), std::min(a->right, b->right),
                             std::min(a->bottom, b->bottom)});
}

BOOL UnionRect(LPRECT rect, const RECT* a, const RECT* b) {
    if (IsRectEmpty(a) != FALSE || IsRectEmpty(b) != FALSE) {
        return store_rect(rect, IsRectEmpty(a) != FALSE ? *b : *a);
    }
    return store_rect(rect, {std::min(a->left, b->left), std::min(a->top, b->top), std::max(a->right, b->right),
                             std::max(a->bottom, b->bottom)});
}

BOOL SubtractRect(LPRECT rect, const RECT* a, const RECT* b) {
    const blitloom::Box boxes[] = {box_of(*a), box_of(*b)};
    return store_rect(
        rect,
        rect_of((blitloom::Region::from_boxes({boxes, 1}) - blitloom::Region::from_boxes({boxes + 1, 1})).bounds()));
}

BOOL IsRectEmpty(const RECT* rect) {
    return rect == nullptr || box_of(*rect).empty();
}

BOOL EqualRect(const RECT* a, const RECT* b) {
    return box_of(*a) == box_of(*b);
}

BOOL PtInRect(const RECT* rect, POINT point) {
    return point.x >= rect->left && point.x < rect->right && point.y >= rect->top && point.y < rect->bottom;
}
