#pragma once

#include <blitloom/api.h>
#include <blitloom/color.hpp>
#include <blitloom/detail/resource.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

namespace blitloom {

namespace detail {

/// A palette's entries, in each layout that is read.
struct PaletteTable : Resource {
    static constexpr int capacity = 256;

    std::array<Color, capacity> colors{};
    std::array<std::uint32_t, capacity> pixels{};
    /// The pixels a byte at a time: blue, green, red and alpha.
    std::array<std::array<std::uint8_t, capacity>, 4> planes{};
    int size = 0;
    /// How many entries have an alpha under 255.
    int see_through = 0;
};

} // namespace detail

/// The colours of indexed pixels. Entries may be translucent or clear. An index past size() is opaque black.
///
/// A copy is independent, and costs next to nothing: the two share their memory until one is changed.
class BLITLOOM_API Palette {
public:
    static constexpr int capacity = detail::PaletteTable::capacity;

    Palette();
    /// Throws for more than 256 colours.
    explicit Palette(std::span<const Color> colors);
    Palette(std::initializer_list<Color> colors);
    /// Moving copies too, so that no palette is ever left without colours.
    Palette(const Palette&) = default;
    Palette& operator=(const Palette&) = default;
    ~Palette() = default;

    [[nodiscard]] int size() const { return table_->size; }
    /// Valid until the palette changes.
    [[nodiscard]] std::span<const Color> colors() const {
        return {table_->colors.data(), static_cast<std::size_t>(size())};
    }
    [[nodiscard]] Color operator[](std::uint8_t index) const { return table_->colors[index]; }
    /// Whether every entry has alpha 255.
    [[nodiscard]] bool opaque() const { return table_->see_through == 0; }

    /// Grows the palette to hold `index`.
    void set(std::uint8_t index, Color color);
    /// Moves each colour from `first` to `last` up by `steps` entries, round and round.
    void cycle(std::uint8_t first, std::uint8_t last, int steps = 1);

    /// The entries as argb8888 pixels. Valid until the palette changes.
    [[nodiscard]] const std::array<std::uint32_t, capacity>& pixels() const { return table_->pixels; }

    friend bool operator==(const Palette& a, const Palette& b) {
        return a.table_ == b.table_ || (a.size() == b.size() && a.table_->colors == b.table_->colors);
    }

    /// For the library's own use.
    friend const std::shared_ptr<detail::PaletteTable>& table_of(const Palette& palette) { return palette.table_; }

private:
    detail::PaletteTable& unshared();

    std::shared_ptr<detail::PaletteTable> table_;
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
