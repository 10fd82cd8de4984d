/* DirectDraw's structures, and the names of its interfaces. */
#pragma once

#include "ddraw_constants.h"
#include "objbase.h"

typedef struct IDirectDraw IDirectDraw, *LPDIRECTDRAW;
typedef struct IDirectDraw2 IDirectDraw2, *LPDIRECTDRAW2;
typedef struct IDirectDraw4 IDirectDraw4, *LPDIRECTDRAW4;
typedef struct IDirectDraw7 IDirectDraw7, *LPDIRECTDRAW7;
typedef struct IDirectDrawSurface IDirectDrawSurface, *LPDIRECTDRAWSURFACE;
typedef struct IDirectDrawSurface2 IDirectDrawSurface2, *LPDIRECTDRAWSURFACE2;
typedef struct IDirectDrawSurface3 IDirectDrawSurface3, *LPDIRECTDRAWSURFACE3;
typedef struct IDirectDrawSurface4 IDirectDrawSurface4, *LPDIRECTDRAWSURFACE4;
typedef struct IDirectDrawSurface7 IDirectDrawSurface7, *LPDIRECTDRAWSURFACE7;
typedef struct IDirectDrawPalette IDirectDrawPalette, *LPDIRECTDRAWPALETTE;
typedef struct IDirectDrawClipper IDirectDrawClipper, *LPDIRECTDRAWCLIPPER;

typedef struct _DDCOLORKEY {
    DWORD dwColorSpaceLowValue, dwColorSpaceHighValue;
} DDCOLORKEY, *LPDDCOLORKEY;

typedef struct _DDSCAPS {
    DWORD dwCaps;
} DDSCAPS, *LPDDSCAPS;

typedef struct _DDSCAPS2 {
    DWORD dwCaps, dwCaps2, dwCaps3, dwCaps4;
} DDSCAPS2, *LPDDSCAPS2;

typedef struct _DDPIXELFORMAT {
    DWORD dwSize, dwFlags, dwFourCC;
    __extension__ union { DWORD dwRGBBitCount, dwYUVBitCount, dwZBufferBitDepth, dwAlphaBitDepth; };
    DWORD dwRBitMask, dwGBitMask, dwBBitMask, dwRGBAlphaBitMask;
} DDPIXELFORMAT, *LPDDPIXELFORMAT;

/* The two descriptions are alike up to their caps. */
#define BLITLOOM_DESCRIPTION_FIELDS                                                                                    \
    DWORD dwSize, dwFlags, dwHeight, dwWidth;                                                                          \
    __extension__ union {                                                                                              \
        LONG lPitch;                                                                                                   \
        DWORD dwLinearSize;                                                                                            \
    };                                                                                                                 \
    DWORD dwBackBufferCount;                                                                                           \
    __extension__ union { DWORD dwMipMapCount, dwZBufferBitDepth, dwRefreshRate; };                                    \
    DWORD dwAlphaBitDepth, dwReserved;                                                                                 \
    LPVOID lpSurface;                                                                                                  \
    DDCOLORKEY ddckCKDestOverlay, ddckCKDestBlt, ddckCKSrcOverlay, ddckCKSrcBlt;                                       \
    DDPIXELFORMAT ddpfPixelFormat

typedef struct _DDSURFACEDESC {
    BLITLOOM_DESCRIPTION_FIELDS;
    DDSCAPS ddsCaps;
} DDSURFACEDESC, *LPDDSURFACEDESC;

typedef struct _DDSURFACEDESC2 {
    BLITLOOM_DESCRIPTION_FIELDS;
    DDSCAPS2 ddsCaps;
    DWORD dwTextureStage;
} DDSURFACEDESC2, *LPDDSURFACEDESC2;

#define BLITLOOM_VALUE_OR_SURFACE(value, surface)                                                                      \
    __extension__ union {                                                                                              \
        DWORD value;                                                                                                   \
        LPDIRECTDRAWSURFACE surface;                                                                                   \
    }

typedef struct _DDBLTFX {
    DWORD dwSize, dwDDFX, dwROP, dwDDROP, dwRotationAngle;
    DWORD dwZBufferOpCode, dwZBufferLow, dwZBufferHigh, dwZBufferBaseDest, dwZDestConstBitDepth;
    BLITLOOM_VALUE_OR_SURFACE(dwZDestConst, lpDDSZBufferDest);
    DWORD dwZSrcConstBitDepth;
    BLITLOOM_VALUE_OR_SURFACE(dwZSrcConst, lpDDSZBufferSrc);
    DWORD dwAlphaEdgeBlendBitDepth, dwAlphaEdgeBlend, dwReserved, dwAlphaDestConstBitDepth;
    BLITLOOM_VALUE_OR_SURFACE(dwAlphaDestConst, lpDDSAlphaDest);
    DWORD dwAlphaSrcConstBitDepth;
    BLITLOOM_VALUE_OR_SURFACE(dwAlphaSrcConst, lpDDSAlphaSrc);
    __extension__ union {
        DWORD dwFillColor, dwFillDepth, dwFillPixel;
        LPDIRECTDRAWSURFACE lpDDSPattern;
    };
    DDCOLORKEY ddckDestColorkey, ddckSrcColorkey;
} DDBLTFX, *LPDDBLTFX;

typedef struct _DDCAPS_DX7 {
    DWORD dwSize, dwCaps, dwCaps2, dwCKeyCaps, dwFXCaps, dwFXAlphaCaps, dwPalCaps, dwSVCaps;
    DWORD dwAlphaBltConstBitDepths, dwAlphaBltPixelBitDepths, dwAlphaBltSurfaceBitDepths;
    DWORD dwAlphaOverlayConstBitDepths, dwAlphaOverlayPixelBitDepths, dwAlphaOverlaySurfaceBitDepths;
    DWORD dwZBufferBitDepths, dwVidMemTotal, dwVidMemFree, dwMaxVisibleOverlays, dwCurrVisibleOverlays,
        dwNumFourCCCodes;
    DWORD dwAlignBoundarySrc, dwAlignSizeSrc, dwAlignBoundaryDest, dwAlignSizeDest, dwAlignStrideAlign;
    DWORD dwRops[DD_ROP_SPACE];
    DDSCAPS ddsOldCaps;
    DWORD dwMinOverlayStretch, dwMaxOverlayStretch, dwMinLiveVideoStretch, dwMaxLiveVideoStretch;
    DWORD dwMinHwCodecStretch, dwMaxHwCodecStretch, dwReserved1, dwReserved2, dwReserved3;
    DWORD dwSVBCaps, dwSVBCKeyCaps, dwSVBFXCaps, dwSVBRops[DD_ROP_SPACE];
    DWORD dwVSBCaps, dwVSBCKeyCaps, dwVSBFXCaps, dwVSBRops[DD_ROP_SPACE];
    DWORD dwSSBCaps, dwSSBCKeyCaps, dwSSBFXCaps, dwSSBRops[DD_ROP_SPACE];
    DWORD dwMaxVideoPorts, dwCurrVideoPorts, dwSVBCaps2;
    DWORD dwNLVBCaps, dwNLVBCaps2, dwNLVBCKeyCaps, dwNLVBFXCaps, dwNLVBRops[DD_ROP_SPACE];
    DDSCAPS2 ddsCaps;
} DDCAPS, DDCAPS_DX6, DDCAPS_DX7, *LPDDCAPS;

#define BLITLOOM_IDENTIFIER_FIELDS                                                                                     \
    char szDriver[MAX_DDDEVICEID_STRING], szDescription[MAX_DDDEVICEID_STRING];                                        \
    LARGE_INTEGER liDriverVersion;                                                                                     \
    DWORD dwVendorId, dwDeviceId, dwSubSysId, dwRevision;                                                              \
    GUID guidDeviceIdentifier

typedef struct tagDDDEVICEIDENTIFIER {
    BLITLOOM_IDENTIFIER_FIELDS;
} DDDEVICEIDENTIFIER, *LPDDDEVICEIDENTIFIER;

typedef struct tagDDDEVICEIDENTIFIER2 {
    BLITLOOM_IDENTIFIER_FIELDS;
    DWORD dwWHQLLevel;
} DDDEVICEIDENTIFIER2, *LPDDDEVICEIDENTIFIER2;

typedef BOOL (*LPDDENUMCALLBACKA)(GUID* driver, LPSTR description, LPSTR name, LPVOID context);
typedef BOOL (*LPDDENUMCALLBACKEXA)(GUID* driver, LPSTR description, LPSTR name, LPVOID context, HMONITOR monitor);
#define LPDDENUMCALLBACK LPDDENUMCALLBACKA
#define LPDDENUMCALLBACKEX LPDDENUMCALLBACKEXA
typedef HRESULT (*LPDDENUMMODESCALLBACK)(LPDDSURFACEDESC mode, LPVOID context);
typedef HRESULT (*LPDDENUMMODESCALLBACK2)(LPDDSURFACEDESC2 mode, LPVOID context);
typedef HRESULT (*LPDDENUMSURFACESCALLBACK)(LPDIRECTDRAWSURFACE surface, LPDDSURFACEDESC desc, LPVOID context);
typedef HRESULT (*LPDDENUMSURFACESCALLBACK2)(LPDIRECTDRAWSURFACE4 surface, LPDDSURFACEDESC2 desc, LPVOID context);
typedef HRESULT (*LPDDENUMSURFACESCALLBACK7)(LPDIRECTDRAWSURFACE7 surface, LPDDSURFACEDESC2 desc, LPVOID context);
