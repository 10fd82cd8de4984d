#include <blitloom/palette.hpp>

#include <blitloom/error.hpp>

#include <algorithm>

namespace blitloom {
namespace {

void set_entry(detail::PaletteTable& table, std::uint8_t index, Color color) {
    table.see_through += (color.a != 255 ? 1 : 0) - (table.colors[index].a != 255 ? 1 : 0);
    table.size = std::max(table.size, index + 1);
    table.colors[index] = color;
    table.pixels[index] = premultiply(color);
    for (std::size_t byte = 0; byte < table.planes.size(); ++byte) {
        table.planes[byte][index] = static_cast<std::uint8_t>(table.pixels[index] >> (8 * byte));
    }
}

/// Every palette starts by sharing this table. It has no owner, so it is neither counted nor ever changed in place.
std::shared_ptr<detail::PaletteTable> all_black() {
    static detail::PaletteTable table = [] {
        detail::PaletteTable black;
        black.pixels.fill(premultiply(Color{}));
        black.planes[3].fill(255);
        return black;
    }();
    return {std::shared_ptr<void>(), &table};
}

} // namespace

Palette::Palette() : table_(all_black()) {}

Palette::Palette(std::span<const Color> colors) : Palette() {
    if (colors.size() > capacity) {
        throw Error(ErrorCode::invalid_argument,
                    "a palette holds at most 256 colours, not " + std::to_string(colors.size()));
    }
    detail::PaletteTable& table = unshared();
    for (std::size_t i = 0; i < colors.size(); ++i) {
        set_entry(table, static_cast<std::uint8_t>(i), colors[i]);
    }
}

Palette::Palette(std::initializer_list<Color> colors) : Palette(std::span(colors.begin(), colors.size())) {}

detail::PaletteTable& Palette::unshared() {
    const bool alone = table_.use_count() == 1;
    // Dropping a reference, which the assignment does either way, orders our writes after the reads of any thread that
    // has dropped its own. use_count() does not.
    table_ = alone ? table_ : std::make_shared<detail::PaletteTable>(*table_);
    return *table_;
}

void Palette::set(std::uint8_t index, Color color) {
    if (index >= size() || (*this)[index] != color) {
        set_entry(unshared(), index, color);
    }
}

void Palette::cycle(std::uint8_t first, std::uint8_t last, int steps) {
    if (first > last) {
        throw Error(ErrorCode::invalid_argument, "a palette cycle's first entry comes after its last");
    }
    const int count = last - first + 1;
    const int shift = steps % count + count;
    detail::PaletteTable& table = unshared();
    const auto before = table.colors;
    for (int i = 0; i < count; ++i) {
        set_entry(table, static_cast<std::uint8_t>(first + (i + shift) % count),
                  before[static_cast<std::uint8_t>(first + i)]);
    }
}

} // namespace blitloom
