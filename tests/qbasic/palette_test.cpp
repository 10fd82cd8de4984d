#include "art.hpp"
#include "support/temp_dir.hpp"

namespace blitloom::qbasic {
namespace {

/// A table whose colour 1 is `second`, and whose others are black.
Bytes table(std::size_t colors, const Bytes& second) {
    return Bytes(second.size()) + second + Bytes((colors - 2) * second.size());
}

std::string palette_error(const Bytes& file) {
    return error_of([&] { return decode_palette(file, "A.PAL"); });
}

TEST(PaletteFile, EachForm) {
    struct Case {
        PaletteForm form;
        int colors;
        Bytes file;
    };
    std::string levels = " 0 \r\n 0 \r\n 0 \r\n 63 \r\n 21 \r\n 42 \r\n";
    std::string longs = "0\n" + std::to_string(63 + 21 * 256 + 42 * 65536) + "\n";
    for (int i = 2; i < 16; ++i) {
        levels += "0,0,0\r\n";
        longs += "0\n";
    }
    using namespace std::string_view_literals;
    using enum PaletteForm;
    const Case cases[] = {
        {dac, 256, table(256, {63, 21, 42})},
        {dac, 256, table(256, {255, 85, 170})},
        {dac, 256, table(257, {63, 21, 42})},
        {pixelplus, 256, table(256, {63, 21, 42, 0})},
        {bsave_integers, 256, bsave_file(table(256, {63, 0, 21, 0, 42, 0}))},
        {bsave_longs, 16, bsave_file(table(16, {63, 21, 42, 0}))},
        {bsave_bytes, 256, bsave_file(table(256, {63, 21, 42}) + Bytes{99, 99}) + Bytes{0x1a}},
        {riff, 2, bytes_of("RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0"sv) + table(2, {255, 85, 170, 4})},
        {rgb16, 16, table(16, {255, 85, 170})},
        {jasc, 2, bytes_of("JASC-PAL\n0100\n2\n0 0 0\n255 85 170\n")},
        {printed, 16, bytes_of(levels)},
        {printed, 16, bytes_of(longs)},
        {gimp, 2, bytes_of("GIMP Palette\nName: Sky #2\nColumns: 4\n#\n  0   0   0\tBlack\n255  85 170 Rob's pink\n")},
        {hex, 2, bytes_of("000000\r\nff55aa\r\n")},
        {hex, 2, bytes_of("\xef\xbb\xbf; from Paint.NET\nFF000000\n#FF55AA # pink\n")},
    };
    for (const auto& [form, colors, bytes] : cases) {
        const PaletteFile file = decode_palette(bytes, "x");
        EXPECT_EQ(file.form, form) << bytes.size() << " bytes";
        EXPECT_EQ(file.palette.size(), colors) << bytes.size() << " bytes";
        EXPECT_EQ(file.palette[1], (Color{255, 85, 170})) << bytes.size() << " bytes";
    }
}

TEST(PaletteFile, EachFormComesBack) {
    for (std::size_t i = 0; i < palette_form_names.size(); ++i) {
        const auto form = static_cast<PaletteForm>(i);
        const Palette& palette = default_palette(form == PaletteForm::rgb16 ? Mode::screen12 : Mode::screen13);
        const PaletteFile file = decode_palette(encode_palette(palette, form), "x");
        EXPECT_EQ(file.form, form);
        EXPECT_TRUE(file.palette == palette) << palette_form_names.at(i);
    }
}

TEST(PaletteFile, DarkLevelsAreNotSavedSoAsToComeBackBrighter) {
    const Palette dark{{widen(2), 0, 0}};
    EXPECT_THAT(error_of([&] { return encode_palette(dark, PaletteForm::rgb16); }), HasSubstr("as bright"));
    EXPECT_EQ(encode_palette(dark, PaletteForm::rgb16, 6), Bytes{2} + Bytes(47));
    EXPECT_EQ(encode_palette({white}, PaletteForm::dac, 8), Bytes(3, 255) + Bytes(765));
}

TEST(PaletteFile, OneStrayLevelDoesNotDarkenTheRest) {
    for (const PaletteForm form : {PaletteForm::dac, PaletteForm::pixelplus, PaletteForm::bsave_bytes}) {
        for (const std::uint8_t stray : {64, 255}) {
            Bytes file = encode_palette(default_palette(Mode::screen13), form);
            file[file.size() - 2] = stray;
            EXPECT_EQ(decode_palette(file, "x").palette[15], white) << int{stray};
        }
    }
}

TEST(PaletteFile, LevelsThatCouldBeEitherNeedTheirBits) {
    Bytes dark;
    for (std::uint8_t level = 0; level < 48; ++level) {
        dark.push_back(level);
    }
    EXPECT_THAT(palette_error(dark), HasSubstr("--palette-bits"));
    EXPECT_EQ(decode_palette(dark, "x", 8).palette[1], (Color{3, 4, 5}));
    EXPECT_EQ(decode_palette(dark, "x", 6).palette[7], (Color{85, 89, 93}));
    EXPECT_THAT(palette_error(Bytes(765, 20) + Bytes(3, 255)), HasSubstr("--palette-bits")) << "a night with one star";
    EXPECT_EQ(decode_palette(encode_palette(default_palette(Mode::screen12), PaletteForm::rgb16, 6), "x").bits, 6);
}

TEST(PaletteFile, TextIsNoTableWhateverItsLength) {
    std::string text = "GIMP Palette\n1 2 3 ";
    text.resize(771, 'x');
    EXPECT_TRUE(decode_palette(bytes_of(text), "x").palette == (Palette{{1, 2, 3}}));
    text[0] = 'P';
    EXPECT_THAT(palette_error(bytes_of(text)), HasSubstr("is no palette"));
    EXPECT_THAT(palette_error(bytes_of("ff0000\n00ff0\n")), HasSubstr("line 2: '00ff0'"));
}

TEST(PaletteFile, TextAsPeopleSaveIt) {
    for (const std::string_view text :
         {"\xef\xbb\xbfJASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n4 5 6\r\n", "JASC-PAL\r0100\r2\r1 2 3\r4 5 6",
          "\n jasc-pal \n0100\n\n2\n; sky\n\t1\t2  3 \n4 5 6 255 # sea\n\n\x1a"}) {
        EXPECT_TRUE(decode_palette(bytes_of(text), "x").palette == (Palette{{1, 2, 3}, {4, 5, 6}})) << text;
    }
}

TEST(PaletteFile, ABadHexColourIsNotTakenForAComment) {
    EXPECT_THAT(palette_error(bytes_of("#000000\n#ff8O00\n#0000ff\n")), HasSubstr("line 2: '#ff8O00'"));
    EXPECT_THAT(palette_error(bytes_of("#000\n#ff8000\n")), HasSubstr("line 1: '#000'"));
    EXPECT_TRUE(decode_palette(bytes_of("#\n#Reds\n#256 colours\n#010203\n"), "x").palette == (Palette{{1, 2, 3}}));
}

TEST(PaletteFile, RefusalsNameTheCause) {
    using namespace std::string_view_literals;
    EXPECT_EQ(palette_error({}), "A.PAL: is empty");
    EXPECT_THAT(palette_error(bytes_of("1,2,3\n4;x;6\n")), HasSubstr("line 2: 'x'"));
    // It is as long as a bare table of 16 colours.
    EXPECT_THAT(palette_error(bytes_of("10,20,30,40,50,60,10,20,30,40,50,60,10,20,30,40\n")),
                HasSubstr("has 16 numbers"));
    EXPECT_THAT(palette_error(Bytes(700, 1)), HasSubstr("700 bytes"));
    EXPECT_THAT(palette_error(bytes_of("JASC-PAL\n0100\n2\n1 2 3\n")), HasSubstr("after 1 of its 2"));
    EXPECT_THAT(palette_error(bytes_of("JASC-PAL\n0100\n1\n1 256 3\n")), HasSubstr("line 4: '256'"));
    EXPECT_THAT(palette_error(bytes_of("JASC-PAL\n0100\n99999999999\n")), HasSubstr("from 1 to 256"));
    EXPECT_THAT(palette_error(bytes_of("\xff\xfeJ\0A\0S\0C\0-\0P\0"sv)), HasSubstr("UTF-16"));
    EXPECT_THAT(palette_error(bytes_of("RIFF\0\0\0\0PAL data\0\0\0\0\0\3\xff\xff"sv)), HasSubstr("promises 65535"));
    EXPECT_THAT(palette_error(bsave_file(Bytes(768, 64))), HasSubstr("no palette"));
}

TEST(PaletteFile, OneTableIsNotTakenForAnother) {
    Bytes damaged;
    for (int i = 0; i < 256; ++i) {
        damaged.insert(damaged.end(), {1, 2, 3, static_cast<std::uint8_t>(i == 9 ? 4 : 0)});
    }
    EXPECT_THAT(palette_error(bsave_file(damaged)), HasSubstr("no palette"));
    EXPECT_EQ(decode_palette(bsave_file(table(256, {0, 63, 0})), "x").palette[1], (Color{0, 255, 0}));
    EXPECT_EQ(decode_palette(Bytes{0xfd} + Bytes(767, 9), "x", 8).palette[0], (Color{0xfd, 9, 9}));
}

TEST(DefaultPalette, KnownEntries) {
    const Palette& vga = default_palette(Mode::screen13);
    const std::pair<std::uint8_t, Bytes> entries[] = {{1, {0, 0, 42}},   {6, {42, 21, 0}},    {14, {63, 63, 21}},
                                                      {17, {5, 5, 5}},   {32, {0, 0, 63}},    {40, {63, 0, 0}},
                                                      {43, {63, 47, 0}}, {55, {0, 16, 63}},   {56, {31, 31, 63}},
                                                      {104, {0, 0, 28}}, {247, {11, 12, 16}}, {255, {0, 0, 0}}};
    for (const auto& [index, levels] : entries) {
        EXPECT_EQ((Bytes{narrow(vga[index].r), narrow(vga[index].g), narrow(vga[index].b)}), levels) << int{index};
    }
    EXPECT_EQ(vga[15], white);
    EXPECT_TRUE(default_palette(Mode::screen1) == (Palette{vga[0], vga[11], vga[13], vga[15]}));
    EXPECT_TRUE(default_palette(Mode::screen2) == (Palette{vga[0], white}));
}

TEST(DisplayColor, EachModeHasItsOwnNumbers) {
    EXPECT_EQ(display_color(Mode::screen13, 63 + 21 * 256), (Color{255, 85, 0}));
    EXPECT_EQ(display_color(Mode::screen13, 64), std::nullopt);
    EXPECT_EQ(display_color(Mode::screen9, 36), (Color{255, 0, 0}));
    EXPECT_EQ(display_color(Mode::screen7, 6), (Color{170, 85, 0}));
    EXPECT_EQ(display_color(Mode::screen7, 16), std::nullopt);
    EXPECT_EQ(color_number(Mode::screen7, {250, 0, 0}), 4);
    EXPECT_EQ(color_number(Mode::screen9, {170, 85, 0}), 20);
    EXPECT_EQ(color_number(Mode::screen3, white), std::nullopt);
}

TEST(PaletteFinder, GoesByNameInAnyCase) {
    const test::TempDir dir;
    const Bytes palette(768);
    const auto find = [&](const char* name) { return PaletteFinder().find(dir / name); };
    EXPECT_EQ(find("images/HERO.PUT"), std::nullopt);
    dir.write("images/HERO.PLT", "PU 10,20; PD 30,40;");
    EXPECT_EQ(find("images/HERO.PUT"), std::nullopt);
    for (const char* name : {"PALETTES/hero.apf", "images/HERO.PLT", "images/Hero.Pal", "images/hero.APF"}) {
        const std::filesystem::path written = dir.write(name, palette);
        EXPECT_TRUE(std::filesystem::equivalent(find("images/HERO.PUT").value_or(dir.path()), written)) << name;
    }
#ifndef _WIN32
    dir.write("images/Hero.apf", palette);
    EXPECT_THAT(error_of([&] { return find("images/HERO.PUT"); }), HasSubstr("differ only in letter case"));
#endif
}

TEST(BareTables, AreNotTakenForText) {
    std::vector<std::uint8_t> pale(48);
    for (std::size_t i = 0; i < pale.size(); ++i) {
        pale[i] = static_cast<std::uint8_t>(32 + i * 7 % 32);
    }
    EXPECT_EQ(decode_palette(pale, "pale.pal", 6).form, PaletteForm::rgb16);

    // It starts like UTF-16.
    std::vector<std::uint8_t> nearly_white{255, 254, 250, 200, 100, 44, 90, 90, 90};
    nearly_white.resize(48);
    EXPECT_EQ(decode_palette(nearly_white, "white.pal").palette[0], Color::rgb(0xfffefa));
}

} // namespace
} // namespace blitloom::qbasic
