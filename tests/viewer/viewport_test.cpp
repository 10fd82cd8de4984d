#include "viewer/viewport.hpp"

#include <gtest/gtest.h>

namespace blitloom::viewer {
namespace {

TEST(Viewport, CentresWhatFitsAtTheLargestZoom) {
    const Viewport viewport({-10, 5, 30, 20}, {100, 100});
    EXPECT_EQ(viewport.zoom(), 3);
    // 5 spare pixels to the left and 20 above: two and seven of the scene's, less one of the window's each.
    EXPECT_EQ(viewport.corner(), (Offset{-12, -2}));
    EXPECT_EQ(viewport.overhang(), (Point{-1, -1}));
}

TEST(Viewport, ShowsTheStartOfALargeScene) {
    const Viewport viewport({-4000, -3000, 9000, 9000}, {100, 100});
    EXPECT_EQ(viewport.zoom(), 1);
    EXPECT_EQ(viewport.corner(), (Offset{-4000, -3000}));
}

TEST(Viewport, WorksAtTheEndsOfInt32) {
    const Rect scene{INT32_MAX - 100, INT32_MIN, 100, 100};
    Viewport viewport(scene, {64, 64}, 1);
    viewport.zoom_by(1000, {0, 0});
    EXPECT_EQ(viewport.zoom(), 32);
    EXPECT_EQ(viewport.corner(), (Offset{INT32_MAX - 100, INT32_MIN}));
    viewport.pan({INT32_MAX, INT32_MIN}, scene, {64, 64});
    EXPECT_EQ(viewport.corner(), (Offset{INT32_MAX - 1, std::int64_t{INT32_MIN} - 1}));
}

TEST(Viewport, ComesBackSmoothlyFromFarOutside) {
    Viewport viewport({0, 0, 200, 200}, {100, 100});
    viewport.move_to({5000, 0});
    viewport.pan({8, 0}, {0, 0, 200, 200}, {100, 100});
    viewport.pan({-8, 0}, {0, 0, 200, 200}, {100, 100});
    EXPECT_EQ(viewport.corner().x, 4992);
}

} // namespace
} // namespace blitloom::viewer
