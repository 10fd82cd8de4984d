// The canvas draws from and to the surfaces' own pixels, so the ratio is the price of DirectDraw's checks.

#include "cases.hpp"

#include <blitloom/ddraw.hpp>

#include <memory>

namespace bench {
namespace {

using namespace blitloom;
using ddraw::BltFlags;
using ddraw::FastFlags;
using ddraw::Surface;

constexpr Size primary_size{800, 600};

ImageView memory_of(Surface& surface) {
    ImageView pixels;
    surface.lock(nullptr, pixels);
    surface.unlock();
    return pixels;
}

struct BltStage {
    BltStage(Format format, int side)
        : primary({primary_size, format}),
          sprite({.size = {side, side}, .format = format, .src_key = ddraw::ColorKey{}}), canvas(memory_of(primary)) {
        draw_disc(memory_of(sprite), 1U << 24U);
    }

    void attach_clip_list() {
        std::vector<Box> boxes;
        boxes.reserve(32);
        for (int i = 0; i < 32; ++i) {
            boxes.push_back(Box::of({i % 8 * 100 + i / 8 * 3, i / 8 * 150 + i % 8 * 2, 80, 120}));
        }
        const auto clipper = std::make_shared<ddraw::Clipper>();
        clipper->set_clip_list(boxes);
        primary.set_clipper(clipper);
        canvas.clip_to(Region::from_boxes(boxes));
    }

    Surface primary;
    Surface sprite;
    Canvas canvas;
};

struct BltCase {
    std::string name;
    DrawOptions options;
    bool crosses_edges = false;
    bool clip_list = false;
};

template <class Blit>
void add_blit(std::vector<Pair>& pairs, const BltCase& one, Format format, int side, Blit blit) {
    const auto stage = std::make_shared<BltStage>(format, side);
    if (one.clip_list) {
        stage->attach_clip_list();
    }
    const Size size = one.options.size.value_or(Size{side, side});
    const int out = one.crosses_edges ? side / 2 : 0;
    const std::vector<Point> places = places_for(
        size, {-out, -out}, {primary_size.width - size.width + out, primary_size.height - size.height + out});
    const auto on_canvas = [stage, places, options = one.options, source = stage->sprite.pixels()] {
        for (const Point at : places) {
            stage->canvas.draw(source, at, options);
        }
    };
    const auto on_surface = [stage, places, size, blit] {
        for (const Point at : places) {
            blit(stage->primary, Box{at.x, at.y, at.x + size.width, at.y + size.height}, stage->sprite);
        }
    };
    const std::string name = one.name + "-" + std::to_string(8 * bytes_per_pixel(format)) + "bit";
    add_checked(pairs, {case_name(name, size), static_cast<int>(places.size()), on_canvas, on_surface},
                stage->canvas.target());
}

} // namespace

void add_ddraw_pairs(std::vector<Pair>& pairs) {
    const DrawOptions copy{.blend = Blend::copy};
    const DrawOptions keyed{.key = 0, .blend = Blend::copy};
    const auto blt = [](Surface& to, Box box, const Surface& from) { to.blt(&box, &from, nullptr, BltFlags::wait); };
    const auto blt_keyed = [](Surface& to, Box box, const Surface& from) {
        to.blt(&box, &from, nullptr, BltFlags::key_src);
    };
    const auto fast = [](Surface& to, Box box, const Surface& from) {
        to.blt_fast(box.left, box.top, from, nullptr, FastFlags::src_color_key);
    };
    const auto fast_clipped = [](Surface& to, Box box, const Surface& from) {
        to.blt_fast_clipped(box.left, box.top, from, nullptr, FastFlags::src_color_key);
    };
    for (const auto& [format, side] :
         {std::pair{Format::indexed8, 16}, {Format::rgb565, 32}, {Format::xrgb8888, 256}}) {
        add_blit(pairs, {"blt/copy", copy}, format, side, blt);
        add_blit(pairs, {"blt/stretch", {.size = Size{2 * side, 2 * side}, .blend = Blend::copy}}, format, side, blt);
        add_blit(pairs, {"blt/keyed-clipper", keyed, true, true}, format, side, blt_keyed);
        add_blit(pairs, {"bltfast/keyed", keyed}, format, side, fast);
        add_blit(pairs, {"bltfast/keyed-clipped", keyed, true}, format, side, fast_clipped);
    }
}

} // namespace bench
