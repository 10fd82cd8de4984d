#pragma once

#include "image/bit_plane.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace blitloom::detail {

/// The occlusion mask of a band: the pixels that the draws in front have covered.
///
/// A margin of 64 pixels all round counts as covered, so a small sprite is tested whole, without being clipped first.
class OcclusionMask {
public:
    static constexpr std::int32_t margin = BitPlane::word_bits;

    /// Makes room for a band of this size.
    void reserve(Size band) { words_.reserve(words_for(band)); }

    /// Uncovers a band, which starts at column 0.
    void start(const Box& band) {
        const Size size = band.rect().size();
        words_.assign(words_for(size), all);
        plane_ = {words_.data() + stride(size) + margin, stride(size), {0, band.top}};
        for (std::int64_t x = 0; x < size.width; x += BitPlane::word_bits) {
            std::fill_n(plane_.at(saturate(x), band.top), size.height,
                        ~low_bits(saturate(std::min(size.width - x, std::int64_t{64}))));
        }
        gap_ = plane_.words;
    }

    [[nodiscard]] const BitPlane& plane() const { return plane_; }

    /// Over a whole band, this looks at each covered word once.
    [[nodiscard]] bool complete() {
        if (*gap_ != all) {
            return false;
        }
        gap_ = std::find_if(gap_, &std::as_const(words_).back(), [](std::uint64_t word) { return word != all; });
        return *gap_ == all;
    }

private:
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    /// The margin under one column is the margin over the next.
    static std::ptrdiff_t stride(Size band) { return std::ptrdiff_t{band.height} + margin + BitPlane::spare_rows; }

    static std::size_t words_for(Size band) {
        return static_cast<std::size_t>((BitPlane::columns_for(band.width) + 2) * stride(band) + margin);
    }

    std::vector<std::uint64_t> words_;
    BitPlane plane_;
    /// Every word before this one is covered.
    const std::uint64_t* gap_ = nullptr;
};

} // namespace blitloom::detail
