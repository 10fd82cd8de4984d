// A kernel is compiled again for each class of width, and the random draws reach only some of those in a quick run.
// This sweeps them all, between guard pages, against the reference renderer.

#include "oracle/guarded_memory.hpp"
#include "oracle/reference.hpp"

#include <blitloom/canvas.hpp>

#include <gtest/gtest.h>

#include <cstring>

namespace blitloom::test {
namespace {

enum class Cover { solid, keyed, soft };
enum class Way { sprite, view, tile, fill };

struct Case {
    Format format;
    DrawOptions options;
    Cover cover;
    Way way;
    bool masked;
};

constexpr std::int32_t rows = 5;

Image make_art(Dice& dice, std::int32_t width, const Case& test) {
    Image art({width, rows}, test.cover == Cover::soft ? Format::argb8888 : test.format);
    for (std::int32_t i = 0; i < width * rows; ++i) {
        const auto alpha = static_cast<std::uint8_t>(dice.bits());
        const std::uint32_t pixel =
            test.cover == Cover::soft ? premultiply({200, alpha, 30, alpha}) : dice.bits() | 0xff000001;
        // The corners stay, so that nothing is trimmed.
        const bool hole = test.cover != Cover::solid && i % 3 == 1 && i != width - 1 && i != width * rows - 1;
        art.set_pixel({i % width, i / width}, hole ? 0 : pixel);
    }
    return art;
}

/// Only a sprite is drawn `at` another place than the corner.
void check(const Case& test, std::int32_t width, Point at = {}) {
    static GuardedMemory memory;
    Dice dice(static_cast<std::uint64_t>(width));
    const Image art = make_art(dice, width, test);
    DrawOptions options = test.options;
    const std::optional<Key> key = test.cover == Cover::keyed ? std::optional<Key>(0) : std::nullopt;
    const std::array sprite{Sprite(art, {.key = key})};
    options.key = test.way == Way::view ? key : std::nullopt;

    const ImageView target = memory.place(dice, art.size(), test.format, nullptr);
    for (std::int32_t y = 0; y < rows; ++y) {
        std::memset(target.row(y), 0x5b + 40 * y,
                    static_cast<std::size_t>(std::ptrdiff_t{width} * bytes_per_pixel(test.format)));
    }
    const Picture before(target);
    // More boxes than are drawn one by one, wherever the row is long enough for them.
    std::vector<Rect> boxes;
    for (std::int32_t i = 0; i < width * rows && test.masked; i += 2) {
        boxes.push_back({i % width, i / width, 1, 1});
    }
    Canvas canvas(target);
    if (test.masked) {
        canvas.clip_to(Region(boxes));
    }
    const std::array<Cell, 1> cell{1};
    switch (test.way) {
    case Way::sprite:
        canvas.draw(sprite[0], at, options);
        break;
    case Way::view:
        canvas.draw(art, {}, options);
        break;
    case Way::tile:
        canvas.draw(Grid{cell, {1, 1}, art.size(), sprite}, {}, options);
        break;
    case Way::fill:
        canvas.fill(art.rect(), art.pixel({}), options.blend);
        break;
    }

    options.key = key;
    const Picture source(art.view());
    const Picture after(target);
    for (std::size_t i = 0; i < after.pixels.size(); ++i) {
        const Point from{static_cast<std::int32_t>(i) % width - at.x, static_cast<std::int32_t>(i) / width - at.y};
        const std::uint32_t expected = (test.masked && i % 2 == 1) || !art.rect().contains(from)
                                           ? before.pixels[i]
                                           : reference::combine(art.pixel(test.way == Way::fill ? Point{} : from),
                                                                source, before.pixels[i], before, options);
        ASSERT_EQ(after.pixels[i], expected)
            << name(test.format) << ", width " << width << ", blend " << static_cast<int>(options.blend) << ", cover "
            << static_cast<int>(test.cover) << ", way " << static_cast<int>(test.way) << ", pixel " << i;
    }
    ASSERT_TRUE(memory.margins_intact());
}

void sweep(Format format, const DrawOptions& options, std::initializer_list<Cover> covers,
           std::initializer_list<Way> ways) {
    for (const Cover cover : covers) {
        for (const Way way : ways) {
            for (const std::int32_t width : {3, 4, 7, 8, 13, 16, 20, 24, 29, 32, 37, 40, 45, 64, 70, 200}) {
                ASSERT_NO_FATAL_FAILURE(check({format, options, cover, way, false}, width));
                if (way != Way::tile && width % 8 != 0) {
                    ASSERT_NO_FATAL_FAILURE(check({format, options, cover, way, true}, width));
                }
            }
        }
    }
}

TEST(Widths, OfRawDraws) {
    for (const Format format : {Format::indexed8, Format::rgb565, Format::rgb888, Format::xrgb8888}) {
        sweep(format, {}, {Cover::solid, Cover::keyed}, {Way::sprite, Way::view, Way::tile});
        sweep(format, {}, {Cover::solid}, {Way::fill});
        sweep(format, {.blend = Blend::bit_xor}, {Cover::solid}, {Way::view});
    }
}

TEST(Widths, OfSpritesThatAnEdgeCuts) {
    for (const Format format : {Format::indexed8, Format::rgb565, Format::xrgb8888}) {
        for (const std::int32_t width : {3, 8, 13, 16, 29, 45, 64}) {
            for (const Point at : {Point{-1, 0}, {1, 2}, {1 - width, -3}, {width - 1, 0}, {width / 2, 0}, {0, -1}}) {
                for (const bool masked : {false, true}) {
                    const Cover cover = format != Format::indexed8 && at.y != 0 ? Cover::soft : Cover::keyed;
                    ASSERT_NO_FATAL_FAILURE(check({format, {}, cover, Way::sprite, masked}, width, at));
                }
            }
        }
    }
}

TEST(Widths, OfPlainBlends) {
    for (const Format format : {Format::rgb555, Format::rgb565, Format::xrgb8888}) {
        sweep(format, {}, {Cover::soft}, {Way::sprite, Way::view, Way::tile});
        sweep(format, {.blend = Blend::screen}, {Cover::solid}, {Way::fill});
    }
}

TEST(Widths, OfEffects) {
    sweep(Format::xrgb8888, {.opacity = 99}, {Cover::solid, Cover::keyed, Cover::soft}, {Way::sprite, Way::tile});
    sweep(Format::xrgb8888, {.tint = Color::rgb(0x4080c0)}, {Cover::solid, Cover::keyed}, {Way::sprite, Way::tile});
    for (const Blend blend : {Blend::add, Blend::screen, Blend::multiply, Blend::lighten, Blend::exclusion}) {
        sweep(Format::xrgb8888, {.blend = blend}, {Cover::solid, Cover::soft}, {Way::sprite});
    }
    for (const Blend blend : {Blend::darken, Blend::difference}) {
        sweep(Format::xrgb8888, {.tint = Color::rgb(0x4080c0), .blend = blend}, {Cover::keyed},
              {Way::sprite, Way::view});
    }
    sweep(Format::argb8888, {.blend = Blend::difference}, {Cover::soft}, {Way::sprite});
}

} // namespace
} // namespace blitloom::test
