#pragma once

#include "draw/command.hpp"

#include <array>

namespace blitloom::detail {

/// The most that a staged draw works on at a time.
inline constexpr Size largest_chunk{256, 64};
inline constexpr std::int32_t chunk_pixels = 2048;

/// Fetches the source pixel for each target pixel of a staged draw. That pixel depends on the position alone, and
/// never on where a chunk begins, which is why no clip can change it.
class Sampler {
public:
    Sampler(const Kernels& kernels, const Staged& draw);

    [[nodiscard]] std::int32_t strip_width() const { return draw_.turn ? 64 : largest_chunk.width; }

    /// Prepares for chunks in these columns of the target.
    void start_strip(std::int32_t left, std::int32_t width);

    /// Writes rows of the strip to `out`, without gaps. A turned draw also writes a word for each row to `inside`, and
    /// tells whether the picture is anywhere near.
    bool fetch(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside);

private:
    /// Source offsets, in bytes, along one axis of the target.
    void map_axis(bool across, std::int32_t first, std::span<std::ptrdiff_t> offsets) const;
    template <class Pixel>
    void plan_shuffles();
    bool fetch_turned(std::int32_t top, std::int32_t rows, std::uint8_t* out, std::uint64_t* inside);

    const Kernels& kernels_;
    const Staged& draw_;
    std::size_t depth_;
    /// Whether the source is only moved, or turned upside down.
    bool straight_;
    std::int32_t left_ = 0;
    std::int32_t width_ = 0;

    // These are filled as they are needed: clearing them would cost more than a small draw.
    std::array<std::ptrdiff_t, largest_chunk.width> columns_;
    std::array<float, 64> column_u_;
    std::array<float, 64> column_v_;
    Shuffles shuffles_;
};

} // namespace blitloom::detail
