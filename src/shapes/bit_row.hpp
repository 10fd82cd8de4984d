#pragma once

#include "image/bit_plane.hpp"

#include <bit>

namespace blitloom::detail {

/// A bit for each pixel of a row, in words that follow each other. Searches go a word at a time.
class BitRow {
public:
    explicit BitRow(std::uint64_t* words) : words_(words) {}

    void set(std::int32_t left, std::int32_t right) const {
        for_each_word(left, right, [this](std::int32_t word, std::uint64_t bits) { words_[word] |= bits; });
    }
    void clear(std::int32_t left, std::int32_t right) const {
        for_each_word(left, right, [this](std::int32_t word, std::uint64_t bits) { words_[word] &= ~bits; });
    }

    /// The first pixel from `x` on whose bit is `value`, or `end` if there is none before that.
    [[nodiscard]] std::int32_t find(bool value, std::int64_t x, std::int32_t end) const {
        for (; x < end; x = (x | 63) + 1) {
            if (const std::uint64_t bits = (value ? words_[x >> 6] : ~words_[x >> 6]) >> (x & 63); bits != 0) {
                return static_cast<std::int32_t>(std::min<std::int64_t>(x + std::countr_zero(bits), end));
            }
        }
        return end;
    }

    /// The first pixel of the run of set bits that holds `x`.
    [[nodiscard]] std::int32_t run_start(std::int32_t x) const {
        for (; x >= 0; x = (x & ~63) - 1) {
            if (const std::uint64_t gaps = ~words_[x >> 6] << (~x & 63); gaps != 0) {
                return x - std::countl_zero(gaps) + 1;
            }
        }
        return 0;
    }

private:
    std::uint64_t* words_;
};

} // namespace blitloom::detail
