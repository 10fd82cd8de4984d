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

/// A blend needs no mask, since the holes of a form are clear.
template <class Op>
void tiles_by(const TileLine& line) {
    if constexpr (!Op::reads_target) {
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

/// Copies a run of solid tiles with stores that are aligned in the target, however it is scrolled. A store that
/// straddles two cache lines costs about twice as much, and tile by tile nearly all would.
class RunCopier {
public:
    using Tag = hn::ScalableTag<std::uint8_t>;
    static constexpr std::ptrdiff_t n = lanes_of<std::uint8_t>;

    explicit HWY_INLINE RunCopier(const TileRun& run) : run_(run), source_stride_(run.tiles[0]->stride) {}

    /// The rows all start at the same distance from an aligned address.
    template <std::ptrdiff_t Rows>
    HWY_INLINE void copy(std::ptrdiff_t y) const {
        std::uint8_t* const row = run_.target + y * run_.target_stride;
        const std::ptrdiff_t down = (run_.top + y) * source_stride_;
        const auto lead = static_cast<std::ptrdiff_t>(-reinterpret_cast<std::uintptr_t>(row) & (n - 1));
        copy_at<Rows>(row, 0, down);

        const Form* const* tile = run_.tiles;
        std::ptrdiff_t x = run_.skip + lead;
        if (x >= run_.tile_bytes) {
            x -= run_.tile_bytes;
            ++tile;
        }
        // Each tile ends in a vector that has `kept` bytes of its own, and the rest from the next.
        const std::ptrdiff_t kept = n - (x & (n - 1));
        const auto own = hn::FirstN(Tag(), static_cast<std::size_t>(kept));
        const std::ptrdiff_t seam = run_.tile_bytes - kept;
        const std::ptrdiff_t next = kept == n ? 0 : 1;
        for (std::ptrdiff_t at = lead; at + n <= run_.length; at += n) {
            const std::uint8_t* from = tile[0]->pixels() + down + x;
            if (x != seam) {
                store<Rows>(row + at, from);
                x += n;
            } else {
                store_seam<Rows>(row + at, from, tile[next]->pixels() + down - kept, own);
                x = n - kept;
                ++tile;
            }
        }
        copy_at<Rows>(row, run_.length - n, down);
    }

private:
    template <std::ptrdiff_t Rows>
    HWY_INLINE void store(std::uint8_t* to, const std::uint8_t* from) const {
        for (std::ptrdiff_t i = 0; i < Rows; ++i) {
            hn::StoreU(hn::LoadU(Tag(), from + i * source_stride_), Tag(), to + i * run_.target_stride);
        }
    }

    /// A form has its header before its pixels and its masks after them, so both loads stay inside it.
    template <std::ptrdiff_t Rows>
    HWY_INLINE void store_seam(std::uint8_t* to, const std::uint8_t* left, const std::uint8_t* right,
                               hn::Mask<Tag> from_left) const {
        for (std::ptrdiff_t i = 0; i < Rows; ++i) {
            const std::ptrdiff_t down = i * source_stride_;
            hn::StoreU(hn::IfThenElse(from_left, hn::LoadU(Tag(), left + down), hn::LoadU(Tag(), right + down)), Tag(),
                       to + i * run_.target_stride);
        }
    }

    /// One vector at any place in the run.
    template <std::ptrdiff_t Rows>
    HWY_INLINE void copy_at(std::uint8_t* row, std::ptrdiff_t at, std::ptrdiff_t down) const {
        const Form* const* tile = run_.tiles + (run_.skip + at) / run_.tile_bytes;
        const std::ptrdiff_t x = (run_.skip + at) % run_.tile_bytes;
        const std::ptrdiff_t kept = HWY_MIN(run_.tile_bytes - x, n);
        store_seam<Rows>(row + at, tile[0]->pixels() + down + x, tile[kept == n ? 0 : 1]->pixels() + down - kept,
                         hn::FirstN(Tag(), static_cast<std::size_t>(kept)));
    }

    const TileRun run_;
    const std::ptrdiff_t source_stride_;
};

inline void tile_run(const TileRun& run) {
    const RunCopier copier(run);
    std::ptrdiff_t y = 0;
    for (; y + rows_together <= run.rows && run.target_stride % RunCopier::n == 0; y += rows_together) {
        copier.copy<rows_together>(y);
    }
    for (; y < run.rows; ++y) {
        copier.copy<1>(y);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
