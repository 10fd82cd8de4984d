#include <blitloom/qbasic/sprite_file.hpp>

#include "qbasic/freebasic.hpp"
#include "qbasic/guess/folder.hpp"
#include "qbasic/palettes/palette_file.hpp"
#include "qbasic/video_memory.hpp"
#include <blitloom/describe.hpp>

#include <algorithm>

namespace blitloom::qbasic {
namespace {

using detail::Hints;
using detail::Reading;

/// Four files of one plane each are one screen, so what is wrong with each alone is mended. The readings become those
/// of the screen, at the cost of all four.
std::vector<Reading> readings_of_planes(std::span<const Bsave> planes) {
    std::vector<Reading> readings;
    for (const Mode mode : {Mode::screen12, Mode::screen9, Mode::screen7, Mode::screen8, Mode::screen13}) {
        Reading whole{.candidate = Candidate{mode, {mode}, Content::screen, info(mode).screen, 1}, .exact = true};
        bool possible = true;
        for (const Bsave& plane : planes) {
            const std::optional<Reading> part = detail::as_screen(plane, info(mode));
            possible = possible && part;
            whole.bits += part ? part->cost() : 0;
        }
        if (possible) {
            readings.push_back(std::move(whole));
        }
    }
    std::ranges::stable_sort(readings, {}, &Reading::cost);
    if (readings.empty() || readings[0].candidate->mode == Mode::screen13) {
        return {};
    }
    // The modes of 640 pixels a row differ only in where they end.
    const auto is_whole = [&](const Reading& one) {
        return detail::is_whole_screen(planes[0].data.size(), info(one.candidate->mode));
    };
    const auto whole = std::ranges::find_if(readings, is_whole);
    const bool as_wide = whole != readings.end() && whole->candidate->size.width == readings[0].candidate->size.width;
    return {as_wide ? *whole : readings[0]};
}

/// Whether a reading is of a kind that chance, or art of another mode, hardly ever produces.
bool is_common(const Candidate& candidate) {
    return candidate.mode == Mode::screen13 || info(candidate.mode).planes == 4 || candidate.content == Content::screen;
}

/// The reading that the folder makes clear, or null. Its programs are asked first, and then its pictures too.
const Reading* ask_folder(std::span<const Reading> readings, detail::Folder& folder, const Hints& programs) {
    if (const Reading* settled = programs.direct ? detail::settle(readings, programs) : nullptr) {
        return settled;
    }
    const Hints pictures = folder.picture_hints();
    // A folder may hold many programs, so what the pictures bear out is preferred.
    const Hints agreed{pictures.attested & programs.attested, pictures.possible};
    const Reading* settled = agreed.attested.any() ? detail::settle(readings, agreed) : nullptr;
    return settled != nullptr ? settled
                              : detail::settle(readings, {pictures.attested | programs.attested,
                                                          pictures.possible | programs.possible});
}

/// Among modes that give the same pixels, those of the programs come first.
void prefer(Candidate& candidate, detail::ModeSet wanted) {
    std::stable_partition(candidate.modes.begin(), candidate.modes.end(),
                          [&](Mode mode) { return (detail::only(mode) & wanted).any(); });
    candidate.mode = candidate.modes[0];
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
    if (const std::optional<Pictures> own = detail::read_freebasic(memory_)) {
        return {{{own->mode, {own->mode}, own->content, own->images[0].size(), own->images.size()}}};
    }
    const Hints programs = folder_ ? folder_->program_hints(path_) : Hints{};
    const Planes planes = find_planes();
    std::vector<Reading> readings = planes.files.empty() ? std::vector<Reading>() : readings_of_planes(planes.memory);
    if (readings.empty() ||
        (programs.attested.any() && (detail::modes_of(*readings[0].candidate) & programs.attested).none())) {
        readings = detail::readings_of(memory_);
    }
    Guess guess{.doubt = detail::doubt_about(readings)};
    // A table of levels may start like an array, but does not go on to have just the length of one.
    if ((!guess.certain() || !readings[0].exact) && detail::is_saved_palette(memory_.data)) {
        guess.doubt = "holds no picture that can be read: it looks like a palette";
        guess.palette = true;
    }
    const bool is_safe =
        guess.certain() && is_common(*readings[0].candidate) &&
        (programs.attested.none() || (detail::modes_of(*readings[0].candidate) & programs.attested).any());
    const bool has_picture =
        std::ranges::any_of(readings, [](const Reading& one) { return one.candidate.has_value(); });
    if (folder_ && has_picture && !is_safe && !guess.palette) {
        const Reading* settled = ask_folder(readings, *folder_, programs);
        if (settled != nullptr && settled != readings.data() && guess.certain() && !programs.direct) {
            guess.doubt = "fits one mode best, but the files around it are of another";
        } else if (settled != nullptr) {
            const auto place = readings.begin() + (settled - readings.data());
            std::rotate(readings.begin(), place, place + 1);
            guess.doubt.clear();
        }
    }
    for (Reading& reading : readings) {
        if (reading.candidate) {
            prefer(*reading.candidate, programs.attested);
            guess.candidates.push_back(*reading.candidate);
        }
    }
    return guess;
}

} // namespace blitloom::qbasic
