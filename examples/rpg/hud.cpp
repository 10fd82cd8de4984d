#include "rpg/hud.hpp"

#include <blitloom/sheet_file.hpp>

namespace rpg {

using namespace blitloom;

namespace {

constexpr Color gold = Color::rgb(0xffd95e);
constexpr Color cream = Color::rgb(0xfff3d6);
constexpr Color dark = Color::rgb(0x221a33);

/// The panel's borders are drawn in the file, as a slice with a centre.
NineSlice load_panel(const std::filesystem::path& path) {
    const SpriteSheet sheet = load_sheet(path);
    const Slice slice = sheet.slice("panel").value_or(Slice());
    const Rect center = slice.center.value_or(Rect());
    return {sheet.frame(0).sprite.part(slice.bounds),
            {center.x, center.y, slice.bounds.width - center.x - center.width,
             slice.bounds.height - center.y - center.height}};
}

} // namespace

Hud::Hud(const std::filesystem::path& art) : panel_(load_panel(art / "panel.aseprite")) {}

void Hud::draw(Painter& painter, const Game& game, std::int64_t milliseconds) const {
    const Size screen = painter.target().size();
    const int count = static_cast<int>(game.lamps.size());
    painter.draw(panel_, {8, 8, 66 + 14 * count, 26});
    painter.draw_text("Lamps", {18, 17}, {.ink = cream});
    for (int i = 0; i < count; ++i) {
        painter.fill_circle({70 + 14 * i, 20}, 4, i < game.lamps_lit() ? gold : dark);
        painter.draw_circle({70 + 14 * i, 20}, 5, Color::rgb(0x77718c));
    }

    if (!game.dialogue.empty()) {
        draw_dialogue(painter, game, milliseconds);
    } else if (game.won) {
        painter.draw_text("The lamps are lit", {screen.width / 2, screen.height - 64},
                          {.font = Font::builtin_8x16(),
                           .ink = gold,
                           .scale = 2,
                           .align = Align::center,
                           .outline = dark,
                           .outline_width = 2});
    } else {
        painter.draw_text("Arrows: walk   Space: act   + and -: zoom", {screen.width / 2, screen.height - 16},
                          {.ink = cream, .align = Align::center, .outline = dark});
    }
}

void Hud::draw_dialogue(Painter& painter, const Game& game, std::int64_t milliseconds) const {
    const Size screen = painter.target().size();
    const Page& page = game.dialogue.front();
    const Rect box{screen.width / 2 - 220, screen.height - 76, 440, 64};
    painter.draw(panel_, box);
    painter.draw_text_box(page.words, {box.x + 14, box.y + 16, box.width - 28, box.height - 24},
                          {.font = Font::builtin_8x16(), .ink = cream, .shadow = dark, .reveal = game.revealed});

    painter.draw(panel_, {box.x + 10, box.y - 12, measure_text(page.speaker).width + 20, 22});
    painter.draw_text(page.speaker, {box.x + 20, box.y - 5}, {.ink = gold});
    if (game.revealed == page.words.size() && milliseconds % 600 < 400) {
        painter.draw_text("▼", {box.x + box.width - 20, box.y + box.height - 16}, {.ink = gold});
    }
}

} // namespace rpg
