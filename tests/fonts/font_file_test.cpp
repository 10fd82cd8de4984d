#include "fonts/true_type.hpp"
#include "support/pictures.hpp"
#include "support/temp_dir.hpp"
#include "text/picture_text.hpp"

#include <blitloom/font_file.hpp>
#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr std::string_view text_form = R"(info face="A = B" size=3
common lineHeight=3 base=2 pages=1
page id=0 file="Art\my page.png"
chars count=3
char id=65   x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=233 letter=""" x=2 y=0 width=1 height=2 xoffset=1 yoffset=-1 xadvance=3 page=0 chnl=15
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=1 xadvance=1 page=0 chnl=15
kernings count=1
kerning first=65 second=233 amount=-2
)";

constexpr std::string_view xml_form = R"(<?xml version="1.0"?><font><common lineHeight="3" base="2"/>
<pages><page id="0" file="art/my page.png"/></pages><chars>
<char id="65" x="0" y="0" width="2" height="2" xadvance="4"/>
<char id="233" x="2" y="0" width="1" height="2" xoffset="1" yoffset="-1" xadvance="3"/>
<char id="-1" x="0" y="0" width="1" height="1" yoffset="1" xadvance="1"/></chars>
<kernings><kerning first="65" second="233" amount="-2"/></kernings></font>)";

std::string binary_form() {
    const auto little = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) {
            bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
        }
        return bytes;
    };
    const auto block = [&](char type, const std::string& content) {
        return type + little({static_cast<int>(content.size()), 0}) + content;
    };
    return "BMF\3" + block(2, little({3, 2, 4, 2, 1, 0, 0}) + '\0') + block(3, "art/my page.png\0"s) +
           block(4, little({65, 0, 0, 0, 2, 2, 0, 0, 4, 0xf00, 233, 0, 2, 0, 1, 2, 1, -1, 3, 0xf00}) +
                        little({-1, -1, 0, 0, 1, 1, 0, 1, 1, 0xf00})) +
           block(5, little({65, 0, 233, 0, -2}));
}

class FontFile : public testing::Test {
protected:
    FontFile() { save_page(Color{0, 0, 0, 0}); }

    void save_page(Color background) const {
        Image page = indices_of("1.1.|111.");
        page.set_palette(Palette{{background, white}});
        folder_.write("art/my page.png", encode_png(page));
    }
    [[nodiscard]] Font load(std::string_view content, const FontOptions& options = {}) const {
        return load_font(folder_.write("font.fnt", content), options);
    }
    [[nodiscard]] std::string sample(std::string_view content) const {
        return printed("Aéz", {7, 3}, {.font = load(content), .ink = 1}, {0, 1});
    }
    [[nodiscard]] std::string error_with(const std::string& old, const std::string& replacement) const {
        return error_of(
            [&] { return load(std::string(text_form).replace(text_form.find(old), old.size(), replacement)); });
    }

private:
    TempDir folder_;
};

TEST_F(FontFile, EverySpellingOfABmFontDrawsAlike) {
    const std::string wanted = "...1...|1..1...|11...1.";
    EXPECT_EQ(sample(text_form), wanted);
    EXPECT_EQ(sample(xml_form), wanted);
    EXPECT_EQ(sample(binary_form()), wanted);
    std::string windows = "\xff\xfe";
    for (const char c : text_form) {
        windows += (c == '\n' ? "\r\0"s : ""s) + c + '\0';
    }
    EXPECT_EQ(sample(windows), wanted);
    save_page(Color{});
    EXPECT_EQ(sample(text_form), wanted);
}

TEST_F(FontFile, ErrorsNameTheCause) {
    EXPECT_THAT(error_with("x=2", "x=two"), HasSubstr("font.fnt: line 6"));
    EXPECT_THAT(error_with("x=2", "x=4"), HasSubstr("character 233 lies outside its page"));
    EXPECT_THAT(error_with("page=0", "page=1"), HasSubstr("does not name"));
    EXPECT_THAT(error_with("chnl=15", "chnl=4"), HasSubstr("packed"));
    EXPECT_THAT(error_with("xadvance=4", "xadvance=9999"), HasSubstr("limit"));
    EXPECT_THAT(error_with("lineHeight=3", "lineHeight=0"), HasSubstr("line height"));
    EXPECT_THAT(error_with("my page", "gone"), HasSubstr("gone.png"));
    EXPECT_THAT(error_of([&] { return load(""); }), HasSubstr("font.fnt: the file is empty"));
    EXPECT_THAT(error_of([&] { return load("GIF89a"); }), HasSubstr("no TrueType or OpenType font"));
    EXPECT_THAT(error_of([&] { return load(binary_form().substr(0, 70)); }), HasSubstr("cut short"));
}

TEST_F(FontFile, AnOutlineFontIsScaledAndKerned) {
    const std::string file = true_type_font("GPOS", gpos_table());
    if (!has_outline_fonts()) {
        EXPECT_THAT(error_of([&] { return load(file); }), HasSubstr("no FreeType"));
        return;
    }
    const Font font = load(file);
    EXPECT_EQ(font.kind(), GlyphKind::smooth);
    EXPECT_EQ(font.baseline(), 12);
    EXPECT_EQ(font.kerning('A', 'B'), -2);
    EXPECT_EQ(font.kerning('B', 'A'), -4);
    EXPECT_EQ(font.kerning('A', 'A'), 0);
    EXPECT_EQ(measure_text("ABA", {.font = font}), (Size{24, 16}));
    EXPECT_EQ(measure_text("ABA", {.font = font, .kerning = false}).width, 30);
    EXPECT_EQ(load(true_type_font("kern", kern_table())).kerning('A', 'B'), -1);
    EXPECT_EQ(printed("AA", {7, 3}, {.font = load(file, {.size = 8, .smooth = false}), .ink = 1}),
              ".......|.......|1111.11");
    EXPECT_THAT(error_of([&] { return load(file.substr(0, 150)); }), HasSubstr("damaged"));
}

TEST(SystemFonts, WhatIsFoundLoads) {
    const std::optional<SystemFont> found = find_system_font("monospace");
    if (!found || !has_outline_fonts()) {
        GTEST_SKIP() << "there is no system font to load";
    }
    EXPECT_GT(measure_text("W", {.font = load_font(found->path, {.face = found->face})}).width, 4);
}

} // namespace
} // namespace blitloom::test
