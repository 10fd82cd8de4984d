// Grids that are too large, too deep or too regular for the random draws to come by, against their tiles drawn one by
// one. Batches are checked the same way.

#include "draw/pictures.hpp"
#include "oracle/random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include "draw/grid.hpp"

#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

/// A wrapping layer of three solid tiles and two with holes.
class RandomLayer {
public:
    RandomLayer(Dice& dice, Format format, Size cell, bool all_solid) : cells_(63) {
        for (int i = 0; i < 5; ++i) {
            Image art(cell, format);
            paint_random_art(dice, art, 0);
            const bool solid = i < 3;
            tiles_.emplace_back(solid && format_info(format).has_alpha ? convert(art, Format::xrgb8888) : art,
                                SpriteOptions{.key = solid ? std::nullopt : std::optional<Key>(0)});
        }
        for (Cell& place : cells_) {
            place = static_cast<std::uint32_t>(all_solid ? dice.between(1, 3) : dice.between(0, 5));
        }
        grid = {cells_, {9, 7}, cell, tiles_, true, true};
        at = {dice.between(-300, 0), dice.between(-100, 0)};
    }

    void draw_one_by_one(Painter& painter, const DrawOptions& options, Point moved = {}) const {
        const Rect seen = painter.clip_bounds();
        const auto [width, height] = grid.cell_size;
        for (std::int32_t row = -70, y = saturate(at.y) + moved.y + row * height; y < seen.bottom();
             ++row, y += height) {
            for (std::int32_t column = -90, x = saturate(at.x) + moved.x + column * width;
                 x < seen.right() && y + height > seen.y; ++column, x += width) {
                if (const Cell cell = cells_[static_cast<std::size_t>((row + 70) % 7 * 9 + (column + 90) % 9)];
                    !cell.empty()) {
                    painter.draw(tiles_[cell.tile() - 1], {x, y}, options);
                }
            }
        }
    }

    Grid grid;
    Offset at;

private:
    std::vector<Sprite> tiles_;
    std::vector<Cell> cells_;
};

DrawOptions random_layer_options(Dice& dice, Format format) {
    if (format == Format::indexed8 || dice.one_in(2)) {
        return {};
    }
    return {.tint = dice.among({white, Color::rgb(0x80c0ff)}), .opacity = dice.among({255, 100})};
}

TEST(Grids, StackedDeepOrWideEqualTheirTiles) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Dice dice(seed);
        const Format format = dice.among({Format::xrgb8888, Format::argb8888, Format::indexed8, Format::rgb565});
        // The narrowest cells are more than a Canvas looks up at once, and than one call to a kernel takes.
        const Size cell =
            dice.among({Size{1, 4}, Size{2, 3}, Size{16, 16}, Size{16, 5}, Size{24, 6}, Size{32, 9}, Size{80, 8}});
        Image expected(cell.width == 1 ? Size{2100, 3} : Size{dice.between(100, 600), dice.between(20, 45)}, format);
        Image at_once = expected;
        Image listed = expected;
        Canvas reference(expected);
        Canvas canvas(at_once);
        DrawList list(listed);
        const RandomClip clip(dice, expected.size());
        for (int layers = cell.width < 16 ? 1 : 6; layers > 0; --layers) {
            const RandomLayer layer(dice, format, cell, dice.one_in(layers == 6 ? 2 : 8));
            const DrawOptions options = random_layer_options(dice, format);
            clip.around(reference, [&] { layer.draw_one_by_one(reference, options); });
            clip.around(canvas, [&] { canvas.draw(layer.grid, layer.at, options); });
            clip.around(list, [&] { list.draw(layer.grid, layer.at, options); });
        }
        list.run();
        ASSERT_EQ(pixels_of(at_once), pixels_of(expected)) << "seed " << seed;
        ASSERT_EQ(pixels_of(listed), pixels_of(expected)) << "seed " << seed;
    }
}

TEST(Grids, WithLineOffsetsEqualTheirRowsDrawnApart) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Dice dice(seed);
        const Format format = dice.among({Format::xrgb8888, Format::indexed8});
        Image expected({dice.between(40, 150), 20}, format);
        Image actual = expected;
        const RandomLayer layer(dice, format, dice.among({Size{16, 8}, Size{5, 3}}), dice.one_in(3));
        DrawOptions options = random_layer_options(dice, format);
        options.blend = dice.one_in(6) ? Blend::bit_xor : Blend::normal;
        std::vector<Point> offsets(15);
        const std::int32_t reach = dice.among({1, 9, 200});
        for (Point& offset : offsets) {
            offset = {dice.between(-reach, reach), dice.one_in(4) ? dice.between(-reach, reach) : 0};
        }
        const detail::LineOffsets lines{offsets, 2};
        Canvas reference(expected);
        for (std::int32_t y = 0; y < expected.height(); ++y) {
            reference.clip_to(Rect{0, y, expected.width(), 1});
            layer.draw_one_by_one(reference, options, lines.at(y));
        }
        Canvas canvas(actual);
        DrawList list(actual);
        detail::draw_grid(dice.one_in(2) ? context_of(canvas) : context_of(list), layer.grid, layer.at, options, lines);
        list.run();
        ASSERT_EQ(pixels_of(actual), pixels_of(expected)) << "seed " << seed;
    }
}

TEST(Grids, FillATargetLargerThanAnyCache) {
    const std::vector<Sprite> tiles{Sprite(picture(Pixels(1024, 7), Format::xrgb8888, 32).view()),
                                    Sprite(picture(Pixels(1024, 8), Format::xrgb8888, 32).view())};
    const std::vector<Cell> cells{1, 2, 2, 0};
    Image image({3000, 2000}, Format::xrgb8888);
    Canvas canvas(image);
    canvas.fill({0, 0, 200, 60}, 9);
    canvas.clip_to(Rect{3, 5, 150, 50});
    canvas.draw(Grid{cells, {2, 2}, {32, 32}, tiles, true, true}, {});
    for (Point at; at.y < 60; ++at.y) {
        for (at.x = 0; at.x < 200; ++at.x) {
            const std::uint32_t tile = canvas.clip_bounds().contains(at) ? 7U + at.x / 32 % 2 + at.y / 32 % 2 : 9;
            ASSERT_EQ(image.pixel(at), tile) << at.x << ',' << at.y;
        }
    }
}

TEST(Batches, EqualTheirDrawsOneByOne) {
    Dice dice(1);
    Image art({13, 9}, Format::argb8888);
    paint_random_art(dice, art, 0);
    const Sprite sprite(art);
    std::vector<Point> positions(200);
    for (Point& at : positions) {
        at = {dice.one_in(9) ? dice.extreme() : dice.between(-15, 60),
              dice.one_in(9) ? dice.extreme() : dice.between(-10, 90)};
    }
    for (const DrawOptions& options : {DrawOptions{}, DrawOptions{.opacity = 80}, DrawOptions{.angle = 20}}) {
        Image expected({60, 90}, Format::xrgb8888);
        std::vector<SpriteDraw> draws;
        for (const Point at : positions) {
            Canvas(expected).draw(sprite, at, options);
            draws.push_back({&sprite, at, options.angle == 0 && options.opacity == 255 ? nullptr : &options});
        }
        for (int way = 0; way < 4; ++way) {
            Image actual(expected.size(), expected.format());
            Canvas canvas(actual);
            DrawList list(actual);
            Painter& painter = way < 2 ? static_cast<Painter&>(canvas) : list;
            way % 2 == 0 ? painter.draw_many(sprite, positions, options) : painter.draw_many(draws);
            list.run();
            EXPECT_EQ(pixels_of(actual), pixels_of(expected)) << way;
        }
    }
}

} // namespace
} // namespace blitloom::test
