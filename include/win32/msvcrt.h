/* What Microsoft's compiler and C library add to the standard: keywords, other spellings and a few calls. */
#pragma once

/* Windows has no functions of these names, and games use them for their own ends. */
#define index blitloom_unused_index
#define random blitloom_unused_random
#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#undef index
#undef random

#ifdef __cplusplus
#define BLITLOOM_BEGIN_C extern "C" {
#define BLITLOOM_END_C }
#else
#define BLITLOOM_BEGIN_C
#define BLITLOOM_END_C
#endif

#define __cdecl
#define _cdecl
#define __stdcall
#define _stdcall
#define __fastcall
#define __declspec(attribute)
#define __forceinline __inline__
#define _inline __inline__
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long

#define _MAX_PATH 260
#define _MAX_DRIVE 3
#define _MAX_DIR 256
#define _MAX_FNAME 256
#define _MAX_EXT 256
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))

#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define _strdup strdup
#define _snprintf snprintf
#define _vsnprintf vsnprintf
#define _timeb timeb
#define _ftime ftime
#define _hypot hypot
#define _itoa itoa
#define _ltoa ltoa
#define _ultoa ultoa
#define _strupr strupr
#define _strlwr strlwr
#define _strrev strrev
#define fprintf_s fprintf
#define printf_s printf

BLITLOOM_BEGIN_C
char* itoa(int value, char* text, int radix);
char* ltoa(long value, char* text, int radix);
char* ultoa(unsigned long value, char* text, int radix);
char* strupr(char* text);
char* strlwr(char* text);
char* strrev(char* text);
void _splitpath(const char* path, char* drive, char* folder, char* stem, char* extension);

typedef int errno_t;
errno_t fopen_s(FILE** file, const char* path, const char* mode);
/* Text that does not fit leaves the buffer empty, and is an error. */
errno_t strcpy_s(char* buffer, size_t size, const char* text);
errno_t strcat_s(char* buffer, size_t size, const char* text);
errno_t _itoa_s(int value, char* buffer, size_t size, int radix);
int sprintf_s(char* buffer, size_t size, const char* format, ...);
int vsprintf_s(char* buffer, size_t size, const char* format, va_list arguments);
BLITLOOM_END_C

#ifdef __cplusplus
extern "C++" {
template <size_t Size>
errno_t strcpy_s(char (&buffer)[Size], const char* text) {
    return strcpy_s(buffer, Size, text);
}
template <size_t Size>
errno_t strcat_s(char (&buffer)[Size], const char* text) {
    return strcat_s(buffer, Size, text);
}
template <size_t Size>
errno_t _itoa_s(int value, char (&buffer)[Size], int radix) {
    return _itoa_s(value, buffer, Size, radix);
}
template <size_t Size>
int sprintf_s(char (&buffer)[Size], const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsprintf_s(buffer, Size, format, arguments);
    va_end(arguments);
    return length;
}
}
#endif
