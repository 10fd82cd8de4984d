#pragma once

#include <atomic>

namespace blitloom::detail {

/// Shared data that a DrawList keeps alive until it has run: pixels, a sprite or a palette's colours.
///
/// The list takes one reference in a frame, however often it draws the resource, and leaves its mark here to know that.
/// If another list overwrites the mark, the first merely takes a second reference.
struct Resource {
    Resource() = default;
    /// No list holds the copy.
    Resource(const Resource& /*other*/) {}
    Resource& operator=(const Resource&) = delete;
    ~Resource() = default;

    mutable std::atomic<const void*> holder = nullptr;
};

} // namespace blitloom::detail
