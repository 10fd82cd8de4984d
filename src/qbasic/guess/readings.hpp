#pragma once

#include "qbasic/words.hpp"

#include <blitloom/qbasic/sprite_file.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::qbasic::detail {

/// The modes from the most used to the least, with the bits of surprise at meeting each one's arrays.
struct Popularity {
    Mode mode;
    double surprise;
};
inline constexpr std::array<Popularity, modes.size()> popularity{{
    {Mode::screen13, 0},
    {Mode::screen12, 0},
    {Mode::screen9, 0},
    {Mode::screen7, 0},
    {Mode::screen8, 0},
    {Mode::screen1, 5},
    {Mode::screen2, 6},
    {Mode::screen11, 6},
    {Mode::tandy5, 6},
    {Mode::tandy3, 6},
    {Mode::tandy4, 5},
    {Mode::screen3, 6},
    {Mode::screen4, 6},
    {Mode::screen10, 10},
    {Mode::screen9_64k, 10},
}};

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
    /// Whether that is something that real pictures have now and then, so that their folder can outweigh it.
    bool flaw_is_slight = false;

    /// Whether the header or the address accounts for the data's length, as it hardly would by chance.
    bool exact = false;
    /// Whether anything but zeros and a palette lies outside the arrays.
    bool has_junk = false;
    /// See has_own_colors().
    bool own_colors = false;

    [[nodiscard]] double cost() const { return bits + surprise; }
};

/// Nothing when the structure rules it out.
[[nodiscard]] std::optional<Reading> as_arrays(Bytes data, const ModeInfo& layout);
[[nodiscard]] std::optional<Reading> as_screen(const Bsave& file, const ModeInfo& mode);

// What we do not read is weighed as well, so that it is not taken for something else.

/// Text screens and the Tandy's SCREEN 6. Both interleave two kinds of byte: characters and colours, or two planes.
void add_foreign_screens(const Bsave& memory, std::vector<Reading>& readings);
/// Some libraries count the width in pixels and pack two into each byte, which is just as long as four planes.
void add_foreign_arrays(Bytes data, std::vector<Reading>& readings);

/// Every explanation that the file's structure allows, the cheapest first. There is at least one.
[[nodiscard]] std::vector<Reading> readings_of(const Bsave& memory);

/// Whether the memory is more likely a screen or arrays, given its mode.
[[nodiscard]] Content likely_content(const Bsave& memory, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
