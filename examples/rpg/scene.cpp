#include "rpg/scene.hpp"

#include <blitloom/sheet_file.hpp>

#include <algorithm>
#include <cmath>

namespace rpg {

using namespace blitloom;

namespace {

constexpr Color night = Color::rgb(0x48508c);
constexpr Color firelight = Color::rgb(0xf0b060);
/// From the foot of a lamp to its wick.
constexpr int lamp_height = 23;

Vec2 exact(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

/// A round mask that fades toward its rim. It is drawn in the colour of each light.
Sprite make_glow() {
    constexpr int radius = 64;
    Image mask({2 * radius, 2 * radius}, Format::alpha8);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const double rest = std::max(1 - std::hypot(x + 0.5 - radius, y + 0.5 - radius) / radius, 0.0);
            mask.set_pixel({x, y}, static_cast<std::uint32_t>(255 * rest * rest * (3 - 2 * rest)));
        }
    }
    return Sprite(mask);
}

/// A tenth of the way there, or all of it once that is too little to see.
double glide(double from, double to) {
    return std::abs(to - from) < 0.002 ? to : from + (to - from) / 10;
}

} // namespace

Scene::Scene(const std::filesystem::path& art, Size screen)
    : hero_(load_sheet(art / "hero.aseprite")), keeper_(load_sheet(art / "keeper.aseprite")),
      cat_(load_sheet(art / "cat.aseprite")), flame_(load_sheet(art / "flame.aseprite")), glow_(make_glow()),
      light_(screen, Format::xrgb8888) {}

void Scene::zoom_by(int steps) {
    wanted_zoom_ = std::clamp(wanted_zoom_ + steps / 2.0, 1.0, 6.0);
}

void Scene::follow(const Game& game, const Map& map) {
    // Closer while someone speaks, and at the end far enough to show every lamp.
    const bool talking = !game.dialogue.empty();
    camera_.zoom = glide(camera_.zoom, talking    ? wanted_zoom_ + 1
                                       : game.won ? std::max(wanted_zoom_ - 1, 1.0)
                                                  : wanted_zoom_);

    const Vec2 goal{exact(game.hero.at).x, exact(game.hero.at).y - 8};
    focus_ = focus_ ? Vec2{glide(focus_->x, goal.x), glide(focus_->y, goal.y)} : goal;
    const Vec2 middle{light_.width() / 2.0, light_.height() / 2.0};
    const auto inside = [&](double at, double half_view, int length) {
        const double margin = std::min(half_view / camera_.zoom, length / 2.0);
        return std::clamp(at, margin, length - margin);
    };
    camera_.look_at({inside(focus_->x, middle.x, map.bounds().width), inside(focus_->y, middle.y, map.bounds().height)},
                    middle);
}

void Scene::draw(Painter& painter, const Game& game, const Map& map, std::int64_t milliseconds) {
    const std::vector<MapSprite> sprites = actors(game, map.layer("props"), milliseconds);
    painter.draw(map.with(sprites), camera_);

    draw_lights(game, milliseconds);
    painter.draw(light_, {0, 0}, {.blend = Blend::multiply});

    if (const std::optional<Point> place = game.within_reach(); place && game.dialogue.empty()) {
        const int above = *place == game.keeper || *place == game.cat ? 20 : 38;
        const Point tip = camera_.to_target({place->x, place->y - above - static_cast<int>(milliseconds / 300 % 2)});
        painter.fill_polygon(std::array{tip, Point{tip.x - 6, tip.y - 8}, Point{tip.x + 6, tip.y - 8}}, white);
    }
}

std::vector<MapSprite> Scene::actors(const Game& game, const Layer& among, std::int64_t milliseconds) const {
    std::vector<MapSprite> sprites;
    const auto add = [&](const SheetFrame& frame, Point feet, int height = 0, Flip flip = Flip::none) {
        const FramePlacement placed = place_frame(frame, {feet.x, feet.y - height}, {.flip = flip});
        sprites.push_back({&among, frame.sprite, exact(placed.position), feet.y, placed.options});
    };
    const Hero& hero = game.hero;
    const std::string side = hero.facing.x != 0 ? "side" : hero.facing.y < 0 ? "up" : "down";
    add(hero_.frame_at((hero.walking ? "walk_" : "stand_") + side, milliseconds), hero.at, 0,
        hero.facing.x < 0 ? Flip::horizontal : Flip::none);
    add(keeper_.frame_at(milliseconds), game.keeper);
    add(cat_.frame_at(milliseconds), game.cat);
    for (const Lamp& lamp : game.lamps) {
        if (lamp.lit) {
            add(flame_.frame_at(milliseconds + lamp.at.x), lamp.at, lamp_height);
        }
    }
    return sprites;
}

/// Lights add up on top of the night's own dim blue.
void Scene::draw_lights(const Game& game, std::int64_t milliseconds) {
    Canvas canvas(light_);
    canvas.clear(night);
    const auto shine = [&](Point center, int radius) {
        const Point corner = camera_.to_target({center.x - radius, center.y - radius});
        const auto across = static_cast<int>(2 * radius * camera_.zoom);
        canvas.draw(glow_, corner, {.size = Size{across, across}, .tint = firelight, .blend = Blend::add});
    };
    shine({game.hero.at.x, game.hero.at.y - 7}, 52);
    for (const Point house : game.houses) {
        shine({house.x - 19, house.y - 17}, 24);
        shine({house.x + 19, house.y - 17}, 24);
    }
    for (const Lamp& lamp : game.lamps) {
        if (lamp.lit) {
            const auto flicker = static_cast<int>((milliseconds / 120 + lamp.at.x) % 3);
            shine({lamp.at.x, lamp.at.y - lamp_height}, 16);
            shine({lamp.at.x, lamp.at.y - 10}, 84 + flicker);
        }
    }
}

} // namespace rpg
