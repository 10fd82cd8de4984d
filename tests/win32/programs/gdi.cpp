// GDI on surfaces of each depth. Text and curves are left out, since their pixels differ between systems.
#include "resource.h"
#include "surfaces.hpp"

#include <initializer_list>

// Draws through the surface's context, and prints the call and the pixels after it.
#define PAINT(...)                                                                                                     \
    surface->GetDC(&dc), (__VA_ARGS__), surface->ReleaseDC(dc),                                                        \
        printf("%s: %x\n", #__VA_ARGS__, static_cast<unsigned>(pixel_sum(surface)))

namespace {

const COLORREF orange = RGB(255, 153, 0);
const COLORREF teal = RGB(0, 102, 153);

HDC context_for(HANDLE bitmap) {
    const HDC dc = CreateCompatibleDC(nullptr);
    SelectObject(dc, bitmap);
    return dc;
}

HANDLE load(LPCSTR name, UINT flags) {
    return LoadImage(GetModuleHandle(nullptr), name, IMAGE_BITMAP, 0, 0, flags);
}

void shapes(IDirectDrawSurface7* surface) {
    HDC dc = nullptr;
    const HPEN pen = CreatePen(PS_SOLID, 1, orange);
    const HBRUSH brush = CreateSolidBrush(teal);
    const RECT rect{3, 2, 12, 9};
    const POINT corners[] = {{1, 1}, {9, 1}, {9, 9}};
    PAINT(SHOW(SetPixel(dc, 1, 1, orange)), SHOW(GetPixel(dc, 1, 1)), SHOW(GetPixel(dc, 16, 1)));
    PAINT(FillRect(dc, &rect, brush));
    PAINT(FrameRect(dc, &rect, static_cast<HBRUSH>(GetStockObject(WHITE_BRUSH))));
    PAINT(SelectObject(dc, pen), MoveToEx(dc, 0, 3, nullptr), LineTo(dc, 14, 3), LineTo(dc, 7, 10), LineTo(dc, 7, -5));
    PAINT(SelectObject(dc, pen), SelectObject(dc, brush), Rectangle(dc, 10, 8, 2, -1));
    PAINT(SelectObject(dc, GetStockObject(NULL_PEN)), Rectangle(dc, 4, 4, 9, 9));
    PAINT(SelectObject(dc, pen), SelectObject(dc, brush), Polygon(dc, corners, 3));
    PAINT(SelectObject(dc, pen), SetROP2(dc, R2_XORPEN), Polyline(dc, corners, 3));
    PAINT(SelectObject(dc, brush), PatBlt(dc, 5, 0, 4, 20, PATINVERT));
    PAINT(SelectObject(dc, brush), IntersectClipRect(dc, 1, 2, 11, 7), Rectangle(dc, 0, 3, 13, 11));
    PAINT(Rectangle(dc, 1, 1, 15, 11), SelectObject(dc, brush), SHOW(FloodFill(dc, 5, 5, 0)));
    DeleteObject(pen);
    DeleteObject(brush);
}

void pictures(IDirectDrawSurface7* surface, DWORD depth) {
    HDC dc = nullptr;
    const HDC indexed = context_for(load(MAKEINTRESOURCE(IDB_INDEXED), LR_CREATEDIBSECTION));
    const HDC colors = context_for(load("ART\\Colors.BMP", LR_LOADFROMFILE));
    const BYTE stripes[] = {0xf0, 0, 0xcc, 0, 0xaa, 0};
    const HDC mask = context_for(CreateBitmap(8, 3, 1, 1, stripes));
    PAINT(PatBlt(dc, 0, 0, 16, 12, BLACKNESS), BitBlt(dc, -1, 1, 7, 5, indexed, 0, 0, SRCCOPY));
    PAINT(BitBlt(dc, 8, 2, 20, 20, colors, 1, 0, SRCCOPY));
    PAINT(SetStretchBltMode(dc, COLORONCOLOR), StretchBlt(dc, 1, 1, 14, 10, indexed, 0, 0, 7, 5, SRCCOPY));
    PAINT(StretchBlt(dc, 9, 3, -7, 5, colors, 0, 0, 7, 5, SRCCOPY));
    // On 8 bits, Wine passes the colours through another palette.
    if (depth > 8) {
        PAINT(TransparentBlt(dc, 6, 6, 7, 5, colors, 0, 0, 7, 5, RGB(255, 0, 255)));
    }
    PAINT(SetTextColor(dc, orange), SetBkColor(dc, teal), BitBlt(dc, 0, 9, 8, 3, mask, 0, 0, SRCCOPY));
    PAINT(BitBlt(dc, 3, 2, 7, 5, colors, 0, 0, SRCINVERT), BitBlt(dc, 5, 5, 7, 5, indexed, 0, 0, SRCAND));
    PAINT(BitBlt(dc, 3, 2, 7, 5, colors, 0, 0, SRCPAINT), BitBlt(dc, 1, 1, 9, 9, dc, 0, 0, SRCCOPY));
    SetBkColor(colors, RGB(255, 0, 255));
    BitBlt(mask, 0, 0, 7, 3, colors, 0, 0, SRCCOPY);
    PAINT(BitBlt(dc, 4, 4, 8, 3, mask, 0, 0, SRCCOPY));

    const auto* const info =
        static_cast<BITMAPINFO*>(LockResource(LoadResource(nullptr, FindResource(nullptr, "Nibbles", RT_BITMAP))));
    const void* const bits = reinterpret_cast<const RGBQUAD*>(&info->bmiHeader + 1) + 16;
    PAINT(SHOW(StretchDIBits(dc, 2, 2, 5, 3, 1, 0, 5, 3, bits, info, DIB_RGB_COLORS, SRCCOPY)));
    PAINT(SHOW(SetDIBitsToDevice(dc, 8, 6, 7, 5, 0, 0, 0, 5, bits, info, DIB_RGB_COLORS)));
    for (const HDC one : {indexed, colors, mask}) {
        DeleteDC(one);
    }
}

void show_bitmap(HANDLE bitmap) {
    BITMAP facts{};
    SHOW(GetObject(bitmap, sizeof facts, &facts));
    printf("%d x %d x %d, %d a row, %s\n", static_cast<int>(facts.bmWidth), static_cast<int>(facts.bmHeight),
           facts.bmBitsPixel, static_cast<int>(facts.bmWidthBytes), facts.bmBits != nullptr ? "with bits" : "no bits");
    BITMAPINFO info{{sizeof(BITMAPINFOHEADER), facts.bmWidth, -facts.bmHeight, 1, 32, BI_RGB, 0, 0, 0, 0, 0}, {}};
    DWORD pixels[7 * 5] = {};
    const HDC screen = GetDC(nullptr);
    SHOW(GetDIBits(screen, static_cast<HBITMAP>(bitmap), 0, facts.bmHeight, pixels, &info, DIB_RGB_COLORS));
    SHOW(pixels[1] + pixels[9] * 3 + pixels[34] * 7);
    ReleaseDC(nullptr, screen);
    SHOW(DeleteObject(bitmap));
    SHOW(DeleteObject(bitmap));
}

void contexts(IDirectDrawSurface7* surface) {
    HDC dc = nullptr;
    HDC second = nullptr;
    SHOW(surface->GetDC(&dc));
    SHOW(surface->GetDC(&second));
    SHOW(SetTextColor(dc, orange) << 4 | SetBkMode(dc, TRANSPARENT));
    SHOW(SaveDC(dc));
    SHOW(SelectObject(dc, GetStockObject(BLACK_BRUSH)) == GetStockObject(WHITE_BRUSH));
    SHOW(SetTextColor(dc, teal));
    SHOW(RestoreDC(dc, -1));
    SHOW(GetTextColor(dc));
    SHOW(surface->ReleaseDC(dc));
    SHOW(surface->ReleaseDC(dc));
}

} // namespace

void run_gdi() {
    IDirectDraw7* const device = open_device(nullptr);
    IDirectDrawPalette* const palette = make_palette(device, DDPCAPS_ALLOW256);
    for (const Depth& depth : depths) {
        printf("-- %d bits, red %x\n", static_cast<int>(depth.bits), static_cast<unsigned>(depth.red));
        IDirectDrawSurface7* const surface = make_surface(device, depth, 1);
        surface->SetPalette(palette);
        shapes(surface);
        pictures(surface, depth.bits);
        if (depth.bits == 32) {
            contexts(surface);
        }
        surface->Release();
    }
    palette->Release();
    device->Release();

    show_bitmap(load(MAKEINTRESOURCE(IDB_INDEXED), LR_CREATEDIBSECTION));
    show_bitmap(LoadBitmap(GetModuleHandle(nullptr), "nibbles"));
    show_bitmap(load("art/colors.bmp", LR_LOADFROMFILE | LR_CREATEDIBSECTION));
    show_bitmap(LoadImage(nullptr, "art/colors.bmp", IMAGE_BITMAP, 7, 5, LR_LOADFROMFILE));
    SHOW(load("art/absent.bmp", LR_LOADFROMFILE));
    SHOW(load("programs.rc", LR_LOADFROMFILE));
    SHOW(load("art/colors.bmp", 0));
}
