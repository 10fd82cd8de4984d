#pragma once

#include "export/resampler.hpp"
#include "export/timeline.hpp"
#include "tiles/zone.hpp"

#include <blitloom/draw_list.hpp>
#include <blitloom/map_export.hpp>

namespace blitloom::io {

/// What all bands of an export share. The sheet is the region of the scaled map, counted from its own corner.
struct Scene {
    /// Throws for options that are wrong or past the limits. Then it indexes the map's art, if that is of use.
    Scene(Map& source, const ExportOptions& chosen);

    Map& map;
    const ExportOptions& options;
    Rect bounds;
    Axis across;
    Axis down;
    Rect region;
    std::vector<Moment> moments;
    /// With one, bands are indexed8, and otherwise argb8888. In both a pixel of 0 is transparent.
    std::optional<Palette> palette;
    std::uint32_t background = 0;
    /// For each layer of the root, the pixels of the unscaled picture that it may draw on. Most maps of a world are far
    /// from any one block, and much of it may be blank.
    std::vector<detail::Zone> footprints;
};

/// One thread's means of drawing parts of the sheet.
class BandPainter {
public:
    explicit BandPainter(const Scene& scene) : scene_(scene), resampler_(scene.across, scene.down) {}

    /// Sets every pixel of `band` to the part of the sheet whose corner is `at`. The map is at the moment's time.
    void paint(const ImageView& band, Point at, const Moment& moment, std::uint32_t background);

private:
    [[nodiscard]] Camera camera_for(Rect block, Offset corner) const;
    /// Lists in `layers_` those that may draw on a part of the unscaled picture.
    void find_layers(Rect part);

    const Scene& scene_;
    Resampler resampler_;
    std::vector<const Layer*> layers_;
    DrawList list_{ImageView()};
};

} // namespace blitloom::io
