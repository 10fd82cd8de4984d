#include "pages.hpp"

#include <new>

#if defined(_WIN32)
#include <windows.h>
#elif !defined(__EMSCRIPTEN__)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace blitloom::test {
namespace {

#if defined(_WIN32)

std::ptrdiff_t system_page_size() {
    SYSTEM_INFO system;
    ::GetSystemInfo(&system);
    return system.dwPageSize;
}
void* reserve(std::size_t bytes) {
    return ::VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
}
bool allow_access(void* pages, std::size_t bytes) {
    return ::VirtualAlloc(pages, bytes, MEM_COMMIT, PAGE_READWRITE) != nullptr;
}
void release(void* pages, std::size_t /*bytes*/) {
    ::VirtualFree(pages, 0, MEM_RELEASE);
}

#elif defined(__EMSCRIPTEN__)

std::ptrdiff_t system_page_size() {
    return 4096;
}
void* reserve(std::size_t bytes) {
    return operator new(bytes);
}
bool allow_access(void* /*pages*/, std::size_t /*bytes*/) {
    return true;
}
void release(void* pages, std::size_t /*bytes*/) {
    operator delete(pages);
}

#else

std::ptrdiff_t system_page_size() {
    return ::sysconf(_SC_PAGESIZE);
}
void* reserve(std::size_t bytes) {
    void* pages = ::mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages; // NOLINT(performance-no-int-to-ptr)
}
bool allow_access(void* pages, std::size_t bytes) {
    return ::mprotect(pages, bytes, PROT_READ | PROT_WRITE) == 0;
}
void release(void* pages, std::size_t bytes) {
    ::munmap(pages, bytes);
}

#endif

} // namespace

std::ptrdiff_t Pages::page_size() {
    return system_page_size();
}

Pages::Pages(std::ptrdiff_t bytes)
    : bytes_(static_cast<std::size_t>(bytes)), memory_(static_cast<std::uint8_t*>(reserve(bytes_))) {
    if (memory_ == nullptr) {
        throw std::bad_alloc();
    }
}

Pages::~Pages() {
    release(memory_, bytes_);
}

void Pages::open(std::ptrdiff_t offset, std::ptrdiff_t bytes) const {
    if (!allow_access(memory_ + offset, static_cast<std::size_t>(bytes))) {
        throw std::bad_alloc();
    }
}

} // namespace blitloom::test
