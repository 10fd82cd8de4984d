#pragma once

#include <blitloom/color.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace blitloom {

/// The colours of indexed pixels. Entries may be translucent or clear. An index past size() is opaque black.
class Palette {
public:
    static constexpr int capacity = 256;

    Palette();
    /// Throws for more than 256 colours.
    explicit Palette(std::span<const Color> colors);
    Palette(std::initializer_list<Color> colors);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::span<const Color> colors() const { return {colors_.data(), static_cast<std::size_t>(size_)}; }
    [[nodiscard]] Color operator[](std::uint8_t index) const { return colors_[index]; }
    /// Whether every entry has alpha 255.
    [[nodiscard]] bool opaque() const { return see_through_ == 0; }

    /// Grows the palette to hold `index`.
    void set(std::uint8_t index, Color color);
    /// Moves each colour from `first` to `last` up by `steps` entries, round and round.
    void cycle(std::uint8_t first, std::uint8_t last, int steps = 1);

    /// The entries as argb8888 pixels.
    [[nodiscard]] const std::array<std::uint32_t, capacity>& pixels() const { return pixels_; }
    /// The same pixels a byte at a time: blue, green, red and alpha.
    [[nodiscard]] const std::array<std::array<std::uint8_t, capacity>, 4>& planes() const { return planes_; }

    friend bool operator==(const Palette&, const Palette&) = default;

private:
    std::array<Color, capacity> colors_{};
    std::array<std::uint32_t, capacity> pixels_{};
    std::array<std::array<std::uint8_t, capacity>, 4> planes_{};
    int size_ = 0;
    int see_through_ = 0;
};

/// Swaps indices while they are drawn, for team colours and damage flashes: index i is drawn as `remap[i]`.
using Remap = std::array<std::uint8_t, Palette::capacity>;

/// The remap that changes nothing, to start from.
[[nodiscard]] constexpr Remap identity_remap() {
    Remap remap{};
    for (std::size_t i = 0; i < remap.size(); ++i) {
        remap[i] = static_cast<std::uint8_t>(i);
    }
    return remap;
}

} // namespace blitloom
