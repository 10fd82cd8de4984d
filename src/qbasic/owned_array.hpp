#pragma once

#include <blitloom/qbasic/get_array.hpp>
#include <blitloom/sprite.hpp>

#include <atomic>
#include <memory>
#include <vector>

namespace blitloom::qbasic::detail {

/// The memory of a GetArray, and its pixels as a Sprite once it has been put a few times. Threads may share it.
class OwnedArray {
public:
    struct Prepared {
        Sprite sprite;
        /// The sprite's pixels, a byte each.
        ConstImageView pixels;
        /// The index that the sprite leaves out: the first that was asked for.
        std::uint8_t key;
    };

    explicit OwnedArray(std::vector<std::uint8_t> bytes) : bytes_(std::move(bytes)) {}

    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

    /// Null at first, since an array that saves the ground under a sprite is put only once.
    [[nodiscard]] const Prepared* prepared(const GetArrayView& array, std::uint8_t key) const {
        const Prepared* ready = ready_.load(std::memory_order_acquire);
        if (ready == nullptr && uses_.fetch_add(1, std::memory_order_relaxed) == uses_before_preparing) {
            const Sprite sprite(array.to_image(), {.key = key});
            prepared_ = std::make_unique<Prepared>(Prepared{sprite, sprite.pixels(), key});
            ready_.store(prepared_.get(), std::memory_order_release);
        }
        return ready;
    }

private:
    static constexpr unsigned uses_before_preparing = 4;

    std::vector<std::uint8_t> bytes_;
    mutable std::atomic<unsigned> uses_ = 0;
    /// Only the thread that counts the last use writes it, and then publishes it in `ready_`.
    mutable std::unique_ptr<Prepared> prepared_;
    mutable std::atomic<const Prepared*> ready_ = nullptr;
};

} // namespace blitloom::qbasic::detail
