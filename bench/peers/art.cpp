#include "art.hpp"

#include <algorithm>
#include <array>

namespace bench {
namespace {

using blitloom::Color;

class Blob {
public:
    Blob(Size size, std::mt19937& random) : size_(size) {
        std::uniform_real_distribution<double> spread(-1, 1);
        for (double& phase : phases_) {
            phase = 3 * spread(random);
        }
        for (Hole& hole : holes_) {
            hole = {0.5 * spread(random), 0.5 * spread(random), 0.14 + 0.05 * spread(random)};
        }
    }

    /// How far inside a pixel lies, where 1 is half the width.
    [[nodiscard]] double depth(Point at) const {
        const double x = (at.x + 0.5) * 2 / size_.width - 1;
        const double y = (at.y + 0.5) * 2 / size_.height - 1;
        const double angle = std::atan2(y, x);
        double inside = 0.86 + 0.12 * std::sin(3 * angle + phases_[0]) + 0.1 * std::sin(5 * angle + phases_[1]) +
                        0.06 * std::sin(11 * angle + phases_[2]) - std::hypot(x, y);
        for (const Hole& hole : holes_) {
            inside = std::min(inside, std::hypot(x - hole.x, y - hole.y) - hole.radius);
        }
        return inside;
    }

private:
    struct Hole {
        double x, y, radius;
    };

    Size size_;
    std::array<double, 3> phases_{};
    std::array<Hole, 2> holes_{};
};

std::uint32_t pixel_of(std::uint8_t index, std::uint8_t alpha, Format format) {
    if (alpha == 0) {
        return key;
    }
    Color color = palette()[index];
    color.a = alpha;
    return format == Format::indexed8 ? index : to_pixel(color, format);
}

Image blank(Size size, Format format) {
    return format == Format::indexed8 ? Image(size, palette()) : Image(size, format);
}

} // namespace

const blitloom::Palette& palette() {
    static const blitloom::Palette colors = [] {
        blitloom::Palette made{Color{}};
        for (std::uint32_t i = 1; i < 256; ++i) {
            made.set(static_cast<std::uint8_t>(i), to_color((i * 0x9e37U & 0xffffU) | 0x0841U, Format::rgb565));
        }
        return made;
    }();
    return colors;
}

Art make_art(const ArtRecipe& recipe, const Scene& scene, std::mt19937& random) {
    const bool soft = is_translucent(recipe.cover);
    const bool mask = recipe.format == Format::alpha8;
    const Size size = recipe.size;
    const std::int32_t scale = scene.prescale;
    const Size scaled{size.width * scale, size.height * scale};
    Art art{recipe.cover, blank(size, soft && !mask ? Format::argb8888 : recipe.format),
            blank(scaled, soft ? Format::argb8888 : scene.format), blank(scaled, Format::argb8888)};
    const Blob blob(size, random);
    // A soft edge is two pixels wide, and wider on large art.
    const double ramp = soft ? std::max(4.0 / size.width, 0.1) : 1e-9;
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            const auto index = static_cast<std::uint8_t>(1 + random() % 255);
            double share = recipe.cover == Cover::solid ? 1 : blob.depth({x, y}) / ramp + 0.5;
            if (recipe.cover == Cover::glow) {
                share = 1 - std::hypot((x + 0.5) * 2 / size.width - 1, (y + 0.5) * 2 / size.height - 1);
            }
            const auto alpha = static_cast<std::uint8_t>(255 * std::clamp(share, 0.0, 1.0));
            const std::int32_t column = has(scene.flip, blitloom::Flip::horizontal) ? size.width - 1 - x : x;
            const std::uint32_t color = mask ? 0xffffffU : pixel_of(index, 255, Format::xrgb8888) & 0xffffffU;
            const std::uint32_t straight = color | std::uint32_t{alpha} << 24U;
            art.source.set_pixel({x, y}, pixel_of(index, alpha, art.source.format()));
            for (std::int32_t i = 0; i < scale * scale; ++i) {
                const Point at{column * scale + i % scale, y * scale + i / scale};
                art.native.set_pixel(at, soft ? straight : pixel_of(index, alpha, scene.format));
                art.premultiplied.set_pixel(at, mask ? alpha * 0x01010101U : pixel_of(index, alpha, Format::argb8888));
            }
        }
    }
    return art;
}

} // namespace bench
