// Replays statements that were run in PC-BASIC, and expects the pixels and the cursor that it had. The head of
// recorded.txt explains the lines.
#include "art.hpp"

#include <blitloom/text.hpp>

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace blitloom::qbasic {
namespace {

/// The arguments of one line, in order. "-" is one that is left out.
class Words {
public:
    explicit Words(const std::string& line) : stream_(line) {}

    std::string word() {
        std::string next;
        stream_ >> std::quoted(next);
        return next;
    }

    std::optional<double> real() {
        const std::string next = word();
        return next == "-" ? std::nullopt : std::optional(std::stod(next));
    }

    std::optional<int> optional() {
        const std::optional<double> value = real();
        return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
    }

    int integer() { return optional().value_or(0); }
    Point point() { return {integer(), integer()}; }
    Vec2 vector() { return {real().value_or(0), real().value_or(0)}; }

    Coord coord() {
        const bool relative = word() == "step";
        const Vec2 at = vector();
        return relative ? step(at.x, at.y) : Coord(at.x, at.y);
    }

    /// Written as pairs of hexadecimal digits.
    std::string bytes() {
        const std::string digits = word();
        std::string result;
        for (std::size_t at = 0; at + 1 < digits.size(); at += 2) {
            result += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
        }
        return result;
    }

private:
    std::istringstream stream_;
};

/// Adler-32, as zlib has it.
std::uint32_t checksum(const ConstImageView& pixels) {
    std::uint64_t low = 1;
    std::uint64_t high = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        for (const std::uint8_t *at = pixels.row(y), *end = at + pixels.width(); at != end; ++at) {
            high += low += *at;
        }
    }
    return static_cast<std::uint32_t>(high % 65521 << 16U | low % 65521);
}

bool run_graphics(Screen& screen, const std::string& name, Words& words) {
    if (name == "pset" || name == "preset") {
        const Coord at = words.coord();
        name == "pset" ? screen.pset(at, words.optional()) : screen.preset(at, words.optional());
    } else if (name == "line" || name == "box" || name == "bf") {
        const std::tuple given{words.coord(), words.coord(), words.optional(), words.optional().value_or(0xffff)};
        const auto& [from, to, color, style] = given;
        name == "line"  ? screen.line(from, to, color, static_cast<std::uint16_t>(style))
        : name == "box" ? screen.box(from, to, color, static_cast<std::uint16_t>(style))
                        : screen.fill_box(from, to, color);
    } else if (name == "circle") {
        std::apply([&](const auto&... all) { screen.circle(all...); },
                   std::tuple{words.coord(), words.real().value_or(0), words.optional(),
                              Arc{words.real().value_or(0), words.real(), words.real()}});
    } else if (name == "paint") {
        std::apply([&](const auto&... all) { screen.paint(all...); },
                   std::tuple{words.coord(), words.optional(), words.optional()});
    } else if (name == "tile") {
        std::apply([&](const auto&... all) { screen.paint_tile(all...); },
                   std::tuple{words.coord(), words.bytes(), words.optional(), words.bytes()});
    } else if (name == "draw") {
        screen.draw(words.word());
    } else {
        return false;
    }
    return true;
}

bool run_setting(Screen& screen, const std::string& name, Words& words) {
    if (name == "view" || name == "view-screen") {
        const auto [a, b, fill, border] = std::tuple{words.point(), words.point(), words.optional(), words.optional()};
        name == "view" ? screen.view(a, b, fill, border) : screen.view_screen(a, b, fill, border);
    } else if (name == "window" || name == "window-screen") {
        const std::array corners{words.vector(), words.vector()};
        name == "window" ? screen.window(corners[0], corners[1]) : screen.window_screen(corners[0], corners[1]);
    } else if (name == "reset") {
        screen.window();
        screen.view();
    } else if (name == "cls") {
        screen.cls(words.optional());
    } else if (name == "color") {
        screen.color(words.integer());
    } else if (name == "pages" || name == "pcopy") {
        const Point pages = words.point();
        name == "pages" ? screen.set_pages(pages.x, pages.y) : screen.pcopy(pages.x, pages.y);
    } else {
        return false;
    }
    return true;
}

void run_text(Screen& screen, const std::string& name, Words& words) {
    if (name == "print") {
        screen.print(words.bytes());
    } else if (name == "comma") {
        screen.next_zone();
    } else if (name == "tab") {
        screen.tab(words.integer());
    } else if (name == "locate" || name == "view-print") {
        const Point place = words.point();
        name == "locate" ? screen.locate(place.x, place.y) : screen.view_print(place.x, place.y);
    } else {
        FAIL() << "unknown statement " << name;
    }
}

/// The glyphs are ours, so PC-BASIC's characters are drawn here one by one in their cells.
std::uint32_t checksum_of_cells(const Screen& screen, Words& words) {
    Image picture(screen.pixels().size(), Format::indexed8);
    Canvas canvas(picture);
    const int height = picture.height() / screen.text_size().height;
    const TextStyle style{.font = height == 8 ? Font::builtin_8x8() : Font::builtin_8x16(),
                          .ink = static_cast<std::uint32_t>(info(screen.mode()).colors() - 1)};
    for (int row = 0; row < screen.text_size().height; ++row) {
        const ClipScope clip(canvas, Rect{0, row * height, picture.width(), height});
        for (int x = 0; const char character : words.word()) {
            canvas.draw_text({&character, 1}, {x, row * height - (height == 14 ? 1 : 0)}, style);
            x += 8;
        }
    }
    return checksum(picture);
}

TEST(Recorded, StatementsGivePcBasicsPixels) {
    const char* other = std::getenv("BLITLOOM_RECORDED"); // NOLINT(concurrency-mt-unsafe)
    std::ifstream file(other != nullptr ? other : BLITLOOM_SOURCE_DIR "/tests/qbasic/recorded.txt");
    Screen screen(Mode::screen1);
    int checks = 0;
    bool failed = false;
    std::string line;
    for (int number = 1; std::getline(file, line); ++number) {
        Words words(line);
        const std::string name = words.word();
        if (name == "screen") {
            screen = Screen(find_mode(words.word()).value_or(Mode::screen13));
            failed = false;
        } else if (failed || name.empty() || name == "#") {
            continue;
        } else if (name == "=" || name == "cells") {
            const Point at = name == "=" ? screen.last_point() : Point{screen.row(), screen.column()};
            const Point expected_at = words.point();
            const auto expected = name == "=" ? std::stoul(words.word()) : checksum_of_cells(screen, words);
            failed = at != expected_at || checksum(screen.pixels()) != expected;
            EXPECT_FALSE(failed) << "line " << number << ", at " << at.x << " " << at.y;
            ++checks;
        } else if (!run_graphics(screen, name, words) && !run_setting(screen, name, words)) {
            run_text(screen, name, words);
        }
    }
    EXPECT_GE(checks, 60);
}

} // namespace
} // namespace blitloom::qbasic
