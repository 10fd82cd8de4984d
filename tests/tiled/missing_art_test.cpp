#include "map_folder.hpp"

namespace blitloom::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class MissingArtInMaps : public MapFolder {
protected:
    static constexpr const char* lost_sheet =
        R"(<tileset firstgid="5" tilewidth="2" tileheight="2" tilecount="3"><image source="gone.png"/>
           <tile id="1" class="wall"/></tileset>)";
};

TEST_F(MissingArtInMaps, WhatIsNotVisibleIsOnlyAWarningUntilItIsShown) {
    dir.write("broken.png", std::string("\x89PNG and no more"));
    dir.write("broken.tsx", "<tileset");
    // Each has a hidden layer named "x", and a part of its warning.
    const std::pair<std::string, std::string> cases[] = {
        {lost_sheet + csv("0,6", R"(name="x" visible="0")"), "gone.png: cannot read"},
        {R"(<tileset firstgid="5" source="gone.tsx"/>)" + csv("900,0", R"(name="x" visible="0")"), "gone.tsx"},
        {R"(<tileset firstgid="5" source="broken.tsx"/>)" + csv("5,0", R"(name="x" visible="0")"), "ends too soon"},
        {R"(<group name="x" visible="0"><imagelayer><image source="broken.png"/></imagelayer></group>)", "broken.png"},
        {R"(<objectgroup name="x" visible="0"><object template="gone.tx"/></objectgroup>)", "gone.tx"},
        {R"(<objectgroup name="x" visible="0"><object gid="77"/></objectgroup>)", "no tileset owns tile 77"},
        {csv("1,77", R"(name="x" visible="0")"), "no tileset owns tile 77"},
        {csv("1", R"(name="x" visible="0")"), "has 1 cells"},
        {csv("1,1", R"(name="x" visible="0" mode="hue")"), "mode \"hue\""}};
    for (const auto& [body, cause] : cases) {
        Map map = load(tmx(body + csv("1,2")));
        EXPECT_EQ(whole(map)[0], "abee") << cause;
        EXPECT_THAT(map.warnings, ElementsAre(HasSubstr(cause)));
        map.layer("x").visible = true;
        EXPECT_EQ(error_of([&] { return whole(map); }), map.warnings.at(0));
    }
}

TEST_F(MissingArtInMaps, AHiddenLayerKeepsItsCellsAndTheirClasses) {
    const Map map = load(tmx(lost_sheet + csv("6,99", R"(name="walls" visible="0")")));
    EXPECT_EQ(map.tile(map.layer<TileLayer>("walls").at({0, 0})).type, "wall");
}

TEST_F(MissingArtInMaps, ABadValueInWhatIsNotDrawnIsOnlyAWarning) {
    const Map map = load(tmx(csv("1,2", R"(id="first")") + R"(<objectgroup name="marks" color="greenish" opacity="most">
        <object x="1,5" y="3"><polygon points="0,0 1"/></object><object gid="77" visible="0"/></objectgroup>)",
                             R"(width="2" height="1" backgroundcolor="#12" staggeraxis="z")"));
    EXPECT_EQ(whole(map)[0], "abee");
    EXPECT_EQ(map.warnings.size(), 8U);
    EXPECT_EQ(map.layer<ObjectLayer>("marks").objects()[0].y, 3);
}

TEST_F(MissingArtInMaps, OneErrorNamesEveryFileThatIsNeeded) {
    const std::string text =
        tmx(std::string(lost_sheet) + R"(<tileset firstgid="9" source="unused.tsx"/>)" + csv("5,6") +
            R"(<imagelayer name="sky"><image source="sky.png"/></imagelayer>
        <objectgroup><object template="a.tx"/><object template="b.tx"/></objectgroup>)");
    EXPECT_THAT(refusal(text), AllOf(HasSubstr("gone.png"), HasSubstr("sky.png"), HasSubstr("a.tx"), HasSubstr("b.tx"),
                                     testing::Not(HasSubstr("unused"))));
    Map map = load_map(dir / "map", {}, MissingArt::allow);
    EXPECT_EQ(map.warnings.size(), 5U);
    apply_filter(map, {.show_layers = {"sky"}});
    EXPECT_THAT(error_of([&] { require_drawable(map); }), AllOf(HasSubstr("sky.png"), testing::Not(HasSubstr("gone"))));
    EXPECT_THAT(refusal(R"({"maps":[{"fileName":"a.tmx"},{"fileName":"b.tmx"}]})"),
                AllOf(HasSubstr("a.tmx"), HasSubstr("b.tmx")));
}

TEST_F(MissingArtInMaps, ACollectionLosesOnlyThePicturesThatAreGone) {
    dir.write("a.tsx", R"(<tileset><tile id="0"><image source="gone.png"/></tile>
        <tile id="1" width="2" height="2"><image source="art.png"/></tile></tileset>)");
    const std::string entry = R"(<tileset firstgid="5" source="a.tsx"/>)";
    EXPECT_EQ(picture(tmx(entry + csv("6,0")))[0], "ab..");
    EXPECT_THAT(refusal(tmx(entry + csv("6,5"))), HasSubstr("gone.png"));
    EXPECT_THAT(error_of([&] { return load_tileset(dir / "a.tsx"); }), HasSubstr("gone.png"));
    std::vector<std::string> warnings;
    EXPECT_NE(load_tileset(dir / "a.tsx", {}, &warnings).missing(0), nullptr);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("gone.png")));
}

} // namespace
} // namespace blitloom::test
