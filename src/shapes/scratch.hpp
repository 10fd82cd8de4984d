#pragma once

#include "draw/context.hpp"

#include <array>
#include <memory>

namespace blitloom::detail {

/// Room for values that are needed only while a draw is planned. A few lie on the stack, and more in the painter's
/// scratch memory, so a painter that is warm allocates nothing. A draw has one at a time.
template <class T, std::size_t Few>
class Scratch {
public:
    Scratch(Context& context, std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T> && sizeof(T) % sizeof(std::uint32_t) == 0);
        if (count > Few) {
            std::vector<std::uint32_t>& memory = state_of(context).scratch;
            memory.resize(std::max(memory.size(), count * (sizeof(T) / sizeof(memory[0]))));
            many_ = static_cast<T*>(static_cast<void*>(memory.data()));
            std::uninitialized_default_construct_n(many_, count);
        }
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() = default;

    /// The values start as anything.
    [[nodiscard]] T* data() { return many_ != nullptr ? many_ : few_.data(); }

private:
    std::array<T, Few> few_;
    T* many_ = nullptr;
};

} // namespace blitloom::detail
