#pragma once

#include "qbasic/words.hpp"

#include <blitloom/qbasic/mode.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// How many bits a compressor would need for some bytes, when it takes them for a picture of a certain layout. The
// right layout needs the fewest, because only there do neighbouring pixels foretell each other.
namespace blitloom::qbasic::detail {

/// One row of a picture, with its planes one after another.
struct PackedRow {
    const std::uint8_t* bytes = nullptr;
    /// Null for a picture's first row.
    const std::uint8_t* above = nullptr;
    std::int32_t width = 0;
};

/// For the rows of one or more pictures. Of many rows it measures a sample, so its time has a bound.
[[nodiscard]] double picture_bits(std::span<const PackedRow> rows, const ModeInfo& layout);

/// The same for planes, each also tried as whole bytes, which suits dithering and text better.
[[nodiscard]] double planar_bits(std::span<const PackedRow> rows, const ModeInfo& layout);

/// Whether there are solid areas in colours that could not be two equal pixels of half the depth. Where narrower pixels
/// are lumped together, such colours appear only along edges and in dithering.
[[nodiscard]] bool has_own_colors(std::span<const PackedRow> rows, const ModeInfo& layout);

/// Whether many bytes are the one above with its halves swapped. That is the checkerboard with which art of 16 colours
/// or fewer mixes them, and in a picture of a byte a pixel it would be a strange chance.
[[nodiscard]] bool has_checkered_halves(std::span<const PackedRow> rows);

/// Whether more than a few rows have a bit set after their last pixel, which GET never does.
[[nodiscard]] bool has_dirty_padding(std::span<const PackedRow> rows, const ModeInfo& layout);

/// For bytes that are taken for no picture, but for a list of bytes or words.
[[nodiscard]] double data_bits(Bytes bytes);

} // namespace blitloom::qbasic::detail
