#pragma once

// What a row of the benchmark draws, in terms that every engine can follow.

#include <blitloom/draw_options.hpp>
#include <blitloom/image.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>
#include <vector>

namespace bench {

using blitloom::Format;
using blitloom::Image;
using blitloom::Point;
using blitloom::Rect;
using blitloom::Size;

/// The key of all keyed art, in every format.
inline constexpr std::uint32_t key = 0;

enum class Cover : std::uint8_t {
    solid,
    keyed,
    /// Opaque inside, with a soft edge.
    soft,
    /// Translucent all over, as a light or a particle is.
    glow,
};

[[nodiscard]] constexpr bool is_translucent(Cover cover) {
    return cover >= Cover::soft;
}

struct Art {
    Cover cover;
    /// As a game would load it.
    Image source;
    /// For the peers, flipped and converted beforehand: in the screen's format, or with straight alpha if it is soft.
    Image native;
    /// The same with premultiplied alpha.
    Image premultiplied;
};

/// Something that moves every frame. Its place is a 16-bit fraction of its lane, and wraps round.
struct Actor {
    std::uint16_t x, y, speed_x, speed_y;
    std::uint16_t art;
    std::uint16_t lane;
};

/// It wraps both ways.
struct TileLayer {
    /// 0 is empty, and n is art n - 1.
    std::vector<std::uint16_t> cells;
    double parallax;
};

/// A part of some art, already clipped, and where it goes.
struct Blit {
    std::uint32_t art;
    std::int16_t from_x, from_y, x, y, width, height;
};

enum class Operation : std::uint8_t {
    fill,
    blit,
    stretch,
    /// It rotates, and shears too if the scene has a shear.
    rotate,
    /// The first art, converted and stretched over the screen.
    present,
};

struct Scene {
    /// GROUP/CASE.
    std::string name;
    Size size;
    Format format;
    /// Whether it repaints the whole screen. If not, it is timed for each draw.
    bool whole_frame = false;
    /// Whether it is timed together with the next scene, so that the two can be compared.
    bool with_next = false;
    /// How many frames blitloom draws before it is timed.
    std::uint32_t warm_up = 0;
    std::vector<Art> art{};

    /// The last art, which is as large as the screen.
    bool background = false;
    std::vector<TileLayer> layers{};
    std::int32_t map_side = 0;
    /// For the peers: the blits of each frame, round and round, onto a screen that is first filled if it has a
    /// backdrop.
    std::vector<std::vector<Blit>> script{};
    std::optional<std::uint32_t> backdrop{};

    Operation operation = Operation::blit;
    blitloom::Flip flip = blitloom::Flip::none;
    double shear = 0;
    blitloom::Filter filter = blitloom::Filter::nearest;
    blitloom::Color tint = blitloom::white;
    std::uint8_t opacity = 255;
    blitloom::Blend blend = blitloom::Blend::normal;
    /// How many times as large as its art blitloom draws an actor, while the peers get art that was scaled beforehand.
    std::int32_t prescale = 1;
    /// Of each tile and each actor on the screen.
    std::int32_t side = 0;
    std::vector<Actor> actors{};
    /// Where the actors' corners may be.
    std::vector<Rect> lanes{};

    /// Rectangles that do not overlap, in rows of `clip_cell` height from the top, each row from the left.
    std::vector<Rect> clip{};
    Size clip_cell{};

    [[nodiscard]] Point place(const Actor& actor, std::uint32_t frame) const {
        const Rect& lane = lanes[actor.lane];
        const std::int32_t x = static_cast<std::uint16_t>(actor.x + actor.speed_x * frame);
        const std::int32_t y = static_cast<std::uint16_t>(actor.y + actor.speed_y * frame);
        return {lane.x + (x * lane.width >> 16), lane.y + (y * lane.height >> 16)};
    }

    [[nodiscard]] static double degrees(const Actor& actor, std::uint32_t frame) {
        return static_cast<std::uint16_t>(actor.y + 1009 * frame) * (360.0 / 65536);
    }

    /// Of the actor's art, from its corner.
    [[nodiscard]] blitloom::Transform transform(const Actor& actor, std::uint32_t frame) const {
        const double radians = degrees(actor, frame) * std::numbers::pi / 180;
        const double cosine = std::cos(radians);
        const double sine = std::sin(radians);
        blitloom::Transform t{cosine, sine, cosine * shear - sine, sine * shear + cosine};
        t.dx = side / 2.0 * (1 - t.xx - t.xy);
        t.dy = side / 2.0 * (1 - t.yx - t.yy);
        return t;
    }

    [[nodiscard]] bool has_effect() const {
        return tint != blitloom::white || opacity != 255 || blend != blitloom::Blend::normal;
    }

    /// It is never 0.
    [[nodiscard]] std::uint32_t fill_pixel(const Actor& actor) const {
        return ((0xff204080U + actor.x * 0x42U) | 1U) & ~0U >> (32 - 8 * bytes_per_pixel(format));
    }

    /// It crosses the whole map, however large.
    [[nodiscard]] static Point camera(std::uint32_t frame) {
        return {static_cast<std::int32_t>(frame % 1000003 * 7), static_cast<std::int32_t>(frame % 1000003 * 3)};
    }

    [[nodiscard]] static Point scroll(const TileLayer& layer, std::uint32_t frame) {
        const auto follow = [&](std::int32_t at) {
            return at - static_cast<std::int32_t>(std::floor((1 - layer.parallax) * at + 0.5));
        };
        return {follow(camera(frame).x), follow(camera(frame).y)};
    }
};

/// The rows of every group whose name is in `groups`, or of all if that is empty. Another seed gives other art, maps
/// and paths.
[[nodiscard]] std::vector<Scene> make_scenes(std::uint32_t seed, const std::string& groups);

} // namespace bench
