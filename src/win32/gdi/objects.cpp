// Pens, brushes and fonts, the stock ones among them, and the table of all GDI's objects.
#include "win32/gdi/objects.hpp"

#include <array>

namespace blitloom::win32 {
namespace {

using GdiObjects = Handles<HGDIOBJ, GdiObject>;

/// Windows' classic scheme, from COLOR_SCROLLBAR on.
constexpr COLORREF system_colors[] = {0xc8d0d4, 0xa56e3a, 0x6a240a, 0x808080, 0xc8d0d4, 0xffffff, 0,
                                      0,        0,        0xffffff, 0xc8d0d4, 0xc8d0d4, 0x808080, 0x6a240a,
                                      0xffffff, 0xc8d0d4, 0x808080, 0x808080, 0};

HGDIOBJ add_stock(GdiObject object) {
    object.is_stock = true;
    return add_object(std::move(object));
}

HGDIOBJ make_stock(int which) {
    constexpr COLORREF greys[] = {0xffffff, 0xc0c0c0, 0x808080, 0x404040, 0};
    if (which <= NULL_BRUSH) {
        return add_stock({which == NULL_BRUSH ? Brush{.hollow = true, .color = 0} : Brush{.color = greys[which]}});
    }
    if (which <= NULL_PEN) {
        return add_stock({Pen{which == NULL_PEN ? PS_NULL : PS_SOLID, 1, which == WHITE_PEN ? 0xffffff : 0}});
    }
    if (which >= DC_BRUSH) {
        return which == DC_BRUSH ? add_stock({Brush{}}) : add_stock({Pen{}});
    }
    return add_stock({Typeface{}});
}

HFONT create_font(int height, int width, int weight, bool italic, bool underline, bool strike_out) {
    // A negative height leaves out the room for accents, which is about an eighth of the cell.
    constexpr std::int64_t tallest = 1024;
    const std::int64_t wanted = height == 0 ? 16 : height > 0 ? height : -std::int64_t{height} * 8 / 7;
    const auto cell_height = static_cast<int>(std::clamp<std::int64_t>(wanted, 8, tallest));
    // Text is laid out for a proportional face, whose letters average 7/16 of the height. The font cannot be read below
    // its own 8 pixels.
    const std::int64_t wanted_width = width != 0 ? std::abs(std::int64_t{width}) : cell_height * 7 / 16;
    const auto cell_width = static_cast<int>(std::clamp<std::int64_t>(wanted_width, 8, tallest));
    return static_cast<HFONT>(
        add_object({Typeface{{cell_width, cell_height}, weight >= FW_SEMIBOLD, italic, underline, strike_out}}));
}

template <class Description>
HFONT create_font(const Description& font) {
    return create_font(font.lfHeight, font.lfWidth, font.lfWeight, font.lfItalic != 0, font.lfUnderline != 0,
                       font.lfStrikeOut != 0);
}

template <class Facts>
int give_facts(const Facts& facts, int size, void* buffer) {
    if (buffer != nullptr) {
        if (size < static_cast<int>(sizeof facts)) {
            return 0;
        }
        std::memcpy(buffer, &facts, sizeof facts);
    }
    return sizeof facts;
}

} // namespace

HGDIOBJ add_object(GdiObject object) {
    const auto shared = std::make_shared<GdiObject>(std::move(object));
    return shared->handle = global<GdiObjects>().add(shared);
}

std::shared_ptr<GdiObject> find_object(HGDIOBJ handle) {
    return global<GdiObjects>().find(handle);
}

std::optional<Brush> find_brush(HBRUSH handle) {
    if (const std::intptr_t number = as_number(handle); number > 0 && number < first_handle) {
        return Brush{.color = GetSysColor(static_cast<int>(number - 1))};
    }
    const Brush* const brush = find_as<Brush>(handle);
    return brush != nullptr ? std::optional(*brush) : std::nullopt;
}

HGDIOBJ default_bitmap() {
    static auto* const bitmap = add_stock({Bitmap::monochrome({1, 1})});
    return bitmap;
}

} // namespace blitloom::win32

using namespace blitloom::win32;

HGDIOBJ GetStockObject(int which) {
    static std::array<HGDIOBJ, DC_PEN + 1> stock{};
    if (which < 0 || which > DC_PEN) {
        return nullptr;
    }
    HGDIOBJ& object = stock[static_cast<std::size_t>(which)];
    return object != nullptr ? object : object = make_stock(which);
}

DWORD GetSysColor(int index) {
    return index >= 0 && index <= COLOR_BTNTEXT ? system_colors[index] : 0;
}

HBRUSH GetSysColorBrush(int index) {
    static std::array<HGDIOBJ, std::size(system_colors)> brushes{};
    if (index < 0 || index > COLOR_BTNTEXT) {
        return nullptr;
    }
    HGDIOBJ& brush = brushes[static_cast<std::size_t>(index)];
    return static_cast<HBRUSH>(brush != nullptr ? brush : brush = add_stock({Brush{.color = GetSysColor(index)}}));
}

HPEN CreatePen(int style, int width, COLORREF color) {
    constexpr int widest = 1 << 15;
    return static_cast<HPEN>(add_object({Pen{style, std::clamp(width, 1, widest), color}}));
}

HBRUSH CreateSolidBrush(COLORREF color) {
    return static_cast<HBRUSH>(add_object({Brush{.color = color}}));
}

HBRUSH CreateBrushIndirect(const LOGBRUSH* brush) {
    return static_cast<HBRUSH>(add_object({Brush{brush->lbStyle == BS_NULL, brush->lbColor}}));
}

HFONT CreateFontA(int height, int width, int /*escapement*/, int /*orientation*/, int weight, DWORD italic,
                  DWORD underline, DWORD strike_out, DWORD /*charset*/, DWORD /*precision*/, DWORD /*clip_precision*/,
                  DWORD /*quality*/, DWORD /*family*/, LPCSTR /*face*/) {
    return create_font(height, width, weight, italic != 0, underline != 0, strike_out != 0);
}

HFONT CreateFontW(int height, int width, int escapement, int orientation, int weight, DWORD italic, DWORD underline,
                  DWORD strike_out, DWORD charset, DWORD precision, DWORD clip_precision, DWORD quality, DWORD family,
                  LPCWSTR /*face*/) {
    return CreateFontA(height, width, escapement, orientation, weight, italic, underline, strike_out, charset,
                       precision, clip_precision, quality, family, nullptr);
}

HFONT CreateFontIndirectA(const LOGFONTA* font) {
    return create_font(*font);
}

HFONT CreateFontIndirectW(const LOGFONTW* font) {
    return create_font(*font);
}

BOOL DeleteObject(HGDIOBJ object) {
    // A context that has it selected keeps it alive.
    const auto found = find_object(object);
    return found && (found->is_stock || global<GdiObjects>().remove(object));
}

int GetObjectA(HGDIOBJ object, int size, LPVOID facts) {
    if (auto* const bitmap = find_as<Bitmap>(object)) {
        const BITMAP plain = bitmap->facts();
        if (!bitmap->is_section || facts == nullptr || size < static_cast<int>(sizeof(DIBSECTION))) {
            return give_facts(plain, size, facts);
        }
        const BITMAPINFOHEADER header{sizeof header,
                                      plain.bmWidth,
                                      plain.bmHeight,
                                      1,
                                      plain.bmBitsPixel,
                                      BI_RGB,
                                      static_cast<DWORD>(bitmap->bytes().size()),
                                      0,
                                      0,
                                      static_cast<DWORD>(bitmap->palette.size()),
                                      0};
        return give_facts(DIBSECTION{plain, header, {}, nullptr, 0}, size, facts);
    }
    if (const auto* const brush = find_as<Brush>(object)) {
        return give_facts(LOGBRUSH{brush->hollow ? UINT{BS_NULL} : BS_SOLID, brush->color.value_or(0), 0}, size, facts);
    }
    if (const auto* const face = find_as<Typeface>(object)) {
        LOGFONTA font{};
        font.lfHeight = face->cell.height;
        font.lfWeight = face->bold ? FW_BOLD : FW_NORMAL;
        font.lfItalic = face->italic;
        font.lfUnderline = face->underline;
        font.lfStrikeOut = face->strike_out;
        return give_facts(font, size, facts);
    }
    return 0;
}
