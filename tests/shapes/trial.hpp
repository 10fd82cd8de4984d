#pragma once

// A random target, clip, ink and blend, for the tests of shapes and of text.

#include "oracle/random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>

namespace blitloom::test {

/// BLITLOOM_TRIALS asks for more than usual.
inline std::uint64_t trial_count(std::uint64_t usual) {
    const char* asked = std::getenv("BLITLOOM_TRIALS");
    return asked != nullptr ? std::strtoull(asked, nullptr, 10) : usual;
}

inline testing::AssertionResult same_pixels(const ConstImageView& got, const ConstImageView& wanted) {
    const FormatInfo& format = format_info(got.format());
    const std::uint32_t bits = format.has_alpha ? ~0U : format.key_bits;
    for (std::int32_t y = 0; y < got.height(); ++y) {
        const bool equal = std::memcmp(got.row(y), wanted.row(y),
                                       static_cast<std::size_t>(std::int64_t{got.width()} * format.bytes)) == 0;
        for (std::int32_t x = 0; x < got.width() && !equal; ++x) {
            if (((got.pixel({x, y}) ^ wanted.pixel({x, y})) & bits) != 0) {
                return testing::AssertionFailure()
                       << (testing::Message() << format.name << " (" << x << ", " << y << ") is " << std::hex
                                              << got.pixel({x, y}) << ", not " << wanted.pixel({x, y}));
            }
        }
    }
    return testing::AssertionSuccess();
}

struct InkTrial {
    InkTrial(std::uint64_t seed, Size most)
        : dice(seed), before({dice.between(1, most.width), dice.between(1, most.height)}, random_format(dice)),
          clip(dice, before.size()) {
        paint_random_art(dice, before, 0);
        blend = dice.among({Blend::normal, Blend::normal, Blend::copy, Blend::bit_xor});
        if (before.format() != Format::indexed8 && dice.one_in(4)) {
            blend = static_cast<Blend>(dice.between(0, static_cast<int>(Blend::exclusion)));
        }
        ink = random_ink();
    }

    Ink random_ink() {
        Color color = Color::rgb(dice.bits());
        color.a = dice.among<std::uint8_t>({255, 140});
        if (before.format() == Format::indexed8) {
            return dice.bits() & 255U;
        }
        return dice.one_in(4) ? Ink(to_pixel(color, before.format())) : Ink(color);
    }

    /// Near the target.
    Point random_point() { return {dice.between(-12, before.width() + 12), dice.between(-12, before.height() + 12)}; }

    /// Changes one pixel as a fill does, if it is inside the clip.
    void plot(Canvas& canvas, std::int64_t x, std::int64_t y, Ink with) const {
        if (const Point at{saturate(x), saturate(y)}; before.rect().contains(at) && clip.contains(at)) {
            with.is_color() ? canvas.fill({at.x, at.y, 1, 1}, with.color(), blend)
                            : canvas.fill({at.x, at.y, 1, 1}, with.pixel(), blend);
        }
    }

    /// Whether `draw(painter)` gives these pixels on a Canvas and on a DrawList.
    template <class Draw>
    testing::AssertionResult gives(const Image& wanted, Draw draw) const {
        Image drawn = before;
        Canvas canvas(drawn);
        clip.around(canvas, [&] { draw(canvas); });
        if (auto result = same_pixels(drawn, wanted); !result) {
            return result << " on a canvas";
        }
        Image recorded = before;
        DrawList list(recorded);
        clip.around(list, [&] { draw(list); });
        list.run();
        return same_pixels(recorded, wanted) << " on a list";
    }

    Dice dice;
    Image before;
    RandomClip clip;
    Blend blend = Blend::normal;
    Ink ink = 0U;
};

} // namespace blitloom::test
