// The input is a mode and a list of statements. Whatever their arguments, they end, throw only error 5, write
// only the mode's indices, and touch nothing outside the clip.

#include "../require.hpp"

#include <blitloom/qbasic.hpp>

#include <algorithm>

using namespace blitloom;
using fuzz::require;

namespace {

class Input {
public:
    explicit Input(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }

    std::string_view text(std::size_t length) {
        const std::span<const std::uint8_t> taken = rest_.first(std::min(length, rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return {reinterpret_cast<const char*>(taken.data()), taken.size()};
    }

    int byte() { return empty() ? 0 : static_cast<std::uint8_t>(text(1)[0]); }
    std::string_view text() { return text(static_cast<std::size_t>(byte() % 32)); }

    /// Mostly near the screen, and now and then anywhere.
    double number() {
        constexpr double far[] = {INT32_MIN, INT32_MAX, -1e300, 1e10, 32767, -40000, 0.5, 1e-300};
        const int value = byte();
        return value < 8 ? far[value] : (value - 64) / 2.0;
    }

    qbasic::Coord coord() {
        const Vec2 at{number(), number()};
        return byte() % 4 == 0 ? qbasic::step(at.x, at.y) : qbasic::Coord(at.x, at.y);
    }

private:
    std::span<const std::uint8_t> rest_;
};

void run_statement(qbasic::Screen& screen, Input& input) {
    const int kind = input.byte() % 12;
    const std::array at{input.coord(), input.coord()};
    const int color = input.byte();
    const auto style = static_cast<std::uint16_t>(input.byte() * 257);
    const std::array numbers{input.number(), input.number(), input.number(), input.number()};
    const std::array texts{input.text(), input.text()};
    switch (kind) {
    case 0:
        return screen.line(at[0], at[1], color, style);
    case 1:
        return screen.box(at[0], at[1], color, style);
    case 2:
        return screen.fill_box(at[0], at[1], color);
    case 3:
        return screen.circle(at[0], numbers[0], color, {numbers[1] / 16, numbers[2] / 16, numbers[3] / 16});
    case 4:
        return screen.paint(at[0], color, style);
    case 5:
        return screen.paint_tile(at[0], texts[0], color, texts[1]);
    case 6:
        return screen.draw(texts[0]);
    case 7:
        return screen.print(texts[0]);
    case 8:
        return screen.view(screen.to_pixel(at[0]), screen.to_pixel(at[1]), color, style);
    case 9:
        return screen.window({numbers[0], numbers[1]}, {numbers[2], numbers[3]});
    case 10:
        return color < 128 ? screen.locate(color % 8, style % 16) : screen.view_print(color % 8, style % 8);
    default:
        return screen.put(at[1], screen.get(at[0], qbasic::step(3, 2)));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Input input({data, size});
    const qbasic::ModeInfo& mode = qbasic::modes.at(static_cast<std::size_t>(input.byte()) % qbasic::modes.size());
    Image pixels({1 + input.byte() % 96, 1 + input.byte() % 64}, Format::indexed8);
    const Region clip = input.byte() % 2 == 0 ? Region{pixels.rect()} : Region{{2, 1, 30, 40}, {40, 9, 50, 30}};
    qbasic::Screen screen(mode.mode, pixels);
    if (clip != Region{pixels.rect()}) {
        screen.clip_to(clip);
    }
    while (!input.empty()) {
        try {
            run_statement(screen, input);
        } catch (const qbasic::IllegalFunctionCall&) {
            continue;
        }
    }
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        for (std::int32_t x = 0; x < pixels.width(); ++x) {
            require(pixels.view().row(y)[x] < (clip.contains({x, y}) ? mode.colors() : 1), "an index is in its place");
        }
    }
    return 0;
}
