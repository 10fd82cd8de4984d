#pragma once

// DirectDraw's surfaces, clippers and blits, with no Windows header and no COM. See docs/directdraw.md.
//
// A Surface is pixels with a Canvas on them. Each blit makes DirectDraw's checks in DirectDraw's order, and then one
// draw on that canvas, whose clip follows the surface's Clipper. Since every change to a surface goes through its own
// calls, it can tell how long its pixels have stood still, and a keyed rectangle that is blitted again and again is
// drawn from a prepared Sprite. blitloom::win32 puts the real <ddraw.h> on top of this.
#include <blitloom/ddraw/surface.hpp>
