// What the keys and the mouse do in the real window.

#include "viewer/fixture.hpp"

namespace blitloom::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

TEST_F(Viewer, ScrollsByDraggingAndWithTheArrowKeys) {
    Desktop desktop = view({"--at", "41,53"});
    ASSERT_TRUE(shows_map(desktop, {41, 53}));
    ASSERT_TRUE(desktop.titled("41,53"));
    EXPECT_THAT(desktop.title(), MatchesRegex(R"(map\.tmx \| 1x at 41,53 \| [0-9]+\.[0-9]+ ms)"));

    desktop.drag({70, 20}, {37, 31});
    EXPECT_TRUE(shows_map(desktop, {74, 42}));

    // A held key takes the middle of the window as far as the map's edge, and no further.
    desktop.hold("Right");
    desktop.hold("Up");
    EXPECT_TRUE(desktop.titled("at 196,-45"));
    desktop.release("Right");
    desktop.release("Up");
    EXPECT_TRUE(desktop.shows({59, 45}, color_at({255, 0})));
    EXPECT_EQ(desktop.pixel({60, 45}), backdrop);
    desktop.hold("Left");
    desktop.hold("Down");
    EXPECT_TRUE(desktop.titled("at -60,211"));

    const Outcome outcome = desktop.quit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Viewer, ZoomsAboutThePointerAndFollowsTheWindowsSize) {
    Desktop desktop = view({"--at", "40,40", "--zoom", "2"});
    ASSERT_TRUE(shows_map(desktop, {40, 40}, 2));
    desktop.roll_wheel_up({60, 30});
    ASSERT_TRUE(shows_map(desktop, {50, 45}, 3));
    desktop.resize({301, 203});
    ASSERT_TRUE(shows_map(desktop, {50, 45}, 3, {301, 203}));
    desktop.resize({120, 90});
    ASSERT_TRUE(desktop.shows({300, 202}, 0));

    desktop.press("plus");
    EXPECT_TRUE(desktop.titled("4x at 55,48"));
    for (int i = 0; i < 9; ++i) {
        desktop.press("minus");
    }
    EXPECT_TRUE(desktop.titled("0.352x"));
    desktop.press("f");
    EXPECT_TRUE(desktop.shows({14, 45}, backdrop));
    EXPECT_TRUE(eventually([&] { return (desktop.pixel({15, 0}) & desktop.pixel({104, 89}) & 0xff) == blue; }));
}

TEST_F(Viewer, SavesScreenshotsWithoutReplacingAFile) {
    folder.write("shots/map-001.png", "precious");
    Desktop desktop = view({"--at", "9,7", "--zoom", "3", "--screenshots", folder / "shots"});
    ASSERT_TRUE(shows_map(desktop, {9, 7}, 3));
    desktop.press("s");
    ASSERT_TRUE(desktop.titled("map-002.png"));

    const Image shot = load_image(folder / "shots/map-002.png");
    ASSERT_EQ(shot.size(), (Size{120, 90}));
    EXPECT_EQ(shot.pixel({2, 2}) & 0xffffff, color_at({9, 7}));
    EXPECT_EQ(shot.pixel({119, 89}) & 0xffffff, color_at({48, 36}));
    EXPECT_EQ(folder.read("shots/map-001.png"), "precious");

    std::filesystem::remove_all(folder / "shots");
    folder.write("shots", "a file where the folder was");
    desktop.press("s");
    EXPECT_TRUE(desktop.titled("cannot write"));
    const Outcome outcome = desktop.quit();
    EXPECT_THAT(outcome.out, HasSubstr("map-002.png"));
    EXPECT_THAT(outcome.err, HasSubstr("map-001.png: cannot write"));
}

TEST_F(Viewer, ShowsParallaxAndTheBackgroundAndTogglesLayers) {
    write_map(
        map_text(layer(R"(name="far" parallaxx="0.5")", "2,0,0,0") + layer(R"(name="off" visible="0")", "3,0,0,0"),
                 R"(backgroundcolor="#aa5500")"));
    Desktop desktop = view({"--at", "40,0"});
    // The middle of the view is at 100, so the layer lags by 50.
    ASSERT_TRUE(desktop.shows({10, 5}, color_at({128, 5})));
    EXPECT_EQ(desktop.pixel({9, 5}), color_at({49, 5}));
    desktop.press("p");
    EXPECT_TRUE(desktop.shows({10, 5}, color_at({178, 5})));

    desktop.press("2");
    EXPECT_TRUE(shows_map(desktop, {40, 0}));
    EXPECT_TRUE(desktop.titled(R"(layer 2 "far" hidden)"));
    desktop.press("1");
    EXPECT_TRUE(desktop.shows({10, 5}, 0xaa5500));
    desktop.press("3");
    EXPECT_TRUE(desktop.shows({10, 5}, color_at({50, 133})));
    desktop.press("0");
    EXPECT_TRUE(desktop.shows({10, 5}, color_at({178, 5})));
}

TEST_F(Viewer, ReachesLayersPastTheNinth) {
    std::string layers;
    for (int i = 2; i <= 11; ++i) {
        layers += layer(R"(name="same")", i == 11 ? "2,0,0,0" : "0,0,0,0");
    }
    write_map(map_text(layers));
    Desktop desktop = view({"--zoom", "1"});
    ASSERT_TRUE(desktop.shows({0, 0}, color_at({128, 0})));
    desktop.press("Tab");
    desktop.press("2");
    EXPECT_TRUE(shows_map(desktop, {0, 0}));
}

TEST_F(Viewer, StartsALargeIsometricMapWhereItHasTiles) {
    std::string text = map_text();
    write_map(text.replace(text.find("orthogonal"), 10, "isometric"));
    Desktop desktop = view({"--zoom", "1"});
    EXPECT_TRUE(desktop.titled("1x at 68,83"));
}

TEST_F(Viewer, PlaysAndPausesAnimations) {
    write_map(map_text(layer(R"(name="flag")", "8,0,0,0")));
    Desktop desktop = view({"--zoom", "1"});
    for (const Point frame : {Point{128, 0}, Point{0, 128}, Point{128, 0}}) {
        ASSERT_TRUE(desktop.shows({0, 0}, color_at(frame)));
    }
    desktop.press("space");
    ASSERT_TRUE(desktop.titled("paused"));
    const std::uint32_t paused = desktop.pixel({0, 0});
    for (int i = 0; i < 8; ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
        EXPECT_EQ(desktop.pixel({0, 0}), paused);
    }
}

} // namespace
} // namespace blitloom::test
