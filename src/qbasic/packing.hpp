#pragma once

#include <blitloom/image.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <cstddef>
#include <cstdint>

// Between one byte a pixel and the rows of GET arrays and video memory. In those, the leftmost pixel has the highest
// bits of a byte, and plane n holds bit n of the index.
namespace blitloom::qbasic::detail {

/// The bytes of one row of one plane.
[[nodiscard]] constexpr std::size_t plane_bytes(std::int32_t width, const ModeInfo& mode) {
    return (static_cast<std::size_t>(width) * static_cast<std::size_t>(mode.bits) + 7) / 8;
}

/// Where packed rows lie: the bytes from one plane of a row to the next, and from one row to the next.
struct Steps {
    std::size_t plane = 0;
    std::size_t row = 0;
};

/// Those of a GET array, whose planes take turns row by row.
[[nodiscard]] constexpr Steps array_steps(std::int32_t width, const ModeInfo& mode) {
    return {plane_bytes(width, mode), plane_bytes(width, mode) * static_cast<std::size_t>(mode.planes)};
}

/// Fills all of `pixels`.
void unpack(const std::uint8_t* packed, Steps steps, const ModeInfo& mode, const ImageView& pixels);

/// Bits that the mode lacks are dropped, and the unused bits at the end of a row are 0.
void pack(const ConstImageView& pixels, const ModeInfo& mode, std::uint8_t* packed, Steps steps);

/// Throws unless the pixels are indexed, with no index that the mode lacks.
void check_indices(const ConstImageView& pixels, const ModeInfo& mode);

} // namespace blitloom::qbasic::detail
