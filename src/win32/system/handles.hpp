#pragma once

#include "win32/api.hpp"

#include <cstdint>
#include <map>
#include <memory>

namespace blitloom::win32 {

/// Windows passes numbers as pointers, and pointers as numbers.
template <class Pointer>
Pointer as_pointer(std::intptr_t number) {
    return reinterpret_cast<Pointer>(number); // NOLINT(performance-no-int-to-ptr)
}

inline std::intptr_t as_number(const void* pointer) {
    return reinterpret_cast<std::intptr_t>(pointer);
}

/// Numbers below this are names of resources, or system colours in the place of a brush.
inline constexpr std::intptr_t first_handle = 0x10000;

inline std::intptr_t new_handle() {
    static std::intptr_t next = first_handle;
    return next++;
}

/// Objects by their handles. A handle is a number that is never used again, so a stale one finds nothing, as on
/// Windows, where many games get away with that.
template <class Handle, class Object>
class Handles {
public:
    Handle add(std::shared_ptr<Object> object) {
        return objects_.emplace(as_pointer<Handle>(new_handle()), std::move(object)).first->first;
    }
    [[nodiscard]] std::shared_ptr<Object> find(Handle handle) const {
        const auto found = objects_.find(handle);
        return found != objects_.end() ? found->second : nullptr;
    }
    bool remove(Handle handle) { return objects_.erase(handle) != 0; }
    /// Oldest first.
    [[nodiscard]] const std::map<Handle, std::shared_ptr<Object>>& all() const { return objects_; }

private:
    std::map<Handle, std::shared_ptr<Object>> objects_;
};

} // namespace blitloom::win32
