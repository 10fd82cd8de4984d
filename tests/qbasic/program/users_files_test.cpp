// A file that the user did not name is never replaced, and no more of a named one changes than was asked.
#include "fixture.hpp"

#include <blitloom/canvas.hpp>

namespace blitloom::qbasic {
namespace {

class UsersFiles : public Program {
protected:
    /// Each colour comes twice, so that a colour does not tell its index.
    static Bytes game_levels(std::size_t colors = 256) {
        Bytes levels;
        for (std::size_t index = 0; index < colors; ++index) {
            const auto level = static_cast<std::uint8_t>(index * 5 % 64);
            levels.insert(levels.end(),
                          {level, static_cast<std::uint8_t>(63 - level), static_cast<std::uint8_t>(63 - index / 128)});
        }
        return levels;
    }

    static void save_as_rgb(const std::string& png) { save_png(png, convert(load_image(png), Format::xrgb8888)); }

    static void paint(const std::string& png, Point at, std::uint32_t pixel) {
        Image image = load_image(png);
        image.set_pixel(at, pixel);
        save_png(png, image);
    }

    [[nodiscard]] std::vector<std::string> contents() const {
        std::vector<std::string> files;
        for (const std::string& name : dir.names("game")) {
            files.push_back(name + ": " + dir.read("game/" + name));
        }
        return files;
    }
};

TEST_F(UsersFiles, AnUneditedRoundTripChangesNoByte) {
    for (const Mode mode : {Mode::screen13, Mode::screen12}) {
        for (const std::string palette : {"GAME.PAL", "SHARED.PAL", ""}) {
            std::filesystem::remove_all("game");
            dir.write("game/GAME.PUT", bsave_file(plain_array(discs({45, 30}, mode), mode) + Bytes(9)) + Bytes{0x1a});
            if (!palette.empty()) {
                dir.write("game/" + palette, game_levels());
            }
            const std::vector<std::string> before = contents();
            succeeds({"convert", "game/GAME.PUT", "a.png"});
            succeeds({"convert", "a.png", "game/GAME.PUT"});
            save_as_rgb("a.png");
            succeeds({"convert", "a.png", "game/GAME.PUT"});
            EXPECT_TRUE(contents() == before) << "mode " << info(mode).name << " with " << palette;
        }
    }
}

TEST_F(UsersFiles, ANewColourStopsAndOverwriteChangesOneEntry) {
    write_set("game/GAME.PUT", {hero});
    dir.write("game/GAME.PAL", game_levels());
    const std::vector<std::string> before = contents();
    EXPECT_THAT(succeeds({"convert", "game/GAME.PUT", "a.png"}).out, HasSubstr("in the colours of game"));
    save_as_rgb("a.png");
    paint("a.png", {3, 2}, 0xff0000);
    EXPECT_THAT(fails({"convert", "a.png", "game/GAME.PUT"}),
                AllOf(HasSubstr("(3, 2) has a colour that is not in game"), HasSubstr("--overwrite")));
    dir.write("other.hex", "ff0000\n");
    save_png("b.png", image_of(hero.size(), {}));
    EXPECT_THAT(fails({"convert", "b.png", "game/GAME.PUT", "--palette", "other.hex"}),
                HasSubstr("would have to change"));
    EXPECT_THAT(fails({"convert", "b.png", "game/GAME.PUT", "--palette-form", "jasc", "--palette", "game/GAME.PAL"}),
                HasSubstr("GAME.PAL"));
    EXPECT_TRUE(contents() == before);

    succeeds({"convert", "a.png", "game/GAME.PUT", "--overwrite"});
    const std::size_t index = SpriteFile("game/GAME.PUT").read(Mode::screen13).images.at(0).pixel({3, 2});
    Bytes expected = game_levels();
    std::ranges::copy(Bytes{63, 0, 0}, &expected[3 * index]);
    EXPECT_TRUE(bytes_of(dir.read("game/GAME.PAL")) == expected);
}

TEST_F(UsersFiles, AReorderedPaletteIsMatchedByColour) {
    dir.write("A.PAL", game_levels());
    const Palette game = load_palette("A.PAL").palette;
    Image optimised = image_of({2, 1}, {0, 1});
    optimised.set_palette({game[9], game[4]});
    save_png("a.png", optimised);
    succeeds({"convert", "a.png", "A.PUT"});
    EXPECT_EQ(load_bsave("A.PUT").data, (Bytes{16, 0, 1, 0, 9, 4}));
}

TEST_F(UsersFiles, AFileKeepsItsModeOrAsksForIt) {
    write_set("A.PUT", {discs({45, 30}, Mode::screen12)}, Mode::screen12);
    const Image smaller = discs({20, 9}, Mode::screen12);
    save_png("a.png", smaller);
    succeeds({"convert", "a.png", "A.PUT"});
    EXPECT_EQ(bytes_of(dir.read("A.PUT")), bsave_file(plain_array(smaller, Mode::screen12)));

    write_set("blank/art/B.PUT", {image_of({32, 8}, {})}, Mode::screen1);
    EXPECT_THAT(fails({"convert", "a.png", "blank/art/B.PUT"}), HasSubstr("--mode"));
    const Image same_size = discs({32, 8}, Mode::screen1);
    save_png("b.png", same_size);
    succeeds({"convert", "b.png", "blank/art/B.PUT"});
    EXPECT_EQ(load_bsave("blank/art/B.PUT").data, plain_array(same_size, Mode::screen1));

    succeeds({"convert", "a.png", "ART.BAS", "--mode", "9"});
    succeeds({"convert", "a.png", "ART.BAS"});
    EXPECT_THAT(dir.read("ART.BAS"), HasSubstr("for mode 9."));
}

TEST_F(UsersFiles, TheOtherImagesAndWhatLiesBetweenThemStay) {
    const auto file_of = [&](const Image& second) {
        Bytes data = Bytes{9, 0, 7, 0, 1, 0} + plain_array(hero, Mode::screen13) + Bytes{5, 6, 7, 8, 0, 0} +
                     plain_array(second, Mode::screen13);
        data.resize(1200);
        return bsave_file(data);
    };
    dir.write("A.PUT", file_of(hero));
    const Image larger = discs({26, 22}, Mode::screen13, 5);
    save_png("hero.png", hero);
    save_png("larger.png", larger);
    EXPECT_THAT(fails({"convert", "hero.png", "A.PUT"}), HasSubstr("has 2 images, and 1 would be left"));
    EXPECT_THAT(fails({"convert", "larger.png", "hero.png", "A.PUT"}), HasSubstr("fixed places"));
    succeeds({"convert", "hero.png", "larger.png", "A.PUT"});
    EXPECT_TRUE(bytes_of(dir.read("A.PUT")) == file_of(larger));
    succeeds({"convert", "hero.png", "A.PUT", "--overwrite"});
    EXPECT_EQ(load_bsave("A.PUT").data, plain_array(hero, Mode::screen13));
}

TEST_F(UsersFiles, AScreenStaysAScreenWithThePaletteInIt) {
    Bytes data = indices_of(discs({320, 200}, Mode::screen13)) + game_levels();
    dir.write("game/TITLE.BSV", bsave_file(data, 0xa0));
    EXPECT_THAT(succeeds({"convert", "game/TITLE.BSV", "a.png"}).out, HasSubstr("its own colours"));
    paint("a.png", {1, 1}, data[321] = 77);
    succeeds({"convert", "a.png", "game/TITLE.BSV"});
    EXPECT_TRUE(bytes_of(dir.read("game/TITLE.BSV")) == bsave_file(data, 0xa0));
    EXPECT_THAT(dir.names("game"), ElementsAre("TITLE.BSV"));
}

TEST_F(UsersFiles, PlanesAreReplacedOnlyWhenOneIsNamed) {
    save_png("a.png", discs({320, 200}, Mode::screen7));
    succeeds({"convert", "a.png", "T.BSV", "--mode", "7", "--screen"});
    paint("a.png", {0, 0}, 15);
    EXPECT_THAT(fails({"convert", "a.png", "T.BSV", "--mode", "7", "--screen"}), HasSubstr("is there already"));
    succeeds({"convert", "a.png", "T.BS0"});
    succeeds({"convert", ".", "out"});
    EXPECT_THAT(dir.names("out"), ElementsAre("T.BS0-000.png"));
    EXPECT_TRUE(indices_in("out/T.BS0-000.png") == indices_in("a.png"));
}

TEST_F(UsersFiles, APaletteOrOtherDataIsNoOutput) {
    save_png("a.png", hero);
    dir.write("game/COLORS.DAT", game_levels());
    dir.write("game/SAVED.DAT", bsave_file(game_levels()));
    dir.write("game/MUSIC.DAT", bsave_file(bytes_of("T120 O3 C D E F G")));
    const std::vector<std::string> before = contents();
    for (const std::string& name : dir.names("game")) {
        EXPECT_THAT(fails({"convert", "a.png", "game/" + name, "--mode", "13"}), HasSubstr("--overwrite"));
    }
    EXPECT_TRUE(contents() == before);
}

TEST_F(UsersFiles, AnEditedPngSurvivesASecondExport) {
    write_set("A.PUT", {hero, hero});
    succeeds({"convert", "A.PUT", "art"});
    succeeds({"convert", "A.PUT", "art"});
    paint("art/A.PUT-001.png", {0, 0}, 99);
    EXPECT_THAT(fails({"convert", "A.PUT", "art"}), AllOf(HasSubstr("A.PUT-001.png"), HasSubstr("--overwrite")));
    EXPECT_EQ(indices_in("art/A.PUT-001.png")[0], 99);
    succeeds({"convert", "A.PUT", "art", "--overwrite"});
    EXPECT_EQ(indices_in("art/A.PUT-001.png"), indices_of(hero));
}

TEST_F(UsersFiles, ATilesetKeepsItsAnimations) {
    write_set("A.PUT", {hero, hero});
    const std::string tileset = R"(<tileset name="mine" tilewidth="24" tileheight="20" tilecount="2" columns="2">
        <image source="tiles.png" width="48" height="20"/>
        <tile id="0"><animation><frame tileid="1" duration="90"/></animation></tile></tileset>)";
    dir.write("tiles.tsx", tileset);
    succeeds({"convert", "A.PUT", "tiles.png", "--sheet"});
    EXPECT_EQ(dir.read("tiles.tsx"), tileset);

    write_set("A.PUT", {hero, hero, hero});
    EXPECT_THAT(fails({"convert", "A.PUT", "tiles.png", "--sheet"}), HasSubstr("tiles.tsx: is there already"));
    EXPECT_EQ(load_image("tiles.png").width(), 48);
    succeeds({"convert", "A.PUT", "tiles.png", "--sheet", "--overwrite"});
    EXPECT_THAT(dir.read("tiles.tsx"),
                AllOf(HasSubstr(R"(tilecount="3")"), HasSubstr(R"(duration="90")"), HasSubstr("mine")));
}

} // namespace
} // namespace blitloom::qbasic
