#include "qbasic/read_pictures.hpp"

#include "qbasic/array_scan.hpp"
#include "qbasic/video_memory.hpp"
#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <blitloom/qbasic/screen_dump.hpp>

#include <algorithm>
#include <utility>

namespace blitloom::qbasic::detail {
namespace {

std::string why_no_array(Bytes data, const ModeInfo& mode) {
    const std::string start = "holds no image of mode " + std::string(mode.name) + ": ";
    const std::optional<Size> size = read_array_header(data, mode);
    if (!size) {
        return start + "its data does not start with a width and a height";
    }
    return start + "the first would be " + describe(*size) + " and need " +
           counted(array_bytes(*size, mode.mode), "byte") + ", but there are " + std::to_string(data.size());
}

/// As a last resort, a first image that is far longer than the data is read as far as that goes.
ArraySet arrays_to_read(Bytes data, const ModeInfo& mode) {
    ArraySet set = find_arrays(data, mode);
    const std::optional<Size> size = read_array_header(data, mode);
    if (set.arrays.empty() && size && fits_some_screen(*size, mode) &&
        data.size() >= array_header_bytes + array_steps(size->width, mode).row) {
        const std::size_t length = array_bytes(*size, mode.mode);
        return {.arrays = {{0, length, *size}}, .missing = length - std::min(length, data.size())};
    }
    return set;
}

std::size_t count_gaps(const ArraySet& set) {
    std::size_t gaps = 0;
    for (std::size_t i = 1; i < set.arrays.size(); ++i) {
        gaps += set.arrays[i].offset > set.arrays[i - 1].end() + 1 ? 1U : 0;
    }
    return gaps;
}

void note_oddities(const ArraySet& set, const Remainder& remainder, const ModeInfo& mode, Pictures& pictures) {
    if (set.arrays[0].offset > 0) {
        pictures.oddities.push_back("has " + counted(set.arrays[0].offset, "byte") + " before its first image");
    }
    if (const std::size_t gaps = count_gaps(set); gaps > 0) {
        pictures.oddities.push_back("has " + counted(gaps, "gap") + " between its images");
    }
    if (std::ranges::any_of(set.arrays, [&](const auto& array) { return !fits_screen(array.size, mode); })) {
        pictures.oddities.push_back("has an image that is larger than the screen of mode " + std::string(mode.name));
    }
    if (set.missing > 0) {
        pictures.warnings.push_back("is " + counted(set.missing, "byte") +
                                    " short of its image, whose end is filled with index 0");
    }
    if (count_used(remainder.bytes) > 0) {
        pictures.warnings.push_back("has " + counted(remainder.bytes.size(), "spare byte") +
                                    ", not all zero, which hold no image of mode " + std::string(mode.name) +
                                    " and are left out");
    } else if (!set.spare.empty() && !remainder.palette) {
        pictures.oddities.push_back("has " + counted(set.spare.size(), "spare byte") + " after its last image");
    }
}

bool same_indices(const ConstImageView& a, const ConstImageView& b) {
    bool same = a.size() == b.size();
    for (std::int32_t y = 0; same && y < a.height(); ++y) {
        same = std::equal(a.row(y), a.row(y) + a.width(), b.row(y));
    }
    return same;
}

} // namespace

void embed_palette(Pictures& pictures, const Palette& palette) {
    for (Image& image : pictures.images) {
        image.set_palette(palette);
    }
    pictures.colors = ColorSource::embedded;
    pictures.plain = false;
}

Pictures read_arrays(Bytes data, const ModeInfo& mode, std::string_view name) {
    const ArraySet set = arrays_to_read(data, mode);
    if (set.arrays.empty()) {
        throw io::file_error(ErrorCode::bad_file, name, why_no_array(data, mode));
    }
    std::vector<std::uint8_t> whole(data.size() + set.missing);
    std::ranges::copy(data, whole.begin());
    Pictures pictures{mode.mode, Content::arrays};
    for (const PlacedArray& array : set.arrays) {
        pictures.images.push_back(GetArrayView(std::span(whole).subspan(array.offset), mode.mode).to_image());
    }
    const Remainder remainder = remainder_of(data, set, mode);
    note_oddities(set, remainder, mode, pictures);
    pictures.plain = set.arrays[0].offset == 0 && count_gaps(set) == 0 && count_used(remainder.bytes) == 0;
    if (remainder.palette) {
        embed_palette(pictures, *remainder.palette);
    }
    return pictures;
}

bool replace_arrays(std::vector<std::uint8_t>& data, const ModeInfo& mode, std::span<const Image> images) {
    const ArraySet set = arrays_to_read(data, mode);
    if (set.arrays.size() != images.size()) {
        return false;
    }
    const std::size_t saved = data.size();
    data.resize(saved + set.missing);
    for (std::size_t i = 0; i < images.size(); ++i) {
        const PlacedArray& old = set.arrays[i];
        const GetArray array(images[i], mode.mode);
        const std::size_t length = std::max(array.bytes().size(), old.length);
        const std::size_t limit = i + 1 < images.size() ? set.arrays[i + 1].offset : data.size();
        // An image may grow into the zeros of its slot. With no slot, the next one is found by its size.
        if (array.size() != old.size && (count_gaps(set) == 0 || old.offset + length > limit ||
                                         count_used(Bytes(data).subspan(old.end(), length - old.length)) > 0)) {
            return false;
        }
        const std::span place = std::span(data).subspan(old.offset, length);
        std::ranges::fill(place, 0);
        std::ranges::copy(array.bytes(), place.begin());
    }
    data.resize(count_used(Bytes(data).subspan(saved)) > 0 ? data.size() : saved);
    return true;
}

bool replace_screen(std::span<Bsave> planes, const ModeInfo& mode, const Image& picture) {
    const std::vector<Bsave> video = encode_screen(picture, mode.mode);
    const std::size_t row_size = plane_bytes(mode.screen.width, mode);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const ScreenFile file = split_screen_file(planes[plane], mode);
        std::size_t first = screen_offset(file.pixels, mode).value_or(0);
        first = mode.mode == Mode::screen13 ? first % row_size : first;
        for (std::int32_t y = 0; y < picture.height(); ++y) {
            const std::size_t end = std::min(row_address(y, mode) + row_size, first + file.pixels.data.size());
            for (std::size_t at = std::max(row_address(y, mode), first); at < end; ++at) {
                planes[plane].data[file.start + at - first] = video.at(plane).data[at];
            }
        }
    }
    // The files may hold only a part of the screen.
    return same_indices(read_screen(planes, mode, "").images[0], picture);
}

Pictures read_screen(std::span<const Bsave> planes, const ModeInfo& mode, std::string_view name) {
    const ScreenFile first = split_screen_file(planes[0], mode);
    planes = planes.size() == 1 ? std::span(&first.pixels, 1) : planes;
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
    const std::optional<std::size_t> offset = screen_offset(planes[0], mode);
    if (!offset) {
        pictures.warnings.emplace_back("is read as a screen, though it was not saved from this mode's video memory");
    }
    const std::size_t whole = screen_bytes(mode);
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
    if (first.palette) {
        embed_palette(pictures, *first.palette);
    }
    return pictures;
}

} // namespace blitloom::qbasic::detail
