#include "text/builtin_font.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <map>

namespace blitloom::detail {
namespace {

/// Each character is followed by its letter and its accent.
constexpr std::u32string_view accented = U"ÀA`ÁA´ÂAˆÃA˜ÄA¨ÅA˚ÇC¸ÈE`ÉE´ÊEˆËE¨ÌI`ÍI´ÎIˆÏI¨ÑN˜ÒO`ÓO´ÔOˆÕO˜ÖO¨"
                                         U"ÙU`ÚU´ÛUˆÜU¨ÝY´ŸY¨ŠSˇŽZˇ"
                                         U"àa`áa´âaˆãa˜äa¨åa˚çc¸èe`ée´êeˆëe¨ìı`íı´îıˆïı¨ñn˜òo`óo´ôoˆõo˜öo¨"
                                         U"ùu`úu´ûuˆüu¨ýy´ÿy¨šsˇžzˇ";
/// Each character is followed by one that looks the same, or by the one whose negative it is.
constexpr std::u32string_view look_alikes = U"\u00ad-−-‐-μµβß";
constexpr std::u32string_view negatives = U"◘•◙○";

/// What follows a character in a table whose entries are all of one length.
std::u32string_view entry_of(std::u32string_view table, std::size_t length, char32_t character) {
    for (std::size_t at = 0; at < table.size(); at += length) {
        if (table[at] == character) {
            return table.substr(at + 1, length - 1);
        }
    }
    return {};
}

bool has_pixels(std::uint8_t row) {
    return row != 0;
}

std::ptrdiff_t top_row(const CellRows& rows) {
    return std::ranges::find_if(rows, has_pixels) - rows.begin();
}

/// Makes a letter one row shorter, from above, by dropping a row from its longest run of equal ones.
void shorten(CellRows& rows) {
    std::ptrdiff_t longest = 0;
    auto dropped = rows.begin();
    for (auto run = rows.begin(); run != rows.end();) {
        const auto end = std::find_if(run, rows.end(), [&](std::uint8_t row) { return row != *run; });
        if (has_pixels(*run) && end - run >= longest) {
            longest = end - run;
            dropped = run;
        }
        run = end;
    }
    *dropped = 0;
    std::rotate(rows.begin(), dropped, dropped + 1);
}

class BuiltinGlyphs {
public:
    BuiltinGlyphs(std::string_view art, std::int32_t height) : height_(height) {
        const auto next_line = [&] {
            const std::string_view line = art.substr(0, art.find('\n'));
            art.remove_prefix(line.size() + 1);
            return line;
        };
        while (!art.empty()) {
            next_line();
            std::u32string names = characters_of(next_line());
            std::erase(names, U' ');
            for (std::size_t y = 0; y < static_cast<std::size_t>(height); ++y) {
                const std::string_view line = next_line();
                for (std::size_t i = 0; i < names.size(); ++i) {
                    std::uint8_t& row = drawn_[names[i]][y];
                    for (std::size_t x = 0; x < 8; ++x) {
                        row = static_cast<std::uint8_t>(row | (line[i * 9 + x] == '#' ? 1U << x : 0U));
                    }
                }
            }
        }
        drawn_[U' '] = drawn_[U'\u00a0'] = {};
    }

    std::optional<Glyph> operator()(char32_t character) const {
        const std::optional<CellRows> rows = rows_of(character);
        if (!rows) {
            return std::nullopt;
        }
        Image picture({8, height_}, Format::alpha8);
        for (std::int32_t y = 0; y < height_; ++y) {
            for (std::int32_t x = 0; x < 8; ++x) {
                picture.view().row(y)[x] = ((*rows)[static_cast<std::size_t>(y)] >> x & 1) != 0 ? 255 : 0;
            }
        }
        return Glyph{.picture = Sprite::sharing(picture), .advance = 8};
    }

private:
    [[nodiscard]] std::optional<CellRows> rows_of(char32_t character) const {
        if (const auto found = drawn_.find(character); found != drawn_.end()) {
            return found->second;
        }
        if (const std::u32string_view parts = entry_of(accented, 3, character); !parts.empty()) {
            return with_accent(drawn_.at(parts[0]), drawn_.at(parts[1]));
        }
        if (const std::u32string_view same = entry_of(look_alikes, 2, character); !same.empty()) {
            return drawn_.at(same[0]);
        }
        if (const std::u32string_view positive = entry_of(negatives, 2, character); !positive.empty()) {
            CellRows rows = drawn_.at(positive[0]);
            std::ranges::for_each(rows, [](std::uint8_t& row) { row = static_cast<std::uint8_t>(~row); });
            return rows;
        }
        return box_drawing(character, height_);
    }

    /// An accent in the upper half is moved to sit on the letter, which is shortened if there is no room.
    [[nodiscard]] CellRows with_accent(CellRows letter, CellRows accent) const {
        if (top_row(accent) < height_ / 2) {
            const std::ptrdiff_t gap = height_ / 16;
            while (top_row(letter) < 2 + gap) {
                shorten(letter);
            }
            const std::ptrdiff_t rows = std::max<std::ptrdiff_t>(std::ranges::count_if(accent, has_pixels), 2);
            std::shift_left(accent.begin(), accent.end(), top_row(accent));
            std::fill(accent.begin() + rows, accent.end(), 0);
            const std::ptrdiff_t top = std::max<std::ptrdiff_t>(top_row(letter) - gap - rows, 0);
            std::rotate(accent.begin(), accent.end() - top, accent.end());
        }
        std::ranges::transform(letter, accent, letter.begin(), std::bit_or<std::uint8_t>());
        return letter;
    }

    std::int32_t height_;
    std::map<char32_t, CellRows> drawn_;
};

} // namespace

FontSource builtin_source(std::int32_t height) {
    return {.line_height = height,
            .baseline = height == 8 ? 7 : 12,
            .glyph = BuiltinGlyphs(height == 8 ? art_8x8 : art_8x16, height)};
}

} // namespace blitloom::detail
