#include "shapes/reference.hpp"
#include "shapes/trial.hpp"
#include "support/allocations.hpp"

#include <blitloom/error.hpp>

namespace blitloom::test {
namespace {

/// Wide enough for several vectors, and now and then tall enough for several bands and batches of spans.
Size trial_size(std::uint64_t seed) {
    return seed % 16 == 0 ? Size{12, 400} : Size{80, 24};
}

template <class Contains, class Draw>
testing::AssertionResult draws_exactly(const InkTrial& trial, Contains contains, Draw draw) {
    Image wanted = trial.before;
    Canvas canvas(wanted);
    for (std::int32_t y = 0; y < wanted.height(); ++y) {
        for (std::int32_t x = 0; x < wanted.width(); ++x) {
            if (contains(Point{x, y})) {
                trial.plot(canvas, x, y, trial.ink);
            }
        }
    }
    return trial.gives(wanted, draw);
}

/// Some lie very far away, each followed by one opposite it, so that the line between them crosses the target.
std::vector<Point> random_points(InkTrial& trial, std::int32_t count) {
    std::vector<Point> points;
    while (static_cast<std::int32_t>(points.size()) < count) {
        const Point near = trial.random_point();
        const int shrink = trial.dice.among({0, 8, 17});
        const Point far{trial.dice.extreme() >> shrink, trial.dice.extreme() >> shrink};
        if (trial.dice.one_in(5)) {
            points.insert(points.end(), {far, {saturate(2LL * near.x - far.x), saturate(2LL * near.y - far.y)}});
        } else {
            points.push_back(trial.dice.one_in(9) ? far : near);
        }
    }
    points.resize(static_cast<std::size_t>(count));
    return points;
}

Stroke random_stroke(InkTrial& trial) {
    const std::int32_t width = trial.dice.one_in(12) ? trial.dice.extreme() : trial.dice.between(0, 9);
    return {trial.dice.one_in(2) ? 1 : width, trial.blend, !trial.dice.one_in(3)};
}

TEST(Shapes, LinesAndChainsMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(120); ++seed) {
        InkTrial trial(seed, trial_size(seed));
        const std::vector<Point> points = random_points(trial, trial.dice.one_in(2) ? 2 : trial.dice.between(1, 5));
        const Stroke stroke = random_stroke(trial);
        const bool closed = trial.dice.one_in(4);
        const auto contains = [&](Point p) {
            const Stroke used{.width = stroke.width, .last_pixel = closed || stroke.last_pixel};
            bool on = (closed || points.size() == 1) && reference::on_line(p, points.back(), points[0], used);
            for (std::size_t i = 1; i < points.size(); ++i) {
                on = on || reference::on_line(p, points[i - 1], points[i], used);
            }
            return on;
        };
        ASSERT_TRUE(draws_exactly(trial, contains,
                                  [&](Painter& painter) {
                                      if (closed) {
                                          return painter.draw_polygon(points, trial.ink, stroke);
                                      }
                                      points.size() == 2 ? painter.draw_line(points[0], points[1], trial.ink, stroke)
                                                         : painter.draw_polyline(points, trial.ink, stroke);
                                  }))
            << ", seed " << seed;
    }
}

TEST(Shapes, PolygonsAndPointsMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(60); ++seed) {
        InkTrial trial(seed, trial_size(seed));
        const std::vector<Point> corners = random_points(trial, seed % 16 == 0 ? 70 : trial.dice.between(0, 8));
        const FillRule rule = trial.dice.among({FillRule::even_odd, FillRule::nonzero});
        ASSERT_TRUE(draws_exactly(
            trial, [&](Point p) { return reference::in_polygon(p, corners, rule); },
            [&](Painter& painter) { painter.fill_polygon(corners, trial.ink, trial.blend, rule); }))
            << ", seed " << seed;

        Image wanted = trial.before;
        Canvas canvas(wanted);
        for (const Point at : corners) {
            trial.plot(canvas, at.x, at.y, trial.ink);
        }
        ASSERT_TRUE(
            trial.gives(wanted, [&](Painter& painter) { painter.draw_points(corners, trial.ink, trial.blend); }))
            << ", seed " << seed;
    }
}

TEST(Shapes, CirclesOfAnySizeMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(60); ++seed) {
        InkTrial trial(seed, trial_size(seed));
        const Point center = random_points(trial, 1)[0];
        const Point rim = trial.random_point();
        const std::int32_t radius =
            saturate(std::llround(std::hypot(1.0 * center.x - rim.x, 1.0 * center.y - rim.y)) - 1);
        const reference::Big r = radius;
        const reference::Rounded shape{center.x - r, center.y - r, 2 * r + 1, 2 * r + 1, 2 * r + 1, 2 * r + 1};
        const Stroke stroke = random_stroke(trial);
        const bool solid = trial.dice.one_in(2);
        ASSERT_TRUE(draws_exactly(
            trial, [&](Point p) { return solid ? shape.contains(p.x, p.y) : shape.on_outline(p, stroke.width); },
            [&](Painter& painter) {
                solid ? painter.fill_circle(center, radius, trial.ink, trial.blend)
                      : painter.draw_circle(center, radius, trial.ink, stroke);
            }))
            << ", seed " << seed;
    }
}

TEST(Shapes, WholeCirclesAndEllipsesMatchTheReference) {
    for (std::int32_t r = 0; r < 20; ++r) {
        Image drawn({2 * r + 1, 4 * r + 3}, Format::indexed8);
        Canvas(drawn).draw_circle({r, r}, r, 1);
        Canvas(drawn).fill_ellipse({0, 2 * r + 1, 2 * r, r + r / 2}, 1);
        const reference::Rounded circle{0, 0, 2 * r + 1, 2 * r + 1, 2 * r + 1, 2 * r + 1};
        const reference::Rounded ellipse{0, 2 * r + 1, 2 * r, r + r / 2, 2 * r, r + r / 2};
        Image wanted(drawn.size(), Format::indexed8);
        for (std::int32_t i = 0; i < drawn.width() * drawn.height(); ++i) {
            const Point at{i % drawn.width(), i / drawn.width()};
            wanted.set_pixel(at, circle.on_outline(at, 1) || ellipse.contains(at.x, at.y) ? 1 : 0);
        }
        ASSERT_TRUE(same_pixels(drawn, wanted)) << ", radius " << r;
    }
}

/// A list cuts these into bands, a short clip list into boxes, and a long one masks them. At a width of 128 pixels the
/// stride is one that columns are stored differently for.
TEST(Shapes, ThinOutlinesInsideTheTargetMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(12); ++seed) {
        InkTrial trial(seed, {8, 8});
        Dice& dice = trial.dice;
        trial.before = Image({dice.among({128, 2048}), 150}, trial.before.format());
        trial.clip = RandomClip(dice, trial.before.size());
        trial.blend = Blend::copy;
        const std::int32_t r = dice.between(0, 63);
        const Point center{dice.between(r, 127 - r), dice.between(r, 149 - r)};
        const Rect box{center.x - r, center.y - r, dice.between(1, 2 * r + 1), 2 * r + 1};
        const reference::Rounded circle{box.x, box.y, box.height, box.height, box.height, box.height};
        const reference::Rounded rect{box.x, box.y, box.width, box.height, 1, 1};
        ASSERT_TRUE(draws_exactly(
            trial, [&](Point p) { return p.x < 128 && (circle.on_outline(p, 1) || rect.on_outline(p, 1)); },
            [&](Painter& painter) {
                painter.draw_circle(center, r, trial.ink, {.blend = trial.blend});
                painter.draw_rect(box, trial.ink, {.blend = trial.blend});
            }))
            << ", seed " << seed;
    }
}

TEST(Shapes, RectanglesAndEllipsesMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(120); ++seed) {
        InkTrial trial(seed, trial_size(seed));
        const Rect box = random_rect(trial.dice, trial.before.size());
        const Stroke stroke = random_stroke(trial);
        const std::int32_t kind = trial.dice.between(0, 4);
        const std::int32_t radius =
            kind == 0 ? 0 : (trial.dice.one_in(6) ? trial.dice.extreme() : trial.dice.between(0, 9));
        const std::int64_t corner = std::min<std::int64_t>({2LL * radius + 1, box.width, box.height});
        const reference::Rounded shape{
            box.x, box.y, box.width, box.height, kind > 2 ? box.width : corner, kind > 2 ? box.height : corner};
        const bool solid = kind == 2 || kind == 4;
        ASSERT_TRUE(draws_exactly(
            trial, [&](Point p) { return solid ? shape.contains(p.x, p.y) : shape.on_outline(p, stroke.width); },
            [&](Painter& painter) {
                switch (kind) {
                case 0:
                    return painter.draw_rect(box, trial.ink, stroke);
                case 1:
                    return painter.draw_rounded_rect(box, radius, trial.ink, stroke);
                case 2:
                    return painter.fill_rounded_rect(box, radius, trial.ink, trial.blend);
                case 3:
                    return painter.draw_ellipse(box, trial.ink, stroke);
                default:
                    return painter.fill_ellipse(box, trial.ink, trial.blend);
                }
            }))
            << ", seed " << seed;
    }
}

TEST(Shapes, ArcsAndPiesMatchTheReference) {
    for (std::uint64_t seed = 0; seed < trial_count(60); ++seed) {
        InkTrial trial(seed, {40, 30});
        Dice& dice = trial.dice;
        const Rect box{dice.between(-9, 9), dice.between(-9, 9), dice.between(0, 40), dice.between(0, 30)};
        const Angles angles{15.0 * dice.between(-30, 30), 15.0 * dice.between(-25, 25)};
        const reference::Rounded shape{box.x, box.y, box.width, box.height, box.width, box.height};
        const std::int32_t width = dice.among({1, 3, 99});
        ASSERT_TRUE(draws_exactly(
            trial, [&](Point p) { return shape.on_outline(p, width) && reference::in_sector(p, box, angles); },
            [&](Painter& painter) {
                width == 99 ? painter.fill_pie(box, angles, trial.ink, trial.blend)
                            : painter.draw_arc(box, angles, trial.ink, {width, trial.blend});
            }))
            << ", seed " << seed;
    }
}

TEST(Shapes, MisuseThrowsOffScreenToo) {
    Image image({8, 8}, Format::indexed8);
    Canvas canvas(image);
    EXPECT_THROW(canvas.draw_line({-9, -9}, {-5, -5}, white), Error);
    EXPECT_THROW(canvas.fill_circle({-9, -9}, 1, 1, Blend::add), Error);
    EXPECT_THROW(canvas.fill_polygon({}, 1, Blend::normal, static_cast<FillRule>(2)), Error);
    EXPECT_THROW(canvas.fill_pie({-9, -9, 2, 2}, {0, std::nan("")}, 1), Error);
}

TEST(Shapes, AWarmListAllocatesNothing) {
    Image image({300, 300}, Format::xrgb8888);
    DrawList list(image);
    std::vector<Point> zigzag;
    zigzag.reserve(100);
    for (std::int32_t i = 0; i < 100; ++i) {
        zigzag.push_back({3 * i, i % 2 * 290});
    }
    const auto frame = [&] {
        list.fill_polygon(zigzag, white);
        list.draw_polyline(zigzag, white, {.width = 2, .blend = Blend::bit_xor});
        list.draw_circle({150, 150}, 140, white);
        list.run();
    };
    frame();
    frame();
    EXPECT_EQ(allocations_in(frame), 0U);
}

} // namespace
} // namespace blitloom::test
