#pragma once

#include "qbasic/guess/basic_source.hpp"
#include "qbasic/guess/readings.hpp"

// How a file's mode is guessed. Each explanation of its bytes, such as "arrays of mode 12" or "no picture", is a
// Reading, whose cost is the bits that a compressor would need under it (code_length.hpp). The cheapest is believed
// only if it has no flaw and leads every other by a margin. Where it does not, the files around it (folder.hpp) may
// rule out the rivals. What stays in doubt is refused: a wrong picture is worse than a question.
namespace blitloom::qbasic::detail {

/// What other files say about a file's mode.
struct Hints {
    /// The modes that are certainly in use there.
    ModeSet attested{};
    /// Those and the ones that may be.
    ModeSet possible{};
    /// Whether they are those of a program that loads this very file.
    bool direct = false;
};

[[nodiscard]] ModeSet modes_of(const Candidate& candidate);

/// Why the first of the readings cannot be trusted on the file's own evidence. Empty when it can.
[[nodiscard]] std::string doubt_about(std::span<const Reading> readings);

/// The reading that is clear once the hints have removed its rivals, or null. They never overrule strong evidence.
[[nodiscard]] const Reading* settle(std::span<const Reading> readings, const Hints& hints);

} // namespace blitloom::qbasic::detail
