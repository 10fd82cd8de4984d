// BitBlt and its kin. Each brings its source to the destination's format, and draws that with a raster operation.
#include "win32/gdi/color_matching.hpp"
#include "win32/gdi/device_context.hpp"

#include <algorithm>

namespace blitloom::win32 {
namespace {

/// GDI's rectangle, in which a negative extent runs backward from the corner and mirrors the picture.
struct Extent {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] Rect rect(Point origin) const {
        const auto start = [](std::int64_t from, int length) {
            return saturate(length < 0 ? from + length + 1 : from);
        };
        return {start(std::int64_t{origin.x} + x, width), start(std::int64_t{origin.y} + y, height),
                saturate(std::abs(std::int64_t{width})), saturate(std::abs(std::int64_t{height}))};
    }
};

struct Source {
    ConstImageView pixels;
    /// Where the extent's (0, 0) lies in the pixels.
    Point origin;
    Extent extent;
    bool is_monochrome = false;
    /// The pixel that becomes white in a monochrome destination.
    std::uint32_t background = 0;
    std::optional<COLORREF> key{};
};

/// An operation with a source: one blend, with the destination inverted before it or after it.
struct RasterSteps {
    DWORD rop;
    Blend blend;
    bool inverts_before = false;
    bool inverts_after = false;
};

constexpr RasterSteps raster_steps[] = {
    {SRCCOPY, Blend::copy},
    {SRCPAINT, Blend::bit_or},
    {SRCAND, Blend::bit_and},
    {SRCINVERT, Blend::bit_xor},
    {NOTSRCCOPY, Blend::copy, false, true},
    {SRCERASE, Blend::bit_and, true, false},
    {NOTSRCERASE, Blend::bit_or, false, true},
    {MERGEPAINT, Blend::bit_and, true, true},
};

/// Does the operations that need no source. Returns false for any other.
bool fill_by_rop(Drawing& to, Rect area, DWORD rop) {
    if (rop == PATCOPY || rop == PATINVERT) {
        if (const std::optional<std::uint32_t> pixel = to.brush_pixel()) {
            to.canvas().fill(area, *pixel, rop == PATCOPY ? Blend::copy : Blend::bit_xor);
        }
    } else if (rop == BLACKNESS || rop == WHITENESS || rop == DSTINVERT) {
        to.canvas().fill(area, rop == BLACKNESS ? 0 : UINT32_MAX, rop == DSTINVERT ? Blend::bit_xor : Blend::copy);
    } else {
        return false;
    }
    return true;
}

/// The pixels of a source in the colours that they have on the destination. Between monochrome and colour, white stands
/// for the background colour, and black for the text's.
ConstImageView as_seen_by(const Drawing& to, const Source& from, const ConstImageView& part) {
    if (from.is_monochrome && !to.is_monochrome()) {
        const Settings& settings = to.settings();
        return part.with_palette(&monochrome_palette(to_color(settings.text_color), to_color(settings.background)));
    }
    if (to.is_monochrome() && !from.is_monochrome) {
        Image silhouette(part.size(), Format::xrgb8888);
        Canvas canvas(silhouette);
        canvas.clear(white);
        canvas.draw(part, {0, 0}, {.key = from.background, .tint = Color{}});
        return silhouette.view();
    }
    return part;
}

/// Draws pixels whose format or palette is not the canvas's.
void draw_converted(Canvas& canvas, const ConstImageView& pixels, Rect dest, DrawOptions options) {
    // A key is a pixel of the destination, so it needs a converted copy. So does an operation that keeps the unused
    // bits.
    const Palette* const palette = canvas.target().palette();
    if (palette != nullptr && pixels.palette() != nullptr && !options.key) {
        options.remap = &remap_for(*pixels.palette(), *palette);
        canvas.draw(pixels, dest.position(), options);
    } else if (palette == nullptr && !options.key && !options.size &&
               (options.blend == Blend::copy || options.blend == Blend::bit_and)) {
        canvas.draw(pixels, dest.position(), options);
        clear_unused_bits(canvas, dest);
    } else {
        canvas.draw(convert_for(pixels, canvas.target()), dest.position(), options);
    }
}

/// The place of the part of a source that exists.
Rect shrink(Rect dest, Rect wanted, Rect part, Flip flip) {
    const auto scale = [](std::int64_t offset, std::int32_t to, std::int32_t from) { return offset * to / from; };
    const std::int64_t left =
        has(flip, Flip::horizontal) ? wanted.right() - part.right() : std::int64_t{part.x} - wanted.x;
    const std::int64_t top =
        has(flip, Flip::vertical) ? wanted.bottom() - part.bottom() : std::int64_t{part.y} - wanted.y;
    return {saturate(dest.x + scale(left, dest.width, wanted.width)),
            saturate(dest.y + scale(top, dest.height, wanted.height)),
            saturate(scale(part.width, dest.width, wanted.width)),
            saturate(scale(part.height, dest.height, wanted.height))};
}

bool transfer(Drawing& to, Extent extent, const Source& from, DWORD rop) {
    const auto* const steps = std::ranges::find(raster_steps, rop, &RasterSteps::rop);
    if (steps == std::end(raster_steps)) {
        return fail(ERROR_INVALID_PARAMETER, false);
    }
    const Rect wanted = from.extent.rect(from.origin);
    const Rect part = intersect(wanted, from.pixels.rect());
    if (part.empty()) {
        return true;
    }
    DrawOptions options{.blend = steps->blend};
    options.flip = ((extent.width < 0) != (from.extent.width < 0) ? Flip::horizontal : Flip::none) |
                   ((extent.height < 0) != (from.extent.height < 0) ? Flip::vertical : Flip::none);
    const Rect dest = shrink(extent.rect(to.at(0, 0)), wanted, part, options.flip);
    if (dest.size() != part.size()) {
        options.size = dest.size();
    }
    if (from.key) {
        options.key = to.pixel_of(*from.key);
    }
    ConstImageView pixels = from.pixels.view(part);
    const Palette* const palette = to.pixels().palette();
    const bool converts =
        pixels.format() != to.pixels().format() || (palette != nullptr && *palette != *pixels.palette());
    if (converts) {
        pixels = as_seen_by(to, from, pixels);
    }
    Canvas& canvas = to.canvas();
    if (steps->inverts_before) {
        // The source may be these very pixels.
        pixels = Image(pixels).view();
        fill_by_rop(to, dest, DSTINVERT);
    }
    converts ? draw_converted(canvas, pixels, dest, options) : canvas.draw(pixels, dest.position(), options);
    if (steps->inverts_after) {
        fill_by_rop(to, dest, DSTINVERT);
    }
    return true;
}

BOOL transfer_from(HDC dc, Extent extent, HDC source, Extent source_extent, DWORD rop,
                   std::optional<COLORREF> key = {}) {
    Drawing to(dc);
    if (to && fill_by_rop(to, extent.rect(to.at(0, 0)), rop)) {
        return TRUE;
    }
    const Drawing from(source);
    return to && from && or_failure([&] {
               const std::uint32_t background = to.is_monochrome() ? from.pixel_of(from.settings().background) : 0;
               return transfer(to, extent,
                               {from.pixels(), from.at(0, 0), source_extent, from.is_monochrome(), background, key},
                               rop);
           });
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

BOOL PatBlt(HDC dc, int x, int y, int width, int height, DWORD rop) {
    Drawing to(dc);
    return to && fill_by_rop(to, to.between(x, y, std::int64_t{x} + width, std::int64_t{y} + height), rop);
}

BOOL BitBlt(HDC dc, int x, int y, int width, int height, HDC source, int source_x, int source_y, DWORD rop) {
    return StretchBlt(dc, x, y, width, height, source, source_x, source_y, width, height, rop);
}

BOOL StretchBlt(HDC dc, int x, int y, int width, int height, HDC source, int source_x, int source_y, int source_width,
                int source_height, DWORD rop) {
    return transfer_from(dc, {x, y, width, height}, source, {source_x, source_y, source_width, source_height}, rop);
}

BOOL TransparentBlt(HDC dc, int x, int y, int width, int height, HDC source, int source_x, int source_y,
                    int source_width, int source_height, UINT key) {
    return transfer_from(dc, {x, y, width, height}, source, {source_x, source_y, source_width, source_height}, SRCCOPY,
                         key);
}

int StretchDIBits(HDC dc, int x, int y, int width, int height, int source_x, int source_y, int source_width,
                  int source_height, const void* bits, const BITMAPINFO* info, UINT usage, DWORD rop) {
    Drawing to(dc);
    if (!to || bits == nullptr || info == nullptr) {
        return 0;
    }
    return or_failure([&] {
        Bitmap bitmap = read_dib(info, bits, usage);
        const blitloom::ImageView pixels = bitmap.pixels();
        // The source rectangle is measured from the bottom.
        const int top = blitloom::saturate(std::int64_t{pixels.height()} - source_y - source_height);
        const Source from{pixels, {}, {source_x, top, source_width, source_height}};
        return transfer(to, {x, y, width, height}, from, rop) ? pixels.height() : 0;
    });
}

int SetDIBitsToDevice(HDC dc, int x, int y, DWORD width, DWORD height, int source_x, int source_y, UINT first,
                      UINT count, const void* bits, const BITMAPINFO* info, UINT usage) {
    Drawing to(dc);
    if (!to || bits == nullptr || info == nullptr) {
        return 0;
    }
    return or_failure([&] {
        // The bits hold only `count` rows, from row `first` on.
        Bitmap band = read_dib(info, bits, usage, count);
        const int rows = band.pixels().height();
        const Extent extent{x, y, static_cast<int>(width), static_cast<int>(height)};
        const int top = blitloom::saturate(std::int64_t{first} + rows - source_y - extent.height);
        return transfer(to, extent, {band.pixels(), {}, {source_x, top, extent.width, extent.height}}, SRCCOPY) ? rows
                                                                                                                : 0;
    });
}

int SetDIBits(HDC /*dc*/, HBITMAP bitmap, UINT first, UINT count, const void* bits, const BITMAPINFO* info,
              UINT usage) {
    auto* const memory = CreateCompatibleDC(nullptr);
    int rows = 0;
    if (BITMAP facts; GetObjectA(bitmap, sizeof facts, &facts) != 0 && SelectObject(memory, bitmap) != nullptr) {
        rows = SetDIBitsToDevice(memory, 0, 0, static_cast<DWORD>(facts.bmWidth), static_cast<DWORD>(facts.bmHeight), 0,
                                 0, first, count, bits, info, usage);
    }
    DeleteDC(memory);
    return rows;
}
