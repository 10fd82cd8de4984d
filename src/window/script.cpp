#include "window/script.hpp"

#include "window/keys.hpp"

#include <blitloom/files.hpp>

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

namespace blitloom::windowing {
namespace {

constexpr std::string_view blanks = " \t";
constexpr int max_scripted_side = 16384;

// In the order of their enumerations.
constexpr std::string_view mouse_buttons = "mouse_left mouse_middle mouse_right mouse_back mouse_forward";
constexpr std::string_view pad_buttons =
    "pad_south pad_east pad_west pad_north pad_back pad_guide pad_start pad_left_stick pad_right_stick "
    "pad_left_shoulder pad_right_shoulder pad_up pad_down pad_left pad_right";
constexpr std::string_view pad_axes = "left_x left_y right_x right_y left_trigger right_trigger";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

class ScriptParser {
public:
    explicit ScriptParser(std::string_view name) : name_(name) {}

    std::vector<ScriptStep> parse(std::string_view text) {
        if (text.starts_with("\xef\xbb\xbf")) {
            text.remove_prefix(3);
        }
        // DOS ends a text with Ctrl-Z.
        text = text.substr(0, text.find_last_not_of('\x1a') + 1);
        for (; !text.empty(); ++line_) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            rest_ = trimmed(text.substr(0, end));
            text.remove_prefix(std::min(text.substr(end).starts_with("\r\n") ? end + 2 : end + 1, text.size()));
            if (rest_.find('\0') != std::string_view::npos) {
                fail("a script must be saved as UTF-8");
            }
            if (!rest_.empty() && !rest_.starts_with('#')) {
                command(word());
                if (!rest_.empty()) {
                    fail("\"" + std::string(rest_) + "\" is left over");
                }
            }
        }
        send({.type = EventType::close});
        return std::move(steps_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw io::file_error(ErrorCode::bad_file, name_, "line " + std::to_string(line_) + ": " + cause);
    }

    /// The next word, in lower case.
    std::string word() {
        std::string result(rest_.substr(0, rest_.find_first_of(blanks)));
        rest_ = trimmed(rest_.substr(result.size()));
        for (char& c : result) {
            c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
        return result;
    }

    int number(int least = -1'000'000, int most = 1'000'000) {
        const std::string text = word();
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
            fail("\"" + text + "\" is not a number from " + std::to_string(least) + " to " + std::to_string(most));
        }
        return value;
    }

    std::string_view rest_of_line() {
        if (rest_.empty()) {
            fail("the line ends too soon");
        }
        return std::exchange(rest_, {});
    }

    void send(Event event) { steps_.push_back({frame_, std::move(event)}); }

    void command(const std::string& name) {
        if (name == "wait") {
            frame_ += number(0, std::numeric_limits<int>::max());
        } else if (name == "down" || name == "up") {
            send(button_event(word(), name == "down"));
        } else if (name == "press") {
            const std::string button = word();
            send(button_event(button, true));
            ++frame_;
            send(button_event(button, false));
        } else if (name == "type") {
            send({.type = EventType::text, .text = std::string(rest_of_line())});
        } else if (name == "move") {
            mouse_ = {number(), number()};
            send({.type = EventType::mouse_move, .position = mouse_});
        } else if (name == "wheel") {
            send({.type = EventType::wheel, .motion = {0, number()}});
        } else if (name == "axis") {
            move_axis();
        } else if (name == "resize") {
            send({.type = EventType::resize, .size = {number(1, max_scripted_side), number(1, max_scripted_side)}});
        } else if (name == "focus" || name == "blur") {
            send({.type = name == "focus" ? EventType::focus_gained : EventType::focus_lost});
        } else if (name == "close") {
            send({.type = EventType::close});
        } else if (name == "save") {
            send({});
            steps_.back().save_as = io::from_utf8(rest_of_line());
        } else {
            fail("there is no command \"" + name + '"');
        }
    }

    void move_axis() {
        const std::string name = word();
        const std::optional<int> axis = place_in(pad_axes, name);
        if (!axis) {
            fail("there is no axis \"" + name + '"');
        }
        send({.type = EventType::pad_axis, .axis = static_cast<PadAxis>(*axis), .value = number(-100, 100) / 100.0});
    }

    [[nodiscard]] Event button_event(const std::string& name, bool down) const {
        if (const std::optional<Scancode> key = key_named(name)) {
            const char character = us_character(*key);
            return {.type = down ? EventType::key_down : EventType::key_up,
                    .key = *key,
                    .letter = static_cast<char32_t>(character),
                    .shortcut = character};
        }
        if (const std::optional<int> button = place_in(mouse_buttons, name)) {
            return {.type = down ? EventType::mouse_down : EventType::mouse_up,
                    .position = mouse_,
                    .button = static_cast<MouseButton>(*button)};
        }
        if (const std::optional<int> button = place_in(pad_buttons, name)) {
            return {.type = down ? EventType::pad_down : EventType::pad_up,
                    .pad_button = static_cast<PadButton>(*button)};
        }
        fail("there is no key or button \"" + name + '"');
    }

    std::string_view name_;
    std::size_t line_ = 1;
    /// What is still to be read of the present line.
    std::string_view rest_;
    std::int64_t frame_ = 0;
    Point mouse_;
    std::vector<ScriptStep> steps_;
};

} // namespace

std::vector<ScriptStep> parse_script(std::string_view text, std::string_view name) {
    return ScriptParser(name).parse(text);
}

} // namespace blitloom::windowing
