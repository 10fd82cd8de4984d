#pragma once

#include <blitloom/qbasic/sprite_file.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::qbasic::detail {

/// One explanation of all of a file's bytes.
struct Reading {
    /// Nothing for what is no picture that we read.
    std::optional<Candidate> candidate{};
    /// What the file looks like then.
    std::string other{};
    /// To code the file under this explanation.
    double bits = 0;
    /// Bits more, for how rarely files are like this.
    double surprise = 0;
    /// Why it is not to be trusted even as the best.
    std::string_view flaw{};

    /// Whether the header or the address accounts for the data's length, as it hardly would by chance.
    bool exact = false;
    /// See has_own_colors().
    bool own_colors = false;

    [[nodiscard]] double cost() const { return bits + surprise; }
};

/// Every explanation that the file's structure allows, the cheapest first. One of them is always "no picture".
[[nodiscard]] std::vector<Reading> readings_of(const Bsave& memory);

/// Whether the memory is more likely a screen or arrays, given its mode.
[[nodiscard]] Content likely_content(const Bsave& memory, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
