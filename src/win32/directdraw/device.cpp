#include "win32/directdraw/device_interface.hpp"
#include "win32/user/windows.hpp"

#include <algorithm>

// These values are DirectDraw's published identifiers.
const GUID GUID_NULL{};
const GUID IID_IUnknown{0, 0, 0, {0xc0, 0, 0, 0, 0, 0, 0, 0x46}};
const GUID CLSID_DirectDraw{0xd7b70ee0, 0x4340, 0x11cf, {0xb0, 0x63, 0x00, 0x20, 0xaf, 0xc2, 0xcd, 0x35}};
const GUID CLSID_DirectDraw7{0x3c305196, 0x50db, 0x11d3, {0x9c, 0xfe, 0x00, 0xc0, 0x4f, 0xd9, 0x30, 0xc5}};
const GUID CLSID_DirectDrawClipper{0x593817a0, 0x7db3, 0x11cf, {0xa2, 0xde, 0x00, 0xaa, 0x00, 0xb9, 0x33, 0x56}};
const GUID IID_IDirectDraw{0x6c14db80, 0xa733, 0x11ce, {0xa5, 0x21, 0x00, 0x20, 0xaf, 0x0b, 0xe5, 0x60}};
const GUID IID_IDirectDraw2{0xb3a6f3e0, 0x2b43, 0x11cf, {0xa2, 0xde, 0x00, 0xaa, 0x00, 0xb9, 0x33, 0x56}};
const GUID IID_IDirectDraw4{0x9c59509a, 0x39bd, 0x11d1, {0x8c, 0x4a, 0x00, 0xc0, 0x4f, 0xd9, 0x30, 0xc5}};
const GUID IID_IDirectDraw7{0x15e65ec0, 0x3b9c, 0x11d2, {0xb9, 0x2f, 0x00, 0x60, 0x97, 0x97, 0xea, 0x5b}};
const GUID IID_IDirectDrawSurface{0x6c14db81, 0xa733, 0x11ce, {0xa5, 0x21, 0x00, 0x20, 0xaf, 0x0b, 0xe5, 0x60}};
const GUID IID_IDirectDrawSurface2{0x57805885, 0x6eec, 0x11cf, {0x94, 0x41, 0xa8, 0x23, 0x03, 0xc1, 0x0e, 0x27}};
const GUID IID_IDirectDrawSurface3{0xda044e00, 0x69b2, 0x11d0, {0xa1, 0xd5, 0x00, 0xaa, 0x00, 0xb8, 0xdf, 0xbb}};
const GUID IID_IDirectDrawSurface4{0x0b2b8630, 0xad35, 0x11d0, {0x8e, 0xa6, 0x00, 0x60, 0x97, 0x97, 0xea, 0x5b}};
const GUID IID_IDirectDrawSurface7{0x06675a80, 0x3b9b, 0x11d2, {0xb9, 0x2f, 0x00, 0x60, 0x97, 0x97, 0xea, 0x5b}};
const GUID IID_IDirectDrawPalette{0x6c14db84, 0xa733, 0x11ce, {0xa5, 0x21, 0x00, 0x20, 0xaf, 0x0b, 0xe5, 0x60}};
const GUID IID_IDirectDrawClipper{0x6c14db85, 0xa733, 0x11ce, {0xa5, 0x21, 0x00, 0x20, 0xaf, 0x0b, 0xe5, 0x60}};

namespace blitloom::win32 {

struct Device::Interfaces {
    explicit Interfaces(Device& device) : v1(device), v2(device), v4(device), v7(device) {}

    DeviceInterface<IDirectDraw, IID_IDirectDraw> v1;
    DeviceInterface<IDirectDraw2, IID_IDirectDraw2> v2;
    DeviceInterface<IDirectDraw4, IID_IDirectDraw4> v4;
    DeviceInterface<IDirectDraw7, IID_IDirectDraw7> v7;
};

Device::Device() : interfaces_(std::make_unique<Interfaces>(*this)) {}

Device::~Device() = default;

IUnknown* Device::find_interface(const GUID& id) {
    auto& [v1, v2, v4, v7] = *interfaces_;
    return pick_interface(id, {{&IID_IUnknown, &v7},
                               {&IID_IDirectDraw, &v1},
                               {&IID_IDirectDraw2, &v2},
                               {&IID_IDirectDraw4, &v4},
                               {&IID_IDirectDraw7, &v7}});
}

void Device::on_last_release() {
    set_cooperative_level(nullptr, DDSCL_NORMAL);
    restore_display_mode();
}

HRESULT Device::initialize() {
    return std::exchange(initialized_, true) ? DDERR_ALREADYINITIALIZED : DD_OK;
}

HRESULT Device::set_cooperative_level(HWND window, DWORD flags) {
    const bool exclusive = (flags & DDSCL_EXCLUSIVE) != 0;
    if (exclusive ? (flags & DDSCL_FULLSCREEN) == 0 || IsWindow(window) == FALSE : (flags & DDSCL_NORMAL) == 0) {
        return DDERR_INVALIDPARAMS;
    }
    has_level_ = true;
    if (std::exchange(exclusive_, exclusive) || exclusive) {
        window_ = exclusive ? window : nullptr;
        set_full_screen(window_);
    }
    return DD_OK;
}

void Device::change_mode(DisplayMode mode) {
    if (mode == screen().mode()) {
        return;
    }
    screen().set_mode(mode);
    if (exclusive_) {
        set_full_screen(window_);
    }
    SendMessageA(global<Desktop>().shown, WM_DISPLAYCHANGE, describe_format(mode.format).dwRGBBitCount,
                 MAKELPARAM(mode.size.width, mode.size.height));
}

HRESULT Device::set_display_mode(DWORD width, DWORD height, DWORD depth) {
    const std::optional<DisplayMode> mode = find_mode(width, height, depth);
    if (!mode) {
        return DDERR_UNSUPPORTED;
    }
    changed_mode_ = true;
    change_mode(*mode);
    return DD_OK;
}

HRESULT Device::restore_display_mode() {
    if (std::exchange(changed_mode_, false)) {
        change_mode(screen().desktop_mode());
    }
    return DD_OK;
}

SurfaceObject* Device::primary() const {
    const auto found = std::ranges::find_if(surfaces, [](const SurfaceObject* one) {
        return (one->caps() & DDSCAPS_PRIMARYSURFACE) != 0 && !one->is_lost();
    });
    return found != surfaces.end() ? *found : nullptr;
}

HRESULT Device::restore_all_surfaces() {
    for (SurfaceObject* const surface : surfaces) {
        surface->restore();
    }
    return DD_OK;
}

HRESULT Device::check_surface(const DDSURFACEDESC2& desc) const {
    const DWORD caps = desc.ddsCaps.dwCaps;
    const auto is = [&](DWORD bits) { return (caps & bits) == bits; };
    const auto gives = [&](DWORD fields) { return (desc.dwFlags & fields) == fields; };
    if (is(DDSCAPS_OVERLAY)) {
        return DDERR_NOOVERLAYHW;
    }
    if (is(DDSCAPS_ZBUFFER)) {
        return DDERR_NOZBUFFERHW;
    }
    if (is(DDSCAPS_SYSTEMMEMORY | DDSCAPS_VIDEOMEMORY) || is(DDSCAPS_BACKBUFFER | DDSCAPS_FLIP)) {
        return DDERR_INVALIDCAPS;
    }
    if (is(DDSCAPS_FLIP) ? !is(DDSCAPS_COMPLEX) || !gives(DDSD_BACKBUFFERCOUNT) || desc.dwBackBufferCount == 0
                         : is(DDSCAPS_COMPLEX | DDSCAPS_PRIMARYSURFACE) ||
                               (gives(DDSD_BACKBUFFERCOUNT) && desc.dwBackBufferCount != 0)) {
        return DDERR_INVALIDCAPS;
    }
    if (!is(DDSCAPS_PRIMARYSURFACE)) {
        return gives(DDSD_WIDTH | DDSD_HEIGHT) ? DD_OK : DDERR_INVALIDPARAMS;
    }
    if (gives(DDSD_LPSURFACE)) {
        return DDERR_INVALIDPARAMS;
    }
    if (is(DDSCAPS_FLIP) && !exclusive_) {
        return DDERR_NOEXCLUSIVEMODE;
    }
    return primary() != nullptr ? DDERR_PRIMARYSURFACEALREADYEXISTS : DD_OK;
}

HRESULT Device::create_surface(const DDSURFACEDESC2& desc, const GUID& creator, const GUID& id, void** surface) {
    std::shared_ptr<ddraw::Surface> pixels;
    if (const HRESULT result = check_surface(desc); FAILED(result)) {
        return result;
    }
    if (const HRESULT result = create_pixels(desc, pixels); FAILED(result)) {
        return result;
    }
    DWORD caps = desc.ddsCaps.dwCaps;
    caps |= (caps & DDSCAPS_SYSTEMMEMORY) == 0 ? DDSCAPS_VIDEOMEMORY | DDSCAPS_LOCALVIDMEM : 0;
    caps |= (caps & DDSCAPS_PRIMARYSURFACE) != 0 ? DDSCAPS_VISIBLE : 0;
    caps |= (caps & DDSCAPS_FLIP) != 0 ? DDSCAPS_FRONTBUFFER : 0;
    const auto made =
        std::make_shared<SurfaceObject>(std::static_pointer_cast<Device>(shared_from_this()), creator, pixels, caps);
    made->complete(id);
    surfaces.push_back(made.get());
    return made->query(id, surface);
}

} // namespace blitloom::win32

using namespace blitloom::win32;

namespace {

HRESULT create_device(const GUID& id, void** device, IUnknown* outer, bool initialized) {
    give(device, nullptr);
    if (outer != nullptr) {
        return CLASS_E_NOAGGREGATION;
    }
    const auto made = std::make_shared<Device>();
    if (initialized) {
        made->initialize();
    }
    return made->query(id, device);
}

} // namespace

HRESULT DirectDrawCreate(GUID* /*driver*/, LPDIRECTDRAW* device, IUnknown* outer) {
    return create_device(IID_IDirectDraw, reinterpret_cast<void**>(device), outer, true);
}

HRESULT DirectDrawCreateEx(GUID* /*driver*/, LPVOID* device, REFIID id, IUnknown* outer) {
    return id == IID_IDirectDraw7 ? create_device(id, device, outer, true) : DDERR_INVALIDPARAMS;
}

HRESULT DirectDrawEnumerateExA(LPDDENUMCALLBACKEXA callback, LPVOID context, DWORD /*flags*/) {
    DDDEVICEIDENTIFIER2 names = device_identifier();
    if (callback != nullptr) {
        callback(nullptr, names.szDescription, names.szDriver, context, nullptr);
    }
    return callback != nullptr ? DD_OK : DDERR_INVALIDPARAMS;
}

HRESULT DirectDrawEnumerateA(LPDDENUMCALLBACKA callback, LPVOID context) {
    DDDEVICEIDENTIFIER2 names = device_identifier();
    if (callback != nullptr) {
        callback(nullptr, names.szDescription, names.szDriver, context);
    }
    return callback != nullptr ? DD_OK : DDERR_INVALIDPARAMS;
}

HRESULT CoInitialize(LPVOID /*reserved*/) {
    return S_OK;
}

void CoUninitialize() {}

HRESULT CoCreateInstance(REFCLSID class_id, LPUNKNOWN outer, DWORD /*context*/, REFIID id, LPVOID* object) {
    give(object, nullptr);
    if (class_id == CLSID_DirectDraw || class_id == CLSID_DirectDraw7) {
        return create_device(id, object, outer, false);
    }
    if (class_id != CLSID_DirectDrawClipper) {
        return REGDB_E_CLASSNOTREG;
    }
    IDirectDrawClipper* clipper = nullptr;
    const HRESULT result = DirectDrawCreateClipper(0, &clipper, outer);
    return FAILED(result) ? result : Reference<IDirectDrawClipper>(clipper)->QueryInterface(id, object);
}
