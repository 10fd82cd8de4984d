/* The C library's text calls, narrow or wide as UNICODE says. */
#pragma once

#include "windef.h"

typedef TCHAR _TCHAR;
#define _T TEXT
#define _TEXT TEXT

#ifdef UNICODE
#define _tWinMain wWinMain
#define _tcslen wcslen
#define _tcscpy wcscpy
#define _tcsncpy wcsncpy
#define _tcscat wcscat
#define _tcsncat wcsncat
#define _tcscmp wcscmp
#define _tcsncmp wcsncmp
#define _tcsicmp wcscasecmp
#define _tcschr wcschr
#define _tcsrchr wcsrchr
#define _tcsstr wcsstr
#define _stprintf wsprintfW
#else
#define _tWinMain WinMain
#define _tmain main
#define _tcslen strlen
#define _tcscpy strcpy
#define _tcscpy_s strcpy_s
#define _tcsncpy strncpy
#define _tcscat strcat
#define _tcscat_s strcat_s
#define _tcsncat strncat
#define _tcscmp strcmp
#define _tcsncmp strncmp
#define _tcsicmp strcasecmp
#define _tcschr strchr
#define _tcsrchr strrchr
#define _tcsstr strstr
#define _tcstok strtok
#define _tfopen fopen
#define _tprintf printf
#define _ttoi atoi
#define _stprintf sprintf
#define _stprintf_s sprintf_s
#define _sntprintf snprintf
#define _vstprintf vsprintf
#define _vsntprintf vsnprintf
#define _ftprintf fprintf
#define _stscanf sscanf
#define _fgetts fgets
#define _itot itoa
#endif
