/* Windows, their messages and timers, and the helpers for rectangles. */
#include "programs.h"
#include "resource.h"

#include <windowsx.h>

static BOOL on_create(HWND window, LPCREATESTRUCT request) {
    (void)window;
    printf("create %s %d %d %d\n", request->lpszName, request->x, request->cy, request->lpCreateParams != NULL);
    return TRUE;
}

static void on_size(HWND window, UINT state, int width, int height) {
    (void)window;
    printf("size %u %d %d\n", state, width, height);
}

static void on_key(HWND window, UINT key, BOOL down, int repeats, UINT flags) {
    (void)window;
    printf("key %x %d %d %x\n", key, down, repeats, flags);
}

static LRESULT CALLBACK print_message(HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
    PAINTSTRUCT paint;
    switch (message) {
        HANDLE_MSG(window, WM_CREATE, on_create);
        HANDLE_MSG(window, WM_SIZE, on_size);
        HANDLE_MSG(window, WM_KEYDOWN, on_key);
    case WM_PAINT:
        BeginPaint(window, &paint);
        show_rect("paint", paint.rcPaint);
        EndPaint(window, &paint);
        return 0;
    case WM_TIMER:
        KillTimer(window, wParam);
        PostMessage(window, WM_CLOSE, 0, 0);
        /* fall through */
    case WM_SHOWWINDOW:
    case WM_ACTIVATEAPP:
    case WM_CHAR:
    case WM_COMMAND:
    case WM_USER:
    case WM_CLOSE:
        printf("message %x %x\n", message, (unsigned)wParam);
        break;
    case WM_DESTROY:
        PostQuitMessage(7);
        break;
    default:
        break;
    }
    return DefWindowProc(window, message, wParam, lParam);
}

static void rectangles(void) {
    const RECT a = {0, 0, 10, 10}, others[] = {{5, -5, 20, 20}, {10, 0, 20, 10}, {2, 2, 4, 4}, {9, 9, 3, 3}};
    RECT rect;
    for (size_t i = 0; i < ARRAYSIZE(others); ++i) {
        SHOW(IntersectRect(&rect, &a, &others[i]));
        show_rect("both", rect);
        SHOW(UnionRect(&rect, &a, &others[i]));
        show_rect("either", rect);
        SHOW(SubtractRect(&rect, &a, &others[i]));
        show_rect("less", rect);
        SHOW(PtInRect(&others[i], ((POINT){10, 9})));
    }
    const DWORD styles[] = {WS_POPUP, WS_POPUPWINDOW, WS_CAPTION, WS_OVERLAPPEDWINDOW, WS_POPUP | WS_THICKFRAME};
    for (size_t i = 0; i < ARRAYSIZE(styles); ++i) {
        rect = a;
        AdjustWindowRectEx(&rect, styles[i], FALSE, i == 2 ? WS_EX_CLIENTEDGE : 0);
        show_rect("framed", rect);
    }
}

void run_messages(void) {
    const HWND window = open_window(print_message, WS_OVERLAPPEDWINDOW);
    const HACCEL table = LoadAccelerators(GetModuleHandle(NULL), MAKEINTRESOURCE(IDR_KEYS));
    const RECT part = {5, 6, 500, 20};
    POINT corner = {0, 0};
    MSG message;
    SHOW(ShowWindow(window, SW_SHOW));
    UpdateWindow(window);
    ClientToScreen(window, &corner);
    SHOW(MAKELONG(corner.x, corner.y));
    SHOW(SetWindowLongPtr(window, GWLP_USERDATA, 5));
    SHOW(GetWindowLongPtr(window, GWLP_USERDATA));
    SHOW(GetWindowStyle(window));
    SHOW(CreateWindow("Absent", "", 0, 0, 0, 1, 1, NULL, NULL, NULL, NULL));
    SHOW(ShowCursor(FALSE));
    SHOW(ShowCursor(TRUE));
    while (PeekMessage(&message, NULL, 0, 0, PM_REMOVE)) {
        DefWindowProc(message.hwnd, message.message, message.wParam, message.lParam);
    }

    const DWORD start = GetTickCount();
    SHOW(SetTimer(window, 3, 60, NULL));
    InvalidateRect(window, &part, FALSE);
    PostMessage(window, WM_USER, 1, 0);
    PostMessage(window, WM_KEYDOWN, VK_F5, 0x3f0001);
    PostMessage(window, WM_CHAR, 'q', 1);
    PostMessage(window, WM_KEYDOWN, VK_LEFT, 0x14b0001);
    PostMessage(window, WM_KEYDOWN, 'A', 0x1e0001);
    SHOW(PeekMessage(&message, window, WM_CHAR, WM_CHAR, PM_NOREMOVE) && message.wParam == 'q');
    while (GetMessage(&message, NULL, 0, 0) > 0) {
        if (!TranslateAccelerator(window, table, &message)) {
            TranslateMessage(&message);
            DispatchMessage(&message);
        }
    }
    SHOW(message.wParam);
    SHOW(GetTickCount() - start >= 40);
    SHOW(IsWindow(window));
    rectangles();
}
