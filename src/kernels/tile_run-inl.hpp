// Copies a run of solid tiles a pixel row at a time. Memory takes such a stream far faster than it takes the same
// pixels a tile at a time.

#if defined(BLITLOOM_TILE_RUN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_TILE_RUN_INL
#undef BLITLOOM_TILE_RUN_INL
#else
#define BLITLOOM_TILE_RUN_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <std::size_t Bytes, bool OneVector>
HWY_INLINE void copy_tile_rows(const TileRun run) {
    const hn::CappedTag<std::uint8_t, Bytes> d;
    const auto step = static_cast<std::ptrdiff_t>(hn::Lanes(d));
    for (std::ptrdiff_t y = 0; y < run.rows; ++y) {
        std::uint8_t* target = run.target + y * run.target_stride;
        for (std::ptrdiff_t i = 0; i < run.count; ++i, target += run.tile_bytes) {
            const std::uint8_t* source = run.tiles[i] + y * run.tile_stride;
            std::ptrdiff_t x = 0;
            do {
                hn::StoreU(hn::LoadU(d, source + x), d, target + x);
                x += step;
            } while (!OneVector && x < run.tile_bytes);
        }
    }
}

inline void tile_run(const TileRun& run) {
    constexpr std::int32_t widest = lanes_of<std::uint8_t>;
    if (run.tile_bytes > widest) {
        copy_tile_rows<64, false>(run);
    } else if (run.tile_bytes > 32) {
        copy_tile_rows<64, true>(run);
    } else if (run.tile_bytes > 16) {
        copy_tile_rows<32, true>(run);
    } else {
        copy_tile_rows<16, true>(run);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
