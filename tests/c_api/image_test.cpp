#include "c_api/fixture.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/files.hpp>
#include <blitloom/version.hpp>

namespace blitloom::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST_F(CApi, NamesItsVersionAndInstructionSet) {
    EXPECT_STREQ(blitloom_version(), version());
    EXPECT_STREQ(ask<const char*>(blitloom_instruction_set), instruction_set());
}

TEST_F(CApi, ConvertsColours) {
    EXPECT_EQ(ask<std::uint32_t>(blitloom_color_to_pixel, BlitloomColor{255, 0, 255, 255}, BLITLOOM_RGB565), 0xf81f);
    EXPECT_THAT(ask<BlitloomColor>(blitloom_pixel_to_color, 0x80800000U, BLITLOOM_ARGB8888), FieldsAre(255, 0, 0, 128));
}

TEST_F(CApi, EditsPalettes) {
    BlitloomPalette* palette = new_palette({{1, 2, 3, 4}, {5, 6, 7, 8}});
    ok(blitloom_palette_set(palette, 2, {9, 9, 9, 9}));
    ok(blitloom_palette_cycle(palette, 0, 2, 1));
    EXPECT_EQ(ask<std::size_t>(blitloom_palette_size, palette), 3);
    EXPECT_THAT(ask<BlitloomColor>(blitloom_palette_get, palette, 1), FieldsAre(1, 2, 3, 4));
}

TEST_F(CApi, DrawsOnTheCallersBottomUpMemory) {
    std::uint16_t memory[2][3] = {};
    const BlitloomPixels pixels{memory[1], 2, 2, -6, BLITLOOM_RGB565};
    BlitloomImage* image = make(blitloom_image_destroy, blitloom_image_wrap, &pixels);
    ok(blitloom_fill(new_canvas(image), {1, -5, 100, 6}, 7));
    ok(blitloom_image_set_pixel(image, 0, 1, 9));
    EXPECT_THAT(memory, ElementsAre(ElementsAre(9, 0, 0), ElementsAre(0, 7, 0)));
    EXPECT_EQ(ask<std::uint32_t>(blitloom_image_get_pixel, image, 1, 0), 7);
}

TEST_F(CApi, ViewsPalettesAndPaintersOutliveTheirImage) {
    auto* image = ask<BlitloomImage*>(blitloom_image_create, 4, 1, BLITLOOM_INDEXED8);
    BlitloomImage* view = make(blitloom_image_destroy, blitloom_image_view, image, BlitloomRect{1, 0, 2, 1});
    BlitloomPalette* palette = make(blitloom_palette_destroy, blitloom_image_palette, image);
    BlitloomPainter* canvas = new_canvas(image);
    blitloom_image_destroy(image);

    ok(blitloom_fill(canvas, {2, 0, 2, 1}, 5));
    ok(blitloom_palette_set(palette, 5, {10, 20, 30, 255}));
    EXPECT_THAT(row_of(view), ElementsAre(0, 5));
    EXPECT_EQ(pixels_of(make(blitloom_image_destroy, blitloom_image_convert, view, BLITLOOM_ARGB8888)).pixel({1, 0}),
              0xff0a141e);
}

TEST_F(CApi, SavesAndLoadsImages) {
    const TempDir folder;
    const std::string path = io::to_utf8(folder / "row.png");
    BlitloomImage* image = new_row({1, 0, 1});
    ok(blitloom_image_set_palette(image, new_palette({{0, 0, 0, 0}, {200, 100, 50, 255}})));
    ok(blitloom_image_save_png(image, path.c_str()));

    BlitloomImage* loaded = make(blitloom_image_destroy, blitloom_image_load, path.c_str());
    EXPECT_THAT(row_of(loaded), ElementsAre(1, 0, 1));
    const BlitloomPalette* palette = make(blitloom_palette_destroy, blitloom_image_palette, loaded);
    EXPECT_THAT(ask<BlitloomColor>(blitloom_palette_get, palette, 1), FieldsAre(200, 100, 50, 255));

    const std::string bytes = folder.read("row.png");
    EXPECT_THAT(row_of(make(blitloom_image_destroy, blitloom_image_decode, bytes.data(), bytes.size(), "row")),
                ElementsAre(1, 0, 1));
    EXPECT_TRUE(fails(blitloom_image_decode(bytes.data(), 40, "cut short", &loaded), BLITLOOM_BAD_FILE, "cut short"));
    EXPECT_EQ(loaded, nullptr);
    EXPECT_TRUE(fails(blitloom_image_save_png(image, (path + "/x.png").c_str()), BLITLOOM_IO, "x.png"));
}

TEST_F(CApi, TakesTheNamesOfImagesAsUtf8) {
    const TempDir folder;
    const std::string path = io::to_utf8(folder / "caf") + "\u00e9\u65e5.png";
    ok(blitloom_image_save_png(new_row({1, 0, 1}), path.c_str()));
    EXPECT_TRUE(std::filesystem::exists(io::from_utf8(path)));
    EXPECT_EQ(pixels_of(make(blitloom_image_destroy, blitloom_image_load, path.c_str())).width(), 3);
}

TEST_F(CApi, CollidesSprites) {
    const BlitloomSprite* sprite = make(blitloom_sprite_destroy, blitloom_sprite_create_keyed, new_row({4, 9, 9}), 9U);
    EXPECT_THAT(ask<BlitloomSize>(blitloom_sprite_size, sprite), FieldsAre(3, 1));
    const BlitloomPlacedSprite still{sprite, 2, 7, BLITLOOM_FLIP_NONE};
    BlitloomPlacedSprite other{sprite, 0, 7, BLITLOOM_FLIP_NONE};
    EXPECT_FALSE(ask<bool>(blitloom_collide, &still, &other));
    other.flip = BLITLOOM_FLIP_HORIZONTAL;
    EXPECT_TRUE(ask<bool>(blitloom_collide, &still, &other));
}

TEST_F(CApi, CombinesRegions) {
    BlitloomRegion* region = new_region({{0, 0, 10, 10}, {5, 5, -1, 3}});
    ok(blitloom_region_unite(region, new_region({{10, 0, 10, 10}})));
    ok(blitloom_region_subtract(region, new_region({{4, -1, 2, 20}})));
    ok(blitloom_region_intersect(region, new_region({{1, 2, 100, 3}})));
    ok(blitloom_region_translate(region, 100, -2));
    ok(blitloom_region_unite(region, region));

    EXPECT_THAT(ask<BlitloomBox>(blitloom_region_bounds, region), FieldsAre(101, 0, 120, 3));
    EXPECT_TRUE(ask<bool>(blitloom_region_contains, region, 103, 2));
    EXPECT_FALSE(ask<bool>(blitloom_region_contains, region, 104, 2));
    BlitloomBox boxes[2] = {};
    EXPECT_EQ(ask<std::size_t>(blitloom_region_boxes, region, nullptr, 0U), 2);
    EXPECT_EQ(ask<std::size_t>(blitloom_region_boxes, region, boxes, 1U), 2);
    EXPECT_THAT(boxes, ElementsAre(FieldsAre(101, 0, 104, 3), FieldsAre(0, 0, 0, 0)));
}

} // namespace
} // namespace blitloom::test
