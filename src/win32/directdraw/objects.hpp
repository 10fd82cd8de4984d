#pragma once

#include "win32/directdraw/com.hpp"
#include "win32/screen/screen.hpp"

#include <vector>

namespace blitloom::win32 {

class SurfaceObject;

/// The format as DirectDraw describes it, and back.
DDPIXELFORMAT describe_format(Format format);
std::optional<Format> format_described(const DDPIXELFORMAT& description);

/// What a game gets from DirectDrawCreate().
class Device final : public ComObject {
public:
    Device();
    ~Device() override;

    IUnknown* find_interface(const GUID& id) override;

    HRESULT initialize();
    HRESULT set_cooperative_level(HWND window, DWORD flags);
    [[nodiscard]] bool has_level() const { return has_level_; }
    HRESULT set_display_mode(DWORD width, DWORD height, DWORD depth);
    HRESULT restore_display_mode();
    /// `creator` is the interface that the game called, and `id` the one that it gets.
    HRESULT create_surface(const DDSURFACEDESC2& desc, const GUID& creator, const GUID& id, void** surface);
    HRESULT restore_all_surfaces();
    /// Null if there is none, or it is lost.
    [[nodiscard]] SurfaceObject* primary() const;

    /// Its surfaces that the game holds. Each removes itself.
    std::vector<SurfaceObject*> surfaces;

private:
    struct Interfaces;

    void on_last_release() override;
    HRESULT check_surface(const DDSURFACEDESC2& desc) const;
    void change_mode(DisplayMode mode);

    std::unique_ptr<Interfaces> interfaces_;
    bool initialized_ = false;
    bool has_level_ = false;
    bool exclusive_ = false;
    bool changed_mode_ = false;
    HWND window_ = nullptr;
};

/// One surface. A primary owns the rest of its flipping chain.
class SurfaceObject final : public ComObject {
public:
    SurfaceObject(std::shared_ptr<Device> device, const GUID& creator, std::shared_ptr<ddraw::Surface> pixels,
                  DWORD caps);
    ~SurfaceObject() override;

    IUnknown* find_interface(const GUID& id) override;
    /// Ends the making of a surface that the game asked for: puts a primary on the screen, and makes an object for each
    /// back buffer, held by the interface `id`.
    void complete(const GUID& id);

    [[nodiscard]] DWORD caps() const { return caps_; }
    [[nodiscard]] DDSURFACEDESC2 description() const;
    HRESULT set_memory(const DDSURFACEDESC2& desc);
    /// The one that follows it in its chain, which for the last is the first. Null without a chain.
    [[nodiscard]] SurfaceObject* next() const;
    [[nodiscard]] SurfaceObject* attached(DWORD caps) const;
    HRESULT get_device(void** device);

    HRESULT blt(const RECT* rect, const SurfaceObject* source, const RECT* source_rect, DWORD flags, const DDBLTFX* fx,
                bool dest_key_from_source);
    HRESULT blt_fast(DWORD x, DWORD y, const SurfaceObject* source, const RECT* source_rect, DWORD flags);
    HRESULT flip(const SurfaceObject* target, DWORD flags);
    HRESULT lock(const RECT* rect, DDSURFACEDESC2& desc);
    HRESULT unlock();
    HRESULT get_dc(HDC* dc);
    HRESULT release_dc(HDC dc);
    [[nodiscard]] bool is_lost() const;
    HRESULT restore();

    HRESULT set_color_key(DWORD flags, const DDCOLORKEY* key);
    HRESULT get_color_key(DWORD flags, DDCOLORKEY* key) const;
    HRESULT set_palette(IDirectDrawPalette* palette);
    [[nodiscard]] IDirectDrawPalette* palette() const { return palette_.get(); }
    HRESULT set_clipper(IDirectDrawClipper* clipper);
    [[nodiscard]] IDirectDrawClipper* clipper() const { return clipper_.get(); }

private:
    struct Interfaces;

    void on_last_release() override;
    HRESULT after_drawing(ddraw::Result result) const;

    std::unique_ptr<Interfaces> interfaces_;
    std::shared_ptr<Device> device_;
    GUID creator_;
    /// From version 4 on, a surface holds the interface that made it.
    Reference<IUnknown> device_reference_;
    std::shared_ptr<ddraw::Surface> pixels_;
    DWORD caps_;
    /// Screen::mode_changes() when it was made or restored.
    int mode_changes_;
    std::shared_ptr<SurfaceObject> back_;
    Reference<IUnknown> back_reference_;
    std::weak_ptr<ComObject> front_;
    Reference<IDirectDrawPalette> palette_;
    Reference<IDirectDrawClipper> clipper_;
    HDC dc_ = nullptr;
    bool dc_holds_lock_ = false;
    /// Games keep the address from Lock and write through it later. Holding a view tells the surface to expect that.
    std::vector<ImageView> lent_;
};

/// Leaves `pixels` as it is if it fails.
HRESULT create_pixels(const DDSURFACEDESC2& desc, std::shared_ptr<ddraw::Surface>& pixels);
HRESULT create_palette(DWORD flags, PALETTEENTRY* entries, IDirectDrawPalette** palette);
/// Null for null.
std::shared_ptr<ddraw::SurfacePalette> colors_of(IDirectDrawPalette* palette);
std::shared_ptr<ddraw::Clipper> clip_list_of(IDirectDrawClipper* clipper);

/// What does not depend on a Device, since there is one monitor.
DDSURFACEDESC2 describe_mode(DisplayMode mode);
std::vector<DDSURFACEDESC2> display_modes(const DDSURFACEDESC2& filter, DWORD flags);
std::optional<DisplayMode> find_mode(DWORD width, DWORD height, DWORD depth);
HRESULT get_device_caps(DDCAPS* caps);
DDDEVICEIDENTIFIER2 device_identifier();
/// Nothing during the vertical blank.
std::optional<DWORD> scan_line();
HRESULT wait_for_vertical_blank(DWORD flags);
inline constexpr DWORD video_memory = 256U << 20U;

} // namespace blitloom::win32
