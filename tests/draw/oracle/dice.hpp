#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>

namespace blitloom::test {

/// Seeded choices that are the same with every standard library. A fuzzer steers the first of them with its bytes.
class Dice {
public:
    explicit Dice(std::uint64_t seed, std::span<const std::uint8_t> steering = {})
        : state_(seed), steering_(steering) {}

    /// Never steered.
    std::uint32_t bits() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(((state_ ^ (state_ >> 29U)) * 0xbf58476d1ce4e5b9U) >> 32U);
    }

    /// Both ends are included.
    std::int32_t between(std::int32_t least, std::int32_t most) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{most} - least) + 1;
        std::uint64_t roll = steering_.empty() ? bits() : 0;
        for (std::uint64_t reach = 1; reach < choices && !steering_.empty(); reach <<= 8U) {
            roll = roll << 8U | steering_[0];
            steering_ = steering_.subspan(1);
        }
        return static_cast<std::int32_t>(least + static_cast<std::int64_t>(roll % choices));
    }

    bool one_in(std::int32_t n) { return between(1, n) == n; }

    template <class T>
    T among(std::initializer_list<T> choices) {
        return choices.begin()[between(0, static_cast<std::int32_t>(choices.size()) - 1)];
    }

    /// Near an end of int32 or of int16, or anywhere.
    std::int32_t extreme() {
        using Limits = std::numeric_limits<std::int32_t>;
        const std::int32_t near = between(0, 200);
        return among({Limits::min() + near, Limits::max() - near, Limits::min(), Limits::max(), 65536 - near,
                      near - 65536, static_cast<std::int32_t>(bits())});
    }

private:
    std::uint64_t state_;
    std::span<const std::uint8_t> steering_;
};

} // namespace blitloom::test
