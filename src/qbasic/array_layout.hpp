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

struct PlacedArray {
    std::size_t offset = 0;
    std::size_t length = 0;
    Size size{};
};

struct ArraySet {
    std::vector<PlacedArray> arrays{};
    /// How far the only array runs past the end of the data.
    std::size_t missing = 0;
    /// What follows the last array.
    Bytes spare{};
};

/// Finds the arrays of a set. The first may run a little past the end, as it does in many shipped games.
[[nodiscard]] ArraySet walk_set(Bytes data, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
