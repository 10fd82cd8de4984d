#include "platformer/game.hpp"

#include <algorithm>

namespace platformer {

using namespace blitloom;

namespace {

constexpr double bounce_speed = 4;

Flip facing(bool left) {
    return left ? Flip::horizontal : Flip::none;
}

} // namespace

Game::Game(const Level& level, const Art& art)
    : hero{.at = level.start.position()}, collected(level.gems.size()), level_(&level), art_(&art) {
    for (const Rect& patrol : level.patrols) {
        beetles.push_back({patrol, patrol.x});
    }
}

void Game::step(Controls controls) {
    ++tick;
    move_beetles();
    hero.step(*level_, won ? Controls{} : controls);

    const Rect body = hero.body();
    for (std::size_t i = 0; i < collected.size(); ++i) {
        collected[i] = collected[i] || intersects(body, level_->gems[i].area);
    }
    if (!won && intersects(body, level_->goal)) {
        won = tick;
    }
    const bool spiked = hero.standing && level_->touches(body, "spikes");
    if (meet_beetles() || spiked || body.y > level_->bounds.bottom()) {
        ++mishaps;
        hero = {.at = level_->start.position()};
    }
}

Pose Game::hero_pose() const {
    const char* const action = !hero.standing ? "jump" : hero.speed.x != 0 ? "run" : "stand";
    return {art_->fox.frame_at(action, milliseconds()).sprite, hero.at, facing(hero.facing_left)};
}

Pose Game::pose(const Beetle& beetle) const {
    return {art_->beetle.frame_at(milliseconds()).sprite, {beetle.x, beetle.patrol.y}, facing(beetle.way < 0)};
}

void Game::move_beetles() {
    for (Beetle& beetle : beetles) {
        if (beetle.x <= beetle.patrol.x) {
            beetle.way = 1;
        } else if (beetle.x + actor_size >= beetle.patrol.right()) {
            beetle.way = -1;
        }
        beetle.x += tick % 2 * beetle.way;
    }
}

bool Game::meet_beetles() {
    const Pose fox = hero_pose();
    const auto met = std::find_if(beetles.begin(), beetles.end(),
                                  [&](const Beetle& beetle) { return collide(fox.placed(), pose(beetle).placed()); });
    if (met == beetles.end()) {
        return false;
    }
    if (hero.at.y >= met->patrol.y || hero.speed.y <= 0) {
        return true;
    }
    beetles.erase(met);
    hero.speed.y = -bounce_speed;
    return false;
}

} // namespace platformer
