#include <blitloom/sprite_sheet.hpp>

#include <array>
#include <cmath>

namespace blitloom {
namespace {

/// A frame along one axis.
struct Extent {
    std::int64_t whole;
    /// The sprite's edges within the whole.
    std::int64_t start;
    std::int64_t end;
    double pivot;

    void mirror() { *this = {whole, whole - end, whole - start, static_cast<double>(whole) - pivot}; }

    /// Each edge goes to the first pixel that a stretch of the whole would sample from at or past it.
    void stretch(std::int32_t length) {
        const double factor = std::max(length, 0) / static_cast<double>(std::max<std::int64_t>(whole, 1));
        const auto edge = [&](std::int64_t at) {
            return static_cast<std::int64_t>(std::ceil(std::clamp(static_cast<double>(at) * factor - 0.5, -4e9, 4e9)));
        };
        *this = {length, edge(start), edge(end), pivot * factor};
    }

    /// The pixels from the draw's position to the whole frame's first.
    [[nodiscard]] std::int64_t corner() const {
        return std::isfinite(pivot) ? -static_cast<std::int64_t>(std::floor(std::clamp(pivot, -4e9, 4e9))) : 0;
    }
};

/// Across and down.
std::array<Extent, 2> flipped_extents(const SheetFrame& frame, Flip flip) {
    const Size size = frame.size.empty() ? frame.sprite.size() : frame.size;
    const Vec2 pivot = frame.pivot.value_or(Vec2{});
    Extent x{size.width, frame.offset.x, std::int64_t{frame.offset.x} + frame.sprite.width(), pivot.x};
    Extent y{size.height, frame.offset.y, std::int64_t{frame.offset.y} + frame.sprite.height(), pivot.y};
    if (has(flip, Flip::transpose)) {
        std::swap(x, y);
    }
    if (has(flip, Flip::horizontal)) {
        x.mirror();
    }
    if (has(flip, Flip::vertical)) {
        y.mirror();
    }
    return {x, y};
}

} // namespace

FramePlacement place_frame(const SheetFrame& frame, Point at, const DrawOptions& options) {
    auto [x, y] = flipped_extents(frame, options.flip);
    FramePlacement placed{at, options};
    if (options.size) {
        x.stretch(options.size->width);
        y.stretch(options.size->height);
        placed.options.size = {saturate(x.end - x.start), saturate(y.end - y.start)};
    }

    // From here on, all counts from `at`.
    const Offset corner = frame.pivot ? Offset{x.corner(), y.corner()} : Offset{};
    const Offset sprite{corner.x + x.start, corner.y + y.start};
    placed.position = {saturate(at.x + sprite.x), saturate(at.y + sprite.y)};
    const Vec2 shift{static_cast<double>(sprite.x), static_cast<double>(sprite.y)};
    if (options.angle != 0) {
        const Vec2 own = frame.pivot
                             ? Vec2{static_cast<double>(corner.x) + x.pivot, static_cast<double>(corner.y) + y.pivot}
                             : Vec2{static_cast<double>(x.whole) / 2, static_cast<double>(y.whole) / 2};
        const Vec2 centre = options.pivot.value_or(own);
        placed.options.pivot = {centre.x - shift.x, centre.y - shift.y};
    }
    if (options.transform) {
        placed.options.transform = options.transform->about({-shift.x, -shift.y});
    }
    return placed;
}

void draw_frame(Painter& painter, const SheetFrame& frame, Point at, Flip flip) {
    const auto [x, y] = flipped_extents(frame, flip);
    const Offset corner = frame.pivot ? Offset{x.corner(), y.corner()} : Offset{};
    painter.draw(frame.sprite, {saturate(at.x + corner.x + x.start), saturate(at.y + corner.y + y.start)}, flip);
}

void draw_frame(Painter& painter, const SheetFrame& frame, Point at, const DrawOptions& options) {
    const FramePlacement placed = place_frame(frame, at, options);
    painter.draw(frame.sprite, placed.position, placed.options);
}

} // namespace blitloom
