/* DirectDraw's objects, from C: versions, references, levels, modes and what may be created. */
#include "programs.h"

static DDSURFACEDESC2 described(DWORD flags, DWORD caps, DWORD back_buffers) {
    DDSURFACEDESC2 desc = {0};
    desc.dwSize = sizeof desc;
    desc.dwFlags = DDSD_CAPS | flags;
    desc.ddsCaps.dwCaps = caps;
    desc.dwWidth = 16;
    desc.dwHeight = 8;
    desc.dwBackBufferCount = back_buffers;
    return desc;
}

static HRESULT try_surface(IDirectDraw7* device, DWORD flags, DWORD caps, DWORD back_buffers) {
    DDSURFACEDESC2 desc = described(flags, caps, back_buffers);
    IDirectDrawSurface7* surface = NULL;
    const HRESULT result = IDirectDraw7_CreateSurface(device, &desc, &surface, NULL);
    if (surface != NULL) {
        IDirectDrawSurface7_Release(surface);
    }
    return result;
}

static void show_surface(IDirectDrawSurface7* surface) {
    DDSURFACEDESC2 desc = described(0, 0, 0);
    IDirectDrawSurface7_GetSurfaceDesc(surface, &desc);
    const DDPIXELFORMAT format = desc.ddpfPixelFormat;
    /* Wine with no 3D keeps every surface in system memory. */
    const DWORD caps = desc.ddsCaps.dwCaps & ~(DWORD)(DDSCAPS_SYSTEMMEMORY | DDSCAPS_VIDEOMEMORY | DDSCAPS_LOCALVIDMEM);
    const DWORD fields[] = {
        desc.dwFlags,   desc.dwWidth,         desc.dwHeight,     (DWORD)desc.lPitch, desc.dwBackBufferCount, caps,
        format.dwFlags, format.dwRGBBitCount, format.dwRBitMask, format.dwGBitMask,  format.dwBBitMask};
    for (size_t i = 0; i < ARRAYSIZE(fields); ++i) {
        printf("%x%c", (unsigned)fields[i], i + 1 < ARRAYSIZE(fields) ? ' ' : '\n');
    }
}

static HRESULT WINAPI count_mode(LPDDSURFACEDESC2 mode, LPVOID depths) {
    *(DWORD*)depths |= 1U << mode->ddpfPixelFormat.dwRGBBitCount / 8;
    return DDENUMRET_OK;
}

static void versions(void) {
    IDirectDraw* first = NULL;
    IDirectDraw2* second = NULL;
    IDirectDraw4* fourth = NULL;
    void* other = &other;
    SHOW(DirectDrawCreateEx(NULL, &other, &IID_IDirectDraw4, NULL));
    SHOW(DirectDrawCreate(NULL, &first, NULL));
    SHOW(IDirectDraw_Initialize(first, NULL));
    SHOW(first->lpVtbl->QueryInterface(first, &IID_IDirectDraw2, (void**)&second));
    SHOW(IDirectDraw2_QueryInterface(second, &IID_IDirectDraw4, (void**)&fourth));
    SHOW(IDirectDraw4_QueryInterface(fourth, &IID_IDirectDrawClipper, &other));
    SHOW(other);
    SHOW(IDirectDraw_AddRef(first));
    SHOW(IDirectDraw_Release(first));
    SHOW(IDirectDraw2_SetCooperativeLevel(second, NULL, DDSCL_NORMAL));

    DDSURFACEDESC desc = {0};
    IDirectDrawSurface* surface = NULL;
    desc.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT;
    desc.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN;
    desc.dwWidth = desc.dwHeight = 8;
    desc.dwSize = sizeof desc;
    SHOW(IDirectDraw2_CreateSurface(second, &desc, &surface, NULL));
    const GUID* const ids[] = {&IID_IDirectDrawSurface, &IID_IDirectDrawSurface2, &IID_IDirectDrawSurface3,
                               &IID_IDirectDrawSurface4, &IID_IDirectDrawSurface7};
    for (size_t i = 0; i < ARRAYSIZE(ids); ++i) {
        IDirectDrawSurface* version = NULL;
        SHOW(IDirectDrawSurface_QueryInterface(surface, ids[i], (void**)&version));
        SHOW(version == surface);
        SHOW(IDirectDrawSurface_GetSurfaceDesc(version, &desc));
        SHOW(IDirectDrawSurface_Release(version));
    }
    SHOW(IDirectDrawSurface_Release(surface));
    SHOW(IDirectDraw4_Release(fourth));
    SHOW(IDirectDraw2_Release(second));
    SHOW(IDirectDraw_Release(first));
}

static void creation(IDirectDraw7* device, HWND window) {
    const DWORD size = DDSD_WIDTH | DDSD_HEIGHT;
    const DWORD chain = DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX;
    SHOW(try_surface(device, size, DDSCAPS_OFFSCREENPLAIN, 0));
    SHOW(IDirectDraw7_SetCooperativeLevel(device, window, 0));
    SHOW(IDirectDraw7_SetCooperativeLevel(device, window, DDSCL_EXCLUSIVE));
    SHOW(IDirectDraw7_SetCooperativeLevel(device, NULL, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN));
    SHOW(IDirectDraw7_SetCooperativeLevel(device, window, DDSCL_NORMAL));
    SHOW(try_surface(device, size, DDSCAPS_OFFSCREENPLAIN, 0));
    SHOW(try_surface(device, DDSD_WIDTH, DDSCAPS_OFFSCREENPLAIN, 0));
    SHOW(try_surface(device, size, DDSCAPS_SYSTEMMEMORY | DDSCAPS_VIDEOMEMORY, 0));
    SHOW(try_surface(device, 0, DDSCAPS_PRIMARYSURFACE, 0));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, chain, 1));
    SHOW(IDirectDraw7_SetCooperativeLevel(device, window, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, chain, 1));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, chain, 0));
    SHOW(try_surface(device, 0, chain, 0));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP, 1));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, DDSCAPS_PRIMARYSURFACE | DDSCAPS_COMPLEX, 1));
    SHOW(try_surface(device, DDSD_BACKBUFFERCOUNT, DDSCAPS_PRIMARYSURFACE, 1));
    SHOW(try_surface(device, size, DDSCAPS_PRIMARYSURFACE, 0));
    SHOW(try_surface(device, size | DDSD_BACKBUFFERCOUNT, DDSCAPS_OFFSCREENPLAIN, 1));
}

static void flipping_chain(IDirectDraw7* device, HWND window, DWORD depth) {
    DDSURFACEDESC2 desc = described(DDSD_BACKBUFFERCOUNT, DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX, 2);
    DDSCAPS2 caps = {DDSCAPS_BACKBUFFER};
    IDirectDrawSurface7 *front = NULL, *back = NULL, *third = NULL, *again = NULL;
    RECT rect;
    SHOW(IDirectDraw7_SetDisplayMode(device, 640, 480, depth, 0, 0));
    SHOW(GetSystemMetrics(SM_CXSCREEN));
    GetClientRect(window, &rect);
    show_rect("client", rect);
    SHOW(IDirectDraw7_CreateSurface(device, &desc, &front, NULL));
    SHOW(IDirectDraw7_AddRef(device));
    SHOW(IDirectDraw7_Release(device));
    SHOW(IDirectDrawSurface7_GetAttachedSurface(front, &caps, &back));
    SHOW(IDirectDrawSurface7_GetAttachedSurface(back, &caps, &third));
    caps.dwCaps = DDSCAPS_FLIP;
    SHOW(IDirectDrawSurface7_GetAttachedSurface(back, &caps, &third));
    SHOW(IDirectDrawSurface7_GetAttachedSurface(third, &caps, &again));
    SHOW(again == front);
    SHOW(IDirectDrawSurface7_Release(again));
    show_surface(front);
    show_surface(back);
    show_surface(third);
    SHOW(IDirectDrawSurface7_Flip(back, NULL, DDFLIP_WAIT));
    SHOW(IDirectDrawSurface7_Flip(front, NULL, DDFLIP_WAIT));
    SHOW(IDirectDrawSurface7_GetFlipStatus(front, DDGFS_ISFLIPDONE));
    SHOW(IDirectDrawSurface7_IsLost(front));
    SHOW(IDirectDraw7_SetDisplayMode(device, 800, 600, depth, 0, 0));
    SHOW(IDirectDrawSurface7_IsLost(front));
    SHOW(IDirectDrawSurface7_Flip(front, NULL, DDFLIP_WAIT));
    SHOW(IDirectDrawSurface7_Restore(front));
    SHOW(IDirectDraw7_SetDisplayMode(device, 640, 480, depth, 0, 0));
    SHOW(IDirectDrawSurface7_Restore(front));
    SHOW(IDirectDrawSurface7_IsLost(front));
    SHOW(IDirectDrawSurface7_Release(third));
    SHOW(IDirectDrawSurface7_Release(back));
    SHOW(IDirectDrawSurface7_Release(front));
}

void run_objects(void) {
    SHOW(sizeof(DDSURFACEDESC) << 16 | sizeof(DDSURFACEDESC2));
    SHOW(sizeof(DDBLTFX) << 16 | sizeof(DDCAPS));
    SHOW(sizeof(BITMAPFILEHEADER) << 16 | sizeof(RGNDATA));
    versions();

    const HWND window = open_window(DefWindowProc, WS_POPUP);
    IDirectDraw7* device = NULL;
    SHOW(DirectDrawCreateEx(NULL, (void**)&device, &IID_IDirectDraw7, NULL));
    creation(device, window);
    DDSURFACEDESC2 filter = described(0, 0, 0);
    DWORD depths = 0;
    filter.dwFlags = DDSD_WIDTH | DDSD_HEIGHT;
    filter.dwWidth = 640;
    filter.dwHeight = 480;
    SHOW(IDirectDraw7_EnumDisplayModes(device, 0, &filter, &depths, count_mode));
    SHOW(depths & 0x16);
    for (DWORD depth = 8; depth <= 32; depth *= 2) {
        flipping_chain(device, window, depth);
    }
    SHOW(IDirectDraw7_WaitForVerticalBlank(device, DDWAITVB_BLOCKBEGIN, NULL));
    SHOW(IDirectDraw7_WaitForVerticalBlank(device, DDWAITVB_BLOCKBEGINEVENT, NULL));
    SHOW(IDirectDraw7_GetCaps(device, NULL, NULL));
    SHOW(IDirectDraw7_RestoreDisplayMode(device));
    SHOW(GetSystemMetrics(SM_CXSCREEN));
    SHOW(IDirectDraw7_Release(device));
    DestroyWindow(window);
}
