#include <blitloom/text.hpp>

#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

std::string wrapped(std::string_view text, std::int32_t columns) {
    std::string joined;
    for (const std::string_view line : wrap_text(text, {}, 8 * columns)) {
        joined.append(line).append("|");
    }
    return joined;
}

TEST(Layout, WrapsBetweenWordsWhereItCan) {
    EXPECT_EQ(wrapped("", 5), "|");
    EXPECT_EQ(wrapped("one two   three", 7), "one two|three|");
    EXPECT_EQ(wrapped("one\r\n\n  two\n", 7), "one||  two||");
    EXPECT_EQ(wrapped("a well-known -12", 8), "a well-|known|-12|");
    EXPECT_EQ(wrapped("a abcdefgh", 3), "a|abc|def|gh|");
    EXPECT_EQ(wrapped("abc     \nd", 4), "abc|d|");
    EXPECT_EQ(wrapped("a 10\u00a0km", 5), "a|10\u00a0km|");
    EXPECT_EQ(wrapped("日本語。です", 3), "日本|語。で|す|");
    EXPECT_EQ(wrapped("éa", -1), "é|a|");
    EXPECT_EQ(wrapped("a\t\x01", 5), "a|\x01|");
}

TEST(Layout, MeasuresAdvancesAndLines) {
    EXPECT_EQ(measure_text(""), (Size{0, 8}));
    EXPECT_EQ(measure_text("ab\nabc", {.scale = 2, .letter_spacing = 1, .line_spacing = 3}), (Size{50, 35}));
    EXPECT_EQ(measure_text("one two", {}, 40), (Size{24, 16}));
    EXPECT_EQ(measure_text("a\tb").width, 72);
    EXPECT_EQ(measure_text("\ufeffe\u0301\x01").width, 8);
}

TEST(Layout, EachBrokenSequenceIsOneGlyph) {
    for (const char* text : {"\x80", "\xff", "\xc3", "\xe2\x82", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
        EXPECT_EQ(measure_text(text).width, 8);
        EXPECT_EQ(measure_text(text + std::string("a")).width, 16);
    }
}

} // namespace
} // namespace blitloom::test
