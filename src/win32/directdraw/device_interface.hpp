#pragma once

#include "win32/directdraw/objects.hpp"

namespace blitloom::win32 {

/// The types in which the versions of IDirectDraw differ.
template <class Interface>
struct DeviceTypes {
    static constexpr bool is_old = std::is_same_v<Interface, IDirectDraw> || std::is_same_v<Interface, IDirectDraw2>;
    static constexpr bool is_7 = std::is_same_v<Interface, IDirectDraw7>;

    using Desc = std::conditional_t<is_old, DDSURFACEDESC, DDSURFACEDESC2>;
    using Caps = std::conditional_t<is_old, DDSCAPS, DDSCAPS2>;
    using Surface = std::conditional_t<is_old, IDirectDrawSurface,
                                       std::conditional_t<is_7, IDirectDrawSurface7, IDirectDrawSurface4>>;
    using Identifier = std::conditional_t<is_7, DDDEVICEIDENTIFIER2, DDDEVICEIDENTIFIER>;

    static const GUID& surface_id() {
        return is_old ? IID_IDirectDrawSurface : is_7 ? IID_IDirectDrawSurface7 : IID_IDirectDrawSurface4;
    }
};

/// One version of IDirectDraw. It has the methods of all versions, and those that the version lacks override nothing.
template <class Interface, const GUID& id>
class DeviceInterface final : public Counted<Interface, Device> {
    using Types = DeviceTypes<Interface>;
    using Desc = typename Types::Desc;
    using Surface = typename Types::Surface;

public:
    // NOLINTBEGIN(modernize-use-override, readability-identifier-naming, bugprone-branch-clone)
    using Counted<Interface, Device>::Counted;
    using Counted<Interface, Device>::object;

    HRESULT Initialize(GUID* /*driver*/) { return object.initialize(); }
    HRESULT SetCooperativeLevel(HWND window, DWORD flags) { return object.set_cooperative_level(window, flags); }
    HRESULT TestCooperativeLevel() { return DD_OK; }

    HRESULT CreateClipper(DWORD flags, LPDIRECTDRAWCLIPPER* clipper, IUnknown* outer) {
        return DirectDrawCreateClipper(flags, clipper, outer);
    }
    HRESULT CreatePalette(DWORD flags, LPPALETTEENTRY entries, LPDIRECTDRAWPALETTE* palette, IUnknown* outer) {
        give(palette, nullptr);
        return outer != nullptr      ? CLASS_E_NOAGGREGATION
               : !object.has_level() ? DDERR_NOCOOPERATIVELEVELSET
                                     : create_palette(flags, entries, palette);
    }
    HRESULT CreateSurface(Desc* desc, Surface** surface, IUnknown* outer) {
        give(surface, nullptr);
        if (outer != nullptr || !object.has_level()) {
            return outer != nullptr ? CLASS_E_NOAGGREGATION : DDERR_NOCOOPERATIVELEVELSET;
        }
        return with_description(desc, [&](const DDSURFACEDESC2& wanted) {
            return surface != nullptr
                       ? object.create_surface(wanted, id, Types::surface_id(), reinterpret_cast<void**>(surface))
                       : DDERR_INVALIDPARAMS;
        });
    }
    HRESULT GetGDISurface(Surface** surface) {
        give(surface, nullptr);
        SurfaceObject* const primary = object.primary();
        return primary != nullptr ? primary->query(Types::surface_id(), reinterpret_cast<void**>(surface))
                                  : DDERR_NOTFOUND;
    }
    /// GDI always draws on the page that shows.
    HRESULT FlipToGDISurface() { return object.primary() != nullptr ? DD_OK : DDERR_NOTFOUND; }
    HRESULT RestoreAllSurfaces() { return object.restore_all_surfaces(); }
    HRESULT Compact() { return DD_OK; }

    HRESULT SetDisplayMode(DWORD width, DWORD height, DWORD depth) {
        return object.set_display_mode(width, height, depth);
    }
    HRESULT SetDisplayMode(DWORD width, DWORD height, DWORD depth, DWORD /*refresh_rate*/, DWORD /*flags*/) {
        return object.set_display_mode(width, height, depth);
    }
    HRESULT RestoreDisplayMode() { return object.restore_display_mode(); }
    HRESULT GetDisplayMode(Desc* mode) {
        return with_description(
            mode, [&](const auto&) { return answer(mode, other_version<Desc>(describe_mode(screen().mode()))); });
    }
    HRESULT EnumDisplayModes(DWORD flags, Desc* filter, LPVOID context, HRESULT (*callback)(Desc*, LPVOID)) {
        if (callback == nullptr) {
            return DDERR_INVALIDPARAMS;
        }
        for (const DDSURFACEDESC2& mode :
             display_modes(other_version<DDSURFACEDESC2>(filter != nullptr ? *filter : Desc{}), flags)) {
            if (auto copy = other_version<Desc>(mode); callback(&copy, context) == DDENUMRET_CANCEL) {
                break;
            }
        }
        return DD_OK;
    }

    HRESULT GetCaps(LPDDCAPS driver, LPDDCAPS emulation) {
        const bool asks = driver != nullptr || emulation != nullptr;
        return asks && get_device_caps(driver) == DD_OK ? get_device_caps(emulation) : DDERR_INVALIDPARAMS;
    }
    HRESULT GetAvailableVidMem(typename Types::Caps* /*caps*/, LPDWORD total, LPDWORD available) {
        give(total, video_memory);
        give(available, video_memory);
        return total != nullptr || available != nullptr ? DD_OK : DDERR_INVALIDPARAMS;
    }
    HRESULT GetFourCCCodes(LPDWORD count, LPDWORD /*codes*/) { return answer(count, 0U); }
    HRESULT GetDeviceIdentifier(typename Types::Identifier* identifier, DWORD /*flags*/) {
        return answer(identifier, other_version<typename Types::Identifier>(device_identifier()));
    }

    HRESULT GetMonitorFrequency(LPDWORD hertz) { return answer(hertz, DWORD{refresh_rate}); }
    HRESULT GetScanLine(LPDWORD line) {
        const std::optional<DWORD> present = scan_line();
        give(line, present.value_or(0));
        return line == nullptr ? DDERR_INVALIDPARAMS : present ? DD_OK : DDERR_VERTICALBLANKINPROGRESS;
    }
    HRESULT GetVerticalBlankStatus(LPBOOL blank) { return answer(blank, BOOL{!scan_line()}); }
    HRESULT WaitForVerticalBlank(DWORD flags, HANDLE /*event*/) { return wait_for_vertical_blank(flags); }
    // NOLINTEND(modernize-use-override, readability-identifier-naming, bugprone-branch-clone)
};

} // namespace blitloom::win32
