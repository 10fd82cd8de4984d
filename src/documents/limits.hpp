#pragma once

#include <blitloom/error.hpp>

#include <cstdint>
#include <string>

namespace blitloom::io {

inline constexpr std::uint64_t max_document_bytes = std::uint64_t{1} << 28;
/// Of XML tags and attributes, and of JSON values other than the numbers of a "data" array.
inline constexpr std::size_t max_document_items = std::size_t{1} << 23;
/// Of XML elements, and of JSON objects and arrays.
inline constexpr std::size_t max_nesting = 256;

/// A limit that all the files of one load count against, before they take the memory or the time.
class Budget {
public:
    /// `what` ends the message "past the limit of N ...".
    constexpr Budget(std::uint64_t limit, const char* what) : limit_(limit), what_(what) {}

    void spend(std::uint64_t amount) {
        if (amount > limit_ - spent_) {
            throw Error(ErrorCode::limit_exceeded, "past the limit of " + std::to_string(limit_) + " " + what_);
        }
        spent_ += amount;
    }

private:
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
    const char* what_;
};

} // namespace blitloom::io
