#include "win32/directdraw/surface_interface.hpp"
#include "win32/gdi/device_context.hpp"

#include <algorithm>

namespace blitloom::win32 {
namespace {

/// A RECT argument, which may be null, as a Box argument.
class BoxArgument {
public:
    explicit BoxArgument(const RECT* rect) : box_(rect != nullptr ? std::optional(box_of(*rect)) : std::nullopt) {}
    [[nodiscard]] const Box* get() const { return box_ ? &*box_ : nullptr; }

private:
    std::optional<Box> box_;
};

/// BltFast does not ask whether a key has been set, and takes a missing one as 0. This sets such a key for a while.
class ZeroKey {
public:
    ZeroKey(ddraw::Surface& surface, ddraw::KeyFlags which) : surface_(surface), which_(which) {
        ddraw::ColorKey key;
        missing_ = failed(surface.get_color_key(which, key));
        surface.set_color_key(which, key);
    }
    ZeroKey(const ZeroKey&) = delete;
    ZeroKey& operator=(const ZeroKey&) = delete;
    ~ZeroKey() {
        if (missing_) {
            surface_.set_color_key(which_, nullptr);
        }
    }

private:
    ddraw::Surface& surface_;
    ddraw::KeyFlags which_;
    bool missing_;
};

ddraw::ColorKey key_of(DDCOLORKEY key) {
    return {key.dwColorSpaceLowValue, key.dwColorSpaceHighValue};
}

} // namespace

struct SurfaceObject::Interfaces {
    explicit Interfaces(SurfaceObject& surface) : v1(surface), v2(surface), v3(surface), v4(surface), v7(surface) {}

    SurfaceInterface<IDirectDrawSurface, IID_IDirectDrawSurface, 1> v1;
    SurfaceInterface<IDirectDrawSurface2, IID_IDirectDrawSurface2, 2> v2;
    SurfaceInterface<IDirectDrawSurface3, IID_IDirectDrawSurface3, 3> v3;
    SurfaceInterface<IDirectDrawSurface4, IID_IDirectDrawSurface4, 4> v4;
    SurfaceInterface<IDirectDrawSurface7, IID_IDirectDrawSurface7, 7> v7;
};

SurfaceObject::SurfaceObject(std::shared_ptr<Device> device, const GUID& creator,
                             std::shared_ptr<ddraw::Surface> pixels, DWORD caps)
    : interfaces_(std::make_unique<Interfaces>(*this)), device_(std::move(device)), creator_(creator),
      pixels_(std::move(pixels)), caps_(caps), mode_changes_(screen().mode_changes()) {}

SurfaceObject::~SurfaceObject() = default;

IUnknown* SurfaceObject::find_interface(const GUID& id) {
    auto& [v1, v2, v3, v4, v7] = *interfaces_;
    return pick_interface(id, {{&IID_IUnknown, &v1},
                               {&IID_IDirectDrawSurface, &v1},
                               {&IID_IDirectDrawSurface2, &v2},
                               {&IID_IDirectDrawSurface3, &v3},
                               {&IID_IDirectDrawSurface4, &v4},
                               {&IID_IDirectDrawSurface7, &v7}});
}

void SurfaceObject::complete(const GUID& id) {
    if (creator_ == IID_IDirectDraw4 || creator_ == IID_IDirectDraw7) {
        device_reference_ = reference_to(device_->find_interface(creator_));
    }
    if ((caps_ & DDSCAPS_PRIMARYSURFACE) != 0) {
        // GDI draws on the screen with no Lock.
        DDSURFACEDESC2 ignored{};
        lock(nullptr, ignored);
        pixels_->unlock();
        screen().set_surface(pixels_);
    }
    DWORD caps = (caps_ & ~DWORD{DDSCAPS_PRIMARYSURFACE | DDSCAPS_FRONTBUFFER | DDSCAPS_VISIBLE}) | DDSCAPS_BACKBUFFER;
    for (SurfaceObject* last = this; last->pixels_->back_buffer() != nullptr; last = last->back_.get()) {
        const std::shared_ptr<ddraw::Surface> pixels(pixels_, last->pixels_->back_buffer());
        last->back_ = std::make_shared<SurfaceObject>(device_, creator_, pixels, caps);
        last->back_->front_ = weak_from_this();
        last->back_reference_ = reference_to(last->back_->find_interface(id));
        caps &= ~DWORD{DDSCAPS_BACKBUFFER};
    }
}

void SurfaceObject::on_last_release() {
    std::erase(device_->surfaces, this);
    close_context(dc_);
    device_reference_ = nullptr;
}

DDSURFACEDESC2 SurfaceObject::description() const {
    DDSURFACEDESC2 desc = describe_mode({pixels_->size(), pixels_->format()});
    desc.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT | DDSD_PITCH | DDSD_PIXELFORMAT;
    desc.dwRefreshRate = 0;
    desc.lPitch = static_cast<LONG>(pixels_->pixels().stride());
    desc.ddsCaps.dwCaps = caps_;
    desc.dwFlags |= (caps_ & DDSCAPS_FLIP) != 0 ? DDSD_BACKBUFFERCOUNT : 0;
    desc.dwFlags |= get_color_key(DDCKEY_SRCBLT, &desc.ddckCKSrcBlt) == DD_OK ? DDSD_CKSRCBLT : 0;
    desc.dwFlags |= get_color_key(DDCKEY_DESTBLT, &desc.ddckCKDestBlt) == DD_OK ? DDSD_CKDESTBLT : 0;
    for (const SurfaceObject* back = front_.expired() ? back_.get() : nullptr; back != nullptr;
         back = back->back_.get()) {
        ++desc.dwBackBufferCount;
    }
    return desc;
}

HRESULT SurfaceObject::set_memory(const DDSURFACEDESC2& desc) {
    const auto gives = [&](DWORD field) { return (desc.dwFlags & field) != 0; };
    if ((caps_ & (DDSCAPS_SYSTEMMEMORY | DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP)) != DDSCAPS_SYSTEMMEMORY) {
        return DDERR_INVALIDSURFACETYPE;
    }
    if (!gives(DDSD_LPSURFACE) || desc.lpSurface == nullptr || dc_ != nullptr) {
        return DDERR_INVALIDPARAMS;
    }
    DDSURFACEDESC2 merged = description();
    merged.dwFlags |= DDSD_LPSURFACE;
    merged.lpSurface = desc.lpSurface;
    merged.dwWidth = (gives(DDSD_WIDTH) ? desc : merged).dwWidth;
    merged.dwHeight = (gives(DDSD_HEIGHT) ? desc : merged).dwHeight;
    merged.lPitch = (gives(DDSD_PITCH) ? desc : merged).lPitch;
    merged.ddpfPixelFormat = (gives(DDSD_PIXELFORMAT) ? desc : merged).ddpfPixelFormat;
    const HRESULT result = create_pixels(merged, pixels_);
    if (result == DD_OK) {
        lent_.clear();
    }
    pixels_->set_palette(colors_of(palette()));
    pixels_->set_clipper(clip_list_of(clipper()));
    return result;
}

SurfaceObject* SurfaceObject::next() const {
    return back_ ? back_.get() : static_cast<SurfaceObject*>(front_.lock().get());
}

SurfaceObject* SurfaceObject::attached(DWORD caps) const {
    return next() != nullptr && (next()->caps_ & caps) == caps ? next() : nullptr;
}

HRESULT SurfaceObject::get_device(void** device) {
    return device_->query(creator_, device);
}

HRESULT SurfaceObject::after_drawing(ddraw::Result result) const {
    if (!failed(result) && screen().is(*pixels_)) {
        screen().changed();
    }
    return hresult(result);
}

HRESULT SurfaceObject::blt(const RECT* rect, const SurfaceObject* source, const RECT* source_rect, DWORD flags,
                           const DDBLTFX* fx, bool dest_key_from_source) {
    if (is_lost() || (source != nullptr && source->is_lost())) {
        return DDERR_SURFACELOST;
    }
    // No surface is a Z buffer.
    if ((flags & DDBLT_DEPTHFILL) != 0) {
        return DDERR_INVALIDPARAMS;
    }
    ddraw::BltFx effects;
    if (fx != nullptr) {
        effects = {static_cast<ddraw::Effects>(fx->dwDDFX), static_cast<ddraw::Rop>(fx->dwROP), fx->dwFillColor,
                   key_of(fx->ddckDestColorkey), key_of(fx->ddckSrcColorkey)};
    }
    bool has_effects = fx != nullptr;
    if (dest_key_from_source && source != nullptr &&
        (flags & (DDBLT_KEYDEST | DDBLT_KEYDESTOVERRIDE)) == DDBLT_KEYDEST &&
        !failed(source->pixels_->get_color_key(ddraw::KeyFlags::dest_blt, effects.dest_key))) {
        flags ^= DDBLT_KEYDEST | DDBLT_KEYDESTOVERRIDE;
        has_effects = true;
    }
    return after_drawing(pixels_->blt(BoxArgument(rect).get(), source != nullptr ? source->pixels_.get() : nullptr,
                                      BoxArgument(source != nullptr ? source_rect : nullptr).get(),
                                      static_cast<ddraw::BltFlags>(flags), has_effects ? &effects : nullptr));
}

HRESULT SurfaceObject::blt_fast(DWORD x, DWORD y, const SurfaceObject* source, const RECT* source_rect, DWORD flags) {
    if (source == nullptr) {
        return DDERR_INVALIDPARAMS;
    }
    if (is_lost() || source->is_lost()) {
        return DDERR_SURFACELOST;
    }
    const auto attempt = [&] {
        return pixels_->blt_fast(static_cast<int>(x), static_cast<int>(y), *source->pixels_,
                                 BoxArgument(source_rect).get(), static_cast<ddraw::FastFlags>(flags));
    };
    ddraw::Result result = attempt();
    if (result == ddraw::Result::invalid_params) {
        const ZeroKey source_key(*source->pixels_, ddraw::KeyFlags::src_blt);
        const ZeroKey dest_key(*pixels_, ddraw::KeyFlags::dest_blt);
        result = attempt();
    }
    return after_drawing(result);
}

HRESULT SurfaceObject::flip(const SurfaceObject* target, DWORD flags) {
    if (is_lost()) {
        return DDERR_SURFACELOST;
    }
    if (target != nullptr && target != next()) {
        return DDERR_NOTFLIPPABLE;
    }
    const HRESULT result = after_drawing(pixels_->flip());
    if (result == DD_OK && screen().is(*pixels_)) {
        screen().present_flip((flags & DDFLIP_NOVSYNC) != 0 ? 0 : std::max(static_cast<int>(flags >> 24U & 7U), 1));
    }
    return result;
}

HRESULT SurfaceObject::lock(const RECT* rect, DDSURFACEDESC2& desc) {
    desc = description();
    if (is_lost()) {
        return DDERR_SURFACELOST;
    }
    const Box part = rect != nullptr ? box_of(*rect) : Box{};
    ImageView all;
    if (!pixels_->pixels().rect().encloses(part.rect())) {
        return DDERR_INVALIDPARAMS;
    }
    if (const ddraw::Result result = pixels_->lock(nullptr, all); failed(result)) {
        return hresult(result);
    }
    desc.lpSurface = all.row(0) + part.top * all.stride() + std::ptrdiff_t{part.left} * bytes_per_pixel(all.format());
    if (std::ranges::none_of(lent_, [&](const ImageView& view) { return view.row(0) == all.row(0); })) {
        lent_.push_back(all);
    }
    return DD_OK;
}

HRESULT SurfaceObject::unlock() {
    return dc_ != nullptr ? DDERR_NOTLOCKED : after_drawing(pixels_->unlock());
}

HRESULT SurfaceObject::get_dc(HDC* dc) {
    if (dc == nullptr || dc_ != nullptr) {
        return dc == nullptr ? DDERR_INVALIDPARAMS : DDERR_DCALREADYCREATED;
    }
    *dc = nullptr;
    if (is_lost()) {
        return DDERR_SURFACELOST;
    }
    // Games write text on a surface that they have locked already, and Windows lets them.
    ImageView ignored;
    dc_holds_lock_ = !failed(pixels_->lock(nullptr, ignored));
    *dc = dc_ = open_context({.surface = pixels_});
    return DD_OK;
}

HRESULT SurfaceObject::release_dc(HDC dc) {
    if (dc_ == nullptr || dc != dc_) {
        return DDERR_NODC;
    }
    close_context(std::exchange(dc_, nullptr));
    return dc_holds_lock_ ? hresult(pixels_->unlock()) : DD_OK;
}

bool SurfaceObject::is_lost() const {
    const bool can_be_lost = (caps_ & (DDSCAPS_VIDEOMEMORY | DDSCAPS_PRIMARYSURFACE)) != 0;
    return can_be_lost && mode_changes_ != screen().mode_changes();
}

HRESULT SurfaceObject::restore() {
    if (!is_lost()) {
        return DD_OK;
    }
    if (!front_.expired()) {
        return DDERR_IMPLICITLYCREATED;
    }
    if ((caps_ & DDSCAPS_PRIMARYSURFACE) != 0) {
        if (DisplayMode{pixels_->size(), pixels_->format()} != screen().mode()) {
            return DDERR_WRONGMODE;
        }
        screen().set_surface(pixels_);
    }
    for (SurfaceObject* one = this; one != nullptr; one = one->back_.get()) {
        one->mode_changes_ = screen().mode_changes();
    }
    return DD_OK;
}

HRESULT SurfaceObject::set_color_key(DWORD flags, const DDCOLORKEY* key) {
    const auto which = static_cast<ddraw::KeyFlags>(flags);
    return hresult(key != nullptr ? pixels_->set_color_key(which, key_of(*key))
                                  : pixels_->set_color_key(which, nullptr));
}

HRESULT SurfaceObject::get_color_key(DWORD flags, DDCOLORKEY* key) const {
    ddraw::ColorKey found;
    const ddraw::Result result = pixels_->get_color_key(static_cast<ddraw::KeyFlags>(flags), found);
    return failed(result) ? hresult(result) : answer(key, DDCOLORKEY{found.low, found.high});
}

HRESULT SurfaceObject::set_palette(IDirectDrawPalette* palette) {
    if (is_lost()) {
        return DDERR_SURFACELOST;
    }
    const HRESULT result = after_drawing(pixels_->set_palette(colors_of(palette)));
    if (result == DD_OK) {
        palette_ = reference_to(palette);
    }
    return result;
}

HRESULT SurfaceObject::set_clipper(IDirectDrawClipper* clipper) {
    clipper_ = reference_to(clipper);
    return hresult(pixels_->set_clipper(clip_list_of(clipper)));
}

HRESULT create_pixels(const DDSURFACEDESC2& desc, std::shared_ptr<ddraw::Surface>& pixels) {
    const bool is_primary = (desc.ddsCaps.dwCaps & DDSCAPS_PRIMARYSURFACE) != 0;
    const auto gives = [&](DWORD field) { return (desc.dwFlags & field) != 0; };
    const auto format =
        gives(DDSD_PIXELFORMAT) && !is_primary ? format_described(desc.ddpfPixelFormat) : screen().mode().format;
    if (!format) {
        return DDERR_INVALIDPIXELFORMAT;
    }
    const ddraw::SurfaceDesc wanted{
        .size =
            is_primary ? screen().mode().size : Size{static_cast<int>(desc.dwWidth), static_cast<int>(desc.dwHeight)},
        .format = *format,
        .back_buffers = (desc.ddsCaps.dwCaps & DDSCAPS_FLIP) != 0 ? static_cast<int>(desc.dwBackBufferCount) : 0,
        .src_key = gives(DDSD_CKSRCBLT) ? std::optional(key_of(desc.ddckCKSrcBlt)) : std::nullopt,
        .dest_key = gives(DDSD_CKDESTBLT) ? std::optional(key_of(desc.ddckCKDestBlt)) : std::nullopt,
        .memory = gives(DDSD_LPSURFACE) ? desc.lpSurface : nullptr,
        .pitch = desc.lPitch,
    };
    std::unique_ptr<ddraw::Surface> made;
    const ddraw::Result result = ddraw::Surface::create(wanted, made);
    if (made) {
        pixels = std::move(made);
    }
    return hresult(result);
}

} // namespace blitloom::win32
