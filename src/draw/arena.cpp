#include "draw/arena.hpp"

#include <algorithm>
#include <utility>

namespace blitloom::detail {

void Arena::add_block(std::size_t least) {
    const std::size_t bytes = std::max({least, capacity_ / 2, std::size_t{16} << 10U});
    // make_unique would clear it, and so touch pages that may never be needed.
    std::unique_ptr<std::byte[]> block(new std::byte[bytes]); // NOLINT(modernize-make-unique)
    next_ = blocks_.emplace_back(std::move(block)).get();
    end_ = next_ + bytes;
    capacity_ += bytes;
}

void Arena::clear() {
    if (blocks_.size() > 1) {
        blocks_.clear();
        next_ = end_ = nullptr;
        add_block(2 * std::exchange(capacity_, 0));
    }
    next_ = end_ - capacity_;
}

} // namespace blitloom::detail
