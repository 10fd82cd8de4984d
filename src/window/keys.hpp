#pragma once

#include <blitloom/input.hpp>

#include <optional>
#include <string_view>

namespace blitloom::windowing {

/// What a key types without Shift on a US keyboard, or 0.
[[nodiscard]] char us_character(Scancode key);

/// Event::shortcut for a key that types `letter`.
[[nodiscard]] char shortcut_of(Scancode key, char32_t letter, bool latin_layout);

/// The key with this lower-case name, which is that of its Scancode or the character that it types on a US keyboard.
[[nodiscard]] std::optional<Scancode> key_named(std::string_view name);

/// Where a word stands, from 0, in a list of words with one space between them.
[[nodiscard]] std::optional<int> place_in(std::string_view words, std::string_view word);

} // namespace blitloom::windowing
