#include "trials.hpp"

#include "random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <cstring>
#include <deque>
#include <sstream>

namespace blitloom::test {
namespace {

std::string wrong_pixel(const char* what, Point at, std::uint32_t actual, std::uint32_t expected) {
    std::ostringstream text;
    text << what << ": pixel " << at.x << ',' << at.y << " is " << std::hex << actual << " and not " << expected;
    return text.str();
}

/// Some of these hide what is under them, and some do not.
DrawOptions random_effect(Dice& dice) {
    return {.tint = dice.among({white, Color::rgb(0xff8040)}),
            .opacity = dice.among({255, 255, 200}),
            .blend = dice.among({Blend::normal, Blend::normal, Blend::normal, Blend::add})};
}

/// Small sprites and fills, thick enough to hide each other.
void add_storm(Dice dice, Painter& painter, std::span<const Sprite> sprites) {
    const Size size = painter.target().size();
    const std::int32_t count = std::min(size.width * size.height / dice.among({20, 100, 1000}), 4000);
    const bool effects = painter.target().format() != Format::indexed8 && dice.one_in(3);
    for (std::int32_t i = 0; i < count; ++i) {
        const Point at{dice.between(-20, size.width), dice.between(-20, size.height)};
        if (dice.one_in(30)) {
            painter.fill({at.x, at.y, dice.between(1, 90), dice.between(1, 40)}, dice.bits());
        } else {
            const DrawOptions options =
                effects ? random_effect(dice) : DrawOptions{.flip = dice.among({Flip::none, Flip::turn_left})};
            painter.draw(sprites[dice.bits() % sprites.size()], at, options);
        }
    }
}

std::vector<Sprite> storm_sprites(Dice& dice, Format target) {
    std::vector<Sprite> sprites;
    for (int i = 0; i < 5; ++i) {
        Image art(random_size(dice, {90, 70}), target == Format::indexed8 ? target : random_format(dice));
        paint_random_art(dice, art, 0);
        sprites.emplace_back(art.view(), SpriteOptions{.key = 0});
    }
    return sprites;
}

} // namespace

std::string try_draw(Dice& dice) {
    static GuardedMemory target_memory;
    static GuardedMemory source_memory;
    const Format format = random_format(dice);
    const Size size = random_size(dice, dice.one_in(6) ? GuardedMemory::largest : Size{150, 40});
    const ImageView target = target_memory.place(dice, size, format, nullptr);
    const std::uint32_t hole = dice.bits() >> (32 - 8 * bytes_per_pixel(format));
    paint_random_art(dice, target, hole);
    const RandomDraw draw(dice, target, hole, &source_memory);
    const RandomClip clip(dice, size);

    const Picture before(target);
    Image whole(target);
    Canvas unclipped_canvas(whole);
    draw.apply(unclipped_canvas);
    Canvas canvas(target);
    clip.around(canvas, [&] { draw.apply(canvas); });

    const Picture unclipped(whole.view());
    const Picture clipped(target);
    for (Point at; at.y < size.height; ++at.y) {
        for (at.x = 0; at.x < size.width; ++at.x) {
            const std::uint32_t old = before.at(at.x, at.y);
            const std::uint32_t drawn = unclipped.at(at.x, at.y);
            if (!draw.allows(at, old, drawn)) {
                return wrong_pixel("unclipped", at, drawn, draw.expected(at, old)) + "; " + draw.describe();
            }
            const std::uint32_t masked = drawn != old && clip.contains(at) ? drawn : old;
            if (clipped.at(at.x, at.y) != masked) {
                return wrong_pixel("clipped", at, clipped.at(at.x, at.y), masked) + "; " + draw.describe();
            }
        }
    }
    return target_memory.margins_intact() ? "" : "bytes beside the target changed; " + draw.describe();
}

std::string try_frame(Dice& dice) {
    const Size size = dice.one_in(8) ? Size{dice.between(2050, 2200), dice.between(60, 110)}
                                     : Size{dice.between(1, 400), dice.between(1, 260)};
    Image expected(size, random_format(dice));
    paint_random_art(dice, expected, 0);
    Image actual = expected;
    Canvas canvas(expected);
    DrawList list(actual, {.threads = dice.between(1, 4)});
    const std::vector<Sprite> sprites = storm_sprites(dice, expected.format());

    // The second frame meets what the first left in the list.
    for (int frame = 0; frame < 2; ++frame) {
        std::deque<RandomDraw> draws;
        for (int groups = dice.between(1, 6); groups > 0; --groups) {
            const RandomClip clip(dice, size);
            const std::size_t first = draws.size();
            for (int count = dice.between(0, 4); count > 0; --count) {
                draws.emplace_back(dice, expected.view(), 0, nullptr);
            }
            const std::uint32_t storm = dice.one_in(3) ? dice.bits() : 0;
            for (Painter* painter : std::initializer_list<Painter*>{&canvas, &list}) {
                clip.around(*painter, [&] {
                    for (std::size_t i = first; i < draws.size(); ++i) {
                        draws[i].apply(*painter);
                    }
                    if (storm != 0) {
                        add_storm(Dice(storm), *painter, sprites);
                    }
                });
            }
        }
        list.run();
        const auto row_bytes = static_cast<std::size_t>(actual.view().stride());
        for (Point at; at.y < size.height; ++at.y) {
            if (std::memcmp(actual.view().row(at.y), expected.view().row(at.y), row_bytes) != 0) {
                while (actual.pixel(at) == expected.pixel(at)) {
                    ++at.x;
                }
                return wrong_pixel("from the list", at, actual.pixel(at), expected.pixel(at));
            }
        }
    }
    return "";
}

} // namespace blitloom::test
