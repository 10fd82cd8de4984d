#include "viewer/viewport.hpp"

#include <gtest/gtest.h>

namespace blitloom::viewer {
namespace {

constexpr Rect room{0, 0, 100, 100};

TEST(Viewport, CentresWhatFitsAtTheLargestWholeZoom) {
    // 5 spare pixels to the left and 20 above.
    EXPECT_EQ(fitting_view({-10, 5, 30, 20}, room), (View{3, {-35, -5}}));
    EXPECT_EQ(fitting_view({0, 0, 2, 2}, {40, 0, 100, 100}), (View{8, {-82, -42}}));
}

TEST(Viewport, ShrinksALargeSceneToFitUnlessGivenAZoom) {
    const Rect scene{-4000, -3000, 12800, 6400};
    const Rect seen = fitting_view(scene, room).visible(room.size());
    EXPECT_EQ(seen.width, scene.width);
    EXPECT_NEAR(seen.x, scene.x, 64);
    EXPECT_EQ(starting_view(scene, room, 1, false).pixel_at({0, 0}), (Offset{-4000, -3000}));
}

TEST(Viewport, GlidesAboutTheAnchorDownToTheWholeSceneAndBackToWholeNumbers) {
    Viewport viewport({2, {7000, 9000}});
    const Point anchor{31, 77};
    for (const int steps : {-1, -3, -99, 9}) {
        const Vec2 held = viewport.now().to_scene({1.0 * anchor.x, 1.0 * anchor.y});
        const double start = viewport.now().zoom;
        viewport.zoom_by(steps, anchor, 0.05);
        int frames = 0;
        for (double last = start; viewport.now() != viewport.goal(); ++frames, last = viewport.now().zoom) {
            viewport.glide(1.0 / 60);
            EXPECT_EQ(viewport.now().zoom < last, steps < 0);
            EXPECT_NEAR(viewport.now().to_window(held).x, anchor.x, 1);
            EXPECT_NEAR(viewport.now().to_window(held).y, anchor.y, 1);
        }
        EXPECT_GT(frames, 5);
        EXPECT_EQ(viewport.now().zoom, steps == -99 ? 0.05 : steps == -3 ? 0.375 : 1);
    }
}

TEST(Viewport, WorksAtTheEndsOfInt32) {
    const Rect scene{INT32_MAX - 100, INT32_MIN, 100, 100};
    Viewport viewport(starting_view(scene, {0, 0, 64, 64}, 1, false));
    viewport.zoom_by(1000, {0, 0}, 1);
    viewport.glide(1);
    EXPECT_EQ(viewport.now().zoom, 32);
    EXPECT_EQ(viewport.now().pixel_at({0, 0}), (Offset{INT32_MAX - 100, INT32_MIN}));
    viewport.pan({INT32_MAX, INT32_MIN}, scene, {64, 64});
    EXPECT_EQ(viewport.now().pixel_at({0, 0}), (Offset{INT32_MAX - 1, std::int64_t{INT32_MIN} - 1}));
}

TEST(Viewport, ComesBackSmoothlyFromFarOutside) {
    Viewport viewport({1, {5000, 0}});
    viewport.pan({8, 0}, {0, 0, 200, 200}, {100, 100});
    viewport.pan({-8, 0}, {0, 0, 200, 200}, {100, 100});
    EXPECT_EQ(viewport.now().origin.x, 4992);
}

} // namespace
} // namespace blitloom::viewer
