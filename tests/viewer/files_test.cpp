// What the viewer opens, and what it does when those files change.

#include "viewer/fixture.hpp"
#include "viewer/scene.hpp"

namespace blitloom::test {
namespace {

using testing::HasSubstr;

TEST_F(Viewer, ReloadsOnSaveAndKeepsThePlaceAndTheLayerSwitches) {
    write_map(map_text(layer(R"(name="lid")", "4,4,4,4")));
    Desktop desktop = view({"--at", "20,30"});
    desktop.press("2");
    ASSERT_TRUE(shows_map(desktop, {20, 30}));

    write_map(map_text(layer(R"(name="new")", "2,0,0,0") + layer(R"(name="lid")", "4,4,4,4")));
    EXPECT_TRUE(desktop.shows({0, 0}, color_at({148, 30})));
    write_sheet(200);
    EXPECT_TRUE(desktop.shows({0, 0}, color_at({148, 30}, 200)));
}

TEST_F(Viewer, KeepsTheLastGoodMapAndSaysWhy) {
    Desktop desktop = view({"--zoom", "1"});
    ASSERT_TRUE(shows_map(desktop, {0, 0}));
    const auto keeps_it = [&](const std::string& cause) {
        EXPECT_TRUE(desktop.titled(cause)) << desktop.title();
        EXPECT_THAT(desktop.title(), HasSubstr("last good"));
        EXPECT_TRUE(eventually([&] { return desktop.program().err().find(cause) != std::string::npos; }));
        // Moving there and back makes it draw again.
        desktop.drag({20, 20}, {10, 10});
        EXPECT_TRUE(shows_map(desktop, {10, 10}));
        desktop.drag({10, 10}, {20, 20});
    };
    write_map(map_text().substr(0, 200));
    keeps_it("XML");
    write_map(map_text(layer(R"(name="bad")", "99,0,0,0")));
    keeps_it("99");
    std::filesystem::remove(folder / "map.tmx");
    keeps_it("No such file");
    write_map(map_text(R"(<imagelayer name="later"><image source="later.png"/></imagelayer>)"));
    keeps_it("later.png");

    // No good version has named this file, and still its arrival is noticed.
    write_sheet(5, "later.png");
    EXPECT_TRUE(desktop.shows({3, 4}, color_at({3, 4}, 5)));
    EXPECT_TRUE(eventually([&] { return desktop.title().find("last good") == std::string::npos; }));
    EXPECT_EQ(desktop.quit().status, 0);
}

TEST_F(Viewer, ShowsNamesAsText) {
    folder.write("caf\xc3\xa9 %s\x1b.tmx", map_text(layer(R"(name="a&#10;b")", "0,0,0,0")));
    Desktop desktop = view({}, "caf\xc3\xa9 %s\x1b.tmx");
    desktop.press("2");
    EXPECT_TRUE(desktop.titled(R"("a\x0ab" hidden)")) << desktop.title();
    EXPECT_THAT(desktop.title(), HasSubstr("caf\xc3\xa9 %s\\x1b.tmx"));
}

TEST_F(Viewer, StepsThroughTheModesOfASpriteFile) {
    // A GET array 64 bits wide and 8 rows high, with every byte 15: white in SCREEN 13, and stripes in SCREEN 1 and 2.
    folder.write("SPRITE.BSV", std::string("\xfd\x00\x20\x00\x00\x44\x00\x40\x00\x08\x00", 11) + std::string(64, 15));
    Desktop desktop = view({"--mode", "13"}, "SPRITE.BSV");
    ASSERT_TRUE(desktop.titled("mode 13 (1 of "));
    EXPECT_THAT(desktop.title(), HasSubstr("8x at"));
    ASSERT_TRUE(desktop.shows({28, 13}, 0xffffff));
    EXPECT_EQ(desktop.pixel({27, 13}), backdrop);

    ASSERT_TRUE(eventually([&] {
        const std::string before = desktop.title();
        desktop.press("m");
        return eventually([&] { return desktop.title() != before; }) &&
               desktop.title().find("mode 1 (") != std::string::npos;
    }));
    // 32 by 8 pixels, 3 times enlarged.
    EXPECT_TRUE(desktop.shows({12, 33}, 0));
    EXPECT_NE(desktop.pixel({18, 33}), 0);
    EXPECT_EQ(desktop.pixel({11, 33}), backdrop);
}

TEST(SpriteScene, NumbersImagesFromZeroAsConvertDoes) {
    const TempDir folder;
    // One image of SCREEN 13, with the two pixels 3 and 4.
    const std::string file("\xfd\x00\x20\x00\x00\x06\x00\x10\x00\x01\x00\x03\x04", 13);
    const auto scene = viewer::open_scene({.file = folder.write("A.PUT", file), .mode = qbasic::Mode::screen13});
    EXPECT_EQ(scene->inspect({}, {1, 0}, {8, 8}).at(0).text, "image 0 (2x1)  pixel 1,0  colour 4");
}

TEST_F(Viewer, RefusesWhatItCannotShow) {
    const auto refusal = [&](const std::string& driver, std::vector<std::string> words, int status) {
        words.insert(words.begin(), {BLITLOOM_PROGRAM_PATH, "view"});
        const Outcome outcome = run(on_display("", driver, std::move(words)));
        EXPECT_EQ(outcome.status, status) << outcome.err;
        return outcome.err;
    };
    EXPECT_THAT(refusal("x11", {folder / "map.tmx"}, 1), HasSubstr("there is no display"));
    EXPECT_THAT(refusal("offscreen", {folder / "map.tmx"}, 1), HasSubstr("there is no display"));
    EXPECT_THAT(refusal("x11", {folder / "none.tmx"}, 1), HasSubstr("none.tmx"));
    EXPECT_THAT(refusal("x11", {folder.write("empty.tmx", "")}, 1), HasSubstr("empty.tmx: the file is empty"));
    EXPECT_THAT(refusal("x11", {folder / "sheet.png"}, 1), HasSubstr("sheet.png: this is not a Tiled map"));
    EXPECT_THAT(refusal("x11", {folder / "map.tmx", "--mode", "13"}, 1), HasSubstr("for a QBasic file"));
    EXPECT_THAT(refusal("x11", {folder / "map.tmx", "--zoom", "0"}, 2), HasSubstr("--zoom"));
}

} // namespace
} // namespace blitloom::test
