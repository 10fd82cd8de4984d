// Drawing a row of tiles at once.

#if defined(BLITLOOM_TILES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_TILES_INL
#undef BLITLOOM_TILES_INL
#else
#define BLITLOOM_TILES_INL
#endif

#include "kernels/operations-inl.hpp"
#include "kernels/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Tiles go a few pixel rows at a time. Memory takes that stream far faster than one tile after another, and the rows
/// of repeated tiles stay in the first-level cache.
inline constexpr std::int32_t rows_together = lanes_of<std::uint32_t> == 1 ? 1 : 4;

struct WalkTiles {
    template <class Row, std::int32_t Rows>
    static HWY_INLINE void cross(const Row& row, const TileLine& line, std::ptrdiff_t y) {
        using Op = typename Row::Op;
        const Form& first = *line.tiles[0].form;
        std::uint8_t* const start = line.target + y * line.target_stride;
        const std::ptrdiff_t pixel_offset = (line.top + y) * first.stride;
        const std::ptrdiff_t mask_offset =
            reinterpret_cast<const std::uint8_t*>(first.visible + line.top + y) - first.pixels();
        const std::ptrdiff_t source_stride = first.stride;
        for (const TileLine::Tile tile : line.tiles) {
            for (std::ptrdiff_t i = 0; i < Rows; ++i) {
                auto* target = reinterpret_cast<typename Op::Target*>(start + i * line.target_stride) + tile.x;
                row.draw(target,
                         reinterpret_cast<const typename Op::Source*>(tile.form->pixels() + pixel_offset +
                                                                      i * source_stride),
                         Row::masked ? reinterpret_cast<const std::uint64_t*>(tile.form->pixels() + mask_offset)[i]
                                     : 0);
            }
        }
    }

    template <class Row>
    static HWY_INLINE void with(const TileLine& shared) {
        const TileLine line = shared;
        const Row row(line.tiles[0].form->trimmed.width, line.operands);
        std::ptrdiff_t y = 0;
        if constexpr (Row::Op::hot) {
            for (; y + rows_together <= line.rows; y += rows_together) {
                cross<Row, rows_together>(row, line, y);
            }
        }
        for (; y < line.rows; ++y) {
            cross<Row, 1>(row, line, y);
        }
    }
};

template <class Op>
void tiles_by(const TileLine& line) {
    if constexpr (!Op::skips_clear) {
        if (line.tiles[0].form->kind == Form::Kind::masked) {
            return fit<WalkTiles, Padded<Op>, true>(line.tiles[0].form->trimmed.width, line);
        }
    }
    fit<WalkTiles, Padded<Op>, false>(line.tiles[0].form->trimmed.width, line);
}

/// For plain forms. `Blended` is the operation for those with translucent pixels.
template <class T, class Blended>
void tile_line(const TileLine& line) {
    line.tiles[0].form->kind == Form::Kind::blended ? tiles_by<Blended>(line) : tiles_by<Copy<T>>(line);
}

/// Copies a run of solid tiles with loads and stores that are all aligned, however it is scrolled. A store that
/// straddles two cache lines costs about twice as much, and tile by tile nearly all would.
///
/// Every vector of the tiles is rotated by the same number of lanes, so each store takes the low lanes from one and the
/// high lanes from the next.
class RunCopier {
public:
    static constexpr std::ptrdiff_t n = lanes_of<std::uint32_t>;

    explicit HWY_INLINE RunCopier(const TileRun& run) : run_(run), source_stride_(run.tiles[0]->stride) {}

    /// The rows all start at the same distance from an aligned address.
    template <std::ptrdiff_t Rows>
    HWY_INLINE void copy(std::ptrdiff_t y) const {
        std::uint8_t* const row = run_.target + y * run_.target_stride;
        const auto lead = static_cast<std::ptrdiff_t>((0 - reinterpret_cast<std::uintptr_t>(row) / 4) % n);
        const std::ptrdiff_t vectors = (run_.width - lead) / n;
        if (lead != 0) {
            copy_vectors<Rows>(row, y, 0, 1);
        }
        if (vectors != 0) {
            copy_vectors<Rows>(row, y, lead, vectors);
        }
        if (lead + vectors * n != run_.width) {
            copy_vectors<Rows>(row, y, run_.width - n, 1);
        }
    }

private:
    using Pixels = hn::Vec<PixelTag>;

    /// From pixel `first` of the run on.
    template <std::ptrdiff_t Rows>
    HWY_INLINE void copy_vectors(std::uint8_t* row, std::ptrdiff_t y, std::ptrdiff_t first,
                                 std::ptrdiff_t count) const {
        const PixelTag d;
        const std::ptrdiff_t down = (run_.top + y) * source_stride_;
        const std::ptrdiff_t tile_bytes = 4 * run_.tile_width;
        // The stores begin `shift` lanes into a vector of the tiles, and end `shift` lanes into the next.
        const auto start = static_cast<std::uint32_t>(run_.skip + first);
        const std::uint32_t shift = start % n;
        const auto rotation = hn::IndicesFromVec(d, hn::And(hn::Iota(d, shift), hn::Set(d, n - 1)));
        const auto from_earlier = hn::FirstN(d, (n - shift) % n);

        const Form* const* tile = run_.tiles + start / static_cast<std::uint32_t>(run_.tile_width);
        std::ptrdiff_t x =
            4 * static_cast<std::ptrdiff_t>((start - shift) % static_cast<std::uint32_t>(run_.tile_width));
        const auto load = [&](std::ptrdiff_t i) HWY_ATTR {
            const std::uint8_t* pixels = (*tile)->pixels() + down + x + i * source_stride_;
            return hn::TableLookupLanes(hn::Load(d, reinterpret_cast<const std::uint32_t*>(pixels)), rotation);
        };
        Pixels earlier[static_cast<std::size_t>(Rows)];
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < Rows; ++i) {
            earlier[i] = load(i);
        }
        // Without a shift, each store is one vector, and there may be none after the last.
        x -= shift == 0 ? 4 * n : 0;
        for (std::uint8_t *to = row + 4 * first, *const end = to + 4 * n * count; to != end; to += 4 * n) {
            x += 4 * n;
            tile += x == tile_bytes ? 1 : 0;
            x = x == tile_bytes ? 0 : x;
            HWY_UNROLL(4)
            for (std::ptrdiff_t i = 0; i < Rows; ++i) {
                const Pixels later = load(i);
                hn::StoreU(hn::IfThenElse(from_earlier, earlier[i], later), d,
                           reinterpret_cast<std::uint32_t*>(to + i * run_.target_stride));
                earlier[i] = later;
            }
        }
    }

    const TileRun run_;
    const std::ptrdiff_t source_stride_;
};

inline void tile_run(const TileRun& run) {
    const RunCopier copier(run);
    std::ptrdiff_t y = 0;
    for (; y + rows_together <= run.rows && run.target_stride % (4 * RunCopier::n) == 0; y += rows_together) {
        copier.copy<rows_together>(y);
    }
    for (; y < run.rows; ++y) {
        copier.copy<1>(y);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
