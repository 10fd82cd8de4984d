#include "sheets/sheets.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/image_file.hpp>

namespace blitloom::test {
namespace {

constexpr std::uint32_t dot(std::uint32_t number) {
    return 0xff000000 + number;
}

/// Its image is 3 by 2 pixels, with the values dot(1) to dot(6).
SpriteSheet atlas(const std::string& json) {
    Pixels pixels{dot(1), dot(2), dot(3), dot(4), dot(5), dot(6)};
    const std::vector<std::uint8_t> png = encode_png({pixels.data(), {3, 2}, 12, Format::argb8888});
    return load_sheet(
        "art/hero.json",
        holding({{"art/hero.json", file_bytes(json)}, {"art/hero.png", png}, {"art/more/page.png", png}}));
}

std::vector<std::uint32_t> frames_in(const Animation& animation) {
    std::vector<std::uint32_t> frames;
    for (const AnimationStep step : animation.steps()) {
        frames.push_back(step.frame);
    }
    return frames;
}

TEST(Atlas, RestoresTrimmedAndRotatedFrames) {
    const SpriteSheet sheet = atlas(R"({"frames": {
        "run_10.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true, "pivot": {"x": 0.5, "y": 1}},
        "run_9.png": {"frame": {"x": 1, "y": 1, "w": 2, "h": 1}, "trimmed": true,
                      "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}},
        "nothing": {"frame": {"x": 0, "y": 0, "w": 0, "h": 0}, "sourceSize": {"w": 1, "h": 1}}},
        "meta": {"image": "more\\page.png"}})");
    EXPECT_EQ(pixels_of(sheet.frame("run_10.png")), (Pixels{dot(3), dot(6), dot(2), dot(5), dot(1), dot(4)}));
    EXPECT_EQ(sheet.frame(0).pivot, (Vec2{1, 3}));
    EXPECT_EQ(pixels_of(sheet.frame(1)), (Pixels{0, dot(5), dot(6), 0, 0, 0}));
    EXPECT_EQ(pixels_of(sheet.frame(2)), Pixels{0});
    EXPECT_THAT(frames_in(sheet.animation("run")), testing::ElementsAre(1, 0));
}

TEST(Atlas, MayStartWithAComment) {
    const SpriteSheet sheet = atlas(R"(// packed by hand
        {"frames": {"a": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}})");
    EXPECT_EQ(pixels_of(sheet.frame("a")), Pixels{dot(2)});
}

TEST(Atlas, ReadsAsepritesTagsAndSlices) {
    // Frame 1 was empty and left out, the rest are out of order, and there is a byte order mark.
    const SpriteSheet sheet = atlas("\xef\xbb\xbf"
                                    R"({"frames": [
        {"filename": "hero 2.aseprite", "frame": {"x": 1, "y": 0, "w": 1, "h": 2}, "duration": 60},
        {"filename": "hero 0.aseprite", "frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "duration": 40},
        {"filename": "hero 3.aseprite", "frame": {"x": 2, "y": 0, "w": 1, "h": 2}, "duration": 80}],
        "meta": {"frameTags": [{"name": "é", "from": 2, "to": 3, "direction": "pingpong", "repeat": "2"}],
                 "slices": [{"name": "feet", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 1, "w": 1, "h": 1},
                                                       "pivot": {"x": 0, "y": 1}}]}]}})");
    EXPECT_THAT(frames_in(sheet.animation("é")), testing::ElementsAre(1, 2));
    EXPECT_EQ(sheet.animation("é").end(), 200);
    EXPECT_EQ(sheet.frame(2).pivot, (Vec2{0, 2}));
    EXPECT_EQ(sheet.frame(1).sprite.pixels().row(0), sheet.frame(0).sprite.pixels().row(0) + 4) << "they share pixels";
}

TEST(Atlas, ReadsSeveralPagesAndListedAnimations) {
    const SpriteSheet sheet = atlas(R"({"textures": [
        {"image": "hero.png", "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
        {"image": "more/page.png", "frames": [{"filename": "b", "frame": {"x": 2, "y": 1, "w": 1, "h": 1}}]}],
        "animations": {"blink": ["b", "a", "b"]}})");
    EXPECT_EQ(pixels_of(sheet.frame("b")), Pixels{dot(6)});
    EXPECT_THAT(frames_in(sheet.animation("blink")), testing::ElementsAre(1, 0, 1));
}

TEST(Atlas, NamesTheCauseOfAFault) {
    const std::pair<const char*, const char*> faults[] = {
        {R"({"layers": []})", "not an atlas"},
        {R"({"frames": {"a": {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}}}})",
         "\"a\" lies outside its image, which is 3x2"},
        {R"({"frames": {"a": {}}})", "has no \"frame\""},
        {R"({"frames": [], "meta": {"image": "lost.png"}})", "lost.png"},
        {"<TextureAtlas/>", "is not an Aseprite file, a JSON atlas or an image"}};
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { return atlas(fault.first); }),
                    testing::AllOf(testing::HasSubstr("hero.json"), testing::HasSubstr(fault.second)));
    }
}

TEST(SheetInC, IsCutAnimatedRecolouredAndDrawn) {
    Pixels pixels{0xff000000, 0xffffffff};
    const BlitloomPixels memory{pixels.data(), 2, 1, 8, BLITLOOM_ARGB8888};
    const BlitloomSheet grid{{1, 1}, 0, 0, 0, false};
    const BlitloomAnimationStep steps[] = {{0, 10}, {1, 20}};
    BlitloomImage *image = nullptr, *indexed = nullptr;
    BlitloomPalette* palette = nullptr;
    BlitloomSpriteSheet* sheet = nullptr;
    BlitloomAnimation* animation = nullptr;
    BlitloomPainter* canvas = nullptr;
    BlitloomAnimationInfo info{};
    std::uint32_t frame = 0;
    blitloom_image_wrap(&memory, &image);
    blitloom_palette_choose(&image, 1, 2, &palette);
    blitloom_image_to_indexed(image, palette, BLITLOOM_DITHER_NONE, &indexed);
    blitloom_palette_fade(palette, {0, 0, 0, 255}, 0.5, palette);
    blitloom_image_set_palette(indexed, palette);
    blitloom_sheet_create_grid(indexed, &grid, &sheet);
    blitloom_animation_create(steps, 2, BLITLOOM_REVERSE, 1, &animation);
    blitloom_animation_info(animation, &info);
    blitloom_sheet_set_animation(sheet, "back", animation);
    blitloom_sheet_frame_at(sheet, "back", 19, &frame);
    blitloom_canvas_create(image, &canvas);
    EXPECT_EQ(blitloom_draw_frame(canvas, sheet, frame, 0, 0, nullptr), BLITLOOM_OK) << blitloom_error_message();
    EXPECT_EQ(pixels[0], 0xff808080);
    EXPECT_EQ(info.end, 30);
    EXPECT_EQ(blitloom_sheet_find_frame(sheet, "none", &frame), BLITLOOM_INVALID_ARGUMENT);
    blitloom_painter_destroy(canvas);
    blitloom_animation_destroy(animation);
    blitloom_sheet_destroy(sheet);
    blitloom_palette_destroy(palette);
    blitloom_image_destroy(indexed);
    blitloom_image_destroy(image);
}

/// Calls each function with null for every pointer.
template <class... Arguments>
BlitloomStatus with_nulls(BlitloomStatus (*call)(Arguments...)) {
    return call(Arguments{}...);
}

TEST(SheetInC, RefusesNullPointers) {
    const auto refused = [](auto... calls) { return (... && (with_nulls(calls) == BLITLOOM_INVALID_ARGUMENT)); };
    EXPECT_TRUE(refused(blitloom_animation_create, blitloom_animation_frame_at, blitloom_animation_info,
                        blitloom_sheet_create, blitloom_sheet_create_grid, blitloom_sheet_load, blitloom_sheet_decode,
                        blitloom_sheet_load_layers, blitloom_sheet_counts, blitloom_sheet_frame, blitloom_sheet_sprite,
                        blitloom_sheet_find_frame, blitloom_sheet_frame_at, blitloom_draw_frame,
                        blitloom_sheet_animation_name, blitloom_sheet_animation, blitloom_sheet_slice_name,
                        blitloom_sheet_slice, blitloom_sheet_add_frame, blitloom_sheet_set_animation,
                        blitloom_sheet_set_pivot));
    EXPECT_TRUE(refused(blitloom_palette_nearest, blitloom_palette_remap, blitloom_palette_choose,
                        blitloom_palette_fade, blitloom_palette_cross_fade, blitloom_image_to_indexed));
}

TEST(SheetInC, IsLoadedAndDescribed) {
    const char* const path = BLITLOOM_SOURCE_DIR "/examples/assets/rpg/hero.aseprite";
    BlitloomSpriteSheet* sheet = nullptr;
    ASSERT_EQ(blitloom_sheet_load(path, nullptr, &sheet), BLITLOOM_OK);
    BlitloomSheetCounts counts{};
    BlitloomSheetFrame frame{};
    BlitloomSlice slice{};
    const char* name = "";
    blitloom_sheet_counts(sheet, &counts);
    blitloom_sheet_frame(sheet, 8, &frame);
    blitloom_sheet_slice(sheet, "feet", 8, &slice);
    blitloom_sheet_animation_name(sheet, 5, &name);
    EXPECT_EQ(counts.frames, 9U);
    EXPECT_EQ(frame.milliseconds, 130);
    EXPECT_EQ(frame.pivot.y, slice.bounds.y + slice.pivot.y);
    EXPECT_STREQ(name, "walk_up");
    EXPECT_EQ(blitloom_sheet_animation_name(sheet, counts.animations, &name), BLITLOOM_INVALID_ARGUMENT);
    blitloom_sheet_destroy(sheet);
}

} // namespace
} // namespace blitloom::test
