// The inner loop of a transformed camera. Vectors find each sample's cell and its place in that cell's tile. Plain
// loads then fetch the texels, which is as fast as gathering them, unless they lie so close together that a few vector
// loads and permutes fetch them all. The rows of an upright camera share their columns, which are found only once.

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

HWY_INLINE void locate(const LineSampling& job, LinePlaces& places) {
    const TexelGrid& grid = *job.grid;
    Coordinate x(job.start.x, job.step.x, job.period.x, grid.size.width, grid.cell_size.width);
    Coordinate y(job.start.y, job.step.y, job.period.y, grid.size.height, grid.cell_size.height);
    const Vector columns = splat(grid.size.width);
    const Vector stride = splat(grid.stride);
    for (std::int32_t i = 0, count = job.count; i < count; i += lanes, x.advance(), y.advance()) {
        const Vector column = x.cell();
        const Vector row = y.cell();
        hn::Store(hn::Add(hn::Mul(row, columns), column), Tag(), places.cells.data() + i);
        hn::Store(hn::Add(hn::Mul(y.within(row), stride), x.within(column)), Tag(), places.texels.data() + i);
    }
    places.count = 0;
}

HWY_INLINE void locate_columns(const LineSampling& job, LinePlaces& places) {
    if (places.count == job.count && places.start == job.start.x && places.step == job.step.x) {
        return;
    }
    Coordinate x(job.start.x, job.step.x, job.period.x, job.grid->size.width, job.grid->cell_size.width);
    for (std::int32_t i = 0, count = job.count; i < count; i += lanes, x.advance()) {
        const Vector column = x.cell();
        hn::Store(column, Tag(), places.cells.data() + i);
        hn::Store(x.within(column), Tag(), places.texels.data() + i);
    }
    places.start = job.start.x;
    places.step = job.step.x;
    places.count = job.count;
}

/// What the places count from.
struct Origin {
    const std::uint32_t* const* tiles;
    std::ptrdiff_t texel;
};

template <bool HasEmptyCells>
HWY_INLINE bool fetch_each(const LineSampling& job, Origin origin) {
    const std::uint32_t* const cells = job.places->cells.data();
    const std::uint32_t* const texels = job.places->texels.data();
    std::uint32_t* HWY_RESTRICT out = job.out;
    std::uint32_t any = 0;
    const auto fetch = [&](std::ptrdiff_t i) {
        const std::uint32_t* tile = origin.tiles[cells[i]];
        out[i] = HasEmptyCells && tile == nullptr ? 0 : tile[origin.texel + static_cast<std::ptrdiff_t>(texels[i])];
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

/// For a level line, where a vector of samples spans less than a tile, and less than so many vectors of texels. It then
/// lies in the end of one tile and the start of the next.
template <std::int32_t Windows>
HWY_INLINE bool fetch_permuted(const LineSampling& job, Origin origin) {
    const std::uint32_t* const cells = job.places->cells.data();
    const std::uint32_t* const places = job.places->texels.data();
    const auto last_texel = static_cast<std::uint32_t>(job.grid->cell_size.width - 1);
    std::uint32_t* const out = job.out;
    bool any = false;
    const auto permuted = [&](std::uint32_t cell, std::uint32_t first, Vector texels) HWY_ATTR {
        if (origin.tiles[cell] == nullptr) {
            return hn::Zero(Tag());
        }
        any = true;
        const std::uint32_t* const row = origin.tiles[cell] + origin.texel;
        const Vector offsets = hn::Sub(texels, splat(first));
        const auto indices = hn::IndicesFromVec(Tag(), hn::And(offsets, splat(lanes - 1)));
        const Vector nearer = hn::TableLookupLanes(hn::LoadU(Tag(), row + first), indices);
        if constexpr (Windows == 1) {
            return nearer;
        } else {
            // A second window that would start past the tile is not needed.
            const Vector further =
                hn::TableLookupLanes(hn::LoadU(Tag(), row + HWY_MIN(first + lanes, last_texel)), indices);
            return hn::IfThenElse(hn::TestBit(offsets, splat(lanes)), further, nearer);
        }
    };
    for (std::int32_t i = 0, count = job.count; i < count; i += lanes) {
        const Vector texels = hn::Load(Tag(), places + i);
        const Vector left = permuted(cells[i], places[i], texels);
        const Vector right = permuted(cells[HWY_MIN(i + lanes, count) - 1], 0, texels);
        const auto in_right = hn::Lt(hn::BitCast(Signed(), texels), hn::BitCast(Signed(), splat(places[i])));
        hn::StoreU(hn::IfThenElse(hn::RebindMask(Tag(), in_right), right, left), Tag(), out + i);
    }
    return any;
}

HWY_FLATTEN bool sample(const LineSampling& job) {
    const TexelGrid& grid = *job.grid;
    const auto fetch = [&](Origin origin) HWY_ATTR {
        return grid.has_empty_cells ? fetch_each<true>(job, origin) : fetch_each<false>(job, origin);
    };
    if (job.step.y != 0) {
        locate(job, *job.places);
        return fetch({grid.tiles, 0});
    }
    locate_columns(job, *job.places);
    const auto y = static_cast<std::int32_t>(job.start.y >> fraction_bits);
    const Origin origin{grid.tiles + std::ptrdiff_t{y / grid.cell_size.height} * grid.size.width,
                        std::ptrdiff_t{y % grid.cell_size.height} * grid.stride};
    if (lanes == 1 || job.step.x > 2 * fixed_one || (lanes - 1) * job.step.x > (grid.cell_size.width - 1) * fixed_one) {
        return fetch(origin);
    }
    return job.step.x <= fixed_one ? fetch_permuted<1>(job, origin) : fetch_permuted<2>(job, origin);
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
