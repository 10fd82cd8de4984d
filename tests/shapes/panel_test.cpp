#include "shapes/trial.hpp"

#include <blitloom/error.hpp>

namespace blitloom::test {
namespace {

Image random_picture(InkTrial& trial, Size size) {
    Image picture(size, trial.before.format());
    paint_random_art(trial.dice, picture, 0);
    return Image(picture.view().with_palette(nullptr));
}

/// Draws the picture's pixel `source(x, y)` on each pixel of an area, where x and y count from its corner.
template <class Source>
Image pixel_by_pixel(const InkTrial& trial, const Sprite& sprite, Rect area, Source source) {
    Image wanted = trial.before;
    Canvas canvas(wanted);
    const Rect visible = intersect(area, wanted.rect());
    for (std::int32_t i = 0; i < visible.width * visible.height; ++i) {
        if (const Point at{visible.x + i % visible.width, visible.y + i / visible.width}; trial.clip.contains(at)) {
            const Point from = source(std::int64_t{at.x} - area.x, std::int64_t{at.y} - area.y);
            canvas.draw(sprite.pixels().view({from.x, from.y, 1, 1}), at, {.blend = trial.blend});
        }
    }
    return wanted;
}

TEST(Panels, ATiledSpriteRepeatsFromAnyOffset) {
    for (std::uint64_t seed = 0; seed < trial_count(30); ++seed) {
        InkTrial trial(seed, {30, 16});
        const Sprite sprite(random_picture(trial, {5, 3}));
        const Rect area = random_rect(trial.dice, trial.before.size());
        const Point offset{trial.dice.extreme(), trial.dice.between(-9, 9)};
        const Image wanted = pixel_by_pixel(trial, sprite, area, [&](std::int64_t x, std::int64_t y) {
            return Point{saturate(4 - ((x - offset.x) % 5 + 5) % 5), saturate(((y - offset.y) % 3 + 3) % 3)};
        });
        ASSERT_TRUE(trial.gives(wanted,
                                [&](Painter& painter) {
                                    painter.draw_tiled(sprite, area, offset,
                                                       {.flip = Flip::horizontal, .blend = trial.blend});
                                }))
            << ", seed " << seed;
    }
}

/// Very small tiles are repeated into blocks, of which an area may need several, and the others are a grid.
TEST(Panels, ATiledSpriteOfAnySizeIsItsCopiesSideBySide) {
    for (std::uint64_t seed = 0; seed < trial_count(40); ++seed) {
        InkTrial trial(seed, {300, 60});
        Dice& dice = trial.dice;
        const bool indexed = trial.before.format() == Format::indexed8;
        Image picture({dice.among({1, 3, 8, 17, 300}), dice.among({2, 5, 16, 70})},
                      indexed ? Format::indexed8 : random_format(dice));
        paint_random_art(dice, picture, 0);
        const bool keyed = dice.one_in(2) && !format_info(picture.format()).has_alpha;
        const Sprite sprite(picture, {.key = keyed ? std::optional<Key>(0) : std::nullopt});
        const DrawOptions options{.flip = static_cast<Flip>(dice.between(0, 7)), .blend = trial.blend};
        const Size step = flipped(sprite.size(), options.flip);
        const Rect area{dice.between(-9, 9), dice.between(-9, 9), dice.between(0, 310), dice.between(0, 70)};
        const Point offset{dice.between(-9, 0), dice.between(-9, 0)};

        Image wanted = trial.before;
        Canvas canvas(wanted);
        trial.clip.around(canvas, [&] {
            const ClipScope scope(canvas, area);
            for (std::int32_t y = area.y + offset.y; y < area.bottom(); y += step.height) {
                for (std::int32_t x = area.x + offset.x; x < area.right(); x += step.width) {
                    canvas.draw(sprite, {x, y}, options);
                }
            }
        });
        ASSERT_TRUE(trial.gives(wanted, [&](Painter& painter) { painter.draw_tiled(sprite, area, offset, options); }))
            << ", seed " << seed;
    }
}

TEST(Panels, NineSlicesKeepTheirCorners) {
    for (std::uint64_t seed = 0; seed < trial_count(40); ++seed) {
        InkTrial trial(seed, {30, 16});
        // A middle of one pixel is the same repeated or stretched.
        const bool stretch = trial.dice.one_in(2);
        const std::int32_t middle = stretch ? 1 : 3;
        const Sprite sprite(random_picture(trial, {6 + middle, 3 + middle}));
        const NineSlice panel(sprite, {2, 0, 4, 3}, stretch ? NineSlice::Fit::stretch : NineSlice::Fit::repeat);
        const Rect area = random_rect(trial.dice, trial.before.size());
        const auto along = [&](std::int64_t at, std::int64_t length, std::int64_t before, std::int64_t after) {
            if (at < std::min(before, length * before / (before + after))) {
                return saturate(at);
            }
            return saturate(at >= length - after || length < before + after ? before + middle + after - (length - at)
                                                                            : before + (at - before) % middle);
        };
        const Image wanted = pixel_by_pixel(trial, sprite, area, [&](std::int64_t x, std::int64_t y) {
            return Point{along(x, area.width, 2, 4), along(y, area.height, 0, 3)};
        });
        ASSERT_TRUE(trial.gives(wanted, [&](Painter& painter) { painter.draw(panel, area, {.blend = trial.blend}); }))
            << ", seed " << seed;
    }
}

TEST(Panels, MisuseThrows) {
    const Sprite sprite(Image({4, 4}, Format::xrgb8888).view());
    EXPECT_THROW(NineSlice(sprite, {2, 0, 3, 0}), Error);
    EXPECT_THROW(NineSlice(sprite, {-1, 0, 0, 0}), Error);
    Image indexed({4, 4}, Format::indexed8);
    EXPECT_THROW(Canvas(indexed).draw(NineSlice(sprite, {1, 1, 1, 1}), {-99, 0, 9, 9}), Error);
    EXPECT_THROW(Canvas(indexed).draw_tiled(sprite, {-99, 0, 9, 9}), Error);
}

} // namespace
} // namespace blitloom::test
