// Two ways to fill a vector with source pixels that lie in any rows and columns, and the filters that use them.
//
// The scalar target lacks Combine() and the like, so they are called without `hn::`, and argument-dependent lookup
// finds them.

#if defined(BLITLOOM_AFFINE_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_AFFINE_FETCH_INL
#undef BLITLOOM_AFFINE_FETCH_INL
#else
#define BLITLOOM_AFFINE_FETCH_INL
#endif

#include "kernels/affine_strip-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

using Indices = hn::Vec<IndexTag>;
using Pixels = hn::Vec<PixelTag>;

template <std::int32_t PixelBytes>
HWY_INLINE Indices byte_offsets(Indices column, Indices row, std::int32_t stride) {
    const auto along =
        PixelBytes == 3 ? hn::Add(column, hn::Add(column, column)) : hn::ShiftLeft<PixelBytes / 2>(column);
    return hn::Add(hn::Mul(row, hn::Set(IndexTag(), stride)), along);
}

/// A T for each lane, by plain loads, since some processors run gather instructions very slowly. `volatile` keeps the
/// offsets in memory, so that the compiler does not extract each from its vector.
template <class T, class D>
HWY_INLINE hn::Vec<D> load_lanes(D d, const std::uint8_t* source, const volatile std::int32_t* offsets) {
    constexpr std::size_t n = hn::MaxLanes(D());
    if constexpr (n * sizeof(hn::TFromD<D>) > 16) {
        const hn::Half<D> half;
        return Combine(d, load_lanes<T>(half, source, offsets + n / 2), load_lanes<T>(half, source, offsets));
    } else {
        const auto load = [&](std::size_t lane) {
            T value;
            std::memcpy(&value, source + offsets[lane], sizeof value);
            return hn::TFromD<D>{value};
        };
        auto lanes = hn::InsertLane(hn::Set(d, load(0)), 1, load(1));
        if constexpr (n == 4) {
            lanes = hn::InsertLane(hn::InsertLane(lanes, 2, load(2)), 3, load(3));
        }
        return lanes;
    }
}

/// Fetches each pixel on its own. Lanes outside `inside` get any pixel.
template <class T>
struct Gather {
    const std::uint8_t* source;
    std::int32_t stride;
    hn::Mask<PixelTag> inside;

    [[nodiscard]] HWY_INLINE Pixels one(Indices column, Indices row) const {
        alignas(cache_line) std::int32_t offsets[lanes_of<float>];
        locate(column, row, offsets);
        return load_lanes<T>(PixelTag(), source, offsets);
    }

    /// The square of four pixels from each place on, row by row.
    HWY_INLINE void four(Indices column, Indices row, Pixels (&pixels)[4]) const {
        alignas(cache_line) std::int32_t offsets[lanes_of<float>];
        locate(column, row, offsets);
        const hn::Rebind<T, PixelTag> d;
        const hn::Repartition<std::uint64_t, decltype(d)> pairs;
        for (std::ptrdiff_t i = 0; i < 2; ++i) {
            const std::uint8_t* const from = source + i * stride;
            const auto low = hn::BitCast(d, load_lanes<std::uint64_t>(pairs, from, offsets));
            const auto high = hn::BitCast(d, load_lanes<std::uint64_t>(pairs, from, offsets + lanes_of<float> / 2));
            pixels[2 * i] = ConcatEven(d, high, low);
            pixels[2 * i + 1] = ConcatOdd(d, high, low);
        }
    }

private:
    HWY_INLINE void locate(Indices column, Indices row, std::int32_t* offsets) const {
        const IndexTag d;
        hn::Store(hn::IfThenElseZero(hn::RebindMask(d, inside), byte_offsets<sizeof(T)>(column, row, stride)), d,
                  offsets);
    }
};

/// Whether a vector holds a whole tile, and so a Window.
inline constexpr bool has_windows = lanes_of<float> == tile_side * tile_side;
inline constexpr std::int32_t window_width = 8;

/// Holds 8 columns and 6 or 8 rows of the source in registers, and fetches pixels from those alone.
template <class T, std::int32_t Rows>
class Window {
public:
    /// `origin` is the corner's row times the width of a window, plus its column.
    HWY_INLINE Window(const std::uint8_t* corner, std::ptrdiff_t stride, std::int32_t origin)
        : origin_(hn::Set(IndexTag(), origin)) {
        const hn::Rebind<T, PixelTag> d;
        const hn::Half<decltype(d)> half;
        for (std::ptrdiff_t i = 0; i < Rows / 2; ++i) {
            const auto both = Combine(d, hn::LoadU(half, reinterpret_cast<const T*>(corner + (2 * i + 1) * stride)),
                                      hn::LoadU(half, reinterpret_cast<const T*>(corner + 2 * i * stride)));
            if constexpr (sizeof(T) == 4) {
                rows_[i] = both;
            } else {
                rows_[i] = hn::PromoteTo(PixelTag(), both);
            }
        }
    }

    [[nodiscard]] HWY_INLINE Pixels one(Indices column, Indices row) const { return look_up(place(column, row)); }

    HWY_INLINE void four(Indices column, Indices row, Pixels (&pixels)[4]) const {
        const Pixels first = place(column, row);
        for (std::uint32_t i = 0; i < 4; ++i) {
            pixels[i] = look_up(hn::Add(first, hn::Set(PixelTag(), i / 2 * window_width + i % 2)));
        }
    }

private:
    [[nodiscard]] HWY_INLINE Pixels place(Indices column, Indices row) const {
        return hn::BitCast(PixelTag(), hn::Add(hn::ShiftLeft<3>(row), hn::Sub(column, origin_)));
    }

    [[nodiscard]] HWY_INLINE Pixels look_up(Pixels place) const {
        return hn::IfThenElse(hn::TestBit(place, hn::Set(PixelTag(), 4 * window_width)),
                              permute_two(rows_[2], rows_[Rows / 2 - 1], place),
                              permute_two(rows_[0], rows_[1], place));
    }

    Indices origin_;
    Pixels rows_[static_cast<std::size_t>(Rows / 2)];
};

template <class T>
struct Nearest {
    using Pixel = T;
    /// The pixels that it reads along each axis, and the rows of a Window that holds them for any rotation.
    static constexpr std::int32_t taps = 1;
    static constexpr std::int32_t window_rows = 6;

    template <class Fetch>
    static HWY_INLINE Pixels sample(const AffineStrip& /*strip*/, Floats u, Floats v, const Fetch& fetch) {
        return fetch.one(truncate_in_range(u), truncate_in_range(v));
    }
};

/// For bilinear filtering along one axis: the first of the two pixels around a position, and the second's share in
/// 256ths. Past the centres of the outer pixels, those stand alone.
HWY_INLINE Indices straddle(Floats position, std::int32_t length, Indices& share) {
    const FloatTag df;
    const IndexTag di;
    const auto centred = hn::Min(hn::Max(hn::Sub(position, hn::Set(df, 0.5F)), hn::Zero(df)),
                                 hn::Set(df, static_cast<float>(length - 1)));
    const auto first = hn::Min(truncate_in_range(centred), hn::Set(di, HWY_MAX(length - 2, 0)));
    const auto fraction = hn::Sub(centred, hn::ConvertTo(df, first));
    share = truncate_in_range(hn::Add(hn::Mul(fraction, hn::Set(df, 256)), hn::Set(df, 0.5F)));
    return first;
}

template <class T>
struct Bilinear {
    using Pixel = T;
    static constexpr std::int32_t taps = 2;
    static constexpr std::int32_t window_rows = 8;

    /// For a source of at least 2 x 2 pixels.
    template <class Fetch>
    static HWY_INLINE Pixels sample(const AffineStrip& strip, Floats u, Floats v, const Fetch& fetch) {
        const auto in_both_halves = [](Indices share) HWY_ATTR {
            return hn::BitCast(PixelTag(), hn::Or(share, hn::ShiftLeft<16>(share)));
        };
        Indices across;
        Indices down;
        Pixels square[4];
        fetch.four(straddle(u, strip.u.length, across), straddle(v, strip.v.length, down), square);
        return mix_channels(mix_channels(square[0], square[1], in_both_halves(across)),
                            mix_channels(square[2], square[3], in_both_halves(across)), in_both_halves(down));
    }
};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
