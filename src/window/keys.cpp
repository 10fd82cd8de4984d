#include "window/keys.hpp"

#include <algorithm>

namespace blitloom::windowing {
namespace {

/// For each Scancode from `a` on. A key that types nothing has a `~`, which none types without Shift.
constexpr std::string_view us_characters = "abcdefghijklmnopqrstuvwxyz1234567890~~~~ -=[]\\~;'`,./"
                                           "~~~~~~~~~~~~~~~~~~~~~~~~~~~/*-+~1234567890.";

/// Runs of names for consecutive scancodes.
constexpr std::array<std::pair<Scancode, std::string_view>, 4> key_names{{
    {Scancode::digit1, "digit1 digit2 digit3 digit4 digit5 digit6 digit7 digit8 digit9 digit0 enter escape backspace "
                       "tab space minus equals left_bracket right_bracket backslash"},
    {Scancode::semicolon,
     "semicolon apostrophe grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 "
     "f12 print_screen scroll_lock pause insert home page_up del end page_down right left down up"},
    {Scancode::num_lock, "num_lock keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter keypad1 keypad2 "
                         "keypad3 keypad4 keypad5 keypad6 keypad7 keypad8 keypad9 keypad0 keypad_period iso_backslash "
                         "menu"},
    {Scancode::left_control,
     "left_control left_shift left_alt left_super right_control right_shift right_alt right_super"},
}};

Scancode after(Scancode first, std::size_t steps) {
    return static_cast<Scancode>(static_cast<std::size_t>(first) + steps);
}

} // namespace

char us_character(Scancode key) {
    const std::size_t at = static_cast<std::size_t>(key) - static_cast<std::size_t>(Scancode::a);
    return at < us_characters.size() && us_characters[at] != '~' ? us_characters[at] : '\0';
}

char shortcut_of(Scancode key, char32_t letter, bool latin_layout) {
    // French and Czech layouts type digits only with Shift.
    const bool digit = key >= Scancode::digit1 && key <= Scancode::digit0;
    const bool ascii = letter >= U' ' && letter <= U'~';
    return latin_layout && ascii && !digit ? static_cast<char>(letter) : us_character(key);
}

std::optional<Scancode> key_named(std::string_view name) {
    if (const std::size_t at = us_characters.find(name); name.size() == 1 && name != "~" && at < us_characters.size()) {
        return after(Scancode::a, at);
    }
    for (const auto& [first, names] : key_names) {
        if (const std::optional<int> place = place_in(names, name)) {
            return after(first, static_cast<std::size_t>(*place));
        }
    }
    return std::nullopt;
}

std::optional<int> place_in(std::string_view words, std::string_view word) {
    for (int place = 0; !words.empty(); ++place) {
        const std::string_view first = words.substr(0, words.find(' '));
        if (first == word) {
            return place;
        }
        words.remove_prefix(std::min(first.size() + 1, words.size()));
    }
    return std::nullopt;
}

} // namespace blitloom::windowing
