#pragma once

#include "draw/recording.hpp"

#include <vector>

namespace blitloom::detail {

/// Draws bands of a recording, for one thread.
///
/// It first goes from the front to the back with a bit for each pixel that is already covered, and cuts every draw
/// down to what shows. Then it paints those pieces from the back to the front.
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
        Area area;
        /// For a grid: its hidden tiles, or null.
        const std::uint64_t* hidden;
    };

    void find_pieces(std::size_t segment, std::int32_t band);
    /// These return false once nothing behind the entry can show. `last` tells that there is nothing behind it.
    bool look_at(const Recording::Entry& entry, bool last);
    bool look_at_sprite(const Recording::Entry& entry, bool last);
    bool look_at_command(const Recording::Entry& entry, bool last);
    bool look_at_grid(const Recording::Entry& entry, const Area& area, bool last);

    [[nodiscard]] bool worth_covering(const Area& area) const;
    [[nodiscard]] bool is_large(const Area& area) const;
    /// Fills in the job's place, culls it, and keeps what shows as a piece.
    bool cull(const Recording::Entry& entry, const Area& area, Cull job);
    [[nodiscard]] BitPlane coverage();
    [[nodiscard]] bool all_covered();
    [[nodiscard]] ClipMask* clip_mask(const Recording::Clip& clip, const Box& window);

    const Recording* recording_ = nullptr;
    const ImageView* target_ = nullptr;
    const Kernels* kernels_ = nullptr;

    Box band_;
    /// Whether small draws lie thick enough to hide each other.
    bool dense_ = false;
    /// The plane is cleared only for a band that uses it.
    bool any_covered_ = false;
    /// So many columns, and then rows of the next, are known to be covered.
    std::int32_t full_columns_ = 0;
    std::int32_t full_rows_ = 0;
    std::uint64_t* hidden_end_ = nullptr;

    std::vector<Piece> pieces_;
    std::vector<std::uint64_t> covered_;
    std::vector<std::uint64_t> hidden_;
    std::vector<std::uint32_t> scratch_;
    ClipMask mask_;
};

} // namespace blitloom::detail
