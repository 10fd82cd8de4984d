#include "allocations.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {
std::atomic<std::size_t> calls;
}

std::size_t blitloom::test::allocations() {
    return calls;
}

// A sanitizer has an operator new of its own, and a DLL never calls the program's.
#if defined(BLITLOOM_SANITIZED) || defined(_WIN32)
const bool blitloom::test::counts_allocations = false;
#else
const bool blitloom::test::counts_allocations = true;

void* operator new(std::size_t size, std::align_val_t alignment) {
    ++calls;
    void* memory = nullptr;
    if (::posix_memalign(&memory, static_cast<std::size_t>(alignment), size) != 0) {
        throw std::bad_alloc();
    }
    return memory;
}

void* operator new(std::size_t size) {
    return operator new (size, std::align_val_t{alignof(std::max_align_t)});
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}
#endif
