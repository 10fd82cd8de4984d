// GDI's calls beside a Canvas on the same pixels. The canvas has its colours and fonts ready.

#include "game.hpp"

#include <blitloom/palette_tools.hpp>

namespace bench {
namespace {

using blitloom::Blend;
using blitloom::Canvas;
using blitloom::Format;
using blitloom::Point;
using blitloom::Rect;
using blitloom::Size;

constexpr blitloom::Color gold{255, 208, 64};
constexpr COLORREF gdi_gold = RGB(gold.r, gold.g, gold.b);

/// A device context and a canvas.
struct Context {
    Context(std::string label, HDC handle, const blitloom::ImageView& pixels)
        : name(std::move(label)), dc(handle), canvas(std::make_shared<Canvas>(pixels)),
          ink(pixels.palette() != nullptr ? nearest_index(*pixels.palette(), gold)
                                          : to_pixel(gold, pixels.format()) & format_info(pixels.format()).key_bits) {
        SelectObject(dc, CreatePen(PS_SOLID, 1, gdi_gold));
        SelectObject(dc, GetStockObject(BLACK_BRUSH));
        SetTextColor(dc, gdi_gold);
        SetBkMode(dc, TRANSPARENT);
    }

    template <class Base, class Other>
    [[nodiscard]] Pair pair(const std::string& call, Size size, Base base, Other other) const {
        return at_places(case_name("gdi/" + call + "-" + name, size), size, base, other);
    }

    std::string name;
    HDC dc;
    std::shared_ptr<Canvas> canvas;
    std::uint32_t ink;
};

void add_pen_pairs(std::vector<Pair>& pairs, const Context& to) {
    const auto add = [&](const std::string& call, Size size, auto base, auto other) {
        add_checked(pairs, to.pair(call, size, base, other), to.canvas->target());
    };
    add(
        "SetPixel", {1, 1}, [to](Point at) { to.canvas->draw_point(at, to.ink); },
        [dc = to.dc](Point at) { SetPixel(dc, at.x, at.y, gdi_gold); });
    add(
        "LineTo", {30, 11},
        [to](Point at) {
            to.canvas->draw_line(at, {at.x + 30, at.y + 10}, to.ink, {.last_pixel = false});
        },
        [dc = to.dc](Point at) {
            MoveToEx(dc, at.x, at.y, nullptr);
            LineTo(dc, at.x + 30, at.y + 10);
        });
    add(
        "Rectangle", {40, 20},
        [to](Point at) {
            to.canvas->fill({at.x + 1, at.y + 1, 38, 18}, 0U);
            to.canvas->draw_rect({at.x, at.y, 40, 20}, to.ink);
        },
        [dc = to.dc](Point at) { Rectangle(dc, at.x, at.y, at.x + 40, at.y + 20); });
    static constexpr std::string_view text = "Score: 104250  Lives: 3";
    add(
        "TextOut", {8 * text.size(), 16},
        [to, style = blitloom::TextStyle{.font = blitloom::Font::builtin_8x16(), .ink = to.ink}](Point at) {
            to.canvas->draw_text(text, at, style);
        },
        [dc = to.dc](Point at) { TextOut(dc, at.x, at.y, text.data(), text.size()); });
}

/// GDI clears the unused bits of the pixels that it converts, and a canvas does not, so those pairs are not compared.
void add_copy(std::vector<Pair>& pairs, const Pair& pair, const Context& to, const Dib& dib) {
    dib.pixels.format() == to.canvas->target().format() ? add_checked(pairs, pair, to.canvas->target())
                                                        : pairs.push_back(pair);
}

/// Art of 8 bits has a palette of its own, which the canvas has matched beforehand.
auto copier(const Context& to, const std::shared_ptr<Dib>& dib, Size size) {
    const blitloom::Palette* const palette = to.canvas->target().palette();
    const auto remap = palette != nullptr ? remap_between(*dib->pixels.palette(), *palette) : blitloom::Remap{};
    return [=](Point at) {
        to.canvas->draw(dib->pixels, at,
                        {.size = size, .remap = palette != nullptr ? &remap : nullptr, .blend = Blend::copy});
    };
}

void add_bit_blt(std::vector<Pair>& pairs, const Context& to, Format format, Size size,
                 const blitloom::Palette& colors) {
    const auto dib = std::make_shared<Dib>(size, format, colors);
    auto* const memory = CreateCompatibleDC(to.dc);
    SelectObject(memory, CreateDIBSection(to.dc, dib->info(), DIB_RGB_COLORS, nullptr, nullptr, 0));
    dib->stretch_to(memory, dib->pixels.rect());
    const auto theirs = [=](Point at) { BitBlt(to.dc, at.x, at.y, size.width, size.height, memory, 0, 0, SRCCOPY); };
    add_copy(pairs, to.pair(with_depth("BitBlt", format) + "-to", size, copier(to, dib, size), theirs), to, *dib);
}

void add_stretch_dib(std::vector<Pair>& pairs, const Context& to, Format format, int scale,
                     const blitloom::Palette& colors) {
    const auto dib = std::make_shared<Dib>(Size{screen_size.width / scale, screen_size.height / scale}, format, colors);
    const std::string call = with_depth("StretchDIBits-x" + std::to_string(scale), format) + "-to";
    const auto theirs = [=](Point at) { dib->stretch_to(to.dc, {at.x, at.y, screen_size.width, screen_size.height}); };
    add_copy(pairs, to.pair(call, screen_size, copier(to, dib, screen_size), theirs), to, *dib);
}

/// GDI's way to a sprite: a monochrome mask clears its place, and its colours are merged in.
void add_masked_sprite(std::vector<Pair>& pairs, const Context& to, Size size) {
    const auto dib = std::make_shared<Dib>(size, Format::xrgb8888, blitloom::Palette{});
    auto* const colors = CreateCompatibleDC(to.dc);
    auto* const mask = CreateCompatibleDC(to.dc);
    SelectObject(colors, CreateCompatibleBitmap(to.dc, size.width, size.height));
    SelectObject(mask, CreateBitmap(size.width, size.height, 1, 1, nullptr));
    dib->stretch_to(colors, dib->pixels.rect());
    SetBkColor(colors, 0);
    BitBlt(mask, 0, 0, size.width, size.height, colors, 0, 0, SRCCOPY);
    const auto ours = [=](Point at) { to.canvas->draw(dib->pixels, at, {.key = 0}); };
    const auto theirs = [=](Point at) {
        const COLORREF text_color = SetTextColor(to.dc, 0);
        BitBlt(to.dc, at.x, at.y, size.width, size.height, mask, 0, 0, SRCAND);
        BitBlt(to.dc, at.x, at.y, size.width, size.height, colors, 0, 0, SRCPAINT);
        SetTextColor(to.dc, text_color);
    };
    pairs.push_back(to.pair("BitBlt-mask-and-paint", size, ours, theirs));
}

Context surface_context(const Game& game, Format format) {
    IDirectDrawSurface7* const surface = game.create_surface(screen_size, format);
    const blitloom::ImageView pixels = game.pixels_of(surface, format);
    HDC dc = nullptr;
    surface->GetDC(&dc);
    return {with_depth("surface", format), dc, pixels};
}

} // namespace

void add_gdi_pairs(const Game& game, std::vector<Pair>& pairs) {
    const Context window("window", GetDC(game.window), game.pixels_of(game.primary, Format::xrgb8888));
    const Context indexed = surface_context(game, Format::indexed8);
    const Context high_color = surface_context(game, Format::rgb565);
    for (const Context& to : {indexed, high_color, window}) {
        add_pen_pairs(pairs, to);
    }
    const blitloom::Palette dusk = fade(game.colors, blitloom::Color{40, 0, 80}, 0.3);
    add_bit_blt(pairs, window, Format::xrgb8888, {24, 24}, dusk);
    add_bit_blt(pairs, window, Format::xrgb8888, screen_size, dusk);
    add_bit_blt(pairs, high_color, Format::rgb888, {24, 24}, dusk);
    add_bit_blt(pairs, indexed, Format::indexed8, {24, 24}, dusk);
    add_masked_sprite(pairs, window, {24, 24});
    add_stretch_dib(pairs, window, Format::xrgb8888, 1, dusk);
    add_stretch_dib(pairs, window, Format::indexed8, 1, dusk);
    add_stretch_dib(pairs, window, Format::indexed8, 2, dusk);
}

} // namespace bench
