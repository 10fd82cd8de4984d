#pragma once

// The algebra under Region, on plain lists of canonical boxes, so that a clip can live in memory that is reused.

#include <blitloom/geometry.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace blitloom::detail {

using Boxes = std::span<const Box>;

/// Writes canonical boxes, given spans from left to right in bands from the top down.
class BandWriter {
public:
    /// Empties `out`.
    explicit BandWriter(std::vector<Box>& out) : out_(out) { out.clear(); }

    /// Adds to the open band. A span that touches the one before it joins it.
    void add(Box box);
    /// A band that repeats the one above it joins it.
    void end_band();

private:
    std::vector<Box>& out_;
    std::size_t previous_ = 0;
    std::size_t open_ = 0;
};

enum class SetOperation { unite, intersect, subtract };

/// `out` shares no memory with the operands.
void combine(Boxes a, Boxes b, SetOperation operation, std::vector<Box>& out);

/// The union of any boxes, in time that follows their number and the size of the result.
[[nodiscard]] std::vector<Box> unite_all(Boxes boxes);

/// The boxes that share the first one's rows.
[[nodiscard]] Boxes first_band(Boxes boxes);

/// Leaves out the bands that lie wholly above a row.
[[nodiscard]] Boxes from_row(Boxes boxes, std::int32_t y);

[[nodiscard]] Box bounds_of(Boxes boxes);

} // namespace blitloom::detail
