// What the files around a picture say about it.
#include "art.hpp"
#include "support/temp_dir.hpp"

namespace blitloom::qbasic {
namespace {

class Around : public testing::Test {
protected:
    Around() { dir.write("game/art/DOT.PUT", bsave_file(Bytes{64, 0, 8, 0} + Bytes(64))); }

    /// Of DOT.PUT, which is blank and so fits four depths alike.
    [[nodiscard]] std::string mode() const {
        const Guess guess = SpriteFile(dir / "game/art/DOT.PUT").guess();
        return guess.certain() ? std::string(info(guess.candidates[0].mode).name) : "?";
    }

    void add_clear_files(Mode mode) const {
        for (unsigned seed = 0; seed < 3; ++seed) {
            dir.write("game/art/" + std::string(info(mode).name) + "-" + std::to_string(seed),
                      bsave_file(plain_array(discs({45, 30}, mode, seed), mode)));
        }
    }

    test::TempDir dir;
};

TEST_F(Around, ClearFilesSpeakForDoubtfulOnesUnlessTheyDisagree) {
    EXPECT_EQ(mode(), "?");
    add_clear_files(Mode::screen1);
    EXPECT_EQ(mode(), "1");
    add_clear_files(Mode::screen13);
    EXPECT_EQ(mode(), "?");
}

TEST_F(Around, ScreenStatementsCountButNotCommentsOrStrings) {
    dir.write("game/GAME.BAS", "' SCREEN 1\r\nPRINT \"SCREEN 2\": REM SCREEN 11\r\nVIEW SCREEN (1,1)-(2,2)\r\n");
    EXPECT_EQ(mode(), "?");
    dir.write("game/GAME.BAS", "\xef\xbb\xbfSCREEN 0\n10 cls:screen 13\n");
    EXPECT_EQ(mode(), "13");
}

TEST_F(Around, TheProgramThatLoadsAFileOutweighsTheOthers) {
    dir.write("game/art/EDITOR.BAS", "SCREEN 13");
    dir.write("game/art/game.bas", "SCREEN 2");
    EXPECT_EQ(mode(), "?");
    dir.write("game/art/game.bas", "SCREEN 2\nBLOAD path$ + \"art\\dot.put\", VARPTR(a(0))");
    EXPECT_EQ(mode(), "2");
}

TEST_F(Around, ProgramsChooseAmongModesThatStoreAlikeButOverruleNoClearFile) {
    add_clear_files(Mode::screen12);
    dir.write("game/art/GAME.BAS", "SCREEN 7");
    EXPECT_EQ(SpriteFile(dir / "game/art/12-0").read().mode, Mode::screen7);
    dir.write("game/art/GAME.BAS", "SCREEN 2");
    EXPECT_EQ(SpriteFile(dir / "game/art/12-0").read().mode, Mode::screen12);
}

TEST_F(Around, TheOnlyPaletteIsUsedWhereItSuits) {
    add_clear_files(Mode::screen13);
    add_clear_files(Mode::screen12);
    const auto source = [&](const char* name) { return SpriteFile(dir / "game/art" / name).read().colors; };
    dir.write("game/art/GAME.PAL", Bytes(768, 21));
    EXPECT_EQ((*SpriteFile(dir / "game/art/13-0").read().images[0].palette())[7], (Color{85, 85, 85}));
    EXPECT_EQ(source("12-0"), ColorSource::mode) << "256 colours are not those of mode 12";
    dir.write("game/art/GAME.PAL", Bytes(768));
    EXPECT_EQ(source("13-0"), ColorSource::mode) << "it would be all black";
    dir.write("game/art/GAME.PAL", Bytes(768, 21));
    dir.write("game/art/colors.dat", bsave_file(Bytes(768, 42)));
    EXPECT_EQ(source("13-0"), ColorSource::mode) << "there are two";
}

TEST_F(Around, NumberedPlanesAreOneScreen) {
    for (const Mode mode : {Mode::screen7, Mode::screen9}) {
        const Image picture = discs(info(mode).screen, mode);
        for (int number = 1; const Bsave& plane : encode_screen(picture, mode)) {
            dir.write("TITLE.IM" + std::to_string(number++), encode_bsave(plane));
        }
        const Pictures pictures = SpriteFile(dir / "TITLE.IM3").read();
        EXPECT_EQ(pictures.mode, mode);
        EXPECT_TRUE(indices_of(pictures.images.at(0)) == indices_of(picture));
    }
    std::filesystem::remove(dir / "TITLE.IM4");
    EXPECT_FALSE(SpriteFile(dir / "TITLE.IM1").guess().certain());
}

} // namespace
} // namespace blitloom::qbasic
