// What the imaginary display card has: its pixel formats, modes and abilities.
#include "win32/directdraw/objects.hpp"

#include <algorithm>

namespace blitloom::win32 {
namespace {

constexpr Size listed_sizes[] = {{320, 200},  {320, 240},   {400, 300},   {512, 384},  {640, 400},
                                 {640, 480},  {800, 600},   {1024, 768},  {1152, 864}, {1280, 720},
                                 {1280, 960}, {1280, 1024}, {1600, 1200}, {1920, 1080}};
constexpr DWORD longest_mode_side = 8192;

} // namespace

DDPIXELFORMAT describe_format(Format format) {
    DDPIXELFORMAT result{};
    result.dwSize = sizeof result;
    result.dwFlags = DDPF_RGB;
    result.dwRGBBitCount = static_cast<DWORD>(8 * bytes_per_pixel(format));
    if (format == Format::indexed8) {
        result.dwFlags |= DDPF_PALETTEINDEXED8;
        return result;
    }
    result.dwRBitMask = mask_of({255, 0, 0}, format);
    result.dwGBitMask = mask_of({0, 255, 0}, format);
    result.dwBBitMask = mask_of({0, 0, 255}, format);
    if (format_info(format).has_alpha) {
        result.dwFlags |= DDPF_ALPHAPIXELS;
        result.dwRGBAlphaBitMask = ~format_info(format).key_bits;
    }
    return result;
}

std::optional<Format> format_described(const DDPIXELFORMAT& description) {
    if ((description.dwFlags & DDPF_RGB) == 0) {
        return std::nullopt;
    }
    if ((description.dwFlags & DDPF_PALETTEINDEXED8) != 0) {
        return description.dwRGBBitCount == 8 ? std::optional(Format::indexed8) : std::nullopt;
    }
    const auto format = format_of_masks(description.dwRGBBitCount, description.dwRBitMask, description.dwGBitMask,
                                        description.dwBBitMask);
    if (format && (description.dwFlags & DDPF_ALPHAPIXELS) != 0 && description.dwRGBBitCount == 32) {
        return format_info(*format).red_first ? Format::abgr8888 : Format::argb8888;
    }
    return format;
}

DDSURFACEDESC2 describe_mode(DisplayMode mode) {
    DDSURFACEDESC2 desc{};
    desc.dwSize = sizeof desc;
    desc.dwFlags = DDSD_WIDTH | DDSD_HEIGHT | DDSD_PITCH | DDSD_PIXELFORMAT | DDSD_REFRESHRATE;
    desc.dwWidth = static_cast<DWORD>(mode.size.width);
    desc.dwHeight = static_cast<DWORD>(mode.size.height);
    desc.lPitch = mode.size.width * bytes_per_pixel(mode.format);
    desc.dwRefreshRate = refresh_rate;
    desc.ddpfPixelFormat = describe_format(mode.format);
    return desc;
}

std::vector<DDSURFACEDESC2> display_modes(const DDSURFACEDESC2& filter, DWORD flags) {
    std::vector<Size> sizes(std::begin(listed_sizes), std::end(listed_sizes));
    if (const Size desktop = screen().desktop_mode().size; std::ranges::find(sizes, desktop) == sizes.end()) {
        sizes.push_back(desktop);
    }
    const auto passes = [&](DWORD field, DWORD wanted, DWORD value) {
        return (filter.dwFlags & field) == 0 || wanted == value;
    };
    std::vector<DDSURFACEDESC2> modes;
    for (const Format format : {Format::indexed8, Format::rgb565, Format::rgb888, Format::xrgb8888}) {
        for (const Size size : sizes) {
            DDSURFACEDESC2 mode = describe_mode({size, format});
            mode.dwRefreshRate = (flags & DDEDM_REFRESHRATES) != 0 ? refresh_rate : 0;
            if (passes(DDSD_WIDTH, filter.dwWidth, mode.dwWidth) &&
                passes(DDSD_HEIGHT, filter.dwHeight, mode.dwHeight) &&
                passes(DDSD_PIXELFORMAT, filter.ddpfPixelFormat.dwRGBBitCount, mode.ddpfPixelFormat.dwRGBBitCount)) {
                modes.push_back(mode);
            }
        }
    }
    return modes;
}

std::optional<DisplayMode> find_mode(DWORD width, DWORD height, DWORD depth) {
    // A window can have any size, so a game gets its mode even if that is not listed.
    const std::optional<Format> format = format_of_depth(depth);
    if (!format || std::min(width, height) == 0 || std::max(width, height) > longest_mode_side) {
        return std::nullopt;
    }
    return DisplayMode{{static_cast<int>(width), static_cast<int>(height)}, *format};
}

HRESULT get_device_caps(DDCAPS* caps) {
    if (caps == nullptr) {
        return DD_OK;
    }
    if (caps->dwSize != sizeof *caps) {
        return DDERR_INVALIDPARAMS;
    }
    *caps = {};
    caps->dwSize = sizeof *caps;
    caps->dwCaps = caps->dwSVBCaps = caps->dwVSBCaps = caps->dwSSBCaps =
        DDCAPS_BLT | DDCAPS_BLTSTRETCH | DDCAPS_BLTCOLORFILL | DDCAPS_COLORKEY | DDCAPS_CANCLIP |
        DDCAPS_CANCLIPSTRETCHED | DDCAPS_CANBLTSYSMEM | DDCAPS_GDI | DDCAPS_PALETTE | DDCAPS_READSCANLINE;
    caps->dwCaps2 = DDCAPS2_CANRENDERWINDOWED | DDCAPS2_WIDESURFACES | DDCAPS2_NOPAGELOCKREQUIRED |
                    DDCAPS2_FLIPINTERVAL | DDCAPS2_FLIPNOVSYNC;
    caps->dwCKeyCaps = caps->dwSVBCKeyCaps = caps->dwVSBCKeyCaps = caps->dwSSBCKeyCaps =
        DDCKEYCAPS_SRCBLT | DDCKEYCAPS_DESTBLT;
    caps->dwFXCaps = caps->dwSVBFXCaps = caps->dwVSBFXCaps = caps->dwSSBFXCaps =
        DDFXCAPS_BLTMIRRORLEFTRIGHT | DDFXCAPS_BLTMIRRORUPDOWN | DDFXCAPS_BLTROTATION90 | DDFXCAPS_BLTSHRINKX |
        DDFXCAPS_BLTSHRINKXN | DDFXCAPS_BLTSHRINKY | DDFXCAPS_BLTSHRINKYN | DDFXCAPS_BLTSTRETCHX |
        DDFXCAPS_BLTSTRETCHXN | DDFXCAPS_BLTSTRETCHY | DDFXCAPS_BLTSTRETCHYN;
    caps->dwPalCaps = DDPCAPS_8BIT | DDPCAPS_ALLOW256 | DDPCAPS_PRIMARYSURFACE;
    caps->dwVidMemTotal = caps->dwVidMemFree = video_memory;
    for (const DWORD rop : {DWORD{SRCCOPY}, DWORD{BLACKNESS}, DWORD{WHITENESS}}) {
        caps->dwRops[HIWORD(rop) / 32] |= 1U << HIWORD(rop) % 32U;
    }
    caps->ddsOldCaps.dwCaps = caps->ddsCaps.dwCaps = DDSCAPS_PRIMARYSURFACE | DDSCAPS_FRONTBUFFER | DDSCAPS_BACKBUFFER |
                                                     DDSCAPS_COMPLEX | DDSCAPS_FLIP | DDSCAPS_OFFSCREENPLAIN |
                                                     DDSCAPS_PALETTE | DDSCAPS_SYSTEMMEMORY | DDSCAPS_VIDEOMEMORY |
                                                     DDSCAPS_LOCALVIDMEM | DDSCAPS_VISIBLE;
    return DD_OK;
}

DDDEVICEIDENTIFIER2 device_identifier() {
    DDDEVICEIDENTIFIER2 identifier{};
    strcpy_s(identifier.szDriver, "display");
    strcpy_s(identifier.szDescription, "Primary Display Driver");
    return identifier;
}

std::optional<DWORD> scan_line() {
    screen().present_if_due();
    const Clock::duration blank = refresh_period / 12;
    const Clock::duration drawn = Screen::beam() - blank;
    if (drawn.count() < 0) {
        return std::nullopt;
    }
    return static_cast<DWORD>(drawn * screen().mode().size.height / (refresh_period - blank));
}

HRESULT wait_for_vertical_blank(DWORD flags) {
    if ((flags & DDWAITVB_BLOCKBEGINEVENT) != 0) {
        return DDERR_UNSUPPORTED;
    }
    screen().wait_for_blank();
    return DD_OK;
}

} // namespace blitloom::win32
