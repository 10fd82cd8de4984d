// Windows' three ways to a file. Games mix them, so an HFILE is a descriptor, and a file's HANDLE is one too.
#include "win32/system/handles.hpp"
#include "win32/system/paths.hpp"
#include "win32/system/strings.hpp"

#include <cerrno>
#include <unistd.h>

namespace blitloom::win32 {
namespace {

/// Null, and the standard streams, name no file of the game's.
int descriptor(HANDLE file) {
    return as_number(file) > STDERR_FILENO ? static_cast<int>(as_number(file)) : -1;
}

/// Turns the result of a POSIX call into a BOOL and the last error.
BOOL succeeded(std::int64_t result) {
    if (result >= 0) {
        return TRUE;
    }
    switch (errno) {
    case ENOENT:
        return fail(ERROR_FILE_NOT_FOUND);
    case ENOTDIR:
        return fail(ERROR_PATH_NOT_FOUND);
    case EEXIST:
        return fail(ERROR_FILE_EXISTS);
    case EBADF:
        return fail(ERROR_INVALID_HANDLE);
    case EINVAL:
        return fail(ERROR_INVALID_PARAMETER);
    default:
        return fail(ERROR_ACCESS_DENIED);
    }
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

int _open(const char* path, int flags, ...) {
    const int file = open(host_path(path).c_str(), flags | O_CLOEXEC, 0666);
    succeeded(file);
    return file;
}

int _close(int file) {
    return close(file);
}

int _read(int file, void* buffer, unsigned size) {
    return static_cast<int>(read(file, buffer, size));
}

int _write(int file, const void* buffer, unsigned size) {
    return static_cast<int>(write(file, buffer, size));
}

long _lseek(int file, long distance, int origin) {
    // A long has 32 bits on Windows, where the negative of a DWORD is a step back.
    return lseek(file, static_cast<LONG>(distance), origin);
}

long _filelength(int file) {
    struct stat facts {};
    return fstat(file, &facts) == 0 ? facts.st_size : -1;
}

int _access(const char* path, int mode) {
    return access(host_path(path).c_str(), mode);
}

char* _getcwd(char* buffer, int size) {
    return getcwd(buffer, static_cast<std::size_t>(size));
}

HFILE _lopen(LPCSTR path, int style) {
    if ((style & OF_CREATE) != 0) {
        return _lcreat(path, 0);
    }
    return _open(path, (style & OF_READWRITE) != 0 ? O_RDWR : (style & OF_WRITE) != 0 ? O_WRONLY : O_RDONLY);
}

HFILE _lcreat(LPCSTR path, int /*attributes*/) {
    return _open(path, O_RDWR | O_CREAT | O_TRUNC);
}

HFILE OpenFile(LPCSTR path, LPOFSTRUCT facts, UINT style) {
    const HFILE file = _lopen(path, static_cast<int>(style));
    if (facts != nullptr) {
        *facts = {sizeof *facts, TRUE, static_cast<WORD>(file < 0 ? GetLastError() : 0), 0, 0, {}};
        lstrcpynA(facts->szPathName, path, OFS_MAXPATHNAME);
    }
    if (file >= 0 && (style & OF_EXIST) != 0) {
        close(file);
        return TRUE;
    }
    return file;
}

UINT _lread(HFILE file, LPVOID buffer, UINT size) {
    return static_cast<UINT>(_read(file, buffer, size));
}

UINT _lwrite(HFILE file, LPCSTR buffer, UINT size) {
    return static_cast<UINT>(_write(file, buffer, size));
}

LONG _llseek(HFILE file, LONG distance, int origin) {
    return static_cast<LONG>(_lseek(file, distance, origin));
}

HFILE _lclose(HFILE file) {
    return close(file);
}

HANDLE CreateFileA(LPCSTR path, DWORD access, DWORD /*sharing*/, LPSECURITY_ATTRIBUTES /*security*/, DWORD disposition,
                   DWORD /*attributes*/, HANDLE /*model*/) {
    constexpr int dispositions[] = {O_CREAT | O_EXCL, O_CREAT | O_TRUNC, 0, O_CREAT, O_TRUNC};
    if (disposition < CREATE_NEW || disposition > TRUNCATE_EXISTING) {
        return fail(ERROR_INVALID_PARAMETER, INVALID_HANDLE_VALUE);
    }
    const int direction = (access & GENERIC_WRITE) == 0 ? O_RDONLY : (access & GENERIC_READ) != 0 ? O_RDWR : O_WRONLY;
    const int flags = direction | dispositions[disposition - CREATE_NEW];
    SetLastError((flags & O_CREAT) != 0 && _access(path, F_OK) == 0 ? ERROR_ALREADY_EXISTS : 0);
    return as_pointer<HANDLE>(_open(path, flags));
}

HANDLE CreateFileW(LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security, DWORD disposition,
                   DWORD attributes, HANDLE model) {
    return CreateFileA(utf8(text_of(path)).c_str(), access, sharing, security, disposition, attributes, model);
}

BOOL ReadFile(HANDLE file, LPVOID buffer, DWORD size, LPDWORD done, LPOVERLAPPED /*overlapped*/) {
    const int count = _read(descriptor(file), buffer, size);
    give(done, static_cast<DWORD>(std::max(count, 0)));
    return succeeded(count);
}

BOOL WriteFile(HANDLE file, LPCVOID buffer, DWORD size, LPDWORD done, LPOVERLAPPED /*overlapped*/) {
    const int count = _write(descriptor(file), buffer, size);
    give(done, static_cast<DWORD>(std::max(count, 0)));
    return succeeded(count);
}

DWORD SetFilePointer(HANDLE file, LONG distance, PLONG distance_high, DWORD origin) {
    const std::int64_t whole =
        distance_high != nullptr ? std::int64_t{*distance_high} << 32 | static_cast<DWORD>(distance) : distance;
    const std::int64_t position = lseek(descriptor(file), whole, static_cast<int>(origin));
    give(distance_high, static_cast<LONG>(position >> 32));
    succeeded(position);
    return static_cast<DWORD>(position);
}

DWORD GetFileSize(HANDLE file, LPDWORD size_high) {
    const std::int64_t size = _filelength(descriptor(file));
    give(size_high, static_cast<DWORD>(size >> 32));
    succeeded(size);
    return static_cast<DWORD>(size);
}

BOOL CloseHandle(HANDLE file) {
    return succeeded(close(descriptor(file)));
}

BOOL DeleteFileA(LPCSTR path) {
    return succeeded(unlink(host_path(path).c_str()));
}

DWORD GetFileAttributesA(LPCSTR path) {
    struct stat facts {};
    if (succeeded(stat(host_path(path).c_str(), &facts)) == FALSE) {
        return INVALID_FILE_ATTRIBUTES;
    }
    return (S_ISDIR(facts.st_mode) ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_ARCHIVE) |
           ((facts.st_mode & S_IWUSR) == 0 ? FILE_ATTRIBUTE_READONLY : 0);
}

BOOL CreateDirectoryA(LPCSTR path, LPSECURITY_ATTRIBUTES /*security*/) {
    const int result = mkdir(host_path(path).c_str(), 0777);
    return result < 0 && errno == EEXIST ? fail(ERROR_ALREADY_EXISTS) : succeeded(result);
}

DWORD GetCurrentDirectoryA(DWORD size, LPSTR path) {
    char folder[PATH_MAX] = {};
    const auto length = static_cast<DWORD>(lstrlenA(getcwd(folder, sizeof folder)));
    return length < size ? static_cast<DWORD>(copy_text(std::string(folder), path, size)) : length + 1;
}

BOOL SetCurrentDirectoryA(LPCSTR path) {
    return succeeded(chdir(host_path(path).c_str()));
}
