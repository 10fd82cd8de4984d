#pragma once

#include "win32/screen/screen.hpp"
#include "win32/system/handles.hpp"

#include <variant>
#include <vector>

namespace blitloom::win32 {

struct Pen {
    int style = PS_SOLID;
    int width = 1;
    /// With none, it is the context's own colour: DC_PEN.
    std::optional<COLORREF> color{};
};

struct Brush {
    bool hollow = false;
    /// With none, it is the context's own colour: DC_BRUSH.
    std::optional<COLORREF> color{};
};

/// Every face is the built-in font, stretched to a cell.
struct Typeface {
    Size cell{8, 16};
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strike_out = false;
};

/// Pixels laid out as a DIB's are, in rows of whole DWORDs. Fewer than 8 bits a pixel are widened to 8.
class Bitmap {
public:
    /// Black, unless it borrows `bits`, which lie at a multiple of 4 and are only read. Throws past the limits of a
    /// picture.
    Bitmap(Size size, Format format, bool bottom_up = false, const void* bits = nullptr);
    /// Its two indices are 0 and 255, so that raster operations work on them.
    static Bitmap monochrome(Size size);

    /// With `palette`.
    [[nodiscard]] ImageView pixels();
    [[nodiscard]] std::span<std::uint8_t> bytes();
    [[nodiscard]] BITMAP facts();

    Palette palette;
    bool is_monochrome = false;
    /// Whether the game may have the address of the pixels.
    bool is_section = false;

private:
    Size size_;
    Format format_;
    bool bottom_up_;
    std::ptrdiff_t stride_;
    const void* borrowed_;
    /// Empty if it borrows.
    std::vector<std::uint32_t> memory_;
};

struct GdiObject {
    std::variant<Pen, Brush, Typeface, Bitmap> value;
    HGDIOBJ handle = nullptr;
    bool is_stock = false;
};

HGDIOBJ add_object(GdiObject object);
HBITMAP add_bitmap(Bitmap bitmap);
std::shared_ptr<GdiObject> find_object(HGDIOBJ handle);

/// Null if the handle is stale, or of another kind.
template <class Kind>
Kind* find_as(HGDIOBJ handle) {
    const std::shared_ptr<GdiObject> object = find_object(handle);
    return object ? std::get_if<Kind>(&object->value) : nullptr;
}

/// Also takes a system colour plus one, as FillRect() and window classes do.
std::optional<Brush> find_brush(HBRUSH handle);
/// The one pixel that a memory context starts with.
HGDIOBJ default_bitmap();

std::int64_t dib_stride(std::int64_t width, int depth);
/// Throws for a size that no bitmap may have.
Size checked_size(Size size);
/// The DIB that a BITMAPINFO describes, which may borrow the bits; with no bits, a black one like it. Throws for a bad
/// DIB.
Bitmap read_dib(const void* info, const void* bits, UINT usage, UINT most_rows = UINT_MAX);

/// Runs a call that throws for a bad or huge bitmap, and returns 0 or null for that.
template <class Call>
auto or_failure(Call call) -> decltype(call()) {
    try {
        return call();
    } catch (const Error&) {
        return fail<decltype(call())>(ERROR_INVALID_PARAMETER);
    } catch (const std::bad_alloc&) {
        return fail<decltype(call())>(ERROR_NOT_ENOUGH_MEMORY);
    }
}

} // namespace blitloom::win32
