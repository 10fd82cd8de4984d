#include "track.hpp"

#include <Tilengine.h>

namespace bench {
namespace {

class TilengineGround final : public Engine {
public:
    TilengineGround(const Scene& scene, const blitloom::ImageView& screen, const Track* track) : track_(*track) {
        size = scene.size;
        TLN_Init(size.width, size.height, 1, 0, 0);
        TLN_Palette colors = TLN_CreatePalette(256);
        for (int index = 0; const blitloom::Color color : track->sheet.palette()->colors()) {
            TLN_SetPaletteColor(colors, index++, color.r, color.g, color.b);
        }
        TLN_Tileset tiles =
            TLN_CreateTileset(Track::tile_count + 1, track->tile, track->tile, colors, nullptr, nullptr);
        const blitloom::ConstImageView& sheet = track->sheet.view();
        for (int index = 0; index < Track::tile_count; ++index) {
            TLN_SetTilesetPixels(tiles, index, const_cast<std::uint8_t*>(sheet.row(index * track->tile)),
                                 static_cast<int>(sheet.stride()));
        }
        std::vector<::Tile> cells(track->cells.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            cells[index].value = track->cells[index];
        }
        TLN_SetLayerTilemap(0, TLN_CreateTilemap(Track::side, Track::side, cells.data(), 0, tiles));
        TLN_DisableBGColor();
        TLN_SetRenderTarget(screen.row(0), static_cast<int>(screen.stride()));
        TLN_SetRasterCallback([](int row) {
            const float scale = Track::scale(row, size);
            TLN_SetLayerTransform(0, degrees, static_cast<float>(size.width) / 2, static_cast<float>(size.height),
                                  scale, scale);
        });
    }
    ~TilengineGround() override { TLN_Deinit(); }

    void draw(std::uint32_t frame) override {
        degrees = Track::degrees(frame);
        TLN_SetLayerPosition(0, track_.corner(frame).x, track_.corner(frame).y);
        TLN_UpdateFrame(static_cast<int>(frame));
    }

private:
    /// Its callback takes no argument of ours.
    static inline Size size;
    static inline float degrees = 0;

    const Track& track_;
};

} // namespace
} // namespace bench

void enter_tilengine(const bench::Scene& scene, const bench::Track& track, std::vector<bench::Entrant>& entrants) {
    entrants.push_back(bench::entrant<bench::TilengineGround>("tilengine", scene, &track));
}
