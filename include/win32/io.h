/* Files by descriptor. They are always binary, and an HFILE is a descriptor too. */
#pragma once

#include "msvcrt.h"

#include <fcntl.h>
#include <sys/stat.h>

#define O_BINARY 0
#define _O_BINARY 0
#define _O_RDONLY O_RDONLY
#define _O_WRONLY O_WRONLY
#define _O_RDWR O_RDWR
#define _O_APPEND O_APPEND
#define _O_CREAT O_CREAT
#define _O_TRUNC O_TRUNC
#define _O_EXCL O_EXCL
#define _S_IREAD S_IRUSR
#define _S_IWRITE S_IWUSR

/* <unistd.h> is left out, since games use names such as `pause` and `sleep` for their own ends. */
BLITLOOM_BEGIN_C
int _open(const char* path, int flags, ...);
int _close(int file);
int _read(int file, void* buffer, unsigned size);
int _write(int file, const void* buffer, unsigned size);
long _lseek(int file, long distance, int origin);
long _filelength(int file);
int _access(const char* path, int mode);
BLITLOOM_END_C
#define _tell(file) _lseek(file, 0, SEEK_CUR)
#define _fileno fileno
#define filelength _filelength
