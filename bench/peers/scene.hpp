#pragma once

// What a row of the benchmark draws, in terms that every engine can follow.

#include <blitloom/draw_options.hpp>
#include <blitloom/image.hpp>

#include <cmath>
#include <cstdint>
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

enum class Cover : std::uint8_t { solid, keyed, soft };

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

enum class Operation : std::uint8_t { fill, blit, stretch, turn };

struct Scene {
    /// GROUP/CASE.
    std::string name;
    Size size;
    Format format;
    /// Whether it repaints the whole screen. If not, it is timed for each draw.
    bool whole_frame = false;
    /// Whether it is timed together with the next scene, so that the two can be compared.
    bool with_next = false;
    std::vector<Art> art{};

    /// The last art, which is as large as the screen.
    bool background = false;
    std::vector<TileLayer> layers{};
    std::int32_t map_side = 0;

    Operation operation = Operation::blit;
    blitloom::Flip flip = blitloom::Flip::none;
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

/// Every row. Another seed gives other art, maps and paths.
[[nodiscard]] std::vector<Scene> make_scenes(std::uint32_t seed);

} // namespace bench
