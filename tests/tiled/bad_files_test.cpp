#include "map_folder.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace blitloom::test {
namespace {

using testing::HasSubstr;

class BadMaps : public MapFolder {
protected:
    /// Each text, with a part of its message.
    void expect_refusals(const std::vector<std::pair<std::string, std::string>>& cases) const {
        for (const auto& [text, cause] : cases) {
            EXPECT_THAT(refusal(text), testing::AllOf(testing::StartsWith("map: "), HasSubstr(cause)));
        }
    }

    static std::string packed(const std::string& compression, const std::string& bytes) {
        return tmx(R"(<layer><data encoding="base64" compression=")" + compression + "\">" + base64(bytes_of(bytes)) +
                   "</data></layer>");
    }

    static std::string repeated(std::string_view part, std::size_t times) {
        std::string text(part);
        while (text.size() < part.size() * times) {
            text += text;
        }
        return text.substr(0, part.size() * times);
    }
};

TEST_F(BadMaps, AMessageHasTheFileThePlaceAndTheCause) {
    EXPECT_EQ(refusal(tmx(csv("1,9", R"(name="ground")"))),
              "map: line 3, column 22: layer \"ground\": no tileset owns tile 9, in cell (1, 0)");
    dir.write("a.tsx", "<tileset tilewidth=\"2\" tileheight=\"2\">\n <image source=\"gone.png\"/></tileset>");
    EXPECT_EQ(refusal(tmx(R"(<tileset firstgid="5" source="a.tsx"/>)" + csv("5,0"))),
              "map: line 3, column 1: a.tsx: line 2, column 2: gone.png: cannot read: No such file or directory");
    EXPECT_THAT(refusal(tmx(csv("1", R"(name="&#27;[2J")"))), HasSubstr("\\x1b[2J"));
}

TEST_F(BadMaps, EveryTruncationIsRefused) {
    for (const std::string& text : {tmx(csv("1,2")), tmj(R"({"type":"tilelayer","data":[1,2]})")}) {
        for (std::size_t length = 0; length < text.size(); ++length) {
            ASSERT_THAT(refusal(text.substr(0, length)), testing::StartsWith("map: ")) << length;
        }
    }
}

TEST_F(BadMaps, OtherKindsOfFileAreNamed) {
    expect_refusals({{" \n", "the file is empty"},
                     {"hello", "neither XML nor JSON"},
                     {"<html/>", "not a Tiled map"},
                     {"[1]", "this JSON is not a Tiled map"},
                     {std::string(art), "this is a tileset, not a map"},
                     {tmx("") + tmx(""), "a second root element"},
                     {std::string("{\0\0\0\0\0\0\0", 8), "the JSON ends too soon"}});
}

TEST_F(BadMaps, CellDataMustFitExactly) {
    const std::string cells(8, '\0');
    expect_refusals({{tmx(csv("1")), "has 1 cells, but its size needs 2"},
                     {tmx(csv("1,1,1")), "has 3 cells"},
                     {tmx(csv("1,2x")), "\"2x\", which is not a tile number"},
                     {tmx(csv("1,4294967296")), "not a tile number"},
                     {tmx("<layer><data>1,2</data></layer>"), "has 0 cells"},
                     {tmx("<layer><data><tile/><tile/><tile/></data></layer>"), "has 3 cells"},
                     {tmj(R"({"type":"tilelayer","data":[1,null]})"), "\"null\", which is not a tile number"},
                     {tmx(csv("1,2.5")), "not a tile number"},
                     {tmj(R"({"type":"tilelayer","data":[1]})"), "has 1 cells"},
                     {tmx(R"(<layer><data encoding="base64">AA!A</data></layer>)"), "not base64"},
                     {packed("", "1234567"), "has 7 bytes"},
                     {packed("zlib", zlib_stream(cells).substr(0, 6)), "damaged or cut short"},
                     {packed("zlib", zlib_stream(std::string(1 << 20, '\0'))), "expands to more than the 2 cells"}});
    const auto if_built = [](const char* cause) { return BLITLOOM_HAS_ZSTD != 0 ? cause : "built without zstd"; };
    expect_refusals(
        {{packed("zstd", cells), if_built("damaged or cut short")},
         {packed("zstd", std::string("\x28\xb5\x2f\xfd\0\x58\x03\0\x10\0", 10)), if_built("expands to more than")}});
}

TEST_F(BadMaps, WhatCannotBeDrawnIsNeverGuessed) {
    expect_refusals(
        {{tmx("", R"(width="1" height="1" orientation="round")"), "orientation \"round\" is not supported"},
         {packed("lzma", ""), "compression \"lzma\" is not supported"},
         {tmx(csv("1,2", R"(mode="hue")")), "mode \"hue\" is not supported"},
         {tmx(csv("1,2", R"(opacity="0,5")")), "opacity is \"0,5\", which is not a number"},
         {tmx(csv("1,2", R"(offsetx="nan")")), "not a number"},
         {tmx(csv("1,2", R"(tintcolor="#12345")")), "not a colour"},
         {tmj(R"({"type":"shader"})"), "a layer of type \"shader\" is not supported"},
         {tmx(R"(<objectgroup><object gid="5"/></objectgroup>)"), "no tileset owns tile 5"},
         {tmx(R"(<tileset firstgid="5"><tile id="0" width="9" height="1"><image source="art.png"/></tile></tileset>)" +
              csv("5,0")),
          "do not lie inside its image"},
         {tmx(R"(<tileset firstgid="5"><tile id="0"><image source="art.png"/>
                             <animation><frame tileid="4"/></animation></tile></tileset>)" +
              csv("5,0")),
          "shows tile 4, which it does not have"}});
}

TEST_F(BadMaps, AbsurdSizesAreRefusedBeforeTheyAreAllocated) {
    expect_refusals(
        {{tmx("", R"(width="-1" height="1")"), "cannot be -1x1 cells"},
         {tmx("", R"(height="1")"), "width is missing"},
         {tmx("", R"(width="99999999999" height="1")"), "not a whole number from"},
         {tmx(csv("1"), R"(width="100000" height="100000")"), "past the limit"},
         {tmx(csv(R"(<chunk width="1" height="1">1</chunk>)"), R"(width="16000" height="16000")"),
          "limit of 134217728 cells"},
         {tmx(csv(R"(<chunk width="2000000000" height="2000000000">1</chunk>)"), R"(infinite="1")"), "limit"},
         {tmx(csv(R"(<chunk x="2147483647" width="1" height="1">1</chunk>)"), R"(infinite="1")"), "limit"},
         {R"(<map width="1" height="1" tilewidth="70000" tileheight="1"/>)", "limit of 65536"},
         {tmx(R"(<tileset firstgid="5" tilewidth="0" tileheight="2"><image source="art.png"/></tileset>)" + csv("5,0")),
          "cannot have tiles of 0x2"},
         {tmx(csv("1,2", R"(offsetx="1e30")")), "past the limit"},
         {tmx(R"(<objectgroup><object gid="1" width="1e9"/></objectgroup>)"), "past the limit"}});
}

TEST_F(BadMaps, NestingAndBulkHaveLimits) {
    EXPECT_EQ(picture(tmx(repeated("<group>", 250) + csv("1,2") + repeated("</group>", 250)))[0], "abee");
    expect_refusals({{tmx(repeated("<group>", 50'000) + repeated("</group>", 50'000)), "limit of 256 levels"},
                     {tmj(repeated("[", 50'000)), "limit of 256 levels"},
                     {tmx(repeated("<", 1U << 23U)), "limit of 8388608 tags"}});
}

TEST_F(BadMaps, FilesThatReferToThemselvesAreRefused) {
    dir.write("a.tx", R"(<template><object template="sub/../b.tx"/></template>)");
    dir.write("b.tx", R"(<template><object template="a.tx"/></template>)");
    dir.write("sub/a.tsx", R"(<tileset source="a.tsx"/>)");
    expect_refusals(
        {{tmx(R"(<objectgroup><object template="a.tx"/></objectgroup>)"), "a.tx: the file refers to itself"},
         {tmx(R"(<tileset firstgid="5" source="sub/a.tsx"/>)" + csv("5,0")), "a.tsx: the file refers to itself"},
         {tmx(R"(<tileset firstgid="5" source="map"/>)" + csv("5,0")), "refers to itself"}});
}

#ifndef _WIN32
TEST_F(BadMaps, OnlyRegularFilesAreOpened) {
    ASSERT_EQ(::mkfifo((dir / "pipe").c_str(), 0600), 0);
    expect_refusals({{tmx(R"(<imagelayer><image source="pipe"/></imagelayer>)"), "pipe: is a pipe"},
                     {tmx(R"(<tileset firstgid="5" source="."/>)" + csv("5,0")), "is a folder"}});
}
#endif

TEST_F(BadMaps, APlaceIsCountedThroughALongFile) {
    EXPECT_THAT(refusal(tmx(std::string(1000, '\n') + std::string(500, ' ') + "<layer x='?'/>")),
                HasSubstr("line 1003, column 501: "));
}

TEST_F(BadMaps, LayersAreCountedBeforeOneIsRead) {
    std::string layers;
    for (int i = 0; i < 262'145; ++i) {
        layers += "<layer/>";
    }
    EXPECT_THAT(refusal(tmx(layers)), HasSubstr("limit of 262144 layers"));
}

} // namespace
} // namespace blitloom::test
