/* Programs in plain Windows and DirectDraw that print results and pixels. What they print under Wine is recorded in
 * ../recorded, and they must print the same on blitloom::win32. */
#pragma once

#include <ddraw.h>
#include <stdio.h>
#include <windows.h>

/* Prints a call and what it returns. */
#define SHOW(call) printf("%s = %x\n", #call, (unsigned)(DWORD_PTR)(call))

#ifdef __cplusplus
extern "C" {
#endif

HWND open_window(WNDPROC procedure, DWORD style);
void show_rect(const char* label, RECT rect);

void run_objects(void);
void run_blits(void);
void run_gdi(void);
void run_messages(void);
void run_files(void);

#ifdef __cplusplus
}
#endif
