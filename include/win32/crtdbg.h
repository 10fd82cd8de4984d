/* Assertions of the debugging C library. */
#pragma once

#include <assert.h>

#define _ASSERT assert
#define _ASSERTE assert
