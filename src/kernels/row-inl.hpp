// An operation along one row of pixels.
//
// With hardware masks, a vector may hang over the end of a row. Without them, the last vector steps back to end with
// the row. It is computed before its neighbour is stored, so the pixels that they share get the same value twice.

#if defined(BLITLOOM_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_ROW_INL
#undef BLITLOOM_ROW_INL
#else
#define BLITLOOM_ROW_INL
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
                                     Operands operands) {
        const D d;
        constexpr bool selects = (Partial || Op::keyed) && !hardware_masks;
        const auto from = load<Op::reads_source, (Partial && !Op::padded)>(source, bits);
        const auto under = load<(Op::reads_target || selects), Partial>(target, bits);
        Result result{Op::apply(d, from, under, operands), mask_from_bits(d, bits)};
        if constexpr (Op::keyed) {
            const auto compared =
                sizeof(Target) > 1 ? hn::And(from, hn::Set(d, static_cast<Target>(operands.extra))) : from;
            const auto shown = hn::Ne(compared, hn::Set(d, static_cast<Target>(operands.value)));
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
    static HWY_INLINE void run(Target* target, const Source* source, std::uint64_t bits, Operands operands) {
        store<Partial>(compute<Partial>(target, source, bits, operands), target);
    }
};

/// Asks for the target's cache line under a vector, some rows before it is drawn on. The processor does not foresee
/// rows that lie a stride apart.
template <class Op, std::int32_t N>
HWY_INLINE void fetch_ahead(const void* target, std::ptrdiff_t bytes) {
    if constexpr (N * sizeof(typename Op::Source) >= cache_line / 2) {
        prefetch_for_writing(static_cast<const std::uint8_t*>(target) + bytes);
    }
}

inline constexpr std::int32_t any_count = -1;

/// A row of `Before` whole vectors and a last one. Its mask is one word.
template <class Operation, std::int32_t N, bool Masked, std::int32_t Before>
class ShortRow {
public:
    using Op = Operation;
    static constexpr bool masked = Masked;

    HWY_INLINE ShortRow(std::int32_t width, Operands operands)
        : body_(Before == any_count ? (width - 1) & -N : Before * N), last_(hardware_masks ? body_ : width - N),
          last_lanes_(hardware_masks && !(Masked && Op::padded) ? low_bits(width - last_) : ~std::uint64_t{0}),
          operands_(operands) {}

    HWY_INLINE void draw(typename Op::Target* target, const typename Op::Source* source, std::uint64_t bits) const {
        using S = Step<Op, N>;
        constexpr bool last_partial = Masked || hardware_masks;
        const std::uint64_t last_bits = Masked ? (bits >> (last_ & 63)) & last_lanes_ : last_lanes_;
        const auto end = S::template compute<last_partial>(target + last_, source + last_, last_bits, operands_);
        HWY_UNROLL(1)
        for (std::ptrdiff_t x = 0; x < body_; x += N) {
            S::template run<Masked>(target + x, source + x, Masked ? bits >> x : 0, operands_);
        }
        S::template store<last_partial>(end, target + last_);
    }

    HWY_INLINE void fetch(const typename Op::Target* target, std::ptrdiff_t ahead) const {
        for (std::ptrdiff_t x = 0; x <= body_; x += HWY_MAX(N, 16)) {
            fetch_ahead<Op, N>(target + x + N - 1, ahead);
        }
    }

private:
    std::int32_t body_;
    std::int32_t last_;
    std::uint64_t last_lanes_;
    Operands operands_;
};

/// Chooses the ShortRow for a width, and returns `Use::with<ThatRow>(job)`. With hardware masks its vector is the
/// narrowest that holds a row, since that crosses the fewest cache lines. Without them it is the widest that fits.
template <class Use, class Op, bool Masked, std::int32_t N = lanes_of<typename Op::Source>, class Job>
HWY_INLINE auto fit(std::int32_t width, const Job& job) {
    constexpr bool widest = N == lanes_of<typename Op::Source>;
    if constexpr (hardware_masks && Op::hot) {
        if constexpr (N * sizeof(typename Op::Target) > 16) {
            if (width <= N / 2) {
                return fit<Use, Op, Masked, N / 2>(width, job);
            }
        }
        if (!widest || width <= N) {
            return Use::template with<ShortRow<Op, N, Masked, 0>>(job);
        }
    } else if constexpr (!hardware_masks && N > 1) {
        if (width < N) {
            return fit<Use, Op, Masked, (N > 4 ? N / 2 : 1)>(width, job);
        }
        if (Op::hot && width == N) {
            return Use::template with<ShortRow<Op, N, Masked, 0>>(job);
        }
    }
    if constexpr (N > 1 && (Op::hot || !widest)) {
        if (!widest || width <= 2 * N) {
            return Use::template with<ShortRow<Op, N, Masked, 1>>(job);
        }
    }
    return Use::template with<ShortRow<Op, N, Masked, any_count>>(job);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
