// Text, in the built-in font at the size that the game asks for.
#include "win32/gdi/device_context.hpp"
#include "win32/system/strings.hpp"

#include <blitloom/text.hpp>

namespace blitloom::win32 {
namespace {

/// Games make a font in every frame, so the stretched ones are kept by their size.
Font font_for(Size cell) {
    constexpr std::size_t most_kept = 64;
    auto& fonts = global<std::map<std::pair<int, int>, Font>>();
    if (fonts.size() > most_kept) {
        fonts.clear();
    }
    const auto [found, is_new] = fonts.try_emplace({cell.width, cell.height});
    if (is_new) {
        const Font base = cell.height < 12 ? Font::builtin_8x8() : Font::builtin_8x16();
        found->second = base.stretched({cell.width / 8.0, cell.height / static_cast<double>(base.line_height())});
    }
    return found->second;
}

TextStyle style_of(const Drawing& drawing) {
    const Settings& settings = drawing.settings();
    const auto& face = std::get<Typeface>(settings.font->value);
    TextStyle style{.font = font_for(face.cell),
                    .ink = drawing.pixel_of(settings.text_color),
                    .bold = face.bold,
                    .italic = face.italic,
                    .underline = face.underline,
                    .strikeout = face.strike_out,
                    .blend = Blend::copy};
    if (settings.background_mode == OPAQUE) {
        style.background = drawing.pixel_of(settings.background);
    }
    return style;
}

/// As UTF-8. Outside DrawText(), a control character does nothing special, and leaves a gap.
std::string one_line(std::wstring_view text) {
    std::wstring line(text);
    std::ranges::replace_if(
        line, [](wchar_t code) { return code >= 0 && code < ' '; }, L' ');
    return utf8(line);
}

std::string one_line(std::string_view latin1) {
    const bool plain = std::ranges::all_of(latin1, [](unsigned char code) { return code >= ' ' && code < 0x80; });
    return plain ? std::string(latin1) : one_line(widen(latin1));
}

/// `line` is what one_line() gives.
void write_line(Drawing& drawing, int x, int y, const std::string& line) {
    Settings& settings = drawing.settings();
    const TextStyle style = style_of(drawing);
    const Size size = settings.text_alignment != (TA_LEFT | TA_TOP) ? measure_text(line, style) : Size{};
    const auto aligned = [&](UINT bits) { return (settings.text_alignment & bits) == bits; };
    const POINT start = aligned(TA_UPDATECP) ? settings.position : POINT{x, y};
    const std::int64_t left = std::int64_t{start.x} - (aligned(TA_CENTER)  ? size.width / 2
                                                       : aligned(TA_RIGHT) ? size.width
                                                                           : 0);
    const std::int64_t top = std::int64_t{start.y} - (aligned(TA_BASELINE) ? style.font.baseline()
                                                      : aligned(TA_BOTTOM) ? size.height
                                                                           : 0);
    drawing.canvas().draw_text(line, drawing.at(left, top), style);
    if (aligned(TA_UPDATECP) && !aligned(TA_CENTER)) {
        settings.position.x = saturate(aligned(TA_RIGHT) ? left : left + size.width);
    }
}

/// The lines of DrawText(), before wrapping, with "&" and tabs dealt with.
std::vector<std::wstring> split_lines(std::wstring_view text, UINT format) {
    std::vector<std::wstring> lines(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const wchar_t next = i + 1 < text.size() ? text[i + 1] : 0;
        if ((text[i] == '\r' || text[i] == '\n') && (format & DT_SINGLELINE) == 0) {
            i += text[i] == '\r' && next == '\n' ? 1U : 0U;
            if (i + 1 < text.size()) {
                lines.emplace_back();
            }
        } else if (text[i] == '\t' && (format & DT_EXPANDTABS) != 0) {
            lines.back().append(8 - lines.back().size() % 8, ' ');
        } else if (text[i] == '&' && next != 0 && (format & DT_NOPREFIX) == 0) {
            lines.back() += text[++i];
        } else {
            lines.back() += text[i];
        }
    }
    return lines;
}

std::string laid_out(std::wstring_view text, UINT format, const TextStyle& style, int width) {
    const bool wraps = (format & (DT_WORDBREAK | DT_SINGLELINE)) == DT_WORDBREAK && width > 0;
    std::string result;
    for (const std::wstring& paragraph : split_lines(text, format)) {
        const std::string whole = one_line(paragraph);
        for (const std::string_view line : wrap_text(whole, style, wraps ? width : any_width)) {
            result.append(line) += '\n';
        }
    }
    result.pop_back();
    return result;
}

template <class Char>
BOOL text_out(HDC dc, int x, int y, const Char* text, int length) {
    Drawing drawing(dc);
    if (drawing && length > 0 && text != nullptr) {
        write_line(drawing, x, y, one_line(text_of(text, length)));
    }
    return drawing && length >= 0;
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

BOOL TextOutW(HDC dc, int x, int y, LPCWSTR text, int length) {
    return text_out(dc, x, y, text, length);
}

BOOL TextOutA(HDC dc, int x, int y, LPCSTR text, int length) {
    return text_out(dc, x, y, text, length);
}

BOOL ExtTextOutA(HDC dc, int x, int y, UINT options, const RECT* rect, LPCSTR text, UINT length, const INT* advances) {
    Drawing drawing(dc);
    if (!drawing) {
        return FALSE;
    }
    if (rect != nullptr) {
        const blitloom::Rect area = drawing.between(rect->left, rect->top, rect->right, rect->bottom);
        if ((options & ETO_OPAQUE) != 0) {
            drawing.canvas().fill(area, drawing.pixel_of(drawing.settings().background));
        }
        if ((options & ETO_CLIPPED) != 0) {
            drawing.canvas().push_clip(area);
        }
    }
    const std::string_view whole = text_of(text, static_cast<int>(length));
    const std::size_t step = advances != nullptr ? 1 : whole.size();
    for (std::size_t i = 0; i < whole.size(); i += step) {
        write_line(drawing, x, y, one_line(whole.substr(i, step)));
        x = blitloom::saturate(std::int64_t{x} + (advances != nullptr ? advances[i] : 0));
    }
    return TRUE;
}

BOOL GetTextExtentPoint32W(HDC dc, LPCWSTR text, int length, LPSIZE size) {
    const Drawing drawing(dc);
    if (!drawing || length < 0) {
        return FALSE;
    }
    const blitloom::Size measured = measure_text(one_line(text_of(text, length)), style_of(drawing));
    *size = {measured.width, length > 0 ? measured.height : 0};
    return TRUE;
}

BOOL GetTextExtentPoint32A(HDC dc, LPCSTR text, int length, LPSIZE size) {
    return GetTextExtentPoint32W(dc, widen(text_of(text, std::max(length, 0))).c_str(), text != nullptr ? length : 0,
                                 size);
}

BOOL GetTextMetricsA(HDC dc, TEXTMETRICA* metrics) {
    const Drawing drawing(dc);
    if (!drawing) {
        return FALSE;
    }
    const blitloom::TextStyle style = style_of(drawing);
    const auto [width, height] = measure_text("x", style);
    const int ascent = style.font.baseline();
    *metrics = {height,
                ascent,
                height - ascent,
                0,
                0,
                width,
                width,
                style.bold ? FW_BOLD : FW_NORMAL,
                0,
                96,
                96,
                ' ',
                255,
                '?',
                ' ',
                style.italic,
                style.underline,
                style.strikeout,
                FF_MODERN,
                ANSI_CHARSET};
    return TRUE;
}

int DrawTextW(HDC dc, LPCWSTR text, int length, LPRECT rect, UINT format) {
    Drawing drawing(dc);
    if (!drawing || rect == nullptr) {
        return 0;
    }
    const auto wants = [&](UINT bits) { return (format & bits) == bits; };
    const blitloom::Rect box = box_of(*rect).rect();
    blitloom::TextStyle style = style_of(drawing);
    const std::string lines = laid_out(text_of(text, length), format, style, box.width);
    const blitloom::Size size = measure_text(lines, style);
    if (wants(DT_CALCRECT)) {
        *rect = rect_of(blitloom::Box::of({box.x, box.y, size.width, size.height}));
        return size.height;
    }
    const std::int64_t room = wants(DT_SINGLELINE) ? std::int64_t{box.height} - size.height : 0;
    const std::int64_t down = wants(DT_VCENTER) ? room / 2 : wants(DT_BOTTOM) ? room : 0;
    const std::int64_t across = wants(DT_CENTER) ? box.width / 2 : wants(DT_RIGHT) ? box.width : 0;
    style.align = wants(DT_CENTER)  ? blitloom::Align::center
                  : wants(DT_RIGHT) ? blitloom::Align::right
                                    : blitloom::Align::left;
    if (!wants(DT_NOCLIP)) {
        drawing.canvas().push_clip(drawing.between(rect->left, rect->top, rect->right, rect->bottom));
    }
    drawing.canvas().draw_text(lines, drawing.at(box.x + across, box.y + down), style);
    return blitloom::saturate(down + size.height);
}

int DrawTextA(HDC dc, LPCSTR text, int length, LPRECT rect, UINT format) {
    const std::wstring wide = widen(text_of(text, length));
    return DrawTextW(dc, wide.c_str(), static_cast<int>(wide.size()), rect, format);
}
