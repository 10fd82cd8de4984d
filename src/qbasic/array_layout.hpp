#pragma once

#include "qbasic/packing.hpp"
#include "qbasic/words.hpp"

#include <blitloom/qbasic/get_array.hpp>

#include <optional>
#include <vector>

namespace blitloom::qbasic::detail {

/// The size in the header at the start of the bytes, if GET could have written that in this mode.
[[nodiscard]] std::optional<Size> read_array_header(Bytes bytes, const ModeInfo& mode);

/// Writes the header and the rows, into array_bytes() bytes.
void write_array(const ConstImageView& pixels, const ModeInfo& mode, std::span<std::uint8_t> array);

[[nodiscard]] constexpr bool fits_screen(Size size, const ModeInfo& mode) {
    return size.width <= mode.screen.width && size.height <= mode.screen.height;
}

/// Whether GET could have taken a picture of this size, in any mode that stores it the same way.
[[nodiscard]] bool fits_some_screen(Size size, const ModeInfo& mode);

/// Programs work out the length to save, and are seldom out by more than this many bytes.
inline constexpr std::size_t usual_slack = 4;

struct PlacedArray {
    std::size_t offset = 0;
    std::size_t length = 0;
    Size size{};

    [[nodiscard]] std::size_t end() const { return offset + length; }
};

struct ArraySet {
    std::vector<PlacedArray> arrays{};
    /// How far the only array runs past the end of the data.
    std::size_t missing = 0;
    /// What follows the last array.
    Bytes spare{};
    /// Whether a search found the arrays, and whether most of those are evenly spaced.
    bool scattered = false;
    bool in_slots = false;
};

/// Finds the arrays of a set that follow each other. The first may run a little past the end, as it does in many
/// shipped games.
[[nodiscard]] ArraySet walk_set(Bytes data, const ModeInfo& mode);

/// What the data holds besides its arrays.
struct Remainder {
    /// From before, between and after them, without the palette.
    std::vector<std::uint8_t> bytes{};
    std::optional<Palette> palette{};
};

[[nodiscard]] Remainder remainder_of(Bytes data, const ArraySet& set, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
