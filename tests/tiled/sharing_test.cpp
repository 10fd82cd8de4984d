#include "map_folder.hpp"

#include <blitloom/blitloom.h>

namespace blitloom::test {
namespace {

class SharedMapArt : public MapFolder {
protected:
    static const void* first_tile(const Map& map) { return map.tilesets()[0].tileset->sprite(0).pixels().row(0); }
};

TEST_F(SharedMapArt, MapsOfAWorldShareWhatTheyEmbed) {
    const auto embedding = [](const std::string& name) {
        return R"(<map width="1" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" name=")" + name +
               R"(" tilewidth="2" tileheight="2"><image trans="626262"><data encoding="base64">)" +
               base64(letter_png({"ab", "cd"})) + "</data></image></tileset>" + csv("1") + "</map>";
    };
    dir.write("a", embedding("one"));
    dir.write("b", embedding("one"));
    dir.write("c", embedding("two"));
    const Map world = load(R"({"maps":[{"fileName":"a"},{"fileName":"b"},{"fileName":"c"}]})");
    const auto part = [&](const char* name) -> const Map& { return world.layer<MapLayer>(name).map(); };
    EXPECT_EQ(part("a").tilesets()[0].tileset, part("b").tilesets()[0].tileset);
    EXPECT_EQ(part("c").tilesets()[0].tileset->name, "two");
    EXPECT_EQ(first_tile(part("a")), first_tile(part("c")));
}

TEST_F(SharedMapArt, TheSameTextInAnotherFolderIsAnotherTileset) {
    dir.write("a", tmx(csv("1,0")));
    dir.write("far/a", tmx(csv("0,1")));
    dir.write("far/art.png", letter_png({"xx", "xx"}));
    EXPECT_EQ(picture(R"({"maps":[{"fileName":"a"},{"fileName":"far/a"}]})")[0], "abxx");
}

TEST_F(SharedMapArt, ACacheSharesArtBetweenLoadsAndNeverGoesStale) {
    const FileSource source{.cache = std::make_shared<ArtCache>()};
    const std::filesystem::path path = dir.write("map", tmx(csv("1,0")));
    const Map first = load_map(path, source);
    EXPECT_EQ(first_tile(load_map(path, source)), first_tile(first));
    EXPECT_NE(first_tile(load_map(path)), first_tile(first));
    dir.write("art.png", letter_png({"xx", "xx"}));
    EXPECT_EQ(whole(load_map(path, source))[0], "xx..");
    EXPECT_EQ(whole(first)[0], "ab..");
}

TEST_F(SharedMapArt, CLoadsThroughItsOwnCallbacks) {
    using Archive = std::map<std::string, std::string>;
    const std::vector<std::uint8_t> png = letter_png({"ab", "cd"});
    Archive archive{{"level.tmx", tmx(csv("1,1"))}, {"ART.PNG", {png.begin(), png.end()}}};
    BlitloomFileSource source{};
    source.user = &archive;
    source.read = [](void* user, const char* name, BlitloomReply* reply) {
        const Archive& files = *static_cast<Archive*>(user);
        for (const char byte : files.contains(name) ? files.at(name) : "") {
            blitloom_reply(reply, &byte, 1);
        }
        return files.contains(name);
    };
    BlitloomMap* map = nullptr;
    EXPECT_EQ(blitloom_map_load_from("level.tmx", &source, &map), BLITLOOM_IO);
    EXPECT_THAT(blitloom_error_message(), testing::HasSubstr("art.png: cannot read"));

    source.list = [](void* user, const char* /*folder*/, BlitloomReply* reply) {
        for (const auto& [name, bytes] : *static_cast<Archive*>(user)) {
            blitloom_reply(reply, name.data(), name.size());
        }
    };
    ASSERT_EQ(blitloom_art_cache_create(1U << 20U, &source.cache), BLITLOOM_OK);
    EXPECT_EQ(blitloom_map_load_from("level.tmx", &source, &map), BLITLOOM_OK);
    blitloom_art_cache_destroy(source.cache);
    blitloom_map_destroy(map);
}

} // namespace
} // namespace blitloom::test
