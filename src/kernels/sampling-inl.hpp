// Fetching the source pixels of a flipped, stretched or transformed draw.

#if defined(BLITLOOM_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_SAMPLING_INL
#undef BLITLOOM_SAMPLING_INL
#else
#define BLITLOOM_SAMPLING_INL
#endif

#include "kernels/channels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <std::ptrdiff_t PixelBytes>
void pick(const Sampling& shared) {
    const Sampling job = shared;
    std::uint8_t* out = job.out;
    for (std::ptrdiff_t y = 0; y < job.size.height; ++y, out += job.size.width * PixelBytes) {
        const std::uint8_t* row = job.source + job.rows[y];
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = 0; x < job.size.width; ++x) {
            std::memcpy(out + x * PixelBytes, row + job.columns[x], PixelBytes);
        }
    }
}

inline constexpr std::int32_t shuffle_lanes = static_cast<std::int32_t>(hn::MaxLanes(ShuffleTag()));

inline void shuffle(const Sampling& shared, const Shuffles& plan) {
    const ShuffleTag d;
    const Sampling job = shared;
    const std::size_t steps = plan.steps;
    const std::ptrdiff_t advance = plan.advance;
    const std::ptrdiff_t out_stride = plan.out_stride;
    [[maybe_unused]] const auto window = hn::FirstN(d, static_cast<std::size_t>(plan.window));
    for (std::ptrdiff_t y = 0; y < job.size.height; ++y) {
        const std::uint8_t* row = job.source + job.rows[y];
        std::uint8_t* out = job.out + y * out_stride;
        for (std::size_t i = 0; i < steps; ++i, out += advance) {
            const std::uint8_t* from = row + plan.from[i];
            const auto bytes = hardware_masks ? hn::MaskedLoad(window, d, from) : hn::LoadU(d, from);
            hn::StoreU(permute_bytes(bytes, hn::Load(d, &plan.bytes[i * shuffle_lanes])), d, out);
        }
    }
}

/// One vector of the input holds all the pixels for one of the output, so each takes a load and a permute. The stores
/// between the first and the last are aligned in the first row.
inline void magnify(const Magnification& shared) {
    const Magnification job = shared;
    const PixelTag d;
    const hn::RebindToSigned<PixelTag> di;
    constexpr std::int32_t n = lanes_of<std::uint32_t>;
    const auto skew = static_cast<std::int32_t>(reinterpret_cast<std::uintptr_t>(job.target) / 4 % n);
    for (std::int32_t next = -skew; next < job.size.width; next += n) {
        const std::ptrdiff_t x = HWY_MIN(HWY_MAX(next, 0), job.size.width - n);
        const std::int32_t first = job.columns[x];
        const auto lanes = hn::IndicesFromVec(d, hn::Sub(hn::LoadU(di, job.columns + x), hn::Set(di, first)));
        const auto pixels = hn::TableLookupLanes(hn::LoadU(d, job.in + first), lanes);
        for (std::ptrdiff_t y = 0; y < job.size.height; ++y) {
            hn::StoreU(pixels, d, reinterpret_cast<std::uint32_t*>(job.target + y * job.target_stride) + x);
        }
    }
}

using FloatTag = hn::ScalableTag<float>;
using IndexTag = hn::ScalableTag<std::int32_t>;

/// For bilinear filtering along one axis: the first of the two pixels around a position, and the second's share in
/// 256ths. Past the centres of the outer pixels, those stand alone.
HWY_INLINE hn::Vec<IndexTag> straddle(hn::Vec<FloatTag> position, std::int32_t length, hn::Vec<IndexTag>& share) {
    const FloatTag df;
    const IndexTag di;
    const auto centred = hn::Min(hn::Max(hn::Sub(position, hn::Set(df, 0.5F)), hn::Zero(df)),
                                 hn::Set(df, static_cast<float>(length - 1)));
    const auto first = hn::Min(hn::ConvertTo(di, centred), hn::Set(di, HWY_MAX(length - 2, 0)));
    const auto fraction = hn::Sub(centred, hn::ConvertTo(df, first));
    share = hn::ConvertTo(di, hn::Add(hn::Mul(fraction, hn::Set(df, 256)), hn::Set(df, 0.5F)));
    return first;
}

/// Writes the byte offset of each source pixel of a row, and returns which of them exist.
template <std::int32_t PixelBytes, bool Bilinear>
HWY_INLINE std::uint64_t locate_row(const AffineSampling& job, std::ptrdiff_t y, std::int32_t* offsets) {
    const FloatTag df;
    const IndexTag di;
    const auto width = hn::Set(df, static_cast<float>(job.source_size.width));
    const auto height = hn::Set(df, static_cast<float>(job.source_size.height));
    std::uint64_t bits = 0;
    for (std::int32_t x = 0; x < job.size.width; x += lanes_of<float>) {
        const auto u = hn::Add(hn::LoadU(df, job.column_u + x), hn::Set(df, job.row_u[y]));
        const auto v = hn::Add(hn::LoadU(df, job.column_v + x), hn::Set(df, job.row_v[y]));
        const auto exists = hn::And(hn::And(hn::Ge(u, hn::Zero(df)), hn::Ge(v, hn::Zero(df))),
                                    hn::And(hn::Lt(u, width), hn::Lt(v, height)));
        hn::Vec<IndexTag> column;
        hn::Vec<IndexTag> row;
        if constexpr (Bilinear) {
            hn::Vec<IndexTag> across;
            hn::Vec<IndexTag> down;
            column = straddle(hn::IfThenElseZero(exists, u), job.source_size.width, across);
            row = straddle(hn::IfThenElseZero(exists, v), job.source_size.height, down);
            hn::StoreU(hn::BitCast(PixelTag(), hn::Or(across, hn::ShiftLeft<16>(down))), PixelTag(),
                       job.weights + y * job.size.width + x);
        } else {
            column = hn::ConvertTo(di, hn::IfThenElseZero(exists, u));
            row = hn::ConvertTo(di, hn::IfThenElseZero(exists, v));
        }
        const auto along =
            PixelBytes == 3 ? hn::Add(column, hn::Add(column, column)) : hn::ShiftLeft<PixelBytes / 2>(column);
        hn::StoreU(hn::Add(hn::Mul(row, hn::Set(di, job.source_stride)), along), di, offsets + x);
        bits |= bits_from_mask(df, exists) << x;
    }
    return bits & low_bits(job.size.width);
}

/// Calls `fetch(place in the scratch rows, source pixel)` for the pixels that exist, and a few beside them. Plain loads
/// keep pace with gathers, and never read past a narrow pixel.
template <std::int32_t PixelBytes, bool Bilinear, class Fetch>
HWY_INLINE void each_sample(const AffineSampling& job, Fetch fetch) {
    constexpr std::int32_t batch = 8;
    alignas(cache_line) std::int32_t offsets[batch][64];
    for (std::int32_t top = 0; top < job.size.height; top += batch) {
        const std::int32_t rows = HWY_MIN(job.size.height - top, batch);
        for (std::int32_t i = 0; i < rows; ++i) {
            job.inside[top + i] = locate_row<PixelBytes, Bilinear>(job, top + i, offsets[i]);
        }
        for (std::int32_t i = 0; i < rows; ++i) {
            const std::uint64_t bits = job.inside[top + i];
            const std::ptrdiff_t row = (top + i) * job.size.width;
            constexpr std::int32_t group = HWY_MIN(lanes_of<float>, 4);
            const std::ptrdiff_t end = 64 - std::countl_zero(bits);
            for (std::ptrdiff_t x = std::countr_zero(bits) & -group; x < end; x += group) {
                for (std::ptrdiff_t k = 0; k < group; ++k) {
                    fetch(row + x + k, job.source + offsets[i][x + k]);
                }
            }
        }
    }
}

template <std::int32_t PixelBytes>
void sample_nearest(const AffineSampling& shared) {
    const AffineSampling job = shared;
    each_sample<PixelBytes, false>(job, [&](std::ptrdiff_t place, const std::uint8_t* pixel) {
        std::memcpy(job.out + place * PixelBytes, pixel, PixelBytes);
    });
}

template <std::int32_t PixelBytes>
void sample_pairs(const AffineSampling& shared) {
    const AffineSampling job = shared;
    const std::ptrdiff_t down = job.source_size.height > 1 ? job.source_stride : 0;
    // In a source of one column the second of a pair has no share, and is not there to read.
    const auto fetch_pairs = [&](auto bytes) HWY_ATTR {
        each_sample<PixelBytes, true>(job, [&](std::ptrdiff_t place, const std::uint8_t* pixel) {
            std::memcpy(job.out + place * 2 * PixelBytes, pixel, bytes);
            std::memcpy(job.below + place * 2 * PixelBytes, pixel + down, bytes);
        });
    };
    job.source_size.width > 1 ? fetch_pairs(std::integral_constant<std::size_t, 2 * PixelBytes>())
                              : fetch_pairs(std::integral_constant<std::size_t, PixelBytes>());
}

/// (a * (256 - share) + b * share + 128) / 256 for each channel. The share is in both halves of its lane.
template <class V>
HWY_INLINE V mix_channels(V a, V b, V share) {
    const auto mix = [](auto d16, auto from, auto to, auto part) HWY_ATTR {
        const auto start = hn::Or(hn::ShiftLeft<8>(from), hn::Set(d16, 128));
        return hn::ShiftRight<8>(hn::Add(start, hn::Mul(hn::Sub(to, from), part)));
    };
    const PixelTag d;
    return join_channels(in_lanes_of<std::uint16_t>(d, mix, even_channels(d, a), even_channels(d, b), share),
                         in_lanes_of<std::uint16_t>(d, mix, odd_channels(d, a), odd_channels(d, b), share));
}

HWY_INLINE hn::Vec<PixelTag> mix_pair(const std::uint8_t* pairs, std::size_t first, hn::Vec<PixelTag> shares) {
    hn::Vec<PixelTag> left;
    hn::Vec<PixelTag> right;
    load_pairs(reinterpret_cast<const std::uint32_t*>(pairs) + 2 * first, left, right);
    return mix_channels(left, right, shares);
}

inline void interpolate(const std::uint8_t* above, const std::uint8_t* below, const std::uint32_t* weights,
                        std::uint8_t* out, std::size_t count) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto both = hn::LoadU(d, weights + i);
        const auto across = hn::Or(hn::And(both, hn::Set(d, 0xffff)), hn::ShiftLeft<16>(both));
        const auto down = hn::Or(hn::AndNot(hn::Set(d, 0xffff), both), hn::ShiftRight<16>(both));
        hn::StoreU(mix_channels(mix_pair(above, i, across), mix_pair(below, i, across), down), d,
                   reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

inline void mix_pairs(const std::uint8_t* pairs, const std::uint32_t* shares, std::uint8_t* out, Size size) {
    const PixelTag d;
    const auto width = static_cast<std::size_t>(size.width);
    for (std::size_t row = 0; row < width * static_cast<std::size_t>(size.height); row += width) {
        for (std::size_t x = 0; x < width; x += hn::Lanes(d)) {
            hn::StoreU(mix_pair(pairs, row + x, hn::LoadU(d, shares + x)), d,
                       reinterpret_cast<std::uint32_t*>(out) + row + x);
        }
    }
}

inline void mix_rows(const std::uint8_t* upper, const std::uint8_t* lower, std::uint32_t share, std::uint8_t* out,
                     std::size_t count) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto mixed =
            mix_channels(hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(upper) + i),
                         hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(lower) + i), hn::Set(d, share * 0x10001U));
        hn::StoreU(mixed, d, reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
