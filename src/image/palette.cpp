#include <blitloom/palette.hpp>

#include <blitloom/error.hpp>

#include <algorithm>

namespace blitloom {

Palette::Palette() {
    pixels_.fill(premultiply(Color{}));
    planes_[3].fill(255);
}

Palette::Palette(std::span<const Color> colors) : Palette() {
    if (colors.size() > capacity) {
        throw Error(ErrorCode::invalid_argument,
                    "a palette holds at most 256 colours, not " + std::to_string(colors.size()));
    }
    for (std::size_t i = 0; i < colors.size(); ++i) {
        set(static_cast<std::uint8_t>(i), colors[i]);
    }
}

Palette::Palette(std::initializer_list<Color> colors) : Palette(std::span(colors.begin(), colors.size())) {}

void Palette::set(std::uint8_t index, Color color) {
    see_through_ += (color.a != 255 ? 1 : 0) - (colors_[index].a != 255 ? 1 : 0);
    size_ = std::max(size_, index + 1);
    colors_[index] = color;
    pixels_[index] = premultiply(color);
    for (std::size_t byte = 0; byte < planes_.size(); ++byte) {
        planes_[byte][index] = static_cast<std::uint8_t>(pixels_[index] >> (8 * byte));
    }
}

void Palette::cycle(std::uint8_t first, std::uint8_t last, int steps) {
    if (first > last) {
        throw Error(ErrorCode::invalid_argument, "a palette cycle's first entry comes after its last");
    }
    const int count = last - first + 1;
    const int shift = steps % count + count;
    const auto before = colors_;
    for (int i = 0; i < count; ++i) {
        set(static_cast<std::uint8_t>(first + (i + shift) % count), before[static_cast<std::uint8_t>(first + i)]);
    }
}

} // namespace blitloom
