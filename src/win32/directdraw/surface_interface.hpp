#pragma once

#include "win32/directdraw/objects.hpp"

namespace blitloom::win32 {

/// One version of IDirectDrawSurface. It has the methods of all versions, and those that the version lacks override
/// nothing.
template <class Interface, const GUID& id, int version>
class SurfaceInterface final : public Counted<Interface, SurfaceObject> {
    using Desc = std::conditional_t<(version < 4), DDSURFACEDESC, DDSURFACEDESC2>;
    using Caps = std::conditional_t<(version < 4), DDSCAPS, DDSCAPS2>;
    /// Versions 2 and 3 enumerate their chain as version 1.
    using Enumerated = std::conditional_t<(version < 4), IDirectDrawSurface, Interface>;

public:
    // NOLINTBEGIN(modernize-use-override, readability-identifier-naming, bugprone-branch-clone)
    using Counted<Interface, SurfaceObject>::Counted;
    using Counted<Interface, SurfaceObject>::object;

    HRESULT Blt(LPRECT rect, Interface* source, LPRECT source_rect, DWORD flags, LPDDBLTFX fx) {
        return object.blt(rect, object_of(source), source_rect, flags, fx, version < 4);
    }
    HRESULT BltFast(DWORD x, DWORD y, Interface* source, LPRECT source_rect, DWORD flags) {
        return object.blt_fast(x, y, object_of(source), source_rect, flags);
    }
    HRESULT Flip(Interface* target, DWORD flags) { return object.flip(object_of(target), flags); }
    /// Every blit and flip is done when it returns.
    HRESULT GetBltStatus(DWORD flags) {
        return flags == DDGBS_CANBLT || flags == DDGBS_ISBLTDONE ? DD_OK : DDERR_INVALIDPARAMS;
    }
    HRESULT GetFlipStatus(DWORD flags) { return GetBltStatus(flags); }

    HRESULT Lock(LPRECT rect, Desc* desc, DWORD /*flags*/, HANDLE /*event*/) {
        // Any version fills either description.
        const DWORD size = desc != nullptr ? desc->dwSize : 0;
        if (size != sizeof(DDSURFACEDESC) && size != sizeof(DDSURFACEDESC2)) {
            return DDERR_INVALIDPARAMS;
        }
        DDSURFACEDESC2 locked{};
        const HRESULT result = object.lock(rect, locked);
        *desc = other_version<Desc>(locked);
        desc->dwSize = size;
        return result;
    }
    HRESULT Unlock(std::conditional_t<(version < 4), LPVOID, LPRECT> /*locked*/) { return object.unlock(); }
    HRESULT GetDC(HDC* dc) { return object.get_dc(dc); }
    HRESULT ReleaseDC(HDC dc) { return object.release_dc(dc); }
    HRESULT PageLock(DWORD /*flags*/) { return DD_OK; }
    HRESULT PageUnlock(DWORD /*flags*/) { return DD_OK; }
    HRESULT IsLost() { return object.is_lost() ? DDERR_SURFACELOST : DD_OK; }
    HRESULT Restore() { return object.restore(); }

    HRESULT GetAttachedSurface(Caps* caps, Interface** surface) {
        give(surface, nullptr);
        if (caps == nullptr || object.is_lost()) {
            return caps == nullptr ? DDERR_INVALIDPARAMS : DDERR_SURFACELOST;
        }
        SurfaceObject* const found = object.attached(caps->dwCaps);
        return found != nullptr ? found->query(id, reinterpret_cast<void**>(surface)) : DDERR_NOTFOUND;
    }
    HRESULT EnumAttachedSurfaces(LPVOID context, HRESULT (*callback)(Enumerated*, Desc*, LPVOID)) {
        if (SurfaceObject* const next = object.next(); next != nullptr && callback != nullptr) {
            void* surface = nullptr;
            next->query(version < 4 ? IID_IDirectDrawSurface : id, &surface);
            auto desc = other_version<Desc>(next->description());
            callback(static_cast<Enumerated*>(surface), &desc, context);
        }
        return callback != nullptr ? DD_OK : DDERR_INVALIDPARAMS;
    }
    HRESULT GetDDInterface(LPVOID* device) { return object.get_device(device); }

    HRESULT GetCaps(Caps* caps) { return answer(caps, other_version<Caps>(DDSCAPS{object.caps()})); }
    HRESULT GetPixelFormat(LPDDPIXELFORMAT format) { return answer(format, object.description().ddpfPixelFormat); }
    HRESULT GetSurfaceDesc(Desc* desc) {
        return with_description(desc,
                                [&](const auto&) { return answer(desc, other_version<Desc>(object.description())); });
    }
    HRESULT SetSurfaceDesc(Desc* desc, DWORD /*flags*/) {
        return with_description(desc, [&](const DDSURFACEDESC2& wanted) { return object.set_memory(wanted); });
    }

    HRESULT SetColorKey(DWORD flags, LPDDCOLORKEY key) { return object.set_color_key(flags, key); }
    HRESULT GetColorKey(DWORD flags, LPDDCOLORKEY key) { return object.get_color_key(flags, key); }
    HRESULT SetPalette(LPDIRECTDRAWPALETTE palette) { return object.set_palette(palette); }
    HRESULT GetPalette(LPDIRECTDRAWPALETTE* palette) {
        return hand_out(object.palette(), palette, DDERR_NOPALETTEATTACHED);
    }
    HRESULT SetClipper(LPDIRECTDRAWCLIPPER clipper) { return object.set_clipper(clipper); }
    HRESULT GetClipper(LPDIRECTDRAWCLIPPER* clipper) {
        return hand_out(object.clipper(), clipper, DDERR_NOCLIPPERATTACHED);
    }
    // NOLINTEND(modernize-use-override, readability-identifier-naming, bugprone-branch-clone)

private:
    /// Games cast between the versions, which all have the same layout.
    __attribute__((no_sanitize("vptr"))) static SurfaceObject* object_of(Interface* surface) {
        return surface != nullptr ? &static_cast<SurfaceInterface*>(surface)->object : nullptr;
    }
};

} // namespace blitloom::win32
