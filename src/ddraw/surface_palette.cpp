#include <blitloom/ddraw/surface_palette.hpp>

#include "ddraw/no_throw.hpp"

#include <algorithm>

namespace blitloom::ddraw {
namespace {

constexpr std::uint8_t last_entry = Palette::capacity - 1;

bool entries_exist(std::uint32_t first, std::size_t count) {
    return first <= Palette::capacity && count <= Palette::capacity - first;
}

} // namespace

SurfacePalette::SurfacePalette(std::span<const Color> entries, bool allow_256) : allow_256_(allow_256) {
    colors_.set(last_entry, Color{});
    if (failed(set_entries(0, entries))) {
        throw Error(ErrorCode::invalid_argument, "a DirectDraw palette has at most 256 entries");
    }
}

Result SurfacePalette::set_entries(std::uint32_t first, std::span<const Color> entries) try {
    if (!entries_exist(first, entries.size())) {
        return Result::invalid_params;
    }
    for (const Color entry : entries) {
        // A PALETTEENTRY's fourth byte holds flags, and is no alpha.
        colors_.set(static_cast<std::uint8_t>(first++), {entry.r, entry.g, entry.b});
    }
    if (!allow_256_) {
        colors_.set(0, Color{});
        colors_.set(last_entry, white);
    }
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result SurfacePalette::get_entries(std::uint32_t first, std::span<Color> entries) const {
    if (!entries_exist(first, entries.size())) {
        return Result::invalid_params;
    }
    std::ranges::copy(colors_.colors().subspan(first, entries.size()), entries.begin());
    return Result::ok;
}

} // namespace blitloom::ddraw
