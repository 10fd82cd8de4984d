// Pages, coordinates and clipping.
#include "qbasic/screen/state.hpp"

#include <blitloom/qbasic/palettes.hpp>

#include <cmath>
#include <utility>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;

/// With the 256 KB of a VGA.
int pages_of(Mode mode) {
    switch (mode) {
    case Mode::screen7:
        return 8;
    case Mode::screen8:
        return 4;
    case Mode::screen3:
    case Mode::screen9:
    case Mode::screen10:
    case Mode::tandy3:
    case Mode::tandy4:
    case Mode::tandy5:
        return 2;
    default:
        return 1;
    }
}

/// The pages lie below each other in one image, and so share its palette.
std::unique_ptr<ScreenState> blank_screen(Mode mode) {
    const Size size = info(mode).screen;
    Image memory({size.width, size.height * pages_of(mode)}, default_palette(mode));
    std::vector<ImageView> pages;
    for (std::int32_t top = 0; top < memory.height(); top += size.height) {
        pages.push_back(memory.view({0, top, size.width, size.height}));
    }
    return std::make_unique<ScreenState>(mode, std::move(memory), std::move(pages));
}

std::size_t checked_page(const ScreenState& state, int page) {
    require(page >= 0 && page < std::ssize(state.pages));
    return static_cast<std::size_t>(page);
}

detail::WindowAxis axis_for(double first, double last, std::int32_t pixels) {
    const double scale = (pixels - 1) / (last - first);
    return {scale, -first * scale};
}

void fit_window(ScreenState& state) {
    if (state.window) {
        state.window->x = axis_for(state.window->first.x, state.window->last.x, state.viewport.width);
        state.window->y = axis_for(state.window->first.y, state.window->last.y, state.viewport.height);
    }
}

double coordinate_of(const detail::WindowAxis& axis, std::int64_t pixel) {
    return axis.scale == 0 ? 0 : (static_cast<double>(pixel) - axis.offset) / axis.scale;
}

void set_window(ScreenState& state, Vec2 a, Vec2 b, bool y_runs_up) {
    require(a.x != b.x && a.y != b.y && std::isfinite(a.x - b.x) && std::isfinite(a.y - b.y));
    const auto [low, high] = std::minmax(a.y, b.y);
    state.window = {{std::min(a.x, b.x), y_runs_up ? high : low}, {std::max(a.x, b.x), y_runs_up ? low : high}};
    fit_window(state);
}

void set_viewport(ScreenState& state, Rect viewport, Point origin, bool is_view) {
    state.viewport = viewport;
    state.origin = origin;
    state.has_view = is_view;
    state.clip_canvas(viewport);
    state.center_pen();
    fit_window(state);
}

void set_view(ScreenState& state, Point a, Point b, Attribute fill, Attribute border, bool moves_origin) {
    require(state.pixels().rect().contains(a) && state.pixels().rect().contains(b));
    const Rect viewport = detail::rect_between(a, b);
    state.clip_canvas(state.pixels().rect());
    if (fill.is_given()) {
        state.canvas.fill(viewport, state.pen.color = state.index_of(fill));
    }
    if (border.is_given()) {
        detail::draw_box(state, {viewport.x - 1, viewport.y - 1},
                         {viewport.x + viewport.width, viewport.y + viewport.height},
                         state.pen.color = state.index_of(border));
    }
    set_viewport(state, viewport, moves_origin ? viewport.position() : Point{}, true);
}

} // namespace

std::int32_t detail::round_half_even(double value) {
    require(!std::isnan(value));
    return static_cast<std::int32_t>(std::nearbyint(std::clamp<double>(value, INT32_MIN, INT32_MAX)));
}

Rect detail::rect_between(Point a, Point b) {
    // No pixel lies left of 0 or above it, and from just there a Rect reaches any other.
    const Point first{std::max(std::min(a.x, b.x), -1), std::max(std::min(a.y, b.y), -1)};
    return {first.x, first.y, saturate(std::int64_t{std::max(a.x, b.x)} - first.x + 1),
            saturate(std::int64_t{std::max(a.y, b.y)} - first.y + 1)};
}

ScreenState::ScreenState(Mode screen_mode, Image memory, std::vector<ImageView> all_pages)
    : mode(screen_mode), own(std::move(memory)), pages(std::move(all_pages)), canvas(pixels()),
      viewport(pixels().rect()), highest_index(static_cast<std::uint8_t>(info(mode).colors() - 1)),
      foreground(std::min<std::uint8_t>(highest_index, 15)), text(text_cursor_for(mode, pixels().size())) {
    reset_pen();
}

Point ScreenState::resolve_fractions(const Coord& at, Point from) const {
    if (!window) {
        const Point base = at.relative ? from : origin;
        return {saturate(std::int64_t{base.x} + round_half_even(at.x)),
                saturate(std::int64_t{base.y} + round_half_even(at.y))};
    }
    const auto pixel = [&](const WindowAxis& axis, double value, std::int64_t last, std::int64_t edge) {
        const double base = at.relative ? coordinate_of(axis, last - edge) : 0;
        return saturate(edge + round_half_even(axis.offset + (base + value) * axis.scale));
    };
    return {pixel(window->x, at.x, from.x, viewport.x), pixel(window->y, at.y, from.y, viewport.y)};
}

Vec2 ScreenState::pixel_shape() const {
    // The Tandy's BASIC takes its picture to be a little wider than 4:3.
    const Vec2 monitor = mode >= Mode::tandy3 ? Vec2{3072, 2000} : Vec2{4, 3};
    return {monitor.x * info(mode).screen.height, monitor.y * info(mode).screen.width};
}

void ScreenState::center_pen() {
    move_pen({viewport.x + (viewport.width + 1) / 2, viewport.y + (viewport.height + 1) / 2});
}

void ScreenState::reset_pen() {
    pen = {.color = std::min<std::uint8_t>(highest_index, 15)};
    center_pen();
}

void ScreenState::clip_canvas(Rect bounds) {
    if (clip) {
        canvas.clip_to(*clip & Region{bounds});
    } else {
        canvas.clip_to(bounds);
    }
}

Screen::Screen(Mode mode) : state_(blank_screen(mode)) {}

Screen::Screen(Mode mode, const ImageView& pixels)
    : state_(std::make_unique<ScreenState>(mode, Image(), std::vector{pixels})) {
    if (pixels.format() != Format::indexed8) {
        throw Error(ErrorCode::format_mismatch,
                    std::string("a QBasic screen is indexed8, not ") + name(pixels.format()));
    }
}

Screen::Screen(Screen&& other) noexcept = default;
Screen& Screen::operator=(Screen&& other) noexcept = default;
Screen::~Screen() = default;

Mode Screen::mode() const {
    return state_->mode;
}

const ImageView& Screen::pixels() const {
    return state_->pixels();
}

Palette* Screen::palette() {
    return state_->own.palette();
}

int Screen::page_count() const {
    return static_cast<int>(state_->pages.size());
}

void Screen::set_pages(int active, int visible) {
    const std::size_t drawn_on = checked_page(*state_, active);
    state_->visible_page = checked_page(*state_, visible);
    state_->active_page = drawn_on;
    state_->canvas.reset(pixels());
    state_->clip_canvas(state_->viewport);
}

const ImageView& Screen::visible_pixels() const {
    return state_->pages[state_->visible_page];
}

void Screen::pcopy(int from, int to) {
    Canvas(state_->pages[checked_page(*state_, to)])
        .draw(state_->pages[checked_page(*state_, from)], {}, {.blend = Blend::copy});
}

void Screen::view(Point corner, Point opposite, Attribute fill, Attribute border) {
    set_view(*state_, corner, opposite, fill, border, true);
}

void Screen::view_screen(Point corner, Point opposite, Attribute fill, Attribute border) {
    set_view(*state_, corner, opposite, fill, border, false);
}

void Screen::view() {
    set_viewport(*state_, pixels().rect(), {}, false);
}

void Screen::window(Vec2 corner, Vec2 opposite) {
    set_window(*state_, corner, opposite, true);
}

void Screen::window_screen(Vec2 corner, Vec2 opposite) {
    set_window(*state_, corner, opposite, false);
}

void Screen::window() {
    state_->window.reset();
}

Point Screen::to_pixel(const Coord& at) const {
    const Point pixel = state_->resolve(at);
    return {saturate(std::int64_t{pixel.x} - state_->origin.x), saturate(std::int64_t{pixel.y} - state_->origin.y)};
}

Vec2 Screen::to_window(Point pixel) const {
    const ScreenState& state = *state_;
    if (!state.window) {
        return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
    }
    return {coordinate_of(state.window->x, std::int64_t{pixel.x} + state.origin.x - state.viewport.x),
            coordinate_of(state.window->y, std::int64_t{pixel.y} + state.origin.y - state.viewport.y)};
}

Point Screen::last_point() const {
    const Point at = state_->pen.draw_at.value_or(state_->pen.at);
    return {saturate(std::int64_t{at.x} - state_->origin.x), saturate(std::int64_t{at.y} - state_->origin.y)};
}

void Screen::clip_to(Region region) {
    state_->clip = std::move(region);
    state_->clip_canvas(state_->viewport);
}

void Screen::unclip() {
    state_->clip.reset();
    state_->clip_canvas(state_->viewport);
}

void Screen::clear(std::uint8_t color) {
    state_->canvas.clear(color & state_->highest_index);
}

void Screen::cls(std::optional<int> what) {
    ScreenState& state = *state_;
    const int part = what.value_or(state.has_view ? 1 : state.text.confined ? 2 : 0);
    require(part >= 0 && part <= 2);
    if (part == 2) {
        const detail::WholeScreen whole(state);
        detail::clear_text_rows(state, state.text.top, state.text.bottom);
    } else if (part == 1 && state.has_view) {
        clear();
    } else {
        const detail::WholeScreen whole(state);
        clear();
        state.text.row = state.text.top;
        state.text.column = 1;
    }
    if (what != 2) {
        state.reset_pen();
    }
}

} // namespace blitloom::qbasic
