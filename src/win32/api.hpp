#pragma once

// blitloom::win32 lets the source of a DirectDraw game build unchanged. It only translates; the pixels are drawn by
// blitloom::ddraw and the core, and shown by blitloom::window. Its folders depend one way:
//
//   system      text, clocks, files, resources and the C library's extras
//   screen      one imaginary monitor in memory, and the real window that shows a part of it
//   gdi         device contexts, which draw on the screen, on a bitmap or on a surface
//   user        the game's windows, which are rectangles on that screen, with their messages and input
//   directdraw  COM objects around blitloom::ddraw. A primary surface becomes the screen's memory.
//
// Windows keeps such things for the whole process, so each folder has its state in one object. Those objects are never
// destroyed, because the destructors of a game's globals still call us. Everything runs on one thread.

#include <blitloom/geometry.hpp>

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <strings.h>

#define NOMINMAX
#pragma GCC visibility push(default)
#include <ddraw.h>
#include <direct.h>
#include <io.h>
#include <windows.h>
#pragma GCC visibility pop

namespace blitloom::win32 {

/// The process's one object of a type.
template <class State>
State& global() {
    static auto* const state = new State;
    return *state;
}

inline Box box_of(const RECT& rect) {
    return {rect.left, rect.top, rect.right, rect.bottom};
}

inline RECT rect_of(Box box) {
    return {box.left, box.top, box.right, box.bottom};
}

/// Sets GetLastError(), and passes on what the failing call returns.
template <class Result = BOOL>
Result fail(DWORD error, Result result = {}) {
    SetLastError(error);
    return result;
}

/// Stores a result that the caller may not want.
template <class Target, class Value>
void give(Target* target, const Value& value) {
    if (target != nullptr) {
        *target = value;
    }
}

} // namespace blitloom::win32
