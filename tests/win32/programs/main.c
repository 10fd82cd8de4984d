#include "programs.h"

#include <string.h>

HWND open_window(WNDPROC procedure, DWORD style) {
    WNDCLASS kind = {0};
    kind.lpfnWndProc = procedure;
    kind.hInstance = GetModuleHandle(NULL);
    kind.hbrBackground = (HBRUSH)GetStockObject(BLACK_BRUSH);
    kind.lpszClassName = "Test";
    RegisterClass(&kind);
    return CreateWindow("TEST", "A title", style, 40, 50, 200, 150, NULL, NULL, kind.hInstance, &kind);
}

void show_rect(const char* label, RECT rect) {
    printf("%s = %d %d %d %d\n", label, (int)rect.left, (int)rect.top, (int)rect.right, (int)rect.bottom);
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show) {
    static const struct {
        const char* name;
        void (*run)(void);
    } programs[] = {{"objects", run_objects},
                    {"blits", run_blits},
                    {"gdi", run_gdi},
                    {"messages", run_messages},
                    {"files", run_files}};
    (void)instance, (void)previous, (void)show;
    for (size_t i = 0; i < ARRAYSIZE(programs); ++i) {
        if (strcmp(command_line, programs[i].name) == 0) {
            programs[i].run();
            return 0;
        }
    }
    return 2;
}
