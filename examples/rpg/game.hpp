#pragma once

#include <blitloom/map.hpp>

#include <deque>
#include <string>
#include <vector>

namespace rpg {

struct Controls {
    blitloom::Point walk{};
    /// Talks, lights a lamp or turns a page.
    bool act = false;
};

/// Positions are those of the feet, in the map's pixels.
struct Hero {
    blitloom::Point at{};
    blitloom::Point facing{0, 1};
    bool walking = false;
};

struct Lamp {
    blitloom::Point at{};
    bool lit = false;
};

struct Page {
    std::string speaker;
    std::string words;
};

/// The rules, and all that changes during play. It borrows a map on which:
/// - tiles of the class "water" in the layer "ground" cannot be walked on, nor the collision shapes of the "props";
/// - props of the class "lamp" can be lit, and those of the class "house" have windows that glow;
/// - the layer "people" has the points "hero", "keeper" and "cat".
class Game {
public:
    explicit Game(const blitloom::Map& map);

    /// Plays one tick, a sixtieth of a second.
    void step(Controls controls);

    [[nodiscard]] int lamps_lit() const;
    /// Where the person or the dark lamp is that the hero could act on.
    [[nodiscard]] std::optional<blitloom::Point> within_reach() const;

    Hero hero;
    blitloom::Point keeper;
    blitloom::Point cat;
    std::vector<Lamp> lamps;
    std::vector<blitloom::Point> houses;
    /// What is still to be read, and how many bytes of its first page have appeared.
    std::deque<Page> dialogue;
    std::size_t revealed = 0;
    /// The keeper has seen every lamp lit.
    bool won = false;

private:
    void read(bool act);
    void walk(blitloom::Point way);
    void act_on(blitloom::Point place);
    [[nodiscard]] bool can_stand(blitloom::Point feet) const;

    const blitloom::Map* map_;
    std::vector<blitloom::Rect> obstacles_;
};

} // namespace rpg
