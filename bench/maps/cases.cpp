#include "cases.hpp"

#include "script.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <random>

namespace bench {
namespace {

using namespace blitloom;

constexpr Size screen_size{1280, 720};

/// Draws one frame of a map that is the engine's own.
using Play = std::function<void(Painter&, Map&, std::uint32_t frame)>;

class Ours final : public Engine {
public:
    Ours(const Scene& scene, const ImageView& screen, const Map* map, Play play)
        : scene_(scene), list_(screen), map_(map->copy()), play_(std::move(play)) {}

    void draw(std::uint32_t frame) override {
        map_.set_time(time_of(frame));
        if (scene_.backdrop) {
            list_.clear(*scene_.backdrop);
        }
        play_(list_, map_, frame);
        list_.run();
    }

private:
    const Scene& scene_;
    DrawList list_;
    Map map_;
    Play play_;
};

/// It has no animation or parallax.
class WholePicture final : public Engine {
public:
    WholePicture(const Scene& /*scene*/, const ImageView& screen, const Map* map, Rect area, Path path)
        : canvas_(screen), picture_(area.size(), screen.format()), area_(area), path_(std::move(path)) {
        Canvas(picture_).draw(*map, {area.x, area.y});
    }

    void draw(std::uint32_t frame) override {
        canvas_.draw(picture_, {saturate(area_.x - path_(frame).x), saturate(area_.y - path_(frame).y)});
    }

private:
    Canvas canvas_;
    Image picture_;
    Rect area_;
    Path path_;
};

/// Timing starts five seconds into a game. The group `unsteady` has the first frames.
Scene scene_named(std::string name) {
    return {
        .name = std::move(name), .size = screen_size, .format = Format::xrgb8888, .whole_frame = true, .warm_up = 300};
}

/// Bounces about an area at the pace of a fast game: 5 pixels across and 3 down in each frame.
Path sweep(Rect area) {
    return [area](std::uint32_t frame) {
        const auto bounce = [](std::int64_t travelled, std::int64_t room) {
            return std::abs(travelled % (2 * room) - room);
        };
        return Camera{area.x + bounce(5 * std::int64_t{frame}, area.width - screen_size.width),
                      area.y + bounce(3 * std::int64_t{frame}, area.height - screen_size.height)};
    };
}

void wrap_tile_layers(Map& map) {
    for (Layer* layer : map.layers()) {
        if (auto* tiles = layer->as<blitloom::TileLayer>()) {
            tiles->wrap_x = tiles->wrap_y = true;
        }
    }
}

/// Where the camera may look. A map that is too small to scroll over is made to repeat.
Rect roaming_area(Map& map) {
    const Rect bounds = map.bounds();
    const Size least{screen_size.width + 512, screen_size.height + 384};
    const bool small = bounds.width < least.width || bounds.height < least.height;
    if (small && !map.layout().infinite) {
        wrap_tile_layers(map);
    }
    const Size margin = small ? Size{} : map.layout().cell_size;
    return {bounds.x + margin.width, bounds.y + margin.height,
            std::max(bounds.width, least.width) - 2 * std::min(margin.width, 128),
            std::max(bounds.height, least.height) - 2 * std::min(margin.height, 128)};
}

Play following(Path path) {
    return
        [path = std::move(path)](Painter& painter, Map& map, std::uint32_t frame) { painter.draw(map, path(frame)); };
}

void time_against(const Timer& time, std::string name, const Map& map, const Play& play, const Map& plain,
                  const Play& floor, bool warms_up = true) {
    Scene scene = scene_named(std::move(name));
    scene.warm_up = warms_up ? scene.warm_up : 0;
    time(scene, {entrant<Ours>("blitloom", scene, &map, play), entrant<Ours>("floor", scene, &plain, floor)});
}

/// Copies cells about the view, on every layer.
void edit_cells(Map& map, const Camera& camera, std::uint32_t frame, int count) {
    std::minstd_rand random(frame + 1);
    const auto place = [&] {
        return map.pixel_to_cell({camera.x + static_cast<std::int64_t>(random() % 1280),
                                  camera.y + static_cast<std::int64_t>(random() % 720)});
    };
    for (int edit = 0; edit < count; ++edit) {
        auto* tiles = map.root()[random() % map.root().size()].as<blitloom::TileLayer>();
        if (const Point to = place(); tiles != nullptr && tiles->area().contains(to)) {
            tiles->set(to, tiles->at(place()));
        }
    }
}

} // namespace

std::int64_t time_scrolling(const std::string& group, NamedMap named, const Timer& time) {
    const Rect area = roaming_area(named.map);
    const Path path = sweep(area);
    Scene scene = scene_named(group + "/" + named.name);
    write_script(scene, named.map, path);
    std::vector<Entrant> entrants{entrant<Ours>("blitloom", scene, &named.map, following(path))};
    const std::int64_t bytes = std::int64_t{area.width} * area.height * 4;
    const bool fits = bytes <= 1 << 30;
    if (fits) {
        entrants.push_back(entrant<WholePicture>("floor", scene, &named.map, area, path));
    }
    time(scene, entrants);
    return fits ? bytes : 0;
}

void time_unsteady(const NamedMap& named, const Timer& time) {
    Map map = named.map.copy();
    const Path path = sweep(roaming_area(map));
    const auto add = [&](const std::string& name, const std::function<Camera(Map&, std::uint32_t)>& prepare) {
        const Play whole = [=](Painter& painter, Map& own, std::uint32_t frame) {
            painter.draw(own, prepare(own, frame));
        };
        const Play by_layers = [=](Painter& painter, Map& own, std::uint32_t frame) {
            const Camera camera = prepare(own, frame);
            for (std::size_t index = 0; index < own.root().size(); ++index) {
                painter.draw(own.root()[index], camera);
            }
        };
        time_against(time, "unsteady/" + named.name + "-" + name, map, whole, map, by_layers);
    };
    for (const std::uint32_t frames : {1U, 10U}) {
        add("new-map-every-" + std::to_string(frames), [=](Map& own, std::uint32_t frame) {
            if (frame % frames == 0) {
                own = own.copy();
            }
            return path(frame);
        });
        add("jump-every-" + std::to_string(frames),
            [=](Map&, std::uint32_t frame) { return path(frame + frame / frames * 211); });
    }
    for (const int count : {1, 30, 500}) {
        add(std::to_string(count) + "-edits-a-frame", [=](Map& own, std::uint32_t frame) {
            edit_cells(own, path(frame), frame, count);
            return path(frame);
        });
    }
    // The layers repeat, but with each lap they lie otherwise on each other.
    wrap_tile_layers(map);
    for (std::size_t index = 0; index < map.root().size(); ++index) {
        if (auto* tiles = map.root()[index].as<blitloom::TileLayer>()) {
            const Rect area{0, 0, tiles->area().width - static_cast<std::int32_t>(2 * index), tiles->area().height};
            std::vector<Cell> cells;
            cells.reserve(static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height));
            for (std::int32_t cell = 0; cell < area.width * area.height; ++cell) {
                cells.push_back(tiles->at({cell % area.width, cell / area.width}));
            }
            tiles->assign(area, std::move(cells));
        }
    }
    for (const std::int64_t speed : {5, 60}) {
        add("never-back-at-" + std::to_string(speed) + "px", [=](Map&, std::uint32_t frame) {
            return Camera{speed * frame, speed * frame / 2};
        });
    }
}

void time_options(const NamedMap& named, const Timer& time) {
    // One layer alone, since with others it would be composed.
    Map plain = named.map.copy();
    while (plain.root().size() > 1) {
        plain.root().remove(1);
    }
    const Play play = following(sweep(roaming_area(plain)));
    const auto add = [&](const std::string& name, const std::function<void(Layer&)>& change) {
        Map map = plain.copy();
        change(map.root()[0]);
        time_against(time, "layers/" + named.name + "-" + name, map, play, plain, play);
    };
    add("opacity", [](Layer& layer) { layer.opacity = 0.6; });
    add("tint", [](Layer& layer) { layer.tint = Color::rgb(0xffc080); });
    add("line-offsets", [](Layer& layer) {
        for (std::int32_t y = 0; y < screen_size.height; ++y) {
            layer.line_offsets.push_back({static_cast<std::int32_t>(std::lround(12 * std::sin(y * 0.1))), 0});
        }
    });
    Region clip{{0, 0, screen_size.width, screen_size.height}};
    for (std::int32_t window = 0; window < 12; ++window) {
        clip -= Region{{30 + window * 101, 20 + window * 173 % 600, 90, 70}};
    }
    const Play clipped = [=](Painter& painter, Map& map, std::uint32_t frame) {
        const ClipScope scope(painter, clip);
        play(painter, map, frame);
    };
    time_against(time, "layers/" + named.name + "-clip-list", plain, clipped, plain, play);
}

void time_cameras(const NamedMap& named, const Timer& time) {
    Map map = named.map.copy();
    const Path path = sweep(roaming_area(map));
    const auto add = [&](const std::string& name, const Play& play) {
        time_against(time, "camera/" + named.name + "-" + name, map, play, map, following(path));
    };
    const auto transformed = [&](double zoom, double angle) {
        return following([=](std::uint32_t frame) {
            return Camera{
                .x = path(frame).x + 640, .y = path(frame).y + 360, .zoom = zoom, .angle = angle, .anchor = {640, 360}};
        });
    };
    const Sprite hero = map.art().back();
    add("100-sprites-by-depth",
        [=, actors = std::vector<MapSprite>(100)](Painter& painter, Map& own, std::uint32_t frame) mutable {
            const Camera camera = path(frame);
            for (std::int64_t index = 0; MapSprite & actor : actors) {
                actor.layer = &own.root()[own.root().size() - 1];
                actor.sprite = hero;
                actor.position = {static_cast<double>(camera.x + index * 131 % 1280),
                                  static_cast<double>(camera.y + index * 7)};
                ++index;
            }
            painter.draw(own.with(actors), camera);
        });
    add("zoom-3", transformed(3, 0));
    add("zoom-1.3", transformed(1.3, 0));
    add("zoom-0.6", transformed(0.6, 0));
    add("rotated", transformed(1, 25));
    wrap_tile_layers(map);
    // Nothing is composed this far out.
    for (const auto& [name, zoom] : {std::pair{"-zoom-0.2", 0.2}, {"-zoom-0.01", 0.01}}) {
        time_against(time, "camera/" + named.name + name, map, transformed(zoom, 0), map, following(path), false);
    }
}

} // namespace bench
