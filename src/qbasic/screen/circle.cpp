// CIRCLE. A true circle is traced through one eighth and an ellipse through one quarter, and each point is mirrored
// into the other sectors. An arc keeps the points that lie between its ends in the order of the whole curve.
#include "qbasic/screen/state.hpp"

#include <cmath>
#include <numbers>
#include <tuple>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::round_half_even;
using detail::ScreenState;

constexpr double full_turn = 2 * std::numbers::pi;
constexpr std::int32_t max_radius = 32767;

/// A place on the curve: its sector, anticlockwise from the right, and the traced point that is mirrored there.
struct Place {
    int sector = 0;
    Point traced{};

    /// The trace leaves an axis in even sectors, and so runs backward in odd ones.
    [[nodiscard]] auto order() const {
        const int sign = sector % 2 == 0 ? 1 : -1;
        return std::tuple(sector, sign * traced.y, -sign * traced.x);
    }
};

class Curve {
public:
    Curve(Size radii, bool round) : radii_(radii), sectors_(round ? 8 : 4) {}

    /// Calls `visit(traced)` for the points of the first sector, as (right, up) from the centre. Returns the height
    /// at which the curve meets the vertical axis.
    template <class Visit>
    [[nodiscard]] std::int32_t trace(Visit visit) const {
        if (sectors_ == 4) {
            return trace_quarter(visit);
        }
        trace_eighth(visit);
        return radii_.height;
    }

    [[nodiscard]] Size radii() const { return radii_; }
    [[nodiscard]] int sectors() const { return sectors_; }

    /// From the centre, on the screen.
    [[nodiscard]] Point offset_of(const Place& place) const {
        const int quarter = place.sector * 4 / sectors_;
        const bool swapped = sectors_ == 8 && (place.sector + 1) / 2 % 2 == 1;
        const Point at = swapped ? Point{place.traced.y, place.traced.x} : place.traced;
        return {quarter == 1 || quarter == 2 ? -at.x : at.x, quarter < 2 ? -at.y : at.y};
    }

    [[nodiscard]] Place place_at(double angle) const {
        const int eighth = std::min(static_cast<int>(angle / (full_turn / 8)), 7);
        const Point at{std::abs(round_half_even(radii_.width * std::cos(angle))),
                       std::abs(round_half_even(radii_.height * std::sin(angle)))};
        if (sectors_ == 4) {
            return {eighth / 2, at};
        }
        // On a circle, the end is the traced point of its row.
        const std::int32_t row = (eighth + 1) / 2 % 2 == 1 ? at.x : at.y;
        Place place{eighth, {row, row}};
        trace_eighth([&](Point traced) { place.traced = traced.y == row ? traced : place.traced; });
        return place;
    }

private:
    /// The midpoint algorithm.
    template <class Visit>
    void trace_eighth(Visit visit) const {
        std::int32_t error = 1 - radii_.width;
        for (Point at{radii_.width, 0}; at.x >= at.y;) {
            visit(at);
            ++at.y;
            at.x -= error >= 0 ? 1 : 0;
            error += error >= 0 ? 2 * (at.y - at.x + 1) : 2 * at.y + 1;
        }
    }

    /// Each step goes up, left or both, whichever keeps the ellipse's equation nearest to 0.
    template <class Visit>
    [[nodiscard]] std::int32_t trace_quarter(Visit visit) const {
        const std::int64_t wide = std::int64_t{radii_.width} * radii_.width;
        const std::int64_t tall = std::int64_t{radii_.height} * radii_.height;
        std::int64_t left_cost = (1 - 2 * radii_.width) * tall;
        std::int64_t up_cost = wide;
        std::int64_t error = left_cost + up_cost;
        Point at{radii_.width, 0};
        while (at.x >= 0) {
            visit(at);
            const std::int64_t doubled = 2 * error;
            if (doubled <= up_cost) {
                ++at.y;
                error += up_cost += 2 * wide;
            }
            if (doubled >= left_cost || doubled > up_cost) {
                --at.x;
                error += left_cost += 2 * tall;
            }
        }
        return at.y;
    }

    Size radii_;
    int sectors_;
};

Size radii_of(const ScreenState& state, double radius, double aspect) {
    const double scale = !state.window ? 1 : std::abs(aspect > 1 ? state.window->y.scale : state.window->x.scale);
    const std::int32_t longer = round_half_even(radius * scale);
    require(longer <= max_radius);
    return aspect > 1 ? Size{round_half_even(longer / aspect), longer} : Size{longer, round_half_even(longer * aspect)};
}

/// QBasic's arguments are SINGLEs, which matters at the borders of sectors.
double single(double value) {
    require(std::abs(value) <= 1e38);
    return static_cast<float>(value);
}

/// The part of a curve that is drawn.
struct Ends {
    Place start;
    Place end;

    [[nodiscard]] bool include(const Place& place) const {
        const bool after_start = place.order() >= start.order();
        const bool before_end = place.order() <= end.order();
        return start.order() <= end.order() ? after_start && before_end : after_start || before_end;
    }
};

void draw_curve(ScreenState& state, const Curve& curve, Point center, const std::optional<Ends>& ends) {
    const Size radii = curve.radii();
    state.points.resize(std::max(state.points.size(), static_cast<std::size_t>(8 * (radii.width + radii.height + 2))));
    Point* next = state.points.data();
    const auto add = [&](std::int32_t x, std::int32_t y) { *next++ = {center.x + x, center.y + y}; };
    const auto add_four = [&](std::int32_t x, std::int32_t y) {
        add(x, y);
        add(-x, y);
        add(x, -y);
        add(-x, -y);
    };
    const auto add_all = [&](Point at) {
        add_four(at.x, at.y);
        if (curve.sectors() == 8) {
            add_four(at.y, at.x);
        }
    };
    const auto add_some = [&](Point at) {
        for (Place place{0, at}; place.sector < curve.sectors(); ++place.sector) {
            if (ends->include(place)) {
                add(curve.offset_of(place).x, curve.offset_of(place).y);
            }
        }
    };
    // The trace of a thin ellipse meets the axis early. QBasic then finishes both tips, even for an arc.
    for (std::int32_t y = ends ? curve.trace(add_some) : curve.trace(add_all); y < radii.height; ++y) {
        add(0, y);
        add(0, -y);
    }
    state.canvas.draw_points({state.points.data(), next}, state.pen.color);
}

} // namespace

void Screen::circle(const Coord& center, double radius, Attribute color, const Arc& arc) {
    ScreenState& state = *state_;
    const double start = single(arc.start);
    const double end = arc.end ? single(*arc.end) : full_turn;
    const double aspect = arc.aspect ? std::abs(single(*arc.aspect)) : state.pixel_shape().x / state.pixel_shape().y;
    require(radius >= 0 && std::max(std::abs(start), std::abs(end)) <= full_turn + 1e-6);
    const Size radii = radii_of(state, single(radius), aspect);
    const Point middle = state.resolve(center);
    state.move_pen(middle);
    state.pen.color = state.index_of(color);
    const Rect reach{saturate(std::int64_t{middle.x} - radii.width - 1),
                     saturate(std::int64_t{middle.y} - radii.height - 1), 2 * radii.width + 3, 2 * radii.height + 3};
    if (!intersects(reach, state.canvas.clip_bounds())) {
        return;
    }
    const Curve curve(radii, aspect == 1);
    if (start == 0 && !arc.end) {
        draw_curve(state, curve, middle, std::nullopt);
        return;
    }
    const Ends ends{curve.place_at(std::abs(start)), curve.place_at(std::abs(end))};
    draw_curve(state, curve, middle, ends);
    for (const auto& [angle, place] : {std::pair(start, ends.start), std::pair(end, ends.end)}) {
        if (const Point by = curve.offset_of(place); angle < 0) {
            draw_line(state, middle, {middle.x + by.x, middle.y + by.y}, state.pen.color);
        }
    }
}

} // namespace blitloom::qbasic
