// POINT, PSET and LINE.
#include "qbasic/screen/state.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

namespace blitloom::qbasic {
namespace {

using detail::ScreenState;

constexpr std::uint16_t solid = 0xffff;

/// One axis of a line: where it starts, and how far it goes in which direction.
struct Run {
    Run(std::int64_t from, std::int64_t to)
        : start(from), sign(to < from ? -1 : 1), length(static_cast<std::uint64_t>(std::abs(to - from))) {}

    std::int64_t start;
    std::int64_t sign;
    std::uint64_t length;
};

/// Draws from the first end to the second, with the style's highest bit first. Of two pixels that are equally near the
/// line, it takes the one on the side of the first end. Only the steps within the clip's bounds are visited.
void trace(ScreenState& state, Point from, Point to, std::uint8_t color, std::uint16_t style) {
    const Run across(from.x, to.x);
    const Run down(from.y, to.y);
    const bool steep = down.length > across.length;
    const Run& major = steep ? down : across;
    const Run& minor = steep ? across : down;
    const Box bounds = Box::of(state.canvas.clip_bounds());
    const std::int64_t low = (steep ? bounds.top : bounds.left) - major.start;
    const std::int64_t high = (steep ? bounds.bottom : bounds.right) - 1 - major.start;
    const std::int64_t first = std::max<std::int64_t>(major.sign > 0 ? low : -high, 0);
    const std::int64_t last = std::min(major.sign > 0 ? high : -low, static_cast<std::int64_t>(major.length));
    if (first > last) {
        return;
    }
    const std::uint64_t span = std::max<std::uint64_t>(major.length, 1);
    const std::uint64_t rise = static_cast<std::uint64_t>(first) * minor.length + (span - 1) / 2;
    auto side = static_cast<std::int32_t>(minor.start + minor.sign * static_cast<std::int64_t>(rise / span));
    std::uint64_t error = rise % span;

    state.points.resize(std::max(state.points.size(), static_cast<std::size_t>(last - first + 1)));
    Point* next = state.points.data();
    for (std::int64_t step = first;; ++step) {
        const auto along = static_cast<std::int32_t>(major.start + major.sign * step);
        *next = steep ? Point{side, along} : Point{along, side};
        next += style >> (15 - step % 16) & 1;
        if (step == last) {
            break;
        }
        error += minor.length;
        const bool carries = error >= span;
        error -= carries ? span : 0;
        side += carries ? static_cast<std::int32_t>(minor.sign) : 0;
    }
    state.canvas.draw_points({state.points.data(), next}, color);
}

/// Resolves both ends, draws between them and leaves the pen at the second.
template <class Draw>
void between(ScreenState& state, const Coord& from, const Coord& to, Attribute color, Draw draw) {
    const Point first = state.resolve(from);
    const Point second = state.resolve(to, first);
    state.move_pen(second);
    draw(first, second, state.pen.color = state.index_of(color));
}

} // namespace

void detail::draw_line(ScreenState& state, Point from, Point to, std::uint8_t color, std::uint16_t style) {
    // QBasic works from the top down, and along a row from the second end. The style starts there too.
    if (to.y <= from.y) {
        std::swap(from, to);
    }
    // The core breaks ties upward and to the left. That differs only for a steep line that runs left and has a tie.
    const std::uint64_t across = Run(from.x, to.x).length;
    const std::uint64_t down = Run(from.y, to.y).length;
    const bool differs = down > across && to.x < from.x && std::countr_zero(down) > std::countr_zero(across);
    if (style == solid && !differs) {
        state.canvas.draw_line(from, to, color);
    } else {
        trace(state, from, to, color, style);
    }
}

void detail::draw_box(ScreenState& state, Point corner, Point opposite, std::uint8_t color, std::uint16_t style) {
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    const std::pair<Point, Point> sides[] = {{opposite, {corner.x, opposite.y}},
                                             {{opposite.x, corner.y}, corner},
                                             {{opposite.x, top}, {opposite.x, bottom}},
                                             {{corner.x, top}, {corner.x, bottom}}};
    for (const auto& [from, to] : sides) {
        if (style == solid) {
            state.canvas.fill(rect_between(from, to), color);
        } else {
            // The style runs on from side to side.
            trace(state, from, to, color, style);
            style = std::rotl(
                style, static_cast<std::uint8_t>((Run(from.x, to.x).length + Run(from.y, to.y).length + 1) % 16));
        }
    }
}

int Screen::point(const Coord& at) const {
    const Point place = state_->resolve(at);
    return state_->viewport.contains(place) ? state_->canvas.target().row(place.y)[place.x] : -1;
}

void Screen::pset(const Coord& at, Attribute color) {
    ScreenState& state = *state_;
    const Point place = state.resolve(at);
    state.move_pen(place);
    const std::uint8_t index = state.pen.color = state.index_of(color);
    // Programs draw whole pictures with PSET, so it does without the canvas where it can.
    if (state.clip) {
        state.canvas.draw_point(place, index);
    } else if (state.viewport.contains(place)) {
        state.canvas.target().row(place.y)[place.x] = index;
    }
}

void Screen::line(const Coord& from, const Coord& to, Attribute color, std::uint16_t style) {
    between(*state_, from, to, color,
            [&](Point a, Point b, std::uint8_t index) { draw_line(*state_, a, b, index, style); });
}

void Screen::box(const Coord& corner, const Coord& opposite, Attribute color, std::uint16_t style) {
    between(*state_, corner, opposite, color,
            [&](Point a, Point b, std::uint8_t index) { draw_box(*state_, a, b, index, style); });
}

void Screen::fill_box(const Coord& corner, const Coord& opposite, Attribute color) {
    between(*state_, corner, opposite, color,
            [&](Point a, Point b, std::uint8_t index) { state_->canvas.fill(detail::rect_between(a, b), index); });
}

} // namespace blitloom::qbasic
