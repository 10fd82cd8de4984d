#include <blitloom/qbasic/sprite_file.hpp>

#include "qbasic/array_layout.hpp"
#include "qbasic/readings.hpp"
#include "qbasic/video_memory.hpp"
#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <blitloom/qbasic/screen_dump.hpp>

#include <algorithm>
#include <utility>

namespace blitloom::qbasic {
namespace {

std::string why_no_array(detail::Bytes data, const ModeInfo& mode) {
    const std::string start = "holds no image of mode " + std::string(mode.name) + ": ";
    const std::optional<Size> size = detail::read_array_header(data, mode);
    if (!size) {
        return start + "its data does not start with a width and a height";
    }
    return start + "the first would be " + describe(*size) + " and need " +
           counted(array_bytes(*size, mode.mode), "byte") + ", but there are " + std::to_string(data.size());
}

void note_oddities(const detail::ArraySet& set, const ModeInfo& mode, Pictures& pictures) {
    if (set.arrays[0].offset > 0) {
        pictures.oddities.push_back("has " + counted(set.arrays[0].offset, "zero byte") + " before its first image");
    }
    std::size_t gaps = 0;
    for (std::size_t i = 1; i < set.arrays.size(); ++i) {
        const detail::PlacedArray& before = set.arrays[i - 1];
        gaps += set.arrays[i].offset > before.offset + before.length + 1 ? 1U : 0;
    }
    if (gaps > 0) {
        pictures.oddities.push_back("has " + counted(gaps, "gap") + " of zeros between its images");
    }
    if (std::ranges::any_of(set.arrays, [&](const auto& array) { return !detail::fits_screen(array.size, mode); })) {
        pictures.oddities.push_back("has an image that is larger than the screen of mode " + std::string(mode.name));
    }
    if (set.missing > 0) {
        pictures.warnings.push_back("is " + counted(set.missing, "byte") +
                                    " short of its image, whose end is filled with index 0");
    }
    const std::string spare = "has " + counted(set.spare.size(), "spare byte") + " after its last image";
    if (set.spare.size() > 1 && !std::ranges::all_of(set.spare, std::logical_not())) {
        pictures.warnings.push_back(spare + ", not all zero, which hold no image and are left out");
    } else if (!set.spare.empty()) {
        pictures.oddities.push_back(spare);
    }
}

/// A level map or a table may start with what passes for a small image.
void refuse_other_data(detail::Bytes data, const ModeInfo& mode, std::string_view name) {
    const detail::ArraySet set = detail::walk_set(data, mode);
    if (!set.arrays.empty() && 8 * set.spare.size() > 7 * data.size() &&
        4 * detail::count_used(set.spare) > 3 * detail::count_used(data)) {
        throw io::file_error(ErrorCode::bad_file, name,
                             "is no picture of mode " + std::string(mode.name) + ": images account for only " +
                                 std::to_string(data.size() - set.spare.size()) + " of its " +
                                 counted(data.size(), "byte") + ". It may be of another --mode");
    }
}

Pictures read_arrays(detail::Bytes data, const ModeInfo& mode, std::string_view name) {
    const detail::ArraySet set = detail::walk_set(data, mode);
    if (set.arrays.empty()) {
        throw io::file_error(ErrorCode::bad_file, name, why_no_array(data, mode));
    }
    std::vector<std::uint8_t> whole(data.size() + set.missing);
    std::ranges::copy(data, whole.begin());
    Pictures pictures{mode.mode, Content::arrays};
    for (const detail::PlacedArray& array : set.arrays) {
        pictures.images.push_back(GetArrayView(std::span(whole).subspan(array.offset), mode.mode).to_image());
    }
    note_oddities(set, mode, pictures);
    return pictures;
}

Pictures read_screen(std::span<const Bsave> planes, const ModeInfo& mode, std::string_view name) {
    Pictures pictures{mode.mode, Content::screen};
    try {
        pictures.images.push_back(decode_screen(planes, mode.mode));
    } catch (const Error& error) {
        throw io::file_error(error.code(), name, error.what());
    }
    if (std::ssize(planes) < mode.planes) {
        pictures.warnings.push_back("gives " + std::to_string(planes.size()) + " of the " +
                                    std::to_string(mode.planes) + " planes of mode " + std::string(mode.name) +
                                    ": see --planes for the rest");
    }
    const std::optional<std::size_t> offset = detail::screen_offset(planes[0], mode);
    if (!offset) {
        pictures.warnings.emplace_back("is read as a screen, though it was not saved from this mode's video memory");
    }
    const std::size_t whole = detail::screen_bytes(mode);
    const std::size_t length =
        std::ranges::min(planes, {}, [](const Bsave& plane) { return plane.data.size(); }).data.size();
    const std::size_t held = std::min(length, whole - offset.value_or(0));
    if (held < whole) {
        const std::string part =
            "holds " + std::to_string(held) + " of the screen's " + std::to_string(whole) + " bytes";
        if (mode.mode == Mode::screen13) {
            pictures.oddities.push_back(part);
        } else {
            pictures.warnings.push_back(part + ", and the rest is filled with index 0");
        }
    }
    if (length > held) {
        pictures.oddities.push_back("has " + counted(length - held, "spare byte") + " after the screen");
    }
    return pictures;
}

int highest_index(const ConstImageView& image) {
    std::uint8_t highest = 0;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        highest = std::max(highest, *std::max_element(image.row(y), image.row(y) + image.width()));
    }
    return highest;
}

} // namespace

SpriteFile::SpriteFile(Bsave memory, std::string name) : memory_(std::move(memory)), name_(std::move(name)) {}

SpriteFile::SpriteFile(const std::filesystem::path& path, const std::optional<std::filesystem::path>& palette)
    : SpriteFile(load_bsave(path), path) {
    use_palette(palette ? palette : PaletteFinder().find(path));
}

void SpriteFile::use_palette(const std::optional<std::filesystem::path>& path) {
    try {
        palette_ = path ? std::optional(load_palette(*path).palette) : std::nullopt;
    } catch (const Error& error) {
        throw io::file_error(error.code(), name_,
                             std::string("cannot use its palette (see --palette and --no-palette): ") + error.what());
    }
    palette_path_ = path;
}

void SpriteFile::skip(std::size_t bytes) {
    memory_.data.erase(memory_.data.begin(),
                       memory_.data.begin() + static_cast<std::ptrdiff_t>(std::min(bytes, memory_.data.size())));
}

Pictures SpriteFile::colored(Pictures pictures) const {
    if (!palette_) {
        return pictures;
    }
    // As on the real screen, the entries that a short palette does not set keep their default colours.
    Palette palette(
        palette_->colors().first(static_cast<std::size_t>(std::min(palette_->size(), info(pictures.mode).colors()))));
    int highest = 0;
    for (Image& image : pictures.images) {
        highest = std::max(highest, palette_->size() < info(pictures.mode).colors() ? highest_index(image) : 0);
    }
    for (int index = palette.size(); index <= highest; ++index) {
        palette.set(static_cast<std::uint8_t>(index), default_palette(pictures.mode)[static_cast<std::uint8_t>(index)]);
    }
    if (highest >= palette_->size()) {
        pictures.warnings.push_back("uses indices up to " + std::to_string(highest) + ", but its palette has " +
                                    counted(palette_->colors().size(), "colour") + ": the rest are the default ones");
    }
    for (Image& image : pictures.images) {
        image.set_palette(palette);
    }
    return pictures;
}

Pictures SpriteFile::read(Mode mode, std::optional<Content> content) const {
    const bool screen = (content ? *content : detail::likely_content(memory_, info(mode))) == Content::screen;
    if (!screen && !content) {
        refuse_other_data(memory_.data, info(mode), name_);
    }
    return colored(screen ? read_screen({&memory_, 1}, info(mode), name_)
                          : read_arrays(memory_.data, info(mode), name_));
}

Pictures SpriteFile::read_planes(Mode mode, std::span<const Bsave> others) const {
    std::vector<Bsave> planes{memory_};
    planes.insert(planes.end(), others.begin(), others.end());
    return colored(read_screen(planes, info(mode), name_));
}

Pictures SpriteFile::read() const {
    const Guess guessed = guess();
    if (guessed.certain()) {
        return read(guessed.candidates[0].mode, guessed.candidates[0].content);
    }
    std::string list;
    for (const Candidate& candidate : guessed.candidates) {
        list += (list.empty() ? "" : "; ") + describe(candidate);
    }
    throw io::file_error(ErrorCode::bad_file, name_,
                         guessed.doubt + (list.empty() ? ". No --mode fits it" : ". Choose with --mode from: " + list));
}

} // namespace blitloom::qbasic
