#include "qbasic/guess/verdict.hpp"

#include <algorithm>

namespace blitloom::qbasic::detail {
namespace {

/// Two depths cut the same bytes into pixels. The coder is a weak witness here: text and patterns repeat byte by byte,
/// which favours the deeper. So the colours or the shape must bear it out.
double share_between_depths(const Reading& best, const Reading& other) {
    if (info(best.candidate->mode).bits < info(other.candidate->mode).bits) {
        const bool weak = info(best.candidate->mode).bits == 1 && best.candidate->content == Content::arrays;
        return other.own_colors ? 0.4 : weak ? 0.15 : 0.05;
    }
    // Pixels that are lumped together make a picture narrow.
    const auto [width, height] = best.candidate->size;
    const bool thin = 2 * width <= height;
    const bool narrow = 3 * width < 2 * height;
    if (best.own_colors) {
        return thin                              ? (height <= 32 ? 1.5 : 0.25)
               : narrow || width * height < 256  ? 0.1
               : best.surprise <= other.surprise ? 0.02
                                                 : 0.05;
    }
    if (best.candidate->mode != Mode::screen13) {
        return best.candidate->content == Content::screen ? 0.4 : 1;
    }
    return 4 * width <= height || (thin && height <= 32) ? 10 : thin ? 1 : narrow || other.own_colors ? 0.6 : 0.15;
}

/// The lead that the best reading needs over another, as a share of its cost: the coder's bias grows with the picture.
double share_needed(const Reading& best, const Reading& other) {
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

bool rules_out(const Reading& best, const Reading& other) {
    // In a small picture, a few dozen bits between two depths are chance, and more so in one of a few columns.
    const bool by_depth = other.candidate && other.flaw.empty() && info(other.candidate->mode).planes == 1 &&
                          info(best.candidate->mode).planes == 1 && best.candidate->content == Content::arrays;
    const double least_bits = !by_depth ? 10 : best.candidate->size.width < 8 ? 80 : 24;
    return other.cost() - best.cost() >= least_bits + share_needed(best, other) * best.bits;
}

bool is_among(const Reading& reading, ModeSet set) {
    return reading.candidate && (modes_of(*reading.candidate) & set).any();
}

/// Whether the file itself speaks too strongly for a reading that the hints exclude.
bool outweighs_hints(const Reading& excluded, const Reading& hinted, const Hints& hints) {
    const bool unanimous = std::ranges::all_of(modes, [&](const ModeInfo& mode) {
        return (only(mode.mode) & hints.possible).none() || same_layout(mode.mode, hinted.candidate->mode);
    });
    // How much dearer the hinted one may be. Dithered art of 256 colours codes a little better as 16.
    const double allowance = hints.direct ? 1.3 : unanimous ? 1.1 : 1;
    const int colors = info(hinted.candidate->mode).colors();
    if ((!excluded.candidate && !excluded.exact) || !excluded.flaw.empty()) {
        const bool tidy = !hinted.has_junk || (hinted.exact && colors >= 16);
        return hinted.cost() > (tidy ? 1.25 * allowance : 1) * excluded.cost();
    }
    // CGA art is too seldom clear to have had its say among the hints.
    if (excluded.candidate && excluded.exact && info(excluded.candidate->mode).colors() < 16 && colors >= 16 &&
        !hints.direct) {
        return 1.05 * hinted.cost() > excluded.cost();
    }
    return hinted.cost() > allowance * excluded.cost() + (allowance > 1 ? 8 : 0);
}

} // namespace

ModeSet modes_of(const Candidate& candidate) {
    ModeSet set;
    for (const Mode mode : candidate.modes) {
        set |= only(mode);
    }
    return set;
}

std::string doubt_about(std::span<const Reading> readings) {
    const Reading& best = readings.front();
    if (!best.candidate) {
        const bool has_sound_picture = std::ranges::any_of(
            readings, [](const Reading& reading) { return reading.candidate && reading.flaw.empty(); });
        return (has_sound_picture ? "may be " : "holds no picture that can be read: it looks like ") + best.other;
    }
    if (!best.flaw.empty()) {
        return "fits no mode for certain: " + std::string(best.flaw);
    }
    if (best.has_junk && info(best.candidate->mode).colors() < 16) {
        // With so few colours, nearly any bytes pass for a picture.
        return "fits no mode for certain: some of the data is left over";
    }
    for (const Reading& other : readings.subspan(1)) {
        if (!rules_out(best, other)) {
            return other.candidate ? "fits more than one mode" : "may be " + other.other;
        }
    }
    return "";
}

const Reading* settle(std::span<const Reading> readings, const Hints& hints) {
    const auto best = std::ranges::find_if(readings, [&](const Reading& reading) {
        return is_among(reading, hints.possible) && (reading.flaw.empty() || reading.flaw_is_slight);
    });
    if (best == readings.end() || !is_among(*best, hints.attested)) {
        return nullptr;
    }
    const auto stands_in_the_way = [&](const Reading& other) {
        return is_among(other, hints.possible) && other.flaw.empty() ? !rules_out(*best, other)
                                                                     : outweighs_hints(other, *best, hints);
    };
    const bool contested = std::any_of(readings.begin(), best, stands_in_the_way) ||
                           std::any_of(best + 1, readings.end(), stands_in_the_way);
    return contested ? nullptr : &*best;
}

} // namespace blitloom::qbasic::detail
