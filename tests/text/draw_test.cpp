#include "shapes/trial.hpp"
#include "support/allocations.hpp"
#include "text/picture_text.hpp"

#include <blitloom/error.hpp>

#include <map>
#include <set>
#include <thread>

namespace blitloom::test {
namespace {

/// Glyphs of random art, which overlap each other and their neighbouring lines.
struct RandomFont {
    RandomFont(Dice& dice, GlyphKind glyph_kind) : kind(glyph_kind) {
        for (const char letter : {'a', 'b', 'c'}) {
            const Size size =
                dice.one_in(8) ? Size{dice.between(60, 140), 3} : Size{dice.between(1, 7), dice.among({4, 9, 40})};
            Image picture(size, kind == GlyphKind::colored ? Format::argb8888 : Format::alpha8);
            paint_random_art(dice, picture, 0);
            glyphs[static_cast<char32_t>(letter)] = {
                Sprite(picture), {dice.between(-3, 3), dice.between(-9, 3)}, dice.between(0, 9)};
        }
    }

    static std::int32_t kerning(char32_t left, char32_t right) { return left == 'a' && right == 'b' ? -2 : 0; }

    [[nodiscard]] Font font() const {
        return Font({9, 7, 40, kind,
                     [all = glyphs](char32_t c) { return all.contains(c) ? std::optional(all.at(c)) : std::nullopt; },
                     kerning});
    }

    GlyphKind kind;
    std::map<char32_t, Glyph> glyphs;
};

/// One layer of one line, a pixel or a glyph at a time.
void draw_plainly(const InkTrial& trial, Canvas& canvas, const RandomFont& font, std::string_view line, Offset at,
                  const TextStyle& style, Ink ink, std::int32_t spread) {
    const Format format = trial.before.format();
    const bool raw = trial.blend == Blend::copy || (trial.blend >= Blend::bit_and && trial.blend <= Blend::bit_not);
    std::set<std::pair<std::int64_t, std::int64_t>> covered;
    char32_t before = 0;
    for (const char letter : line) {
        const auto code = static_cast<char32_t>(letter);
        const Glyph& glyph = font.glyphs.at(code);
        at.x += RandomFont::kerning(std::exchange(before, code), code) * style.scale;
        const Offset corner{at.x + glyph.offset.x * style.scale, at.y + glyph.offset.y * style.scale};
        const Size size{glyph.picture.width() * style.scale, glyph.picture.height() * style.scale};
        at.x += glyph.advance * style.scale + style.letter_spacing;
        if (font.kind != GlyphKind::hard && format != Format::indexed8 && !raw) {
            trial.clip.around(canvas, [&] {
                canvas.draw(glyph.picture, {saturate(corner.x), saturate(corner.y)},
                            {.size = size,
                             .tint = ink.is_color() ? ink.color() : to_color(ink.pixel(), format),
                             .blend = trial.blend});
            });
            continue;
        }
        const ConstImageView pixels = glyph.picture.pixels();
        for (std::int32_t i = 0; i < size.width * size.height; ++i) {
            const Point inside{i % size.width, i / size.width};
            const bool set =
                to_color(pixels.pixel({inside.x / style.scale, inside.y / style.scale}), pixels.format()).a >= 128;
            for (std::int32_t k = 0; set && k < (spread == 0 ? 1 : 9); ++k) {
                covered.emplace(corner.x + inside.x + k % 3 - spread, corner.y + inside.y + k / 3 - spread);
            }
        }
    }
    for (const auto& [x, y] : covered) {
        trial.plot(canvas, x, y, ink);
    }
}

TEST(Text, MatchesAPlainDrawOfEachGlyph) {
    for (std::uint64_t seed = 0; seed < trial_count(70); ++seed) {
        InkTrial trial(seed, seed % 16 == 0 ? Size{2600, 6} : Size{150, 60});
        Dice& dice = trial.dice;
        const RandomFont font(dice,
                              dice.among({GlyphKind::hard, GlyphKind::hard, GlyphKind::smooth, GlyphKind::colored}));
        TextStyle style{.ink = trial.ink,
                        .scale = dice.among({1, 1, 1, 2}),
                        .letter_spacing = dice.between(-1, 2),
                        .line_spacing = dice.between(-12, 3),
                        .blend = trial.blend};
        if (font.kind == GlyphKind::hard && dice.one_in(4)) {
            style.shadow = trial.random_ink();
            style.outline = trial.random_ink();
        }
        std::array<std::string, 2> lines;
        for (std::int32_t i = dice.between(0, 9); i > 0; --i) {
            lines[dice.bits() % 2] += dice.among({'a', 'b', 'c'});
        }
        const Point at = dice.one_in(12) ? Point{dice.extreme(), dice.extreme()} : trial.random_point();

        Image wanted = trial.before;
        Canvas canvas(wanted);
        const auto layer = [&](const std::optional<Ink>& ink, std::int64_t shift, std::int32_t spread) {
            for (std::size_t i = 0; ink && i < lines.size(); ++i) {
                const std::int64_t top = at.y + static_cast<std::int64_t>(i) * (9 * style.scale + style.line_spacing);
                draw_plainly(trial, canvas, font, lines[i], {at.x + shift, top + shift}, style, *ink, spread);
            }
        };
        layer(style.shadow, 1, 1);
        layer(style.outline, 0, 1);
        layer(style.ink, 0, 0);
        // The font and the string are gone before a list runs.
        ASSERT_TRUE(trial.gives(wanted,
                                [&](Painter& painter) {
                                    TextStyle with_font = style;
                                    with_font.font = font.font();
                                    painter.draw_text(lines[0] + "\r\n" + lines[1], at, with_font);
                                }))
            << ", seed " << seed;
    }
}

/// A font keeps tinted glyphs for its first few inks, and tints the others as it draws.
TEST(Text, ASmoothFontTakesAnyNumberOfInks) {
    Dice dice(1);
    const RandomFont source(dice, GlyphKind::smooth);
    const Font font = source.font();
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        InkTrial trial(seed % 30, {40, 30});
        trial.blend = Blend::normal;
        const TextStyle style{.font = font, .ink = trial.ink};
        Image wanted = trial.before;
        Canvas canvas(wanted);
        draw_plainly(trial, canvas, source, "abcab", {2, 6}, style, trial.ink, 0);
        ASSERT_TRUE(trial.gives(wanted,
                                [&](Painter& painter) {
                                    painter.draw_text("abcab", {2, 6}, style);
                                }))
            << ", seed " << seed;
    }
}

TEST(Text, ALongLineIsTheSameAsItsCharacters) {
    Image whole({2600, 8}, Format::indexed8);
    Image parts = whole;
    std::string line;
    for (std::int32_t i = 0; i < 400; ++i) {
        line += static_cast<char>('!' + i % 90);
        Canvas(parts).draw_text(line.substr(line.size() - 1), {8 * i - 101, 0}, {.ink = 3});
    }
    Canvas(whole).draw_text(line, {-101, 0}, {.ink = 3});
    EXPECT_TRUE(same_pixels(whole, parts));
}

TEST(Text, EachEffectHasItsPixels) {
    const Font font = Font::from_sheet(indices_of("1...|1...|1...|1...|1...|...."), {{4, 6}, "H"});
    ASSERT_EQ(font.baseline(), 5);
    EXPECT_EQ(printed("HH", {8, 1}, {.font = font, .ink = 1, .bold = true}), "11...11.");
    EXPECT_EQ(printed("H", {2, 6}, {.font = font, .ink = 1, .italic = true}), ".1|1.|1.|1.|1.|..");
    EXPECT_EQ(
        printed("H", {5, 6}, {.font = font, .ink = 1, .underline = true, .strikeout = true, .blend = Blend::bit_xor}),
        "1....|1....|1....|1111.|1....|1111.");
    EXPECT_EQ(printed("H", {6, 3}, {.font = font, .ink = 1, .background = 2, .shadow = 3}, {1, 0}),
              ".1222.|.1322.|.1322.");
    EXPECT_EQ(printed("H", {5, 3}, {.font = font, .ink = 1, .outline = 2, .outline_width = 2}, {2, 2}),
              ".222.|22222|22122");
    EXPECT_EQ(printed("HH", {8, 1}, {.font = font, .ink = 1, .align = Align::right, .reveal = 1}, {8, 0}), "1.......");
    EXPECT_EQ(printed("H", {1, 3}, {.font = font, .ink = 1, .vertical_align = VerticalAlign::baseline}, {0, 2}),
              "1|1|.");
}

TEST(Text, ABoxAlignsItsLines) {
    const auto shows = [](const TextStyle& style, std::initializer_list<std::pair<const char*, Point>> words) {
        Image boxed({70, 40}, Format::xrgb8888);
        Image placed = boxed;
        Canvas(boxed).draw_text_box("a b c def g", {2, 3, 61, 30}, style);
        for (const auto& [word, at] : words) {
            Canvas(placed).draw_text(word, at);
        }
        return same_pixels(boxed, placed);
    };
    EXPECT_TRUE(shows({}, {{"a b c\ndef g", {2, 3}}}));
    EXPECT_TRUE(shows({.align = Align::center, .vertical_align = VerticalAlign::middle}, {{"a b c\ndef g", {12, 10}}}));
    EXPECT_TRUE(shows({.align = Align::right, .vertical_align = VerticalAlign::bottom}, {{"a b c\ndef g", {23, 17}}}));
    EXPECT_TRUE(shows({.align = Align::justify}, {{"a", {2, 3}}, {"b", {28, 3}}, {"c", {55, 3}}, {"def g", {2, 11}}}));
    EXPECT_TRUE(shows({.wrap = false}, {{"a b c def g", {2, 3}}}));
}

TEST(Text, MisuseThrowsAndDrawsNothing) {
    Image image({8, 8}, Format::indexed8);
    Canvas canvas(image);
    EXPECT_THROW(canvas.draw_text("a", {-99, -99}), Error);
    EXPECT_THROW(canvas.draw_text("a", {}, {.ink = 1, .scale = 0}), Error);
    EXPECT_THROW(canvas.draw_text("a", {}, {.ink = 1, .background = 2, .outline = white}), Error);
    EXPECT_TRUE(same_pixels(image, Image({8, 8}, Format::indexed8).view()));
}

TEST(Text, AWarmListAllocatesNothing) {
    Image image({64, 64}, Format::rgb565);
    DrawList list(image);
    const auto frame = [&] {
        list.draw_text_box("Größe ╬ 日本", image.rect(), {.bold = true, .outline = white});
        list.run();
    };
    frame();
    frame();
    EXPECT_EQ(allocations_in(frame), 0U);
}

TEST(Text, ThreadsShareAFont) {
    const TextStyle style{.font = Font().stretched({1.5, 1}), .italic = true, .outline = Color{9, 9, 9}};
    Image first({99, 12}, Format::xrgb8888);
    Image second = first;
    std::thread other([&] { Canvas(first).draw_text("a│é♥z", {}, style); });
    Canvas(second).draw_text("a│é♥z", {}, style);
    other.join();
    EXPECT_TRUE(same_pixels(first, second));
}

} // namespace
} // namespace blitloom::test
