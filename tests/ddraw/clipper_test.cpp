#include "surfaces.hpp"

#include <cstring>

namespace blitloom::ddraw {
namespace {

using Boxes = std::vector<Box>;

std::vector<std::uint8_t> bytes_of(const std::vector<std::int32_t>& words) {
    std::vector<std::uint8_t> bytes(4 * words.size());
    std::memcpy(bytes.data(), words.data(), bytes.size());
    return bytes;
}

std::vector<std::int32_t> rgndata_of(Clipper& clipper, const Box* limit = nullptr) {
    std::uint32_t size = 0;
    EXPECT_EQ(clipper.get_clip_list(limit, nullptr, size), ok);
    std::vector<std::int32_t> words(size / 4);
    EXPECT_EQ(clipper.get_clip_list(limit, words.data(), size), ok);
    return words;
}

Boxes list_of(Clipper& clipper, const Box* limit = nullptr) {
    Boxes rects;
    EXPECT_EQ(clipper.get_clip_list(limit, rects), ok);
    return rects;
}

class ClipperAndWindow : public testing::Test {
protected:
    WindowStack stack{{640, 480}};
    Window window = stack.create({10, 20, 110, 70});
    std::shared_ptr<Clipper> clipper = std::make_shared<Clipper>();
    Boxes rects;
};

TEST_F(ClipperAndWindow, NewClipperHasNoList) {
    std::uint32_t size = 0;
    EXPECT_EQ(clipper->get_clip_list(nullptr, rects), no_clip_list);
    EXPECT_EQ(clipper->get_clip_list(nullptr, nullptr, size), no_clip_list);
}

TEST_F(ClipperAndWindow, ListIsTheWindowInScreenCoordinates) {
    ASSERT_EQ(clipper->set_hwnd(window), ok);
    EXPECT_EQ(rgndata_of(*clipper), (std::vector<std::int32_t>{32, 1, 1, 16, 10, 20, 110, 70, 10, 20, 110, 70}));
}

TEST_F(ClipperAndWindow, WindowAndListExcludeEachOther) {
    ASSERT_EQ(clipper->set_hwnd(window), ok);
    EXPECT_EQ(clipper->set_clip_list({{0, 0, 5, 5}}), clipper_is_using_hwnd);
    EXPECT_EQ(clipper->set_clip_list(bytes_of({32, 1, 0, 0, 0, 0, 0, 0})), clipper_is_using_hwnd);
    EXPECT_EQ(clipper->set_clip_list(nullptr), clipper_is_using_hwnd);
    EXPECT_EQ(list_of(*clipper), (Boxes{{10, 20, 110, 70}}));
}

TEST_F(ClipperAndWindow, ListSurvivesADestroyedWindowUntilItIsDeleted) {
    Surface surface({.size = {8, 8}});
    surface.set_clipper(clipper);
    ASSERT_EQ(clipper->set_clip_list({{1, 2, 3, 4}}), ok);
    ASSERT_EQ(clipper->set_hwnd(window), ok);
    window.destroy();
    EXPECT_EQ(clipper->get_clip_list(nullptr, rects), generic);
    EXPECT_EQ(fill(surface, nullptr, 1), generic);
    EXPECT_EQ(clipper->set_hwnd(window), invalid_params);

    ASSERT_EQ(clipper->set_hwnd(Window()), ok);
    EXPECT_EQ(list_of(*clipper), (Boxes{{1, 2, 3, 4}}));

    ASSERT_EQ(clipper->set_clip_list(nullptr), ok);
    EXPECT_EQ(clipper->get_clip_list(nullptr, rects), no_clip_list);
    EXPECT_EQ(fill(surface, nullptr, 1), no_clip_list);
    EXPECT_EQ(pixels_of(surface), Pixels(64, 0));
}

TEST_F(ClipperAndWindow, ListFollowsTheWindowsAbove) {
    clipper->set_hwnd(window);
    const Window cover = stack.create({60, 0, 200, 40});
    EXPECT_EQ(list_of(*clipper), (Boxes{{10, 20, 60, 40}, {10, 40, 110, 70}}));
    cover.move_to({100, 60});
    EXPECT_EQ(list_of(*clipper), (Boxes{{10, 20, 110, 60}, {10, 60, 100, 70}}));
    EXPECT_EQ(stack.window_at({105, 65}), cover);
    cover.show(false);
    EXPECT_EQ(list_of(*clipper), (Boxes{{10, 20, 110, 70}}));
    cover.show();
    cover.lower();
    EXPECT_EQ(stack.window_at({105, 65}), window);
    window.move_to({-30, 460});
    EXPECT_EQ(list_of(*clipper), (Boxes{{0, 460, 70, 480}}));
    cover.set_rect({0, 0, 640, 480});
    stack.windows().front().raise();
    EXPECT_EQ(list_of(*clipper), Boxes{});
    EXPECT_TRUE(stack.background().empty());
}

TEST_F(ClipperAndWindow, ListIsChangedUntilItIsFetched) {
    EXPECT_FALSE(clipper->is_clip_list_changed());
    clipper->set_hwnd(window);
    EXPECT_TRUE(clipper->is_clip_list_changed());
    list_of(*clipper);
    const Window other = stack.create({300, 300, 400, 400});
    EXPECT_FALSE(clipper->is_clip_list_changed());
    other.move_to({50, 50});
    EXPECT_TRUE(clipper->is_clip_list_changed());
    rgndata_of(*clipper);
    EXPECT_FALSE(clipper->is_clip_list_changed());
}

TEST_F(ClipperAndWindow, BlitsFollowAWindowAsItMoves) {
    Surface surface = surface_of(Pixels(6, dot));
    window.set_rect({0, 0, 4, 1});
    const Window cover = stack.create({1, 0, 2, 1});
    clipper->set_hwnd(window);
    surface.set_clipper(clipper);
    EXPECT_EQ(fill(surface, nullptr, 1), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{1, dot, 1, 1, dot, dot}));
    cover.move_to({3, 0});
    EXPECT_EQ(fill(surface, nullptr, 2), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{2, 2, 2, 1, dot, dot}));
}

TEST(Clipper, OutlivesTheStackOfItsWindow) {
    Clipper clipper;
    {
        WindowStack stack({8, 8});
        clipper.set_hwnd(stack.create({0, 0, 4, 4}));
    }
    Boxes rects;
    EXPECT_EQ(clipper.get_clip_list(nullptr, rects), generic);
}

class TwoQuarters : public testing::Test {
protected:
    static constexpr std::uint32_t blue = 0xff;
    static constexpr std::uint32_t green = 0xff00;
    static constexpr std::uint32_t red = 0xff0000;
    static constexpr std::uint32_t all = 0xffffff;

    void expect_probes(const Pixels& upper, const Pixels& lower) const {
        for (const int y : {60, 180, 300, 420}) {
            Pixels row;
            for (const int x : {80, 240, 400, 560}) {
                row.push_back(screen.pixels().pixel({x, y}) & all);
            }
            EXPECT_EQ(row, y < 240 ? upper : lower) << "row " << y;
        }
    }

    Surface screen{{.size = {640, 480}}};
    std::shared_ptr<Clipper> clipper = attach_list(screen, {{0, 0, 320, 240}, {320, 240, 640, 480}});
    Surface source = surface_of({blue, green, red, all}, Format::xrgb8888);
};

TEST_F(TwoQuarters, ClipsAStretch) {
    EXPECT_EQ(screen.blt(nullptr, &source, nullptr, BltFlags::wait), ok);
    expect_probes({blue, green, 0, 0}, {0, 0, red, all});
}

TEST_F(TwoQuarters, ClipsAFill) {
    EXPECT_EQ(fill(screen, nullptr, blue), ok);
    expect_probes({blue, blue, 0, 0}, {0, 0, blue, blue});
}

TEST_F(TwoQuarters, BltFastIsRefused) {
    EXPECT_EQ(screen.blt_fast(0, 0, source, nullptr), blt_fast_cant_clip);
    EXPECT_EQ(screen.pixels().pixel({0, 0}), 0U);
}

TEST_F(TwoQuarters, SizeQueryAndShortBuffer) {
    std::uint32_t size = 0;
    EXPECT_EQ(clipper->get_clip_list(nullptr, nullptr, size), ok);
    EXPECT_EQ(size, 64U);
    std::vector<std::uint8_t> buffer(63, 0xcc);
    size = 63;
    EXPECT_EQ(clipper->get_clip_list(nullptr, buffer.data(), size), region_too_small);
    EXPECT_EQ(size, 64U);
    EXPECT_EQ(buffer, std::vector<std::uint8_t>(63, 0xcc));
}

TEST_F(TwoQuarters, ListIsCutToALimit) {
    const Box limit{300, 200, 340, 260};
    EXPECT_EQ(list_of(*clipper, &limit), (Boxes{{300, 200, 320, 240}, {320, 240, 340, 260}}));
    EXPECT_EQ(rgndata_of(*clipper, &limit),
              (std::vector<std::int32_t>{32, 1, 2, 32, 300, 200, 340, 260, 300, 200, 320, 240, 320, 240, 340, 260}));
}

TEST(Clipper, TrimsADestinationThatSticksOut) {
    Surface dest = surface_of(Pixels(4, dot));
    const Surface source = surface_of({1, 2, 3, 4});
    attach_list(dest, {{0, 0, 4, 1}});
    EXPECT_EQ(dest.blt(at({10, 0, 14, 1}), &source, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), Pixels(4, dot));
    EXPECT_EQ(dest.blt(at({-2, 0, 2, 1}), &source, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{3, 4, dot, dot}));
}

TEST(Clipper, ListSaysWhereDrawingIsAllowed) {
    Surface dest = surface_of(Pixels(6, dot));
    const auto clipper = attach_list(dest, {{1, 0, 3, 1}, {2, 0, 4, 1}, {5, 0, 5, 1}});
    EXPECT_EQ(fill(dest, nullptr, 1), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{dot, 1, 1, 1, dot, dot}));
    clipper->set_clip_list(Boxes{});
    EXPECT_EQ(fill(dest, nullptr, 2), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{dot, 1, 1, 1, dot, dot}));
    clipper->set_clip_list({{INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}});
    EXPECT_EQ(fill(dest, at({INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}), 3), ok);
    EXPECT_EQ(pixels_of(dest), Pixels(6, 3));
}

TEST(Clipper, WorksOnAFullScreenFlippingChain) {
    Surface primary({.size = {4, 1}, .format = Format::indexed8, .back_buffers = 1});
    Surface& back = *primary.back_buffer();
    attach_list(back, {{1, 0, 3, 1}});
    for (const std::uint32_t frame : {1U, 2U, 3U}) {
        EXPECT_EQ(fill(back, at({-5, 0, 50, 1}), frame), ok);
        EXPECT_EQ(primary.flip(), ok);
        EXPECT_EQ(pixels_of(primary), (Pixels{0, frame, frame, 0}));
    }
}

TEST(Clipper, CountsOnlyOnTheDestinationAndWhileAttached) {
    Surface source = surface_of({1, 2});
    Surface dest = surface_of({dot, dot});
    std::shared_ptr<Clipper> got;
    EXPECT_EQ(dest.get_clipper(got), no_clipper_attached);
    const auto clipper = attach_list(source, {{0, 0, 1, 1}});
    dest.set_clipper(clipper);
    EXPECT_EQ(dest.get_clipper(got), ok);
    EXPECT_EQ(got, clipper);
    EXPECT_EQ(fill(dest, nullptr, 7), ok);
    dest.set_clipper(nullptr);
    EXPECT_EQ(dest.blt_fast(0, 0, source, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{1, 2}));
}

TEST(Clipper, ReadsRgndataWhateverItsByteCountAndBounds) {
    Clipper clipper;
    EXPECT_EQ(clipper.set_clip_list(bytes_of({32, 1, 2, 0, 7, 7, 7, 7, 0, 0, 4, 2, 2, 0, 6, 2})), ok);
    EXPECT_EQ(list_of(clipper), (Boxes{{0, 0, 6, 2}}));
}

TEST(Clipper, RefusesDamagedRgndataAndKeepsItsList) {
    Clipper clipper;
    clipper.set_clip_list({{1, 2, 3, 4}});
    const std::vector<std::int32_t> damaged[] = {{32, 1, 0},
                                                 {28, 1, 1, 16, 0, 0, 1, 1, 0, 0, 1, 1},
                                                 {32, 2, 1, 16, 0, 0, 1, 1, 0, 0, 1, 1},
                                                 {32, 1, 2, 32, 0, 0, 1, 1, 0, 0, 1, 1},
                                                 {32, 1, 0x10000000, 0, 0, 0, 1, 1},
                                                 {32, 1, -1, 0, 0, 0, 1, 1}};
    for (const auto& words : damaged) {
        EXPECT_EQ(clipper.set_clip_list(bytes_of(words)), invalid_clip_list);
    }
    EXPECT_EQ(list_of(clipper), (Boxes{{1, 2, 3, 4}}));
}

} // namespace
} // namespace blitloom::ddraw
