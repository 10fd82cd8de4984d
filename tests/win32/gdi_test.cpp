// GDI's short cuts: the matches that it remembers, the copies that it leaves out, and the clip of a covered window.
#include "game.hpp"

#include <random>

namespace blitloom::win32 {
namespace {

/// A top-down DIB section of 8 x 4 in a memory context. Its pixels and colours are noise.
struct Section {
    Section(WORD depth, std::uint32_t seed) : bytes(std::size_t{8} * 4 * depth / 8) {
        std::mt19937 random(seed);
        info.header = {sizeof info.header, 8, -4, 1, depth, BI_RGB, 0, 0, 0, 0, 0};
        std::ranges::generate(info.colors, [&] { return static_cast<DWORD>(random()); });
        bitmap = CreateDIBSection(nullptr, description(), DIB_RGB_COLORS, reinterpret_cast<void**>(&bits), nullptr, 0);
        SelectObject(dc, bitmap);
        std::generate_n(bits, bytes, [&] { return static_cast<BYTE>(random()); });
    }
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
    ~Section() {
        DeleteDC(dc);
        DeleteObject(bitmap);
    }

    [[nodiscard]] const BITMAPINFO* description() const { return reinterpret_cast<const BITMAPINFO*>(&info); }
    [[nodiscard]] std::vector<BYTE> pixels() const { return {bits, bits + bytes}; }

    struct {
        BITMAPINFOHEADER header;
        std::array<DWORD, 256> colors;
    } info{};
    std::size_t bytes;
    BYTE* bits = nullptr;
    HBITMAP bitmap = nullptr;
    HDC dc = CreateCompatibleDC(nullptr);
};

TEST_F(Game, BlitsBetweenDepthsAsIfTheSourceWereConvertedFirst) {
    for (const WORD from : std::array<WORD, 4>{8, 16, 24, 32}) {
        for (const WORD to : std::array<WORD, 4>{8, 16, 24, 32}) {
            const Section source(from, 1);
            // With a key, GDI converts a copy.
            const Section converted(to, 2);
            PatBlt(converted.dc, 0, 0, 8, 4, BLACKNESS);
            TransparentBlt(converted.dc, 0, 0, 8, 4, source.dc, 0, 0, 8, 4, PALETTEINDEX(0));
            for (const DWORD rop : std::array<DWORD, 6>{SRCCOPY, SRCAND, SRCPAINT, SRCINVERT, SRCERASE, MERGEPAINT}) {
                const Section direct(to, 2);
                const Section wanted(to, 2);
                BitBlt(direct.dc, 1, 1, 8, 4, source.dc, 0, 0, rop);
                BitBlt(wanted.dc, 1, 1, 8, 4, converted.dc, 0, 0, rop);
                EXPECT_EQ(direct.pixels(), wanted.pixels()) << from << " to " << to << ", " << std::hex << rop;
            }
        }
    }
}

TEST_F(Game, MatchesColoursAnewWhenAPaletteChanges) {
    const Section target(8, 1);
    const Section source(8, 2);
    const RGBQUAD wanted{1, 2, 3, 0};
    const RGBQUAD other{200, 200, 200, 0};
    source.bits[0] = 7;
    SetDIBColorTable(source.dc, 7, 1, &wanted);
    for (const UINT index : {90U, 40U}) {
        SetDIBColorTable(target.dc, index, 1, &wanted);
        BitBlt(target.dc, 0, 0, 1, 1, source.dc, 0, 0, SRCCOPY);
        SetPixel(target.dc, 1, 0, RGB(3, 2, 1));
        EXPECT_EQ(target.bits[0], index);
        EXPECT_EQ(target.bits[1], index);
        SetDIBColorTable(target.dc, index, 1, &other);
    }
}

TEST_F(Game, TakesADibsBitsAtAnyAddress) {
    const Section source(32, 1);
    for (const std::size_t offset : {0U, 1U, 2U}) {
        std::vector<BYTE> moved = source.pixels();
        moved.insert(moved.begin(), offset, 0);
        const Section target(32, 2);
        StretchDIBits(target.dc, 0, 0, 8, 4, 0, 0, 8, 4, &moved[offset], source.description(), DIB_RGB_COLORS, SRCCOPY);
        EXPECT_EQ(target.pixels(), source.pixels()) << offset;
    }
}

TEST_F(Game, DrawsInsideBothItsClipAndWhatShowsOfItsWindow) {
    auto* const cover =
        CreateWindow("Game", "", WS_POPUP | WS_VISIBLE, 40, 30, 4, 4, nullptr, nullptr, nullptr, nullptr);
    pump();
    auto* const dc = GetDC(window);
    IntersectClipRect(dc, 8, 8, 20, 20);
    PatBlt(dc, -5, -5, 100, 100, WHITENESS);
    const auto is_white = [](int x, int y) { return screen().pixels().pixel({30 + x, 20 + y}) % 256 == 255; };
    EXPECT_TRUE(is_white(8, 8));
    EXPECT_TRUE(is_white(19, 19));
    EXPECT_FALSE(is_white(7, 8));
    EXPECT_FALSE(is_white(10, 10));
    ReleaseDC(window, dc);
    DestroyWindow(cover);
}

} // namespace
} // namespace blitloom::win32
