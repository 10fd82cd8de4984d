#include "platformer/hud.hpp"

#include <algorithm>
#include <string>

namespace platformer {

using namespace blitloom;

namespace {

constexpr Color gold = Color::rgb(0xffd95e);
constexpr Color cream = Color::rgb(0xfff3d6);
constexpr Color dark = Color::rgb(0x221a33);
constexpr Color shade{0x22, 0x1a, 0x33, 190};

/// "1:07".
std::string clock_of(const Game& game) {
    const int seconds = game.won.value_or(game.tick) / 60;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string gems_of(const Game& game) {
    return std::to_string(std::ranges::count(game.collected, true)) + "/" + std::to_string(game.collected.size());
}

void draw_counter(Painter& painter, int x, const Sprite& icon, const std::string& text) {
    painter.fill_rounded_rect({x, 4, 28 + measure_text(text).width, 20}, 5, shade);
    painter.draw(icon, {x + 3, 6});
    painter.draw_text(text, {x + 22, 11}, {.ink = cream});
}

void draw_progress(Painter& painter, Rect bar, const Level& level, const Game& game) {
    const int gone = (game.hero.at.x - level.start.x) * bar.width / std::max(level.goal.x - level.start.x, 1);
    const int filled = game.won ? bar.width : std::clamp(gone, 0, bar.width);
    painter.fill_rounded_rect({bar.x - 6, bar.y - 4, bar.width + 12, bar.height + 8}, 5, shade);
    painter.fill(bar, Color::rgb(0x5e438e));
    painter.fill({bar.x, bar.y, filled, bar.height}, gold);
    painter.fill_circle({bar.x + filled, bar.y + 1}, 3, cream);
}

/// Under a sky full of lanterns.
void draw_result(Painter& painter, const Art& art, const Game& game, int ticks_since) {
    const Size screen = painter.target().size();
    for (int i = 0; i < 24; ++i) {
        const int risen = ticks_since * (2 + i % 3) / 4 - i * 29 % 90;
        painter.draw(art.lantern, {i * 67 % screen.width - 16, screen.height - risen % 260});
    }
    const Rect card{screen.width / 2 - 110, 56, 220, 88};
    painter.fill_rounded_rect(card, 8, shade);
    painter.draw_rounded_rect(card, 8, gold);
    painter.draw_text("Home!", {screen.width / 2, card.y + 8},
                      {.font = Font::builtin_8x16(), .ink = gold, .scale = 2, .align = Align::center, .shadow = dark});
    painter.draw_text(gems_of(game) + " gems in " + clock_of(game) + "\nR plays again", {screen.width / 2, card.y + 50},
                      {.ink = cream, .align = Align::center, .line_spacing = 6});
}

} // namespace

void draw_hud(Painter& painter, const Level& level, const Art& art, const Game& game) {
    const int width = painter.target().width();
    draw_counter(painter, 4, level.gem_picture, gems_of(game));
    draw_counter(painter, 78, art.fox.frame(0).sprite, "Try " + std::to_string(game.mishaps + 1));
    draw_progress(painter, {width - 200, 12, 130, 3}, level, game);
    painter.fill_rounded_rect({width - 56, 4, 52, 20}, 5, shade);
    painter.draw_text(clock_of(game), {width - 30, 11}, {.ink = cream, .align = Align::center});
    if (game.won) {
        draw_result(painter, art, game, game.tick - *game.won);
    }
}

} // namespace platformer
