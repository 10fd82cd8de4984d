#include "art.hpp"
#include "cases.hpp"
#include "harness.hpp"
#include "track.hpp"

#include <blitloom/canvas.hpp>

namespace bench {
namespace {

Track make_track(std::int32_t tile, std::uint32_t seed) {
    Track track{tile, Image({tile, tile * Track::tile_count}, palette())};
    std::mt19937 random(seed);
    // Neighbouring pixels are mostly alike, so the engines agree although they round their steps differently.
    for (std::int32_t y = 0; y < track.sheet.height(); y += 4) {
        for (std::int32_t x = 0; x < tile; x += 4) {
            blitloom::Canvas(track.sheet).fill({x, y, 4, 4}, static_cast<std::uint32_t>(1 + random() % 255));
        }
    }
    for (std::int32_t cell = 0; cell < Track::side * Track::side; ++cell) {
        track.cells.push_back(static_cast<std::uint32_t>(1 + random() % Track::tile_count));
    }
    return track;
}

class OurGround final : public Engine {
public:
    OurGround(const Scene& scene, const blitloom::ImageView& screen, const Track* track)
        : track_(*track), size_(scene.size), canvas_(screen),
          map_({.size = {Track::side, Track::side}, .cell_size = {track->tile, track->tile}}) {
        map_.add_tileset({track->sheet, {.tile_size = {track->tile, track->tile}}});
        blitloom::TileLayer& layer = map_.add_tile_layer();
        layer.assign({0, 0, Track::side, Track::side}, {track->cells.begin(), track->cells.end()});
        layer.wrap_x = layer.wrap_y = true;
    }

    void draw(std::uint32_t frame) override {
        const blitloom::Transform rotation = blitloom::Transform::rotation(Track::degrees(frame));
        lines_.clear();
        for (std::int32_t row = 0; row < size_.height; ++row) {
            // Tilengine samples the corner of a pixel.
            const double pixel = 1 / double{Track::scale(row, size_)};
            lines_.push_back(
                {rotation({(-0.5 - size_.width / 2.0) * pixel, (row - size_.height) * pixel}), rotation({pixel, 0})});
        }
        const Point corner = track_.corner(frame);
        canvas_.draw(map_, {.x = corner.x + size_.width / 2, .y = corner.y + size_.height, .lines = lines_});
    }

private:
    const Track& track_;
    Size size_;
    blitloom::Canvas canvas_;
    blitloom::Map map_;
    std::vector<blitloom::ScanLine> lines_;
};

} // namespace

void time_mode7(std::uint32_t seed, const Timer& time) {
    for (const auto& [size, tile] : {std::pair{Size{400, 240}, 8}, {{640, 480}, 16}, {{1280, 720}, 16}}) {
        const Track track = make_track(tile, seed);
        const Scene scene{.name = "mode7/" + std::to_string(size.width) + "x" + std::to_string(size.height),
                          .size = size,
                          .format = Format::xrgb8888,
                          .whole_frame = true,
                          .operation = Operation::rotate};
        std::vector<Entrant> entrants{entrant<OurGround>("blitloom", scene, &track)};
#ifdef TILENGINE_MODULE
        reinterpret_cast<decltype(&enter_tilengine)>(load_function(TILENGINE_MODULE, "enter_tilengine"))(scene, track,
                                                                                                         entrants);
#endif
        time(scene, entrants);
    }
}

} // namespace bench
