#include "c_api/fixture.hpp"

#include <array>
#include <set>
#include <thread>
#include <tuple>

namespace blitloom::test {
namespace {

/// Calls functions with good arguments, but for one null pointer at a time.
class Nulls : public CApi {
protected:
    template <class... Arguments>
    void check(const std::string& function, BlitloomStatus (*call)(Arguments...)) {
        const std::array pointers{std::is_pointer_v<Arguments>...};
        for (std::size_t null = 0; null < pointers.size(); ++null) {
            const std::string argument = function + " " + std::to_string(null + 1);
            if (pointers[null] && !optional_.contains(argument)) {
                std::size_t place = 0;
                zeros_ = {};
                const std::tuple<Arguments...> arguments{
                    (place++ == null ? Arguments{} : good<Arguments>(function))...};
                EXPECT_TRUE(refused(std::apply(call, arguments), "is null")) << argument;
                ++refusals;
            }
        }
    }

    int refusals = 0;

private:
    template <class Value>
    Value good(const std::string& function) {
        using Target = std::remove_const_t<std::remove_pointer_t<Value>>;
        const bool of_objects = function.find("object") != std::string::npos;
        if constexpr (std::is_same_v<Value, std::size_t>) {
            return of_objects ? 0 : 1;
        } else if constexpr (std::is_same_v<Value, BlitloomFormat>) {
            return BLITLOOM_RGB565;
        } else if constexpr (!std::is_pointer_v<Value>) {
            return {};
        } else if constexpr (std::is_same_v<Target, BlitloomLayer>) {
            return ask<BlitloomLayer*>(blitloom_map_find_layer, map_, of_objects ? "actors" : "ground");
        } else if constexpr (std::is_same_v<Target, BlitloomPlacedSprite>) {
            return &placed_;
        } else if constexpr (!std::is_void_v<Target> && !requires { alignof(Target); }) {
            return std::get<Target*>(handles_);
        } else {
            return static_cast<Value>(static_cast<void*>(zeros_.data()));
        }
    }

    /// The arguments, counted from 1, that the headers allow to be null.
    const std::set<std::string> optional_{"blitloom_draw_batch 4",      "blitloom_draw_image 5",
                                          "blitloom_draw_sprite 5",     "blitloom_layer_add_object 5",
                                          "blitloom_map_add_tileset 3", "blitloom_map_export_png 3",
                                          "blitloom_scroll 5",          "blitloom_draw_many 5"};
    BlitloomImage* image_ = new_row({0});
    BlitloomMap* map_ = make(blitloom_map_destroy, blitloom_map_load, BLITLOOM_SOURCE_DIR "/examples/assets/level.tmx");
    BlitloomSheet sheet_{{1, 1}, 0, 0, 0, false};
    BlitloomPlacedSprite placed_{new_sprite(image_), 0, 0, 0};
    std::tuple<BlitloomImage*, BlitloomMap*, BlitloomPainter*, BlitloomPalette*, BlitloomRegion*, BlitloomSprite*,
               BlitloomTileset*>
        handles_{image_,
                 map_,
                 new_canvas(image_),
                 new_palette({}),
                 new_region({}),
                 new_sprite(image_),
                 make(blitloom_tileset_destroy, blitloom_tileset_create, image_, &sheet_)};
    /// Stands for any text, struct or result.
    std::array<std::uint64_t, 32> zeros_{};
};

TEST_F(Nulls, AreRefusedByEveryFunction) {
#include "every_function.inc"
    EXPECT_GT(refusals, 150);

    // These accept null, as free() does.
    blitloom_image_destroy(nullptr);
    blitloom_map_destroy(nullptr);
    blitloom_painter_destroy(nullptr);
    blitloom_palette_destroy(nullptr);
    blitloom_region_destroy(nullptr);
    blitloom_sprite_destroy(nullptr);
    blitloom_tileset_destroy(nullptr);
}

TEST_F(CApi, TurnsEachKindOfErrorIntoItsStatus) {
    BlitloomImage* image = new_row({0});
    BlitloomPainter* canvas = new_canvas(image);
    BlitloomPalette* palette = nullptr;
    EXPECT_TRUE(
        fails(blitloom_draw_image(canvas, new_image({1, 1}), 0, 0, nullptr), BLITLOOM_FORMAT_MISMATCH, "index"));
    EXPECT_TRUE(fails(blitloom_image_palette(new_image({1, 1}), &palette), BLITLOOM_FORMAT_MISMATCH, "no palette"));
    EXPECT_EQ(blitloom_image_create(INT32_MAX, INT32_MAX, BLITLOOM_RGB565, &image), BLITLOOM_LIMIT_EXCEEDED);
    EXPECT_EQ(image, nullptr);
    EXPECT_TRUE(fails(blitloom_image_load(BLITLOOM_SOURCE_DIR "/absent.png", &image), BLITLOOM_IO, "absent.png"));
    BlitloomMap* map = nullptr;
    EXPECT_TRUE(fails(blitloom_map_decode("<map", 4, "half.tmx", &map), BLITLOOM_BAD_FILE, "half.tmx"));
}

TEST_F(CApi, RefusesNumbersThatNameNothingAndValuesWithoutTheirBit) {
    BlitloomImage* image = new_image({1, 1});
    const auto draw_with = [canvas = new_canvas(image), sprite = new_sprite(image)](auto change) {
        BlitloomDrawOptions options{};
        change(options);
        return blitloom_draw_sprite(canvas, sprite, 0, 0, &options);
    };
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.flip = 256; }), "the flip"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.blend = 18; }), "the blend"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.use = 256; }), "unknown bit"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.key = 1; }), "BLITLOOM_USE_KEY"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.target_key = 1; }), "BLITLOOM_USE_TARGET_KEY"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.size.height = 1; }), "BLITLOOM_USE_SIZE"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.pivot.y = 1; }), "BLITLOOM_USE_PIVOT"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.tint.a = 1; }), "BLITLOOM_USE_TINT"));
    EXPECT_TRUE(refused(draw_with([](auto& options) { options.opacity = 1; }), "BLITLOOM_USE_OPACITY"));
    EXPECT_TRUE(refused(blitloom_image_create(1, 1, 256, &image), "the format"));
}

TEST_F(CApi, EachThreadHasItsOwnMessage) {
    ASSERT_TRUE(refused(blitloom_unclip(nullptr), "the painter"));
    std::thread([] {
        EXPECT_STREQ(blitloom_error_message(), "");
        EXPECT_TRUE(refused(blitloom_map_set_time(nullptr, 0), "the map"));
    }).join();
    EXPECT_STREQ(blitloom_error_message(), "the painter is null");
}

} // namespace
} // namespace blitloom::test
