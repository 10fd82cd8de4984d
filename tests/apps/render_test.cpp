#include "apps/render_fixture.hpp"
#include "support/png_bytes.hpp"

namespace blitloom::test {
namespace {

using testing::ElementsAre;

TEST_F(Render, ScalesWithTmxrasterizersFlags) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,2,0,3")));
    EXPECT_EQ(picture(), "RRGG..BB/RRGG..BB");
    EXPECT_EQ(picture({"-a", "--threads", "3"}), "RRGG..BB/RRGG..BB");
    EXPECT_EQ(picture({"--scale=0.5"}), "RG.B");
    EXPECT_EQ(picture({"-s", "0.7"}), "R??.?");
    EXPECT_EQ(picture({"-s0.7", "--no-smoothing"}), "RGG.B");
    EXPECT_EQ(picture({"--tilesize", "3", "--scale", "9"}), "RRRGGG...BBB/RRRGGG...BBB/RRRGGG...BBB");
    EXPECT_EQ(picture({"--size", "4", "-t", "9", "-s", "9"}), "RG.B");
    EXPECT_EQ(picture({"--size", "99,1"}), "RG.B");
    EXPECT_EQ(picture({"-platform", "offscreen", "-s=0.5"}), "RG.B");
    EXPECT_EQ(picture({"--size", "99"}), "RRGG..BB/RRGG..BB");
}

TEST_F(Render, ChoosesLayersAndObjects) {
    folder.write("map.tmx", map_of(tileset + layer_of("1,0,0,0", "name='Ground'") + "<group name='Extras'>" +
                                   layer_of("0,2,0,0", "name='secret' visible='0'") +
                                   "<objectgroup name='things'><object name='a, b' gid='3' x='4' y='2'/>"
                                   "<object name='-c' gid='2' x='6' y='2'/></objectgroup></group>"));
    EXPECT_EQ(cells(), "R.BG");
    EXPECT_EQ(cells({"--ignore-visibility"}), "RGBG");
    EXPECT_EQ(cells({"--hide-layer", "EXTRAS"}), "R...");
    EXPECT_EQ(cells({"--hide-layer", "ground", "--hide-layer=things"}), "....");
    EXPECT_EQ(cells({"--show-layer", "extras"}), "..BG");
    EXPECT_EQ(cells({"--hide-layer", "g?o*"}), "..BG");
    EXPECT_EQ(cells({"--hide-tile-layers"}), "..BG");
    EXPECT_EQ(cells({"--hide-object-layers"}), "R...");
    EXPECT_EQ(cells({"--hide-object", "A, B"}), "R..G");
    EXPECT_EQ(cells({"--show-object", "-c"}), "R..G");
    EXPECT_EQ(cells({"--hide-layer", "[x,y]", "--hide-object", "\x1b"}),
              "blitloom: warning: no layer is named '[x,y]'\nblitloom: warning: no object is named '\\x1b'\nR.BG");

    folder.write("map.tmx", map_of("<imagelayer><image source='art.png'/></imagelayer>"));
    EXPECT_EQ(cells(), "RGBW");
    EXPECT_EQ(cells({"--hide-image-layers"}), "....");
}

TEST_F(Render, DrawsTextUnlessToldAndShapesWhenAsked) {
    const auto is_drawn = [&](const std::string& content, std::vector<std::string> flags) {
        folder.write("map.tmx", "<map orientation='orthogonal' width='20' height='20' tilewidth='2' tileheight='2'>" +
                                    (tileset + ("<objectgroup>" + content)) + "</objectgroup></map>");
        flags.emplace_back("--region=3,0,37,40");
        return picture(flags).find_first_not_of("./") != std::string::npos;
    };
    const std::string art = "<object gid='1' x='0' y='2'/>";
    const std::string text = "<object x='4' y='4' width='30' height='30'><text>Hi</text></object>";
    const std::string shape = "<object x='9' y='9' width='9' height='9'/>";
    const std::string named = "<object name='a long name' gid='1' x='0' y='39'/>";
    EXPECT_TRUE(is_drawn(text, {}));
    EXPECT_FALSE(is_drawn(text, {"--hide-text"}));
    EXPECT_TRUE(is_drawn(shape, {}));
    EXPECT_FALSE(is_drawn(shape, {"--no-shapes"}));
    EXPECT_FALSE(is_drawn(art + shape, {}));
    EXPECT_TRUE(is_drawn(art + shape, {"--shapes"}));
    EXPECT_FALSE(is_drawn(named, {"--shapes"}));
    EXPECT_TRUE(is_drawn(named, {"--labels"}));
}

TEST_F(Render, CropsClipsTrimsAndFills) {
    folder.write("map.tmx", map_of(tileset + layer_of("0,1,2,0"), "backgroundcolor='#0000ff'"));
    EXPECT_EQ(picture({"--region=-1,1,5,2"}), "...RR/.....");
    EXPECT_EQ(picture({"--region", "-1,1,5,1"}), "...RR");
    EXPECT_EQ(picture({"--clip=0,0,3,1", "--clip", "5,0,9,9"}), "..R..G../.....G..");
    EXPECT_EQ(cells({"--trim"}), "RG");
    EXPECT_EQ(cells({"--background", "#FFffff"}), "WRGW");
    EXPECT_EQ(cells({"--background", "map"}), "BRGB");
    EXPECT_EQ(cells({"--trim", "--hide-tile-layers"}),
              "blitloom: warning: the picture is blank, so --trim left one pixel\n.");
}

TEST_F(Render, WritesPiecesAndNumberedFrames) {
    folder.write("map.tmx", map_of(tileset + layer_of("4,2,3,3")));
    EXPECT_EQ(cells({"--advance-animations", "100"}), "WGBB");
    EXPECT_EQ(cells({"--advance-animations", "101"}), "RGBB");
    ASSERT_EQ(run(command({"-t", "1", "--split", "3", "--frames", "2", "--frame-duration", "150"})).status, 0);
    EXPECT_THAT(folder.names(), ElementsAre("art.png", "map.tmx", "out.png", "out0_0_0.png", "out0_1_0.png",
                                            "out1_0_0.png", "out1_1_0.png"));
    EXPECT_EQ(spelled(load_image(folder / "out0_0_0.png")), "WGB");
    EXPECT_EQ(spelled(load_image(folder / "out1_0_0.png")), "RGB");
}

TEST_F(Render, Animates) {
    folder.write("map.tmx", map_of(tileset + layer_of("4,2,3,3")));
    const auto film = [&](const std::vector<std::string>& flags) {
        cells(flags);
        std::vector<std::string> pictures;
        for (const PngFrame& frame : png_frames(folder.read("out.png"))) {
            pictures.push_back(spelled(decode_image(bytes_of(frame.file), "frame")));
        }
        return pictures;
    };
    EXPECT_THAT(film({"--animate"}), ElementsAre("WGBB", "RGBB"));
    EXPECT_THAT(film({"--animate", "--region=0,0,2,1", "--pan=2,0", "--frames=3"}), ElementsAre("WG", "GB", "BB"));
    EXPECT_EQ(film({"--region=0,0,2,1", "--pan=2,0"}).size(), 50);
}

TEST_F(Render, DrawsAWorldAtItsOwnTileSize) {
    folder.write("one.tmx", map_of(tileset + layer_of("1,2,3,0")));
    folder.write("map.tmx", R"({"type": "world", "maps": [{"fileName": "one.tmx", "x": 5, "y": 5}]})");
    EXPECT_EQ(cells(), "blitloom: warning: --tilesize does not apply to a world\nRRGGBB../RRGGBB..");
}

TEST_F(Render, WritesToTheStandardOutput) {
    const std::string map = folder.write("map.tmx", map_of(tileset + layer_of("1,2,0,3")));
    for (const char* out : {"-", "/dev/stdout"}) {
        const Outcome outcome = run_blitloom({"render", map, out, "--format", "bmp"});
        EXPECT_THAT(outcome.out, testing::StartsWith("BM"));
        EXPECT_EQ(spelled(decode_image(bytes_of(outcome.out), "out")), "RRGG..BB/RRGG..BB");
    }
    EXPECT_FALSE(std::filesystem::exists("-"));
    EXPECT_EQ(run_blitloom({"render", map, "-", "--split", "2"}).status, 2);
}

TEST_F(Render, TakesTheFormatFromTheExtensionAndRefusesAMisleadingOne) {
    const std::string map = folder.write("map.tmx", map_of(tileset + layer_of("1,2,0,3")));
    ASSERT_EQ(run_blitloom({"render", map, folder / "a.BMP"}).status, 0);
    EXPECT_THAT(folder.read("a.BMP"), testing::StartsWith("BM"));
    for (const char* out : {"b.tga", "b.tmx"}) {
        EXPECT_EQ(run_blitloom({"render", map, folder / out}).status, 2);
        EXPECT_EQ(run_blitloom({"render", map, map, folder / out}).status, 2);
    }
    EXPECT_EQ(run_blitloom({"render", map, folder / "b.png", "--format", "bmp"}).status, 2);
    EXPECT_EQ(run_blitloom({"render", map, folder / "b.png", "--web"}).status, 2);
    EXPECT_EQ(run_blitloom({"render", map, "", "--web"}).status, 2);
    EXPECT_THAT(folder.names(), ElementsAre("a.BMP", "art.png", "map.tmx"));
}

TEST_F(Render, TakesAMapAsWindowsSavesIt) {
    std::filesystem::create_directory(folder / "Art & Bäume");
    std::filesystem::rename(folder / "art.png", folder / "Art & Bäume/Tiles.PNG");
    const std::string text =
        "<?xml version='1.0' encoding='UTF-16'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n<!-- a -->" +
        map_of("<tileset firstgid='1' tilewidth='2' tileheight='2'><image trans='00FF00' "
               "source='art &amp; b\xc4UME\\tiles.png'/></tileset>" +
               layer_of("\r\n1, 2,\r\n0,3\r\n"));
    std::string wide = "\xff\xfe";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    folder.write("map.tmx", wide);
    EXPECT_EQ(cells(), "R..B");
}

} // namespace
} // namespace blitloom::test
