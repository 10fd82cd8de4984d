#include "c_api/fixture.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>

namespace blitloom::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

constexpr const char* level_path = BLITLOOM_SOURCE_DIR "/examples/assets/level.tmx";

/// A map of four cells in a row, with tiles of two pixels: 1 is (1, 2), and 2 is (3, clear).
class CMap : public CApi {
protected:
    CMap() {
        const BlitloomSheet sheet{{2, 1}, 0, 0, 9, true};
        tileset = make(blitloom_tileset_destroy, blitloom_tileset_create, new_row({1, 2, 3, 9}), &sheet);
        BlitloomMapLayout layout{};
        layout.size = {4, 1};
        layout.cell_size = {2, 1};
        map = make(blitloom_map_destroy, blitloom_map_create, &layout);
    }

    std::vector<std::uint8_t> picture(const BlitloomCamera& camera = {}) {
        BlitloomImage* target = new_image({8, 1}, BLITLOOM_INDEXED8);
        ok(blitloom_draw_map(new_canvas(target), map, &camera));
        return row_of(target);
    }

    BlitloomTileset* tileset;
    BlitloomMap* map;
};

TEST_F(CMap, IsBuiltAndEditedInCode) {
    const BlitloomAnimationFrame frames[] = {{0, 100}, {1, 100}};
    ok(blitloom_tileset_set_sprite(tileset, 2, new_sprite(new_row({8, 8}))));
    ok(blitloom_tileset_animate(tileset, 2, frames, 2));
    EXPECT_EQ(ask<std::uint32_t>(blitloom_map_add_tileset, map, tileset), 1);
    auto* layer = ask<BlitloomLayer*>(blitloom_map_add_tile_layer, map, "ground");
    const BlitloomCell cells[] = {BLITLOOM_CELL(1, BLITLOOM_FLIP_HORIZONTAL), 2};
    ok(blitloom_layer_fill_cells(layer, {0, 0, 4, 1}, 1));
    ok(blitloom_layer_paste_cells(layer, {1, 0, 2, 1}, cells, 2));
    ok(blitloom_layer_set_cell(layer, 3, 0, 3));
    EXPECT_THAT(picture(), ElementsAre(1, 2, 2, 1, 3, 0, 1, 2));
    ok(blitloom_map_set_time(map, 150));
    const BlitloomRect view{2, 0, 5, 1};
    BlitloomCamera camera{};
    camera.x = 3;
    camera.view = &view;
    EXPECT_THAT(picture(camera), ElementsAre(0, 0, 1, 3, 0, 3, 0, 0));

    const auto cell = ask<BlitloomCell>(blitloom_layer_get_cell, layer, 1, 0);
    EXPECT_EQ(BLITLOOM_CELL_TILE(cell), 1);
    EXPECT_EQ(BLITLOOM_CELL_FLIP(cell), BLITLOOM_FLIP_HORIZONTAL);
    EXPECT_TRUE(refused(blitloom_layer_set_cell(layer, 0, 0, 77), "77"));
    EXPECT_EQ(blitloom_layer_paste_cells(layer, {0, 0, 3, 1}, cells, 2), BLITLOOM_INVALID_ARGUMENT);
    EXPECT_TRUE(refused(blitloom_layer_move_object(layer, 0, 0, 0), "not an object layer"));
}

TEST_F(CMap, LayersHaveStyles) {
    auto* layer = ask<BlitloomLayer*>(blitloom_map_add_image_layer, map, "back", new_sprite(new_row({1, 2, 3})));
    auto style = ask<BlitloomLayerStyle>(blitloom_layer_get_style, layer);
    style.offset.x = 1;
    style.wrap_x = true;
    ok(blitloom_layer_set_style(layer, &style));
    EXPECT_THAT(picture(), ElementsAre(3, 1, 2, 3, 1, 2, 3, 1));
    const BlitloomPoint shift{1, 0};
    ok(blitloom_layer_set_line_offsets(layer, &shift, 1));
    EXPECT_THAT(picture(), ElementsAre(2, 3, 1, 2, 3, 1, 2, 3));

    style = {{1, 2}, {3, 4}, 0.5, {5, 6, 7, 8}, BLITLOOM_BLEND_ADD, false, false, true};
    ok(blitloom_layer_set_style(layer, &style));
    EXPECT_THAT(ask<BlitloomLayerStyle>(blitloom_layer_get_style, layer),
                FieldsAre(FieldsAre(1, 2), FieldsAre(3, 4), 0.5, FieldsAre(5, 6, 7, 8), 2, false, false, true));
    auto* objects = ask<BlitloomLayer*>(blitloom_map_add_object_layer, map, "things");
    EXPECT_TRUE(refused(blitloom_layer_set_style(objects, &style), "cannot wrap"));
}

TEST_F(CMap, ObjectsMoveAndHide) {
    ok(blitloom_map_add_tileset(map, tileset, nullptr));
    auto* layer = ask<BlitloomLayer*>(blitloom_map_add_object_layer, map, "things");
    ok(blitloom_layer_add_object(layer, 2, 0, 1, nullptr));
    const auto index = ask<std::size_t>(blitloom_layer_add_object, layer, 1U, 2, 1);
    EXPECT_THAT(picture(), ElementsAre(3, 0, 1, 2, 0, 0, 0, 0));
    ok(blitloom_layer_move_object(layer, index, 7, 1));
    ok(blitloom_layer_show_object(layer, 0, false));
    EXPECT_THAT(picture(), ElementsAre(0, 0, 0, 0, 0, 0, 0, 1));
    BlitloomObject object;
    EXPECT_TRUE(refused(blitloom_layer_get_object(layer, 2, &object), "past"));
}

TEST_F(CMap, IsSeenThroughAZoomOrScanLines) {
    ok(blitloom_map_add_tileset(map, tileset, nullptr));
    ok(blitloom_layer_fill_cells(ask<BlitloomLayer*>(blitloom_map_add_tile_layer, map, ""), {0, 0, 4, 1}, 1));
    BlitloomCamera camera{};
    camera.zoom = 3;
    ok(blitloom_camera_look_at(&camera, {1, 0}, {4, 0}));
    EXPECT_THAT(picture(camera), ElementsAre(0, 1, 1, 1, 2, 2, 2, 1));
    EXPECT_THAT(ask<BlitloomVec2>(blitloom_camera_project, &camera, BlitloomVec2{2, 1}), FieldsAre(7, 3));
    EXPECT_THAT(ask<BlitloomVec2>(blitloom_camera_unproject, &camera, BlitloomVec2{7, 3}), FieldsAre(2, 1));

    // The one row looks at the ground two pixels ahead, where a map pixel is two wide.
    const BlitloomPerspective perspective{{0, 2.5}, 0.25, 0, {2, 0}, 4};
    BlitloomScanLine line{};
    ok(blitloom_perspective_scan_lines(&perspective, &line, 1));
    camera = {0, 0, nullptr, false, 0, 0, {}, &line, 1};
    EXPECT_THAT(picture(camera), ElementsAre(0, 0, 1, 1, 2, 2, 1, 1));
    BlitloomVec2 at{};
    EXPECT_EQ(ask<double>(blitloom_perspective_project, &perspective, BlitloomVec2{1, 0.5}, &at), 2);
    EXPECT_THAT(at, FieldsAre(4, 0.5));
}

TEST_F(CMap, SortsSpritesAmongItsObjects) {
    ok(blitloom_map_add_tileset(map, tileset, nullptr));
    auto* layer = ask<BlitloomLayer*>(blitloom_map_add_object_layer, map, "things");
    ok(blitloom_layer_add_object(layer, 1, 1, 1, nullptr));
    const BlitloomSprite* hero = new_sprite(new_row({7, 7}));
    const BlitloomMapSprite sprites[] = {{hero, layer, {0, 0}, -0.5, nullptr}, {hero, layer, {2, 0}, 0, nullptr}};
    BlitloomImage* target = new_image({5, 1}, BLITLOOM_INDEXED8);
    const BlitloomCamera camera{};
    ok(blitloom_draw_map_with(new_canvas(target), map, &camera, sprites, 2));
    EXPECT_THAT(row_of(target), ElementsAre(7, 1, 7, 7, 0));
}

TEST_F(CApi, CopiesAMapWithItsWarningsAndDrawsItsOverlay) {
    const std::string text = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
      <imagelayer visible="0"><image source="absent.png"/></imagelayer>
      <objectgroup color="#00ff00"><object x="1" y="1" width="5" height="5"/></objectgroup></map>)";
    BlitloomMap* map = make(blitloom_map_destroy, blitloom_map_copy,
                            make(blitloom_map_destroy, blitloom_map_decode, text.data(), text.size(), level_path));
    EXPECT_THAT(ask<const char*>(blitloom_map_get_warning, map, 0U), testing::HasSubstr("absent.png"));
    EXPECT_EQ(ask<const char*>(blitloom_map_get_warning, map, 1U), nullptr);
    BlitloomImage* target = new_image({8, 8});
    const BlitloomCamera camera{};
    ok(blitloom_draw_overlay(new_canvas(target), map, &camera, BLITLOOM_OVERLAY_SHAPES));
    EXPECT_EQ(argb_at(pixels_of(target), 1, 3), 0xff00ff00);
    EXPECT_TRUE(refused(blitloom_draw_overlay(new_canvas(target), map, &camera, 8), "unknown bit"));
}

TEST_F(CApi, DrawsALoadedMapAsCppDoes) {
    BlitloomMap* map = make(blitloom_map_destroy, blitloom_map_load, level_path);
    const Map level = load_map(level_path);
    for (const bool parallax : {true, false}) {
        Image expected({90, 60}, Format::xrgb8888);
        Canvas(expected).draw(level, {.x = 333, .y = 120, .parallax = parallax});
        const BlitloomCamera camera{333, 120, nullptr, !parallax, 0, 0, {}, nullptr, 0};
        BlitloomImage* target = new_image(expected.size());
        std::vector<BlitloomLayer*> layers(ask<std::size_t>(blitloom_map_layers, map, nullptr, 0U));
        EXPECT_EQ(ask<std::size_t>(blitloom_map_layers, map, layers.data(), layers.size()), 9);
        for (const BlitloomLayer* layer : layers) {
            ok(blitloom_draw_layer(new_canvas(target), layer, &camera));
        }
        EXPECT_TRUE(is_crop(pixels_of(target), expected, expected.rect()));
    }
}

TEST_F(CApi, ExportsAMap) {
    const TempDir folder;
    BlitloomMap* map = make(blitloom_map_destroy, blitloom_map_load, level_path);
    ok(blitloom_map_export_png(map, io::to_utf8(folder / "whole.png").c_str(), nullptr));
    const Image whole = load_image(folder / "whole.png");
    EXPECT_EQ(whole.size(), (Size{1600, 224}));

    const BlitloomRect region{600, 300, 40, 30};
    const BlitloomExportOptions options{2, &region, {}, 1, true};
    ok(blitloom_map_export_png(map, io::to_utf8(folder / "part.png").c_str(), &options));
    EXPECT_TRUE(shows(load_image(folder / "part.png"), {40, 30},
                      [&](int x, int y) { return argb_at(whole, 300 + x / 2, 150 + y / 2); }));
}

TEST_F(CApi, ReadsWhatAMapHolds) {
    const std::string text = R"(<map orientation="hexagonal" renderorder="left-up" width="3" height="2" tilewidth="16"
        tileheight="12" hexsidelength="4" staggeraxis="x" staggerindex="odd" backgroundcolor="#80102030">
      <properties><property name="title" value="Caves"/></properties>
      <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="1" type="ice"><properties><property name="grip" type="float" value="0.5"/></properties></tile></tileset>
      <objectgroup name="marks" class="zones"><properties><property name="safe" type="bool" value="true"/></properties>
        <object id="4" name="pit" type="trap" x="1" y="2" rotation="30"><polygon points="0,0 5,6 7,8"/>
          <properties><property name="harm" type="int" value="3"/></properties></object></objectgroup></map>)";
    BlitloomMap* map = make(blitloom_map_destroy, blitloom_map_decode, text.data(), text.size(), level_path);
    EXPECT_THAT(ask<BlitloomMapLayout>(blitloom_map_layout, map),
                FieldsAre(FieldsAre(3, 2), FieldsAre(16, 12), BLITLOOM_HEXAGONAL, BLITLOOM_LEFT_UP, 4, FieldsAre(0, 0),
                          false, true, false));
    EXPECT_THAT(ask<BlitloomRect>(blitloom_map_bounds, map), FieldsAre(0, 0, 36, 30));
    EXPECT_THAT(ask<BlitloomColor>(blitloom_map_background, map), FieldsAre(0x10, 0x20, 0x30, 0x80));
    std::int64_t x = 0;
    EXPECT_EQ(ask<std::int64_t>(blitloom_map_cell_to_pixel, map, BlitloomPoint{1, 1}, &x), 18);
    EXPECT_EQ(x, 10);
    EXPECT_THAT(ask<BlitloomPoint>(blitloom_map_pixel_to_cell, map, 28, 18), FieldsAre(2, 1));
    EXPECT_STREQ(ask<const char*>(blitloom_map_property, map, "title"), "Caves");
    EXPECT_EQ(ask<const char*>(blitloom_map_property, map, "absent"), nullptr);
    EXPECT_STREQ(ask<const char*>(blitloom_map_tile_type, map, 2U), "ice");
    EXPECT_STREQ(ask<const char*>(blitloom_map_tile_property, map, 2U, "grip"), "0.5");

    auto* layer = ask<BlitloomLayer*>(blitloom_map_find_layer, map, "marks");
    EXPECT_THAT(ask<BlitloomLayerInfo>(blitloom_layer_info, layer),
                FieldsAre(testing::StrEq("marks"), testing::StrEq("zones"), BLITLOOM_OBJECT_LAYER, testing::_, 1));
    EXPECT_STREQ(ask<const char*>(blitloom_layer_property, layer, "safe"), "true");
    EXPECT_STREQ(ask<const char*>(blitloom_layer_object_property, layer, 0U, "harm"), "3");
    const auto pit = ask<BlitloomObject>(blitloom_layer_get_object, layer, 0U);
    EXPECT_THAT(pit, FieldsAre(testing::StrEq("pit"), testing::StrEq("trap"), testing::StrEq(""), testing::_, 3, 1, 2,
                               0, 0, 30, 4, 0, BLITLOOM_SHAPE_POLYGON, true));
    EXPECT_THAT(pit.points[2], FieldsAre(7, 8));
    EXPECT_TRUE(refused(blitloom_map_find_layer(map, "absent", &layer), "absent"));

    const auto* tileset =
        make(blitloom_tileset_destroy, blitloom_tileset_load, BLITLOOM_SOURCE_DIR "/examples/assets/tiles.tsx");
    EXPECT_STREQ(
        ask<const char*>(blitloom_map_tile_type, map, ask<std::uint32_t>(blitloom_map_add_tileset, map, tileset)),
        "solid");
}

} // namespace
} // namespace blitloom::test
