#include <blitloom/qbasic/sprite_file.hpp>

#include "qbasic/palette_file.hpp"
#include "qbasic/readings.hpp"
#include <blitloom/describe.hpp>

#include <algorithm>

namespace blitloom::qbasic {
namespace {

/// Two depths cut the same bytes into pixels. The coder is a weak witness here: text and patterns repeat byte by byte,
/// which favours the deeper. So the colours or the shape must bear it out.
double share_between_depths(const detail::Reading& best, const detail::Reading& other) {
    if (info(best.candidate->mode).bits < info(other.candidate->mode).bits) {
        const bool weak = info(best.candidate->mode).bits == 1 && best.candidate->content == Content::arrays;
        return other.own_colors ? 0.4 : weak ? 0.15 : 0.05;
    }
    // Pixels that are lumped together make a picture narrow.
    const auto [width, height] = best.candidate->size;
    const bool thin = 2 * width < height || (2 * width == height && other.own_colors);
    const bool narrow = 3 * width < 2 * height;
    if (best.own_colors) {
        return thin ? 0.25 : narrow ? 0.1 : best.surprise <= other.surprise ? 0.02 : 0.05;
    }
    if (best.candidate->mode != Mode::screen13) {
        return best.candidate->content == Content::screen ? 0.4 : 1;
    }
    return 4 * width <= height ? 10 : thin ? 1 : narrow || other.own_colors ? 0.6 : 0.15;
}

/// The lead that the best reading needs over another, as a share of its cost: the coder's bias grows with the picture.
double share_needed(const detail::Reading& best, const detail::Reading& other) {
    if (!other.candidate || !other.flaw.empty()) {
        return other.exact && other.flaw.empty() ? 0.06 : 0.02;
    }
    const ModeInfo& ours = info(best.candidate->mode);
    const ModeInfo& theirs = info(other.candidate->mode);
    if (ours.planes == theirs.planes && ours.bits != theirs.bits) {
        return share_between_depths(best, other);
    }
    // Pixels hardly ever spell out headers that account for the rest of the file.
    return other.candidate->images > best.candidate->images && (other.exact || !best.exact) ? 1 : 0.06;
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
    const std::string size = describe(candidate.size);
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
        const bool has_sound_picture = std::ranges::any_of(
            readings, [](const detail::Reading& reading) { return reading.candidate && reading.flaw.empty(); });
        guess.doubt =
            (has_sound_picture ? "may be " : "holds no picture that can be read: it looks like ") + best.other;
    } else if (!best.flaw.empty()) {
        guess.doubt = "fits no mode for certain: " + std::string(best.flaw);
    } else if (best.has_junk && info(best.candidate->mode).colors() < 16) {
        // With so few colours, nearly any bytes pass for a picture.
        guess.doubt = "fits no mode for certain: some of the data is left over";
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
