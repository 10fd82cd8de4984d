#pragma once

#include <blitloom/qbasic/mode.hpp>

#include <bitset>
#include <set>
#include <string>
#include <string_view>

namespace blitloom::qbasic::detail {

/// A bit for each Mode.
using ModeSet = std::bitset<modes.size()>;

[[nodiscard]] inline ModeSet only(Mode mode) {
    return ModeSet().set(static_cast<std::size_t>(mode));
}

/// What a BASIC program says of its art.
struct SourceFacts {
    /// Those of its SCREEN statements.
    ModeSet modes;
    /// The names of the files that it loads or saves, by their fold_case().
    std::set<std::u32string> files;
};

/// Reads source that was saved as text. Comments and strings are not taken for statements.
[[nodiscard]] SourceFacts read_source(std::string_view source);

} // namespace blitloom::qbasic::detail
