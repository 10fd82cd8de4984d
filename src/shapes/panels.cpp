// Sprites that cover an area: repeated, or cut into nine slices. A repeated sprite is a grid of one cell that wraps.

#include <blitloom/painter.hpp>

#include "draw/misuse.hpp"
#include "geometry/clip.hpp"

namespace blitloom {
namespace detail {
namespace {

/// Repeats a sprite, of which one copy has its corner at `origin`.
void repeat_over(Painter& painter, const Sprite& sprite, const Area& area, Offset origin, DrawOptions options) {
    check_flip(options.flip);
    const Cell cell(1, options.flip);
    const Size size = sprite.empty() ? Size{1, 1} : flipped(sprite.size(), options.flip);
    options.flip = Flip::none;
    const ClipScope scope(painter, area.rect());
    painter.draw(Grid{{&cell, 1}, {1, 1}, size, {&sprite, 1}, true, true}, origin, options);
}

/// Where the three slices of one axis begin and end.
struct Cuts {
    /// In a length that is too short for both borders, each loses its inner part in proportion.
    Cuts(std::int64_t start, std::int64_t length, std::int64_t before, std::int64_t after) {
        length = std::max<std::int64_t>(length, 0);
        const bool fits = before + after <= length;
        const std::int64_t first = fits ? before : length * before / (before + after);
        edges = {start, start + first, fits ? start + length - after : start + first, start + length};
        origins = {start, start + first, start + length - after};
    }

    std::array<std::int64_t, 4> edges{};
    /// Where each slice's picture starts.
    std::array<std::int64_t, 3> origins{};
};

} // namespace
} // namespace detail

using namespace detail;

NineSlice::NineSlice(const Sprite& sprite, Insets borders, Fit fit) : borders_(borders), fit_(fit) {
    if (std::min({borders.left, borders.top, borders.right, borders.bottom}) < 0 ||
        borders.left > sprite.width() - borders.right || borders.top > sprite.height() - borders.bottom) {
        refuse(ErrorCode::invalid_argument, "the borders of a panel must fit inside its sprite");
    }
    if (fit > Fit::stretch) {
        refuse(ErrorCode::invalid_argument, "a panel has an unknown fit");
    }
    const std::array xs{0, borders.left, sprite.width() - borders.right, sprite.width()};
    const std::array ys{0, borders.top, sprite.height() - borders.bottom, sprite.height()};
    for (std::size_t i = 0; i < slices_.size(); ++i) {
        if (const Box box{xs[i % 3], ys[i / 3], xs[i % 3 + 1], ys[i / 3 + 1]}; !box.empty()) {
            slices_[i] = sprite.part(box.rect());
        }
    }
}

void Painter::draw_tiled(const Sprite& sprite, Rect area, Point offset, const DrawOptions& options) {
    const Offset origin{std::int64_t{area.x} + offset.x, std::int64_t{area.y} + offset.y};
    repeat_over(*this, sprite, detail::clip(area, context_.bounds), origin, options);
}

void Painter::draw(const NineSlice& panel, Rect area, const DrawOptions& options) {
    if (options.flip != Flip::none || options.size || options.angle != 0 || options.transform) {
        refuse(ErrorCode::invalid_argument, "a panel cannot be flipped, stretched or transformed as a whole");
    }
    // A grid with no cells draws nothing, and checks that the slices suit the target and the options.
    draw(Grid{.tiles = panel.slices_}, {}, options);

    const Cuts xs(area.x, area.width, panel.borders_.left, panel.borders_.right);
    const Cuts ys(area.y, area.height, panel.borders_.top, panel.borders_.bottom);
    for (std::size_t i = 0; i < panel.slices_.size(); ++i) {
        const Sprite& slice = panel.slices_[i];
        const Offset first{xs.edges[i % 3], ys.edges[i / 3]};
        const Offset end{xs.edges[i % 3 + 1], ys.edges[i / 3 + 1]};
        const Area visible = detail::clip(first, end, context_.bounds);
        if (visible.empty() || slice.empty()) {
            continue;
        }
        const Offset origin{xs.origins[i % 3], ys.origins[i / 3]};
        const Size size{i % 3 == 1 ? saturate(end.x - first.x) : slice.width(),
                        i / 3 == 1 ? saturate(end.y - first.y) : slice.height()};
        if (size == slice.size() && size == Size{saturate(end.x - first.x), saturate(end.y - first.y)}) {
            draw(slice, {saturate(origin.x), saturate(origin.y)}, options);
        } else if (panel.fit_ == NineSlice::Fit::repeat) {
            repeat_over(*this, slice, visible, origin, options);
        } else {
            DrawOptions stretched = options;
            stretched.size = size;
            const ClipScope scope(*this, visible.rect());
            draw(slice, {saturate(origin.x), saturate(origin.y)}, stretched);
        }
    }
}

} // namespace blitloom
