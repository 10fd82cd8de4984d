// Sprites that cover an area: repeated, or cut into nine slices. A repeated sprite is a grid of one cell that wraps.
// A grid pays for each cell, so a very small sprite is first repeated into a larger block of pixels.

#include <blitloom/painter.hpp>

#include "draw/draw_sprite.hpp"
#include "draw/image_draw.hpp"
#include "draw/misuse.hpp"
#include "image/form.hpp"
#include "shapes/exact.hpp"

#include <cstring>

namespace blitloom {
namespace detail {
namespace {

constexpr std::int32_t block_pixels = 4096;

bool is_very_small(Size tile) {
    return std::min(tile.width, tile.height) < 16 && std::int64_t{tile.width} * tile.height <= block_pixels / 4;
}

/// Fills the bytes up to `end` with copies of the first `done`.
void repeat_bytes(std::uint8_t* bytes, std::size_t done, std::size_t end) {
    for (; done < end; done *= 2) {
        std::memcpy(bytes + done, bytes, std::min(done, end - done));
    }
}

/// As many whole tiles as cover a size, or else as fit in a block, with long rows first.
Size block_size(Size tile, Size wanted) {
    const auto copies = [](std::int32_t length, std::int32_t to_cover, std::int32_t most) {
        return std::max(std::min((to_cover - 1) / length + 1, most / length), 1) * length;
    };
    const std::int32_t width = copies(tile.width, wanted.width, block_pixels / std::max(tile.height, 16));
    return {width, copies(tile.height, wanted.height, block_pixels / width)};
}

void repeat_in_blocks(Context& context, const Sprite& sprite, const Area& area, Offset origin, DrawOptions options) {
    const ConstImageView& tile = SpriteData::of(sprite)->pixels;
    const Size period = flipped(tile.size(), options.flip);
    const Offset first{area.x() - divide(area.x() - origin.x, period.width).remainder,
                       area.y() - divide(area.y() - origin.y, period.height).remainder};
    const Size to_cover{saturate(area.box().right - first.x), saturate(area.box().bottom - first.y)};
    const Size size = block_size(tile.size(), flipped(to_cover, options.flip));

    std::array<std::uint32_t, block_pixels> words;
    auto* const bytes = reinterpret_cast<std::uint8_t*>(words.data());
    const auto bytes_of = [&](std::int32_t pixels) {
        return static_cast<std::size_t>(pixels) * static_cast<std::size_t>(bytes_per_pixel(tile.format()));
    };
    for (std::int32_t y = 0; y < tile.height(); ++y) {
        std::uint8_t* const row = bytes + bytes_of(y * size.width);
        std::memcpy(row, tile.row(y), bytes_of(tile.width()));
        repeat_bytes(row, bytes_of(tile.width()), bytes_of(size.width));
    }
    const std::size_t used = bytes_of(size.width * size.height);
    repeat_bytes(bytes, bytes_of(size.width * tile.height()), used);

    const ConstImageView block(keep<std::uint32_t>(context, {words.data(), (used + 3) / 4}).data(), size,
                               static_cast<std::ptrdiff_t>(bytes_of(size.width)), tile.format(), tile.palette());
    options.key = options.key ? options.key : sprite.key();
    keep_alive(context, SpriteData::of(sprite));
    const Size step = flipped(size, options.flip);
    for (std::int64_t y = first.y; y < area.box().bottom; y += step.height) {
        for (std::int64_t x = first.x; x < area.box().right; x += step.width) {
            ImageDraw draw(block, options);
            submit(context, plan_image(context, draw, {x, y}, options, area.box()));
        }
    }
}

/// Repeats a sprite, of which one copy has its corner at `origin`. It and the area are not empty, and have been
/// checked.
void repeat_over(Painter& painter, const Sprite& sprite, const Area& area, Offset origin, DrawOptions options) {
    if (is_very_small(sprite.size())) {
        return repeat_in_blocks(context_of(painter), sprite, area, origin, options);
    }
    const Cell cell(1, options.flip);
    const Size size = flipped(sprite.size(), std::exchange(options.flip, Flip::none));
    const ClipScope scope(painter, area.rect());
    painter.draw(Grid{{&cell, 1}, {1, 1}, size, {&sprite, 1}, true, true}, origin, options);
}

/// Throws unless the sprites suit the target and the options. A grid with no cells does just that.
void check_sprites(Painter& painter, std::span<const Sprite> sprites, const DrawOptions& options) {
    painter.draw(Grid{.tiles = sprites}, {}, options);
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
    check_flip(options.flip);
    DrawOptions unflipped = options;
    unflipped.flip = Flip::none;
    check_sprites(*this, {&sprite, 1}, unflipped);
    if (const Area visible = detail::clip(area, context_.bounds); !visible.empty() && !sprite.empty()) {
        repeat_over(*this, sprite, visible, {std::int64_t{area.x} + offset.x, std::int64_t{area.y} + offset.y},
                    options);
    }
}

void Painter::draw(const NineSlice& panel, Rect area, const DrawOptions& options) {
    if (options.flip != Flip::none || options.size || options.angle != 0 || options.transform) {
        refuse(ErrorCode::invalid_argument, "a panel cannot be flipped, stretched or transformed as a whole");
    }
    check_sprites(*this, panel.slices_, options);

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
            draw_sprite_pixels(context_, slice, origin, stretched, visible.box());
        }
    }
}

} // namespace blitloom
