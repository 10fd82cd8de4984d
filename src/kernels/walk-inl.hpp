// The traversal of a block, for every operation, pixel size and mask.

#if defined(BLITLOOM_WALK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_WALK_INL
#undef BLITLOOM_WALK_INL
#else
#define BLITLOOM_WALK_INL
#endif

#include "kernels/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// The row that a walk has reached. It is a copy of the block, which stores to the target cannot alias.
template <class Op>
class Cursor {
public:
    explicit HWY_INLINE Cursor(const Block& block)
        : target_(block.target), source_(Op::reads_source ? block.source : block.target),
          target_stride_(block.target_stride), source_stride_(Op::reads_source ? block.source_stride : 0),
          rows_(block.height) {}

    [[nodiscard]] HWY_INLINE auto* target() const { return reinterpret_cast<typename Op::Target*>(target_); }
    [[nodiscard]] HWY_INLINE auto* source() const { return reinterpret_cast<const typename Op::Source*>(source_); }

    [[nodiscard]] HWY_INLINE std::int32_t rows_left() const { return rows_; }

    /// The bytes to a row that is soon drawn on.
    [[nodiscard]] HWY_INLINE std::ptrdiff_t ahead(std::int32_t rows) const {
        return rows_ > rows ? rows * target_stride_ : 0;
    }

    HWY_INLINE bool next() {
        if (--rows_ == 0) {
            return false;
        }
        target_ += target_stride_;
        source_ += source_stride_;
        return true;
    }

private:
    std::uint8_t* target_;
    const std::uint8_t* source_;
    std::ptrdiff_t target_stride_;
    std::ptrdiff_t source_stride_;
    std::int32_t rows_;
};

/// `next_mask()` gives the mask of each row in turn.
template <class Row, class NextMask>
HWY_INLINE void walk_short(const Block& block, NextMask next_mask) {
    const Row row(block.width, block.operands);
    // At such a stride all rows share a few sets of the cache, and would push each other out.
    const std::int32_t rows_ahead = block.target_stride % 2048 == 0 ? 0 : 6;
    Cursor<typename Row::Op> at(block);
    if constexpr (Row::pairs) {
        while (at.rows_left() > 1) {
            const Cursor upper = at;
            at.next();
            row.draw_pair(upper.target(), upper.source(), at.target(), at.source());
            if (!at.next()) {
                return;
            }
        }
        return row.draw(at.target(), at.source(), 0);
    }
    do {
        // A blend waits for the target's pixels, and a copy does not. The loop over a form's rows is so short that the
        // processor itself reads far enough ahead.
        if constexpr (Row::Op::reads_target && !Row::Op::padded) {
            row.fetch(at.target(), at.ahead(rows_ahead));
        }
        row.draw(at.target(), at.source(), next_mask());
    } while (at.next());
}

struct WalkShort {
    template <class Row>
    static HWY_INLINE void with(const Block& block) {
        walk_short<Row>(block, [mask = block.mask.words, shift = block.mask.shift]() mutable {
            return Row::masked ? *mask++ >> shift : 0;
        });
    }
};

/// The widest row without a mask that is drawn as a ShortRow. With a mask, that is a word's 64 pixels.
template <class Op>
inline constexpr std::int32_t longest_short_row = 3 * lanes_of<typename Op::Target>;

/// The 64 pixels of a row from x on, with no mask. Large pictures are mostly opaque, and then need no blending.
template <class Op, std::int32_t N>
HWY_INLINE void walk_whole_word(const Cursor<Op>& row, std::ptrdiff_t x, std::ptrdiff_t ahead, const Inputs& operands) {
    if constexpr (Op::copies_opaque) {
        const typename Step<Op, N>::D d;
        auto in_all = hn::Set(d, alpha_bits);
        for (std::ptrdiff_t i = x; i < x + 64; i += N) {
            in_all = hn::And(in_all, hn::LoadU(d, row.source() + i));
        }
        if (hn::AllTrue(d, hn::Eq(in_all, hn::Set(d, alpha_bits)))) {
            for (std::ptrdiff_t i = x; i < x + 64; i += N) {
                fetch_ahead<Op, N>(row.target() + i, ahead);
                hn::StoreU(hn::LoadU(d, row.source() + i), d, row.target() + i);
            }
            return;
        }
    }
    for (std::ptrdiff_t i = x; i < x + 64; i += N) {
        fetch_ahead<Op, N>(row.target() + i, ahead);
        Step<Op, N>::template run<false>(row.target() + i, row.source() + i, 0, operands);
    }
}

/// The whole vectors of a row from x to `end`, leaving out the empty ones at the ends of each word.
template <class Op, std::int32_t N>
HWY_INLINE void walk_masked_span(const Cursor<Op>& row, const MaskView& mask, std::ptrdiff_t x, std::ptrdiff_t end,
                                 std::ptrdiff_t ahead, const Inputs& operands) {
    using S = Step<Op, N>;
    for (; x < end; x += 64) {
        const std::uint64_t bits = mask.window(x) & low_bits(static_cast<std::int32_t>(HWY_MIN(end - x, 64)));
        if (bits == ~std::uint64_t{0}) {
            walk_whole_word<Op, N>(row, x, ahead, operands);
            continue;
        }
        const std::ptrdiff_t stop = 64 - std::countl_zero(bits);
        for (std::ptrdiff_t i = std::countr_zero(bits) & -N; i < stop; i += N) {
            fetch_ahead<Op, N>(row.target() + x + i, ahead);
            S::template run<true>(row.target() + x + i, row.source() + x + i, bits >> i, operands);
        }
    }
}

/// With hardware masks, a masked row needs no ends of its own: it goes by the words of its mask, and leaves out those
/// that are clear.
template <class Op, std::int32_t N>
HWY_NOINLINE void walk_words(const Block& block) {
    const std::ptrdiff_t begin = -block.mask.shift;
    const std::ptrdiff_t last = begin + ((block.width - begin - 1) & -64);
    const std::uint64_t first_bits = ~std::uint64_t{0} << block.mask.shift;
    const std::uint64_t last_bits = low_bits(static_cast<std::int32_t>(block.width - last));
    const std::ptrdiff_t column_stride = block.mask.column_stride;
    const Inputs operands(block.operands);
    const std::uint64_t* words = block.mask.words;
    Cursor<Op> row(block);
    do {
        const std::ptrdiff_t ahead = row.ahead(2);
        const std::uint64_t* word = words++;
        std::uint64_t inside = first_bits;
        for (std::ptrdiff_t x = begin; x <= last; x += 64, word += column_stride, inside = ~std::uint64_t{0}) {
            const std::uint64_t bits = *word & (x == last ? inside & last_bits : inside);
            if (Op::copies_opaque && bits == ~std::uint64_t{0}) {
                walk_whole_word<Op, N>(row, x, ahead, operands);
                continue;
            }
            for (std::ptrdiff_t i = 0; bits != 0 && i < 64; i += N) {
                fetch_ahead<Op, N>(row.target() + x + i, ahead);
                Step<Op, N>::template run<true>(row.target() + x + i, row.source() + x + i, bits >> i, operands);
            }
        }
    } while (row.next());
}

/// The C library copies and sets long runs without first reading the target's cache lines, which vectors cannot.
template <class Op>
HWY_INLINE bool leave_to_library(const Block& block) {
    using T = typename Op::Target;
    constexpr std::ptrdiff_t long_run = 4096;
    const std::ptrdiff_t row_bytes = block.width * std::ptrdiff_t{sizeof(T)};
    const bool one_run = block.target_stride == row_bytes && (!Op::reads_source || block.source_stride == row_bytes);
    const std::ptrdiff_t run = one_run ? row_bytes * block.height : row_bytes;
    const auto byte = static_cast<std::uint8_t>(block.operands.value);
    if (!Op::verbatim || run < long_run ||
        (!Op::reads_source && static_cast<T>(block.operands.value) != static_cast<T>(byte * 0x01010101U))) {
        return false;
    }
    for (std::ptrdiff_t y = 0; y < (one_run ? 1 : block.height); ++y) {
        std::uint8_t* target = block.target + y * block.target_stride;
        if constexpr (Op::reads_source) {
            std::memcpy(target, block.source + y * block.source_stride, static_cast<std::size_t>(run));
        } else {
            std::memset(target, byte, static_cast<std::size_t>(run));
        }
    }
    return true;
}

/// Rows of a first vector, a body that is aligned in the target, and a last vector.
template <class Op, std::int32_t N, bool Masked>
HWY_NOINLINE void walk_long(const Block& block) {
    if (!Masked && leave_to_library<Op>(block)) {
        return;
    }
    using S = Step<Op, N>;
    constexpr bool ends_partial = Masked || hardware_masks;
    const auto address = reinterpret_cast<std::uintptr_t>(block.target) / sizeof(typename Op::Target);
    const std::int32_t begin = N - static_cast<std::int32_t>(address & (N - 1));
    const std::int32_t end = begin + ((block.width - begin - 1) & -N);
    const std::int32_t first = hardware_masks ? begin - N : 0;
    const std::int32_t last = hardware_masks ? end : block.width - N;
    const std::uint64_t last_lanes = low_bits(block.width - last);
    const Inputs operands(block.operands);
    const std::int32_t rows_ahead = block.width > 64 * N ? 1 : (Op::reads_source ? 2 : 4);
    MaskView mask = block.mask;
    Cursor<Op> row(block);
    do {
        const std::ptrdiff_t ahead = row.ahead(rows_ahead);
        fetch_ahead<Op, N>(row.target(), ahead);
        const std::uint64_t first_bits = (Masked ? mask.window(0) : ~std::uint64_t{0}) << -first;
        const std::uint64_t last_bits = Masked ? mask.window(last) & last_lanes : last_lanes;
        const auto head =
            S::template compute<ends_partial>(row.target() + first, row.source() + first, first_bits, operands);
        const auto tail =
            S::template compute<ends_partial>(row.target() + last, row.source() + last, last_bits, operands);
        if constexpr (hardware_masks) {
            S::template store<ends_partial>(head, row.target() + first);
        }
        if constexpr (Masked) {
            walk_masked_span<Op, N>(row, mask, begin, end, ahead, operands);
            ++mask.words;
        } else {
            std::ptrdiff_t x = begin;
            for (; Op::copies_opaque && x + 64 <= end; x += 64) {
                walk_whole_word<Op, N>(row, x, ahead, operands);
            }
            // A blended fill is so little work that the loop itself counts.
            constexpr std::ptrdiff_t line = cache_line / sizeof(typename Op::Target);
            for (; N > 1 && N < line && Op::reads_target && !Op::reads_source && x + line <= end; x += line) {
                fetch_ahead<Op, line>(row.target() + x, ahead);
                HWY_UNROLL(4)
                for (std::ptrdiff_t i = x; i < x + line; i += N) {
                    S::template run<false>(row.target() + i, row.source() + i, 0, operands);
                }
            }
            for (; x < end; x += N) {
                fetch_ahead<Op, N>(row.target() + x, ahead);
                S::template run<false>(row.target() + x, row.source() + x, 0, operands);
            }
        }
        if constexpr (!hardware_masks) {
            S::template store<ends_partial>(head, row.target() + first);
        }
        fetch_ahead<Op, N>(row.target() + last, ahead);
        S::template store<ends_partial>(tail, row.target() + last);
    } while (row.next());
}

template <class Op>
void walk(const Block& block);

/// Walks the two sides of the point where a narrow block's mask passes into the next word.
template <class Op>
HWY_NOINLINE void walk_split(const Block& block) {
    Block part = block;
    part.width = 64 - block.mask.shift;
    walk<Op>(part);
    part.target += static_cast<std::size_t>(part.width) * sizeof(typename Op::Target);
    if constexpr (Op::reads_source) {
        part.source += static_cast<std::size_t>(part.width) * sizeof(typename Op::Source);
    }
    part.mask = block.mask.moved(part.width, 0);
    part.width = block.width - part.width;
    walk<Op>(part);
}

template <class Op>
HWY_NOINLINE void walk(const Block& block) {
    constexpr std::int32_t n = lanes_of<typename Op::Target>;
    if (block.mask.words == nullptr) {
        return block.width <= longest_short_row<Op> ? fit<WalkShort, Op, false>(block.width, block)
                                                    : walk_long<Op, n, false>(block);
    }
    if (block.width > 64) {
        if constexpr (hardware_masks) {
            return walk_words<Op, n>(block);
        } else {
            return walk_long<Op, n, true>(block);
        }
    }
    return block.mask.shift + block.width > 64 ? walk_split<Op>(block) : fit<WalkShort, Op, true>(block.width, block);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
