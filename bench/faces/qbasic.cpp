// The canvas has the picture at one byte a pixel, so for a packed or planar mode the ratio is the price of unpacking.

#include "cases.hpp"

#include <blitloom/qbasic.hpp>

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
}

} // namespace bench
