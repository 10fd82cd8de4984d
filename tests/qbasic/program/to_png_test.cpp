#include "fixture.hpp"

#include <blitloom/map_file.hpp>

namespace blitloom::qbasic {
namespace {

using ToPng = Program;

TEST_F(ToPng, WritesEachImageInOrderWithItsPalette) {
    std::vector<Image> images;
    for (unsigned seed = 0; seed < 12; ++seed) {
        images.push_back(discs({20, 18}, Mode::screen13, seed));
    }
    write_set("HERO.PUT", images);
    dir.write("hero.Pal", Bytes{63, 21, 0} + Bytes(765));
    EXPECT_EQ(succeeds({"convert", "HERO.PUT", "new/art/"}).err, "");
    const std::vector<std::string> names = dir.names("new/art");
    ASSERT_EQ(names.size(), images.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_EQ(indices_in("new/art/" + names[i]), indices_of(images[i]));
    }
    EXPECT_EQ((*load_image("new/art/HERO.PUT-000.png").palette())[0], (Color{255, 85, 0}));

    write_set("HERO.PUT", {hero});
    EXPECT_THAT(succeeds({"convert", "HERO.PUT", "new/art", "--no-palette", "--overwrite"}).err,
                HasSubstr("earlier conversion"));
    EXPECT_EQ((*load_image("new/art/HERO.PUT-000.png").palette())[0], Color{});
}

TEST_F(ToPng, BatchOutputsNeverCollideAndABadFileStopsNothing) {
    for (const char* name : {"a/X.PUT", "b/x.put", "b/X.PUT~2", "a/X.SPR"}) {
        write_set(name, {hero});
    }
    dir.write("a/X.PAL", Bytes(768));
    dir.write("a/CUT.PUT", Bytes{0xfd, 0, 0, 0, 0, 9, 0, 1});
    EXPECT_THAT(fails({"convert", "a/CUT.PUT", "a/X.PAL", "a/X.PUT", "gone", "b/x.put", "b/X.PUT~2", "a/X.SPR", "out"}),
                AllOf(HasSubstr("a/CUT.PUT: is truncated"), HasSubstr("gone: cannot read"), HasSubstr("2 of 7")));
    EXPECT_THAT(dir.names("out"),
                ElementsAre("X.PUT-000.png", "X.PUT~2~2-000.png", "X.SPR-000.png", "x.put~2-000.png"));
}

TEST_F(ToPng, TakesTheSpriteFilesOfAFolder) {
    write_set("game/HERO.PUT", {hero});
    dir.write("game/GAME.BAS", "SCREEN 13");
    dir.write("game/SHARED.PAL", bsave_file(Bytes(1536)));
    succeeds({"convert", "game", "out"});
    EXPECT_THAT(dir.names("out"), ElementsAre("HERO.PUT-000.png"));
    EXPECT_THAT(fails({"convert", "out", "other"}), HasSubstr("no BSAVE pictures"));
}

TEST_F(ToPng, TakesTheFoldersInAFolderButNoLinksToThem) {
    write_set("game/HERO.PUT", {hero});
    write_set("game/GFX/HERO.PUT", {hero, hero});
    std::filesystem::create_directory_symlink("..", "game/GFX/up");
    succeeds({"convert", "game/", "out"});
    EXPECT_THAT(dir.names("out"), ElementsAre("HERO.PUT-000.png", "HERO.PUT~2-000.png", "HERO.PUT~2-001.png"));
}

TEST_F(ToPng, TheNameOfAFileIsNotMadeAFolder) {
    write_set("HERO.PUT", {hero});
    for (const char* name : {"HERO.BAS", "hero.bmp", "hero.gif", "hero.tsx"}) {
        EXPECT_THAT(fails({"convert", "HERO.PUT", name}, 2), HasSubstr("a folder or a .png"));
    }
    EXPECT_THAT(dir.names(), ElementsAre("HERO.PUT"));
    succeeds({"convert", "HERO.PUT", "hero.bmp/"});
}

TEST_F(ToPng, AnAmbiguousFileNeedsAMode) {
    write_set("BLANK.PUT", {image_of({8, 8}, {})});
    EXPECT_THAT(fails({"convert", "BLANK.PUT", "out"}), AllOf(HasSubstr("--mode"), HasSubstr("mode 13")));
    EXPECT_THAT(dir.names(), ElementsAre("BLANK.PUT"));
    succeeds({"convert", "BLANK.PUT", "one.png", "--mode", "TANDY5"});
    EXPECT_EQ(load_image("one.png").size(), (Size{16, 8}));
    fails({"convert", "BLANK.PUT", "out", "--mode", "6"}, 2);
}

TEST_F(ToPng, TransparentIndex) {
    write_set("A.PUT", {image_of({2, 1}, {0, 5})}, Mode::screen7);
    succeeds({"convert", "A.PUT", "a.png", "--mode", "7", "--transparent", "5"});
    EXPECT_EQ(indices_in("a.png"), (Bytes{0, 5}));
    EXPECT_EQ(test::argb_at(load_image("a.png").view(), 0, 0), 0xff000000);
    EXPECT_EQ(test::argb_at(load_image("a.png").view(), 1, 0), 0U);
    EXPECT_THAT(fails({"convert", "A.PUT", "a.png", "--mode", "7", "--transparent", "16"}), HasSubstr("no index 16"));
}

TEST_F(ToPng, MasksKeepSolidPixelsOfIndex0AndComeBack) {
    const Image sprite = image_of({3, 1}, {0, 0, 9});
    const Image mask = image_of({3, 1}, {15, 0, 0});
    write_set("A.PUT", {sprite}, Mode::screen12);
    write_set("A.MSK", {mask}, Mode::screen12);
    succeeds({"convert", "A.PUT", "a.png", "--mode", "12", "--mask", "A.MSK"});
    EXPECT_EQ(indices_in("a.png"), (Bytes{16, 0, 9}));
    EXPECT_EQ(test::argb_at(load_image("a.png").view(), 0, 0), 0U);
    EXPECT_EQ(test::argb_at(load_image("a.png").view(), 1, 0), 0xff000000);

    succeeds({"convert", "a.png", "B.PUT", "--mode", "12", "--mask", "B.MSK"});
    EXPECT_EQ(load_bsave("B.PUT").data, load_bsave("A.PUT").data);
    EXPECT_EQ(load_bsave("B.MSK").data, load_bsave("A.MSK").data);

    for (const std::string place : {"alternate", "second-half"}) {
        succeeds({"convert", "a.png", "a.png", "C.PUT", "--mode", "12", "--masks", place});
        EXPECT_EQ(indices_of(SpriteFile("C.PUT").read(Mode::screen12).images.at(1)),
                  indices_of(place == "alternate" ? mask : sprite));
        succeeds({"convert", "C.PUT", place, "--mode", "12", "--masks", place});
        EXPECT_EQ(dir.names(place).size(), 2U);
        EXPECT_EQ(indices_in(place + "/C.PUT-001.png"), (Bytes{16, 0, 9}));
    }
    EXPECT_THAT(fails({"convert", "A.PUT", "out", "--mode", "12", "--mask", "C.PUT"}),
                HasSubstr("1 image and 4 masks"));
    EXPECT_THAT(fails({"convert", "A.MSK", "out", "--mode", "12", "--mask", "A.PUT"}), HasSubstr("does not suit"));
}

TEST_F(ToPng, SheetIsATilesetWhateverTheFileIsCalled) {
    const std::string name = "-R&D <\"\xc3\xa9\">\\..\\\x1b\xff\n.put";
    write_set(name, {image_of({2, 2}, {1, 2, 3, 4}), image_of({1, 1}, {0}), image_of({2, 1}, {6, 7})});
    succeeds({"convert", "./" + name, "out", "--mode", "13", "--sheet"});
    const std::string plain = "_R&D __\xc3\xa9___..____.put";
    ASSERT_THAT(dir.names("out"), ElementsAre(plain + ".png", plain + ".tsx"));
    EXPECT_THAT(dir.read("out/" + plain + ".tsx"), HasSubstr("R&amp;D"));
    const Tileset tileset = load_tileset("out/" + plain + ".tsx");
    ASSERT_EQ(tileset.id_count(), 3U);
    EXPECT_EQ(indices_of(tileset.sprite(0).pixels()), (Bytes{1, 2, 3, 4}));
    EXPECT_EQ(indices_of(tileset.sprite(1).pixels()), (Bytes{255, 255, 0, 255}));
    EXPECT_EQ(test::argb_at(tileset.sprite(2).pixels(), 0, 0), 0U);
}

TEST_F(ToPng, RefusesAnAbsurdSheet) {
    write_set("A.PUT", {image_of({8000, 1}, {}), image_of({1, 200}, {})});
    Bytes data = load_bsave("A.PUT").data;
    for (int i = 0; i < 30; ++i) {
        data.insert(data.end(), {8, 0, 1, 0, 1, 0});
    }
    dir.write("A.PUT", bsave_file(data));
    EXPECT_THAT(fails({"convert", "A.PUT", "out", "--mode", "13", "--sheet"}), HasSubstr("too large for --sheet"));
}

TEST_F(ToPng, NeverOverwritesAnInput) {
    write_set("A.PUT", {hero});
    write_set("B.PUT", {hero});
    const std::string before = dir.read("B.PUT");
    EXPECT_THAT(fails({"convert", "A.PUT", "B.PUT"}), HasSubstr("must be a folder"));
    std::filesystem::create_symlink("B.PUT", "A.PUT-000.png");
    EXPECT_THAT(fails({"convert", "A.PUT", "B.PUT", "."}), HasSubstr("refusing to overwrite the input"));
    EXPECT_EQ(dir.read("B.PUT"), before);
}

TEST_F(ToPng, BadFilesAreNamedAsText) {
    dir.write("\x1b[2J.put", "");
    EXPECT_EQ(fails({"convert", "\x1b[2J.put", "out"}), "blitloom: \\x1b[2J.put: is empty\n");
    std::filesystem::resize_file(dir.write("huge", "\xfd"), std::uint64_t{1} << 29);
    EXPECT_THAT(fails({"convert", "huge", "out"}), HasSubstr("limit"));
    write_set("A.PUT", {hero});
    dir.write("A.PAL", "damaged");
    EXPECT_THAT(fails({"convert", "A.PUT", "out"}),
                AllOf(HasSubstr("A.PAL: is no palette"), HasSubstr("--no-palette")));
}

} // namespace
} // namespace blitloom::qbasic
