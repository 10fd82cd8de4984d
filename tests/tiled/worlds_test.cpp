#include "map_folder.hpp"

namespace blitloom::test {
namespace {

using TiledWorlds = MapFolder;

TEST_F(TiledWorlds, ABadOneNamesTheCause) {
    EXPECT_EQ(refusal(R"({"maps":[{"fileName":"map"}]})"), "map: line 1, column 10: map: the file refers to itself");
    EXPECT_THAT(refusal(R"({"maps":[{"fileName":"gone.tmx"}]})"), testing::HasSubstr("gone.tmx: cannot read"));
    EXPECT_THAT(refusal(R"({"maps":[]})"), testing::HasSubstr("the world has no maps"));
    dir.write("inner.world", R"({"maps":[]})");
    EXPECT_THAT(refusal(R"({"maps":[{"fileName":"inner.world"}]})"), testing::HasSubstr("this is a world, not a map"));
}

#if BLITLOOM_HAS_PCRE2

TEST_F(TiledWorlds, ABadPatternNamesTheCause) {
    EXPECT_THAT(refusal(R"({"patterns":[{"regexp":"(a"}]})"), testing::HasSubstr("is not valid"));
    EXPECT_THAT(refusal(R"({"patterns":[{"regexp":"(a)b"}]})"), testing::HasSubstr("needs 2"));
    EXPECT_THAT(refusal(R"({"patterns":[{"regexp":"(a)(r)t"}]})"), testing::HasSubstr("gives no position"));
}

TEST_F(TiledWorlds, ListedMapsLieUnderThoseThatAPatternFinds) {
    dir.write("base.tmj", tmj(R"({"type":"tilelayer","data":[2,2]})"));
    dir.write("x0_y0.tmx", tmx(csv("3"), R"(width="1" height="1")"));
    dir.write("x-1_y1.tmx", tmx(csv("1"), R"(width="1" height="1")"));
    dir.write("x0_y0.png", letter_png({"z"}));
    const Map world = load(R"j({"maps":[{"fileName":"base.tmj","x":1,"y":0,"width":99,"height":99}],
        "patterns":[{"regexp":"x(-?\\d+)_y(\\d+)","multiplierX":3,"multiplierY":1,"offsetX":2}]})j");
    EXPECT_EQ(world.bounds(), (Rect{-1, 0, 6, 3}));
    EXPECT_EQ(whole(world), (Rows{"..efee", "abeefe", "cd...."}));
    EXPECT_EQ(world.layer<MapLayer>("base.tmj").map().layout().size, (Size{2, 1}));
}

TEST_F(TiledWorlds, APatternThatWouldNeverEndIsStopped) {
    dir.write(std::string(80, '1') + "x.tmx", "");
    EXPECT_THAT(refusal(R"({"patterns":[{"regexp":"^(\\d+)+(\\d+)+\\.tmx"}]})"), testing::HasSubstr("takes too long"));
}

TEST_F(TiledWorlds, APatternPassesOverBackups) {
    const std::string one_cell = R"(width="1" height="1")";
    dir.write("x0_y1.tmx", tmx(csv("1"), one_cell));
    dir.write("x0_y1.tmx~", tmx(csv("2"), one_cell));
    dir.write("x0_y1.tmx.orig", "<<<<<<< ours");
    dir.write("x2_y1", tmx(csv("4"), one_cell));
    dir.write("x2_y10", tmx(csv("4"), one_cell));
    const Map world = load(R"j({"patterns":[{"regexp":"x(\\d+)_y(\\d+)"}]})j");
    EXPECT_EQ(world.root().size(), 3U);
    EXPECT_EQ(whole(world).front(), "abgg");
}

#else

TEST_F(TiledWorlds, APatternSaysThatItNeedsPcre2) {
    EXPECT_THAT(refusal(R"j({"patterns":[{"regexp":"(a)(b)"}]})j"), testing::HasSubstr("built without PCRE2"));
}

#endif

} // namespace
} // namespace blitloom::test
