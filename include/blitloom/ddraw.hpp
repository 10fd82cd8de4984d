#pragma once

// DirectDraw's surfaces, clippers and blits, with no Windows header and no COM. See docs/directdraw.md.
#include <blitloom/ddraw/surface.hpp>
