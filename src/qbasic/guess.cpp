#include <blitloom/qbasic/sprite_file.hpp>

#include "image/describe.hpp"
#include "qbasic/palette_file.hpp"
#include "qbasic/readings.hpp"

#include <algorithm>

namespace blitloom::qbasic {
namespace {

/// The lead that the best reading needs over another, as a share of its cost: the coder's bias grows with the picture.
double share_needed(const detail::Reading& best, const detail::Reading& other) {
    if (!other.candidate || !other.flaw.empty()) {
        return other.exact && other.flaw.empty() ? 0.06 : 0.02;
    }
    const ModeInfo& ours = info(best.candidate->mode);
    const ModeInfo& theirs = info(other.candidate->mode);
    if (ours.planes != theirs.planes || ours.bits == theirs.bits) {
        return 0.06;
    }
    // Two depths cut the same bytes into pixels. The coder is a weak witness here, unless the colours bear it out.
    const bool borne_out = ours.bits > theirs.bits ? best.own_colors : !other.own_colors;
    if (borne_out) {
        return best.surprise <= other.surprise ? 0.02 : 0.05;
    }
    return ours.mode == Mode::screen13 ? 0.15 : 0.4;
}

bool rules_out(const detail::Reading& best, const detail::Reading& other) {
    constexpr double least_bits = 10;
    return other.cost() - best.cost() >= least_bits + share_needed(best, other) * best.bits;
}

} // namespace

std::string describe(const Candidate& candidate) {
    std::string text = "mode " + std::string(info(candidate.mode).name);
    for (std::size_t i = 1; i < candidate.modes.size(); ++i) {
        text.append(i == 1 ? " or " : ", ").append(info(candidate.modes[i]).name);
    }
    const std::string size = blitloom::detail::describe(candidate.size);
    if (candidate.content == Content::screen) {
        return text + " (a screen of " + size + ")";
    }
    return text +
           (candidate.images == 1 ? " (an image of "
                                  : " (" + std::to_string(candidate.images) + " images, the first ") +
           size + ")";
}

Guess SpriteFile::guess() const {
    const std::vector<detail::Reading> readings = detail::readings_of(memory_);
    const detail::Reading& best = readings.front();
    Guess guess;
    for (const detail::Reading& reading : readings) {
        if (reading.candidate) {
            guess.candidates.push_back(*reading.candidate);
        }
    }
    const auto rival = std::find_if(readings.begin() + 1, readings.end(), [&](const detail::Reading& other) {
        return best.candidate && !rules_out(best, other);
    });
    if (!best.candidate) {
        guess.doubt = "holds no picture that can be read: it looks like " + best.other;
    } else if (!best.flaw.empty()) {
        guess.doubt = "fits no mode for certain: " + std::string(best.flaw);
    } else if (rival != readings.end()) {
        guess.doubt = rival->candidate ? "fits more than one mode" : "may be " + rival->other;
    }
    // A table of levels may start like an array, but does not go on to have just the length of one.
    if ((!guess.certain() || !best.exact) && detail::is_saved_palette(memory_.data)) {
        guess.doubt = "holds no picture that can be read: it looks like a palette";
        guess.palette = true;
    }
    return guess;
}

} // namespace blitloom::qbasic
