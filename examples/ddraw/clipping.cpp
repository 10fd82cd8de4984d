// Three ways to clip, in plain DirectDraw. This file builds unchanged on Windows and on blitloom::win32.
//
//   1. A clipper that follows the window keeps the frame off the rest of the desktop.
//   2. A clipper with a list lets Blt draw only on four panes, on the left.
//   3. BltFast refuses clippers, so on the right each rectangle is trimmed by hand.

#include <ddraw.h>
#include <windows.h>

namespace {

const int width = 640;
const int height = 360;
const int ball_size = 72;
const RECT panes[] = {{20, 40, 155, 185}, {165, 40, 300, 185}, {20, 195, 155, 340}, {165, 195, 300, 340}};
const RECT field = {340, 40, 620, 340};

IDirectDraw7* device;
IDirectDrawSurface7* primary;
IDirectDrawSurface7* back;
IDirectDrawSurface7* ball;
IDirectDrawClipper* pane_clipper;

/// With no size, it is the primary.
IDirectDrawSurface7* create_surface(DWORD across, DWORD down) {
    DDSURFACEDESC2 desc = {};
    desc.dwSize = sizeof desc;
    desc.dwFlags = across == 0 ? DDSD_CAPS : DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT;
    desc.ddsCaps.dwCaps = across == 0 ? DDSCAPS_PRIMARYSURFACE : DDSCAPS_OFFSCREENPLAIN;
    desc.dwWidth = across;
    desc.dwHeight = down;
    IDirectDrawSurface7* surface = nullptr;
    device->CreateSurface(&desc, &surface, nullptr);
    return surface;
}

/// Rings on black, which is 0 at every depth and so makes a simple key.
void paint_ball() {
    HDC dc = nullptr;
    ball->GetDC(&dc);
    PatBlt(dc, 0, 0, ball_size, ball_size, BLACKNESS);
    SelectObject(dc, GetStockObject(WHITE_PEN));
    SelectObject(dc, GetStockObject(DC_BRUSH));
    for (int inset = 0; inset < ball_size / 2; inset += 12) {
        SetDCBrushColor(dc, RGB(240, 70 + 6 * inset, 60));
        Ellipse(dc, inset, inset, ball_size - inset, ball_size - inset);
    }
    ball->ReleaseDC(dc);
    DDCOLORKEY black = {0, 0};
    ball->SetColorKey(DDCKEY_SRCBLT, &black);
}

bool start(HWND window) {
    IDirectDrawClipper* window_clipper = nullptr;
    if (FAILED(DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&device), IID_IDirectDraw7, nullptr)) ||
        FAILED(device->SetCooperativeLevel(window, DDSCL_NORMAL)) ||
        FAILED(device->CreateClipper(0, &window_clipper, nullptr)) ||
        FAILED(device->CreateClipper(0, &pane_clipper, nullptr))) {
        return false;
    }
    primary = create_surface(0, 0);
    back = create_surface(width, height);
    ball = create_surface(ball_size, ball_size);
    if (primary == nullptr || back == nullptr || ball == nullptr) {
        return false;
    }
    paint_ball();

    window_clipper->SetHWnd(0, window);
    primary->SetClipper(window_clipper);
    window_clipper->Release();

    // A clip list names where drawing is allowed. One clipper cannot have both a list and a window.
    struct {
        RGNDATAHEADER header;
        RECT rects[ARRAYSIZE(panes)];
    } list = {{sizeof(RGNDATAHEADER), RDH_RECTANGLES, ARRAYSIZE(panes), sizeof panes, {20, 40, 300, 340}}, {}};
    CopyMemory(list.rects, panes, sizeof panes);
    return SUCCEEDED(pane_clipper->SetClipList(reinterpret_cast<RGNDATA*>(&list), 0));
}

/// Draws the part of a source rectangle that falls within `limits`. The position moves with the trimmed edges, and a
/// sprite that is wholly outside is no error.
HRESULT blt_fast_clipped(int x, int y, IDirectDrawSurface7* source, const RECT& part, const RECT& limits) {
    RECT place = part;
    OffsetRect(&place, x - part.left, y - part.top);
    if (IntersectRect(&place, &place, &limits) == FALSE) {
        return DD_OK;
    }
    RECT visible = place;
    OffsetRect(&visible, part.left - x, part.top - y);
    return back->BltFast(place.left, place.top, source, &visible, DDBLTFAST_SRCCOLORKEY | DDBLTFAST_WAIT);
}

void draw_background() {
    HDC dc = nullptr;
    if (FAILED(back->GetDC(&dc))) {
        return;
    }
    auto* const brush = static_cast<HBRUSH>(GetStockObject(DC_BRUSH));
    const RECT all = {0, 0, width, height};
    SetDCBrushColor(dc, RGB(28, 32, 48));
    FillRect(dc, &all, brush);
    SetDCBrushColor(dc, RGB(64, 112, 160));
    for (const RECT& pane : panes) {
        FillRect(dc, &pane, brush);
    }
    FillRect(dc, &field, brush);
    SetBkMode(dc, TRANSPARENT);
    SetTextColor(dc, RGB(255, 255, 255));
    TextOut(dc, 20, 14, "Blt through a clip list", 23);
    TextOut(dc, 340, 14, "BltFast, trimmed by hand", 24);
    back->ReleaseDC(dc);
}

/// Runs from -ball_size up to `length` and back.
int bounce(int distance, int length) {
    const int span = length + ball_size;
    return abs(distance % (2 * span) - span) - ball_size;
}

void draw_frame(HWND window, int frame) {
    draw_background();
    const RECT whole_ball = {0, 0, ball_size, ball_size};
    for (int i = 1; i <= 7; ++i) {
        const int x = bounce(frame * (1 + i % 3) + 97 * i, 280);
        const int y = 40 + bounce(frame * (1 + i % 2) + 41 * i * i, 300);
        RECT place = {20 + x, y, 20 + x + ball_size, y + ball_size};
        back->SetClipper(pane_clipper);
        back->Blt(&place, ball, nullptr, DDBLT_KEYSRC | DDBLT_WAIT, nullptr);
        back->SetClipper(nullptr);
        blt_fast_clipped(field.left + x, y, ball, whole_ball, field);
    }

    // The primary is the whole desktop, so the client area is given in its coordinates.
    RECT client;
    GetClientRect(window, &client);
    MapWindowPoints(window, HWND_DESKTOP, reinterpret_cast<POINT*>(&client), 2);
    device->WaitForVerticalBlank(DDWAITVB_BLOCKBEGIN, nullptr);
    if (primary->Blt(&client, back, nullptr, DDBLT_WAIT, nullptr) == DDERR_SURFACELOST) {
        device->RestoreAllSurfaces();
        paint_ball();
    }
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == WM_KEYDOWN && wparam == VK_ESCAPE) {
        DestroyWindow(window);
    } else if (message == WM_DESTROY) {
        PostQuitMessage(0);
    }
    return DefWindowProc(window, message, wparam, lparam);
}

} // namespace

int WINAPI WinMain(HINSTANCE instance, HINSTANCE /*previous*/, LPSTR /*command_line*/, int show) {
    WNDCLASS kind = {};
    kind.lpfnWndProc = on_message;
    kind.hInstance = instance;
    kind.hCursor = LoadCursor(nullptr, IDC_ARROW);
    kind.lpszClassName = "Clipping";
    RegisterClass(&kind);
    RECT frame = {0, 0, width, height};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    HWND window = CreateWindow("Clipping", "Three ways to clip", WS_OVERLAPPEDWINDOW, CW_USEDEFAULT, CW_USEDEFAULT,
                               frame.right - frame.left, frame.bottom - frame.top, nullptr, nullptr, instance, nullptr);
    if (!start(window)) {
        MessageBox(window, "DirectDraw could not be started.", "Three ways to clip", MB_ICONERROR);
        return 1;
    }
    ShowWindow(window, show);

    MSG message = {};
    for (int frames = 0; message.message != WM_QUIT;) {
        if (PeekMessage(&message, nullptr, 0, 0, PM_REMOVE) != FALSE) {
            DispatchMessage(&message);
        } else {
            draw_frame(window, frames++);
        }
    }
    pane_clipper->Release();
    ball->Release();
    back->Release();
    primary->Release();
    device->Release();
    return static_cast<int>(message.wParam);
}
