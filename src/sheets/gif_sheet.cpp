#include "codecs/gif_decoder.hpp"
#include "documents/limits.hpp"
#include "sheets/readers.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>

namespace blitloom::io {
namespace {

constexpr int clears_itself = 2;
constexpr int restores_what_was_under = 3;

Rect area_of(const GifPicture& picture) {
    return {picture.position.x, picture.position.y, picture.indices.width(), picture.indices.height()};
}

std::optional<std::uint8_t> clear_index(const Palette& palette) {
    const auto found = std::ranges::find(palette.colors(), 0, &Color::a);
    return found != palette.colors().end() ? std::optional(static_cast<std::uint8_t>(found - palette.colors().begin()))
                                           : std::nullopt;
}

/// Whether a picture can be laid on an image with this palette without changing any colour.
bool agrees_with(const Palette& palette, const ConstImageView& indices) {
    std::array<bool, Palette::capacity> differs{};
    for (std::size_t i = 0; i < differs.size(); ++i) {
        const Color own = (*indices.palette())[static_cast<std::uint8_t>(i)];
        differs[i] = own.a != 0 && own != palette[static_cast<std::uint8_t>(i)];
    }
    for (std::int32_t y = 0; y < indices.height(); ++y) {
        if (std::any_of(indices.row(y), indices.row(y) + indices.width(), [&](std::uint8_t i) { return differs[i]; })) {
            return false;
        }
    }
    return true;
}

/// Whether every frame can be told in the first picture's palette.
bool stays_indexed(Size screen, std::span<const GifPicture> pictures) {
    const GifPicture& first = pictures.front();
    const Palette& palette = *first.indices.palette();
    const auto shown = pictures.first(pictures.size() - 1);
    const bool has_holes = area_of(first) != Rect{0, 0, screen.width, screen.height} ||
                           (!shown.empty() && first.disposal == restores_what_was_under) ||
                           std::ranges::find(shown, clears_itself, &GifPicture::disposal) != shown.end();
    return (!has_holes || clear_index(palette)) &&
           std::ranges::all_of(pictures, [&](const GifPicture& one) { return agrees_with(palette, one.indices); });
}

/// Browsers show a delay of 0 or 1 as a tenth of a second, and files rely on it.
std::int32_t duration_of(const GifPicture& picture) {
    return picture.delay_centiseconds < 2 ? 100 : 10 * picture.delay_centiseconds;
}

} // namespace

SpriteSheet read_gif_sheet(std::span<const std::uint8_t> bytes) {
    Size screen;
    std::vector<GifPicture> pictures;
    Budget frames(SpriteSheet::max_frames, "frames");
    Budget pixels(max_image_pixels, "pixels in all frames");
    read_gif(bytes, [&](Size size, GifPicture&& picture) {
        screen = size;
        frames.spend(1);
        // The first pays for the screen that they are composed on, and for the copy that a disposal may bring back.
        const std::int64_t kept = std::int64_t{size.width} * size.height * (pictures.empty() ? 3 : 1);
        pixels.spend(static_cast<std::uint64_t>(
            std::max(kept, std::int64_t{picture.indices.width()} * picture.indices.height())));
        pictures.push_back(std::move(picture));
        return true;
    });

    const Palette& palette = *pictures.front().indices.palette();
    const bool indexed = stays_indexed(screen, pictures);
    Image image = indexed ? Image(screen, palette) : Image(screen, Format::argb8888);
    const std::uint32_t hole = indexed ? clear_index(palette).value_or(0) : 0U;
    Canvas canvas(image);
    canvas.clear(hole);

    SpriteSheet sheet;
    for (const GifPicture& picture : pictures) {
        const Image before = picture.disposal == restores_what_was_under ? image : Image();
        canvas.draw(picture.indices, picture.position);
        sheet.add_frame({.sprite = Sprite(image), .duration = duration_of(picture)});
        if (picture.disposal == clears_itself) {
            canvas.fill(area_of(picture), hole);
        } else if (!before.empty()) {
            canvas.draw(before, {0, 0}, {.blend = Blend::copy});
        }
    }
    return sheet;
}

} // namespace blitloom::io
