#pragma once

#include <cstddef>
#include <cstdint>

namespace blitloom::test {

/// Address space in which any access is a fault, until it is opened. WebAssembly has no such faults: there it is plain
/// memory.
class Pages {
public:
    [[nodiscard]] static std::ptrdiff_t page_size();

    explicit Pages(std::ptrdiff_t bytes);
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages();

    [[nodiscard]] std::uint8_t* data() const { return memory_; }
    /// Lets whole pages be read and written.
    void open(std::ptrdiff_t offset, std::ptrdiff_t bytes) const;

private:
    std::size_t bytes_;
    std::uint8_t* memory_;
};

} // namespace blitloom::test
