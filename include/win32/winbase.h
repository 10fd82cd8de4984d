/* The program, clocks, memory, text, files and resources. */
#pragma once

#include "windef.h"

BLITLOOM_BEGIN_C

/* ---- The program. It defines one of these two, or main(). */
int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show);
int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR command_line, int show);

HMODULE GetModuleHandleA(LPCSTR name);
HMODULE GetModuleHandleW(LPCWSTR name);
DWORD GetModuleFileNameA(HMODULE module, LPSTR path, DWORD size);
LPSTR GetCommandLineA(void);
void ExitProcess(UINT status) __attribute__((noreturn));
DWORD GetLastError(void);
void SetLastError(DWORD error);
void OutputDebugStringA(LPCSTR text);
void OutputDebugStringW(LPCWSTR text);
#define GetModuleHandle BLITLOOM_AW(GetModuleHandle)
#define GetModuleFileName BLITLOOM_AW(GetModuleFileName)
#define GetCommandLine BLITLOOM_AW(GetCommandLine)
#define OutputDebugString BLITLOOM_AW(OutputDebugString)

/* ---- Clocks */
#define INFINITE 0xffffffff

typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME, *LPSYSTEMTIME;

DWORD GetTickCount(void);
ULONGLONG GetTickCount64(void);
#define GetCurrentTime() GetTickCount()
BOOL QueryPerformanceCounter(LARGE_INTEGER* count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER* frequency);
void GetLocalTime(SYSTEMTIME* time);
void GetSystemTime(SYSTEMTIME* time);
void Sleep(DWORD milliseconds);

/* ---- Memory. A handle of memory is its address. */
#define ZeroMemory(memory, size) memset((void*)(memory), 0, size)
#define FillMemory(memory, size, value) memset((void*)(memory), value, size)
#define CopyMemory(to, from, size) memcpy((void*)(to), from, size)
#define MoveMemory(to, from, size) memmove((void*)(to), from, size)
#define ARRAYSIZE _countof
#define GMEM_FIXED 0
#define GMEM_MOVEABLE 0x2
#define GMEM_ZEROINIT 0x40
#define GPTR 0x40
#define GHND 0x42
#define LMEM_FIXED 0
#define LMEM_MOVEABLE 0x2
#define LMEM_ZEROINIT 0x40
#define LPTR 0x40
#define LHND 0x42
#define HEAP_ZERO_MEMORY 0x8

HGLOBAL GlobalAlloc(UINT flags, SIZE_T size);
HGLOBAL GlobalFree(HGLOBAL memory);
LPVOID GlobalLock(HGLOBAL memory);
BOOL GlobalUnlock(HGLOBAL memory);
#define LocalAlloc GlobalAlloc
#define LocalFree GlobalFree
#define LocalLock GlobalLock
#define LocalUnlock GlobalUnlock
HANDLE GetProcessHeap(void);
LPVOID HeapAlloc(HANDLE heap, DWORD flags, SIZE_T size);
BOOL HeapFree(HANDLE heap, DWORD flags, LPVOID memory);

/* ---- Text and numbers */
int lstrlenA(LPCSTR text);
int lstrlenW(LPCWSTR text);
LPSTR lstrcpynA(LPSTR buffer, LPCSTR text, int size);
#define lstrcpyA strcpy
#define lstrcpyW wcscpy
#define lstrcatA strcat
#define lstrcatW wcscat
#define lstrcmpA strcmp
#define lstrcmpW wcscmp
#define lstrcmpiA strcasecmp
#define lstrcmpiW wcscasecmp
#define lstrlen BLITLOOM_AW(lstrlen)
#define lstrcpy BLITLOOM_AW(lstrcpy)
#define lstrcpyn BLITLOOM_AW(lstrcpyn)
#define lstrcat BLITLOOM_AW(lstrcat)
#define lstrcmp BLITLOOM_AW(lstrcmp)
#define lstrcmpi BLITLOOM_AW(lstrcmpi)
int MulDiv(int number, int numerator, int denominator);

/* ---- Files. A path may have backslashes and any letter case. */
#define INVALID_HANDLE_VALUE ((HANDLE)(LONG_PTR)-1)
#define HFILE_ERROR (-1)
#define INVALID_FILE_SIZE 0xffffffff
#define INVALID_SET_FILE_POINTER 0xffffffff
#define INVALID_FILE_ATTRIBUTES 0xffffffff
#define GENERIC_READ 0x80000000
#define GENERIC_WRITE 0x40000000
#define FILE_SHARE_READ 0x1
#define FILE_SHARE_WRITE 0x2
#define FILE_ATTRIBUTE_READONLY 0x1
#define FILE_ATTRIBUTE_DIRECTORY 0x10
#define FILE_ATTRIBUTE_ARCHIVE 0x20
#define FILE_ATTRIBUTE_NORMAL 0x80
#define FILE_FLAG_SEQUENTIAL_SCAN 0x8000000
#define FILE_FLAG_RANDOM_ACCESS 0x10000000
#define FILE_BEGIN 0
#define FILE_CURRENT 1
#define FILE_END 2
#define CREATE_NEW 1
#define CREATE_ALWAYS 2
#define OPEN_EXISTING 3
#define OPEN_ALWAYS 4
#define TRUNCATE_EXISTING 5
#define OF_READ 0
#define OF_WRITE 0x1
#define OF_READWRITE 0x2
#define OF_SHARE_COMPAT 0
#define OF_SHARE_DENY_WRITE 0x20
#define OF_SHARE_DENY_NONE 0x40
#define OF_CREATE 0x1000
#define OF_EXIST 0x4000
#define OFS_MAXPATHNAME 128

typedef struct _OFSTRUCT {
    BYTE cBytes, fFixedDisk;
    WORD nErrCode, Reserved1, Reserved2;
    CHAR szPathName[OFS_MAXPATHNAME];
} OFSTRUCT, *LPOFSTRUCT;

/* Access rights and overlapped reads are absent: these two pointers can only be null. */
typedef struct _SECURITY_ATTRIBUTES* LPSECURITY_ATTRIBUTES;
typedef struct _OVERLAPPED* LPOVERLAPPED;

HANDLE CreateFileA(LPCSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security, DWORD disposition,
                   DWORD attributes, HANDLE model);
HANDLE CreateFileW(LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security, DWORD disposition,
                   DWORD attributes, HANDLE model);
BOOL ReadFile(HANDLE file, LPVOID buffer, DWORD size, LPDWORD done, LPOVERLAPPED overlapped);
BOOL WriteFile(HANDLE file, LPCVOID buffer, DWORD size, LPDWORD done, LPOVERLAPPED overlapped);
DWORD SetFilePointer(HANDLE file, LONG distance, PLONG distance_high, DWORD origin);
DWORD GetFileSize(HANDLE file, LPDWORD size_high);
BOOL CloseHandle(HANDLE file);
BOOL DeleteFileA(LPCSTR path);
DWORD GetFileAttributesA(LPCSTR path);
BOOL CreateDirectoryA(LPCSTR path, LPSECURITY_ATTRIBUTES security);
DWORD GetCurrentDirectoryA(DWORD size, LPSTR path);
BOOL SetCurrentDirectoryA(LPCSTR path);
#define CreateFile BLITLOOM_AW(CreateFile)
#define DeleteFile BLITLOOM_AW(DeleteFile)
#define GetFileAttributes BLITLOOM_AW(GetFileAttributes)
#define CreateDirectory BLITLOOM_AW(CreateDirectory)
#define GetCurrentDirectory BLITLOOM_AW(GetCurrentDirectory)
#define SetCurrentDirectory BLITLOOM_AW(SetCurrentDirectory)

HFILE OpenFile(LPCSTR path, LPOFSTRUCT facts, UINT style);
HFILE _lopen(LPCSTR path, int style);
HFILE _lcreat(LPCSTR path, int attributes);
UINT _lread(HFILE file, LPVOID buffer, UINT size);
UINT _lwrite(HFILE file, LPCSTR buffer, UINT size);
LONG _llseek(HFILE file, LONG distance, int origin);
HFILE _lclose(HFILE file);
#define _hread _lread
#define _hwrite _lwrite

/* ---- Resources */
#define RT_BITMAP MAKEINTRESOURCE(2)
#define RT_RCDATA MAKEINTRESOURCE(10)

HRSRC FindResourceA(HMODULE module, LPCSTR name, LPCSTR type);
HRSRC FindResourceW(HMODULE module, LPCWSTR name, LPCWSTR type);
#define FindResource BLITLOOM_AW(FindResource)
HGLOBAL LoadResource(HMODULE module, HRSRC resource);
DWORD SizeofResource(HMODULE module, HRSRC resource);
#define LockResource GlobalLock
#define UnlockResource GlobalUnlock
BOOL FreeResource(HGLOBAL memory);

/* Called before main() by the code that blitloom_win32_resources() makes from a .rc file. They keep the pointers. */
void blitloom_win32_add_resource(LPCSTR type, LPCSTR name, const void* bytes, DWORD size);
void blitloom_win32_add_string(UINT id, LPCSTR text);
void blitloom_win32_add_accelerator(LPCSTR table, int flags, int key, int command);

BLITLOOM_END_C
