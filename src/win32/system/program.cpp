// The process: its start and end, its memory, and its last error.
#include "win32/system/program.hpp"

#include "win32/system/handles.hpp"
#include "win32/system/paths.hpp"
#include "win32/system/strings.hpp"

#include <blitloom/files.hpp>

namespace blitloom::win32 {
namespace {

std::string as_argument(const std::string& text) {
    return text.empty() || text.find_first_of(" \t") != std::string::npos ? std::string("\"").append(text).append("\"")
                                                                          : text;
}

} // namespace

int run_game(int count, char** arguments, decltype(&WinMain) narrow_entry, decltype(&wWinMain) wide_entry) {
    std::string rest;
    for (int i = 1; i < count; ++i) {
        rest.append(i > 1 ? " " : "").append(as_argument(arguments[i]));
    }
    auto& program = global<Program>();
    // This call also makes the linker take our fopen(), for a game that opens files only through C++ streams.
    program.name = host_path(count > 0 ? arguments[0] : "");
    program.command_line = as_argument(program.name) + (rest.empty() ? "" : " ") + rest;
    if (narrow_entry != nullptr) {
        return narrow_entry(GetModuleHandleA(nullptr), nullptr, rest.data(), SW_SHOWNORMAL);
    }
    if (wide_entry != nullptr) {
        return wide_entry(GetModuleHandleA(nullptr), nullptr, widen(rest).data(), SW_SHOWNORMAL);
    }
    std::fputs("blitloom: the program has no WinMain(HINSTANCE, HINSTANCE, LPSTR, int)\n", stderr);
    return EXIT_FAILURE;
}

} // namespace blitloom::win32

using namespace blitloom::win32;

HMODULE GetModuleHandleA(LPCSTR name) {
    static auto* const program = as_pointer<HMODULE>(new_handle());
    return name == nullptr ? program : nullptr;
}

HMODULE GetModuleHandleW(LPCWSTR name) {
    return name == nullptr ? GetModuleHandleA(nullptr) : nullptr;
}

DWORD GetModuleFileNameA(HMODULE /*module*/, LPSTR path, DWORD size) {
    std::error_code error;
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) {
        file = std::filesystem::absolute(global<Program>().name, error);
    }
    // Games look for the last backslash, to find their folder.
    std::string text = blitloom::io::to_utf8(file);
    std::ranges::replace(text, '/', '\\');
    return static_cast<DWORD>(copy_text(text, path, size));
}

LPSTR GetCommandLineA() {
    return global<Program>().command_line.data();
}

void ExitProcess(UINT status) {
    std::exit(static_cast<int>(status));
}

DWORD GetLastError() {
    return global<Program>().last_error;
}

void SetLastError(DWORD error) {
    global<Program>().last_error = error;
}

void OutputDebugStringA(LPCSTR text) {
    OutputDebugStringW(widen(text_of(text)).c_str());
}

void OutputDebugStringW(LPCWSTR text) {
    std::fputs(utf8(text_of(text)).c_str(), stderr);
}

HGLOBAL GlobalAlloc(UINT /*flags*/, SIZE_T size) {
    return std::calloc(std::max<SIZE_T>(size, 1), 1);
}

HGLOBAL GlobalFree(HGLOBAL memory) {
    std::free(memory);
    return nullptr;
}

LPVOID GlobalLock(HGLOBAL memory) {
    return memory;
}

BOOL GlobalUnlock(HGLOBAL /*memory*/) {
    return TRUE;
}

HANDLE GetProcessHeap() {
    return GetModuleHandleA(nullptr);
}

LPVOID HeapAlloc(HANDLE /*heap*/, DWORD /*flags*/, SIZE_T size) {
    return GlobalAlloc(GPTR, size);
}

BOOL HeapFree(HANDLE /*heap*/, DWORD /*flags*/, LPVOID memory) {
    return GlobalFree(memory) == nullptr;
}

int MulDiv(int number, int numerator, int denominator) {
    if (denominator == 0) {
        return -1;
    }
    const std::int64_t product = std::int64_t{number} * numerator;
    const std::int64_t half = std::abs(std::int64_t{denominator}) / 2;
    const std::int64_t result = (product + (product < 0 ? -half : half)) / denominator;
    return result == blitloom::saturate(result) ? static_cast<int>(result) : -1;
}
