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
#include "kernels/fractions.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// An operation on one vector of N pixels. With Partial, only the lanes in `bits` change.
template <class Op, std::int32_t N>
struct Step {
    using Target = typename Op::Target;
    using Source = typename Op::Source;
    using D = hn::CappedTag<Target, static_cast<std::size_t>(N)>;

    struct Result {
        // A constructor that the compiler writes would not be compiled for this instruction set.
        HWY_INLINE Result() {} // NOLINT(modernize-use-equals-default)
        HWY_INLINE Result(hn::Vec<D> new_pixels, hn::Mask<D> changed) : pixels(new_pixels), lanes(changed) {}

        hn::Vec<D> pixels;
        hn::Mask<D> lanes;
    };

    /// Whether the lanes that do not change must be stored with the target's own pixels.
    template <bool Partial>
    static constexpr bool selects = (Partial || Op::keyed) && !hardware_masks;

    template <bool Needed, bool Partial, class Tag, class T>
    static HWY_INLINE auto load(Tag d, const T* pixels, std::uint64_t bits) {
        if constexpr (!Needed) {
            return hn::Zero(d);
        } else if constexpr (sizeof(T) > sizeof(hn::TFromD<Tag>)) {
            return load_halves(d, [&](auto wide, std::int32_t first)
                                      HWY_ATTR { return load<true, Partial>(wide, pixels + first, bits >> first); });
        } else if constexpr (Partial && hardware_masks) {
            return hn::MaskedLoad(mask_from_bits(d, bits), d, pixels);
        } else {
            // g++ would load it again for each instruction of a blend, and most such loads straddle two cache lines.
            return Op::reads_target ? in_register(hn::LoadU(d, pixels)) : hn::LoadU(d, pixels);
        }
    }

    template <bool Partial>
    static HWY_INLINE Result compute(const Target* target, const Source* source, std::uint64_t bits,
                                     const Inputs& operands) {
        const D d;
        return combine<Partial>(load<Op::reads_source, (Partial && !Op::padded)>(d, source, bits),
                                load<(Op::reads_target || selects<Partial>), Partial>(d, target, bits),
                                mask_from_bits(d, bits), operands);
    }

    /// The same for pixels that are already in vectors.
    template <bool Partial, class From>
    static HWY_INLINE Result combine(const From& from, hn::Vec<D> under, hn::Mask<D> lanes, const Inputs& operands) {
        const D d;
        Result result{Op::apply(d, from, under, operands), lanes};
        if constexpr (Op::keyed) {
            const auto compared =
                sizeof(Target) > 1 ? hn::And(from, hn::Set(d, static_cast<Target>(operands.extra))) : from;
            const auto shown = hn::Ne(compared, hn::Set(d, static_cast<Target>(operands.value)));
            result.lanes = Partial ? hn::And(result.lanes, shown) : shown;
        }
        if constexpr (selects<Partial>) {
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
    static HWY_INLINE void run(Target* target, const Source* source, std::uint64_t bits, const Inputs& operands) {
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

/// A row of `Before` whole vectors and a last one of `Last` lanes. Its mask is one word. With `Exact`, the last vector
/// ends with the row.
template <class Operation, std::int32_t N, bool Masked, std::int32_t Before, std::int32_t Last = N,
          bool Exact = !hardware_masks>
class ShortRow {
public:
    using Op = Operation;
    static constexpr bool masked = Masked;
    /// Whether it ends in half a vector, so that two rows can share the arithmetic for their ends.
    static constexpr bool pairs = Last < N;

    HWY_INLINE ShortRow(std::int32_t width, Operands operands)
        : body_(Before == any_count ? (width - 1) & -N : Before * N), last_(hardware_masks ? body_ : width - N),
          last_lanes_(!Exact && !(Masked && Op::padded) ? low_bits(width - last_) : ~std::uint64_t{0}),
          operands_(operands) {}

    HWY_INLINE void draw(typename Op::Target* target, const typename Op::Source* source, std::uint64_t bits) const {
        using End = Step<Op, Last>;
        constexpr bool last_partial = Masked || !Exact;
        const std::uint64_t last_bits = Masked ? (bits >> (last_ & 63)) & last_lanes_ : last_lanes_;
        const auto end = End::template compute<last_partial>(target + last_, source + last_, last_bits, operands_);
        draw_body(target, source, bits);
        End::template store<last_partial>(end, target + last_);
    }

    /// Two rows, whose half vectors are blended as one. The scalar target lacks Combine() and the like, so they are
    /// called without `hn::`, and argument-dependent lookup finds them.
    HWY_INLINE void draw_pair(typename Op::Target* upper, const typename Op::Source* upper_source,
                              typename Op::Target* lower, const typename Op::Source* lower_source) const {
        using End = Step<Op, Last>;
        const typename Step<Op, N>::D d;
        const typename End::D half;
        const auto under = Combine(d, End::template load<true, !Exact>(half, lower + last_, last_lanes_),
                                   End::template load<true, !Exact>(half, upper + last_, last_lanes_));
        const auto from = Combine(d, hn::LoadU(half, lower_source + last_), hn::LoadU(half, upper_source + last_));
        const auto ends = Op::apply(d, from, under, operands_);
        draw_body(upper, upper_source, 0);
        End::template store<!Exact>({LowerHalf(half, ends), mask_from_bits(half, last_lanes_)}, upper + last_);
        draw_body(lower, lower_source, 0);
        // g++ would make one instruction of the extraction and the store, and that faults on the lanes that it leaves
        // out.
        End::template store<!Exact>({in_register(UpperHalf(half, ends)), mask_from_bits(half, last_lanes_)},
                                    lower + last_);
    }

    HWY_INLINE void fetch(const typename Op::Target* target, std::ptrdiff_t ahead) const {
        for (std::ptrdiff_t x = 0; x <= body_; x += HWY_MAX(N, 16)) {
            fetch_ahead<Op, N>(target + x + N - 1, ahead);
        }
    }

private:
    HWY_INLINE void draw_body(typename Op::Target* target, const typename Op::Source* source,
                              std::uint64_t bits) const {
        HWY_UNROLL(1)
        for (std::ptrdiff_t x = 0; x < body_; x += N) {
            Step<Op, N>::template run<Masked>(target + x, source + x, Masked ? bits >> x : 0, operands_);
        }
    }

    std::int32_t body_;
    std::int32_t last_;
    std::uint64_t last_lanes_;
    Inputs operands_;
};

/// A blend waits for the target's pixels, and gets them sooner without a mask and from fewer cache lines. So the rows
/// of a form end in a vector that fits exactly, or in half a vector, where they can.
template <class Use, class Op, std::int32_t N, bool Masked, std::int32_t Before, class Job>
HWY_INLINE auto fit_end(std::int32_t width, const Job& job) {
    if constexpr (hardware_masks && !Masked && Op::padded && Op::reads_target && sizeof(typename Op::Target) == 4) {
        const std::int32_t rest = width & (N - 1);
        if (rest == 0) {
            return Use::template with<ShortRow<Op, N, false, Before, N, true>>(job);
        }
        if constexpr (Before != 0) {
            if (rest <= N / 2) {
                if (rest == N / 2) {
                    return Use::template with<ShortRow<Op, N, false, Before, N / 2, true>>(job);
                }
                return Use::template with<ShortRow<Op, N, false, Before, N / 2, false>>(job);
            }
        }
    }
    return Use::template with<ShortRow<Op, N, Masked, Before>>(job);
}

/// Chooses the ShortRow for a width, and returns `Use::with<ThatRow>(job)`. With hardware masks its vector is the
/// narrowest that holds a row, since that crosses the fewest cache lines. Without them it is the widest that fits.
///
/// Only the rows that some width leads to are compiled. One with a mask is at most a word wide.
template <class Use, class Op, bool Masked, std::int32_t N = lanes_of<typename Op::Target>, class Job>
HWY_INLINE auto fit(std::int32_t width, const Job& job) {
    constexpr bool widest = N == lanes_of<typename Op::Target>;
    constexpr bool can_narrow = hardware_masks ? Op::hot && N * sizeof(typename Op::Target) > 16 : N > 1;
    if constexpr (can_narrow) {
        if (hardware_masks ? width <= N / 2 : width < N) {
            // Without masks, vectors of two lanes are not worth their code.
            return fit<Use, Op, Masked, (!hardware_masks && N == 4 ? 1 : N / 2)>(width, job);
        }
    }
    // The most vectors that a row can have here.
    constexpr std::int32_t most = widest ? (Masked ? 64 / N : INT32_MAX) : (hardware_masks ? 1 : (N == 1 ? 3 : 2));
    if constexpr (most == 1) {
        return fit_end<Use, Op, N, Masked, 0>(width, job);
    } else {
        if constexpr (Op::hot && N > 1) {
            if (width <= N) {
                return fit_end<Use, Op, N, Masked, 0>(width, job);
            }
            if constexpr (most > 2) {
                if (width <= 2 * N) {
                    return fit_end<Use, Op, N, Masked, 1>(width, job);
                }
            }
        }
        return fit_end<Use, Op, N, Masked, (Op::hot && most == 2 ? 1 : any_count)>(width, job);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
