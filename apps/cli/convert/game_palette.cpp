#include "game_palette.hpp"

#include "transparency.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

using qbasic::ColorSource;
using std::filesystem::path;

/// As opposed to a pipe or a terminal, which has nothing beside it.
bool is_ordinary_file(const path& output) {
    std::error_code absent;
    return output.parent_path() != "/dev" && output.parent_path() != "/dev/fd" &&
           !std::filesystem::is_other(output, absent);
}

bool has_palette_file(const Conversion& job) {
    return !job.no_palette && !job.data && is_ordinary_file(job.output);
}

/// `base`, with the first `count` entries of `colors` in place of its own.
Palette overlaid(Palette base, const Palette& colors, int count) {
    for (int index = 0; index < std::min(colors.size(), count); ++index) {
        base.set(static_cast<std::uint8_t>(index), colors[static_cast<std::uint8_t>(index)]);
    }
    return base;
}

Palette over_defaults(const Palette& colors, qbasic::Mode mode) {
    return overlaid(qbasic::default_palette(mode), colors, qbasic::info(mode).colors());
}

} // namespace

GamePalette::GamePalette(const Conversion& conversion, qbasic::Mode mode, const qbasic::Pictures* old)
    : job_(conversion), mode_(mode), current_(qbasic::default_palette(mode)), exists_(old != nullptr) {
    if (!has_palette_file(job_)) {
        return;
    }
    if (old != nullptr && old->colors == ColorSource::embedded && old->images[0].palette() != nullptr) {
        source_ = ColorSource::embedded;
        current_ = over_defaults(*old->images[0].palette(), mode);
        return;
    }
    const std::optional<path> named = qbasic::PaletteFinder().find(job_.output);
    if (!named && (old == nullptr || old->colors != ColorSource::folder)) {
        return;
    }
    source_ = named ? ColorSource::palette_file : ColorSource::folder;
    path_ = named ? *named : old->palette_path.value_or(path());
    try {
        file_ = qbasic::load_palette(path_, job_.palette_bits);
        current_ = over_defaults(file_->palette, mode);
    } catch (const Error& error) {
        if (!job_.overwrite) {
            throw Error(error.code(), std::string(error.what()) + ". It is in the way of the new palette: move it, "
                                                                  "or give --no-palette or --overwrite");
        }
    }
}

std::string GamePalette::owner() const {
    return source_ == ColorSource::embedded ? "the palette inside " + io::to_utf8(job_.output) : io::to_utf8(path_);
}

IndexedSet GamePalette::index(std::span<const NamedPicture> pictures, std::span<const Image> previous) const {
    Indexing how{.mode = mode_, .palette = current_, .previous = previous};
    if (job_.palette) {
        how.palette = over_defaults(qbasic::load_palette(*job_.palette, job_.palette_bits).palette, mode_);
        how.rule = ColorRule::match_true_color;
        how.advice = "the palette " + io::to_utf8(*job_.palette);
    } else if (job_.no_palette || !qbasic::color_number(mode_, {})) {
        how.rule = qbasic::has_rgb_palette(mode_) ? ColorRule::match_true_color : ColorRule::nearest;
        how.advice = "the mode's default palette. Leave out --no-palette to have a palette made";
    }
    if (source_ != ColorSource::mode && how.rule == ColorRule::assign) {
        Indexing strict = how;
        strict.rule = ColorRule::match_all;
        strict.advice = owner() + ", which other sprites may share. Paint with its colours or add this one to it. Or "
                                  "let the palette change with --overwrite, or keep an indexed picture's indices "
                                  "with --no-palette";
        try {
            return index_pictures(pictures, strict, job_);
        } catch (const Error&) {
            if (!job_.overwrite) {
                throw;
            }
        }
    }
    how.adopt_unused = source_ == ColorSource::mode;
    return index_pictures(pictures, how, job_);
}

std::optional<Output> GamePalette::file_for(const IndexedSet& set) const {
    const IndexCounts counts = count_indices(set.images);
    bool differs = false;
    for (std::size_t entry = 0; entry < counts.size(); ++entry) {
        const auto index = static_cast<std::uint8_t>(entry);
        differs = differs || (counts[index] > 0 && !look_alike(set.palette[index], current_[index]));
    }
    const bool other_form = job_.palette_form && (!file_ || file_->form != job_.palette_form);
    const bool is_settled = source_ == ColorSource::mode ? exists_ : file_ || source_ == ColorSource::embedded;
    if (!has_palette_file(job_) || (is_settled && !differs && !other_form)) {
        return std::nullopt;
    }
    // A palette that lies elsewhere stays, since one beside the output comes before it.
    const bool replaces = source_ == ColorSource::palette_file && path_.parent_path() == job_.output.parent_path();
    if (replaces && !job_.overwrite) {
        throw io::file_error(ErrorCode::invalid_argument, owner(),
                             "would have to change, and other sprites may share it. Leave it with --no-palette, or "
                             "replace it with --overwrite");
    }
    if (replaces && file_) {
        const Palette whole = overlaid(file_->palette, set.palette, set.palette.size());
        // Its own form is the one that the game can read.
        return Output{path_,
                      qbasic::encode_palette(whole, job_.palette_form.value_or(file_->form),
                                             other_form ? job_.palette_bits : file_->bits),
                      true};
    }
    const bool lower =
        std::ranges::any_of(io::to_utf8(job_.output.filename()), [](char c) { return c >= 'a' && c <= 'z'; });
    return Output{
        replaces ? path_ : path(job_.output).replace_extension(lower ? ".pal" : ".PAL"),
        qbasic::encode_palette(set.palette, job_.palette_form.value_or(qbasic::PaletteForm::dac), job_.palette_bits),
        job_.overwrite};
}

} // namespace blitloom::cli
