#pragma once

// One view of a run of tile layers that move together, as a window of composed blocks that follows the camera.
//
// Each position of the window is first resolved to a recipe, and then given that recipe's picture. Both steps are paid
// for from an allowance that is a fraction of what drawing the layers would cost, so no frame is much slower for them.
// The layers are drawn in the ordinary way until all visible positions are resolved and most have their picture.

#include "tiles/block_store.hpp"
#include "tiles/sample_cells.hpp"

#include <vector>

namespace blitloom::detail {

class ComposedView {
public:
    static constexpr std::size_t most_layers = 64;

    /// One draw of a run.
    struct Request {
        Painter& painter;
        const Projection* projection;
        std::span<const LayerDraw> layers;
        /// Where the first layer's pixel (0, 0) lies, as in a LayerDraw.
        Offset origin;
        /// That layer's pixels in the view, and those of them inside the clip.
        Box64 in_view;
        Box64 in_clip;
        /// See BlockCache::set_effort().
        double effort;
    };

    /// How many of the first layers of a run it takes on. It leaves out one that has lately moved against the first or
    /// changed its colours, and all after it.
    [[nodiscard]] std::size_t steady_layers(std::span<const LayerDraw> layers);
    /// Returns false if it has drawn nothing, and the layers must be drawn one by one.
    bool draw(const Request& request);

    [[nodiscard]] bool has_memory() const { return !recipes_.empty(); }

private:
    /// All about a layer that its pieces depend on, apart from its cells.
    struct Source {
        std::uint64_t serial = 0;
        /// From the first layer.
        Offset shift;
        Color tint;
        double opacity = 1;
        Blend blend = Blend::normal;
        Variant variant = Variant::plain;
        /// What it repeats, along the axes on which it wraps.
        Box64 period;
        std::uint32_t art_version = 0;

        friend bool operator==(const Source&, const Source&) = default;
    };

    class Resolver;

    [[nodiscard]] static Source source_of(const LayerDraw& layer, const LayerDraw& first);
    /// Each of these returns false if all positions have been lost.
    bool follow_layers(const Request& request, Format format);
    bool follow_edits(const Request& request);
    bool follow_backdrop(std::optional<std::uint32_t> given);
    void start(const Request& request, Size window);
    void move_window(const Box64& wanted);
    void forget(const Box64& blocks);
    void show(std::size_t position, const BlockStore::Recipe& recipe);
    void follow_animations(const TileCache& tiles);
    /// Collects garbage, unless it has done so lately. Returns whether it did.
    bool make_room();
    /// Gives up for a while, on a view whose blocks do not pay.
    void rest() { resting_until_ = draws_ + 256; }

    bool fill_and_draw(const Request& request, bool drew_last);
    /// These two work on the pending positions among some blocks. The first returns whether all are resolved, and the
    /// second the cost of drawing what no form shows, though it may stop counting past `most_left`.
    bool resolve(const Request& request, const Box64& blocks, const PieceArt& art);
    double build(const Box64& blocks, const PieceArt& art, double most_left);
    template <class Visit>
    bool for_each_pending(const Box64& blocks, const Visit& visit);

    void draw_blocks(const Request& request, const Box64& blocks, const PieceArt& art);
    void draw_pending(const Request& request, const Box64& blocks, const PieceArt& art);
    void draw_sampled(const Request& request, const Box64& blocks);

    std::vector<Source> sources_;
    std::vector<LayerStyle> styles_;
    /// For each layer, how many of its edits have been seen.
    std::vector<std::uint64_t> edits_;
    Format format_{};
    std::uint64_t frame_version_ = 0;
    Box64 last_view_;
    /// What the last draw lay on, and what the blocks are composed on. They differ for a while after a change.
    std::optional<std::uint32_t> last_backdrop_;
    std::optional<std::uint32_t> backdrop_;
    std::uint64_t no_backdrop_until_ = 0;
    /// Whether any block has shown some of what lies under it.
    bool has_gaps_ = false;
    /// Whether the store and the window belong to these sources, and whether any position is resolved.
    bool started_ = false;
    bool window_valid_ = false;

    std::uint64_t draws_ = 0;
    /// Until these draws, it takes no more than `layer_limit_` layers, collects no garbage, and does nothing at all.
    std::uint64_t limited_until_ = 0;
    std::uint64_t next_collection_ = 0;
    std::uint64_t resting_until_ = 0;
    std::size_t layer_limit_ = most_layers;
    /// In nanoseconds of a typical processor. It is only counted, so that every run does the same.
    double allowance_ = 0;
    bool drew_last_ = false;

    BlockStore store_;
    Size block_;
    /// In blocks, and row by row for each of its positions. One is pending unless its form is all there is to draw.
    Box64 window_;
    std::vector<std::uint32_t> recipes_;
    std::vector<const Form*> forms_;
    std::vector<TileKind> kinds_;
    std::vector<std::uint8_t> pending_;
    bool has_animations_ = false;
};

/// Whether a view has only scrolled a little.
[[nodiscard]] inline bool mostly_overlap(const Box64& before, const Box64& now) {
    const Box64 both = before & now;
    return !both.empty() && 4 * both.width() >= 3 * now.width() && 4 * both.height() >= 3 * now.height();
}

/// Whether a layer can be in a run, and whether a run gains from being composed.
[[nodiscard]] bool can_compose(const LayerDraw& layer);
[[nodiscard]] bool worth_composing(std::span<const LayerDraw> layers);

[[nodiscard]] inline const TileLayer& tile_layer_of(const LayerDraw& draw) {
    return static_cast<const TileLayer&>(*draw.layer);
}

[[nodiscard]] inline const CellLayer& cell_layer_of(const LayerDraw& draw) {
    return LayerAccess::cells(tile_layer_of(draw));
}

} // namespace blitloom::detail
