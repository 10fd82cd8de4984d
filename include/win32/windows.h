/* The part of Windows that DirectDraw games use, for other systems. See docs/win32.md.
 *
 * These headers follow Microsoft's documented names, values and layouts, and compile as C89 or later and as C++98 or
 * later. They declare only what blitloom::win32 really does, so a program that needs more fails to build. */
#pragma once

#include "msvcrt.h"
#include "winbase.h"
#include "windef.h"
#include "winerror.h"
#include "wingdi.h"
#include "winuser.h"

#ifndef WIN32_LEAN_AND_MEAN
#include "mmsystem.h"
#include "objbase.h"
#endif
