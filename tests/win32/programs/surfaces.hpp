#pragma once

#include "programs.h"

struct Depth {
    DWORD bits, red, green, blue;
};
const Depth depths[] = {{8, 0, 0, 0},
                        {16, 0x7c00, 0x3e0, 0x1f},
                        {16, 0xf800, 0x7e0, 0x1f},
                        {24, 0xff0000, 0xff00, 0xff},
                        {32, 0xff0000, 0xff00, 0xff}};

inline IDirectDraw7* open_device(HWND window) {
    IDirectDraw7* device = nullptr;
    DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&device), IID_IDirectDraw7, nullptr);
    device->SetCooperativeLevel(window, DDSCL_NORMAL);
    return device;
}

template <class Struct>
Struct sized() {
    Struct result{};
    result.dwSize = sizeof result;
    return result;
}

/// Calls `visit` with the address of each pixel, and its size.
template <class Visit>
void each_pixel(IDirectDrawSurface7* surface, Visit visit) {
    auto desc = sized<DDSURFACEDESC2>();
    surface->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr);
    const DWORD size = desc.ddpfPixelFormat.dwRGBBitCount / 8;
    for (DWORD y = 0; y < desc.dwHeight; ++y) {
        for (DWORD x = 0; x < desc.dwWidth; ++x) {
            visit(static_cast<BYTE*>(desc.lpSurface) + y * desc.lPitch + x * size, size);
        }
    }
    surface->Unlock(nullptr);
}

/// 16 x 12, with pixels of a few values that follow from the seed.
inline IDirectDrawSurface7* make_surface(IDirectDraw7* device, const Depth& depth, DWORD seed) {
    auto desc = sized<DDSURFACEDESC2>();
    desc.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT;
    desc.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
    desc.dwWidth = 16;
    desc.dwHeight = 12;
    desc.ddpfPixelFormat = sized<DDPIXELFORMAT>();
    desc.ddpfPixelFormat.dwFlags = DDPF_RGB | (depth.bits == 8 ? DDPF_PALETTEINDEXED8 : 0);
    desc.ddpfPixelFormat.dwRGBBitCount = depth.bits;
    desc.ddpfPixelFormat.dwRBitMask = depth.red;
    desc.ddpfPixelFormat.dwGBitMask = depth.green;
    desc.ddpfPixelFormat.dwBBitMask = depth.blue;
    IDirectDrawSurface7* surface = nullptr;
    device->CreateSurface(&desc, &surface, nullptr);
    each_pixel(surface, [&](BYTE* pixel, DWORD size) {
        seed = seed * 1664525 + 1013904223;
        const DWORD value = (seed >> 29) * 0x1f0b05;
        memcpy(pixel, &value, size);
    });
    return surface;
}

inline DWORD pixel_sum(IDirectDrawSurface7* surface) {
    DWORD sum = 0;
    each_pixel(surface, [&](const BYTE* pixel, DWORD size) {
        DWORD value = 0;
        memcpy(&value, pixel, size);
        sum = sum * 31 + value;
    });
    return sum;
}

/// Every colour of a cube with sides of 6, and then some of them again.
inline IDirectDrawPalette* make_palette(IDirectDraw7* device, DWORD flags) {
    PALETTEENTRY entries[256];
    for (int i = 0; i < 256; ++i) {
        const auto level = [&](int step) { return static_cast<BYTE>(i / step % 6 * 51); };
        entries[i] = {level(36), level(6), level(1), PC_NOCOLLAPSE};
    }
    IDirectDrawPalette* palette = nullptr;
    device->CreatePalette(DDPCAPS_8BIT | flags, entries, &palette, nullptr);
    return palette;
}
