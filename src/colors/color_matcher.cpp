#include "colors/color_cube.hpp"
#include "colors/nearest.hpp"

#include <blitloom/error.hpp>
#include <blitloom/palette_tools.hpp>

#include <cstdlib>

namespace blitloom {

using colors::Rgb;
using colors::rgb_of;

namespace {

/// The 8 x 8 Bayer matrix, from 0 to 63.
constexpr auto bayer_matrix = [] {
    std::array<std::array<int, 8>, 8> matrix{};
    for (unsigned y = 0; y < 8; ++y) {
        for (unsigned x = 0; x < 8; ++x) {
            for (unsigned bit = 0; bit < 3; ++bit) {
                matrix[y][x] = matrix[y][x] * 4 + static_cast<int>(((x ^ y) >> bit & 1U) * 2 + (y >> bit & 1U));
            }
        }
    }
    return matrix;
}();

/// How far apart the palette's colours lie along one channel, on average: the strength that a dither needs.
int typical_gap(const Palette& palette) {
    int sum = 0;
    int count = 0;
    for (const Color one : palette.colors()) {
        int least = 256;
        for (const Color other : palette.colors()) {
            const int gap = std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
            least = gap > 0 && one.a == 255 && other.a == 255 ? std::min(least, gap) : least;
        }
        sum += least % 256;
        count += least < 256 ? 1 : 0;
    }
    return sum / std::max(count, 1);
}

int clamp_level(int level) {
    return std::clamp(level, 0, 255);
}

} // namespace

struct ColorMatcher::State {
    using Row = std::span<const std::uint32_t>;

    explicit State(const Palette& colors) : palette(colors), transparency(colors), cube(colors) {}

    /// The index for an argb8888 pixel. Where an opaque entry is wanted, `choose` finds it from the straight colour.
    template <class Choose>
    std::uint8_t match(std::uint32_t pixel, const Choose& choose) {
        if (transparency.graded) [[unlikely]] {
            return match_with_alpha(pixel);
        }
        if (pixel >= 0xff000000U) [[likely]] {
            return choose(rgb_of(pixel));
        }
        return pixel < 0x80000000U && transparency.has_clear ? transparency.first_clear
                                                             : choose(rgb_of(unpremultiply(pixel)));
    }

    /// That search tries every entry, so its answers are remembered.
    std::uint8_t match_with_alpha(std::uint32_t pixel) {
        if (recent.empty()) {
            recent.assign(4096, {0, colors::nearest_with_alpha(palette, 0)});
        }
        std::pair<std::uint32_t, std::uint8_t>& slot = recent[pixel * 0x9e3779b1U >> 20U];
        if (slot.first != pixel) {
            slot = {pixel, colors::nearest_with_alpha(palette, pixel)};
        }
        return slot.second;
    }

    void match_row(Row pixels, std::uint8_t* indices) {
        std::uint32_t last = ~pixels.front();
        std::uint8_t index = 0;
        for (const std::uint32_t pixel : pixels) {
            if (pixel != last) {
                last = pixel;
                index = match(pixel, [&](const Rgb& color) { return cube.nearest(color); });
            }
            *indices++ = index;
        }
    }

    void dither_row(Row pixels, std::uint8_t* indices, const std::array<int, 8>& thresholds) {
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            indices[x] = match(pixels[x], [&](const Rgb& color) {
                if (const std::uint8_t plain = cube.nearest(color); rgb_of(palette[plain]) == color) {
                    return plain;
                }
                const int nudge = (2 * thresholds[x % 8] - 63) * gap / 128;
                return cube.nearest(
                    {clamp_level(color[0] + nudge), clamp_level(color[1] + nudge), clamp_level(color[2] + nudge)});
            });
        }
    }

    /// `errors` holds those of the row above, with a spare one at each end, and is left holding this row's.
    void diffuse_row(Row pixels, std::uint8_t* indices, std::span<Rgb> errors) {
        Rgb left{};
        Rgb above_left{};
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            const Rgb above = errors[x + 1];
            Rgb error{};
            indices[x] = match(pixels[x], [&](Rgb color) {
                for (std::size_t c = 0; c < 3; ++c) {
                    const int owed = 7 * left[c] + above_left[c] + 5 * above[c] + 3 * errors[x + 2][c];
                    color[c] = clamp_level(color[c] + ((owed + 8) >> 4));
                }
                const std::uint8_t index = cube.nearest(color);
                const Rgb got = rgb_of(palette[index]);
                for (std::size_t c = 0; c < 3; ++c) {
                    // Where no mix of the palette gives the colour, an unbounded error would break out in specks.
                    error[c] = std::clamp(color[c] - got[c], -gap, gap);
                }
                return index;
            });
            above_left = above;
            errors[x + 1] = left = error;
        }
    }

    Palette palette;
    colors::Transparency transparency;
    colors::ColorCube cube;
    std::vector<std::pair<std::uint32_t, std::uint8_t>> recent;
    /// typical_gap(), once it has been needed.
    int gap = -1;
};

ColorMatcher::ColorMatcher(const Palette& palette) {
    if (palette.size() == 0) {
        throw Error(ErrorCode::invalid_argument, "colours cannot be matched with an empty palette");
    }
    state_ = std::make_unique<State>(palette);
}

ColorMatcher::ColorMatcher(ColorMatcher&& other) noexcept = default;
ColorMatcher& ColorMatcher::operator=(ColorMatcher&& other) noexcept = default;
ColorMatcher::~ColorMatcher() = default;

std::uint8_t ColorMatcher::nearest_index(Color color) {
    return state_->match(premultiply(color), [&](const Rgb&) { return state_->cube.nearest(rgb_of(color)); });
}

void ColorMatcher::to_indexed(const ConstImageView& image, const ImageView& indices, Dither dither) {
    if (indices.format() != Format::indexed8 || indices.size() != image.size()) {
        throw Error(ErrorCode::invalid_argument, "to_indexed() writes onto indexed pixels of the image's size");
    }
    State& state = *state_;
    if (dither != Dither::none && state.gap < 0) {
        state.gap = typical_gap(state.palette);
    }
    if (image.format() == Format::indexed8 && image.palette() != nullptr && dither == Dither::none) {
        const Remap remap = remap_between(*image.palette(), state.palette);
        Canvas(indices).draw(image, {0, 0}, {.remap = &remap, .blend = Blend::copy});
        return;
    }
    std::vector<Rgb> errors(dither == Dither::diffusion && !image.empty() ? static_cast<std::size_t>(image.width()) + 2
                                                                          : 0);
    colors::for_each_argb_row(image, [&](std::int32_t y, State::Row pixels) {
        if (dither == Dither::ordered) {
            state.dither_row(pixels, indices.row(y), bayer_matrix[static_cast<std::size_t>(y % 8)]);
        } else if (dither == Dither::diffusion) {
            state.diffuse_row(pixels, indices.row(y), errors);
        } else {
            state.match_row(pixels, indices.row(y));
        }
    });
}

} // namespace blitloom
