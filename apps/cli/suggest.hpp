#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::cli {

/// "; did you mean 'NAME'?" for the known name that the word most resembles, or nothing when none is close.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// The names of commands or of options.
template <class Things>
[[nodiscard]] std::vector<std::string_view> names_of(const Things& things) {
    std::vector<std::string_view> names;
    names.reserve(things.size());
    for (const auto& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

} // namespace blitloom::cli
