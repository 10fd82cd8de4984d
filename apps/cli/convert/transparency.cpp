#include "transparency.hpp"

#include <blitloom/describe.hpp>

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>

#include <algorithm>
#include <utility>

namespace blitloom::cli {
namespace {

void check_mask_sizes(std::span<const Image> images, std::span<const Image> masks) {
    if (!is_indexed(masks)) {
        throw Error(ErrorCode::format_mismatch, "has true-colour masks");
    }
    if (images.size() != masks.size()) {
        throw Error(ErrorCode::bad_file, "has " + counted(images.size(), "image") + " and " +
                                             counted(masks.size(), "mask") + ", but each needs its own");
    }
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (images[i].size() != masks[i].size()) {
            throw Error(ErrorCode::bad_file, "image " + std::to_string(i) + " is " + describe(images[i].size()) +
                                                 ", but its mask is " + describe(masks[i].size()));
        }
    }
}

/// Calls `visit(image, at, index, mask)` for each pixel.
template <class Visit>
void for_each_masked_pixel(std::span<const Image> images, std::span<const Image> masks, Visit visit) {
    for (std::size_t i = 0; i < images.size(); ++i) {
        for (std::int32_t y = 0; y < images[i].height(); ++y) {
            for (std::int32_t x = 0; x < images[i].width(); ++x) {
                visit(i, Point{x, y}, images[i].view().row(y)[x], masks[i].view().row(y)[x]);
            }
        }
    }
}

} // namespace

bool is_indexed(std::span<const Image> images) {
    return std::ranges::all_of(images, [](const Image& image) { return image.format() == Format::indexed8; });
}

IndexCounts count_indices(std::span<const Image> images) {
    IndexCounts counts{};
    for (const Image& image : images) {
        for (std::int32_t y = 0; y < image.height(); ++y) {
            for (const std::uint8_t index : std::span(image.view().row(y), static_cast<std::size_t>(image.width()))) {
                ++counts[index];
            }
        }
    }
    return counts;
}

void clear_entry(std::span<Image> images, std::uint8_t index) {
    for (Image& image : images) {
        Color color = (*image.palette())[index];
        color.a = 0;
        image.palette()->set(index, color);
    }
}

std::optional<std::uint8_t> spare_index(const IndexCounts& counts, const Palette& palette) {
    for (std::size_t index = std::min(palette.colors().size(), counts.size() - 1) + 1; index-- > 0;) {
        if (counts[index] == 0) {
            return static_cast<std::uint8_t>(index);
        }
    }
    return std::nullopt;
}

std::vector<Image> take_masks(std::vector<Image>& images, Masks place) {
    std::vector<Image> all = std::exchange(images, {});
    std::vector<Image> masks;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool is_mask = place == Masks::alternate ? i % 2 == 1 : 2 * i >= all.size();
        (is_mask ? masks : images).push_back(std::move(all[i]));
    }
    return masks;
}

void insert_masks(std::vector<Image>& images, std::vector<Image> masks, Masks place) {
    for (std::size_t i = 0; i < masks.size(); ++i) {
        images.insert(place == Masks::alternate ? images.begin() + static_cast<std::ptrdiff_t>(2 * i + 1)
                                                : images.end(),
                      std::move(masks[i]));
    }
}

void apply_masks(qbasic::Pictures& pictures, std::span<const Image> masks) {
    std::vector<Image>& images = pictures.images;
    check_mask_sizes(images, masks);
    // The screen ends up as (screen AND mask) OR sprite.
    const int ones = qbasic::info(pictures.mode).colors() - 1;
    const auto is_clear = [&](int index, int mask) { return mask == ones && index != ones; };
    IndexCounts solid{};
    std::size_t mixed = 0;
    std::size_t all = 0;
    for_each_masked_pixel(images, masks, [&](std::size_t, Point, std::uint8_t index, std::uint8_t mask) {
        solid[index] += is_clear(index, mask) ? 0U : 1U;
        mixed += (is_clear(index, mask) ? index : mask & ~index) != 0 ? 1U : 0U;
        ++all;
    });
    if (mixed > all / 8) {
        throw Error(ErrorCode::bad_file, "does not suit its masks, which must be " + std::to_string(ones) +
                                             " where the image is transparent and has index 0, and 0 elsewhere");
    }
    if (mixed > 0) {
        pictures.warnings.push_back("has " + counted(mixed, "pixel") +
                                    " that its mask mixes with the screen, which a PNG cannot do");
    }
    const std::optional<std::uint8_t> clear =
        solid[0] == 0 ? std::optional<std::uint8_t>(0) : spare_index(solid, *images[0].palette());
    std::vector<Image> result;
    result.reserve(images.size());
    for (const Image& image : images) {
        result.push_back(clear ? image : convert(image, Format::argb8888));
    }
    for_each_masked_pixel(images, masks, [&](std::size_t i, Point at, std::uint8_t index, std::uint8_t mask) {
        if (is_clear(index, mask)) {
            result[i].set_pixel(at, clear.value_or(0));
        }
    });
    images = std::move(result);
    if (clear) {
        clear_entry(images, *clear);
    } else {
        pictures.warnings.emplace_back("uses all 256 indices for solid pixels, so its PNGs are true colour");
    }
}

} // namespace blitloom::cli
