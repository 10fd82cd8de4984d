// Fetching the source pixels of a flipped, stretched or turned draw into scratch rows.

#if defined(BLITLOOM_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_SAMPLING_INL
#undef BLITLOOM_SAMPLING_INL
#else
#define BLITLOOM_SAMPLING_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <class T>
void pick(const Sampling& shared) {
    const Sampling job = shared;
    T* out = reinterpret_cast<T*>(job.out);
    for (std::ptrdiff_t y = 0; y < job.size.height; ++y, out += job.size.width) {
        const std::uint8_t* row = job.source + job.rows[y];
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = 0; x < job.size.width; ++x) {
            out[x] = *reinterpret_cast<const T*>(row + job.columns[x]);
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

/// Writes the byte offset of each source pixel of a row, and returns which of them exist.
template <class T>
HWY_INLINE std::uint64_t locate_row(const Turning& job, std::ptrdiff_t y, std::int32_t* offsets) {
    const hn::ScalableTag<float> df;
    const hn::ScalableTag<std::int32_t> di;
    const auto width = hn::Set(df, static_cast<float>(job.source_size.width));
    const auto height = hn::Set(df, static_cast<float>(job.source_size.height));
    std::uint64_t bits = 0;
    for (std::int32_t x = 0; x < job.size.width; x += lanes_of<float>) {
        const auto u = hn::Add(hn::LoadU(df, job.column_u + x), hn::Set(df, job.row_u[y]));
        const auto v = hn::Add(hn::LoadU(df, job.column_v + x), hn::Set(df, job.row_v[y]));
        const auto exists = hn::And(hn::Ge(hn::Min(u, v), hn::Zero(df)), hn::And(hn::Lt(u, width), hn::Lt(v, height)));
        const auto column = hn::ConvertTo(di, hn::IfThenElseZero(exists, u));
        const auto row = hn::ConvertTo(di, hn::IfThenElseZero(exists, v));
        const auto along = hn::ShiftLeft<std::countr_zero(sizeof(T))>(column);
        hn::StoreU(hn::Add(hn::Mul(row, hn::Set(di, job.source_stride)), along), di, offsets + x);
        bits |= bits_from_mask(df, exists) << x;
    }
    return bits & low_bits(job.size.width);
}

/// Plain loads keep pace with gathers, and never read past a narrow pixel.
template <class T>
void turn(const Turning& shared) {
    const Turning job = shared;
    constexpr std::int32_t batch = 8;
    alignas(cache_line) std::int32_t offsets[batch][64];
    for (std::int32_t top = 0; top < job.size.height; top += batch) {
        const std::int32_t rows = HWY_MIN(job.size.height - top, batch);
        for (std::int32_t i = 0; i < rows; ++i) {
            job.inside[top + i] = locate_row<T>(job, top + i, offsets[i]);
        }
        for (std::int32_t i = 0; i < rows; ++i) {
            const std::uint64_t bits = job.inside[top + i];
            T* out = reinterpret_cast<T*>(job.out) + (top + i) * job.size.width;
            constexpr std::int32_t group = HWY_MIN(lanes_of<float>, 4);
            const std::ptrdiff_t end = 64 - std::countl_zero(bits);
            for (std::ptrdiff_t x = std::countr_zero(bits) & -group; x < end; x += group) {
                for (std::ptrdiff_t k = 0; k < group; ++k) {
                    out[x + k] = *reinterpret_cast<const T*>(job.source + offsets[i][x + k]);
                }
            }
        }
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
