#include "game.hpp"

namespace bench {
namespace {

using blitloom::Color;
using blitloom::Format;

void check(HRESULT result) {
    if (FAILED(result)) {
        throw std::runtime_error("DirectDraw refuses a call");
    }
}

DWORD mask_of(Color color, Format format) {
    return format == Format::indexed8 ? 0 : to_pixel(color, format) & format_info(format).key_bits;
}

DDSURFACEDESC2 empty_description() {
    DDSURFACEDESC2 desc{};
    desc.dwSize = sizeof desc;
    return desc;
}

} // namespace

Game::Game() {
    WNDCLASS kind{};
    kind.lpfnWndProc = DefWindowProc;
    kind.lpszClassName = "Game";
    RegisterClass(&kind);
    window = CreateWindow("Game", "", WS_POPUP | WS_VISIBLE, 0, 0, screen_size.width, screen_size.height, nullptr,
                          nullptr, nullptr, nullptr);
    check(DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&device), IID_IDirectDraw7, nullptr));
    check(device->SetCooperativeLevel(window, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN));
    check(device->SetDisplayMode(screen_size.width, screen_size.height, 32, 0, 0));
    DDSURFACEDESC2 desc = empty_description();
    desc.dwFlags = DDSD_CAPS | DDSD_BACKBUFFERCOUNT;
    desc.ddsCaps.dwCaps = DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX;
    desc.dwBackBufferCount = 1;
    check(device->CreateSurface(&desc, &primary, nullptr));

    std::array<PALETTEENTRY, 256> entries{};
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
        const Color color = Color::rgb((i & 0xe0U) << 16U | (i & 0x1cU) << 11U | (i & 3U) << 6U);
        colors.set(static_cast<std::uint8_t>(i), color);
        entries[i] = {color.r, color.g, color.b, 0};
    }
    check(device->CreatePalette(DDPCAPS_8BIT | DDPCAPS_ALLOW256, entries.data(), &palette, nullptr));
}

IDirectDrawSurface7* Game::create_surface(blitloom::Size size, Format format) const {
    DDSURFACEDESC2 desc = empty_description();
    desc.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT;
    desc.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
    desc.dwWidth = static_cast<DWORD>(size.width);
    desc.dwHeight = static_cast<DWORD>(size.height);
    DDPIXELFORMAT& pixel = desc.ddpfPixelFormat;
    pixel.dwSize = sizeof pixel;
    pixel.dwFlags = format == Format::indexed8 ? DDPF_RGB | DDPF_PALETTEINDEXED8 : DDPF_RGB;
    pixel.dwRGBBitCount = static_cast<DWORD>(8 * bytes_per_pixel(format));
    pixel.dwRBitMask = mask_of({255, 0, 0}, format);
    pixel.dwGBitMask = mask_of({0, 255, 0}, format);
    pixel.dwBBitMask = mask_of({0, 0, 255}, format);
    IDirectDrawSurface7* surface = nullptr;
    check(device->CreateSurface(&desc, &surface, nullptr));
    if (format == Format::indexed8) {
        check(surface->SetPalette(palette));
    }
    return surface;
}

blitloom::ImageView Game::pixels_of(IDirectDrawSurface7* surface, Format format) const {
    DDSURFACEDESC2 desc = empty_description();
    check(surface->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr));
    check(surface->Unlock(nullptr));
    const blitloom::Size size{static_cast<int>(desc.dwWidth), static_cast<int>(desc.dwHeight)};
    return {desc.lpSurface, size, desc.lPitch, format, format == Format::indexed8 ? &colors : nullptr};
}

Dib::Dib(blitloom::Size size, Format format, const blitloom::Palette& palette) : pixels(size, format) {
    const auto depth = static_cast<WORD>(8 * bytes_per_pixel(format));
    const DWORD compression = depth == 16 ? BI_BITFIELDS : BI_RGB;
    header = {sizeof header, size.width, -size.height, 1, depth, compression, 0, 0, 0, 0, 0};
    table = {mask_of({255, 0, 0}, format), mask_of({0, 255, 0}, format), mask_of({0, 0, 255}, format)};
    if (format == Format::indexed8) {
        pixels.set_palette(palette);
        std::ranges::copy(palette.pixels(), table.begin());
    }
    draw_disc(pixels, 1U << 24U);
}

void Dib::stretch_to(HDC dc, blitloom::Rect area) const {
    StretchDIBits(dc, area.x, area.y, area.width, area.height, 0, 0, pixels.width(), pixels.height(),
                  pixels.view().row(0), info(), DIB_RGB_COLORS, SRCCOPY);
}

} // namespace bench
