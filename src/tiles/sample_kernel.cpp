// The inner loop of a transformed camera. Vectors find each sample's cell and its place in that cell's tile. Plain
// loads then fetch the texels, which is as fast as gathering them, unless they lie so close together that one vector
// load and a permute fetch them all.

#include "tiles/sample_kernel.hpp"

#include "kernels/dispatch.hpp"
#include "tiles/projection.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tiles/sample_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {
namespace sampling {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, 16>;
using Signed = hn::RebindToSigned<Tag>;
using Float = hn::Rebind<float, Tag>;
using Vector = hn::Vec<Tag>;
constexpr std::int32_t lanes = static_cast<std::int32_t>(hn::MaxLanes(Tag()));

HWY_INLINE Vector splat(std::int64_t value) {
    return hn::Set(Tag(), static_cast<std::uint32_t>(value));
}

/// One coordinate of a vector of samples, with the whole part and the fraction in lanes of their own.
class Coordinate {
public:
    HWY_INLINE Coordinate(std::int64_t start, std::int64_t step, std::int64_t period, std::int32_t cells,
                          std::int32_t cell_length)
        : period_(splat(period)), cell_length_(splat(cell_length)),
          per_pixel_(hn::Set(Float(), cells > 1 ? 1.0F / static_cast<float>(cell_length) : 0.0F)) {
        const std::int64_t end = period * fixed_one;
        alignas(64) std::uint32_t whole[lanes];
        alignas(64) std::uint32_t fraction[lanes];
        std::int64_t position = start;
        for (std::int32_t lane = 0; lane < lanes; ++lane) {
            whole[lane] = static_cast<std::uint32_t>(position >> fraction_bits);
            fraction[lane] = static_cast<std::uint32_t>(position & (fixed_one - 1));
            position += step;
            position -= position >= end ? end : 0;
        }
        const std::int64_t stride = position - start + (position < start ? end : 0);
        whole_ = hn::Load(Tag(), whole);
        fraction_ = hn::Load(Tag(), fraction);
        whole_step_ = splat(stride >> fraction_bits);
        fraction_step_ = splat(stride & (fixed_one - 1));
    }

    /// Divides by way of floats, which is exact within TexelGrid::longest_side.
    [[nodiscard]] HWY_INLINE Vector cell() const {
        const auto centre = hn::Add(hn::ConvertTo(Float(), hn::BitCast(Signed(), whole_)), hn::Set(Float(), 0.5F));
        return hn::BitCast(Tag(), hn::ConvertTo(Signed(), hn::Mul(centre, per_pixel_)));
    }
    [[nodiscard]] HWY_INLINE Vector within(Vector cell) const { return hn::Sub(whole_, hn::Mul(cell, cell_length_)); }

    HWY_INLINE void advance() {
        const Vector sum = hn::Add(fraction_, fraction_step_);
        const Vector whole = hn::Add(hn::Add(whole_, whole_step_), hn::ShiftRight<fraction_bits>(sum));
        fraction_ = hn::And(sum, splat(fixed_one - 1));
        whole_ = hn::Min(whole, hn::Sub(whole, period_));
    }

private:
    Vector whole_, fraction_, whole_step_, fraction_step_, period_, cell_length_;
    hn::Vec<Float> per_pixel_;
};

struct Places {
    alignas(64) std::uint32_t cells[LineSampling::most_samples];
    alignas(64) std::uint32_t texels[LineSampling::most_samples];
};

HWY_INLINE void locate(const LineSampling& job, Places& places) {
    const TexelGrid& grid = *job.grid;
    Coordinate x(job.start.x, job.step.x, job.period.x, grid.size.width, grid.cell_size.width);
    Coordinate y(job.start.y, job.step.y, job.period.y, grid.size.height, grid.cell_size.height);
    const Vector columns = splat(grid.size.width);
    const Vector stride = splat(grid.stride);
    for (std::int32_t i = 0, count = job.count; i < count; i += lanes, x.advance(), y.advance()) {
        const Vector column = x.cell();
        const Vector row = y.cell();
        hn::Store(hn::Add(hn::Mul(row, columns), column), Tag(), places.cells + i);
        hn::Store(hn::Add(hn::Mul(y.within(row), stride), x.within(column)), Tag(), places.texels + i);
    }
}

template <bool HasEmptyCells>
HWY_INLINE bool fetch_each(const LineSampling& job, const Places& places) {
    const std::uint32_t* const* tiles = job.grid->tiles;
    std::uint32_t* HWY_RESTRICT out = job.out;
    std::uint32_t any = 0;
    const auto fetch = [&](std::ptrdiff_t i) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): locate() has stored them as vectors
        const std::uint32_t* tile = tiles[places.cells[i]];
        out[i] = HasEmptyCells && tile == nullptr ? 0 : tile[places.texels[i]];
        any |= HasEmptyCells ? out[i] : 1;
    };
    std::ptrdiff_t i = 0;
    for (const std::ptrdiff_t end = job.count - 3; i < end; i += 4) {
        fetch(i);
        fetch(i + 1);
        fetch(i + 2);
        fetch(i + 3);
    }
    for (; i < job.count; ++i) {
        fetch(i);
    }
    return any != 0;
}

/// For a line along a row of texels, where a vector of samples spans less than a vector and less than a tile. It then
/// lies in the end of one tile and the start of the next.
HWY_INLINE bool fetch_magnified(const LineSampling& job, const Places& places) {
    const TexelGrid& grid = *job.grid;
    const std::uint32_t row_start = places.texels[0] - places.texels[0] % static_cast<std::uint32_t>(grid.stride);
    bool any = false;
    const auto permuted = [&](std::uint32_t cell, std::uint32_t first, Vector texels) HWY_ATTR {
        if (grid.tiles[cell] == nullptr) {
            return hn::Zero(Tag());
        }
        any = true;
        const Vector indices = hn::And(hn::Sub(texels, splat(first)), splat(lanes - 1));
        return hn::TableLookupLanes(hn::LoadU(Tag(), grid.tiles[cell] + first), hn::IndicesFromVec(Tag(), indices));
    };
    for (std::int32_t i = 0, count = job.count; i < count; i += lanes) {
        const Vector texels = hn::Load(Tag(), places.texels + i);
        const Vector left = permuted(places.cells[i], places.texels[i], texels);
        const Vector right = permuted(places.cells[HWY_MIN(i + lanes, count) - 1], row_start, texels);
        const auto in_right = hn::Lt(texels, splat(places.texels[i]));
        hn::StoreU(hn::IfThenElse(in_right, right, left), Tag(), job.out + i);
    }
    return any;
}

bool sample(const LineSampling& job) {
    Places places;
    locate(job, places);
    const bool magnified = lanes > 1 && job.step.y == 0 && job.step.x <= fixed_one &&
                           (lanes - 1) * job.step.x <= (job.grid->cell_size.width - 1) * fixed_one;
    if (magnified) {
        return fetch_magnified(job, places);
    }
    return job.grid->has_empty_cells ? fetch_each<true>(job, places) : fetch_each<false>(job, places);
}

} // namespace sampling

constexpr auto line_sampler = &sampling::sample;

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace blitloom::detail {

bool sample_line(const LineSampling& job) {
    static const auto chosen = choose_table(BLITLOOM_TABLES(line_sampler));
    return chosen(job);
}

} // namespace blitloom::detail
#endif
