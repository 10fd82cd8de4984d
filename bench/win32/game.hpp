#pragma once

#include "faces/cases.hpp"

#include <blitloom/canvas.hpp>

#define NOMINMAX
#include <ddraw.h>
#include <windows.h>

namespace bench {

inline constexpr blitloom::Size screen_size{640, 480};

/// What a game sets up when it starts: a full screen of 32 bits, with a back buffer. Nothing is ever released.
struct Game {
    Game();

    /// In system memory. One of 8 bits gets `palette`.
    [[nodiscard]] IDirectDrawSurface7* create_surface(blitloom::Size size, blitloom::Format format) const;
    /// The memory of a surface, which it locks for a moment.
    [[nodiscard]] blitloom::ImageView pixels_of(IDirectDrawSurface7* surface, blitloom::Format format) const;

    HWND window = nullptr;
    IDirectDraw7* device = nullptr;
    IDirectDrawSurface7* primary = nullptr;
    IDirectDrawPalette* palette = nullptr;
    blitloom::Palette colors;
};

/// A top-down DIB that holds a disc of noise.
struct Dib {
    /// One of 8 bits gets the palette.
    Dib(blitloom::Size size, blitloom::Format format, const blitloom::Palette& palette);

    [[nodiscard]] const BITMAPINFO* info() const { return reinterpret_cast<const BITMAPINFO*>(&header); }
    void stretch_to(HDC dc, blitloom::Rect area) const;

    BITMAPINFOHEADER header{};
    /// The colours, or the masks of the channels.
    std::array<DWORD, 256> table{};
    blitloom::Image pixels;
};

[[nodiscard]] inline std::string with_depth(const std::string& name, blitloom::Format format) {
    return name + "-" + std::to_string(8 * blitloom::bytes_per_pixel(format)) + "bit";
}

/// A pair that calls each function once for each of many places at which `size` fits on the screen.
template <class Base, class Other>
Pair at_places(const std::string& name, blitloom::Size size, Base base, Other other) {
    const auto places = places_for(size, {0, 0}, {screen_size.width - size.width, screen_size.height - size.height});
    const auto at_each = [&places](auto draw) { return [places, draw] { std::ranges::for_each(places, draw); }; };
    return {name, static_cast<int>(places.size()), at_each(base), at_each(other)};
}

/// In each pair, `base` does the work in blitloom's own interface and `other` in Windows'.
void add_directdraw_pairs(const Game& game, std::vector<Pair>& pairs);
void add_gdi_pairs(const Game& game, std::vector<Pair>& pairs);

} // namespace bench
