// Palettes and clippers. Each has one version, so each object is its own interface.
#include "win32/directdraw/objects.hpp"
#include "win32/user/windows.hpp"

namespace blitloom::win32 {
namespace {

class PaletteObject final : public ComObject, public Counted<IDirectDrawPalette, ComObject> {
public:
    explicit PaletteObject(DWORD flags)
        : Counted(*static_cast<ComObject*>(this)),
          colors(std::make_shared<ddraw::SurfacePalette>(std::span<const Color>(), (flags & DDPCAPS_ALLOW256) != 0)),
          flags_(flags & ~DWORD{DDPCAPS_INITIALIZE}) {}

    IUnknown* find_interface(const GUID& id) override {
        return pick_interface(id, {{&IID_IUnknown, this}, {&IID_IDirectDrawPalette, this}});
    }

    HRESULT GetCaps(LPDWORD caps) override {
        return answer(caps, flags_ | (is_on_screen() ? DDPCAPS_PRIMARYSURFACE : 0));
    }

    HRESULT GetEntries(DWORD flags, DWORD first, DWORD count, LPPALETTEENTRY entries) override {
        if (!names_entries(flags, first, count, entries)) {
            return DDERR_INVALIDPARAMS;
        }
        for (DWORD i = 0; i < count; ++i) {
            const Color color = colors->colors()[static_cast<std::uint8_t>(first + i)];
            entries[i] = {color.r, color.g, color.b, entry_flags_[first + i]};
        }
        return DD_OK;
    }

    HRESULT SetEntries(DWORD flags, DWORD first, DWORD count, LPPALETTEENTRY entries) override {
        if (!names_entries(flags, first, count, entries)) {
            return DDERR_INVALIDPARAMS;
        }
        std::vector<Color> wanted;
        for (const PALETTEENTRY& entry : std::span(entries, count)) {
            entry_flags_[first + wanted.size()] = entry.peFlags;
            wanted.push_back({entry.peRed, entry.peGreen, entry.peBlue});
        }
        const HRESULT result = hresult(colors->set_entries(first, wanted));
        if (is_on_screen()) {
            screen().changed();
        }
        return result;
    }

    std::shared_ptr<ddraw::SurfacePalette> colors;

private:
    static bool names_entries(DWORD flags, DWORD first, DWORD count, const void* entries) {
        return flags == 0 && entries != nullptr && std::uint64_t{first} + count <= Palette::capacity;
    }
    [[nodiscard]] bool is_on_screen() const { return screen().colors() == &colors->colors(); }

    DWORD flags_;
    std::array<BYTE, Palette::capacity> entry_flags_{};
};

class ClipperObject final : public ComObject, public Counted<IDirectDrawClipper, ComObject> {
public:
    ClipperObject() : Counted(*static_cast<ComObject*>(this)) {}

    IUnknown* find_interface(const GUID& id) override {
        return pick_interface(id, {{&IID_IUnknown, this}, {&IID_IDirectDrawClipper, this}});
    }

    HRESULT Initialize(LPDIRECTDRAW /*device*/, DWORD /*flags*/) override { return DD_OK; }
    HRESULT GetHWnd(HWND* window) override { return answer(window, window_); }
    HRESULT IsClipListChanged(BOOL* changed) override { return answer(changed, BOOL{list->is_clip_list_changed()}); }

    HRESULT SetHWnd(DWORD flags, HWND window) override {
        const auto found = find_window(window);
        if (flags != 0 || (window != nullptr && !found)) {
            return DDERR_INVALIDPARAMS;
        }
        window_ = window;
        return hresult(list->set_hwnd(found ? found->client : ddraw::Window()));
    }

    HRESULT GetClipList(LPRECT limit, LPRGNDATA region, LPDWORD size) override {
        const Box box = limit != nullptr ? box_of(*limit) : Box{};
        return size != nullptr ? hresult(list->get_clip_list(limit != nullptr ? &box : nullptr, region, *size))
                               : DDERR_INVALIDPARAMS;
    }

    HRESULT SetClipList(LPRGNDATA region, DWORD /*flags*/) override {
        if (region == nullptr) {
            return hresult(list->set_clip_list(nullptr));
        }
        const std::size_t size = sizeof region->rdh + region->rdh.nCount * sizeof(RECT);
        return hresult(list->set_clip_list(std::span(reinterpret_cast<const std::uint8_t*>(region), size)));
    }

    std::shared_ptr<ddraw::Clipper> list = std::make_shared<ddraw::Clipper>();

private:
    HWND window_ = nullptr;
};

} // namespace

HRESULT create_palette(DWORD flags, PALETTEENTRY* entries, IDirectDrawPalette** palette) {
    if ((flags & (DDPCAPS_1BIT | DDPCAPS_2BIT | DDPCAPS_4BIT | DDPCAPS_8BIT | DDPCAPS_8BITENTRIES)) != DDPCAPS_8BIT) {
        return DDERR_INVALIDPARAMS;
    }
    const auto made = std::make_shared<PaletteObject>(flags);
    const HRESULT result = made->SetEntries(0, 0, Palette::capacity, entries);
    return FAILED(result) ? result : hand_out(made.get(), palette);
}

std::shared_ptr<ddraw::SurfacePalette> colors_of(IDirectDrawPalette* palette) {
    return palette != nullptr ? static_cast<PaletteObject*>(palette)->colors : nullptr;
}

std::shared_ptr<ddraw::Clipper> clip_list_of(IDirectDrawClipper* clipper) {
    return clipper != nullptr ? static_cast<ClipperObject*>(clipper)->list : nullptr;
}

} // namespace blitloom::win32

HRESULT DirectDrawCreateClipper(DWORD /*flags*/, LPDIRECTDRAWCLIPPER* clipper, IUnknown* outer) {
    using namespace blitloom::win32;
    return outer != nullptr ? CLASS_E_NOAGGREGATION : hand_out(std::make_shared<ClipperObject>().get(), clipper);
}
