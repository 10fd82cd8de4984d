#pragma once

#include <blitloom/ddraw.hpp>

#include <gtest/gtest.h>

#include <array>
#include <ostream>
#include <vector>

namespace blitloom::ddraw {

inline void PrintTo(Result result, std::ostream* out) {
    *out << name(result);
}

using Pixels = std::vector<std::uint32_t>;
using enum Result;

/// An untouched pixel.
inline constexpr std::uint32_t dot = 9;
inline constexpr std::array all_formats{Format::indexed8, Format::rgb555,   Format::rgb565,
                                        Format::rgb888,   Format::xrgb8888, Format::argb8888};

/// Row by row, through Lock.
inline void store(Surface& surface, const Pixels& values) {
    ImageView view;
    ASSERT_EQ(surface.lock(nullptr, view), ok);
    for (int i = 0; const std::uint32_t value : values) {
        view.set_pixel({i % view.width(), i / view.width()}, value);
        ++i;
    }
    ASSERT_EQ(surface.unlock(), ok);
}

inline Surface surface_of(const Pixels& values, Format format = Format::indexed8, int rows = 1) {
    Surface surface({.size = {static_cast<int>(values.size()) / rows, rows}, .format = format});
    store(surface, values);
    return surface;
}

inline Pixels pixels_of(const Surface& surface) {
    const ConstImageView view = surface.pixels();
    Pixels values;
    for (int y = 0; y < view.height(); ++y) {
        for (int x = 0; x < view.width(); ++x) {
            values.push_back(view.pixel({x, y}));
        }
    }
    return values;
}

inline std::shared_ptr<Clipper> attach_list(Surface& surface, std::initializer_list<Box> rects) {
    auto clipper = std::make_shared<Clipper>();
    EXPECT_EQ(clipper->set_clip_list(rects), ok);
    EXPECT_EQ(surface.set_clipper(clipper), ok);
    return clipper;
}

inline Result fill(Surface& surface, const Box* rect, std::uint32_t color) {
    const BltFx fx{.fill_color = color};
    return surface.blt(rect, nullptr, nullptr, BltFlags::color_fill | BltFlags::wait, &fx);
}

/// For a RECT argument that is written in place. It lasts until the end of the statement.
inline const Box* at(const Box& rect) {
    return &rect;
}

class BigAndSmall : public testing::Test {
protected:
    /// Inverted, empty, before the corner, and past the edges of `small`.
    static constexpr std::array<Box, 4> bad_rects{
        {{20, 10, 10, 20}, {20, 20, 20, 20}, {-1, -1, 20, 20}, {60, 60, 70, 70}}};

    Surface big{{.size = {128, 128}}};
    Surface small{{.size = {64, 64}}};
};

} // namespace blitloom::ddraw
