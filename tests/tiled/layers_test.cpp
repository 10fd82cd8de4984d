#include "map_folder.hpp"

#include <blitloom/map_export.hpp>

namespace blitloom::test {
namespace {

using TiledLayers = MapFolder;

TEST_F(TiledLayers, EveryEncodingGivesTheSameCells) {
    const Rows wanted{"baee", "dcee"};
    EXPECT_EQ(picture(tmx(csv("2147483649,2"))), wanted);
    EXPECT_EQ(picture(tmx(R"(<layer><data><tile gid="2147483649"/><tile gid="2"/></data></layer>)")), wanted);
    EXPECT_EQ(picture(tmj(R"({"type":"tilelayer","data":[2147483649,2.0]})")), wanted);
    const std::vector<std::pair<std::string, std::string>> packings {
        {"", "AQAAgAIAAAA="}, {"zlib", "eJxjZGBoYGJgYAAAApgAhA=="},
            {"gzip", "H4sIAAAAAAACA2NkYGhgYmBgAADup2eyCAAAAA=="},
#if BLITLOOM_HAS_ZSTD
            {"zstd", "KLUv/SAIQQAAAQAAgAIAAAA="},
#endif
    };
    for (const auto& [compression, data] : packings) {
        std::string xml = R"(<layer><data encoding="base64" compression=")" + compression;
        std::string json = R"({"type":"tilelayer","encoding":"base64","compression":")" + compression;
        EXPECT_EQ(picture(tmx(xml.append("\">\n ").append(data).append("\n</data></layer>"))), wanted) << compression;
        EXPECT_EQ(picture(tmj(json.append(R"(","data":")").append(data).append("\"}"))), wanted) << compression;
    }
}

TEST_F(TiledLayers, ALargeCompressedLayerIsCheckedToItsLastByte) {
    std::string cells(std::size_t{4} * 128 * 128, '\0');
    cells[cells.size() - 4] = 2;
    const auto map_of = [](const std::string& packed) {
        return tmx(R"(<layer name="a"><data encoding="base64" compression="zlib">)" + base64(bytes_of(packed)) +
                       "</data></layer>",
                   R"(width="128" height="128")");
    };
    std::string packed = zlib_stream(cells);
    EXPECT_EQ(load(map_of(packed)).layer<TileLayer>("a").at({127, 127}), Cell(2));
    EXPECT_THAT(refusal(map_of(zlib_stream(cells + "more"))), testing::HasSubstr("expands to more"));
    EXPECT_THAT(refusal(map_of(packed.substr(0, packed.size() - 1))), testing::HasSubstr("cut short"));
    packed.back() ^= 1;
    EXPECT_THAT(refusal(map_of(packed)), testing::HasSubstr("damaged"));
}

TEST_F(TiledLayers, FlipsTransposeFirstAndIgnoreTheHexagonalBit) {
    std::string cells;
    for (std::uint32_t flip = 0; flip < 8; ++flip) {
        cells += std::to_string(flip << 29U | 1U << 28U | 1U) + ",";
    }
    EXPECT_EQ(picture(tmx(csv(cells), R"(width="8" height="1")")), (Rows{"abaccdbdbacadcdb", "cdbdabacdcdbbaca"}));
}

TEST_F(TiledLayers, RenderOrderDecidesWhichLargeTileIsOnTop) {
    dir.write("big.png", letter_png(Rows(3, "wwwxxxyyyzzz")));
    const auto meeting_point = [&](const std::string& order) {
        return picture(tmx(R"(<tileset firstgid="5" tilewidth="3" tileheight="3"><image source="big.png"/></tileset>)" +
                               csv("5,6,7,8"),
                           R"(width="2" height="2" renderorder=")" + order + '"'))[1][2];
    };
    EXPECT_EQ(meeting_point("right-down"), 'z');
    EXPECT_EQ(meeting_point("right-up"), 'x');
    EXPECT_EQ(meeting_point("left-down"), 'y');
    EXPECT_EQ(meeting_point("left-up"), 'w');
}

TEST_F(TiledLayers, EachOrientationPlacesItsCells) {
    const auto placed = [&](const std::string& attributes) {
        return picture(tmx(csv("1,2,0,4"), R"(width="2" height="2" )" + attributes));
    };
    EXPECT_EQ(placed(R"(orientation="isometric")"), (Rows{".ab.", ".cee", ".gge", ".gg."}));
    EXPECT_EQ(placed(R"(orientation="staggered")"), (Rows{"abee.", "cdegg", "...gg"}));
    EXPECT_EQ(placed(R"(orientation="staggered" staggeraxis="x" staggerindex="even")"),
              (Rows{".ee", "abe", "cgg", ".gg", "..."}));
    EXPECT_EQ(placed(R"(orientation="hexagonal" hexsidelength="2")"), (Rows{"abee.", "cdee.", "...gg", "...gg"}));
    EXPECT_EQ(placed(R"(orientation="oblique" skewx="1")"), (Rows{".abee.", ".cdee.", "....gg", "....gg"}));
}

TEST_F(TiledLayers, AnInfiniteMapIsAsLargeAsItsBlocksWithTiles) {
    const Map xml = load(tmx(csv(R"(<chunk x="-1" y="16" width="2" height="1">1,2</chunk>
                                    <chunk x="64" y="0" width="1" height="1">0</chunk>)"),
                             R"(infinite="1")"));
    const Map json = load(tmj(R"({"type":"tilelayer","chunks":[{"x":-1,"y":16,"width":2,"height":1,"data":[1,2]}]},
                                 {"type":"tilelayer","chunks":[],"width":0,"height":0})",
                              R"("infinite":true)"));
    for (const Map* map : {&xml, &json}) {
        EXPECT_EQ(map->bounds(), (Rect{-32, 32, 64, 32}));
        EXPECT_EQ(seen(*map, {-3, 32}, {6, 1})[0], ".abee.");
    }
}

TEST_F(TiledLayers, GroupsPassOnOffsetsAndVisibility) {
    EXPECT_EQ(picture(tmx(R"(<group offsetx="1.25">)" + csv("1,0", R"(offsetx="0.25" offsety="-1")") +
                          R"(<group visible="0">)" + csv("2,2") + "</group></group>")),
              (Rows{"..ab..", "..cd..", "......"}));
}

TEST_F(TiledLayers, ParallaxCountsFromTheCentreOfTheView) {
    const Map map = load(tmx(R"(<group parallaxx="0.5">)" + csv("1,2", R"(parallaxx="0.5")") + "</group>",
                             R"(width="2" height="1" parallaxoriginx="3" backgroundcolor="#102030")"));
    EXPECT_EQ(seen(map, {0, 0}, {6, 1})[0], "abee..");
    EXPECT_EQ(seen(map, {-8, 0}, {6, 1})[0], "..abee");
    EXPECT_EQ(map.background, Color::rgb(0x102030));
}

TEST_F(TiledLayers, OpacityTintAndModeChangeTheColours) {
    // 'a' is grey 0x61, and 'e' is grey 0x65.
    EXPECT_EQ(first_pixel(tmx(csv("1,0", R"(opacity="0.5")"))), 0x7f303030);
    EXPECT_EQ(first_pixel(tmx(R"(<group tintcolor="#ff8000">)" + csv("1,0", R"(tintcolor="80FFFF")") + "</group>")),
              0xff313100);
    const std::vector<std::pair<std::string, std::uint32_t>> greys{
        {"normal", 0x61},     {"add", 0xc6},        {"multiply", 0x26},    {"screen", 0xa0},     {"overlay", 0x4d},
        {"darken", 0x61},     {"lighten", 0x65},    {"color-dodge", 0xa3}, {"color-burn", 0x00}, {"hard-light", 0x4d},
        {"soft-light", 0x56}, {"difference", 0x04}, {"exclusion", 0x79}};
    for (const auto& [mode, grey] : greys) {
        EXPECT_EQ(first_pixel(tmx(csv("2,0") + csv("1,0", "mode=\"" + mode + '"'))), 0xff000000 + grey * 0x010101)
            << mode;
    }
}

TEST_F(TiledLayers, ImageLayersRepeatFromTheirOffset) {
    dir.write("strip.png", letter_png({"xyz"}));
    EXPECT_EQ(picture(tmx(R"(<imagelayer offsetx="3" offsety="1"><image source="strip.png" trans="797979"/></imagelayer>
                             <imagelayer name="no picture"/>)")),
              (Rows{"......", "...x.z"}));
    EXPECT_EQ(picture(tmj(R"({"type":"imagelayer","image":"strip.png","offsetx":1,"repeatx":true})")),
              (Rows{"zxyz", "...."}));
    EXPECT_EQ(picture(tmj(R"({"type":"imagelayer","image":"strip.png","repeaty":true})")), (Rows{"xyz.", "xyz."}));
}

TEST_F(TiledLayers, AZoomOfOneAndAHalfLeavesNoLineBetweenTiles) {
    dir.write("solid.png", letter_png(Rows(3, "aaabbbcccddd")));
    Map map = load(R"(<map width="4" height="1" tilewidth="3" tileheight="3">
        <tileset firstgid="1" tilewidth="3" tileheight="3"><image source="solid.png"/></tileset>)" +
                   csv("1,2,3,4") + "</map>");
    export_map(map, dir / "out.png", {.background = Color::rgb(0xff00ff), .scale = {1.5, 1.5}, .smooth = false});
    // An export gives a pixel whose centre lies on an edge to the first tile.
    const auto stretched_strip = [](int x, int /*y*/) { return 0xff000000 + "aaaaabbbbcccccdddd"[x] * 0x010101U; };
    EXPECT_TRUE(shows(load_image(dir / "out.png"), {18, 4}, stretched_strip));
}

TEST_F(TiledLayers, AFilterChoosesByNameAndKind) {
    const std::string text =
        tmx(R"(<group name="Far">)" + csv("1,0,0") + "</group>" + csv("0,2,0", R"(name="off" visible="0")") +
                R"(<objectgroup><object name="Été" gid="4" x="4" y="2"/></objectgroup>)",
            R"(width="3" height="1")");
    const auto filtered = [&](const MapFilter& filter) {
        Map map = load(text);
        const UnmatchedNames unmatched = apply_filter(map, filter);
        return whole(map)[0] + (unmatched.layers.empty() ? "" : " " + unmatched.layers[0]);
    };
    EXPECT_EQ(filtered({}), "ab..gg");
    EXPECT_EQ(filtered({.ignore_visibility = true, .hide_objects = {"ÉTÉ"}}), "abee..");
    EXPECT_EQ(filtered({.hide_layers = {"far", "near"}}), "....gg near");
    EXPECT_EQ(filtered({.hide_layers = {"*A?", "f?"}}), "....gg f?");
    EXPECT_EQ(filtered({.hide_objects = {"?t?"}}), "ab....");
    EXPECT_EQ(filtered({.show_layers = {"FAR", "off"}}), "ab....");
    EXPECT_EQ(filtered({.hide_tile_layers = true, .show_objects = {"other"}}), "......");
}

} // namespace
} // namespace blitloom::test
