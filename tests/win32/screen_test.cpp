// What the user sees in the host, and when.
#include "game.hpp"

namespace blitloom::win32 {
namespace {

class Primary : public Game {
protected:
    void open(DWORD level, DWORD depth) {
        DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&device), IID_IDirectDraw7, nullptr);
        ASSERT_EQ(device->SetCooperativeLevel(window, level), DD_OK);
        DDSURFACEDESC2 desc{};
        desc.dwSize = sizeof desc;
        desc.dwFlags = DDSD_CAPS;
        desc.ddsCaps.dwCaps = DDSCAPS_PRIMARYSURFACE;
        if (level != DDSCL_NORMAL) {
            ASSERT_EQ(device->SetDisplayMode(40, 30, depth, 0, 0), DD_OK);
            desc.dwFlags |= DDSD_BACKBUFFERCOUNT;
            desc.ddsCaps.dwCaps |= DDSCAPS_FLIP | DDSCAPS_COMPLEX;
            desc.dwBackBufferCount = 1;
        }
        ASSERT_EQ(device->CreateSurface(&desc, &primary, nullptr), DD_OK);
        DDSCAPS2 caps{DDSCAPS_BACKBUFFER, 0, 0, 0};
        primary->GetAttachedSurface(&caps, &back);
    }

    /// In the order that crashes careless implementations.
    void TearDown() override {
        device->Release();
        primary->Release();
        if (back != nullptr) {
            back->Release();
        }
        Game::TearDown();
    }

    static void fill(IDirectDrawSurface7* surface, RECT rect, DWORD pixel) {
        DDBLTFX fx{};
        fx.dwFillColor = pixel;
        ASSERT_EQ(surface->Blt(&rect, nullptr, nullptr, DDBLT_COLORFILL, &fx), DD_OK);
    }

    static constexpr DWORD full_screen = DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN;
    IDirectDraw7* device = nullptr;
    IDirectDrawSurface7* primary = nullptr;
    IDirectDrawSurface7* back = nullptr;
};

TEST_F(Primary, ShowsTheWindowsPartOfTheDesktop) {
    open(DDSCL_NORMAL, 0);
    fill(primary, {0, 0, 32, 23}, 0x123456);
    pump();
    EXPECT_EQ(host().size(), (Size{64, 48}));
    EXPECT_EQ(host().title(), "Caf\u00e9");
    EXPECT_EQ(shown({1, 2}), 0x123456U);
    EXPECT_EQ(shown({2, 2}), 0U);

    auto* const dc = GetDC(window);
    SetPixel(dc, 5, 6, RGB(1, 2, 3));
    ReleaseDC(window, dc);
    pump();
    EXPECT_EQ(shown({5, 6}), 0x010203U);
}

TEST_F(Primary, ShowsOnFlipAtEachDepthAndKeepsThePace) {
    for (const auto& [depth, red] : {std::pair{15U, 0x7c00U}, {16, 0xf800}, {24, 0xff0000}, {32, 0xff0000}}) {
        if (primary != nullptr) {
            back->Release();
            primary->Release();
            device->Release();
        }
        open(full_screen, depth);
        fill(back, {39, 29, 40, 30}, red);
        ASSERT_EQ(primary->Flip(nullptr, DDFLIP_WAIT), DD_OK);
        EXPECT_EQ(host().size(), (Size{40, 30}));
        EXPECT_EQ(shown({39, 29}), 0xff0000U) << depth;
    }
    const DWORD start = timeGetTime();
    for (int i = 0; i < 4; ++i) {
        primary->Flip(nullptr, DDFLIP_WAIT);
    }
    EXPECT_GE(timeGetTime() - start, 40U);
}

TEST_F(Primary, ShowsOnUnlockAndOnAChangeOfPalette) {
    open(full_screen, 8);
    PALETTEENTRY entries[256] = {{}, {10, 20, 30, 0}};
    IDirectDrawPalette* palette = nullptr;
    device->CreatePalette(DDPCAPS_8BIT, entries, &palette, nullptr);
    primary->SetPalette(palette);
    pump();

    DDSURFACEDESC2 desc{};
    desc.dwSize = sizeof desc;
    primary->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr);
    static_cast<BYTE*>(desc.lpSurface)[desc.lPitch + 3] = 1;
    primary->Unlock(nullptr);
    pump();
    EXPECT_EQ(shown({3, 1}), 0x0a141eU);

    entries[0] = {40, 50, 60, 0};
    palette->SetEntries(0, 1, 1, entries);
    device->WaitForVerticalBlank(DDWAITVB_BLOCKBEGIN, nullptr);
    EXPECT_EQ(shown({3, 1}), 0x28323cU);
    palette->Release();
}

TEST_F(Primary, BlitsSeeWritesThroughAnAddressThatWasKept) {
    open(full_screen, 16);
    DDSURFACEDESC2 desc{};
    desc.dwSize = sizeof desc;
    DDCOLORKEY key{};
    back->SetColorKey(DDCKEY_SRCBLT, &key);
    back->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr);
    back->Unlock(nullptr);
    for (const auto& [pixel, color] : {std::pair{0x1f, 0xffU}, {0xf800, 0xff0000}}) {
        *static_cast<WORD*>(desc.lpSurface) = static_cast<WORD>(pixel);
        for (int i = 0; i < 300; ++i) {
            primary->BltFast(0, 0, back, nullptr, DDBLTFAST_SRCCOLORKEY);
        }
        pump();
        EXPECT_EQ(shown({0, 0}), color);
    }
}

} // namespace
} // namespace blitloom::win32
