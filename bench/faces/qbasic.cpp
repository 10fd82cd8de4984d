// The canvas has the picture at one byte a pixel, so for a packed or planar mode the ratio is the price of unpacking.
// Each other statement is timed beside the core's nearest shape, whose pixels may differ a little.

#include "cases.hpp"

#include <blitloom/qbasic.hpp>
#include <blitloom/text.hpp>

#include <memory>

namespace bench {
namespace {

using namespace blitloom;
using qbasic::Mode;
using qbasic::Verb;

Image art_for(Size size, Mode mode) {
    Image art(size, Format::indexed8);
    draw_disc(art, static_cast<std::uint32_t>(info(mode).colors()));
    return art;
}

struct PutStage {
    PutStage(Mode mode, Size size)
        : screen(mode), art(art_for(size, mode)), array(art.view(), mode),
          places(places_for(size, {-size.width / 2, -size.height / 2},
                            {info(mode).screen.width - size.width / 2, info(mode).screen.height - size.height / 2})) {}

    qbasic::Screen screen;
    Canvas canvas{screen.pixels()};
    Image art;
    qbasic::GetArray array;
    std::vector<Point> places;
};

template <class Put>
void add_put(std::vector<Pair>& pairs, const std::string& name, Mode mode, Size size, DrawOptions options, Put put) {
    const auto stage = std::make_shared<PutStage>(mode, size);
    const ConstImageView source = mode == Mode::screen13 ? stage->array.pixels() : stage->art.view();
    const auto on_canvas = [stage, source, options] {
        for (const Point at : stage->places) {
            stage->canvas.draw(source, at, options);
        }
    };
    const auto on_screen = [stage, put] {
        for (const Point at : stage->places) {
            put(stage->screen, at, stage->array);
        }
    };
    add_checked(pairs, {case_name("put/" + name, size), static_cast<int>(stage->places.size()), on_canvas, on_screen},
                stage->screen.pixels());
}

void add_get(std::vector<Pair>& pairs, const std::string& name, Mode mode, Size size) {
    const auto screen = std::make_shared<qbasic::Screen>(mode);
    draw_disc(screen->pixels(), static_cast<std::uint32_t>(info(mode).colors()));
    const auto copy = std::make_shared<Image>(size, Format::indexed8);
    const auto array = std::make_shared<std::vector<std::uint8_t>>(qbasic::array_bytes(size, mode));
    const std::vector<Point> places =
        places_for(size, {}, {info(mode).screen.width - size.width, info(mode).screen.height - size.height});
    const auto on_canvas = [=] {
        Canvas canvas(*copy);
        for (const Point at : places) {
            canvas.draw(screen->pixels().view({at.x, at.y, size.width, size.height}), {}, {.blend = Blend::copy});
        }
    };
    const auto on_screen = [=] {
        for (const Point at : places) {
            screen->get(at, {at.x + size.width - 1, at.y + size.height - 1}, *array);
        }
    };
    on_canvas();
    on_screen();
    if (!std::ranges::equal(qbasic::GetArray(copy->view(), mode).bytes(), *array)) {
        throw std::runtime_error("get/" + name + ": the two ways get different pixels");
    }
    pairs.push_back({case_name("get/" + name, size), static_cast<int>(places.size()), on_canvas, on_screen});
}

struct StatementStage {
    /// Each draw runs from one of the places to the point `size` further on.
    StatementStage(Mode mode, Size size)
        : screen(mode),
          places(places_for(size, {}, {info(mode).screen.width - size.width, info(mode).screen.height - size.height})) {
        places.resize(std::max<std::size_t>(places.size(), 64), places[0]);
    }

    qbasic::Screen screen;
    Canvas canvas{screen.pixels()};
    std::vector<Point> places;
};

/// Both functions take their target, a box to draw in and a colour.
template <class Shape, class Statement>
void add_statement(std::vector<Pair>& pairs, const std::string& name, Size size, Shape shape, Statement statement) {
    const auto stage = std::make_shared<StatementStage>(size.width > 200 ? Mode::screen12 : Mode::screen13, size);
    const auto for_each_place = [stage, size](auto& target, const auto& draw) {
        for (int color = 0; const Point at : stage->places) {
            draw(target, Rect{at.x, at.y, size.width, size.height}, color = color % 14 + 1);
        }
    };
    pairs.push_back({case_name("statements/" + name, size), static_cast<int>(stage->places.size()),
                     [=] { for_each_place(stage->canvas, shape); }, [=] { for_each_place(stage->screen, statement); }});
}

Point far_corner(Rect box) {
    return {box.x + box.width - 1, box.y + box.height - 1};
}

Point middle(Rect box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

std::uint32_t ink(int color) {
    return static_cast<std::uint32_t>(color);
}

void add_shapes(std::vector<Pair>& pairs, Size size) {
    using qbasic::Screen;
    const auto core_line = [](Canvas& canvas, Rect box, int color) {
        canvas.draw_line(box.position(), far_corner(box), ink(color));
    };
    add_statement(pairs, "line", size, core_line,
                  [](Screen& screen, Rect box, int color) { screen.line(box.position(), far_corner(box), color); });
    add_statement(pairs, "styled-line", size, core_line, [](Screen& screen, Rect box, int color) {
        screen.line(box.position(), far_corner(box), color, 0xff7f);
    });
    add_statement(
        pairs, "box", size, [](Canvas& canvas, Rect box, int color) { canvas.draw_rect(box, ink(color)); },
        [](Screen& screen, Rect box, int color) { screen.box(box.position(), far_corner(box), color); });
    add_statement(
        pairs, "fill-box", size, [](Canvas& canvas, Rect box, int color) { canvas.fill(box, ink(color)); },
        [](Screen& screen, Rect box, int color) { screen.fill_box(box.position(), far_corner(box), color); });
    add_statement(
        pairs, "circle", size,
        [](Canvas& canvas, Rect box, int color) { canvas.draw_circle(middle(box), box.height / 2, ink(color)); },
        [](Screen& screen, Rect box, int color) {
            screen.circle(middle(box), box.height / 2.0, color, {.aspect = 1});
        });
    // The box is blanked and given its border first, on both sides.
    add_statement(
        pairs, "paint", size,
        [](Canvas& canvas, Rect box, int color) {
            canvas.fill(box, 0U);
            canvas.draw_rect(box, 15U);
            flood_fill(canvas, middle(box), ink(color), {.border = 15U});
        },
        [](Screen& screen, Rect box, int color) {
            screen.fill_box(box.position(), far_corner(box), 0);
            screen.box(box.position(), far_corner(box), 15);
            screen.paint(middle(box), color, 15);
        });
}

void add_statements(std::vector<Pair>& pairs) {
    using qbasic::Screen;
    add_statement(
        pairs, "pset", {1, 1},
        [](Canvas& canvas, Rect box, int color) { canvas.draw_point(box.position(), ink(color)); },
        [](Screen& screen, Rect box, int color) { screen.pset(box.position(), color); });
    add_shapes(pairs, {24, 16});
    add_shapes(pairs, {400, 300});
    add_statement(
        pairs, "draw", {21, 21},
        [](Canvas& canvas, Rect box, int color) {
            const Point corners[] = {
                {box.x, box.y + 10}, {box.x + 10, box.y}, {box.x + 20, box.y + 10}, {box.x + 10, box.y + 20}};
            canvas.draw_polygon(corners, ink(color));
        },
        [](Screen& screen, Rect box, int color) {
            screen.pset({box.x, box.y + 10}, color);
            screen.draw("E10 F10 G10 H10");
        });
    constexpr std::string_view score = "Score: 12345 Lives:3";
    add_statement(
        pairs, "print", {160, 8},
        [score](Canvas& canvas, Rect box, int /*color*/) {
            canvas.draw_text(score, {box.x / 8 * 8, box.y / 8 * 8}, {.ink = 15U, .background = 0U});
        },
        [score](Screen& screen, Rect box, int /*color*/) {
            screen.locate(box.y / 8 + 1, box.x / 8 + 1);
            screen.print(score);
        });
}

} // namespace

void add_qbasic_pairs(std::vector<Pair>& pairs) {
    const auto pset = [](qbasic::Screen& screen, Point at, const auto& array) { screen.put(at, array, Verb::pset); };
    const auto with_xor = [](qbasic::Screen& screen, Point at, const auto& array) { screen.put(at, array); };
    const auto keyed = [](qbasic::Screen& screen, Point at, const auto& array) { screen.put_transparent(at, array); };
    constexpr std::array sizes{Size{10, 10}, Size{32, 32}, Size{320, 200}};
    const std::pair<std::string, Mode> layouts[] = {
        {"13", Mode::screen13}, {"1-packed", Mode::screen1}, {"12-planar", Mode::screen12}};
    for (const auto& [name, mode] : layouts) {
        for (const Size size : sizes) {
            add_put(pairs, name + "-pset", mode, size, {.blend = Blend::copy}, pset);
            if (mode == Mode::screen13) {
                add_put(pairs, name + "-xor", mode, size, {.blend = Blend::bit_xor}, with_xor);
                add_put(pairs, name + "-transparent", mode, size, {.key = 0, .blend = Blend::copy}, keyed);
            }
        }
    }
    for (const auto& [name, mode] : layouts) {
        for (const Size size : sizes) {
            add_get(pairs, name, mode, size);
        }
    }
    add_statements(pairs);
}

} // namespace bench
