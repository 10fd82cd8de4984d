#pragma once

#include "engine.hpp"

#include <algorithm>

namespace bench {

/// Draws a scene with a peer, as a careful programmer would. It leaves out empty and off-screen tiles, and clips each
/// draw itself, so that the peer can use its unchecked calls.
///
/// A Pen has fill(area, pixel), blit(art, from, area), stretch(art, area), rotate(art, corner, transform), present()
/// and finish(), and tells whether it `follows_clip` list itself.
template <class Pen>
class Driver final : public Engine {
public:
    template <class... Settings>
    Driver(const Scene& scene, const blitloom::ImageView& screen, Settings... settings)
        : scene_(scene), screen_(screen.rect()), pen_(scene, screen, settings...) {}

    void draw(std::uint32_t frame) override {
        if (scene_.background) {
            pen_.blit(scene_.art.size() - 1, {}, screen_);
        }
        if (!scene_.script.empty()) {
            play(scene_.script[frame % scene_.script.size()]);
        }
        for (const TileLayer& layer : scene_.layers) {
            draw_layer(layer, Scene::scroll(layer, frame));
        }
        for (const Actor& actor : scene_.actors) {
            const Point at = scene_.place(actor, frame);
            const Rect area{at.x, at.y, scene_.side, scene_.side};
            if (scene_.operation == Operation::stretch) {
                pen_.stretch(actor.art, area);
            } else if (scene_.operation == Operation::rotate) {
                pen_.rotate(actor.art, at, scene_.transform(actor, frame));
            } else if (scene_.operation == Operation::present) {
                pen_.present();
            } else if (scene_.clip.empty() || pen_.follows_clip()) {
                draw_actor(actor, area, screen_);
            } else {
                draw_through_clip(actor, area);
            }
        }
        pen_.finish();
    }

private:
    /// It may have a negative size.
    static Rect cut(const Rect& area, const Rect& clip) {
        const Point corner{std::max(area.x, clip.x), std::max(area.y, clip.y)};
        return {corner.x, corner.y, std::min(area.x + area.width, clip.x + clip.width) - corner.x,
                std::min(area.y + area.height, clip.y + clip.height) - corner.y};
    }

    void blit(std::size_t art, const Rect& area, const Rect& clip) {
        if (const Rect part = cut(area, clip); !part.empty()) {
            pen_.blit(art, {part.x - area.x, part.y - area.y}, part);
        }
    }

    void play(const std::vector<Blit>& blits) {
        if (scene_.backdrop) {
            pen_.fill(screen_, *scene_.backdrop);
        }
        for (const Blit& blit : blits) {
            pen_.blit(blit.art, {blit.from_x, blit.from_y}, {blit.x, blit.y, blit.width, blit.height});
        }
    }

    void draw_actor(const Actor& actor, const Rect& area, const Rect& clip) {
        if (scene_.operation == Operation::blit) {
            blit(actor.art, area, clip);
        } else if (const Rect part = cut(area, clip); !part.empty()) {
            pen_.fill(part, scene_.fill_pixel(actor));
        }
    }

    /// Searches the rows of the clip list that the draw touches.
    void draw_through_clip(const Actor& actor, const Rect& area) {
        const auto across = static_cast<std::size_t>(screen_.width / scene_.clip_cell.width);
        const auto first = static_cast<std::size_t>(std::max(area.y, 0) / scene_.clip_cell.height) * across;
        const auto last = static_cast<std::size_t>((area.y + area.height - 1) / scene_.clip_cell.height) * across;
        for (std::size_t i = first; i < std::min(last + across, scene_.clip.size()); ++i) {
            draw_actor(actor, area, scene_.clip[i]);
        }
    }

    void draw_layer(const TileLayer& layer, Point scroll) {
        const std::int32_t side = scene_.side;
        const std::int32_t wrap = scene_.map_side - 1;
        for (std::int32_t y = -(scroll.y % side), row = scroll.y / side; y < screen_.height; y += side, ++row) {
            const std::uint16_t* cells = layer.cells.data() + (row & wrap) * scene_.map_side;
            for (std::int32_t x = -(scroll.x % side), column = scroll.x / side; x < screen_.width; x += side) {
                if (const std::size_t cell = cells[column++ & wrap]; cell != 0) {
                    blit(cell - 1, {x, y, side, side}, screen_);
                }
            }
        }
    }

    const Scene& scene_;
    const Rect screen_;
    Pen pen_;
};

} // namespace bench
