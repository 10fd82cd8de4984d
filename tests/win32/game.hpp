#pragma once

#include "win32/screen/screen.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace blitloom::win32 {

/// A game's window of 64 x 48, shown in a host that runs with no display.
class Game : public testing::Test {
protected:
    void SetUp() override {
        setenv("BLITLOOM_SCRIPT", BLITLOOM_SOURCE_DIR "/tests/win32/idle.script", 1);
        setenv("BLITLOOM_DESKTOP", "200x100x32", 1);
        WNDCLASS kind{};
        kind.style = CS_DBLCLKS;
        kind.lpfnWndProc = DefWindowProc;
        kind.hbrBackground = static_cast<HBRUSH>(GetStockObject(BLACK_BRUSH));
        kind.lpszClassName = "Game";
        RegisterClass(&kind);
        window =
            CreateWindow("Game", "Caf\xe9", WS_POPUP | WS_VISIBLE, 30, 20, 64, 48, nullptr, nullptr, nullptr, nullptr);
        pump();
    }

    void TearDown() override { DestroyWindow(window); }

    /// Lets a frame pass, and returns the messages that came of it.
    static std::vector<MSG> pump() {
        Sleep(18);
        std::vector<MSG> messages;
        for (MSG message; PeekMessage(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            messages.push_back(message);
            TranslateMessage(&message);
            DispatchMessage(&message);
        }
        return messages;
    }

    static Window& host() { return *screen().host(); }
    /// 0xRRGGBB, as the user sees it.
    static std::uint32_t shown(Point at) { return host().pixels().pixel(at) & 0xffffffU; }

    HWND window = nullptr;
};

} // namespace blitloom::win32
