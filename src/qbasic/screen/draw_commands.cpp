// DRAW and its language of letters and numbers.
#include "qbasic/screen/state.hpp"

#include <cmath>
#include <numbers>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;

/// Spaces count for nothing, even inside a number.
class Commands {
public:
    explicit Commands(std::string_view text) : rest_(text) {}

    /// In capitals, and 0 at the end.
    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        require(!rest_.starts_with('\0'));
        const char next = rest_.empty() ? '\0' : rest_[0];
        return next >= 'a' && next <= 'z' ? static_cast<char>(next - 'a' + 'A') : next;
    }

    char take() {
        const char next = peek();
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        return next;
    }

    bool at_sign() { return peek() == '+' || peek() == '-'; }

    /// With no fallback, a number must follow.
    int number(int least, int most, std::optional<int> fallback = {}) {
        if (fallback && !at_sign() && !at_digit()) {
            return *fallback;
        }
        const int sign = at_sign() && take() == '-' ? -1 : 1;
        require(at_digit());
        int value = 0;
        while (at_digit()) {
            value = std::min(10 * value + (take() - '0'), 1'000'000);
        }
        require(sign * value >= least && sign * value <= most);
        return sign * value;
    }

    /// A setting may be left out before a semicolon, and is then 0.
    int setting(int least, int most) { return peek() == ';' ? 0 : number(least, most); }

private:
    bool at_digit() { return peek() >= '0' && peek() <= '9'; }

    std::string_view rest_;
};

/// The largest whole number of times that `divisor` goes into `value`, free of the rounding of a division.
int floor_divide(double value, double divisor) {
    const double rest = std::fmod(value, divisor);
    return static_cast<int>(std::lround((value - rest) / divisor)) - (rest < 0 ? 1 : 0);
}

/// Scales a move, and turns it so that it keeps its length on the monitor.
Point transformed(const ScreenState& state, Point by) {
    const double tall = state.pixel_shape().y / state.pixel_shape().x;
    const int x = state.pen.scale * by.x / 4;
    const int y = state.pen.scale * by.y / 4;
    switch (state.pen.angle) {
    case 0:
    case 360:
        return {x, y};
    case 90:
        return {static_cast<int>(y * tall), -floor_divide(x, tall)};
    case 180:
        return {-x, -y};
    case 270:
        return {-static_cast<int>(y * tall), floor_divide(x, tall)};
    default:
        const double angle = state.pen.angle * std::numbers::pi / 180;
        return {detail::round_half_even(std::cos(angle) * x + std::sin(angle) * y * tall),
                detail::round_half_even(std::cos(angle) * y - std::sin(angle) * x / tall)};
    }
}

class Turtle {
public:
    Turtle(ScreenState& state, std::string_view text)
        : state_(state), commands_(text), at_(state.pen.draw_at.value_or(state.pen.at)) {}

    void run() {
        while (const char letter = commands_.take()) {
            obey(letter);
            state_.pen.draw_at = at_;
            state_.pen.at = state_.window ? state_.pen.at : at_;
        }
    }

private:
    static constexpr int longest_move = 99999;
    static constexpr int largest_coordinate = 9999;

    void obey(char letter) {
        detail::Pen& pen = state_.pen;
        // Clockwise from the top.
        constexpr std::string_view directions = "UERFDGLH";
        constexpr Point units[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
        if (const std::size_t which = directions.find(letter); which != std::string_view::npos) {
            const int length = commands_.number(-longest_move, longest_move, 1);
            move_by({units[which].x * length, units[which].y * length});
        } else if (letter == 'M') {
            const bool relative = commands_.at_sign();
            const Point to = pair(-largest_coordinate);
            relative ? move_by(to) : move_to(state_.from_view(to.x, to.y));
        } else if (letter == 'B' || letter == 'N') {
            (letter == 'B' ? blank_ : returns_) = true;
        } else if (letter == 'C') {
            pen.color = state_.index_of(commands_.setting(-longest_move, longest_move));
        } else if (letter == 'S') {
            pen.scale = commands_.number(1, 255);
        } else if (letter == 'A') {
            pen.angle = 90 * commands_.setting(0, 3);
        } else if (letter == 'T') {
            require(commands_.take() == 'A');
            pen.angle = commands_.setting(-360, 360);
        } else if (letter == 'P') {
            paint(pair(0));
        } else {
            require(letter == ';');
        }
    }

    Point pair(int least) {
        const int first = commands_.number(least, largest_coordinate);
        require(commands_.take() == ',');
        return {first, commands_.number(least, largest_coordinate)};
    }

    void move_by(Point by) {
        const Point step = transformed(state_, by);
        move_to({saturate(std::int64_t{at_.x} + step.x), saturate(std::int64_t{at_.y} + step.y)});
    }

    void move_to(Point to) {
        if (!blank_) {
            draw_line(state_, at_, to, state_.pen.color);
        }
        at_ = returns_ ? at_ : to;
        blank_ = returns_ = false;
    }

    /// The colour is x, and the border y.
    void paint(Point colors) {
        state_.pen.at = state_.viewport.contains(at_) ? at_ : state_.pen.at;
        if (paint_solid(state_, at_, state_.index_of(colors.x), state_.index_of(colors.y))) {
            state_.pen.color = state_.index_of(colors.x);
        }
    }

    ScreenState& state_;
    Commands commands_;
    Point at_;
    /// The prefixes B and N, which last for one move.
    bool blank_ = false;
    bool returns_ = false;
};

} // namespace

void Screen::draw(std::string_view commands) {
    Turtle(*state_, commands).run();
}

} // namespace blitloom::qbasic
