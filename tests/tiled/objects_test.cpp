#include "map_folder.hpp"

#include <blitloom/font_file.hpp>

namespace blitloom::test {
namespace {

using TiledObjects = MapFolder;

TEST_F(TiledObjects, TilesAreFlippedStretchedAndTurnedAndMarksAreNotDrawn) {
    EXPECT_EQ(picture(tmx(R"(<objectgroup><object gid="2147483649" y="2" width="4" height="2"/>
        <object gid="1" x="4" rotation="90"/><object gid="2" y="2" visible="0"/>
        <object width="6" height="2"/><object width="6" height="2"><text>hello</text></object></objectgroup>)",
                          R"(width="3" height="1")")),
              (Rows{"bbaaca", "ddccdb"}));
    EXPECT_EQ(first_pixel(tmj(R"({"type":"objectgroup","objects":[{"gid":1,"y":2,"opacity":0.5}]})")), 0x7f303030);
}

TEST_F(TiledObjects, AreDrawnByHeightOrByIndex) {
    const std::string objects = R"(><object gid="2" y="3"/><object gid="4" x="1" y="2"/></objectgroup>)";
    EXPECT_EQ(picture(tmx("<objectgroup" + objects))[1], "eeg.");
    EXPECT_EQ(picture(tmx(R"(<objectgroup draworder="index")" + objects))[1], "egg.");
}

TEST_F(TiledObjects, StandOnTheirBottomCentreOnAnIsometricMap) {
    EXPECT_EQ(picture(tmx(R"(<objectgroup><object gid="1" x="4" y="2"/></objectgroup>)",
                          R"(width="2" height="2" orientation="isometric")")),
              (Rows{"....", "..ab", "..cd", "...."}));
}

TEST_F(TiledObjects, ATemplateSuppliesWhatIsLeftOut) {
    dir.write("t/own.png", letter_png({"xy"}));
    dir.write("t/own.tsx",
              R"(<tileset tilewidth="1" tileheight="1" objectalignment="topleft"><image source="own.png"/></tileset>)");
    dir.write("t/a.tx",
              R"(<template><tileset firstgid="3" source="own.tsx"/><object name="coin" gid="4" width="2" height="1">
        <properties><property name="worth" value="1"/><property name="sound" value="ping"/></properties></object></template>)");
    dir.write("t/a.tj",
              R"({"tileset":{"firstgid":3,"source":"own.tsx"},"object":{"name":"coin","gid":4,"width":2,"height":1,
        "properties":[{"name":"worth","value":"1"},{"name":"sound","value":"ping"}]}})");
    for (const std::string name : {"t/a.tx", "t/a.tj"}) {
        std::string body = R"(<objectgroup name="loot"><object gid="2" x="2" y="3" template=")" + name;
        body += R"("/><object x="1" template=")" + name;
        const Map map =
            load(tmx(body + R"("><properties><property name="worth" value="5"/></properties></object></objectgroup>)"));
        EXPECT_EQ(seen(map, {}, {4, 3}), (Rows{".yy.", "....", "..ee"})) << name;
        const Object& coin = map.layer<ObjectLayer>("loot").objects()[1];
        EXPECT_EQ(coin.name + coin.properties.text("worth") + coin.properties.text("sound"), "coin5ping");
    }
}

TEST_F(TiledObjects, ShapesAreReadFromEitherForm) {
    const Map xml = load(tmx(R"(<objectgroup name="marks"><object id="7" type="spawn" x="1.5"><point/></object>
        <object><ellipse/></object><object><polygon points="0,0 1.5,-2"/></object>
        <object><text>a &amp; b</text></object><object/></objectgroup>)"));
    const Map json =
        load(tmj(R"({"type":"objectgroup","name":"marks","objects":[{"id":7,"class":"spawn","x":1.5,"point":true},
        {"ellipse":true},{"polygon":[{"x":0,"y":0},{"x":1.5,"y":-2}]},{"text":{"text":"a \u0026 b"}},{"point":false}]})"));
    for (const Map* map : {&xml, &json}) {
        const std::span<const Object> marks = map->layer<ObjectLayer>("marks").objects();
        std::vector<Shape> shapes(marks.size());
        std::ranges::transform(marks, shapes.begin(), &Object::shape);
        ASSERT_EQ(shapes, (std::vector{Shape::point, Shape::ellipse, Shape::polygon, Shape::text, Shape::rectangle}));
        EXPECT_EQ(std::tuple(marks[0].id, marks[0].type, marks[0].x), std::tuple(7, "spawn", 1.5));
        EXPECT_EQ(marks[2].points, (std::vector<Vec2>{{0, 0}, {1.5, -2}}));
        EXPECT_EQ(marks[3].text, "a & b");
    }
}

TEST_F(TiledObjects, TextKeepsItsStyleAndSharesItsFont) {
    const Map xml = load(tmx(R"(<objectgroup name="a" color="teal"><object><text fontfamily="DejaVu Sans" pixelsize="20"
        bold="1" underline="1" kerning="0" wrap="1" color="#80ff0000" halign="justify" valign="center">a</text></object>
        <object><text fontfamily="DejaVu Sans" pixelsize="20" bold="1">b</text></object></objectgroup>)"));
    const Map json = load(tmj(R"({"type":"objectgroup","name":"a","color":"#008080","objects":[
        {"text":{"fontfamily":"DejaVu Sans","pixelsize":20,"bold":true,"underline":true,"kerning":false,"wrap":true,
                 "color":"#80ff0000","halign":"justify","valign":"center","text":"a"}},
        {"text":{"fontfamily":"DejaVu Sans","pixelsize":20,"bold":true,"text":"b"}}]})"));
    for (const Map* map : {&xml, &json}) {
        const auto& layer = map->layer<ObjectLayer>("a");
        const TextFormat& text = *layer.objects()[0].text_format;
        EXPECT_EQ(layer.color, Color::rgb(0x008080));
        EXPECT_EQ(std::tuple(text.family, text.pixel_size, text.color),
                  std::tuple("DejaVu Sans", 20, Color{255, 0, 0, 128}));
        EXPECT_TRUE(text.bold && text.underline && text.wrap && !text.kerning && !text.italic && !text.strikeout);
        EXPECT_TRUE(text.align == Align::justify && text.vertical_align == VerticalAlign::middle);
        EXPECT_EQ(text.font != nullptr, has_outline_fonts() && find_system_font("DejaVu Sans").has_value());
        EXPECT_EQ(text.font, layer.objects()[1].text_format->font);
    }
}

TEST_F(TiledObjects, PropertiesOfEveryTypeAreReadFromEitherForm) {
    const Map xml = load(tmx(R"(<properties><property name="story">two
lines</property><property name="dark" type="bool" value="true"/>
        <property name="wind" type="class" propertytype="Weather"><properties>
        <property name="speed" type="float" value="2.5"/></properties></property>
        <property name="keys" type="list"><item type="int" value="4"/></property></properties>)"));
    const Map json = load(tmj("", R"("width":1,"height":1,"properties":[{"name":"story","value":"two\nlines"},
        {"name":"dark","type":"bool","value":true},
        {"name":"wind","type":"class","propertytype":"Weather","value":{"speed":2.5}},
        {"name":"keys","type":"list","value":[{"type":"int","value":4}]}])"));
    for (const Properties& properties : {xml.properties, json.properties}) {
        ASSERT_EQ(properties.items.size(), 4);
        EXPECT_EQ(properties.text("story"), "two\nlines");
        EXPECT_TRUE(properties.flag("dark"));
        EXPECT_EQ(properties.items[2].custom_type, "Weather");
        EXPECT_EQ(properties.items[2].members.number("speed"), 2.5);
        EXPECT_EQ(properties.items[3].members.items.at(0).value, "4");
    }
}

} // namespace
} // namespace blitloom::test
