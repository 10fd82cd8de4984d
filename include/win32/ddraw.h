/* DirectDraw 1 to 7, drawn by blitloom and shown in a window. See docs/win32.md.
 *
 * Each version of an interface has the methods of the one before it, with newer types, and then its own. So the methods
 * are listed once, in macros that take those types. The build reads the same lists to write ddraw_macros.h, which has
 * IDirectDraw7_CreateSurface and its like. Methods for overlays, textures and Direct3D are left out. */
#pragma once

#include "ddraw_errors.h"
#include "ddraw_types.h"
#include "windows.h"

#include <ddraw_macros.h>

#ifndef DIRECTDRAW_VERSION
#define DIRECTDRAW_VERSION 0x700
#endif

/* clang-format off */

/* Methods of IDirectDraw */
#define BLITLOOM_DEVICE_1(Surface, Desc, ModeCallback, ...) \
    BLITLOOM_UNKNOWN_METHODS \
    STDMETHOD(Compact)(THIS) PURE; \
    STDMETHOD(CreateClipper)(THIS_ DWORD flags, LPDIRECTDRAWCLIPPER* clipper, IUnknown* outer) PURE; \
    STDMETHOD(CreatePalette)(THIS_ DWORD flags, LPPALETTEENTRY entries, LPDIRECTDRAWPALETTE* palette, \
                             IUnknown* outer) PURE; \
    STDMETHOD(CreateSurface)(THIS_ Desc* desc, Surface** surface, IUnknown* outer) PURE; \
    STDMETHOD(EnumDisplayModes)(THIS_ DWORD flags, Desc* filter, LPVOID context, ModeCallback callback) PURE; \
    STDMETHOD(FlipToGDISurface)(THIS) PURE; \
    STDMETHOD(GetCaps)(THIS_ LPDDCAPS driver, LPDDCAPS emulation) PURE; \
    STDMETHOD(GetDisplayMode)(THIS_ Desc* mode) PURE; \
    STDMETHOD(GetFourCCCodes)(THIS_ LPDWORD count, LPDWORD codes) PURE; \
    STDMETHOD(GetGDISurface)(THIS_ Surface** surface) PURE; \
    STDMETHOD(GetMonitorFrequency)(THIS_ LPDWORD hertz) PURE; \
    STDMETHOD(GetScanLine)(THIS_ LPDWORD line) PURE; \
    STDMETHOD(GetVerticalBlankStatus)(THIS_ LPBOOL blank) PURE; \
    STDMETHOD(Initialize)(THIS_ GUID* driver) PURE; \
    STDMETHOD(RestoreDisplayMode)(THIS) PURE; \
    STDMETHOD(SetCooperativeLevel)(THIS_ HWND window, DWORD flags) PURE; \
    STDMETHOD(SetDisplayMode)(THIS_ DWORD width, DWORD height, __VA_ARGS__) PURE; \
    STDMETHOD(WaitForVerticalBlank)(THIS_ DWORD flags, HANDLE event) PURE;
#define BLITLOOM_DEVICE_2(Surface, Desc, ModeCallback, Caps) \
    BLITLOOM_DEVICE_1(Surface, Desc, ModeCallback, DWORD depth, DWORD refresh_rate, DWORD flags) \
    STDMETHOD(GetAvailableVidMem)(THIS_ Caps* caps, LPDWORD total, LPDWORD available) PURE;
#define BLITLOOM_DEVICE_4(Surface, Identifier) \
    BLITLOOM_DEVICE_2(Surface, DDSURFACEDESC2, LPDDENUMMODESCALLBACK2, DDSCAPS2) \
    STDMETHOD(RestoreAllSurfaces)(THIS) PURE; \
    STDMETHOD(TestCooperativeLevel)(THIS) PURE; \
    STDMETHOD(GetDeviceIdentifier)(THIS_ Identifier* identifier, DWORD flags) PURE;

/* Methods of IDirectDrawSurface */
#define BLITLOOM_SURFACE_1(Desc, Caps, Locked, SurfaceCallback) \
    BLITLOOM_UNKNOWN_METHODS \
    STDMETHOD(Blt)(THIS_ LPRECT rect, INTERFACE* source, LPRECT source_rect, DWORD flags, LPDDBLTFX fx) PURE; \
    STDMETHOD(BltFast)(THIS_ DWORD x, DWORD y, INTERFACE* source, LPRECT source_rect, DWORD flags) PURE; \
    STDMETHOD(EnumAttachedSurfaces)(THIS_ LPVOID context, SurfaceCallback callback) PURE; \
    STDMETHOD(Flip)(THIS_ INTERFACE* target, DWORD flags) PURE; \
    STDMETHOD(GetAttachedSurface)(THIS_ Caps* caps, INTERFACE** surface) PURE; \
    STDMETHOD(GetBltStatus)(THIS_ DWORD flags) PURE; \
    STDMETHOD(GetCaps)(THIS_ Caps* caps) PURE; \
    STDMETHOD(GetClipper)(THIS_ LPDIRECTDRAWCLIPPER* clipper) PURE; \
    STDMETHOD(GetColorKey)(THIS_ DWORD flags, LPDDCOLORKEY key) PURE; \
    STDMETHOD(GetDC)(THIS_ HDC* dc) PURE; \
    STDMETHOD(GetFlipStatus)(THIS_ DWORD flags) PURE; \
    STDMETHOD(GetPalette)(THIS_ LPDIRECTDRAWPALETTE* palette) PURE; \
    STDMETHOD(GetPixelFormat)(THIS_ LPDDPIXELFORMAT format) PURE; \
    STDMETHOD(GetSurfaceDesc)(THIS_ Desc* desc) PURE; \
    STDMETHOD(IsLost)(THIS) PURE; \
    STDMETHOD(Lock)(THIS_ LPRECT rect, Desc* desc, DWORD flags, HANDLE event) PURE; \
    STDMETHOD(ReleaseDC)(THIS_ HDC dc) PURE; \
    STDMETHOD(Restore)(THIS) PURE; \
    STDMETHOD(SetClipper)(THIS_ LPDIRECTDRAWCLIPPER clipper) PURE; \
    STDMETHOD(SetColorKey)(THIS_ DWORD flags, LPDDCOLORKEY key) PURE; \
    STDMETHOD(SetPalette)(THIS_ LPDIRECTDRAWPALETTE palette) PURE; \
    STDMETHOD(Unlock)(THIS_ Locked locked) PURE;
#define BLITLOOM_SURFACE_2(Desc, Caps, Locked, SurfaceCallback) \
    BLITLOOM_SURFACE_1(Desc, Caps, Locked, SurfaceCallback) \
    STDMETHOD(GetDDInterface)(THIS_ LPVOID* device) PURE; \
    STDMETHOD(PageLock)(THIS_ DWORD flags) PURE; \
    STDMETHOD(PageUnlock)(THIS_ DWORD flags) PURE;
#define BLITLOOM_SURFACE_3(Desc, Caps, Locked, SurfaceCallback) \
    BLITLOOM_SURFACE_2(Desc, Caps, Locked, SurfaceCallback) \
    STDMETHOD(SetSurfaceDesc)(THIS_ Desc* desc, DWORD flags) PURE;

/* Methods of IDirectDrawPalette */
#define BLITLOOM_PALETTE \
    BLITLOOM_UNKNOWN_METHODS \
    STDMETHOD(GetCaps)(THIS_ LPDWORD caps) PURE; \
    STDMETHOD(GetEntries)(THIS_ DWORD flags, DWORD first, DWORD count, LPPALETTEENTRY entries) PURE; \
    STDMETHOD(SetEntries)(THIS_ DWORD flags, DWORD first, DWORD count, LPPALETTEENTRY entries) PURE;

/* Methods of IDirectDrawClipper */
#define BLITLOOM_CLIPPER \
    BLITLOOM_UNKNOWN_METHODS \
    STDMETHOD(GetClipList)(THIS_ LPRECT limit, LPRGNDATA list, LPDWORD size) PURE; \
    STDMETHOD(GetHWnd)(THIS_ HWND* window) PURE; \
    STDMETHOD(Initialize)(THIS_ LPDIRECTDRAW device, DWORD flags) PURE; \
    STDMETHOD(IsClipListChanged)(THIS_ BOOL* changed) PURE; \
    STDMETHOD(SetClipList)(THIS_ LPRGNDATA list, DWORD flags) PURE; \
    STDMETHOD(SetHWnd)(THIS_ DWORD flags, HWND window) PURE;

#define INTERFACE IDirectDraw
DECLARE_INTERFACE_(IDirectDraw, IUnknown) {
    BLITLOOM_DEVICE_1(IDirectDrawSurface, DDSURFACEDESC, LPDDENUMMODESCALLBACK, DWORD depth)
};
#undef INTERFACE
#define INTERFACE IDirectDraw2
DECLARE_INTERFACE_(IDirectDraw2, IUnknown) {
    BLITLOOM_DEVICE_2(IDirectDrawSurface, DDSURFACEDESC, LPDDENUMMODESCALLBACK, DDSCAPS)
};
#undef INTERFACE
#define INTERFACE IDirectDraw4
DECLARE_INTERFACE_(IDirectDraw4, IUnknown) { BLITLOOM_DEVICE_4(IDirectDrawSurface4, DDDEVICEIDENTIFIER) };
#undef INTERFACE
#define INTERFACE IDirectDraw7
DECLARE_INTERFACE_(IDirectDraw7, IUnknown) { BLITLOOM_DEVICE_4(IDirectDrawSurface7, DDDEVICEIDENTIFIER2) };
#undef INTERFACE

#define INTERFACE IDirectDrawSurface
DECLARE_INTERFACE_(IDirectDrawSurface, IUnknown) {
    BLITLOOM_SURFACE_1(DDSURFACEDESC, DDSCAPS, LPVOID, LPDDENUMSURFACESCALLBACK)
};
#undef INTERFACE
#define INTERFACE IDirectDrawSurface2
DECLARE_INTERFACE_(IDirectDrawSurface2, IUnknown) {
    BLITLOOM_SURFACE_2(DDSURFACEDESC, DDSCAPS, LPVOID, LPDDENUMSURFACESCALLBACK)
};
#undef INTERFACE
#define INTERFACE IDirectDrawSurface3
DECLARE_INTERFACE_(IDirectDrawSurface3, IUnknown) {
    BLITLOOM_SURFACE_3(DDSURFACEDESC, DDSCAPS, LPVOID, LPDDENUMSURFACESCALLBACK)
};
#undef INTERFACE
#define INTERFACE IDirectDrawSurface4
DECLARE_INTERFACE_(IDirectDrawSurface4, IUnknown) {
    BLITLOOM_SURFACE_3(DDSURFACEDESC2, DDSCAPS2, LPRECT, LPDDENUMSURFACESCALLBACK2)
};
#undef INTERFACE
#define INTERFACE IDirectDrawSurface7
DECLARE_INTERFACE_(IDirectDrawSurface7, IUnknown) {
    BLITLOOM_SURFACE_3(DDSURFACEDESC2, DDSCAPS2, LPRECT, LPDDENUMSURFACESCALLBACK7)
};
#undef INTERFACE

#define INTERFACE IDirectDrawPalette
DECLARE_INTERFACE_(IDirectDrawPalette, IUnknown) { BLITLOOM_PALETTE };
#undef INTERFACE
#define INTERFACE IDirectDrawClipper
DECLARE_INTERFACE_(IDirectDrawClipper, IUnknown) { BLITLOOM_CLIPPER };
#undef INTERFACE

/* clang-format on */

BLITLOOM_BEGIN_C

extern const GUID CLSID_DirectDraw, CLSID_DirectDraw7, CLSID_DirectDrawClipper;
extern const GUID IID_IDirectDraw, IID_IDirectDraw2, IID_IDirectDraw4, IID_IDirectDraw7;
extern const GUID IID_IDirectDrawSurface, IID_IDirectDrawSurface2, IID_IDirectDrawSurface3, IID_IDirectDrawSurface4,
    IID_IDirectDrawSurface7;
extern const GUID IID_IDirectDrawPalette, IID_IDirectDrawClipper;

HRESULT DirectDrawCreate(GUID* driver, LPDIRECTDRAW* device, IUnknown* outer);
HRESULT DirectDrawCreateEx(GUID* driver, LPVOID* device, REFIID id, IUnknown* outer);
HRESULT DirectDrawCreateClipper(DWORD flags, LPDIRECTDRAWCLIPPER* clipper, IUnknown* outer);
HRESULT DirectDrawEnumerateA(LPDDENUMCALLBACKA callback, LPVOID context);
HRESULT DirectDrawEnumerateExA(LPDDENUMCALLBACKEXA callback, LPVOID context, DWORD flags);
#define DirectDrawEnumerate DirectDrawEnumerateA
#define DirectDrawEnumerateEx DirectDrawEnumerateExA

BLITLOOM_END_C
