// Where the pixels of a transformed draw lie in the source.
//
// Each coordinate, u and v, is the sum of two floats: a term for the column and a term for the row. The terms are
// monotonic and so is their sum, so the corners of a tile of 4 x 4 pixels give exact bounds for all of it. That finds
// the tiles that miss the source, and the window of the source that holds all of a tile's pixels.

#if defined(BLITLOOM_AFFINE_STRIP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_AFFINE_STRIP_INL
#undef BLITLOOM_AFFINE_STRIP_INL
#else
#define BLITLOOM_AFFINE_STRIP_INL
#endif

#include "kernels/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

using Floats = hn::Vec<FloatTag>;

inline constexpr std::int32_t tile_side = 4;
/// A strip goes in batches of rows that are as high as it may be wide.
inline constexpr std::int32_t batch_side = AffineSampling::widest;
inline constexpr std::int32_t batch_tiles = batch_side / tile_side;

/// The terms of one coordinate.
class AffineAxis {
public:
    HWY_INLINE AffineAxis(const AffineSampling& job, double per_x, double per_y, std::int32_t source_length)
        : length(source_length), per_y_(per_y), lowest_row_(per_y < 0 ? tile_side - 1 : 0) {
        const double left = job.corner.x;
        const double centre = job.map->centre.x;
        const double middle = source_length / 2.0;
        for (std::int32_t x = 0; x < job.size.width; x += batch_tiles) {
            fill<1>(columns + x, left + x, centre, per_x, middle);
        }
        const std::int32_t lowest = per_x < 0 ? tile_side - 1 : 0;
        fill<tile_side>(tile_lows_, left + lowest, centre, per_x, middle);
        fill<tile_side>(tile_highs_, left + (tile_side - 1 - lowest), centre, per_x, middle);
    }

    /// Goes on to the batch of rows that starts at row `top` of the strip.
    HWY_INLINE void start_rows(const AffineSampling& job, std::int32_t top, std::int32_t count) {
        for (std::int32_t y = 0; y < count; y += batch_tiles) {
            fill<1>(rows + y, static_cast<double>(job.corner.y) + (top + y), job.map->centre.y, per_y_, 0);
        }
    }

    /// A vector of one row. Here and below, `y` counts from the batch.
    [[nodiscard]] HWY_INLINE Floats at(std::int32_t x, std::int32_t y) const {
        return hn::Add(hn::Load(FloatTag(), columns + x), hn::Set(FloatTag(), rows[y]));
    }

    /// The least value in each of a vector of tiles.
    [[nodiscard]] HWY_INLINE Floats lows(std::int32_t tile, std::int32_t y) const {
        return hn::Add(hn::Load(FloatTag(), tile_lows_ + tile), hn::Set(FloatTag(), rows[y + lowest_row_]));
    }

    [[nodiscard]] HWY_INLINE hn::Mask<FloatTag> reaches_source(std::int32_t tile, std::int32_t y) const {
        const FloatTag d;
        const auto highs = hn::Add(hn::Load(d, tile_highs_ + tile), hn::Set(d, rows[y + tile_side - 1 - lowest_row_]));
        return hn::And(hn::Lt(lows(tile, y), hn::Set(d, static_cast<float>(length))), hn::Ge(highs, hn::Zero(d)));
    }

    /// No sum is -0, so one comparison of its bits tests both ends.
    [[nodiscard]] HWY_INLINE hn::Mask<PixelTag> is_inside(Floats positions) const {
        const PixelTag d;
        return hn::Lt(hn::BitCast(d, positions), hn::BitCast(d, hn::Set(FloatTag(), static_cast<float>(length))));
    }

    alignas(cache_line) float columns[batch_side];
    float rows[batch_side];
    const std::int32_t length;

private:
    /// The compiler makes vectors of this loop where there are vectors of doubles.
    template <std::int32_t Spacing>
    static HWY_INLINE void fill(float* terms, double first, double centre, double slope, double offset) {
        HWY_UNROLL(1)
        for (std::int32_t i = 0; i < batch_tiles; ++i) {
            terms[i] = static_cast<float>(slope * ((first + (i * Spacing + 0.5)) - centre) + offset);
        }
    }

    const double per_y_;
    const std::int32_t lowest_row_;
    alignas(cache_line) float tile_lows_[batch_tiles];
    float tile_highs_[batch_tiles];
};

/// A row of tiles, cut to the columns that may show the source.
struct AffineBand {
    /// Its first row, counted from the strip and from the batch.
    std::int32_t top;
    std::int32_t y;
    std::int32_t height;
    /// `begin` is a multiple of the lanes.
    std::int32_t begin;
    std::int32_t end;
};

class AffineStrip {
public:
    explicit HWY_INLINE AffineStrip(const AffineSampling& job)
        : u(job, job.map->u_per_x, job.map->u_per_y, job.source_size.width),
          v(job, job.map->v_per_x, job.map->v_per_y, job.source_size.height), job_(job) {}

    /// Calls `visit(band)` for those that are not empty, and returns whether there were any. It first goes over a whole
    /// batch and calls `prepare(y)` for each band, so that no visit waits for that arithmetic.
    template <class Prepare, class Visit>
    HWY_INLINE bool each_band(Prepare prepare, Visit visit) {
        const std::int32_t width = job_.size.width;
        const std::uint64_t tiles = low_bits((width + tile_side - 1) / tile_side);
        std::uint64_t any = 0;
        for (std::int32_t left = job_.size.height; left > 0; left -= batch_side) {
            const std::int32_t top = job_.size.height - left;
            const std::int32_t count = HWY_MIN(left, batch_side);
            u.start_rows(job_, top, count);
            v.start_rows(job_, top, count);
            std::uint64_t reaching[batch_tiles];
            HWY_UNROLL(1)
            for (std::int32_t y = 0; y < count; y += tile_side) {
                reaching[y / tile_side] = tiles_reaching_source(y) & tiles;
                prepare(y);
            }
            for (std::int32_t y = 0; y < count; y += tile_side) {
                if (const std::uint64_t bits = reaching[y / tile_side]; bits != 0) {
                    visit(AffineBand{top + y, y, HWY_MIN(count - y, tile_side),
                                     std::countr_zero(bits) * tile_side & -lanes_of<float>,
                                     HWY_MIN((64 - std::countl_zero(bits)) * tile_side, width)});
                    any |= bits;
                }
            }
        }
        return any != 0;
    }

    template <class Visit>
    HWY_INLINE bool each_band(Visit visit) {
        return each_band([](std::int32_t) {}, visit);
    }

    [[nodiscard]] HWY_INLINE hn::Mask<PixelTag> is_inside(std::int32_t x, std::int32_t y) const {
        return hn::And(u.is_inside(u.at(x, y)), v.is_inside(v.at(x, y)));
    }

    AffineAxis u;
    AffineAxis v;

private:
    [[nodiscard]] HWY_INLINE std::uint64_t tiles_reaching_source(std::int32_t y) const {
        std::uint64_t bits = 0;
        for (std::int32_t tile = 0; tile < batch_tiles; tile += lanes_of<float>) {
            bits |= bits_from_mask(FloatTag(), hn::And(u.reaches_source(tile, y), v.reaches_source(tile, y))) << tile;
        }
        return bits;
    }

    const AffineSampling& job_;
};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
