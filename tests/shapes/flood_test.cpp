#include "shapes/trial.hpp"

namespace blitloom::test {
namespace {

/// The pixels that a flood reaches, found one at a time.
std::vector<Point> flooded_pixels(const Image& image, Point start, const FloodOptions& options) {
    const FormatInfo& format = format_info(image.format());
    const auto value = [&](std::uint32_t pixel) { return format.has_alpha ? pixel : pixel & format.key_bits; };
    Image seen(image.size(), Format::indexed8);
    std::vector<Point> reached;
    const auto visit = [&](Point at) {
        if (image.rect().contains(at) && seen.pixel(at) == 0 &&
            (options.border ? value(image.pixel(at)) != value(options.border->pixel())
                            : value(image.pixel(at)) == value(image.pixel(start)))) {
            seen.set_pixel(at, 1);
            reached.push_back(at);
        }
    };
    visit(start);
    for (std::size_t done = 0; done < reached.size();) {
        const Point at = reached[done++];
        for (int i = 0; i < 9; ++i) {
            if (options.diagonal || i % 2 == 1) {
                visit({at.x + i % 3 - 1, at.y + i / 3 - 1});
            }
        }
    }
    return reached;
}

TEST(FloodFill, MatchesASearchOfSinglePixels) {
    for (std::uint64_t seed = 0; seed < trial_count(40); ++seed) {
        InkTrial trial(seed, seed % 10 == 0 ? Size{1300, 3} : Size{140, 12});
        Dice& dice = trial.dice;
        Canvas(trial.before).clear(1);
        for (int i = 0; i < 14; ++i) {
            Canvas(trial.before).draw_line(trial.random_point(), trial.random_point(), dice.among({2U, 3U}));
        }
        FloodOptions options{.diagonal = dice.one_in(3), .blend = trial.blend};
        options.border = dice.one_in(2) ? std::optional<Ink>(2U) : std::nullopt;
        const Point start{dice.between(-1, trial.before.width()), dice.between(0, trial.before.height() - 1)};

        Image wanted = trial.before;
        Canvas plain(wanted);
        std::vector<Rect> pixels;
        for (const Point at : flooded_pixels(trial.before, start, options)) {
            trial.plot(plain, at.x, at.y, trial.ink);
            pixels.push_back({at.x, at.y, 1, 1});
        }
        Canvas canvas(trial.before);
        trial.clip.around(
            canvas, [&] { EXPECT_EQ(flood_fill(canvas, start, trial.ink, options), Region(pixels).bounds().rect()); });
        ASSERT_TRUE(same_pixels(trial.before, wanted)) << ", seed " << seed;
    }
}

} // namespace
} // namespace blitloom::test
