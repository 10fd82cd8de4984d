#include "map_folder.hpp"

namespace blitloom::test {
namespace {

using TiledTilesets = MapFolder;

TEST_F(TiledTilesets, ExternalOnesOfEitherFormFindImagesFromTheirOwnFolder) {
    dir.write("sets/sheet.png", letter_png({"......", ".hi.jk", ".lm.no"}));
    dir.write("sets/a.tsx", R"(<tileset tilewidth="2" tileheight="2" margin="1" spacing="1">
        <tileoffset x="1" y="-1"/><image source="sheet.png" trans="#6e6e6e"/></tileset>)");
    dir.write("sets/a.tsj", R"({"tilewidth":2,"tileheight":2,"margin":1,"spacing":1,"tileoffset":{"x":1,"y":-1},
        "image":"sheet.png","transparentcolor":"#6e6e6e"})");
    for (const std::string name : {"sets/a.tsx", "sets/a.tsj"}) {
        const Map map = load(tmx(R"(<tileset firstgid="10" source=")" + name + "\"/>" + csv("11,10")));
        EXPECT_EQ(whole(map), (Rows{"..ol", "...."})) << name;
        EXPECT_THAT(map.sources,
                    testing::ElementsAre(dir / "map", dir / "art.png", dir / name, dir / "sets/sheet.png"));
        EXPECT_EQ(load_tileset(dir / name).id_count(), 2);
    }
}

TEST_F(TiledTilesets, AColourKeyTakesOnlyOpaquePixels) {
    Image colors({2, 2}, Format::argb8888);
    Canvas(colors).clear(0xff400000);
    colors.set_pixel({0, 0}, 0x80400000);
    save_png(dir / "red.png", colors);
    const std::string tileset =
        R"(<tileset firstgid="5" tilewidth="2" tileheight="2"><image source="red.png" trans="400000"/></tileset>)";
    EXPECT_EQ(first_pixel(tmx(tileset + csv("5,0"))), 0x80400000);
    EXPECT_EQ(first_pixel(tmx(tileset + csv("2147483653,0"))), 0);
}

TEST_F(TiledTilesets, ACollectionHasFilesPartsAndEmbeddedImages) {
    dir.write("tall.png", letter_png({"t", "u", "v"}));
    const std::string tileset = R"(<tileset firstgid="5"><tile id="0"><image source="tall.png"/></tile>
        <tile id="7" x="1" y="1" width="2" height="1"><image source="art.png"/></tile>
        <tile id="9"><image format="png"><data encoding="base64">)" +
                                base64(letter_png({"z"})) + "</data></image></tile></tileset>";
    EXPECT_EQ(picture(tmx(tileset + csv("5,12,14"), R"(width="3" height="1")")), (Rows{"u.....", "v.dez."}));
    EXPECT_THAT(refusal(tmx(tileset + csv("5,6"))), testing::HasSubstr("no tileset owns tile 6, in cell (1, 0)"));
}

TEST_F(TiledTilesets, RenderSizeStretchesTilesToTheCell) {
    const auto drawn = [&](const std::string& fill_mode) {
        return picture(R"(<map width="1" height="1" tilewidth="6" tileheight="2">
            <tileset firstgid="1" tilewidth="2" tileheight="2" tilerendersize="grid" fillmode=")" +
                       fill_mode + R"("><image source="art.png"/></tileset>)" + csv("1") + "</map>");
    };
    EXPECT_EQ(drawn("stretch"), (Rows{"aaabbb", "cccddd"}));
    EXPECT_EQ(drawn("preserve-aspect-fit"), (Rows{"..ab..", "..cd.."}));
}

TEST_F(TiledTilesets, TilesKeepTheirAnimationShapesAndProperties) {
    dir.write("a.tsx", R"(<tileset tilewidth="2" tileheight="2"><image source="art.png"/>
        <tile id="0" class="water"><properties><property name="depth" type="int" value="3"/></properties>
        <objectgroup><object x="1" width="1" height="2"/></objectgroup>
        <animation><frame tileid="1" duration="100"/><frame tileid="3" duration="50"/></animation></tile></tileset>)");
    dir.write("a.tsj", R"({"tilewidth":2,"tileheight":2,"image":"art.png","tiles":[{"id":0,"type":"water",
        "properties":[{"name":"depth","type":"int","value":3}],"objectgroup":{"objects":[{"x":1,"width":1,"height":2}]},
        "animation":[{"tileid":1,"duration":100},{"tileid":3,"duration":50}]}]})");
    for (const std::string name : {"a.tsx", "a.tsj"}) {
        Map map = load(tmx(R"(<tileset firstgid="5" source=")" + name + "\"/>" + csv("5,1")));
        EXPECT_EQ(whole(map)[0], "eeab");
        map.set_time(101);
        EXPECT_EQ(whole(map)[0], "ggab");
        EXPECT_EQ(map.tile(5).type, "water");
        EXPECT_EQ(map.tile(5).properties.integer("depth"), 3);
        EXPECT_EQ(map.tile(5).shapes.at(0).height, 2);
    }
}

} // namespace
} // namespace blitloom::test
