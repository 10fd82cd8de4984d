/* Windows, messages, input and rectangles. */
#pragma once

#include "windef.h"
#include "winuser_constants.h"
#include "winuser_messages.h"

BLITLOOM_BEGIN_C

typedef LRESULT (*WNDPROC)(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
typedef void (*TIMERPROC)(HWND window, UINT message, UINT_PTR id, DWORD time);

#define BLITLOOM_CLASS_FIELDS(Text)                                                                                    \
    UINT style;                                                                                                        \
    WNDPROC lpfnWndProc;                                                                                               \
    int cbClsExtra, cbWndExtra;                                                                                        \
    HINSTANCE hInstance;                                                                                               \
    HICON hIcon;                                                                                                       \
    HCURSOR hCursor;                                                                                                   \
    HBRUSH hbrBackground;                                                                                              \
    Text lpszMenuName, lpszClassName

#define BLITLOOM_WINDOW_TYPES(form, Text)                                                                              \
    typedef struct tagWNDCLASS##form {                                                                                 \
        BLITLOOM_CLASS_FIELDS(Text);                                                                                   \
    } WNDCLASS##form;                                                                                                  \
    typedef struct tagWNDCLASSEX##form {                                                                               \
        UINT cbSize;                                                                                                   \
        BLITLOOM_CLASS_FIELDS(Text);                                                                                   \
        HICON hIconSm;                                                                                                 \
    } WNDCLASSEX##form;                                                                                                \
    typedef struct tagCREATESTRUCT##form {                                                                             \
        LPVOID lpCreateParams;                                                                                         \
        HINSTANCE hInstance;                                                                                           \
        HMENU hMenu;                                                                                                   \
        HWND hwndParent;                                                                                               \
        int cy, cx, y, x;                                                                                              \
        LONG style;                                                                                                    \
        Text lpszName, lpszClass;                                                                                      \
        DWORD dwExStyle;                                                                                               \
    } CREATESTRUCT##form
BLITLOOM_WINDOW_TYPES(A, LPCSTR);
BLITLOOM_WINDOW_TYPES(W, LPCWSTR);
typedef BLITLOOM_AW(WNDCLASS) WNDCLASS, *LPWNDCLASS;
typedef BLITLOOM_AW(WNDCLASSEX) WNDCLASSEX, *LPWNDCLASSEX;
typedef BLITLOOM_AW(CREATESTRUCT) CREATESTRUCT, *LPCREATESTRUCT;

typedef struct tagMSG {
    HWND hwnd;
    UINT message;
    WPARAM wParam;
    LPARAM lParam;
    DWORD time;
    POINT pt;
} MSG, *PMSG, *LPMSG;

typedef struct tagPAINTSTRUCT {
    HDC hdc;
    BOOL fErase;
    RECT rcPaint;
    BOOL fRestore, fIncUpdate;
    BYTE rgbReserved[32];
} PAINTSTRUCT, *LPPAINTSTRUCT;

typedef struct tagMINMAXINFO {
    POINT ptReserved, ptMaxSize, ptMaxPosition, ptMinTrackSize, ptMaxTrackSize;
} MINMAXINFO, *LPMINMAXINFO;

#define MAKEWPARAM(low, high) ((WPARAM)(DWORD)MAKELONG(low, high))
#define MAKELPARAM(low, high) ((LPARAM)(DWORD)MAKELONG(low, high))
#define MAKEPOINTS(lparam) (*(POINTS*)&(lparam))
#define GET_WHEEL_DELTA_WPARAM(wparam) ((short)HIWORD(wparam))

/* ---- Classes and windows */
ATOM RegisterClassA(const WNDCLASSA* window_class);
ATOM RegisterClassW(const WNDCLASSW* window_class);
ATOM RegisterClassExA(const WNDCLASSEXA* window_class);
ATOM RegisterClassExW(const WNDCLASSEXW* window_class);
BOOL UnregisterClassA(LPCSTR name, HINSTANCE instance);
BOOL UnregisterClassW(LPCWSTR name, HINSTANCE instance);
HWND CreateWindowExA(DWORD extended_style, LPCSTR class_name, LPCSTR title, DWORD style, int x, int y, int width,
                     int height, HWND owner, HMENU menu, HINSTANCE instance, LPVOID parameter);
HWND CreateWindowExW(DWORD extended_style, LPCWSTR class_name, LPCWSTR title, DWORD style, int x, int y, int width,
                     int height, HWND owner, HMENU menu, HINSTANCE instance, LPVOID parameter);
#define CreateWindowA(...) CreateWindowExA(0, __VA_ARGS__)
#define CreateWindowW(...) CreateWindowExW(0, __VA_ARGS__)
HWND FindWindowA(LPCSTR class_name, LPCSTR title);
BOOL SetWindowTextA(HWND window, LPCSTR title);
BOOL SetWindowTextW(HWND window, LPCWSTR title);
int GetWindowTextA(HWND window, LPSTR title, int size);
#define RegisterClass BLITLOOM_AW(RegisterClass)
#define RegisterClassEx BLITLOOM_AW(RegisterClassEx)
#define UnregisterClass BLITLOOM_AW(UnregisterClass)
#define CreateWindow BLITLOOM_AW(CreateWindow)
#define CreateWindowEx BLITLOOM_AW(CreateWindowEx)
#define FindWindow BLITLOOM_AW(FindWindow)
#define SetWindowText BLITLOOM_AW(SetWindowText)
#define GetWindowText BLITLOOM_AW(GetWindowText)
BOOL DestroyWindow(HWND window);
BOOL IsWindow(HWND window);
HMENU GetMenu(HWND window);

/* The "Long" forms carry a whole pointer too, since old code keeps one there. */
LONG_PTR GetWindowLongPtr(HWND window, int index);
LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value);
#define GetWindowLong GetWindowLongPtr
#define GetWindowLongA GetWindowLongPtr
#define GetWindowLongPtrA GetWindowLongPtr
#define SetWindowLong SetWindowLongPtr
#define SetWindowLongA SetWindowLongPtr
#define SetWindowLongPtrA SetWindowLongPtr

/* ---- Placement and focus */
BOOL ShowWindow(HWND window, int command);
BOOL IsWindowVisible(HWND window);
BOOL IsIconic(HWND window);
BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaint);
BOOL SetWindowPos(HWND window, HWND after, int x, int y, int width, int height, UINT flags);
BOOL GetWindowRect(HWND window, LPRECT rect);
BOOL GetClientRect(HWND window, LPRECT rect);
BOOL ClientToScreen(HWND window, LPPOINT point);
BOOL ScreenToClient(HWND window, LPPOINT point);
int MapWindowPoints(HWND from, HWND to, LPPOINT points, UINT count);
BOOL AdjustWindowRect(LPRECT rect, DWORD style, BOOL menu);
BOOL AdjustWindowRectEx(LPRECT rect, DWORD style, BOOL menu, DWORD extended_style);
int GetSystemMetrics(int index);
BOOL SystemParametersInfoA(UINT action, UINT number, PVOID data, UINT flags);
#define SystemParametersInfo SystemParametersInfoA
HWND GetDesktopWindow(void);
HWND GetActiveWindow(void);
HWND SetActiveWindow(HWND window);
BOOL SetForegroundWindow(HWND window);
#define GetFocus GetActiveWindow
#define GetForegroundWindow GetActiveWindow
HWND SetFocus(HWND window);

/* ---- Messages and timers. These have one form, for narrow and wide text. */
BOOL GetMessageA(LPMSG message, HWND window, UINT first, UINT last);
BOOL PeekMessageA(LPMSG message, HWND window, UINT first, UINT last, UINT flags);
BOOL WaitMessage(void);
BOOL TranslateMessage(const MSG* message);
int TranslateAcceleratorA(HWND window, HACCEL table, LPMSG message);
LRESULT DispatchMessageA(const MSG* message);
LRESULT SendMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
BOOL PostMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
void PostQuitMessage(int status);
LRESULT DefWindowProcA(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
LRESULT CallWindowProcA(WNDPROC procedure, HWND window, UINT message, WPARAM wparam, LPARAM lparam);
#define GetMessage GetMessageA
#define PeekMessage PeekMessageA
#define TranslateAccelerator TranslateAcceleratorA
#define DispatchMessage DispatchMessageA
#define SendMessage SendMessageA
#define PostMessage PostMessageA
#define DefWindowProc DefWindowProcA
#define CallWindowProc CallWindowProcA
#define GetMessageW GetMessageA
#define PeekMessageW PeekMessageA
#define DispatchMessageW DispatchMessageA
#define SendMessageW SendMessageA
#define PostMessageW PostMessageA
#define DefWindowProcW DefWindowProcA
UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC procedure);
BOOL KillTimer(HWND window, UINT_PTR id);
int MessageBoxA(HWND owner, LPCSTR text, LPCSTR title, UINT type);
int MessageBoxW(HWND owner, LPCWSTR text, LPCWSTR title, UINT type);
#define MessageBox BLITLOOM_AW(MessageBox)

/* ---- Keys and the mouse */
SHORT GetAsyncKeyState(int key);
SHORT GetKeyState(int key);
BOOL GetKeyboardState(PBYTE states);
BOOL GetCursorPos(LPPOINT point);
BOOL SetCursorPos(int x, int y);
int ShowCursor(BOOL show);
HCURSOR SetCursor(HCURSOR cursor);
BOOL ClipCursor(const RECT* rect);
HWND SetCapture(HWND window);
HWND GetCapture(void);
BOOL ReleaseCapture(void);

/* ---- Painting */
HDC GetDC(HWND window);
int ReleaseDC(HWND window, HDC dc);
HDC BeginPaint(HWND window, LPPAINTSTRUCT paint);
BOOL EndPaint(HWND window, const PAINTSTRUCT* paint);
BOOL InvalidateRect(HWND window, const RECT* rect, BOOL erase);
BOOL ValidateRect(HWND window, const RECT* rect);
BOOL GetUpdateRect(HWND window, LPRECT rect, BOOL erase);
BOOL UpdateWindow(HWND window);
int FillRect(HDC dc, const RECT* rect, HBRUSH brush);
int FrameRect(HDC dc, const RECT* rect, HBRUSH brush);
BOOL InvertRect(HDC dc, const RECT* rect);
DWORD GetSysColor(int index);
HBRUSH GetSysColorBrush(int index);
int DrawTextA(HDC dc, LPCSTR text, int length, LPRECT rect, UINT format);
int DrawTextW(HDC dc, LPCWSTR text, int length, LPRECT rect, UINT format);
#define DrawText BLITLOOM_AW(DrawText)

/* ---- Rectangles */
BOOL SetRect(LPRECT rect, int left, int top, int right, int bottom);
BOOL SetRectEmpty(LPRECT rect);
BOOL CopyRect(LPRECT rect, const RECT* source);
BOOL OffsetRect(LPRECT rect, int dx, int dy);
BOOL InflateRect(LPRECT rect, int dx, int dy);
BOOL IntersectRect(LPRECT rect, const RECT* a, const RECT* b);
BOOL UnionRect(LPRECT rect, const RECT* a, const RECT* b);
BOOL SubtractRect(LPRECT rect, const RECT* a, const RECT* b);
BOOL IsRectEmpty(const RECT* rect);
BOOL EqualRect(const RECT* a, const RECT* b);
BOOL PtInRect(const RECT* rect, POINT point);

/* ---- Resources */
HANDLE LoadImageA(HINSTANCE instance, LPCSTR name, UINT type, int width, int height, UINT flags);
HANDLE LoadImageW(HINSTANCE instance, LPCWSTR name, UINT type, int width, int height, UINT flags);
HBITMAP LoadBitmapA(HINSTANCE instance, LPCSTR name);
HBITMAP LoadBitmapW(HINSTANCE instance, LPCWSTR name);
int LoadStringA(HINSTANCE instance, UINT id, LPSTR buffer, int size);
int LoadStringW(HINSTANCE instance, UINT id, LPWSTR buffer, int size);
HACCEL LoadAcceleratorsA(HINSTANCE instance, LPCSTR name);
HACCEL LoadAcceleratorsW(HINSTANCE instance, LPCWSTR name);
#define LoadImage BLITLOOM_AW(LoadImage)
#define LoadBitmap BLITLOOM_AW(LoadBitmap)
#define LoadString BLITLOOM_AW(LoadString)
#define LoadAccelerators BLITLOOM_AW(LoadAccelerators)
/* The window keeps the system's icon and arrow, so the name is never read. */
HICON LoadIcon(HINSTANCE instance, const void* name);
#define LoadIconA LoadIcon
#define LoadIconW LoadIcon
#define LoadCursor LoadIcon
#define LoadCursorA LoadIcon
#define LoadCursorW LoadIcon

/* ---- Text. As on Windows, %ld takes a LONG, and at most 1024 characters are written. */
int wsprintfA(LPSTR buffer, LPCSTR format, ...);
int wsprintfW(LPWSTR buffer, LPCWSTR format, ...);
int wvsprintfA(LPSTR buffer, LPCSTR format, va_list arguments);
#define wsprintf BLITLOOM_AW(wsprintf)
#define wvsprintf BLITLOOM_AW(wvsprintf)

BLITLOOM_END_C
