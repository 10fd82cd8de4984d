/* Message crackers, and typed forms of common calls. */
#pragma once

#include "windows.h"

#define GET_X_LPARAM(lparam) ((int)(short)LOWORD(lparam))
#define GET_Y_LPARAM(lparam) ((int)(short)HIWORD(lparam))
#define GET_WM_COMMAND_ID(wparam, lparam) LOWORD(wparam)

#define GetWindowStyle(window) ((DWORD)GetWindowLongPtr(window, GWL_STYLE))
#define GetWindowExStyle(window) ((DWORD)GetWindowLongPtr(window, GWL_EXSTYLE))
#define GetWindowInstance(window) ((HINSTANCE)GetWindowLongPtr(window, GWLP_HINSTANCE))
#define IsMinimized IsIconic
#define GlobalAllocPtr GlobalAlloc
#define GlobalFreePtr(memory) (GlobalFree(memory) != NULL)

#define GetStockBrush(which) ((HBRUSH)GetStockObject(which))
#define GetStockPen(which) ((HPEN)GetStockObject(which))
#define GetStockFont(which) ((HFONT)GetStockObject(which))
#define SelectBitmap(dc, bitmap) ((HBITMAP)SelectObject(dc, bitmap))
#define SelectBrush(dc, brush) ((HBRUSH)SelectObject(dc, brush))
#define SelectPen(dc, pen) ((HPEN)SelectObject(dc, pen))
#define SelectFont(dc, font) ((HFONT)SelectObject(dc, font))
#define DeleteBitmap(bitmap) DeleteObject(bitmap)
#define DeleteBrush(brush) DeleteObject(brush)
#define DeletePen(pen) DeleteObject(pen)
#define DeleteFont(font) DeleteObject(font)

/* A case of a window procedure whose parameters are named wParam and lParam. */
#define HANDLE_MSG(window, message, handler)                                                                           \
    case message:                                                                                                      \
        return HANDLE_##message(window, wParam, lParam, handler)

/* The shapes that several messages share. In each, h is the window, w and l the parameters, and f the handler. */
#define BLITLOOM_ON_PLAIN(h, w, l, f) ((f)(h), 0)
#define BLITLOOM_ON_FOCUS(h, w, l, f) ((f)(h, (HWND)(w)), 0)
#define BLITLOOM_ON_KEY(h, w, l, f) ((f)(h, (UINT)(w), !(HIWORD(l) & KF_UP), GET_X_LPARAM(l), (UINT)HIWORD(l)), 0)
#define BLITLOOM_ON_CHAR(h, w, l, f) ((f)(h, (TCHAR)(w), GET_X_LPARAM(l)), 0)
#define BLITLOOM_ON_MOUSE(h, w, l, f) ((f)(h, GET_X_LPARAM(l), GET_Y_LPARAM(l), (UINT)(w)), 0)
#define BLITLOOM_ON_CLICK(h, w, l, f) ((f)(h, FALSE, GET_X_LPARAM(l), GET_Y_LPARAM(l), (UINT)(w)), 0)
#define BLITLOOM_ON_DOUBLE_CLICK(h, w, l, f) ((f)(h, TRUE, GET_X_LPARAM(l), GET_Y_LPARAM(l), (UINT)(w)), 0)
#define BLITLOOM_ON_AMOUNT(h, w, l, f) ((f)(h, (UINT)(w), GET_X_LPARAM(l), GET_Y_LPARAM(l)), 0)

#define HANDLE_WM_DESTROY BLITLOOM_ON_PLAIN
#define HANDLE_WM_NCDESTROY BLITLOOM_ON_PLAIN
#define HANDLE_WM_CLOSE BLITLOOM_ON_PLAIN
#define HANDLE_WM_PAINT BLITLOOM_ON_PLAIN
#define HANDLE_WM_SETFOCUS BLITLOOM_ON_FOCUS
#define HANDLE_WM_KILLFOCUS BLITLOOM_ON_FOCUS
#define HANDLE_WM_PALETTECHANGED BLITLOOM_ON_FOCUS
#define HANDLE_WM_KEYDOWN BLITLOOM_ON_KEY
#define HANDLE_WM_KEYUP BLITLOOM_ON_KEY
#define HANDLE_WM_SYSKEYDOWN BLITLOOM_ON_KEY
#define HANDLE_WM_SYSKEYUP BLITLOOM_ON_KEY
#define HANDLE_WM_CHAR BLITLOOM_ON_CHAR
#define HANDLE_WM_SYSCHAR BLITLOOM_ON_CHAR
#define HANDLE_WM_MOUSEMOVE BLITLOOM_ON_MOUSE
#define HANDLE_WM_LBUTTONUP BLITLOOM_ON_MOUSE
#define HANDLE_WM_RBUTTONUP BLITLOOM_ON_MOUSE
#define HANDLE_WM_MBUTTONUP BLITLOOM_ON_MOUSE
#define HANDLE_WM_LBUTTONDOWN BLITLOOM_ON_CLICK
#define HANDLE_WM_RBUTTONDOWN BLITLOOM_ON_CLICK
#define HANDLE_WM_MBUTTONDOWN BLITLOOM_ON_CLICK
#define HANDLE_WM_LBUTTONDBLCLK BLITLOOM_ON_DOUBLE_CLICK
#define HANDLE_WM_RBUTTONDBLCLK BLITLOOM_ON_DOUBLE_CLICK
#define HANDLE_WM_MBUTTONDBLCLK BLITLOOM_ON_DOUBLE_CLICK
#define HANDLE_WM_SIZE BLITLOOM_ON_AMOUNT
#define HANDLE_WM_SYSCOMMAND BLITLOOM_ON_AMOUNT
#define HANDLE_WM_CREATE(h, w, l, f) ((f)(h, (LPCREATESTRUCT)(l)) ? 0 : -1)
#define HANDLE_WM_MOVE(h, w, l, f) ((f)(h, GET_X_LPARAM(l), GET_Y_LPARAM(l)), 0)
#define HANDLE_WM_TIMER(h, w, l, f) ((f)(h, (UINT)(w)), 0)
#define HANDLE_WM_ACTIVATE(h, w, l, f) ((f)(h, (UINT)LOWORD(w), (HWND)(l), (BOOL)HIWORD(w)), 0)
#define HANDLE_WM_ACTIVATEAPP(h, w, l, f) ((f)(h, (BOOL)(w), (DWORD)(l)), 0)
#define HANDLE_WM_COMMAND(h, w, l, f) ((f)(h, (int)LOWORD(w), (HWND)(l), (UINT)HIWORD(w)), 0)
#define HANDLE_WM_ERASEBKGND(h, w, l, f) ((LRESULT)(f)(h, (HDC)(w)))
#define HANDLE_WM_SETCURSOR(h, w, l, f) ((LRESULT)(f)(h, (HWND)(w), (UINT)LOWORD(l), (UINT)HIWORD(l)))
#define HANDLE_WM_QUERYNEWPALETTE(h, w, l, f) ((LRESULT)(f)(h))
#define HANDLE_WM_GETMINMAXINFO(h, w, l, f) ((f)(h, (LPMINMAXINFO)(l)), 0)
