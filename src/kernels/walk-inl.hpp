// The one traversal of a block, for every operation, pixel size and mask.
//
// With hardware masks, a vector may hang over the end of a row. Without them, the last vector steps back to end with
// the row. It is computed before its neighbour is stored, so the pixels that they share get the same value twice.

#if defined(BLITLOOM_WALK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_WALK_INL
#undef BLITLOOM_WALK_INL
#else
#define BLITLOOM_WALK_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// An operation on one vector of N pixels. With Partial, only the lanes in `bits` change.
template <class Op, std::int32_t N>
struct Step {
    using Target = typename Op::Target;
    using Source = typename Op::Source;
    using D = hn::CappedTag<Target, static_cast<std::size_t>(N)>;

    struct Result {
        hn::Vec<D> pixels;
        hn::Mask<D> lanes;
    };

    template <bool Needed, bool Partial, class T>
    static HWY_INLINE auto load(const T* pixels, std::uint64_t bits) {
        const hn::Rebind<T, D> d;
        if constexpr (!Needed) {
            return hn::Zero(d);
        } else if constexpr (Partial && hardware_masks) {
            return hn::MaskedLoad(mask_from_bits(d, bits), d, pixels);
        } else {
            return hn::LoadU(d, pixels);
        }
    }

    template <bool Partial>
    static HWY_INLINE Result compute(const Target* target, const Source* source, std::uint64_t bits,
                                     std::uint32_t value) {
        const D d;
        constexpr bool selects = (Partial || Op::keyed) && !hardware_masks;
        const auto from = load<Op::reads_source, Partial>(source, bits);
        const auto under = load<(Op::reads_target || selects), Partial>(target, bits);
        Result result{Op::apply(d, from, under, value), mask_from_bits(d, bits)};
        if constexpr (Op::keyed) {
            const auto compared = sizeof(Target) == 4 ? hn::And(from, hn::Set(d, static_cast<Target>(key_bits))) : from;
            const auto shown = hn::Ne(compared, hn::Set(d, static_cast<Target>(value)));
            result.lanes = Partial ? hn::And(result.lanes, shown) : shown;
        }
        if constexpr (selects) {
            result.pixels = hn::IfThenElse(result.lanes, result.pixels, under);
        }
        return result;
    }

    template <bool Partial>
    static HWY_INLINE void store(const Result& result, Target* target) {
        if constexpr ((Partial || Op::keyed) && hardware_masks) {
            hn::BlendedStore(result.pixels, result.lanes, D(), target);
        } else {
            hn::StoreU(result.pixels, D(), target);
        }
    }

    template <bool Partial>
    static HWY_INLINE void run(Target* target, const Source* source, std::uint64_t bits, std::uint32_t value) {
        store<Partial>(compute<Partial>(target, source, bits, value), target);
    }
};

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

inline constexpr std::int32_t any_count = -1;

/// Rows of `Before` whole vectors and a last one. A mask has one word for each row.
template <class Op, std::int32_t N, bool Masked, std::int32_t Before>
HWY_INLINE void walk_short(const Block& block) {
    using S = Step<Op, N>;
    constexpr bool last_partial = Masked || hardware_masks;
    const std::int32_t body = Before == any_count ? (block.width - 1) & -N : Before * N;
    const std::int32_t last = hardware_masks ? body : block.width - N;
    const std::uint64_t last_lanes = hardware_masks ? low_bits(block.width - last) : ~std::uint64_t{0};
    const std::uint64_t* mask = block.mask.words;
    const std::int32_t shift = block.mask.shift;
    const std::uint32_t value = block.value;
    Cursor<Op> row(block);
    do {
        const std::uint64_t bits = Masked ? *mask++ >> shift : 0;
        const std::uint64_t last_bits = Masked ? (bits >> (last & 63)) & last_lanes : last_lanes;
        const auto end = S::template compute<last_partial>(row.target() + last, row.source() + last, last_bits, value);
        HWY_UNROLL(1)
        for (std::ptrdiff_t x = 0; x < body; x += N) {
            S::template run<Masked>(row.target() + x, row.source() + x, Masked ? bits >> x : 0, value);
        }
        S::template store<last_partial>(end, row.target() + last);
    } while (row.next());
}

/// The 64 bits from pixel x of a mask's row.
HWY_INLINE std::uint64_t mask_window(const MaskView& mask, std::ptrdiff_t x) {
    const std::ptrdiff_t bit = mask.shift + x;
    const std::uint64_t* word = mask.words + (bit >> 6) * mask.column_stride;
    return word[0] >> (bit & 63) | word[mask.column_stride] << 1U << (~bit & 63);
}

/// The whole vectors of a row from x to `end`, leaving out those with nothing to draw.
template <class Op, std::int32_t N>
HWY_INLINE void walk_masked_span(const Cursor<Op>& row, const MaskView& mask, std::ptrdiff_t x, std::ptrdiff_t end,
                                 std::uint32_t value) {
    using S = Step<Op, N>;
    for (; x < end; x += 64) {
        std::uint64_t bits = mask_window(mask, x) & low_bits(static_cast<std::int32_t>(HWY_MIN(end - x, 64)));
        if (bits == ~std::uint64_t{0}) {
            for (std::ptrdiff_t i = 0; i < 64; i += N) {
                S::template run<false>(row.target() + x + i, row.source() + x + i, 0, value);
            }
            continue;
        }
        while (bits != 0) {
            const int i = std::countr_zero(bits) & -N;
            S::template run<true>(row.target() + x + i, row.source() + x + i, bits >> i, value);
            bits &= ~(low_bits(N) << i);
        }
    }
}

/// Rows of a first vector, a body that is aligned in the target, and a last vector.
template <class Op, std::int32_t N, bool Masked>
HWY_NOINLINE void walk_long(const Block& block) {
    using S = Step<Op, N>;
    constexpr bool ends_partial = Masked || hardware_masks;
    const auto address = reinterpret_cast<std::uintptr_t>(block.target) / sizeof(typename Op::Target);
    const std::int32_t begin = N - static_cast<std::int32_t>(address & (N - 1));
    const std::int32_t end = begin + ((block.width - begin - 1) & -N);
    const std::int32_t first = hardware_masks ? begin - N : 0;
    const std::int32_t last = hardware_masks ? end : block.width - N;
    const std::uint64_t last_lanes = low_bits(block.width - last);
    const std::uint32_t value = block.value;
    MaskView mask = block.mask;
    Cursor<Op> row(block);
    do {
        const std::uint64_t first_bits = (Masked ? mask_window(mask, 0) : ~std::uint64_t{0}) << -first;
        const std::uint64_t last_bits = Masked ? mask_window(mask, last) & last_lanes : last_lanes;
        const auto head =
            S::template compute<ends_partial>(row.target() + first, row.source() + first, first_bits, value);
        const auto tail = S::template compute<ends_partial>(row.target() + last, row.source() + last, last_bits, value);
        if constexpr (hardware_masks) {
            S::template store<ends_partial>(head, row.target() + first);
        }
        if constexpr (Masked) {
            walk_masked_span<Op, N>(row, mask, begin, end, value);
            ++mask.words;
        } else {
            for (std::ptrdiff_t x = begin; x < end; x += N) {
                S::template run<false>(row.target() + x, row.source() + x, 0, value);
            }
        }
        if constexpr (!hardware_masks) {
            S::template store<ends_partial>(head, row.target() + first);
        }
        S::template store<ends_partial>(tail, row.target() + last);
    } while (row.next());
}

/// Chooses the vector for short rows. With hardware masks it is the narrowest that holds a row, since it crosses the
/// fewest cache lines. Without them it is the widest that fits in a row.
template <class Op, std::int32_t N, bool Masked, bool Widest>
HWY_INLINE void walk_fitted(const Block& block) {
    const std::int32_t width = block.width;
    if constexpr (hardware_masks && Op::hot) {
        if constexpr (N * sizeof(typename Op::Target) > 16) {
            if (width <= N / 2) {
                return walk_fitted<Op, N / 2, Masked, false>(block);
            }
        }
        if (!Widest || width <= N) {
            return walk_short<Op, N, Masked, 0>(block);
        }
    } else if constexpr (!hardware_masks && N > 1) {
        if (width < N) {
            return walk_fitted<Op, (N > 4 ? N / 2 : 1), Masked, false>(block);
        }
        if (Op::hot && width == N) {
            return walk_short<Op, N, Masked, 0>(block);
        }
    }
    if constexpr (N > 1 && (Op::hot || !Widest)) {
        if (!Widest || width <= 2 * N) {
            return walk_short<Op, N, Masked, 1>(block);
        }
    }
    walk_short<Op, N, Masked, any_count>(block);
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
    constexpr std::int32_t n = lanes_of<typename Op::Source>;
    if (block.mask.words == nullptr) {
        return block.width <= 3 * n ? walk_fitted<Op, n, false, true>(block) : walk_long<Op, n, false>(block);
    }
    if (block.width > 64) {
        return walk_long<Op, n, true>(block);
    }
    return block.mask.shift + block.width > 64 ? walk_split<Op>(block) : walk_fitted<Op, n, true, true>(block);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
