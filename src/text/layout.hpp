#pragma once

// Where the characters of a text go. Measuring, wrapping and drawing all move the same Pen, so they cannot disagree.

#include "text/font_data.hpp"
#include "text/utf8.hpp"

namespace blitloom::detail {

/// The variant of its font that a style's letters are drawn in. Throws for a style that can never be right.
[[nodiscard]] const FontData& styled_font(const TextStyle& style);

/// Moves along one line, from x = 0.
class Pen {
public:
    Pen(const FontData& font, const TextStyle& style)
        : font_(font), spacing_(style.letter_spacing), kerns_(style.kerning && font.kerns()) {}

    struct Placed {
        const PreparedGlyph& glyph;
        std::int64_t x;
    };

    [[gnu::always_inline]] Placed place(char32_t character) {
        const PreparedGlyph& glyph = font_[character];
        if (glyph.character == 0) [[unlikely]] {
            if (character == U'\t') {
                const std::int64_t stop = spaces_in_tab * std::max<std::int64_t>(font_[U' '].advance + spacing_, 1);
                end_ = next_ = (std::max<std::int64_t>(next_, 0) / stop + 1) * stop;
                previous_ = 0;
            }
            return {glyph, end_};
        }
        const std::int64_t x = next_ + (kerns_ && previous_ != 0 ? font_.kerning(previous_, glyph.character) : 0);
        previous_ = glyph.character;
        end_ = x + glyph.advance;
        next_ = end_ + spacing_;
        return {glyph, x};
    }

    /// Of what has been placed.
    [[nodiscard]] std::int64_t width() const { return end_; }

private:
    static constexpr std::int64_t spaces_in_tab = 8;

    const FontData& font_;
    std::int64_t spacing_;
    bool kerns_;
    char32_t previous_ = 0;
    std::int64_t end_ = 0;
    std::int64_t next_ = 0;
};

[[nodiscard]] std::int64_t line_width(std::string_view line, const FontData& font, const TextStyle& style);

/// Gives the lines of a text in turn. There is always at least one.
class LineBreaker {
public:
    LineBreaker(std::string_view text, const FontData& font, const TextStyle& style, std::int32_t width)
        : rest_(text), font_(font), style_(style), limit_(style.wrap ? width : any_width) {}

    struct Line {
        std::string_view text;
        /// Whether it was broken to fit, and its paragraph goes on.
        bool wrapped;
    };

    [[nodiscard]] bool done() const { return done_; }
    Line next();

private:
    Line wrap();
    Line to_end_of_paragraph(std::size_t length);

    std::string_view rest_;
    const FontData& font_;
    const TextStyle& style_;
    std::int32_t limit_;
    bool done_ = false;
};

/// From the top of the first line to the bottom of the last.
[[nodiscard]] inline std::int64_t text_height(std::int64_t lines, const FontData& font, const TextStyle& style) {
    return lines * font.source().line_height + (lines - 1) * style.line_spacing;
}

} // namespace blitloom::detail
