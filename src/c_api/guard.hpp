#pragma once

// What stands between a C caller and the C++ library: checks of its arguments, and the end of every exception.
//
// A C function is defined inside blitloom::c_api, where g++ does not see the BLITLOOM_API of its declaration. So its
// definition carries that too.

#include <blitloom/c/base.h>

#include <algorithm>
#include <cstdint>
#include <span>

namespace blitloom::c_api {

/// Keeps the message of the exception that is being handled, and returns its status.
[[gnu::cold]] BLITLOOM_API BlitloomStatus record_failure() noexcept;

/// Throws "SUBJECT FAULT" as an invalid argument.
[[noreturn, gnu::cold]] BLITLOOM_API void refuse(const char* subject, const char* fault);

/// Runs the body of a C function.
template <class Body>
[[gnu::always_inline]] inline BlitloomStatus guard(const Body& body) noexcept {
    try {
        body();
        return BLITLOOM_OK;
    } catch (...) {
        return record_failure();
    }
}

/// What a pointer points to.
template <class Value>
Value& need(Value* pointer, const char* name) {
    if (pointer == nullptr) [[unlikely]] {
        refuse(name, "is null");
    }
    return *pointer;
}

inline const char* need_text(const char* text, const char* name) {
    return &need(text, name);
}

template <class Value>
std::span<Value> need_array(Value* first, std::size_t count, const char* name) {
    return {count == 0 ? nullptr : &need(first, name), count};
}

/// The place for a call's result.
template <class Value>
Value& result(Value* pointer) {
    return need(pointer, "the pointer for the result");
}

/// Stores a result that the caller need not ask for.
template <class Value>
void offer(Value* pointer, Value value) {
    if (pointer != nullptr) {
        *pointer = value;
    }
}

/// Runs the body of a C function that gives a handle, which is left null by a failure.
template <class Handle, class Make>
BlitloomStatus produce(Handle** handle, const Make& make) noexcept {
    return guard([&] {
        result(handle) = nullptr;
        *handle = make();
    });
}

/// The same, for a new handle around what `make` returns.
template <class Handle, class Make>
BlitloomStatus create(Handle** handle, const Make& make) noexcept {
    return produce(handle, [&] { return new Handle{make()}; }); // NOLINT(bugprone-unhandled-exception-at-new)
}

/// Gives the caller as many items as it has room for, and their whole number.
template <class Items, class Item, class Convert>
void copy_out(const Items& items, std::span<Item> room, std::size_t* count, const Convert& convert) {
    result(count) = items.size();
    std::transform(items.data(), items.data() + std::min(items.size(), room.size()), room.begin(), convert);
}

/// The C++ enumerator of the same number.
template <class Enum>
Enum enumerator(std::uint32_t number, Enum last, const char* name) {
    if (number > static_cast<std::uint32_t>(last)) [[unlikely]] {
        refuse(name, "is not one of its constants");
    }
    return static_cast<Enum>(number);
}

} // namespace blitloom::c_api
