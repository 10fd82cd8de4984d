#pragma once

#include <blitloom/api.h>

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace blitloom::detail {

/// Memory for the things of one frame, which are all dropped at once. What it has handed out never moves.
class BLITLOOM_API Arena {
public:
    /// The values are not yet made.
    template <class T>
    [[nodiscard]] T* allocate(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
        const std::size_t bytes =
            (count * sizeof(T) + alignment - 1) & ~(alignment - 1); // NOLINT(bugprone-sizeof-expression)
        if (bytes > static_cast<std::size_t>(end_ - next_)) {
            add_block(bytes);
        }
        next_ += bytes;
        return reinterpret_cast<T*>(next_ - bytes);
    }

    /// After a frame that outgrew it, it becomes one block with room to spare, so that the next allocates nothing.
    void clear();

private:
    static constexpr std::size_t alignment = 8;

    void add_block(std::size_t least);

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    /// Of all the blocks together.
    std::size_t capacity_ = 0;
    std::byte* next_ = nullptr;
    std::byte* end_ = nullptr;
};

} // namespace blitloom::detail
