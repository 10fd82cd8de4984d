#pragma once

#include <blitloom/api.h>
#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/qbasic/coord.hpp>
#include <blitloom/qbasic/get_array.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace blitloom::qbasic {

namespace detail {
struct ScreenState;
}

/// How PUT combines a pixel s of the array with the pixel d under it.
enum class Verb : std::uint8_t {
    /// s
    pset,
    /// s with each of the mode's bits inverted
    preset,
    bit_and,
    bit_or,
    bit_xor,
};

/// QBasic's error 5.
class BLITLOOM_API IllegalFunctionCall : public Error {
public:
    static constexpr int number = 5;

    IllegalFunctionCall() : Error(ErrorCode::invalid_argument, "Illegal function call") {}
};

/// A colour index, or `{}` for the statement's default. Of a number that the mode lacks the low eight bits count, and
/// the highest index stands in for one that is still too high.
class Attribute {
public:
    constexpr Attribute() = default;
    constexpr Attribute(int number) : index_(number & UINT8_MAX) {}
    constexpr Attribute(std::optional<int> number) : index_(number ? *number & UINT8_MAX : -1) {}

    [[nodiscard]] constexpr bool is_given() const { return index_ >= 0; }
    [[nodiscard]] constexpr std::uint8_t index() const { return static_cast<std::uint8_t>(index_); }

private:
    int index_ = -1;
};

/// The last arguments of CIRCLE.
struct Arc {
    /// In radians, anticlockwise from the right, up to 2 pi. A negative angle also draws the radius to that end.
    double start = 0;
    std::optional<double> end{};
    /// The height over the width. The default makes a circle look round on the monitor.
    std::optional<double> aspect{};
};

/// A graphics screen with QBasic's statements. It holds one byte a pixel in every mode, so a Canvas draws on it too.
///
/// As in QBasic, both corners of a rectangle are included, and they may come in any order. Every statement is clipped
/// exactly, at any coordinate. An argument that QBasic refuses throws IllegalFunctionCall.
class BLITLOOM_API Screen {
public:
    /// SCREEN: a blank screen of the mode's size, with its default palette and all its pages.
    explicit Screen(Mode mode);
    /// Borrows indexed8 pixels of any size, as one page. Their colours stay the owner's business: a statement that
    /// would change the palette throws.
    Screen(Mode mode, const ImageView& pixels);
    Screen(Screen&& other) noexcept;
    Screen& operator=(Screen&& other) noexcept;
    ~Screen();

    [[nodiscard]] Mode mode() const;
    /// The page that is drawn on.
    [[nodiscard]] const ImageView& pixels() const;
    /// Null when the pixels are borrowed.
    [[nodiscard]] Palette* palette();

    // Pages.

    [[nodiscard]] int page_count() const;
    /// SCREEN , , active, visible.
    void set_pages(int active, int visible);
    /// The page to show in a window.
    [[nodiscard]] const ImageView& visible_pixels() const;
    /// PCOPY. It copies the whole page, whatever the viewport and the clip.
    void pcopy(int from, int to);

    // Coordinates and clipping.

    /// VIEW: confines graphics to a viewport, whose top-left corner becomes (0, 0). It may be filled, and get a border
    /// just outside it. A corner off the screen is illegal.
    void view(Point corner, Point opposite, Attribute fill = {}, Attribute border = {});
    /// VIEW SCREEN: the same, but coordinates stay those of the screen.
    void view_screen(Point corner, Point opposite, Attribute fill = {}, Attribute border = {});
    /// VIEW alone: back to the whole screen.
    void view();

    /// WINDOW: lays these coordinates over the viewport, with y running up.
    void window(Vec2 corner, Vec2 opposite);
    /// WINDOW SCREEN: the same, with y running down.
    void window_screen(Vec2 corner, Vec2 opposite);
    /// WINDOW alone: back to pixels.
    void window();
    /// PMAP 0 and 1, and PMAP 2 and 3.
    [[nodiscard]] Point to_pixel(const Coord& at) const;
    [[nodiscard]] Vec2 to_window(Point pixel) const;
    /// POINT(0) and POINT(1): where the last statement ended, in pixels.
    [[nodiscard]] Point last_point() const;

    /// Narrows all drawing further, text included, in the coordinates of the screen. It replaces the last such clip,
    /// and never makes a call illegal.
    void clip_to(Rect boundary) { clip_to(Region{boundary}); }
    void clip_to(Region region);
    void unclip();

    // Graphics. The default colour is the foreground.

    /// Sets all of the viewport to one colour.
    void clear(std::uint8_t color = 0);
    /// CLS. With 0 it clears the screen, with 1 the viewport and with 2 the rows that text scrolls in. With no
    /// argument it clears the viewport if there is one, or else the rows of a VIEW PRINT, or else the screen.
    void cls(std::optional<int> what = {});

    /// POINT: the colour index, or -1 outside the viewport.
    [[nodiscard]] int point(const Coord& at) const;
    void pset(const Coord& at, Attribute color = {});
    /// The same, but the default colour is 0.
    void preset(const Coord& at, Attribute color = {}) { pset(at, color.is_given() ? color : Attribute(0)); }

    /// LINE. A step() in `to` counts from `from`, and `step(0, 0)` as `from` is LINE -(x, y). The bits of `style`,
    /// highest first, say which pixels are drawn.
    void line(const Coord& from, const Coord& to, Attribute color = {}, std::uint16_t style = 0xffff);
    /// LINE with B.
    void box(const Coord& corner, const Coord& opposite, Attribute color = {}, std::uint16_t style = 0xffff);
    /// LINE with BF.
    void fill_box(const Coord& corner, const Coord& opposite, Attribute color = {});
    /// CIRCLE. The radius is that of the longer axis, and at most 32767 pixels.
    void circle(const Coord& center, double radius, Attribute color = {}, const Arc& arc = {});

    /// PAINT: fills up to the border, whose default is the colour itself. As in QBasic, it also stops at a stretch of
    /// a row that is painted already.
    void paint(const Coord& at, Attribute color = {}, Attribute border = {});
    /// PAINT with a tile: a byte for each plane of each row. It passes through rows that look like `background`.
    void paint_tile(const Coord& at, std::string_view tile, Attribute border = {}, std::string_view background = {});

    /// DRAW, with all its commands but X and =, which name BASIC's variables: join the strings instead.
    void draw(std::string_view commands);

    // Arrays.

    /// GET. A corner outside the viewport is illegal.
    [[nodiscard]] GetArray get(const Coord& corner, const Coord& opposite) const;
    /// The same into an array of the caller's, with no allocation. One that is too short is illegal as well.
    GetArrayView get(const Coord& corner, const Coord& opposite, std::span<std::uint8_t> array) const;
    GetArrayView get(const Coord& corner, const Coord& opposite, std::span<std::int16_t> array) const {
        return get(corner, opposite, {reinterpret_cast<std::uint8_t*>(array.data()), array.size_bytes()});
    }

    /// A PUT that clips: any position is allowed, and the cost follows the pixels that show. Each form of put throws
    /// an Error for an array of a mode with more colours than the screen's.
    void put(const Coord& at, const GetArrayView& array, Verb verb = Verb::bit_xor);
    /// QBasic's own PUT: with one pixel outside the viewport it is illegal, and draws nothing.
    void put_strict(const Coord& at, const GetArrayView& array, Verb verb = Verb::bit_xor);
    /// Leaves out the pixels of one colour.
    void put_transparent(const Coord& at, const GetArrayView& array, std::uint8_t transparent = 0,
                         Verb verb = Verb::pset);
    /// Puts the mask with AND and then the array with `verb`. The mask is all ones where the sprite is transparent.
    /// Throws unless they are of one size.
    void put_masked(const Coord& at, const GetArrayView& array, const GetArrayView& mask, Verb verb = Verb::bit_or);

    // Text. Rows and columns count from 1. As in QBasic, it keeps to VIEW PRINT and not to VIEW.

    /// PRINT text; with its semicolon. The bytes are code page 437, as those of CHR$ are, and control codes move the
    /// cursor. Text that would fit on a row but not on the rest of this one starts on the next.
    void print(std::string_view text);
    /// The same for `u8"..."`. A character that code page 437 lacks becomes "?".
    void print(std::u8string_view text);
    /// PRINT text, which ends the row.
    void print_line(std::string_view text = {});
    /// The comma of PRINT, and its TAB(column).
    void next_zone();
    void tab(int column);
    /// LOCATE. `{}` leaves one as it is.
    void locate(std::optional<int> row, std::optional<int> column = {});
    /// CSRLIN and POS.
    [[nodiscard]] int row() const;
    [[nodiscard]] int column() const;
    /// The columns and the rows.
    [[nodiscard]] Size text_size() const;
    /// WIDTH , rows: 25 or 43 in modes 9 and 10, and 30 or 60 in modes 11 and 12. A change clears the screen.
    void set_text_rows(int rows);
    /// VIEW PRINT: the rows that text scrolls in. Alone, it goes back to all but the last.
    void view_print(int top, int bottom);
    void view_print();

    // Colours.

    /// COLOR foreground, background. The background is a colour number for index 0, and only modes 7 to 10 and the
    /// Tandy's have one. In mode 1 it is COLOR background, palette, and modes 2 and 3 have no COLOR.
    void color(std::optional<int> first, std::optional<int> second = {});
    /// PALETTE index, number, with the number as display_color() takes it. -1 changes nothing.
    void set_palette(int index, std::int32_t number);
    /// PALETTE USING: a number for each of the mode's indices.
    void palette_using(std::span<const std::int32_t> numbers);
    /// PALETTE alone.
    void reset_palette();
    /// OUT and INP, for the VGA's colour ports: 0x3C8 or 0x3C7 chooses an entry to write or read, and 0x3C9 passes its
    /// red, green and blue, from 0 to 63, and moves on. 0x3C6 takes only 255. Any other port throws an Error.
    void out(int port, int value);
    int inp(int port);

private:
    std::unique_ptr<detail::ScreenState> state_;
};

} // namespace blitloom::qbasic
