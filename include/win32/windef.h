/* Windows' basic types and macros. LONG and DWORD have 32 bits, as file formats and pixel loops expect. */
#pragma once

#include "msvcrt.h"

#include <stddef.h>
#include <stdint.h>

#ifndef WIN32
#define WIN32 1
#endif

#define WINAPI
#define WINAPIV
#define APIENTRY
#define CALLBACK
#define PASCAL
#define CDECL
#define FAR
#define NEAR
#define IN
#define OUT
#define OPTIONAL
#define _In_
#define _In_opt_
#define _Out_
#define _Inout_
#define CONST const
#define VOID void
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define MAX_PATH 260
#define MAXBYTE 0xff
#define MAXWORD 0xffff
#define MAXLONG 0x7fffffff
#define MAXDWORD 0xffffffff

typedef char CHAR, *PCHAR, *PSTR, *LPSTR;
typedef const char *PCSTR, *LPCSTR;
typedef wchar_t WCHAR, *PWSTR, *LPWSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, *PBYTE, *LPBYTE, *PUCHAR;
typedef short SHORT, *PSHORT;
typedef unsigned short WORD, USHORT, ATOM, *PWORD, *LPWORD, *PUSHORT;
typedef int INT, BOOL, LONG, HRESULT, HFILE, *PINT, *LPINT, *PBOOL, *LPBOOL, *PLONG, *LPLONG;
typedef unsigned int UINT, DWORD, ULONG, COLORREF, *PUINT, *LPUINT, *PDWORD, *LPDWORD, *PULONG, *LPCOLORREF;
typedef long long LONGLONG, LONG64, INT64;
typedef unsigned long long ULONGLONG, DWORDLONG, DWORD64, UINT64;
typedef signed char INT8;
typedef unsigned char UINT8;
typedef short INT16;
typedef unsigned short UINT16;
typedef int INT32;
typedef unsigned int UINT32;
typedef float FLOAT, *PFLOAT;
typedef double DOUBLE;
typedef void *PVOID, *LPVOID, *HANDLE, *HGLOBAL, *HLOCAL, *HGDIOBJ;
typedef const void* LPCVOID;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;
typedef size_t SIZE_T;

/* A call that takes text has a narrow form, NameA, and a wide one, NameW. UNICODE chooses what plain Name means. */
#ifdef UNICODE
#define BLITLOOM_AW(name) name##W
#define __TEXT(text) L##text
typedef WCHAR TCHAR;
#else
#define BLITLOOM_AW(name) name##A
#define __TEXT(text) text
typedef CHAR TCHAR;
#endif
#define TEXT(text) __TEXT(text)
typedef TCHAR *PTCHAR, *PTSTR, *LPTSTR;
typedef const TCHAR *PCTSTR, *LPCTSTR;

#define DECLARE_HANDLE(name) typedef struct name##__* name
DECLARE_HANDLE(HACCEL);
DECLARE_HANDLE(HBITMAP);
DECLARE_HANDLE(HBRUSH);
DECLARE_HANDLE(HDC);
DECLARE_HANDLE(HFONT);
DECLARE_HANDLE(HICON);
DECLARE_HANDLE(HINSTANCE);
DECLARE_HANDLE(HKEY);
DECLARE_HANDLE(HMENU);
DECLARE_HANDLE(HMONITOR);
DECLARE_HANDLE(HPALETTE);
DECLARE_HANDLE(HPEN);
DECLARE_HANDLE(HRGN);
DECLARE_HANDLE(HRSRC);
DECLARE_HANDLE(HWND);
typedef HICON HCURSOR;
typedef HINSTANCE HMODULE;

typedef struct tagRECT {
    LONG left, top, right, bottom;
} RECT, *PRECT, *LPRECT;
typedef const RECT* LPCRECT;

typedef struct tagPOINT {
    LONG x, y;
} POINT, *PPOINT, *LPPOINT;

typedef struct tagPOINTS {
    SHORT x, y;
} POINTS;

typedef struct tagSIZE {
    LONG cx, cy;
} SIZE, *PSIZE, *LPSIZE;

typedef union _LARGE_INTEGER {
    __extension__ struct {
        DWORD LowPart;
        LONG HighPart;
    };
    struct {
        DWORD LowPart;
        LONG HighPart;
    } u;
    LONGLONG QuadPart;
} LARGE_INTEGER, *PLARGE_INTEGER;

#define LOBYTE(value) ((BYTE)((DWORD_PTR)(value)&0xff))
#define HIBYTE(value) LOBYTE((DWORD_PTR)(value) >> 8)
#define LOWORD(value) ((WORD)((DWORD_PTR)(value)&0xffff))
#define HIWORD(value) LOWORD((DWORD_PTR)(value) >> 16)
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | LOBYTE(high) << 8))
#define MAKELONG(low, high) ((LONG)(LOWORD(low) | (DWORD)LOWORD(high) << 16))
#define MAKEFOURCC(a, b, c, d) ((DWORD)MAKELONG(MAKEWORD(a, b), MAKEWORD(c, d)))

#define MAKEINTRESOURCEA(number) ((LPSTR)(ULONG_PTR)(WORD)(number))
#define MAKEINTRESOURCEW(number) ((LPWSTR)(ULONG_PTR)(WORD)(number))
#define MAKEINTRESOURCE BLITLOOM_AW(MAKEINTRESOURCE)
#define IS_INTRESOURCE(name) ((ULONG_PTR)(name) >> 16 == 0)

#if !defined(NOMINMAX) && !defined(min) && !defined(max)
#ifdef __cplusplus
/* As macros, these would break every standard header that is included later. */
extern "C++" {
namespace blitloom_minmax {
template <class A, class B>
struct BlitloomCommon {
    typedef __typeof__(true ? A() : B()) Type;
};
template <class A, class B>
inline typename BlitloomCommon<A, B>::Type min(A a, B b) {
    return a < b ? a : b;
}
template <class A, class B>
inline typename BlitloomCommon<A, B>::Type max(A a, B b) {
    return a > b ? a : b;
}
} // namespace blitloom_minmax
using namespace blitloom_minmax;
}
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#endif
