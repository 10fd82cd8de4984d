#pragma once

#include <blitloom/image.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace blitloom::io {

/// One picture of a GIF as it is stored, before it is laid over those that came earlier.
struct GifPicture {
    /// The palette has a clear entry if the picture has a transparent index.
    Image indices;
    /// On the screen.
    Point position{};
    int delay_centiseconds = 0;
    /// What becomes of it before the next: 0 or 1 leave it, 2 clears it, and 3 brings back what was under it.
    int disposal = 0;
};

/// Hands each picture to `each`, with the size of the screen, until that returns false. There is at least one.
/// The screen is the stated one, grown to hold the first picture. Errors give the cause alone.
void read_gif(std::span<const std::uint8_t> file, const std::function<bool(Size screen, GifPicture&&)>& each);

/// GIF's LZW codes may stand for indices of up to 11 bits, though no palette has more than 8, and giflib takes only 8.
/// This takes a picture's code size and blocks off the start of `rest`, and returns them coded for 8 bits.
[[nodiscard]] std::vector<std::uint8_t> narrow_gif_codes(std::span<const std::uint8_t>& rest);

} // namespace blitloom::io
