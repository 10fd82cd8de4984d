/* The multimedia clock. Sound, joysticks and timers that run on another thread are absent. */
#pragma once

#include "windef.h"

BLITLOOM_BEGIN_C

typedef UINT MMRESULT;
#define TIMERR_NOERROR 0
#define TIMERR_NOCANDO 97

typedef struct timecaps_tag {
    UINT wPeriodMin, wPeriodMax;
} TIMECAPS, *LPTIMECAPS;

DWORD timeGetTime(void);
MMRESULT timeGetDevCaps(LPTIMECAPS caps, UINT size);
MMRESULT timeBeginPeriod(UINT milliseconds);
#define timeEndPeriod timeBeginPeriod

BLITLOOM_END_C
