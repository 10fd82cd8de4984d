#include "map_folder.hpp"

#include <numeric>
#include <set>

namespace blitloom::test {
namespace {

class TiledClasses : public MapFolder {
protected:
    TiledClasses() {
        dir.write("game.tiled-project", R"({"propertyTypes":[
            {"type":"class","name":"Foe","color":"#ff102030","drawFill":false,"useAs":["object","tile","map","layer"],
             "members":[{"name":"life","type":"int","value":1},{"name":"speed","type":"float","value":1},
                        {"name":"loot","type":"class","propertyType":"Loot","value":{"gold":5}}]},
            {"type":"class","name":"Loot","useAs":["property"],"members":[{"name":"gold","type":"float","value":0},
             {"name":"again","type":"class","propertyType":"Loot","value":{}},{"name":"item","value":"key"}]},
            {"type":"class","name":"Door","useAs":["object"],"members":[{"name":"life","type":"int","value":9}]}]})");
    }

    /// "name=value", sorted, for the properties that have no members.
    static std::string listed(const Properties& properties) {
        std::set<std::string> lines;
        for (const Property& property : properties.items) {
            lines.insert(property.type == "class" ? "" : property.name + "=" + property.value + " ");
        }
        return std::accumulate(lines.begin(), lines.end(), std::string());
    }
};

TEST_F(TiledClasses, AnObjectTakesFromItsTemplateThenItsTileThenItsClass) {
    dir.write("levels/t.tx", R"(<template><object><properties><property name="b" value="template"/>
        <property name="c" value="template"/></properties></object></template>)");
    const Map map = load_map(dir.write("levels/one.tmx", R"(<map width="1" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="../art.png"/><tile id="0" type="Foe">
        <properties><property name="a" value="tile"/><property name="b" value="tile"/><property name="speed" value="2"/>
        </properties></tile></tileset><objectgroup name="o" class="Foe">
        <object gid="1" template="t.tx"><properties><property name="c" value="own"/></properties></object>
        <object gid="1" type="Door"/><object type="Loot"/></objectgroup></map>)"));
    const std::span<const Object> objects = map.layer<ObjectLayer>("o").objects();
    EXPECT_EQ(objects[0].type, "Foe");
    EXPECT_EQ(listed(objects[0].properties), "a=tile b=template c=own life=1 speed=2 ");
    EXPECT_EQ(objects[0].color, Color::rgb(0x102030));
    EXPECT_FALSE(objects[0].filled);
    EXPECT_EQ(listed(objects[1].properties), "a=tile b=tile life=9 speed=2 ");
    EXPECT_EQ(listed(objects[2].properties), "");
    EXPECT_EQ(map.tile(1).properties.integer("life"), 1);
    EXPECT_EQ(map.layer("o").properties.integer("life"), 1);
    EXPECT_EQ(map.sources.at(2).filename(), "game.tiled-project");
}

TEST_F(TiledClasses, AValueOfAClassGetsItsOtherMembersAndItsTypes) {
    const Map map = load(tmj("", R"("width":1,"height":1,"class":"Foe",
        "properties":[{"name":"boss","type":"class","propertytype":"Foe","value":{"loot":{"gold":7}}}])"));
    EXPECT_EQ(listed(map.properties.find("loot")->members), "gold=5 item=key ");
    const Properties& loot = map.properties.find("boss")->members.find("loot")->members;
    EXPECT_EQ(listed(loot), "gold=7 item=key ");
    EXPECT_EQ(loot.find("gold")->type, "float");
}

TEST_F(TiledClasses, OlderProjectsKeepThemInAFileOfTheirOwn) {
    dir.write("game.tiled-project", R"({"objectTypesFile":"types"})");
    for (const std::string types :
         {R"(<objecttypes><objecttype name="Foe"><property name="life" default="3"/></objecttype></objecttypes>)",
          R"([{"name":"Foe","properties":[{"name":"life","type":"int","value":3}]}])"}) {
        dir.write("types", types);
        const Map map = load(tmx(R"(<objectgroup name="o"><object type="Foe"/></objectgroup>)"));
        EXPECT_EQ(listed(map.layer<ObjectLayer>("o").objects()[0].properties), "life=3 ");
    }
}

TEST_F(TiledClasses, AProjectIsFoundAsArchivesLeaveIt) {
    std::filesystem::rename(dir / "game.tiled-project", dir / "OLD.TILED-PROJECT");
    dir.write("._OLD.tiled-project", "Mac OS X");
    const Map map = load(tmx(csv("1,2", R"(name="a" class="Foe")")));
    EXPECT_EQ(map.layer("a").properties.integer("life"), 1);
    EXPECT_THAT(map.warnings, testing::IsEmpty());
}

TEST_F(TiledClasses, ADamagedProjectIsAWarning) {
    dir.write("game.tiled-project", "{");
    EXPECT_THAT(load(tmx(csv("1,2", R"(class="Foe")"))).warnings,
                testing::ElementsAre(testing::HasSubstr("game.tiled-project: line 1")));
}

} // namespace
} // namespace blitloom::test
