#include "art.hpp"

namespace blitloom::qbasic {
namespace {

int combine(Verb verb, int under, int over, int ones) {
    const std::array results{over, over ^ ones, under & over, under | over, under ^ over};
    return results.at(static_cast<std::size_t>(verb));
}

TEST(Put, EachVerbWithXorAsTheDefault) {
    const GetArray array(image_of({2, 1}, {12, 0}), Mode::screen12);
    const std::pair<Verb, Bytes> cases[] = {{Verb::pset, {12, 0}},
                                            {Verb::preset, {3, 15}},
                                            {Verb::bit_and, {8, 0}},
                                            {Verb::bit_or, {14, 5}},
                                            {Verb::bit_xor, {6, 5}}};
    for (const auto& [verb, expected] : cases) {
        Image pixels = image_of({2, 1}, {10, 5});
        Screen(Mode::screen12, pixels).put({0, 0}, array, verb);
        EXPECT_EQ(indices_of(pixels), expected);
    }
    Image pixels = image_of({2, 1}, {10, 5});
    Screen(Mode::screen12, pixels).put({0, 0}, array);
    EXPECT_EQ(indices_of(pixels), (Bytes{6, 5}));
}

TEST(Put, AgreesWithAPixelByPixelModelUnderAnyClip) {
    std::mt19937 random(2);
    const auto pick = [&](int least, int most) { return std::uniform_int_distribution(least, most)(random); };
    const auto any_rect = [&] { return Rect{pick(-5, 60), pick(-5, 20), pick(0, 70), pick(0, 20)}; };
    for (int round = 0; round < 900; ++round) {
        const ModeInfo& mode = modes.at(round % modes.size());
        Image pixels = noise({90, 20}, mode.mode, random);
        Image expected = pixels;
        const Image sprite = noise({pick(1, 100), pick(1, 12)}, mode.mode, random);
        const Bytes bytes = plain_array(sprite, mode.mode);
        const Rect view = round % 4 == 0 ? pixels.rect() : Rect{pick(0, 9), pick(0, 4), pick(1, 80), pick(1, 15)};
        const Point origin = round % 4 == 1 ? view.position() : Point{};
        const std::array clip{pick(0, 1) == 0 ? pixels.rect() : any_rect(), any_rect()};
        const Point at{pick(-60, 80), pick(-10, 20)};
        const auto verb = static_cast<Verb>(pick(0, 4));
        const int key = pick(-2, 1);

        Screen screen(mode.mode, pixels);
        screen.clip_to(Region(clip));
        const Point far{view.x + view.width - 1, view.y + view.height - 1};
        round % 4 == 1 ? screen.view(far, view.position()) : screen.view_screen(view.position(), far);
        key < 0 ? screen.put(at, {bytes, mode.mode}, verb) : screen.put_transparent(at, {bytes, mode.mode}, key, verb);

        for (int i = 0; const int over : indices_of(sprite)) {
            const Point to{origin.x + at.x + i % sprite.width(), origin.y + at.y + i / sprite.width()};
            if (over != key && view.contains(to) && (clip[0].contains(to) || clip[1].contains(to))) {
                expected.set_pixel(to, combine(verb, expected.view().row(to.y)[to.x], over, mode.colors() - 1));
            }
            ++i;
        }
        ASSERT_EQ(indices_of(pixels), indices_of(expected)) << "round " << round;
    }
}

TEST(Put, WholeScreenComesBackFromGet) {
    std::mt19937 random(3);
    for (const Mode mode : {Mode::screen1, Mode::screen3, Mode::screen9, Mode::screen13, Mode::tandy5}) {
        Image pixels = noise(info(mode).screen, mode, random);
        const GetArray array = Screen(mode, pixels).get({0, 0}, {pixels.width() - 1, pixels.height() - 1});
        Screen other(mode);
        other.put_strict({0, 0}, array);
        EXPECT_TRUE(indices_of(other.pixels()) == indices_of(pixels)) << info(mode).name;
    }
}

TEST(Put, FarOffScreenDrawsNothing) {
    for (const Mode mode : {Mode::screen7, Mode::screen13}) {
        Screen screen(mode);
        screen.view({5, 5}, {50, 50});
        const GetArray array(image_of({9, 1}, Bytes(9, 1)), mode);
        for (const int far : {INT32_MIN, -65536, 65536, INT32_MAX - 3, INT32_MAX}) {
            screen.put({far, 0}, array);
            screen.put({0, far}, array);
            EXPECT_THROW(screen.put_strict({far, far}, array), IllegalFunctionCall);
            EXPECT_EQ(screen.point({far, 0}), -1);
        }
        EXPECT_TRUE(indices_of(screen.pixels()) == Bytes(64000, 0));
    }
}

TEST(Put, StrictRefusesOnePixelOutsideTheViewAndDrawsNothing) {
    Screen screen(Mode::screen1);
    const GetArray array(image_of({3, 2}, Bytes(6, 1)), Mode::screen1);
    const auto expect_range = [&](Point least, Point most) {
        for (const Point at :
             {Point{least.x - 1, least.y}, {least.x, least.y - 1}, {most.x + 1, most.y}, {most.x, most.y + 1}}) {
            EXPECT_EQ(error_of([&] { screen.put_strict(at, array); }), "Illegal function call");
            EXPECT_THROW(std::ignore = screen.get(at, {at.x + 2, at.y + 1}), IllegalFunctionCall);
        }
        EXPECT_TRUE(indices_of(screen.pixels()) == Bytes(64000, 0));
        for (const Point at : {least, most}) {
            screen.put_strict(at, array);
            EXPECT_EQ(screen.get(at, {at.x + 2, at.y + 1}).integers(), array.integers());
        }
        screen.clear();
    };
    screen.view({10, 30}, {49, 39});
    expect_range({0, 0}, {37, 8});
    screen.view_screen({10, 30}, {49, 39});
    expect_range({10, 30}, {47, 38});
    screen.view();
    expect_range({0, 0}, {317, 198});
    EXPECT_THROW(screen.view({0, 0}, {320, 10}), IllegalFunctionCall);
}

TEST(Put, MaskKeepsSolidPixelsOfIndex0) {
    for (const Mode mode : {Mode::screen1, Mode::screen12, Mode::screen13}) {
        const auto ones = static_cast<std::uint8_t>(info(mode).colors() - 1);
        const GetArray sprite(image_of({4, 1}, {1, 0, 0, 2}), mode);
        const GetArray mask(image_of({4, 1}, {0, ones, 0, 0}), mode);
        Image pixels = image_of({4, 1}, {3, 3, 3, 3});
        Screen screen(mode, pixels);
        EXPECT_THROW(screen.put_masked({0, 0}, sprite, GetArray(image_of({1, 1}, {0}), mode)), Error);
        screen.put_masked({-1, 0}, sprite, mask);
        EXPECT_EQ(indices_of(pixels), (Bytes{3, 0, 2, 3}));
    }
}

TEST(Put, ClipsToABoundaryUntilUnclipped) {
    Image pixels = image_of({4, 1}, {});
    Screen screen(Mode::screen13, pixels);
    const GetArray array(image_of({4, 1}, {1, 2, 3, 4}), Mode::screen13);
    screen.clip_to(Rect{1, 0, 2, 1});
    screen.put_strict({0, 0}, array);
    EXPECT_EQ(indices_of(pixels), (Bytes{0, 2, 3, 0}));
    screen.unclip();
    screen.put({0, 0}, array);
    EXPECT_EQ(indices_of(pixels), (Bytes{1, 0, 0, 4}));
    EXPECT_THAT(error_of([&] { Screen(Mode::screen7).put({0, 0}, array); }), HasSubstr("more colours"));
}

TEST(Get, CornersAreInclusiveInAnyOrderAndTheArrayMustHoldThem) {
    Image pixels = image_of({3, 2}, {1, 2, 3, 4, 5, 6});
    const Screen screen(Mode::screen13, pixels);
    std::vector<std::int16_t> array(5, -1);
    EXPECT_EQ(screen.get({2, 0}, {1, 1}, array).size(), (Size{2, 2}));
    EXPECT_THAT(array, testing::ElementsAre(16, 2, 0x0302, 0x0605, -1));
    EXPECT_THROW(screen.get({0, 0}, {2, 1}, std::span(array).first(4)), IllegalFunctionCall);
    EXPECT_EQ(screen.point({2, 1}), 6);
}

} // namespace
} // namespace blitloom::qbasic
