// The demo: a Tiled level scrolls in front of three parallax layers. Balloons and birds cross every edge of the
// screen, and lanterns every edge of a boundary inside it, where it is night.

#include "example.hpp"
#include "motion.hpp"

#include <blitloom/draw_list.hpp>
#include <blitloom/map_file.hpp>

#include <array>

using namespace blitloom;

namespace {

constexpr Rect night{226, 30, 134, 114};

constexpr std::array<example::Drifter, 5> balloons{{
    {{-15, 42}, {1, -1}},
    {{176, -19}, {-2, -1}},
    {{382, 58}, {-1, 1}},
    {{58, 196}, {1, -2}},
    {{128, 20}, {2, 1}},
}};
constexpr std::array<example::Drifter, 4> birds{{
    {{-9, 18}, {5, -1}},
    {{20, 8}, {5, -1}},
    {{46, 22}, {5, -1}},
    {{386, 8}, {-4, 1}},
}};
constexpr std::array<example::Drifter, 7> lanterns{{
    {{211, 60}, {1, -1}},
    {{262, 15}, {-1, -2}},
    {{344, 84}, {1, -2}},
    {{300, 126}, {-1, -1}},
    {{248, 70}, {2, -1}},
    {{312, 44}, {-2, -1}},
    {{286, 78}, {1, -3}},
}};

class Demo {
public:
    void draw(Painter& painter, int tick, std::int64_t milliseconds) {
        const Rect screen = painter.target().rect();
        const int scroll = example::there_and_back(170 + tick, level_.bounds().width - screen.width);
        level_.set_time(milliseconds);
        painter.draw(level_, {scroll, 0});
        draw_fox(painter, scroll, tick);

        for (std::size_t i = 0; i < balloons.size(); ++i) {
            const Sprite& balloon = balloon_.frame(i % 3).sprite;
            painter.draw(balloon, balloons[i].at(tick, screen, balloon.size()));
        }
        for (std::size_t i = 0; i < birds.size(); ++i) {
            const Sprite& bird = bird_.frame((static_cast<std::size_t>(tick / 7) + i) % 4).sprite;
            painter.draw(bird, birds[i].at(tick, screen, bird.size()), facing(birds[i].speed.x));
        }
        draw_night(painter, tick);
    }

private:
    static Flip facing(int speed) { return speed < 0 ? Flip::horizontal : Flip::none; }

    /// It paces the first island.
    void draw_fox(Painter& painter, int scroll, int tick) const {
        const auto x_at = [](int time) { return 306 + example::there_and_back(time + 10, 124); };
        painter.draw(fox_.frame(static_cast<std::size_t>(1 + tick / 5 % 4)).sprite, {x_at(tick) - scroll, 160},
                     facing(x_at(tick + 1) - x_at(tick)));
    }

    void draw_night(Painter& painter, int tick) const {
        const Region border = Region{{night.x - 1, night.y - 1, night.width + 2, night.height + 2}} - Region{night};
        painter.clip_to(border);
        painter.clear(Color::rgb(0xfff3d6));

        painter.clip_to(night);
        painter.fill(night, Color::rgb(0x5464c0), Blend::multiply);
        for (const example::Drifter& lantern : lanterns) {
            painter.draw(lantern_, lantern.at(tick, night, lantern_.size()));
        }
        painter.unclip();
    }

    Map level_ = load_map(example::asset("level.tmx"));
    SpriteSheet balloon_ = example::load_frames("balloons.png", {32, 48});
    SpriteSheet bird_ = example::load_frames("bird.png", {24, 20});
    SpriteSheet fox_ = example::load_frames("fox.png", {16, 16});
    Sprite lantern_ = example::load_sprite("lantern.png");
};

} // namespace

int main(int argc, char** argv) {
    Demo demo;
    Image frame(example::view_size, Format::xrgb8888);
    DrawList list(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        demo.draw(list, tick, window.milliseconds());
        list.run();
        window.show(frame);
    }
}
