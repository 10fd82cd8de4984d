// The traversals of a transformed draw. They go down a strip in bands of four rows, and skip its empty corners.

#if defined(BLITLOOM_AFFINE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_AFFINE_INL
#undef BLITLOOM_AFFINE_INL
#else
#define BLITLOOM_AFFINE_INL
#endif

#include "kernels/affine_fetch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <class Op>
class ToTarget {
public:
    explicit HWY_INLINE ToTarget(const AffineSampling& job)
        : target_(job.out), stride_(job.out_stride), operands_(job.operands) {}

    HWY_INLINE void write(std::ptrdiff_t x, std::ptrdiff_t y, Pixels pixels, hn::Mask<PixelTag> lanes) const {
        constexpr std::int32_t n = lanes_of<std::uint32_t>;
        std::uint32_t* const at = reinterpret_cast<std::uint32_t*>(target_ + y * stride_) + x;
        fetch_ahead<Op, n>(at + n / 2, tile_side * stride_);
        Step<Op, n>::template store<true>(compute_sampled<Op, n, true>(at, pixels, lanes, operands_), at);
    }

private:
    std::uint8_t* target_;
    std::ptrdiff_t stride_;
    Inputs operands_;
};

/// The last vector of a row runs over into the next row, so a band must be written from the right.
template <class T>
class ToScratch {
public:
    explicit HWY_INLINE ToScratch(const AffineSampling& job)
        : out_(job.out), stride_(job.out_stride), inside_(job.inside) {
        std::fill_n(inside_, job.size.height, 0);
    }

    HWY_INLINE void write(std::ptrdiff_t x, std::ptrdiff_t y, Pixels pixels, hn::Mask<PixelTag> lanes) const {
        store_narrowed(pixels, PixelTag(), reinterpret_cast<T*>(out_ + y * stride_) + x);
        inside_[y] |= bits_from_mask(PixelTag(), lanes) << x;
    }

private:
    std::uint8_t* out_;
    std::ptrdiff_t stride_;
    std::uint64_t* inside_;
};

template <class Filter, class Sink>
HWY_NOINLINE bool transform_by_gathers(const AffineSampling& job) {
    constexpr std::int32_t n = lanes_of<float>;
    const std::uint8_t* const source = job.source;
    const std::int32_t stride = job.source_stride;
    const std::uint64_t columns = job.columns;
    const Sink sink(job);
    AffineStrip strip(job);
    return strip.each_band([&](const AffineBand& band) HWY_ATTR {
        for (std::int32_t x = (band.end - 1) & -n; x >= band.begin; x -= n) {
            const auto shown = mask_from_bits(PixelTag(), columns >> x);
            HWY_UNROLL(1)
            for (std::int32_t i = 0; i < band.height; ++i) {
                const std::int32_t y = band.y + i;
                const Gather<typename Filter::Pixel> gather{source, stride, hn::And(shown, strip.is_inside(x, y))};
                sink.write(x, band.top + i, Filter::sample(strip, strip.u.at(x, y), strip.v.at(x, y), gather),
                           gather.inside);
            }
        }
    });
}

/// Whether each tile's pixels lie in one Window. Near enough to the centre, the terms are rounded by far less than the
/// margin that this leaves.
template <class Filter>
HWY_INLINE bool fits_windows(const AffineSampling& job) {
    const auto fits = [](double per_x, double per_y, std::int32_t window, std::int32_t length) {
        return (tile_side - 1) * (std::abs(per_x) + std::abs(per_y)) < window - Filter::taps - 0.25 && length >= window;
    };
    const InverseMap& map = *job.map;
    const double reach = std::abs(job.corner.x - map.centre.x) + std::abs(job.corner.y - map.centre.y) +
                         job.size.height + job.source_size.width + job.source_size.height;
    return fits(map.u_per_x, map.u_per_y, window_width, job.source_size.width) &&
           fits(map.v_per_x, map.v_per_y, Filter::window_rows, job.source_size.height) && reach < 0x1p17;
}

/// Row `y` of four tiles side by side.
template <class D, class V>
HWY_INLINE V row_of_tiles(D d, const V (&tiles)[4], std::int32_t y) {
    const V even = y < 2 ? ConcatLowerLower(d, tiles[2], tiles[0]) : ConcatUpperUpper(d, tiles[2], tiles[0]);
    const V odd = y < 2 ? ConcatLowerLower(d, tiles[3], tiles[1]) : ConcatUpperUpper(d, tiles[3], tiles[1]);
    return y % 2 == 0 ? OddEvenBlocks(SwapAdjacentBlocks(odd), even) : OddEvenBlocks(odd, SwapAdjacentBlocks(even));
}

/// Samples four tiles side by side, each in a vector, and transposes them into a vector for each row.
template <class Filter, class Sink>
HWY_NOINLINE bool transform_by_windows(const AffineSampling& job) {
    using T = typename Filter::Pixel;
    constexpr std::int32_t n = lanes_of<float>;
    const FloatTag df;
    const IndexTag di;
    const PixelTag d;
    const std::uint8_t* const source = job.source;
    const std::int32_t stride = job.source_stride;
    const std::uint64_t columns = job.columns;
    const auto row_of_lane = hn::IndicesFromVec(df, hn::ShiftRight<2>(hn::Iota(di, 0)));
    const Sink sink(job);
    AffineStrip strip(job);
    alignas(cache_line) std::int32_t corners[batch_tiles * batch_tiles];
    alignas(cache_line) std::int32_t origins[batch_tiles * batch_tiles];
    const auto place_windows = [&](std::int32_t y) HWY_ATTR {
        const auto starts = [&](const AffineAxis& axis, std::int32_t window) HWY_ATTR {
            const auto first = hn::Sub(axis.lows(0, y), hn::Set(df, (Filter::taps - 1) / 2.0F));
            return hn::Min(hn::Max(truncate_in_range(first), hn::Zero(di)), hn::Set(di, axis.length - window));
        };
        const Indices column = starts(strip.u, window_width);
        const Indices row = starts(strip.v, Filter::window_rows);
        hn::Store(byte_offsets<sizeof(T)>(column, row, stride), di, corners + y * tile_side);
        hn::Store(hn::Add(hn::ShiftLeft<3>(row), column), di, origins + y * tile_side);
    };
    return strip.each_band(place_windows, [&](const AffineBand& band) HWY_ATTR {
        const Floats row_u = hn::TableLookupLanes(hn::LoadDup128(df, strip.u.rows + band.y), row_of_lane);
        const Floats row_v = hn::TableLookupLanes(hn::LoadDup128(df, strip.v.rows + band.y), row_of_lane);

        for (std::int32_t x = (band.end - 1) & -n; x >= band.begin; x -= n) {
            Pixels tiles[4];
            HWY_UNROLL(4)
            for (std::ptrdiff_t i = 0; i < 4; ++i) {
                const std::ptrdiff_t tile = band.y * tile_side + (x >> 2) + i;
                const std::ptrdiff_t left = x + i * tile_side;
                const Window<T, Filter::window_rows> window(source + corners[tile], stride, origins[tile]);
                tiles[i] = Filter::sample(strip, hn::Add(hn::LoadDup128(df, strip.u.columns + left), row_u),
                                          hn::Add(hn::LoadDup128(df, strip.v.columns + left), row_v), window);
            }
            const auto shown = mask_from_bits(d, columns >> x);
            HWY_UNROLL(4)
            for (std::int32_t i = 0; i < tile_side; ++i) {
                if (i < band.height) {
                    sink.write(x, band.top + i, row_of_tiles(d, tiles, i),
                               hn::And(shown, strip.is_inside(x, band.y + i)));
                }
            }
        }
    });
}

template <class Filter, class Sink, AffineKernel Otherwise = transform_by_gathers<Filter, Sink>>
bool transform(const AffineSampling& job) {
    if constexpr (has_windows) {
        if (fits_windows<Filter>(job)) {
            return transform_by_windows<Filter, Sink>(job);
        }
    }
    return Otherwise(job);
}

/// Scratch rows are filled fastest with no vector between the load and the store. This calls `fetch(place in the rows,
/// source pixel)` for the pixels that lie inside the source, and a few beside them.
template <std::int32_t PixelBytes, bool Filtered, class Fetch>
HWY_INLINE bool each_sample(const AffineSampling& job, Fetch fetch) {
    const std::uint8_t* const source = job.source;
    const std::ptrdiff_t width = job.size.width;
    std::fill_n(job.inside, job.size.height, 0);
    AffineStrip strip(job);
    const auto locate_row = [&](const AffineBand& band, std::int32_t i, std::int32_t* offsets) HWY_ATTR {
        const IndexTag di;
        std::uint64_t bits = 0;
        for (std::int32_t x = band.begin; x < band.end; x += lanes_of<float>) {
            const auto inside = hn::RebindMask(FloatTag(), strip.is_inside(x, band.y + i));
            const Floats u = hn::IfThenElseZero(inside, strip.u.at(x, band.y + i));
            const Floats v = hn::IfThenElseZero(inside, strip.v.at(x, band.y + i));
            Indices across = hn::Zero(di);
            Indices down = hn::Zero(di);
            const Indices column = Filtered ? straddle(u, strip.u.length, across) : truncate_in_range(u);
            const Indices row = Filtered ? straddle(v, strip.v.length, down) : truncate_in_range(v);
            if constexpr (Filtered) {
                hn::StoreU(hn::BitCast(PixelTag(), hn::Or(across, hn::ShiftLeft<16>(down))), PixelTag(),
                           job.weights + (band.top + i) * width + x);
            }
            hn::Store(byte_offsets<PixelBytes>(column, row, job.source_stride), di, offsets + x);
            bits |= bits_from_mask(FloatTag(), inside) << x;
        }
        job.inside[band.top + i] = bits & job.columns;
    };
    return strip.each_band([&](const AffineBand& band) HWY_ATTR {
        alignas(cache_line) std::int32_t offsets[tile_side][AffineSampling::widest];
        for (std::int32_t i = 0; i < band.height; ++i) {
            locate_row(band, i, offsets[i]);
        }
        for (std::int32_t i = 0; i < band.height; ++i) {
            constexpr std::int32_t group = HWY_MIN(lanes_of<float>, 4);
            const std::uint64_t bits = job.inside[band.top + i];
            const std::ptrdiff_t row = (band.top + i) * width;
            const std::ptrdiff_t end = 64 - std::countl_zero(bits);
            for (std::ptrdiff_t x = std::countr_zero(bits) & -group; x < end; x += group) {
                for (std::ptrdiff_t k = 0; k < group; ++k) {
                    fetch(row + x + k, source + offsets[i][x + k]);
                }
            }
        }
    });
}

template <std::int32_t PixelBytes>
bool sample_nearest(const AffineSampling& job) {
    return each_sample<PixelBytes, false>(job, [out = job.out](std::ptrdiff_t place, const std::uint8_t* pixel) {
        std::memcpy(out + place * PixelBytes, pixel, PixelBytes);
    });
}

template <std::int32_t PixelBytes>
bool sample_pairs(const AffineSampling& job) {
    std::uint8_t* const above = job.out;
    std::uint8_t* const below = job.below;
    const std::ptrdiff_t down = job.source_size.height > 1 ? job.source_stride : 0;
    // In a source of one column the second of a pair has no share, and is not there to read.
    const auto fetch_pairs = [&](auto bytes) HWY_ATTR {
        return each_sample<PixelBytes, true>(job, [=](std::ptrdiff_t place, const std::uint8_t* pixel) {
            std::memcpy(above + place * 2 * PixelBytes, pixel, bytes);
            std::memcpy(below + place * 2 * PixelBytes, pixel + down, bytes);
        });
    };
    return job.source_size.width > 1 ? fetch_pairs(std::integral_constant<std::size_t, 2 * PixelBytes>())
                                     : fetch_pairs(std::integral_constant<std::size_t, PixelBytes>());
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
