#include "os/os.hpp"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <bit>
#include <system_error>
#include <utility>

namespace blitloom::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// The most that one ReadFile() or WriteFile() is asked for.
constexpr std::size_t largest_transfer = std::size_t{1} << 24U;

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { ::CloseHandle(handle); })>;

std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

/// Throws the thread's last error unless the call succeeded.
void check(BOOL succeeded) {
    if (succeeded == FALSE) {
        throw std::system_error(last_error());
    }
}

/// Null if it fails.
Handle try_open(const fs::path& path, DWORD access, DWORD disposition, DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    HANDLE handle = ::CreateFileW(path.c_str(), access, share_all, nullptr, disposition, flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

Handle open(const fs::path& path, DWORD access, DWORD disposition) {
    Handle handle = try_open(path, access, disposition);
    check(handle != nullptr);
    return handle;
}

void write_all(const Handle& file, std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        DWORD count = 0;
        check(::WriteFile(file.get(), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), largest_transfer)),
                          &count, nullptr));
        bytes = bytes.subspan(count);
        if (count == 0) {
            // A full pipe that its owner made non-blocking. There is no way to wait for room in one.
            ::Sleep(1);
        }
    }
}

/// Where the links lead, for a file that is open.
fs::path final_path(const Handle& file) {
    std::wstring name(::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1, L'\0');
    name.resize(::GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    check(!name.empty());
    return name;
}

/// A pipe or a device, which cannot be replaced.
class DirectOutput final : public Output {
public:
    explicit DirectOutput(Handle file) : file_(std::move(file)) {}

    void write(std::span<const std::uint8_t> bytes) override { write_all(file_, bytes); }
    void commit() override { file_.reset(); }

private:
    Handle file_;
};

/// A file under the spare name that is marked for deletion while it is written, so that however the process ends,
/// nothing is left behind. commit() lifts the mark and renames it over the target.
class ReplacingOutput final : public Output {
public:
    ReplacingOutput(fs::path target, const std::string& spare_name)
        : target_(std::move(target)), spare_(fs::path(target_).replace_filename(spare_name)),
          file_(open(spare_, GENERIC_WRITE | DELETE, CREATE_NEW)) {
        mark_for_deletion(true);
    }

    void write(std::span<const std::uint8_t> bytes) override { write_all(file_, bytes); }

    void commit() override {
        const bool replaces = ::GetFileAttributesW(target_.c_str()) != INVALID_FILE_ATTRIBUTES;
        if (replaces) {
            // Else a power cut could keep the rename and lose the data.
            check(::FlushFileBuffers(file_.get()));
        }
        mark_for_deletion(false);
        file_.reset();
        if (replaces) {
            inherit_permissions();
        }
        if (::MoveFileExW(spare_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE) {
            const std::error_code error = last_error();
            ::DeleteFileW(spare_.c_str());
            throw std::system_error(error);
        }
    }

private:
    void mark_for_deletion(bool marked) const {
        FILE_DISPOSITION_INFO mark{marked};
        check(::SetFileInformationByHandle(file_.get(), FileDispositionInfo, &mark, sizeof(mark)));
    }

    /// As far as it can: not every file system has access lists.
    void inherit_permissions() const {
        DWORD size = 0;
        ::GetFileSecurityW(target_.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
        std::vector<std::uint8_t> security(size);
        if (::GetFileSecurityW(target_.c_str(), DACL_SECURITY_INFORMATION, security.data(), size, &size) != FALSE) {
            ::SetFileSecurityW(spare_.c_str(), DACL_SECURITY_INFORMATION, security.data());
        }
    }

    fs::path target_;
    fs::path spare_;
    Handle file_;
};

std::string narrow(const wchar_t* text) {
    const int size = ::WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
    std::string result(static_cast<std::size_t>(size - 1), '\0');
    ::WideCharToMultiByte(CP_UTF8, 0, text, -1, result.data(), size, nullptr, nullptr);
    return result;
}

/// Has the console show UTF-8 for as long as it lives. The setting belongs to the console, and outlasts the process.
class Utf8Console {
public:
    Utf8Console() { ::SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(before_);
    }

private:
    UINT before_ = ::GetConsoleOutputCP();
};

} // namespace

int usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    ::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &present);
    // The mask is empty for a process that spans several groups of 64 cores.
    return allowed != 0 ? std::popcount(allowed) : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::thread start_worker(std::function<void()> work) {
    return std::thread(std::move(work));
}

void wake_elsewhere(std::span<std::thread> /*workers*/, const std::function<void()>& wake) {
    wake();
}

FileStatus file_status(const fs::path& path, std::error_code& error) {
    const Handle file = try_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    error = file ? std::error_code() : last_error();
    if (!file) {
        return {};
    }
    if (const DWORD kind = ::GetFileType(file.get()); kind != FILE_TYPE_DISK) {
        return {.type = kind == FILE_TYPE_PIPE ? fs::file_type::fifo : fs::file_type::unknown};
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    if (::GetFileInformationByHandle(file.get(), &facts) == FALSE) {
        error = last_error();
        return {};
    }
    const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return {.type = is_folder ? fs::file_type::directory : fs::file_type::regular,
            .size = std::uint64_t{facts.nFileSizeHigh} << 32U | facts.nFileSizeLow,
            .device = facts.dwVolumeSerialNumber,
            .number = std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow};
}

std::size_t read_file(const fs::path& path, std::span<std::uint8_t> bytes) {
    const Handle file = open(path, GENERIC_READ, OPEN_EXISTING);
    std::size_t filled = 0;
    for (DWORD count = 1; count > 0 && filled < bytes.size(); filled += count) {
        check(::ReadFile(file.get(), bytes.data() + filled,
                         static_cast<DWORD>(std::min(bytes.size() - filled, largest_transfer)), &count, nullptr));
    }
    return filled;
}

std::unique_ptr<Output> open_output(const fs::path& path, const std::string& spare_name) {
    if (std::error_code absent; fs::is_directory(path, absent)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
    Handle present = try_open(path, GENERIC_WRITE, OPEN_EXISTING);
    if (!present) {
        check(::GetLastError() == ERROR_FILE_NOT_FOUND);
        return std::make_unique<ReplacingOutput>(path, spare_name);
    }
    if (::GetFileType(present.get()) != FILE_TYPE_DISK) {
        return std::make_unique<DirectOutput>(std::move(present));
    }
    return std::make_unique<ReplacingOutput>(final_path(present), spare_name);
}

std::unique_ptr<Output> open_standard_output() {
    HANDLE copy = nullptr;
    check(::DuplicateHandle(::GetCurrentProcess(), ::GetStdHandle(STD_OUTPUT_HANDLE), ::GetCurrentProcess(), &copy, 0,
                            FALSE, DUPLICATE_SAME_ACCESS));
    return std::make_unique<DirectOutput>(Handle(copy));
}

bool is_terminal(std::FILE* stream) {
    // _isatty() would take NUL for one.
    DWORD mode = 0;
    return ::GetConsoleMode(reinterpret_cast<HANDLE>(::_get_osfhandle(_fileno(stream))), &mode) != FALSE;
}

void* load_library(const char* name) {
    return ::LoadLibraryA(name);
}

void* find_symbol(void* library, const char* name) {
    return reinterpret_cast<void*>(::GetProcAddress(static_cast<HMODULE>(library), name));
}

std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
    static const Utf8Console console;
    // main() gets them in the system's code page, which cannot spell every file name.
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&::LocalFree)> wide(::CommandLineToArgvW(::GetCommandLineW(), &count),
                                                                   &::LocalFree);
    check(wide != nullptr);
    std::vector<std::string> arguments;
    for (std::size_t index = 1; index < static_cast<std::size_t>(count); ++index) {
        arguments.push_back(narrow(wide[index]));
    }
    return arguments;
}

} // namespace blitloom::os
