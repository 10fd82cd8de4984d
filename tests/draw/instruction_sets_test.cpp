// The reference allows rotations, filters and blend modes a little slack. Here they must be exactly alike on every
// instruction set.

#include "draw/pictures.hpp"
#include "oracle/random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/version.hpp>

#include "kernels/kernels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace blitloom::test {
namespace {

TEST(InstructionSets, RotateFilterAndBlendExactlyAlike) {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        Dice dice(seed);
        Image source(random_size(dice, {60, 60}), Format::argb8888);
        Image before({80, 50}, dice.among({Format::rgb565, Format::xrgb8888, Format::argb8888}));
        paint_random_art(dice, source, 0);
        paint_random_art(dice, before, 0);
        const DrawOptions options{.size = random_size(dice, {90, 60}),
                                  .angle = dice.among({0.0, 45.0, 30.0, dice.between(0, 35999) / 100.0}),
                                  .filter = dice.among({Filter::nearest, Filter::bilinear}),
                                  .blend = static_cast<Blend>(dice.between(0, static_cast<int>(Blend::exclusion)))};
        const auto drawn_by = [&](const detail::Kernels& kernels) {
            Image image = before;
            Canvas canvas(image);
            context_of(canvas).target = {kernels, image};
            canvas.draw(source, {3, 2}, options);
            return pixels_of(image);
        };
        ASSERT_EQ(drawn_by(detail::kernels()), drawn_by(detail::kernels_up_to("scalar"))) << "seed " << seed;
    }
}

TEST(InstructionSets, StayUnderTheCap) {
    const std::vector<std::string> rising{"scalar", "simd128", "neon", "sse4", "avx2", "avx512bw", "avx512"};
    const char* cap = std::getenv("BLITLOOM_ISA");
    EXPECT_LE(std::ranges::find(rising, instruction_set()), std::ranges::find(rising, cap != nullptr ? cap : "avx512"));
#ifdef __aarch64__
    EXPECT_STREQ(instruction_set(), cap != nullptr && cap == rising[0] ? "scalar" : "neon");
#endif
    EXPECT_EQ(error_of([] { static_cast<void>(detail::kernels_up_to("mmx")); }), ErrorCode::invalid_argument);
}

} // namespace
} // namespace blitloom::test
