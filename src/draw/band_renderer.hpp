#pragma once

#include "draw/occlusion_mask.hpp"
#include "draw/recording.hpp"

#include <memory>
#include <vector>

namespace blitloom::detail {

/// Draws bands of a recording, for one thread.
///
/// It first goes from the front to the back with a bit for each pixel that is already covered, and cuts every draw
/// down to what shows. Then it paints those pieces from the back to the front. It tracks no pixels for as long as that
/// would take longer than drawing what they hide.
class alignas(cache_line) BandRenderer {
public:
    /// Does all the allocating for a frame. It borrows both arguments.
    void prepare(const Recording& recording, const ImageView& target);

    void draw_band(std::size_t segment, std::int32_t band);
    /// Makes a draw that reads the target, on all bands at once.
    void draw_barrier(const Recording::Entry& entry);

private:
    struct Piece {
        const Recording::Entry* entry;
        /// For a grid: its hidden tiles, or null.
        const std::uint64_t* hidden;
        /// The edges of a part of the band, within the clip's bounds, outside which nothing of the draw shows. Unlike
        /// a Box they start undefined, so unused pieces take no memory.
        std::int32_t left, top, right, bottom;
    };

    void find_pieces(const Recording::Segment& segment, std::int32_t band);
    /// These return false once nothing behind the entry can show. The `rearmost` has nothing behind it.
    bool visit(const Recording::Entry& entry, bool rearmost);
    bool visit_small_sprite(const Recording::Entry& entry, bool occludes);
    bool visit_sprite(const Recording::Entry& entry, bool rearmost);
    bool visit_command(const Recording::Entry& entry, bool rearmost);
    bool visit_grid(const Recording::Entry& entry, const Area& area, bool rearmost);
    /// Fills in the job's place, culls it, and keeps what shows.
    bool cull(const Recording::Entry& entry, const Area& area, Cull job);
    void keep(const Recording::Entry& entry, const Box& limit, const std::uint64_t* hidden = nullptr);

    [[nodiscard]] bool worth_tracking(const Area& area) const;
    [[nodiscard]] const BitPlane& covered();
    [[nodiscard]] ClipMask* clip_mask(const Recording::Clip& clip, const Box& window);

    const Recording* recording_ = nullptr;
    const ImageView* target_ = nullptr;
    const Kernels* kernels_ = nullptr;

    Box band_;
    /// Whether there are enough small draws to hide each other.
    bool heavy_overdraw_ = false;
    /// Whether the occlusion mask is in use. It is started only for a band that needs it.
    bool tracking_ = false;
    Piece* pieces_end_ = nullptr;
    std::uint64_t* hidden_end_ = nullptr;

    std::unique_ptr<Piece[]> pieces_;
    std::size_t piece_capacity_ = 0;
    OcclusionMask occlusion_;
    std::vector<std::uint64_t> hidden_;
    std::vector<std::uint32_t> scratch_;
    ClipMask mask_;
};

} // namespace blitloom::detail
