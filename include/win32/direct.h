/* Folders, by the C library's names. */
#pragma once

#include "winbase.h"

#define _chdir(path) (SetCurrentDirectoryA(path) - 1)
#define _mkdir(path) (CreateDirectoryA(path, NULL) - 1)
BLITLOOM_BEGIN_C
char* _getcwd(char* buffer, int size);
BLITLOOM_END_C
