#include "text/picture_text.hpp"

#include <blitloom/error.hpp>

#include <gtest/gtest.h>

#include <map>

namespace blitloom::test {
namespace {

TEST(BuiltinFont, HasADistinctGlyphForAllOfCodePage437AndLatin1) {
    for (const Font& font : {Font::builtin_8x8(), Font::builtin_8x16()}) {
        const auto picture = [&](const std::string& text) {
            return printed(text, {8, font.line_height()}, {.font = font, .ink = 1});
        };
        std::map<std::string, std::string> owners{{picture("\ufffd"), "\ufffd"}, {picture(" "), " "}};
        const auto claim = [&](const std::string& text) {
            EXPECT_EQ(measure_text(text, {.font = font}), (Size{8, font.line_height()})) << text;
            const std::string owner = owners.emplace(picture(text), text).first->second;
            // Eight rows leave a capital O under an accent no taller than a small one.
            const bool small_and_capital =
                font.line_height() == 8 && owner.size() == 2 && (owner[1] ^ text.back()) == 0x20;
            EXPECT_TRUE(owner == text || small_and_capital || (owner == "|" && text == "│"))
                << text << " looks like " << owner;
        };
        for (int byte = 1; byte < 255; ++byte) {
            claim(from_code_page_437(std::string(1, static_cast<char>(byte))));
        }
        for (int code = 0xa1; code <= 0xff; ++code) {
            if (code != 0xad) {
                claim({static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 63))});
            }
        }
    }
}

TEST(BuiltinFont, JoinsItsBoxes) {
    EXPECT_EQ(from_code_page_437("\x01\n A\xc9\xe1\xfe"), "☺◙ A╔ß■");
    EXPECT_EQ(printed("╔╤", {16, 6}, {.ink = 1}, {0, -1}),
              "................|..11111111111111|..1.............|..1.111111111111|..1.1......1....|..1.1......1....");
}

TEST(GlyphSheet, OneColourTakesTheInkAndSeveralStay) {
    const Image plain = indices_of("5.55.5|......");
    EXPECT_EQ(printed("aBc?", {8, 1}, {.font = Font::from_sheet(plain, {{2, 2}, "AB\nC"}), .ink = 2}), "2.22.2..");
    EXPECT_EQ(printed("ACA A", {9, 1}, {.font = Font::from_sheet(plain, {{2, 2}, "ABC", {}, true}), .ink = 2}),
              "2.2.2..2.");

    const Font colored = Font::from_sheet(indices_of("123.").view().with_palette(nullptr), {{2, 1}, "AB", 0U});
    EXPECT_EQ(colored.kind(), GlyphKind::colored);
    EXPECT_EQ(printed("BA", {8, 1}, {.font = colored, .scale = 2}), "33..1122");
    EXPECT_EQ(printed("BA", {4, 1}, {.font = colored, .ink = 7}), "7.77");
    EXPECT_THROW(static_cast<void>(Font::from_sheet(plain, {{2, 2}, "ABCD"})), Error);
    EXPECT_THROW(static_cast<void>(Font::from_sheet(plain, {{7, 1}})), Error);
}

TEST(Font, StretchesByAnyFactorWithinTheLimit) {
    const Font font = Font::from_sheet(indices_of("1..."), {{4, 1}, "A"}).stretched({2.5, 2});
    EXPECT_EQ(measure_text("AA", {.font = font}), (Size{20, 2}));
    EXPECT_EQ(printed("A", {1, 3}, {.font = font, .ink = 1}), "1|1|.");
    EXPECT_THROW(static_cast<void>(font.stretched({1, 1e300})), Error);
    EXPECT_THROW(static_cast<void>(font.stretched({0, 1})), Error);
    EXPECT_THROW(Font(FontSource{}), Error);
}

} // namespace
} // namespace blitloom::test
