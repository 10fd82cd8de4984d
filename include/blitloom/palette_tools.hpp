#pragma once

// From colours to indices, and from one palette to another.
//
// Everything here rests on one rule. The nearest entry is the one with the least sum of squared differences in red,
// green and blue, and of two that are equally near, the lower. A colour with alpha below 128 takes the first clear
// entry if there is one, and any other colour takes an opaque entry. Only if the palette has translucent entries is
// alpha matched as well: then the sum is over the premultiplied channels and twice the alpha.

#include <blitloom/api.h>
#include <blitloom/image.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace blitloom {

/// The entry that is nearest to a colour. An empty palette gives 0.
[[nodiscard]] BLITLOOM_API std::uint8_t nearest_index(const Palette& palette, Color color);

/// The remap that draws art made for `from` in the nearest colours of `to`. An index that has the same colour in both
/// stays as it is.
[[nodiscard]] BLITLOOM_API Remap remap_between(const Palette& from, const Palette& to);

/// How the colours that a palette lacks are made up.
enum class Dither : std::uint8_t {
    /// They are not: each pixel takes the nearest entry.
    none,
    /// By an 8 x 8 Bayer pattern, which stays still in an animation and leaves the palette's own colours alone.
    ordered,
    /// By Floyd-Steinberg error diffusion, which is the most faithful for photographs.
    diffusion,
};

/// A copy of pixels of any format, as indices into the palette, which it carries. Throws for an empty palette.
[[nodiscard]] BLITLOOM_API Image to_indexed(const ConstImageView& image, const Palette& palette,
                                            Dither dither = Dither::none);

/// A palette of at most `most` colours, from 1 to 256, that suits the pixels. If they have no more colours than that,
/// it holds exactly those. If they have more, its entries are opaque, but for a clear entry 0 if any pixel needs one.
[[nodiscard]] BLITLOOM_API Palette choose_palette(const ConstImageView& image, int most = Palette::capacity);
[[nodiscard]] BLITLOOM_API Palette choose_palette(std::span<const ConstImageView> images, int most = Palette::capacity);

/// Every entry moved toward a colour, from 0 for not at all to 1 for all the way. Each keeps its alpha.
[[nodiscard]] BLITLOOM_API Palette fade(const Palette& palette, Color toward, double amount);
/// Every entry moved toward that of the same index, alpha and all. One that `toward` lacks stays as it is.
[[nodiscard]] BLITLOOM_API Palette fade(const Palette& palette, const Palette& toward, double amount);

/// nearest_index() and to_indexed() for many uses of one palette. It learns which few entries compete for each part of
/// the colour cube, so it gets faster as it goes, and only one thread may use it at a time.
class BLITLOOM_API ColorMatcher {
public:
    /// Throws for an empty palette.
    explicit ColorMatcher(const Palette& palette);
    ColorMatcher(ColorMatcher&& other) noexcept;
    ColorMatcher& operator=(ColorMatcher&& other) noexcept;
    ~ColorMatcher();

    [[nodiscard]] std::uint8_t nearest_index(Color color);
    /// Writes onto indexed pixels of the image's size, which must not overlap it.
    void to_indexed(const ConstImageView& image, const ImageView& indices, Dither dither = Dither::none);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace blitloom
