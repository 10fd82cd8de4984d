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

/// For the seams between tiles.
inline void pixel_over(std::uint32_t source, std::uint8_t* target) {
    Step<Over, 1>::run<false>(reinterpret_cast<std::uint32_t*>(target), &source, 0, Operands{});
}

/// The tiles of a run are a multiple of this wide. The widest vectors can be read in halves, so that 24 pixels are one.
inline constexpr std::int32_t tile_grain = HWY_MIN(lanes_of<std::uint32_t>, 8);

/// Reads some rows of a run of tiles from left to right, a vector at a time, in aligned loads of `Grain` pixels.
template <std::int32_t Grain, std::ptrdiff_t Rows>
class RunReader {
public:
    /// From row `y` and pixel `first` of the run, which lies on a grain.
    HWY_INLINE RunReader(const TileRun& run, std::ptrdiff_t y, std::uint32_t first)
        : tile_(run.tiles + first / static_cast<std::uint32_t>(run.tile_width)), last_tile_(run.last_tile),
          stride_(run.tiles[0]->stride), down_((run.top + y) * stride_), tile_bytes_(4 * run.tile_width),
          row_end_((*tile_)->pixels() + down_ + tile_bytes_),
          next_(row_end_ - tile_bytes_ +
                4 * static_cast<std::ptrdiff_t>(first % static_cast<std::uint32_t>(run.tile_width))) {}

    HWY_INLINE void read(hn::Vec<PixelTag>* rows) {
        constexpr bool halves = Grain < lanes_of<std::uint32_t>;
        const hn::CappedTag<std::uint32_t, static_cast<std::size_t>(Grain)> d;
        const std::uint8_t* low = next_grain();
        [[maybe_unused]] const std::uint8_t* high = halves ? next_grain() : nullptr;
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < Rows; ++i) {
            const auto first = hn::Load(d, reinterpret_cast<const std::uint32_t*>(low + i * stride_));
            if constexpr (halves) {
                rows[i] =
                    Combine(PixelTag(), hn::Load(d, reinterpret_cast<const std::uint32_t*>(high + i * stride_)), first);
            } else {
                rows[i] = first;
            }
        }
    }

private:
    /// Past the last tile it reads that one again, for lanes that are not drawn.
    HWY_INLINE const std::uint8_t* next_grain() {
        if (next_ == row_end_) {
            ++tile_;
            next_ = (*HWY_MIN(tile_, last_tile_))->pixels() + down_;
            row_end_ = next_ + tile_bytes_;
        }
        return std::exchange(next_, next_ + 4 * Grain);
    }

    const Form* const* tile_;
    const Form* const* last_tile_;
    std::ptrdiff_t stride_;
    std::ptrdiff_t down_;
    std::ptrdiff_t tile_bytes_;
    const std::uint8_t* row_end_;
    const std::uint8_t* next_;
};

/// Draws some rows of a run of solid tiles with stores that are all aligned, however it is scrolled. A store that
/// straddles two cache lines costs about twice as much, and tile by tile nearly all would.
///
/// Each store takes the high lanes of one vector of the tiles and the low lanes of the next.
template <class Op, std::int32_t Grain, std::ptrdiff_t Rows>
struct RunWalk {
    static constexpr std::ptrdiff_t n = lanes_of<std::uint32_t>;
    using Pixels = hn::Vec<PixelTag>;

    /// The rows all start at the same distance from an aligned address.
    static HWY_INLINE void draw(const TileRun& run, std::ptrdiff_t y) {
        const auto address = reinterpret_cast<std::uintptr_t>(run.target + y * run.target_stride);
        const auto lead = static_cast<std::ptrdiff_t>((0 - address / 4) % n);
        const std::ptrdiff_t vectors = (run.width - lead) / n;
        if (lead != 0) {
            draw_vectors<Op::reads_target>(run, y, 0, 1, low_bits(saturate(lead)));
        }
        if (vectors != 0) {
            draw_vectors<false>(run, y, lead, vectors, 0);
        }
        if (const std::ptrdiff_t rest = run.width - lead - vectors * n; rest != 0) {
            draw_vectors<Op::reads_target>(run, y, run.width - n, 1, ~std::uint64_t{0} << (n - rest));
        }
    }

    /// From pixel `first` of the run on. The vectors at the ends overlap the others, so a blend takes only some
    /// `lanes`.
    template <bool Masked>
    static HWY_NOINLINE void draw_vectors(const TileRun& run, std::ptrdiff_t y, std::ptrdiff_t first,
                                          std::ptrdiff_t count, std::uint64_t lanes) {
        const PixelTag d;
        // A form's pixels have their alpha, so no flag is needed.
        const Inputs inputs({run.operands.value});
        const std::ptrdiff_t stride = run.target_stride;
        const auto start = static_cast<std::uint32_t>(run.skip + first);
        const std::uint32_t shift = start % Grain;
        const LaneWindow window(shift);

        RunReader<Grain, Rows> reader(run, y, start - shift);
        Pixels earlier[static_cast<std::size_t>(Rows)];
        Pixels later[static_cast<std::size_t>(Rows)];
        reader.read(earlier);
        for (std::uint8_t *to = run.target + y * stride + 4 * first, *const end = to + 4 * n * count; to != end;
             to += 4 * n) {
            reader.read(later);
            HWY_UNROLL(4)
            for (std::ptrdiff_t i = 0; i < Rows; ++i) {
                auto* const at = reinterpret_cast<std::uint32_t*>(to + i * stride);
                const Pixels source = window(earlier[i], later[i]);
                const Pixels under = Op::reads_target ? in_register(hn::LoadU(d, at)) : source;
                const Pixels result = Op::apply(d, source, under, inputs);
                hn::StoreU(Masked ? hn::IfThenElse(mask_from_bits(d, lanes), result, under) : result, d, at);
                earlier[i] = later[i];
            }
        }
    }
};

template <class Op, std::int32_t Grain = lanes_of<std::uint32_t>>
void tile_run(const TileRun& run) {
    if constexpr (Grain > tile_grain) {
        if (run.tile_width % Grain != 0) {
            return tile_run<Op, tile_grain>(run);
        }
    }
    std::ptrdiff_t y = 0;
    for (; y + rows_together <= run.rows && run.target_stride % lanes_of<std::uint8_t> == 0; y += rows_together) {
        RunWalk<Op, Grain, rows_together>::draw(run, y);
    }
    for (; y < run.rows; ++y) {
        RunWalk<Op, Grain, 1>::draw(run, y);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
