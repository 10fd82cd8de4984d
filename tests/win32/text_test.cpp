// Text and curves have our own pixels, so these check where they land.
#include "game.hpp"

namespace blitloom::win32 {
namespace {

class Marks : public Game {
protected:
    void SetUp() override {
        Game::SetUp();
        dc = GetDC(window);
        SetBkColor(dc, RGB(0, 0, 255));
        SetTextColor(dc, RGB(255, 0, 0));
    }

    /// Around what has been drawn, which is then erased.
    Box drawn() const {
        RECT all{};
        for (int y = 0; y < 48; ++y) {
            for (int x = 0; x < 64; ++x) {
                const RECT pixel{x, y, x + (GetPixel(dc, x, y) != 0 ? 1 : 0), y + 1};
                UnionRect(&all, &all, &pixel);
            }
        }
        PatBlt(dc, 0, 0, 64, 48, BLACKNESS);
        return box_of(all);
    }

    HDC dc = nullptr;
};

TEST_F(Marks, TextOutFillsItsExtent) {
    SIZE size{};
    GetTextExtentPoint32(dc, "Ab\xe9", 3, &size);
    EXPECT_EQ((Size{size.cx, size.cy}), (Size{24, 16}));
    TextOut(dc, 3, 4, "Ab\xe9 and more", 3);
    EXPECT_EQ(drawn(), (Box{3, 4, 27, 20}));
    SetTextAlign(dc, TA_RIGHT | TA_BOTTOM);
    SelectObject(dc, CreateFont(32, 0, 0, 0, FW_NORMAL, 0, 0, 0, 0, 0, 0, 0, 0, "Arial"));
    TextOutW(dc, 60, 40, L"Hi", 2);
    EXPECT_EQ(drawn(), (Box{32, 8, 60, 40}));
    SetBkMode(dc, TRANSPARENT);
    TextOut(dc, 60, 40, "  ", 2);
    EXPECT_EQ(drawn(), Box{});
}

TEST_F(Marks, DrawTextWrapsAlignsAndClips) {
    RECT rect{2, 2, 50, 2};
    EXPECT_EQ(DrawText(dc, "one &two\r\nx", -1, &rect, DT_WORDBREAK | DT_CALCRECT), 48);
    EXPECT_EQ(box_of(rect), (Box{2, 2, 26, 50}));
    rect = {0, 0, 64, 48};
    DrawText(dc, "ab", -1, &rect, DT_SINGLELINE | DT_CENTER | DT_VCENTER);
    EXPECT_EQ(drawn(), (Box{24, 16, 40, 32}));
    rect = {10, 10, 30, 20};
    DrawText(dc, "far too long", -1, &rect, DT_RIGHT);
    EXPECT_EQ(drawn(), box_of(rect));
    EXPECT_EQ(DrawText(dc, "", -1, &rect, DT_WORDBREAK), 16);
}

TEST_F(Marks, CurvesTouchTheirBounds) {
    SelectObject(dc, GetStockObject(WHITE_PEN));
    Ellipse(dc, 5, 6, 30, 20);
    EXPECT_EQ(GetPixel(dc, 5, 6), 0U);
    EXPECT_EQ(drawn(), (Box{5, 6, 30, 20}));
    SelectObject(dc, CreatePen(PS_SOLID, 3, RGB(9, 9, 9)));
    RoundRect(dc, 5, 6, 30, 20, 8, 8);
    EXPECT_EQ(drawn(), (Box{4, 5, 31, 21}));
}

} // namespace
} // namespace blitloom::win32
