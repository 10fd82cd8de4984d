#include "fixture.hpp"

namespace blitloom::qbasic {
namespace {

using ToBasic = Program;

TEST_F(ToBasic, RoundTripKeepsEveryIndexAndColour) {
    std::mt19937 random(6);
    for (const Mode mode :
         {Mode::screen1, Mode::screen2, Mode::screen10, Mode::screen12, Mode::screen13, Mode::tandy5}) {
        const std::string name(info(mode).name);
        std::vector images{noise({13, 5}, mode, random), noise({31, 9}, mode, random)};
        for (std::size_t i = 0; i < images.size(); ++i) {
            images[i].palette()->set(1, {widen(7), widen(8), widen(9)});
            save_png(std::to_string(i) + ".png", images[i]);
        }
        succeeds({"convert", "0.png", "1.png", name + ".PUT", "--mode", name});
        EXPECT_EQ(load_bsave(name + ".PUT").data, plain_array(images[0], mode) + plain_array(images[1], mode));
        succeeds({"convert", name + ".PUT", "out", "--mode", name});
        const Image back = load_image("out/" + name + ".PUT-001.png");
        EXPECT_EQ(indices_of(back), indices_of(images[1]));
        EXPECT_TRUE(*back.palette() == *images[1].palette()) << name;
    }
}

TEST_F(ToBasic, SheetIsCutIntoTheSameSet) {
    std::vector<Image> tiles;
    for (unsigned seed = 0; seed < 6; ++seed) {
        tiles.push_back(discs({10, 10}, Mode::screen13, seed));
    }
    write_set("A.PUT", tiles);
    succeeds({"convert", "A.PUT", "sheet.png", "--sheet", "--mode", "13", "--transparent", "0"});
    succeeds({"convert", "sheet.png", "B.PUT", "--tile-size", "10"});
    EXPECT_EQ(load_bsave("B.PUT").data, load_bsave("A.PUT").data);
    EXPECT_THAT(fails({"convert", "sheet.png", "B.PUT", "--tile-size", "7"}), HasSubstr("no whole number of tiles"));
}

TEST_F(ToBasic, PlanarScreenIsAFileForEachPlane) {
    const Image picture = discs({640, 480}, Mode::screen12);
    save_png("title.png", picture);
    EXPECT_THAT(fails({"convert", "title.png", "TITLE.BSV", "--mode", "12"}),
                AllOf(HasSubstr("153604 bytes"), HasSubstr("64 KB"), HasSubstr("--screen")));
    succeeds({"convert", "title.png", "TITLE.BSV", "--mode", "12", "--screen"});
    succeeds({"convert", "TITLE.BS0", "TITLE.BS1", "TITLE.BS2", "TITLE.BS3", "back.png", "--mode", "12", "--planes"});
    EXPECT_TRUE(indices_in("back.png") == indices_of(picture));
}

TEST_F(ToBasic, DataStatementsHoldSignedIntegersAndNoUserText) {
    save_png("a.png", image_of({3, 1}, {5, 200, 7}));
    const std::string name = "$INCLUDE: 'x'\nKILL.bas";
    succeeds({"convert", "a.png", name, "--no-palette"});
    EXPECT_EQ(dir.read(name), "' 1 image for mode 13. Load with:\r\n"
                              "'   DIM ArtINCLUDExKILL%(3)\r\n"
                              "'   RESTORE ImagesINCLUDExKILL\r\n"
                              "'   FOR i% = 0 TO 3: READ ArtINCLUDExKILL%(i%): NEXT\r\n"
                              "ImagesINCLUDExKILL:\r\n"
                              "' Image 0, 3x1, from element 0\r\n"
                              "DATA 24,1,-14331,7\r\n");
    succeeds({"convert", "a.png", "A.BAS"});
    EXPECT_THAT(dir.read("A.BAS"), HasSubstr("ColorsA:\r\nDATA 0,0,0,0,0,42,0,42,0,"));
}

TEST_F(ToBasic, TrueColourTakesDefaultIndicesAndFreeEntries) {
    const Color odd{widen(1), widen(2), widen(3)};
    save_png("a.png", true_color({Color::rgb(0xaa0000), {0, 0, 0, 0}, {0, 0, 0}, odd}));
    succeeds({"convert", "a.png", "A.PUT"});
    const Image image = SpriteFile("A.PUT").read(Mode::screen13).images.at(0);
    EXPECT_EQ(indices_of(image), (Bytes{4, 0, 16, 248}));
    EXPECT_EQ((*image.palette())[248], odd) << "the free entry that changes least";
    dir.write("black.pal", Bytes(768));
    EXPECT_THAT(fails({"convert", "a.png", "B.PUT", "--palette", "black.pal"}),
                HasSubstr("not in the palette black.pal"));
}

TEST_F(ToBasic, BlackStaysApartFromTransparentAmong16Colours) {
    save_png("a.png", true_color({{0, 0, 0, 0}, {0, 0, 0}}));
    succeeds({"convert", "a.png", "A.PUT", "--mode", "12"});
    const Image image = SpriteFile("A.PUT").read(Mode::screen12).images.at(0);
    EXPECT_EQ(indices_of(image), (Bytes{0, 8}));
    EXPECT_EQ((*image.palette())[8], Color{});
}

TEST_F(ToBasic, TrueColourBecomesWhatTheModeCanShow) {
    save_png("a.png", true_color({{250, 0, 0}}));
    EXPECT_THAT(succeeds({"convert", "a.png", "A.PUT", "--mode", "7"}).err, HasSubstr("cannot show 1 colour"));
    const Image red = SpriteFile("A.PUT").read(Mode::screen7).images.at(0);
    EXPECT_EQ(indices_of(red), Bytes{4});
    EXPECT_TRUE(*red.palette() == default_palette(Mode::screen7));

    succeeds({"convert", "a.png", "SEVEN.BAS", "--mode", "7"});
    EXPECT_THAT(dir.read("SEVEN.BAS"), testing::Not(HasSubstr("PALETTE")));
    succeeds({"convert", "a.png", "NINE.BAS", "--mode", "9"});
    EXPECT_THAT(dir.read("NINE.BAS"), AllOf(HasSubstr("READ c%: PALETTE i%, c%"),
                                            HasSubstr("DATA 0,1,2,3,36,5,20,7,56,57,58,59,60,61,62,63")));
    succeeds({"convert", "a.png", "ONE.BAS", "--mode", "1"});
    EXPECT_THAT(dir.read("ONE.BAS"), HasSubstr("DATA 0,11,4,15"));
}

TEST_F(ToBasic, DataPastWhatQBasicLoadsIsRefused) {
    std::mt19937 random(1);
    save_png("a.png", noise({160, 160}, Mode::screen13, random));
    EXPECT_THAT(fails({"convert", "a.png", "A.BAS"}), AllOf(HasSubstr("64 KB"), HasSubstr("BSAVE")));
    EXPECT_THAT(dir.names(), ElementsAre("a.png"));
}

TEST_F(ToBasic, WhatDoesNotFitSaysWhyAndLeavesTheOutputWhole) {
    dir.write("A.PUT", "old");
    const auto error = [&](const Image& image, const char* mode) {
        save_png("a.png", image);
        return fails({"convert", "a.png", "A.PUT", "--mode", mode});
    };
    EXPECT_THAT(error(image_of({2, 1}, {3, 16}), "12"), HasSubstr("a.png: the pixel at (1, 0) has index 16"));
    EXPECT_THAT(error(image_of({321, 1}, {}), "13"), HasSubstr("320x200 screen"));
    EXPECT_THAT(error(true_color({{9, 9, 9}, {99, 9, 9}, {9, 99, 9}}), "2"), HasSubstr("too many colours"));
    EXPECT_THAT(error(true_color({{9, 9, 9, 128}}), "13"), HasSubstr("half transparent"));

    Image other = image_of({1, 1}, {1});
    save_png("a.png", other);
    other.palette()->set(1, white);
    save_png("b.png", other);
    EXPECT_THAT(fails({"convert", "a.png", "b.png", "A.PUT"}), HasSubstr("another colour in a.png"));
    EXPECT_EQ(dir.read("A.PUT"), "old");
    EXPECT_THAT(dir.names(), ElementsAre("A.PUT", "a.png", "b.png"));
}

TEST_F(ToBasic, OverwriteReplacesAPaletteInItsOwnFormAndNothingElse) {
    save_png("a.png", hero);
    dir.write("hero.apf", Bytes(1024));
    succeeds({"convert", "a.png", "HERO.PUT", "--overwrite"});
    EXPECT_EQ(load_palette("hero.apf").form, PaletteForm::pixelplus);
    for (const std::uint8_t index : indices_of(hero)) {
        ASSERT_EQ(load_palette("hero.apf").palette[index], (*hero.palette())[index]);
    }

    dir.write("hero.apf", Bytes(768, 200));
    succeeds({"convert", "a.png", "HERO.PUT", "--overwrite"});
    EXPECT_EQ(load_palette("hero.apf").bits, 8);

    dir.write("B.PAL", "notes");
    EXPECT_THAT(fails({"convert", "a.png", "B.PUT"}), HasSubstr("in the way"));
    fails({"convert", "a.png", "C.PAL"}, 2);
    fails({"convert", "a.png", "a.png"}, 2);
    EXPECT_THAT(fails({"convert", "a.png", "hero.apf", "--palette", "hero.apf", "--no-palette"}),
                HasSubstr("refusing to overwrite the input"));
    fails({"convert", "a.png", "b.png"}, 2);
    std::filesystem::create_directory("D.MSK");
    fails({"convert", "a.png", "D.PUT", "--mask", "D.MSK"});
    EXPECT_THAT(dir.names(), ElementsAre("B.PAL", "D.MSK", "HERO.PUT", "a.png", "hero.apf"));
    EXPECT_EQ(indices_in("a.png"), indices_of(hero));
}

TEST_F(ToBasic, DataThatAnEditorHasSavedKeepsItsMode) {
    save_png("a.png", image_of({2, 1}, {3, 4}));
    succeeds({"convert", "a.png", "ART.BAS", "--mode", "12"});
    const std::string clean = dir.read("ART.BAS");
    std::string padded = "\xef\xbb\xbf";
    for (const char letter : clean) {
        padded += letter == '\r' ? " \t" : letter == '\n' ? "\n  " : std::string(1, letter);
    }
    dir.write("ART.BAS", padded + "\x1a");
    succeeds({"convert", "a.png", "ART.BAS"});
    EXPECT_EQ(dir.read("ART.BAS"), clean);

    dir.write("ART.BAS", clean + "DATA 1: CLS\r\n");
    EXPECT_THAT(fails({"convert", "a.png", "ART.BAS"}), HasSubstr("would be lost"));
}

TEST_F(ToBasic, OtherWorkIsNeverReplaced) {
    save_png("a.png", hero);
    dir.write("GAME.BAS", "' My game\r\nSCREEN 13\r\nDATA 1\r\n");
    dir.write("level.tmx", "<map/>");
    EXPECT_THAT(fails({"convert", "a.png", "GAME.BAS"}), HasSubstr("would be lost"));
    fails({"convert", "a.png", "level.tmx"}, 2);
    fails({"convert", "a.png", "a.bmp"}, 2);
    EXPECT_THAT(dir.names(), ElementsAre("GAME.BAS", "a.png", "level.tmx"));
    EXPECT_EQ(std::filesystem::file_size("GAME.BAS"), 30U);
    EXPECT_EQ(std::filesystem::file_size("level.tmx"), 6U);

    dir.write("LEVELS.BAS", "' Maps\r\nDATA 1,2,3\r\n");
    EXPECT_THAT(fails({"convert", "a.png", "LEVELS.BAS"}), HasSubstr("would be lost"));

    succeeds({"convert", "a.png", "ART.BAS"});
    succeeds({"convert", "a.png", "ART.BAS"});
    write_set("GW.BAS", {hero});
    succeeds({"convert", "a.png", "GW.BAS"});
    EXPECT_EQ(load_bsave("GW.BAS").data, plain_array(hero, Mode::screen13));
    write_set("TITLE.BMP", {hero});
    succeeds({"convert", "a.png", "TITLE.BMP"});
}

} // namespace
} // namespace blitloom::qbasic
