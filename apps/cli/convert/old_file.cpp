#include "old_file.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

using qbasic::Candidate;

/// Modes of different depths give the same bytes different widths, so a new picture's size points to one of them.
const Candidate* reading_of(const qbasic::Guess& guess, std::optional<qbasic::Mode> mode, Size first) {
    if (guess.certain()) {
        const bool agrees = !mode || qbasic::same_layout(*mode, guess.candidates[0].mode);
        return mode && agrees ? nullptr : guess.candidates.data();
    }
    const auto is_as_large = [&](const Candidate& candidate) { return candidate.size == first; };
    const bool is_settled = !mode && std::ranges::count_if(guess.candidates, is_as_large) == 1;
    return is_settled ? &*std::ranges::find_if(guess.candidates, is_as_large) : nullptr;
}

/// GW-BASIC and BASICA write a few bytes after the data, which stay.
std::vector<std::uint8_t> with_data(std::vector<std::uint8_t> old, const qbasic::Bsave& memory) {
    constexpr std::ptrdiff_t header_bytes = 7;
    if (qbasic::decode_bsave(old, "").data.size() != memory.data.size()) {
        return qbasic::encode_bsave(memory);
    }
    std::ranges::copy(memory.data, old.begin() + header_bytes);
    return old;
}

} // namespace

OldFile::OldFile(std::filesystem::path path, const Conversion& conversion, std::optional<qbasic::Mode> mode, Size first)
    : path_(std::move(path)), overwrite_(conversion.overwrite) {
    if (!qbasic::is_bsave(existing_bytes(path_))) {
        return;
    }
    try {
        file_ = qbasic::SpriteFileOpener().open(
            path_, {.file = conversion.palette, .search = !conversion.no_palette, .bits = conversion.palette_bits});
        const qbasic::Guess guess = file_->guess();
        if (const Candidate* reading = reading_of(guess, mode, first)) {
            pictures_ = file_->read(reading->mode, reading->content);
        } else if (guess.palette) {
            throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(path_), "is a palette");
        } else {
            pictures_ = mode ? file_->read(*mode) : file_->read();
        }
    } catch (const Error& error) {
        if (!overwrite_) {
            throw Error(error.code(),
                        std::string(error.what()) + ". To replace it whatever it holds, give --overwrite");
        }
    }
}

std::vector<Output> OldFile::updated(std::span<const Image> images, qbasic::Mode mode, qbasic::Content content) const {
    if (!file_ || !pictures_ || pictures_->mode != mode || pictures_->content != content) {
        return {};
    }
    std::vector<Output> outputs;
    for (const qbasic::Bsave& memory : file_->with_images(*pictures_, images)) {
        const std::filesystem::path& path =
            pictures_->plane_files.empty() ? path_ : pictures_->plane_files[outputs.size()];
        outputs.push_back({path, with_data(existing_bytes(path), memory), true});
    }
    return outputs;
}

void OldFile::check_replaceable(std::size_t images) const {
    if (!file_ || !pictures_ || overwrite_) {
        return;
    }
    const auto refuse = [&](const std::string& cause) {
        throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(path_),
                             cause + ", or replace the whole file with --overwrite");
    };
    if (file_->memory().freebasic) {
        refuse("is FreeBASIC's, and only QBasic's form is written. Choose another name");
    }
    if (images < pictures_->images.size()) {
        refuse("has " + counted(pictures_->images.size(), "image") + ", and " + std::to_string(images) +
               " would be left. Give them all");
    }
    if (pictures_->content == qbasic::Content::arrays ? !pictures_->plain
                                                      : pictures_->colors == qbasic::ColorSource::embedded) {
        refuse("keeps its images in fixed places, or holds other data too. Keep their number, sizes and mode");
    }
}

qbasic::Bsave OldFile::header() const {
    // BLOAD with no address would send an array to the screen.
    if (!file_ || !pictures_ || pictures_->content != qbasic::Content::arrays || file_->memory().freebasic) {
        return {};
    }
    return {file_->memory().segment, file_->memory().offset};
}

} // namespace blitloom::cli
