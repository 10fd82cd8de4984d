// blitloom, through its public API alone, and the floor.

#include "../faces/versus_peers.hpp"
#include "engine.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>
#include <blitloom/map.hpp>

#include <cstring>

namespace bench {
namespace {

using namespace blitloom;

/// A whole frame is recorded and run. Anything else is drawn at once.
class Ours final : public Engine {
public:
    Ours(const Scene& scene, const ImageView& screen, int threads)
        : scene_(scene), canvas_(screen), list_(screen, {threads}),
          painter_(scene.whole_frame ? static_cast<Painter&>(list_) : canvas_),
          map_({.size = {scene.map_side, scene.map_side}, .cell_size = {scene.side, scene.side}}),
          options_{.flip = scene.flip,
                   .filter = scene.filter,
                   .tint = scene.tint,
                   .opacity = scene.opacity,
                   .blend = scene.blend},
          plain_(scene.operation == Operation::blit && scene.flip == Flip::none && !scene.has_effect() &&
                 scene.prescale == 1) {
        if (scene.operation == Operation::stretch || scene.prescale != 1) {
            options_.size = {scene.side, scene.side};
        }
        for (const bench::Art& art : scene.art) {
            sprites_.emplace_back(art.source, art.cover == Cover::keyed ? SpriteOptions{key} : SpriteOptions{});
        }
        if (!scene.clip.empty()) {
            painter_.clip_to(Region(scene.clip));
        }
        if (!scene.layers.empty()) {
            map_.add_tileset(Tileset(sprites_));
            map_.set_parallax_origin({screen.width() / 2.0, screen.height() / 2.0});
        }
        for (const bench::TileLayer& cells : scene.layers) {
            blitloom::TileLayer& layer = map_.add_tile_layer();
            layer.assign({0, 0, scene.map_side, scene.map_side}, {cells.cells.begin(), cells.cells.end()});
            layer.wrap_x = layer.wrap_y = true;
            layer.parallax = {cells.parallax, cells.parallax};
        }
    }

    void draw(std::uint32_t frame) override {
        if (scene_.background) {
            painter_.draw(sprites_.back(), {});
        }
        if (!scene_.layers.empty()) {
            painter_.draw(map_, {Scene::camera(frame).x, Scene::camera(frame).y});
        }
        for (const Actor& actor : scene_.actors) {
            draw_actor(actor, frame);
        }
        if (scene_.whole_frame) {
            list_.run();
        }
    }

private:
    void draw_actor(const Actor& actor, std::uint32_t frame) {
        const Point at = scene_.place(actor, frame);
        const std::int32_t side = scene_.side;
        if (plain_) {
            painter_.draw(sprites_[actor.art], at);
        } else if (scene_.operation == Operation::fill && scene_.opacity == 255) {
            painter_.fill({at.x, at.y, side, side}, scene_.fill_pixel(actor));
        } else if (scene_.operation == Operation::fill) {
            Color color = Color::rgb(scene_.fill_pixel(actor));
            color.a = scene_.opacity;
            painter_.fill({at.x, at.y, side, side}, color);
        } else if (scene_.operation == Operation::present) {
            painter_.draw(scene_.art[0].source, {}, {.size = scene_.size});
        } else {
            if (scene_.operation == Operation::rotate && scene_.shear == 0) {
                options_.angle = Scene::degrees(actor, frame);
            } else if (scene_.operation == Operation::rotate) {
                options_.transform = scene_.transform(actor, frame);
            }
            painter_.draw(sprites_[actor.art], at, options_);
        }
    }

    const Scene& scene_;
    Canvas canvas_;
    DrawList list_;
    Painter& painter_;
    std::vector<Sprite> sprites_;
    Map map_;
    DrawOptions options_;
    const bool plain_;
};

/// One memset of as many pixels as a frame changes.
class Floor final : public Engine {
public:
    Floor(const Scene& scene, const ImageView& screen) : pixels_(screen.row(0)) {
        Image blank(screen.size(), screen.format());
        Ours(scene, blank, 1).draw(0);
        for (std::int32_t y = 0; y < blank.height(); ++y) {
            for (std::int32_t x = 0; x < blank.width(); ++x) {
                bytes_ += blank.pixel({x, y}) != 0 ? static_cast<std::size_t>(bytes_per_pixel(screen.format())) : 0;
            }
        }
    }

    void draw(std::uint32_t frame) override { std::memset(pixels_, static_cast<int>(frame), bytes_); }

private:
    void* pixels_;
    std::size_t bytes_ = 0;
};

} // namespace

void enter_ours(const Scene& scene, std::vector<Entrant>& entrants) {
    if (!enter_face(scene, entrants)) {
        entrants.push_back(entrant<Ours>("blitloom", scene, 1));
    }
    if (scene.whole_frame) {
        entrants.push_back(entrant<Ours>("blitloom-2t", scene, 2));
    }
    entrants.push_back(entrant<Floor>("floor", scene));
}

} // namespace bench
