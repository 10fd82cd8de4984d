// Lock, Blt, BltFast, keys, palettes and clippers, at each depth.
#include "surfaces.hpp"

#include <initializer_list>

// Prints a call, its result, and the pixels of `dest` after it.
#define DRAW(call)                                                                                                     \
    printf("%s = %x, ", #call, static_cast<unsigned>(call)), printf("%x\n", static_cast<unsigned>(pixel_sum(dest)))

namespace {

struct ClipList {
    RGNDATAHEADER header;
    RECT rects[4];
};

void blit_at_depth(IDirectDraw7* device, const Depth& depth) {
    printf("-- %d bits, red %x\n", static_cast<int>(depth.bits), static_cast<unsigned>(depth.red));
    IDirectDrawSurface7* const source = make_surface(device, depth, 1);
    IDirectDrawSurface7* const dest = make_surface(device, depth, 2);
    RECT part{2, 1, 8, 6};
    RECT place{9, 6, 15, 11};
    RECT doubled{1, 1, 13, 11};
    RECT outside{12, -2, 18, 3};
    auto fx = sized<DDBLTFX>();
    fx.dwFillColor = 0x123456;
    DDCOLORKEY key{0, 0};
    DRAW(dest->Blt(&place, nullptr, nullptr, DDBLT_COLORFILL | DDBLT_WAIT, &fx));
    DRAW(dest->Blt(&doubled, source, &part, DDBLT_WAIT, nullptr));
    DRAW(dest->BltFast(0, 7, source, &part, DDBLTFAST_SRCCOLORKEY));
    source->SetColorKey(DDCKEY_SRCBLT, &key);
    DRAW(dest->BltFast(10, 0, source, &part, DDBLTFAST_SRCCOLORKEY | DDBLTFAST_WAIT));
    DRAW(dest->Blt(&place, source, &part, DDBLT_KEYSRC, nullptr));
    DRAW(dest->Blt(&place, dest, &part, 0, nullptr));
    fx.dwDDFX = DDBLTFX_MIRRORLEFTRIGHT;
    DRAW(dest->Blt(&part, source, &place, DDBLT_DDFX | DDBLT_KEYSRC, &fx));
    fx.dwDDFX = DDBLTFX_MIRRORUPDOWN;
    DRAW(dest->Blt(&place, source, &place, DDBLT_DDFX | DDBLT_KEYSRC, &fx));
    fx.dwROP = BLACKNESS;
    DRAW(dest->Blt(&part, nullptr, nullptr, DDBLT_ROP, &fx));
    DRAW(dest->Blt(&outside, source, &part, 0, nullptr));
    DRAW(dest->BltFast(12, 0, source, &part, 0));

    IDirectDrawClipper* clipper = nullptr;
    device->CreateClipper(0, &clipper, nullptr);
    ClipList list{{sizeof(RGNDATAHEADER), RDH_RECTANGLES, 2, 0, {0, 0, 16, 12}}, {{0, 0, 14, 4}, {6, 3, 16, 12}}};
    clipper->SetClipList(reinterpret_cast<RGNDATA*>(&list), 0);
    dest->SetClipper(clipper);
    DRAW(dest->Blt(&outside, source, &part, DDBLT_KEYSRC, nullptr));
    DRAW(dest->Blt(nullptr, nullptr, nullptr, DDBLT_COLORFILL, &fx));
    DRAW(dest->BltFast(0, 0, source, &part, 0));
    source->Release();
    dest->Release();
    SHOW(clipper->Release());
}

void locks_and_keys(IDirectDraw7* device) {
    IDirectDrawSurface7* const source = make_surface(device, depths[2], 3);
    IDirectDrawSurface7* const dest = make_surface(device, depths[2], 4);
    auto whole = sized<DDSURFACEDESC2>();
    auto desc = sized<DDSURFACEDESC2>();
    dest->Lock(nullptr, &whole, DDLOCK_WAIT, nullptr);
    SHOW(dest->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr));
    SHOW(dest->Blt(nullptr, source, nullptr, 0, nullptr));
    SHOW(dest->Unlock(nullptr));
    SHOW(dest->Unlock(nullptr));
    for (RECT rect : {RECT{3, 2, 5, 6}, RECT{3, 2, 3, 2}, RECT{3, 2, 2, 6}, RECT{-1, 0, 2, 2}, RECT{0, 0, 17, 2}}) {
        SHOW(dest->Lock(&rect, &desc, DDLOCK_WAIT, nullptr));
        SHOW(desc.lpSurface != nullptr ? static_cast<BYTE*>(desc.lpSurface) - static_cast<BYTE*>(whole.lpSurface) : -1);
        dest->Unlock(nullptr);
    }
    desc.dwSize = 0;
    SHOW(dest->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr));

    auto fx = sized<DDBLTFX>();
    DDCOLORKEY key{0x0b05, 0};
    SHOW(dest->Blt(nullptr, source, nullptr, DDBLT_DEPTHFILL, &fx));
    SHOW(dest->Blt(nullptr, nullptr, nullptr, DDBLT_DEPTHFILL, &fx));
    SHOW(dest->Blt(nullptr, source, nullptr, DDBLT_KEYSRC, nullptr));
    SHOW(dest->GetColorKey(DDCKEY_DESTBLT, &key));
    SHOW(source->SetColorKey(DDCKEY_DESTBLT | DDCKEY_COLORSPACE, &key));
    SHOW(source->SetColorKey(DDCKEY_DESTBLT, &key));
    SHOW(source->GetColorKey(DDCKEY_DESTBLT, &key));
    SHOW(key.dwColorSpaceHighValue);

    // Version 1 takes the destination's key from the source.
    key = {0, 0};
    dest->SetColorKey(DDCKEY_DESTBLT, &key);
    IDirectDrawSurface* old_source = nullptr;
    IDirectDrawSurface* old_dest = nullptr;
    source->QueryInterface(IID_IDirectDrawSurface, reinterpret_cast<void**>(&old_source));
    dest->QueryInterface(IID_IDirectDrawSurface, reinterpret_cast<void**>(&old_dest));
    DRAW(old_dest->Blt(nullptr, old_source, nullptr, DDBLT_KEYDEST, nullptr));
    key = {0x160a, 0x160a};
    source->SetColorKey(DDCKEY_SRCBLT, &key);
    DRAW(dest->BltFast(0, 0, source, nullptr, DDBLTFAST_SRCCOLORKEY));

    WORD own[12][16] = {{1, 2, 3}};
    desc = sized<DDSURFACEDESC2>();
    desc.dwFlags = DDSD_LPSURFACE;
    desc.lpSurface = own;
    SHOW(source->SetSurfaceDesc(&desc, 0));
    DRAW(dest->Blt(nullptr, source, nullptr, 0, nullptr));
    for (IUnknown* const object : std::initializer_list<IUnknown*>{old_source, old_dest, source, dest}) {
        SHOW(object->Release());
    }
}

void palettes(IDirectDraw7* device) {
    IDirectDrawSurface7* const indexed = make_surface(device, depths[0], 5);
    IDirectDrawSurface7* const true_color = make_surface(device, depths[4], 5);
    for (const DWORD flags : {0, DDPCAPS_ALLOW256}) {
        IDirectDrawPalette* const palette = make_palette(device, flags);
        IDirectDrawPalette* found = nullptr;
        PALETTEENTRY entries[2] = {{1, 2, 3, 0}, {4, 5, 6, 0}};
        DWORD caps = 0;
        palette->GetCaps(&caps);
        SHOW(caps);
        SHOW(palette->SetEntries(0, 254, 2, entries));
        SHOW(FAILED(palette->GetEntries(0, 255, 2, entries)));
        SHOW(palette->GetEntries(0, 254, 2, entries));
        SHOW(entries[0].peBlue << 8 | entries[1].peBlue);
        SHOW(true_color->SetPalette(palette));
        SHOW(indexed->GetPalette(&found));
        SHOW(indexed->SetPalette(palette));
        SHOW(indexed->GetPalette(&found));
        SHOW(found->Release());
        SHOW(indexed->SetPalette(nullptr));
        SHOW(palette->Release());
    }
    indexed->Release();
    true_color->Release();
}

void window_clipper(IDirectDraw7* device, HWND window) {
    IDirectDrawClipper* clipper = nullptr;
    ClipList list{};
    auto* const region = reinterpret_cast<RGNDATA*>(&list);
    DWORD size = 0;
    SHOW(device->CreateClipper(0, &clipper, nullptr));
    SHOW(clipper->GetClipList(nullptr, nullptr, &size));
    SHOW(clipper->SetHWnd(1, window));
    SHOW(clipper->SetHWnd(0, window));
    SHOW(clipper->GetClipList(nullptr, nullptr, &size));
    SHOW(size);
    SHOW(clipper->GetClipList(nullptr, region, &size));
    show_rect("visible", list.rects[0]);
    SHOW(clipper->SetClipList(region, 0));
    MoveWindow(window, 20, 30, 100, 90, FALSE);
    SHOW(clipper->GetClipList(nullptr, region, &size));
    show_rect("visible", list.rects[0]);
    DestroyWindow(window);
    SHOW(clipper->GetClipList(nullptr, region, &size));
    SHOW(clipper->Release());
}

} // namespace

void run_blits() {
    const HWND window = open_window(DefWindowProc, WS_POPUP | WS_VISIBLE);
    IDirectDraw7* const device = open_device(window);
    for (const Depth& depth : depths) {
        blit_at_depth(device, depth);
    }
    locks_and_keys(device);
    palettes(device);
    window_clipper(device, window);
    SHOW(device->Release());
}
