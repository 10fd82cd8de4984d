#include "rpg/game.hpp"

#include <algorithm>
#include <cmath>

namespace rpg {

using namespace blitloom;

namespace {

constexpr double reach = 20;
/// The forest around the village is this deep.
constexpr int forest = 40;

Point whole(double x, double y) {
    return {static_cast<int>(x), static_cast<int>(y)};
}

Rect footprint(Point feet) {
    return {feet.x - 4, feet.y - 4, 8, 4};
}

Point place_of(const Map& map, const std::string& person) {
    const Object* const mark = map.layer<ObjectLayer>("people").find(person);
    if (mark == nullptr) {
        throw std::runtime_error("the map has no place for the " + person);
    }
    return whole(mark->x, mark->y);
}

} // namespace

Game::Game(const Map& map)
    : hero{place_of(map, "hero")}, keeper(place_of(map, "keeper")), cat(place_of(map, "cat")),
      map_(&map), obstacles_{footprint(keeper), footprint(cat)} {
    for (const Object& prop : map.layer<ObjectLayer>("props").objects()) {
        const Tile& tile = map.tile(prop.tile);
        for (const Object& shape : tile.shapes) {
            const Point corner = whole(prop.x + shape.x, prop.y - prop.height + shape.y);
            obstacles_.push_back({corner.x, corner.y, static_cast<int>(shape.width), static_cast<int>(shape.height)});
        }
        const Point foot = whole(prop.x + prop.width / 2, prop.y);
        if (tile.type == "lamp") {
            lamps.push_back({foot});
        } else if (tile.type == "house") {
            houses.push_back(foot);
        }
    }
}

void Game::step(Controls controls) {
    hero.walking = false;
    if (!dialogue.empty()) {
        read(controls.act);
    } else if (const std::optional<Point> place = within_reach(); place && controls.act) {
        act_on(*place);
    } else {
        walk(controls.walk);
    }
}

int Game::lamps_lit() const {
    return static_cast<int>(std::ranges::count(lamps, true, &Lamp::lit));
}

std::optional<Point> Game::within_reach() const {
    const auto close_to = [&](Point place) { return std::hypot(place.x - hero.at.x, place.y - hero.at.y) < reach; };
    for (const Lamp& lamp : lamps) {
        if (!lamp.lit && close_to(lamp.at)) {
            return lamp.at;
        }
    }
    return close_to(keeper) ? keeper : close_to(cat) ? std::optional(cat) : std::nullopt;
}

/// The first press shows the whole page, and the second turns it.
void Game::read(bool act) {
    const std::size_t length = dialogue.front().words.size();
    if (act && revealed == length) {
        dialogue.pop_front();
        revealed = 0;
    } else {
        revealed = act ? length : std::min(revealed + 1, length);
    }
}

void Game::walk(Point way) {
    if (way == Point{}) {
        return;
    }
    hero.facing = way.x != 0 ? Point{way.x, 0} : way;
    // One axis at a time, so that the hero slides along a wall.
    for (const Point step : {Point{way.x, 0}, Point{0, way.y}}) {
        if (const Point to{hero.at.x + step.x, hero.at.y + step.y}; to != hero.at && can_stand(to)) {
            hero.at = to;
            hero.walking = true;
        }
    }
}

void Game::act_on(Point place) {
    const int dark = static_cast<int>(lamps.size()) - lamps_lit();
    if (const auto lamp = std::ranges::find(lamps, place, &Lamp::at); lamp != lamps.end()) {
        lamp->lit = true;
    } else if (place == cat) {
        dialogue = {{"Crème", "Mrrp. The cat is watching the pond, and would rather it stayed dark."}};
    } else if (dark == 0) {
        dialogue = {{"Keeper", "Every one of them! Step back and look: there will be dancing by the well tonight."}};
        won = true;
    } else if (lamps_lit() == 0) {
        dialogue = {
            {"Keeper", "The wind has blown out every lamp in the village, and my knees are too old for ladders."},
            {"Keeper", "Take your lantern round to all " + std::to_string(dark) + ", and come back to me."}};
    } else {
        dialogue = {{"Keeper", "Only " + std::to_string(dark) + " to go. Follow the paths to their ends."}};
    }
}

bool Game::can_stand(Point feet) const {
    const Rect all = map_->bounds();
    const Rect village{forest, forest, all.width - 2 * forest, all.height - 2 * forest};
    const Cell ground = map_->layer<TileLayer>("ground").at(map_->pixel_to_cell({feet.x, feet.y - 2}));
    return village.contains(feet) && map_->tile(ground).type != "water" &&
           std::ranges::none_of(obstacles_, [&](Rect obstacle) { return intersects(obstacle, footprint(feet)); });
}

} // namespace rpg
