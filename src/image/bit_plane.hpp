#pragma once

#include <blitloom/geometry.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace blitloom::detail {

/// One bit for each pixel: transparency, a clip list and occlusion are all kept this way.
///
/// A word holds 64 pixels of a row, the leftmost in bit 0. The words of a 64-pixel column follow each other from the
/// top down, so that a vector holds several rows of a sprite. There is always a spare column on the right, and a
/// vector may be read at any row.
template <class Word>
struct BasicBitPlane {
    static constexpr std::int32_t word_bits = 64;
    static constexpr std::int32_t spare_rows = 8;

    Word* words = nullptr;
    std::ptrdiff_t column_stride = 0;
    /// The pixel of the first bit.
    Point origin;

    /// The word that holds a pixel.
    [[nodiscard]] Word* at(std::int32_t x, std::int32_t y) const {
        return words + ((x - origin.x) >> 6) * column_stride + (y - origin.y);
    }

    [[nodiscard]] static constexpr std::int32_t columns_for(std::int32_t width) { return (width - 1) / word_bits + 1; }

    [[nodiscard]] static constexpr std::size_t words_for(Size size) {
        return static_cast<std::size_t>(columns_for(size.width) + 1) * static_cast<std::size_t>(size.height) +
               spare_rows;
    }

    operator BasicBitPlane<const Word>() const { return {words, column_stride, origin}; }
};

using BitPlane = BasicBitPlane<std::uint64_t>;
using ConstBitPlane = BasicBitPlane<const std::uint64_t>;

/// A word with its lowest `count` bits set, for a count from 1 to 64.
[[nodiscard]] constexpr std::uint64_t low_bits(std::int32_t count) {
    return ~std::uint64_t{0} >> (64 - count);
}

/// The 64 bits that start `shift` bits into a word, and go on into the next column.
[[nodiscard]] inline std::uint64_t bits_from(const std::uint64_t* word, std::ptrdiff_t column_stride,
                                             std::ptrdiff_t shift) {
    return word[0] >> (shift & 63) | word[column_stride] << 1U << (~shift & 63);
}

/// Calls `visit(column, bits)` with the part of each word that lies from bit `left` up to bit `right` of a row.
template <class Visit>
void for_each_word(std::int32_t left, std::int32_t right, Visit visit) {
    for (std::int32_t count = 0; left < right; left += count) {
        count = std::min(64 - (left & 63), right - left);
        visit(left >> 6, low_bits(count) << (left & 63));
    }
}

} // namespace blitloom::detail
