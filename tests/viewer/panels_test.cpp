// The panels, the overlays and the far view, in a window that a script works.

#include "support/pictures.hpp"
#include "viewer/fixture.hpp"

namespace blitloom::test {
namespace {

class ScriptedViewer : public Viewer {
protected:
    /// The window after each of the steps, which are lines of a script.
    std::vector<Image> after(const std::vector<std::string>& steps, std::vector<std::string> flags) const {
        std::string script;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            script += steps[i] + "\nwait 2\nsave " + (folder / (std::to_string(i) + ".png")).string() + "\nwait 1\n";
        }
        flags.insert(flags.begin(), {"env", "BLITLOOM_SCRIPT=" + folder.write("script", script).string(),
                                     BLITLOOM_PROGRAM_PATH, "view", folder / "map.tmx", "--window", "480x240"});
        const Outcome outcome = run(flags);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        std::vector<Image> shots;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            shots.push_back(load_image(folder / (std::to_string(i) + ".png")));
        }
        return shots;
    }

    static std::uint32_t rgb(const Image& image, Point at) { return image.pixel(at) & 0xffffffU; }
    static bool same(const Image& a, const Image& b, Rect part) { return is_crop(a.view(part), b, part); }
};

TEST_F(ScriptedViewer, AClickInTheListSwitchesALayerAndHHidesThePanels) {
    write_map(map_text(layer(R"(name="lid")", "4,4,4,4")));
    const std::vector<Image> shots =
        after({"", "move 60 50\npress mouse_left", "move 400 100", "press h"}, {"--at", "16,0"});
    EXPECT_EQ(rgb(shots[0], {300, 100}), color_at({228, 228}));
    EXPECT_EQ(rgb(shots[1], {300, 100}), color_at({100, 100}));
    EXPECT_FALSE(same(shots[0], shots[1], {20, 44, 20, 18})) << "the tick";
    EXPECT_NE(rgb(shots[2], {220, 238}), color_at({20, 238})) << "what is under the pointer";
    EXPECT_NE(rgb(shots[2], {205, 100}), color_at({5, 100}));
    EXPECT_TRUE(shows(shots[3].view({200, 0, 256, 240}), {256, 240}, [](int x, int y) {
        return 0xff000000 | color_at({x, y});
    }));
}

TEST_F(ScriptedViewer, ShowsTheGridShapesAndNamesOnRequest) {
    write_map(map_text(R"(<objectgroup><object name="trap" x="20" y="60" width="50" height="40"/></objectgroup>)"));
    const std::vector<Image> shots = after({"", "press g", "press o", "press n"}, {"--at", "0,0", "--no-panels"});
    const Rect line{120, 10, 16, 10};
    const Rect shape{10, 70, 80, 20};
    const Rect label{10, 35, 80, 20};
    for (std::size_t i = 1; i < shots.size(); ++i) {
        EXPECT_EQ(same(shots[i], shots[i - 1], line), i != 1);
        EXPECT_EQ(same(shots[i], shots[i - 1], shape), i != 2);
        EXPECT_EQ(same(shots[i], shots[i - 1], label), i != 3);
    }
}

TEST_F(ScriptedViewer, StartsWithAWholeLargeWorldAndKeepsItsFarPictureUpToDate) {
    std::string maps;
    for (const char* place : {R"("x": 0, "y": 0)", R"("x": 15104, "y": 7424)"}) {
        maps += std::string(maps.empty() ? "" : ",") + R"({"fileName": "one.tmx", )" + place + "}";
    }
    folder.write("one.tmx", map_text());
    write_map(R"({"type": "world", "maps": [)" + maps + "]}");
    const std::vector<Image> shots = after({"", "press digit1", "move 476 236\nwheel 10\nwait 10"}, {"--no-panels"});
    // At 1/32, each map is 8 pixels wide.
    EXPECT_EQ(rgb(shots[0], {3, 3}) & 0xff, blue);
    EXPECT_EQ(rgb(shots[0], {476, 236}) & 0xff, blue);
    EXPECT_EQ(rgb(shots[0], {9, 9}), backdrop);
    EXPECT_EQ(rgb(shots[1], {3, 3}), backdrop);
    EXPECT_EQ(rgb(shots[2], {476, 236}), color_at({128, 128}));
}

} // namespace
} // namespace blitloom::test
