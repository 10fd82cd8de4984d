#include "draw/oracle/dice.hpp"

#include <blitloom/dirty_tracker.hpp>

#include "geometry/clip.hpp"

#include <gtest/gtest.h>
#include <pixman.h>

#include <climits>

namespace blitloom::test {
namespace {

class PixmanRegion {
public:
    explicit PixmanRegion(const std::vector<Rect>& rects) {
        std::vector<pixman_box32_t> boxes;
        for (const Rect& rect : rects) {
            if (const Box box = Box::of(rect); !box.empty()) {
                boxes.push_back({box.left, box.top, box.right, box.bottom});
            }
        }
        pixman_region32_init_rects(&raw, boxes.data(), static_cast<int>(boxes.size()));
    }
    PixmanRegion(const PixmanRegion&) = delete;
    PixmanRegion& operator=(const PixmanRegion&) = delete;
    ~PixmanRegion() { pixman_region32_fini(&raw); }

    [[nodiscard]] bool has_boxes_of(const Region& region) {
        int count = 0;
        const pixman_box32_t* boxes = pixman_region32_rectangles(&raw, &count);
        return std::ranges::equal(std::span(boxes, static_cast<std::size_t>(count)), region.boxes(), {},
                                  [](const pixman_box32_t& box) {
                                      return Box{box.x1, box.y1, box.x2, box.y2};
                                  });
    }

    pixman_region32_t raw;
};

std::vector<Rect> random_rects(Dice& dice, bool huge) {
    const auto number = [&](std::int32_t least, std::int32_t most) {
        return huge && dice.one_in(8) ? dice.extreme() : dice.between(least, most);
    };
    std::vector<Rect> rects(static_cast<std::size_t>(dice.between(0, dice.one_in(10) ? 200 : 8)));
    for (Rect& rect : rects) {
        rect = {number(-20, 20), number(-20, 20), number(-2, 15), number(-2, 15)};
    }
    return rects;
}

TEST(Region, HasTheBoxesOfPixmansRegions) {
    for (std::uint64_t seed = 1; seed <= 3000; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const std::vector<Rect> first = random_rects(dice, seed % 2 == 0);
        const std::vector<Rect> second = random_rects(dice, seed % 2 == 0);
        const Region a(first);
        const Region b(second);
        PixmanRegion their_a(first);
        PixmanRegion their_b(second);
        PixmanRegion result({});
        ASSERT_TRUE(their_a.has_boxes_of(a));
        pixman_region32_union(&result.raw, &their_a.raw, &their_b.raw);
        ASSERT_TRUE(result.has_boxes_of(a | b));
        pixman_region32_intersect(&result.raw, &their_a.raw, &their_b.raw);
        ASSERT_TRUE(result.has_boxes_of(a & b));
        pixman_region32_subtract(&result.raw, &their_a.raw, &their_b.raw);
        ASSERT_TRUE(result.has_boxes_of(a - b));

        const Point at{dice.between(-20, 35), dice.between(-20, 35)};
        ASSERT_EQ(a.contains(at), pixman_region32_contains_point(&their_a.raw, at.x, at.y, nullptr) != 0);
        const pixman_box32_t extents = their_a.raw.extents;
        ASSERT_EQ(a.bounds(), (a.empty() ? Box{} : Box{extents.x1, extents.y1, extents.x2, extents.y2}));
        if (seed % 2 != 0) {
            pixman_region32_translate(&their_a.raw, at.x, at.y);
            ASSERT_TRUE(their_a.has_boxes_of(a.translated({at.x, at.y})));
        }
    }
}

TEST(Region, DropsWhatIsMovedOffThePlane) {
    const Region two{{0, 0, 10, 1}, {0, 1, 20, 1}};
    EXPECT_EQ(two.translated({INT_MAX - 5, 0}), (Region{{INT_MAX - 5, 0, 5, 2}}));
    EXPECT_TRUE(two.translated({INT64_MIN, INT64_MAX}).empty());
}

// A union of pairs would pass through billions of boxes here, and so run into the test's time limit.
TEST(Region, UnitesManyRectanglesThatHideEachOther) {
    constexpr std::int32_t count = 50000;
    std::vector<Rect> rects;
    for (std::int32_t i = 0; i < count; ++i) {
        rects.push_back({2 * i, i, 1, count});
        rects.push_back({0, 2 * i, 2 * count, 1});
    }
    rects.push_back({0, 0, 2 * count, 2 * count});
    EXPECT_EQ(Region(rects), Region{rects.back()});
}

TEST(Clip, KeepsExactlyThePixelsInBoth) {
    Dice dice(1);
    for (int i = 0; i < 20000; ++i) {
        const auto number = [&] { return dice.one_in(3) ? dice.extreme() : dice.between(-5, 12); };
        const Rect draw{number(), number(), number(), number()};
        const Rect bounds{dice.between(0, 4), dice.between(0, 4), dice.between(0, 6), dice.between(0, 6)};
        const Rect area = detail::clip(draw, Box::of(bounds)).rect();
        const Point at{dice.between(-1, 10), dice.between(-1, 10)};
        ASSERT_EQ(area.contains(at), draw.contains(at) && bounds.contains(at));
        ASSERT_EQ(area, intersect(draw, bounds));
        ASSERT_NE(area.empty(), intersects(draw, bounds));
    }
}

TEST(DirtyTracker, ReportsAChangeOnceForEachBuffer) {
    const Region screen{{0, 0, 10, 10}};
    DirtyTracker dirty({10, 10}, 2);
    EXPECT_EQ(dirty.take(), screen);
    EXPECT_EQ(dirty.take(), screen);
    dirty.add(Rect{-3, 0, 5, 2});
    EXPECT_EQ(dirty.take(), (Region{{0, 0, 2, 2}}));
    dirty.add(Region{{8, 8, INT_MAX, 1}});
    EXPECT_EQ(dirty.take(), (Region{{0, 0, 2, 2}, {8, 8, 2, 1}}));
    EXPECT_EQ(dirty.take(), (Region{{8, 8, 2, 1}}));
    EXPECT_TRUE(dirty.take().empty());
    dirty.add_all();
    EXPECT_EQ(dirty.take(), screen);
}

} // namespace
} // namespace blitloom::test
