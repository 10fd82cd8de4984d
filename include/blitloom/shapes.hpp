#pragma once

// What Painter's shapes take. Shapes have hard edges and change each pixel once, so any blend gives an even result.

#include <blitloom/api.h>
#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace blitloom {

class Canvas;

/// What a shape or a text is drawn in: a Color, or a raw pixel such as an index. Both act as they do in fill(), so an
/// indexed target takes only the second.
class Ink {
public:
    constexpr Ink(std::uint32_t pixel) : bits_(pixel) {}
    constexpr Ink(Color color) : bits_(std::uint64_t{1} << 32U | std::bit_cast<std::uint32_t>(color)) {}

    [[nodiscard]] constexpr bool is_color() const { return bits_ >> 32U != 0; }
    /// Only the one that it was made from has a meaning.
    [[nodiscard]] constexpr Color color() const { return std::bit_cast<Color>(pixel()); }
    [[nodiscard]] constexpr std::uint32_t pixel() const { return static_cast<std::uint32_t>(bits_); }

private:
    /// One word, so that it is passed in a register.
    std::uint64_t bits_;
};

/// How a line or an outline is drawn.
struct Stroke {
    /// In pixels. Lines and polygons spread to both sides, with round ends and corners. The outlines of rectangles,
    /// circles and ellipses grow inward. Zero or less draws nothing.
    std::int32_t width = 1;
    Blend blend = Blend::normal;
    /// Whether a line or polyline of width 1 has its last pixel. Without it, lines drawn end to end do not overlap.
    bool last_pixel = true;
};

/// Which parts of a polygon that crosses itself are inside it, as in SVG.
enum class FillRule : std::uint8_t { even_odd, nonzero };

/// A range of directions from the centre of an ellipse, in degrees clockwise from the right.
struct Angles {
    double start = 0;
    /// Negative runs anticlockwise, and 360 or more is the whole turn.
    double sweep = 360;
};

struct FloodOptions {
    /// Spreads up to pixels of this value. Without it, it spreads over the pixels that equal the first.
    std::optional<Ink> border{};
    /// Whether it also passes between pixels that touch only at a corner.
    bool diagonal = false;
    Blend blend = Blend::normal;
};

/// Fills the pixels that are connected to `start`. The clip limits what is painted, not where the flood runs. It reads
/// the target, so a DrawList has no such draw. Returns a rectangle around the flooded pixels.
BLITLOOM_API Rect flood_fill(Canvas& canvas, Point start, Ink ink, const FloodOptions& options = {});

/// The widths of a picture's four borders.
struct Insets {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;
};

/// A panel that is drawn at any size. Its corners stay as they are, and its sides and middle fill the rest.
class BLITLOOM_API NineSlice {
public:
    enum class Fit : std::uint8_t { repeat, stretch };

    /// An empty panel, which draws nothing.
    NineSlice() = default;
    /// Throws unless the borders fit inside the sprite.
    NineSlice(const Sprite& sprite, Insets borders, Fit fit = Fit::repeat);

    [[nodiscard]] Insets borders() const { return borders_; }

private:
    friend class Painter;

    /// Row by row.
    std::array<Sprite, 9> slices_;
    Insets borders_;
    Fit fit_ = Fit::repeat;
};

} // namespace blitloom
