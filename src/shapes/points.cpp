#include <blitloom/painter.hpp>

#include "shapes/pixel_store.hpp"
#include "shapes/spans.hpp"

#include <numeric>

namespace blitloom {
namespace detail {
namespace {

class PointBatch final : public Drawable {
public:
    PointBatch(std::span<const Point> points, const FillKernel& fill) : points_(points), fill_(fill) {}

    void paint(const RenderTarget& given, const Area& part) const override {
        // A copy, which the stores cannot alias.
        const RenderTarget target = given;
        const auto each_inside = [points = points_, box = part.rect()](auto draw) {
            const auto offset = [](std::int32_t from, std::int32_t to) {
                return static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from);
            };
            for (const Point at : points) {
                if (offset(box.x, at.x) < offset(0, box.width) && offset(box.y, at.y) < offset(0, box.height)) {
                    draw(at);
                }
            }
        };
        if (stores_pixels(target, fill_)) {
            with_pixel_store(target, fill_.how.operands.value,
                             [&](auto store) { each_inside([&](Point at) { store(target.at(at.x, at.y)); }); });
        } else {
            each_inside([&](Point at) { paint_spans(given, fill_.how, {{Span{at.y, at.x, at.x + 1}}}); });
        }
    }

private:
    std::span<const Point> points_;
    FillKernel fill_;
};

/// Sorts the visible points into strips of rows, each a command, so that a band of the frame looks only at its own.
void record_points(Context& context, std::span<const Point> points, const FillKernel& fill) {
    constexpr std::size_t strips = 64;
    const Rect bounds = context.bounds.rect();
    const auto shift = std::bit_width(static_cast<std::uint32_t>(bounds.bottom() - 1) / strips);
    const auto strip_of = [&](Point at) {
        return bounds.contains(at) ? static_cast<std::size_t>(at.y >> shift) : strips;
    };
    // Each becomes the start of its strip, and then its end. The last strip holds the points that do not show.
    std::array<std::size_t, strips + 1> places{};
    for (const Point at : points) {
        ++places[strip_of(at)];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
    auto* const sorted = context.recording->arena().allocate<Point>(points.size());
    for (const Point at : points) {
        std::construct_at(sorted + places[strip_of(at)]++, at);
    }
    for (std::size_t strip = 0, first = 0; strip < strips; first = places[strip++]) {
        const std::int64_t top = static_cast<std::int64_t>(strip) << shift;
        if (first != places[strip]) {
            submit(context, clip({bounds.x, top}, {bounds.right(), top + (1 << shift)}, context.bounds),
                   PointBatch({sorted + first, sorted + places[strip]}, fill));
        }
    }
}

} // namespace
} // namespace detail

using namespace detail;

void Painter::draw_points(std::span<const Point> points, Ink ink, Blend blend) {
    const FillKernel fill = fill_kernel(context_.target, ink, blend);
    constexpr std::size_t worth_sorting = 64;
    if (context_.recording == nullptr) {
        PointBatch(points, fill).paint(context_.target, detail::clip(context_.bounds, context_.bounds));
    } else if (points.size() >= worth_sorting && !context_.bounds.empty()) {
        record_points(context_, points, fill);
    } else {
        for (const Point at : points) {
            submit_box(context_, fill, {at.x, at.y}, {std::int64_t{at.x} + 1, std::int64_t{at.y} + 1});
        }
    }
}

} // namespace blitloom
