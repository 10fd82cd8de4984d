#pragma once

#include <blitloom/qbasic/screen.hpp>

#include <algorithm>
#include <array>
#include <vector>

// What QBasic remembers between graphics statements. Each statement turns its Coords into pixels of the screen, works
// out QBasic's own points and spans, and hands those to a Canvas that is clipped to the viewport. The core's shapes are
// used where their pixels are QBasic's; circles, styled lines and PAINT differ, and have their geometry here.
namespace blitloom::qbasic::detail {

/// Of one axis: pixel = offset + scale * coordinate, counted from the viewport's corner.
struct WindowAxis {
    double scale = 1;
    double offset = 0;
};

struct Window {
    /// The coordinates of the viewport's top-left and bottom-right pixels.
    Vec2 first;
    Vec2 last;
    WindowAxis x{};
    WindowAxis y{};
};

/// Positions are in pixels of the screen.
struct Pen {
    Point at{};
    /// Under a WINDOW, DRAW moves on from here and leaves `at` behind, until another statement ends somewhere.
    std::optional<Point> draw_at{};
    /// Of the last statement, which DRAW goes on in.
    std::uint8_t color = 0;
    /// DRAW's, in quarters and in degrees.
    int scale = 4;
    int angle = 0;
};

/// Rows and columns count from 1.
struct TextCursor {
    Size cell{};
    Size grid{};
    int row = 1;
    /// One past the last column after a character there: the row ends only when another follows.
    int column = 1;
    /// The rows that scroll, and whether VIEW PRINT has set them.
    int top = 1;
    int bottom = 1;
    bool confined = false;
};

/// The VGA's table of colours. In modes 11 to 13 an index is its own entry, and elsewhere PALETTE chooses one for it.
struct Dac {
    Palette entries;
    std::array<std::uint8_t, 16> entry_of{};
    /// For the ports: three steps to an entry.
    int write_step = 0;
    int read_step = 0;
    std::array<std::uint8_t, 3> levels{};
};

struct ScreenState {
    /// `memory` is empty when the pixels are borrowed.
    ScreenState(Mode screen_mode, Image memory, std::vector<ImageView> all_pages);

    [[nodiscard]] const ImageView& pixels() const { return pages[active_page]; }

    /// The pixel of the screen. A step counts from `from`.
    [[nodiscard]] Point resolve(const Coord& at, Point from) const {
        return at.is_pixel && !window ? from_view(at.pixel.x, at.pixel.y) : resolve_fractions(at, from);
    }
    [[nodiscard]] Point resolve(const Coord& at) const { return resolve(at, pen.at); }
    [[nodiscard]] Point resolve_fractions(const Coord& at, Point from) const;
    [[nodiscard]] Point from_view(std::int64_t x, std::int64_t y) const {
        return {saturate(x + origin.x), saturate(y + origin.y)};
    }

    [[nodiscard]] std::uint8_t index_of(Attribute color) const {
        return color.is_given() ? std::min(color.index(), highest_index) : foreground;
    }
    /// The proportions of one pixel on the monitor.
    [[nodiscard]] Vec2 pixel_shape() const;

    /// Records where a statement ended.
    void move_pen(Point to) {
        pen.at = to;
        pen.draw_at.reset();
    }
    void center_pen();
    void reset_pen();
    /// Clips the canvas to the user's clip within these bounds.
    void clip_canvas(Rect bounds);

    Mode mode;
    Image own;
    std::vector<ImageView> pages;
    std::size_t active_page = 0;
    std::size_t visible_page = 0;
    Canvas canvas;

    Rect viewport;
    /// The pixel of the screen that is (0, 0).
    Point origin{};
    bool has_view = false;
    std::optional<Window> window;
    std::optional<Region> clip;

    std::uint8_t highest_index;
    std::uint8_t foreground;
    Pen pen;
    TextCursor text;
    /// Made on first need.
    std::optional<Dac> dac;

    // Kept so that a statement allocates nothing once warm.

    /// Of the last put_transparent(): changing them is quicker than starting afresh.
    DrawOptions keyed;
    std::vector<std::uint8_t> scratch;
    std::vector<Point> points;
};

/// Lets a statement draw outside the viewport, though within the clip.
class WholeScreen {
public:
    explicit WholeScreen(ScreenState& state) : state_(state) {
        if (state.has_view) {
            state.clip_canvas(state.pixels().rect());
        }
    }
    WholeScreen(const WholeScreen&) = delete;
    WholeScreen& operator=(const WholeScreen&) = delete;
    ~WholeScreen() { // NOLINT(bugprone-exception-escape): the same clip was set before
        if (state_.has_view) {
            state_.clip_canvas(state_.viewport);
        }
    }

private:
    ScreenState& state_;
};

inline void require(bool legal) {
    if (!legal) {
        throw IllegalFunctionCall();
    }
}

/// As CINT rounds, up to the ends of int32. Not a number is illegal.
[[nodiscard]] std::int32_t round_half_even(double value);

/// The pixels from one corner to the other, cut to what a Rect can hold.
[[nodiscard]] Rect rect_between(Point a, Point b);

[[nodiscard]] TextCursor text_cursor_for(Mode mode, Size screen);

// Parts of statements that others use too. They take pixels of the screen, and leave the pen alone.

void draw_line(ScreenState& state, Point from, Point to, std::uint8_t color, std::uint16_t style = 0xffff);
void draw_box(ScreenState& state, Point corner, Point opposite, std::uint8_t color, std::uint16_t style = 0xffff);
/// Returns whether anything was painted.
bool paint_solid(ScreenState& state, Point at, std::uint8_t color, std::uint8_t border);
/// Blanks rows of text, and sends the cursor to the first.
void clear_text_rows(ScreenState& state, int top, int bottom);

} // namespace blitloom::qbasic::detail
