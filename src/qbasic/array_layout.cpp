#include "qbasic/array_layout.hpp"

#include "qbasic/palettes/palette_file.hpp"

#include <algorithm>

namespace blitloom::qbasic::detail {

bool fits_some_screen(Size size, const ModeInfo& mode) {
    return std::ranges::any_of(
        modes, [&](const ModeInfo& other) { return same_layout(other.mode, mode.mode) && fits_screen(size, other); });
}

std::optional<Size> read_array_header(Bytes bytes, const ModeInfo& mode) {
    if (bytes.size() < array_header_bytes) {
        return std::nullopt;
    }
    const int row_bits = read_word(bytes, 0);
    const Size size{row_bits >> std::countr_zero(static_cast<unsigned>(mode.bits)), read_word(bytes, 2)};
    return size.empty() || size.width * mode.bits != row_bits ? std::nullopt : std::optional(size);
}

void write_array(const ConstImageView& pixels, const ModeInfo& mode, std::span<std::uint8_t> array) {
    write_word(array, 0, static_cast<std::size_t>(pixels.width()) * static_cast<std::size_t>(mode.bits));
    write_word(array, 2, static_cast<std::size_t>(pixels.height()));
    pack(pixels, mode, array.data() + array_header_bytes, array_steps(pixels.width(), mode));
}

ArraySet walk_set(Bytes data, const ModeInfo& mode) {
    ArraySet set{.spare = data};
    for (std::size_t at = 0; at + array_header_bytes < data.size();) {
        if (read_word(data, at) == 0) {
            at += 2;
            continue;
        }
        const std::optional<Size> size = read_array_header(data.subspan(at), mode);
        if (!size) {
            break;
        }
        const std::size_t length = array_bytes(*size, mode.mode);
        const std::size_t missing = length - std::min(length, data.size() - at);
        // Junk after the last picture can look like a header, so later ones are held to more.
        const bool believed = set.arrays.empty()
                                  ? missing <= length / 3
                                  : missing == 0 && (*size == set.arrays.back().size || fits_some_screen(*size, mode));
        if (!believed) {
            break;
        }
        set.arrays.push_back({at, length, *size});
        set.missing = missing;
        set.spare = data.subspan(at + length - missing);
        at += length + length % 2;
    }
    return set;
}

Remainder remainder_of(Bytes data, const ArraySet& set, const ModeInfo& mode) {
    Remainder remainder;
    const auto add = [&](std::size_t from, std::size_t to, bool at_an_end) {
        Bytes gap = data.first(to).subspan(std::min(from + from % 2, to));
        if (at_an_end && !remainder.palette && mode.colors() >= 16) {
            if (const std::optional<EmbeddedPalette> found = find_embedded_palette(gap, mode.colors())) {
                remainder.palette = found->palette;
                gap = gap.subspan(found->length);
            }
        }
        remainder.bytes.insert(remainder.bytes.end(), gap.begin(), gap.end());
    };
    std::size_t end = 0;
    for (const PlacedArray& array : set.arrays) {
        add(end, array.offset, end == 0);
        end = array.end();
    }
    add(end, data.size(), true);
    return remainder;
}

} // namespace blitloom::qbasic::detail
