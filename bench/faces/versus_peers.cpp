#include "versus_peers.hpp"

#include <blitloom/ddraw.hpp>
#include <blitloom/qbasic.hpp>

namespace bench {
namespace {

namespace ddraw = blitloom::ddraw;
namespace qbasic = blitloom::qbasic;

/// All the art lies side by side on one keyed surface. The peers get a surface for each picture, which suits RLE.
class BltFastEngine final : public Engine {
public:
    BltFastEngine(const Scene& scene, const blitloom::ImageView& screen)
        : scene_(scene),
          back_({.size = screen.size(), .format = screen.format(), .memory = screen.row(0), .pitch = screen.stride()}),
          sheet_({.size = {scene.side * static_cast<int>(scene.art.size()), scene.side},
                  .format = scene.format,
                  .src_key = ddraw::ColorKey{key}}) {
        blitloom::ImageView pixels;
        sheet_.lock(nullptr, pixels);
        for (int x = 0; const Art& art : scene.art) {
            blitloom::Canvas(pixels).draw(art.native, {x, 0}, {.blend = blitloom::Blend::copy});
            x += scene.side;
        }
        sheet_.unlock();
    }

    void draw(std::uint32_t frame) override {
        for (const Actor& actor : scene_.actors) {
            const Point at = scene_.place(actor, frame);
            const blitloom::Box part{actor.art * scene_.side, 0, (actor.art + 1) * scene_.side, scene_.side};
            back_.blt_fast(at.x, at.y, sheet_, &part, ddraw::FastFlags::src_color_key);
        }
    }

private:
    const Scene& scene_;
    ddraw::Surface back_;
    ddraw::Surface sheet_;
};

class PutEngine final : public Engine {
public:
    PutEngine(const Scene& scene, const blitloom::ImageView& screen)
        : scene_(scene), screen_(qbasic::Mode::screen13, screen) {
        for (const Art& art : scene.art) {
            arrays_.emplace_back(art.native, qbasic::Mode::screen13);
        }
    }

    void draw(std::uint32_t frame) override {
        for (const Actor& actor : scene_.actors) {
            screen_.put_transparent(scene_.place(actor, frame), arrays_[actor.art], key);
        }
    }

private:
    const Scene& scene_;
    qbasic::Screen screen_;
    std::vector<qbasic::GetArray> arrays_;
};

} // namespace

void FaceScenes::faces() {
    const auto add_row = [&](const std::string& call, Size screen, Format format, std::int32_t side) {
        Scene& scene = add("faces/" + call + "-" + std::to_string(8 * bytes_per_pixel(format)) + "bit-" +
                               std::to_string(side) + "px",
                           screen, format, side);
        add_sprites(scene, Cover::keyed, format);
        add_actors(scene, inside(scene));
    };
    for (const std::int32_t side : {12, 40}) {
        for (const Format format : {Format::indexed8, Format::rgb565, Format::rgb888, Format::xrgb8888}) {
            add_row("bltfast", {1280, 720}, format, side);
        }
        add_row("put", {320, 200}, Format::indexed8, side);
    }
}

bool enter_face(const Scene& scene, std::vector<Entrant>& entrants) {
    if (!scene.name.starts_with("faces/")) {
        return false;
    }
    const bool is_put = scene.name.starts_with("faces/put");
    entrants.push_back(is_put ? entrant<PutEngine>("blitloom", scene) : entrant<BltFastEngine>("blitloom", scene));
    return true;
}

} // namespace bench
