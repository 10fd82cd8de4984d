// Windows' paths, and the C library's fopen(), which we replace so that it and the C++ streams understand them.
#include "win32/system/paths.hpp"

#include "win32/system/strings.hpp"

#include <blitloom/files.hpp>

#include <cerrno>
#include <dlfcn.h>

namespace blitloom::win32 {
namespace {

namespace fs = std::filesystem;

/// Unlike find_file(), this finds folders too, and passes on a name that nothing has yet.
fs::path entry_like(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (!fs::exists(folder / name, error)) {
        const std::u32string wanted = io::fold_case(io::to_utf8(name));
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; entry != end;
             entry.increment(error)) {
            if (io::fold_case(io::to_utf8(entry->path().filename())) == wanted) {
                return folder / entry->path().filename();
            }
        }
    }
    return folder / name;
}

/// A file that is read as text loses the CR of each CRLF, as on Windows. Takes over `file`.
std::FILE* without_carriage_returns(std::FILE* file) {
    struct stat facts {};
    std::FILE* const copy = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode) ? std::tmpfile() : nullptr;
    if (copy == nullptr) {
        return file;
    }
    for (int code = std::getc(file); code != EOF;) {
        const int next = std::getc(file);
        if (code != '\r' || next != '\n') {
            std::putc(code, copy);
        }
        code = next;
    }
    std::fclose(file);
    std::rewind(copy);
    return copy;
}

std::FILE* open_stream(const char* path, const char* mode) {
    static auto* const system_fopen =
        reinterpret_cast<std::FILE* (*)(const char*, const char*)>(dlsym(RTLD_NEXT, "fopen"));
    // Every library in the process comes here. They give absolute paths with slashes, which no Windows game does.
    if (path == nullptr || (path[0] == '/' && std::strchr(path, '\\') == nullptr)) {
        return system_fopen(path, mode);
    }
    std::FILE* const file = system_fopen(host_path(path).c_str(), mode);
    return file != nullptr && mode[0] == 'r' && std::strpbrk(mode, "b+") == nullptr ? without_carriage_returns(file)
                                                                                    : file;
}

} // namespace

std::string host_path(const char* path) {
    std::string text(text_of(path));
    std::ranges::replace(text, '\\', '/');
    fs::path found;
    for (const fs::path& part : io::from_utf8(text)) {
        found = entry_like(found, part);
    }
    return io::to_utf8(found);
}

} // namespace blitloom::win32

// The labels are the names that the linker sees: <stdio.h> may have renamed fopen itself.
#pragma GCC visibility push(default)
extern "C" FILE* blitloom_win32_fopen(const char* path, const char* mode) __asm__("fopen");
extern "C" FILE* blitloom_win32_fopen64(const char* path, const char* mode) __asm__("fopen64");
#pragma GCC visibility pop

FILE* blitloom_win32_fopen(const char* path, const char* mode) {
    return blitloom::win32::open_stream(path, mode);
}

FILE* blitloom_win32_fopen64(const char* path, const char* mode) {
    return blitloom::win32::open_stream(path, mode);
}

errno_t fopen_s(FILE** file, const char* path, const char* mode) {
    *file = blitloom::win32::open_stream(path, mode);
    return *file != nullptr ? 0 : errno;
}

void _splitpath(const char* path, char* drive, char* folder, char* stem, char* extension) {
    using blitloom::win32::copy_text;
    const std::string text = path;
    const std::size_t drive_end = text.find(':') == 1 ? 2 : 0;
    const std::size_t name = std::max(text.find_last_of("\\/") + 1, drive_end);
    const std::size_t dot = text.find('.', name) != std::string::npos ? text.rfind('.') : text.size();
    copy_text(text.substr(0, drive_end), drive, _MAX_DRIVE);
    copy_text(text.substr(drive_end, name - drive_end), folder, _MAX_DIR);
    copy_text(text.substr(name, dot - name), stem, _MAX_FNAME);
    copy_text(text.substr(dot), extension, _MAX_EXT);
}
