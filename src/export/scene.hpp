#pragma once

// Exporting a map. The map at its own size is the source; scaled, it is the picture; and the region is the part of the
// picture that is written. A Scene holds what follows from the options. BandPainters, one for each thread, draw any
// rectangle of the region from it, with the same pixels however the region is cut up. That is what lets image files be
// drawn and compressed in bands (picture_export.cpp), and web maps in tiles (web_export.cpp), on all cores and in
// little memory. A batch (batch_export.cpp) runs whole maps side by side.

#include "encoders/file_writer.hpp"
#include "export/resampler.hpp"
#include "export/timeline.hpp"
#include "tiles/plane.hpp"

#include <blitloom/draw_list.hpp>
#include <blitloom/map_export.hpp>

namespace blitloom::io {

/// What all threads of one export share. Places count from the corner of the region.
struct Scene {
    /// Throws for options that are wrong or past the limits. Then it indexes the map's art, if that is of use.
    Scene(Map own_map, const ExportOptions& chosen, ImageFormat format);

    /// For a file that holds this part of the region.
    [[nodiscard]] FileLayout layout_of(Rect area) const;

    /// The export's own copy, whose time and art it changes.
    Map map;
    const ExportOptions& options;
    /// Whether shapes are drawn.
    bool overlaid;
    Rect bounds;
    Axis across;
    Axis down;
    Rect region;
    std::vector<Moment> moments;
    /// What all files have in common. With a palette and without, a pixel of 0 is transparent.
    FileLayout layout;
    std::uint32_t background = 0;
    /// Whether the whole picture is sure to be opaque. It is not looked into where no file would gain.
    bool filled = false;
    /// So few hide little of each other, and are drawn at once. A DrawList would spend more on recording and culling
    /// than it saves, since a band is in the cache anyway.
    bool few_layers = false;
    /// For each layer of the root, the pixels of the source that it may draw on. Most maps of a world are far from any
    /// one block, and much of it may be blank.
    std::vector<detail::Box64> footprints;
};

/// One thread's means of drawing parts of the region.
class BandPainter {
public:
    explicit BandPainter(const Scene& scene) : scene_(scene), resampler_(scene.across, scene.down) {}

    /// Sets every pixel of `band` to the part of the region whose corner is `at`. The map is at the moment's time.
    void paint(const ImageView& band, Point at, const Moment& moment, std::uint32_t background);
    /// True only if nothing is drawn on that part of the region in the first frame.
    [[nodiscard]] bool is_blank(Rect part);

private:
    [[nodiscard]] Camera camera_for(Rect block, Offset corner) const;
    /// Fills the painter's target with that part of the source.
    void paint_source(Painter& painter, Rect source, Offset corner, std::uint32_t background);
    /// `part` is the part of the region that `target` holds.
    void paint_overlay(const ImageView& target, Rect part, Offset corner);
    /// Lists in `layers_` those that may draw on a part of the source.
    void find_layers(Rect part);

    const Scene& scene_;
    Resampler resampler_;
    std::vector<const Layer*> layers_;
    DrawList list_{ImageView()};
};

} // namespace blitloom::io
