#include "c_api/file_source.hpp"
#include "c_api/ink.hpp"

#include <blitloom/error.hpp>
#include <blitloom/font_file.hpp>

struct BlitloomFont {
    blitloom::Font font;
};

namespace blitloom::c_api {
namespace {

const Font& font_of(const BlitloomFont* handle) {
    return need(handle, "the font").font;
}

FontOptions font_options(const BlitloomFontOptions* given) {
    if (given == nullptr) {
        return {};
    }
    return {given->size != 0 ? given->size : FontOptions{}.size, !given->hard_edges, given->face};
}

TextStyle text_style(const BlitloomTextStyle* given, std::string_view text) {
    if (given == nullptr) {
        return {};
    }
    const BlitloomTextStyle& from = *given;
    return {.font = from.font != nullptr ? from.font->font : Font(),
            .ink = get(from.ink).value_or(white),
            .scale = from.scale != 0 ? from.scale : 1,
            .bold = from.bold,
            .italic = from.italic,
            .underline = from.underline,
            .strikeout = from.strikeout,
            .align = enumerator(from.align, Align::justify, "the alignment"),
            .vertical_align = enumerator(from.vertical_align, VerticalAlign::baseline, "the vertical alignment"),
            .wrap = !from.no_wrap,
            .kerning = !from.no_kerning,
            .letter_spacing = from.letter_spacing,
            .line_spacing = from.line_spacing,
            .background = get(from.background),
            .shadow = get(from.shadow),
            .shadow_offset = get(from.shadow_offset) != Point{} ? get(from.shadow_offset) : Point{1, 1},
            .outline = get(from.outline),
            .outline_width = from.outline_width != 0 ? from.outline_width : 1,
            .blend = get_blend(from.blend),
            .reveal = text.size() - std::min(from.hidden_bytes, text.size())};
}

/// Runs `use(text, style)`.
template <class Use>
BlitloomStatus with_text(const char* given, const BlitloomTextStyle* style, Use use) {
    return guard([&] {
        const std::string_view text = need_text(given, "the text");
        use(text, text_style(style, text));
    });
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_font_builtin(int32_t height, BlitloomFont** font) {
    return create(font, [&] {
        if (height != 8 && height != 16) {
            refuse("the height of a built-in font", "is 8 or 16");
        }
        return height == 8 ? Font::builtin_8x8() : Font::builtin_8x16();
    });
}

BLITLOOM_API BlitloomStatus blitloom_font_from_sheet(const BlitloomImage* image, const BlitloomGlyphSheet* sheet,
                                                     BlitloomFont** font) {
    return create(font, [&] {
        const BlitloomGlyphSheet& from = need(sheet, "the sheet");
        GlyphSheet cut{get(from.cell), from.characters != nullptr ? from.characters : "", {}, from.proportional};
        if (const std::optional<Ink> key = get(from.key)) {
            cut.key = key->is_color() ? Key(key->color()) : Key(key->pixel());
        }
        return Font::from_sheet(get(image), cut);
    });
}

BLITLOOM_API BlitloomStatus blitloom_font_load(const char* path, const BlitloomFontOptions* options,
                                               const BlitloomFileSource* source, BlitloomFont** font) {
    return create(font, [&] { return load_font(get_path(path), font_options(options), get_source(source)); });
}

BLITLOOM_API BlitloomStatus blitloom_font_decode(const void* bytes, size_t size, const BlitloomFontOptions* options,
                                                 const BlitloomFileSource* source, BlitloomFont** font) {
    return create(font,
                  [&] { return decode_font(need_bytes(bytes, size), font_options(options), get_source(source)); });
}

BLITLOOM_API BlitloomStatus blitloom_font_load_system(const char* family, bool bold, bool italic,
                                                      const BlitloomFontOptions* options, BlitloomFont** font) {
    return create(font, [&] {
        const std::optional<SystemFont> found = find_system_font(need_text(family, "the family"), bold, italic);
        if (!found) {
            throw Error(ErrorCode::io, "this computer has no fontconfig, or no TrueType or OpenType font");
        }
        FontOptions chosen = font_options(options);
        chosen.face = found->face;
        return load_font(found->path, chosen);
    });
}

BLITLOOM_API BlitloomStatus blitloom_font_stretched(const BlitloomFont* original, BlitloomVec2 factor,
                                                    BlitloomFont** font) {
    return create(font, [&] { return font_of(original).stretched(get(factor)); });
}

BLITLOOM_API void blitloom_font_destroy(BlitloomFont* font) {
    delete font;
}

BLITLOOM_API BlitloomStatus blitloom_font_metrics(const BlitloomFont* font, int32_t* line_height, int32_t* baseline) {
    return guard([&] {
        offer(line_height, font_of(font).line_height());
        offer(baseline, font_of(font).baseline());
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_text(BlitloomPainter* painter, const char* text, int32_t x, int32_t y,
                                               const BlitloomTextStyle* style) {
    return with_text(text, style, [&](std::string_view all, const TextStyle& how) {
        get(painter).draw_text(all, {x, y}, how);
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_text_box(BlitloomPainter* painter, const char* text, BlitloomRect box,
                                                   const BlitloomTextStyle* style) {
    return with_text(text, style, [&](std::string_view all, const TextStyle& how) {
        get(painter).draw_text_box(all, get(box), how);
    });
}

BLITLOOM_API BlitloomStatus blitloom_measure_text(const char* text, const BlitloomTextStyle* style, int32_t width,
                                                  BlitloomSize* size) {
    return with_text(text, style, [&](std::string_view all, const TextStyle& how) {
        result(size) = to_c(measure_text(all, how, width));
    });
}

BLITLOOM_API BlitloomStatus blitloom_wrap_text(const char* text, const BlitloomTextStyle* style, int32_t width,
                                               BlitloomTextRange* lines, size_t capacity, size_t* count) {
    return with_text(text, style, [&](std::string_view all, const TextStyle& how) {
        copy_out(wrap_text(all, how, width), need_array(lines, capacity, "the pointer for the lines"), count,
                 [&](std::string_view line) {
                     return BlitloomTextRange{static_cast<size_t>(line.data() - text), line.size()};
                 });
    });
}

BLITLOOM_API const char* blitloom_code_page_437(uint8_t byte) {
    // Each is short enough to lie inside its string, so nothing here allocates or throws.
    static const auto spellings = [] {
        std::array<std::string, 256> each;
        for (std::size_t i = 0; i < each.size(); ++i) {
            each[i] = from_code_page_437(std::string(1, static_cast<char>(i)));
        }
        return each;
    }();
    return spellings[byte].c_str();
}

} // extern "C"

} // namespace blitloom::c_api
