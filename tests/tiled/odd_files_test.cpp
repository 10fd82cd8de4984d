#include "map_folder.hpp"

namespace blitloom::test {
namespace {

using OddMaps = MapFolder;

TEST_F(OddMaps, ALayerMayHaveNoDataOrTooFewElements) {
    for (const char* layer : {"<layer/>", "<layer><data/></layer>", R"(<layer><data encoding="csv"> </data></layer>)",
                              R"(<layer><data encoding="base64" compression="zlib"/></layer>)",
                              R"(<layer width="0" height="0"><data encoding="csv"/></layer>)"}) {
        EXPECT_EQ(picture(tmx(csv("1,2") + layer))[0], "abee") << layer;
    }
    EXPECT_EQ(
        picture(tmj(R"({"type":"tilelayer"},{"type":"tilelayer","data":[]},{"type":"tilelayer","data":null})"))[0],
        "....");
    EXPECT_EQ(picture(tmx(R"(<layer><data><tile gid="2"/></data></layer>)"))[0], "ee..");
}

TEST_F(OddMaps, NumbersMayBeSignedQuotedOrNotQuiteWhole) {
    EXPECT_EQ(picture(tmx(csv("-2147483647,2")))[0], "baee");
    EXPECT_EQ(picture(tmj(R"({"type":"tilelayer","data":[0.9999,2.2]})"))[0], "abee");
    EXPECT_EQ(picture(tmj(R"({"type":"tilelayer","data":[-2147483647,"2"]})", R"("width":1.9999,"height":1.0)"))[0],
              "baee");
    EXPECT_EQ(picture(tmj(R"({"type":"objectgroup","objects":[{"gid":-2147483647,"y":2}]})"))[0], "ba..");
}

TEST_F(OddMaps, ColoursMayHaveNames) {
    const std::pair<std::string, Color> colors[] = {{"red", Color::rgb(0xff0000)},
                                                    {"Light Sea Green", Color::rgb(0x20b2aa)},
                                                    {"transparent", {0, 0, 0, 0}},
                                                    {"#12a34b56c", Color::rgb(0x123456)}};
    for (const auto& [name, color] : colors) {
        EXPECT_EQ(load(tmx(csv("1,2", "name=\"a\" tintcolor=\"" + name + '"'))).layer("a").tint, color) << name;
    }
}

TEST_F(OddMaps, PlainDataStartsWhereItSays) {
    const Map map =
        load(tmj(R"({"type":"tilelayer","name":"a","width":2,"height":1,"startx":-16,"starty":3,"data":[1,2]})",
                 R"("infinite":true)"));
    EXPECT_EQ(map.layer<TileLayer>("a").at({-15, 3}), Cell(2));
}

TEST_F(OddMaps, AnImageMayLackItsExtensionOrBeAMap) {
    const auto sheet = [](const std::string& name) {
        return R"(<tileset firstgid="5" tilewidth="2" tileheight="2"><image source=")" + name + R"("/></tileset>)";
    };
    std::filesystem::create_directory(dir / "art");
    EXPECT_EQ(picture(tmx(sheet("ART") + csv("6,5")))[0], "eeab");
    dir.write("parts.tmx", tmx(csv("4,3"), R"(width="2" height="1" backgroundcolor="#7a7a7a")"));
    EXPECT_EQ(first_pixel(tmx(sheet("parts.tmx") + csv("6,5"))), 0xff666666);
    EXPECT_EQ(first_pixel(tmx(sheet("parts.tmx") + csv("2147483654,5"))), 0xff7a7a7a);
    EXPECT_THAT(refusal(tmx(sheet("map") + csv("6,5"))), testing::HasSubstr("refers to itself"));
    dir.write("a.svg", "<svg/>");
    EXPECT_THAT(refusal(tmx(sheet("a.svg") + csv("6,5"))), testing::HasSubstr("SVG"));
}

TEST_F(OddMaps, TheAutoMappingTilesetIsBuiltIn) {
    const Map map = load(tmx(R"(<tileset firstgid="5" source=":/automap-tiles.tsx"/>)" + csv("8,1")));
    EXPECT_THAT(map.warnings, testing::IsEmpty());
    EXPECT_EQ(map.tile(8).properties.text("MatchType"), "Empty");
}

TEST_F(OddMaps, TheJavaScriptExportIsRead) {
    const std::string json = tmj(R"({"type":"tilelayer","data":[1,2]})");
    EXPECT_EQ(picture("(function(name,data){\n keep(name,data);\n})(\"a\",\n" + json + ");\n")[0], "abee");
}

TEST_F(OddMaps, OldPlacesForPropertiesAreRead) {
    dir.write("a.tsj", R"({"tilewidth":2,"tileheight":2,"image":"art.png",
        "tileproperties":{"0":{"c":"#ff0000","animation-frame0":3,"animation-delay0":10,
                               "animation-frame1":1,"animation-delay1":10}},
        "tilepropertytypes":{"0":{"c":"color"}},"tiles":{"0":{"objectgroup":{"properties":{"c":"x","solid":true}}}}})");
    Map map = load(tmx(R"(<tileset firstgid="5" source="a.tsj"/>)" + csv("5,0")));
    EXPECT_EQ(map.tile(5).properties.find("c")->type, "color");
    EXPECT_TRUE(map.tile(5).properties.flag("solid"));
    EXPECT_EQ(whole(map)[0], "gg..");
    map.set_time(101);
    EXPECT_EQ(whole(map)[0], "ee..");
    const Map old = load(tmj("", R"("width":1,"height":1,"properties":{"g":2},"propertytypes":{"g":"float"})"));
    EXPECT_EQ(old.properties.find("g")->type, "float");
}

TEST_F(OddMaps, MapsAreToldFromOtherFilesInAFolder) {
    EXPECT_TRUE(holds_map(dir.write("a.json", tmj(""))));
    EXPECT_TRUE(holds_map(dir.write("b.XML", tmx("").substr(0, 60))));
    EXPECT_TRUE(holds_map(dir.write("c.json", R"({"maps":[{"fileName":"a.json"}]})")));
    EXPECT_TRUE(holds_map(dir.write("d.tmx", "")));
    for (const std::string text : {R"({"layers":[]})", R"({"maps":["a"]})", R"({"tilewidth":2})", "[1]", "{"}) {
        EXPECT_FALSE(holds_map(dir.write("e.json", text))) << text;
    }
}

} // namespace
} // namespace blitloom::test
