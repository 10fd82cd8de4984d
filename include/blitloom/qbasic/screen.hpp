#pragma once

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/qbasic/get_array.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace blitloom::qbasic {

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
class IllegalFunctionCall : public Error {
public:
    static constexpr int number = 5;

    IllegalFunctionCall() : Error(ErrorCode::invalid_argument, "Illegal function call") {}
};

/// A graphics screen with QBasic's VIEW, GET, PUT and POINT. It holds one byte a pixel in every mode, so a Canvas
/// draws on it too. As in QBasic, both corners of a rectangle are included, and they may come in any order.
class Screen {
public:
    /// A blank screen of the mode's size, with its default palette.
    explicit Screen(Mode mode);
    /// Borrows indexed8 pixels of any size.
    Screen(Mode mode, const ImageView& pixels);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const ImageView& pixels() const { return canvas_.target(); }
    /// Null when the pixels are borrowed.
    [[nodiscard]] Palette* palette() { return own_.palette(); }

    /// VIEW: confines all that follows to a viewport, whose top-left corner becomes (0, 0). A corner off the screen
    /// throws IllegalFunctionCall.
    void view(Point corner, Point opposite);
    /// VIEW SCREEN: the same, but coordinates stay those of the screen.
    void view_screen(Point corner, Point opposite);
    /// VIEW alone: back to the whole screen.
    void view();

    /// Narrows drawing within the viewport, in the coordinates of the screen. It replaces the last such clip, and
    /// never makes a call illegal.
    void clip_to(Rect boundary) { clip_to(Region{boundary}); }
    void clip_to(Region region);
    void unclip();

    /// CLS: sets all that may be drawn on to one colour.
    void clear(std::uint8_t color = 0);

    /// POINT: the colour index, or -1 outside the viewport.
    [[nodiscard]] int point(Point at) const;

    /// GET. A corner outside the viewport throws IllegalFunctionCall.
    [[nodiscard]] GetArray get(Point corner, Point opposite) const;
    /// The same into an array of the caller's, with no allocation. One that is too short is illegal as well.
    GetArrayView get(Point corner, Point opposite, std::span<std::uint8_t> array) const;
    GetArrayView get(Point corner, Point opposite, std::span<std::int16_t> array) const {
        return get(corner, opposite, {reinterpret_cast<std::uint8_t*>(array.data()), array.size_bytes()});
    }

    /// A PUT that clips: any position is allowed, and the cost follows the pixels that show. Each form of put throws
    /// an Error for an array of a mode with more colours than the screen's.
    void put(Point at, const GetArrayView& array, Verb verb = Verb::bit_xor);
    /// QBasic's own PUT: with one pixel outside the viewport it throws IllegalFunctionCall, and draws nothing.
    void put_strict(Point at, const GetArrayView& array, Verb verb = Verb::bit_xor);
    /// Leaves out the pixels of one colour.
    void put_transparent(Point at, const GetArrayView& array, std::uint8_t transparent = 0, Verb verb = Verb::pset);
    /// Puts the mask with AND and then the array with `verb`. The mask is all ones where the sprite is transparent.
    /// Throws unless they are of one size.
    void put_masked(Point at, const GetArrayView& array, const GetArrayView& mask, Verb verb = Verb::bit_or);

private:
    void set_view(Rect viewport, Point origin);
    void apply_clip();
    [[nodiscard]] inline Point on_screen(Point at) const;
    [[nodiscard]] ConstImageView source_of_get(Point corner, Point opposite) const;
    void check_colors(const GetArrayView& array) const;
    inline void draw(Point at, const GetArrayView& array, const DrawOptions& options);
    void draw_packed(Point at, const GetArrayView& array, const DrawOptions& options);

    Image own_;
    Canvas canvas_;
    /// Of the last put_transparent(): changing them is quicker than starting afresh.
    DrawOptions keyed_;
    Rect viewport_;
    Point origin_;
    std::optional<Region> clip_;
    /// A band of rows of a packed or planar array, on their way to the canvas.
    std::vector<std::uint8_t> band_;
    Mode mode_;
};

} // namespace blitloom::qbasic
