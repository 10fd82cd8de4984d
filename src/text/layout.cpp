#include "text/layout.hpp"

#include "draw/misuse.hpp"

namespace blitloom {
namespace detail {
namespace {

bool is_gap(char32_t c) {
    return c == U' ' || c == U'\t' || c == U'\r';
}

/// Chinese and Japanese, which have no spaces between words.
bool is_ideographic(char32_t c) {
    return (c >= 0x2e80 && c < 0xa000) || (c >= 0xf900 && c < 0xfb00) || (c >= 0xff00 && c < 0xfff0) ||
           (c >= 0x20000 && c < 0x40000);
}

/// Whether a line may break between two characters, of which neither is a gap.
bool breaks_between(char32_t before, char32_t after) {
    if (std::max(before, after) < 0x2000) {
        return before == U'-' && after > U'9';
    }
    constexpr std::u32string_view opening = U"([「『（【〈《";
    constexpr std::u32string_view closing = U",.!?)]、。，．！？：；」』）】〉》ー…";
    const bool dash = before == U'–' || before == U'—' || before == U'\u200b';
    return (dash || is_ideographic(before) || is_ideographic(after)) &&
           opening.find(before) == std::u32string_view::npos && closing.find(after) == std::u32string_view::npos;
}

} // namespace

const FontData& styled_font(const TextStyle& style) {
    constexpr std::int32_t most = 64;
    if (style.scale < 1 || style.scale > most || style.outline_width < 1 || style.outline_width > most) {
        refuse(ErrorCode::invalid_argument, "a text's scale and outline width run from 1 to 64");
    }
    if (style.align > Align::justify || style.vertical_align > VerticalAlign::baseline) {
        refuse(ErrorCode::invalid_argument, "a text has an unknown alignment");
    }
    const auto too_far = [](std::int32_t spacing) { return spacing < -Font::max_size || spacing > Font::max_size; };
    if (too_far(style.letter_spacing) || too_far(style.line_spacing)) {
        refuse(ErrorCode::limit_exceeded, "a text's letter and line spacing may be at most 4096 pixels");
    }
    return FontData::of(style.font)->variant({.bold = style.bold, .italic = style.italic, .scale = style.scale});
}

std::int64_t line_width(std::string_view line, const FontData& font, const TextStyle& style) {
    Pen pen(font, style);
    for (const char *next = line.data(), *end = next + line.size(); next != end;) {
        pen.place(read_character(next, end));
    }
    return pen.width();
}

LineBreaker::Line LineBreaker::next() {
    return limit_ == any_width ? to_end_of_paragraph(std::min(rest_.find('\n'), rest_.size())) : wrap();
}

LineBreaker::Line LineBreaker::to_end_of_paragraph(std::size_t length) {
    const std::string_view line = rest_.substr(0, length);
    done_ = length == rest_.size();
    rest_.remove_prefix(done_ ? length : length + 1);
    return {line.substr(0, length - (line.ends_with('\r') ? 1 : 0)), false};
}

LineBreaker::Line LineBreaker::wrap() {
    const char* const first = rest_.data();
    const char* const end = first + rest_.size();
    // The last place to break at: where this line would end, and where the next would start.
    const char* line_end = first;
    const char* next_start = first;
    // Just past the last character that is no gap.
    const char* word_end = first;
    Pen pen(font_, style_);
    char32_t before = 0;
    const char* next = first;
    while (next != end && *next != '\n') {
        const char* const here = next;
        const char32_t character = read_character(next, end);
        const bool takes_room = pen.place(character).glyph.advance > 0;
        if (is_gap(character)) {
            continue;
        }
        if (word_end != first && (word_end != here || breaks_between(before, character))) {
            line_end = word_end;
            next_start = here;
        }
        if (pen.width() > limit_ && (takes_room || word_end != here) && here != first) {
            // A word that is longer than a line is broken where it must be.
            const bool inside_word = next_start == first;
            rest_ = {inside_word ? here : next_start, end};
            return {{first, inside_word ? word_end : line_end}, true};
        }
        word_end = next;
        before = character;
    }
    const Line whole = to_end_of_paragraph(static_cast<std::size_t>(next - first));
    return pen.width() > limit_ ? Line{{first, word_end}, false} : whole;
}

} // namespace detail

using namespace detail;

Size measure_text(std::string_view text, const TextStyle& style, std::int32_t width) {
    const FontData& font = styled_font(style);
    std::int64_t widest = 0;
    std::int64_t count = 0;
    for (LineBreaker lines(text, font, style, width); !lines.done(); ++count) {
        widest = std::max(widest, line_width(lines.next().text, font, style));
    }
    return {saturate(widest), saturate(text_height(count, font, style))};
}

std::vector<std::string_view> wrap_text(std::string_view text, const TextStyle& style, std::int32_t width) {
    std::vector<std::string_view> result;
    for (LineBreaker lines(text, styled_font(style), style, width); !lines.done();) {
        result.push_back(lines.next().text);
    }
    return result;
}

} // namespace blitloom
