#pragma once

#include <blitloom/ddraw/result.hpp>
#include <blitloom/ddraw/window.hpp>
#include <blitloom/region.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace blitloom::ddraw {

/// IDirectDrawClipper: says where a Surface may be drawn on. A Box is DirectDraw's RECT.
///
/// It holds a stored list and a window independently. The window wins while it is set.
class BLITLOOM_API Clipper {
public:
    Clipper() = default;
    Clipper(const Clipper&) = delete;
    Clipper& operator=(const Clipper&) = delete;

    /// Stores the union of the rectangles: where drawing is allowed. With none, nothing may be drawn.
    Result set_clip_list(std::span<const Box> rects);
    Result set_clip_list(std::initializer_list<Box> rects) { return set_clip_list(std::span(rects)); }
    /// The same from the bytes of an RGNDATA.
    Result set_clip_list(std::span<const std::uint8_t> rgndata);
    /// Deletes the stored list.
    Result set_clip_list(std::nullptr_t);

    /// The list in force, cut to `limit` unless that is null. It comes back in bands, not as it was put in.
    Result get_clip_list(const Box* limit, std::vector<Box>& rects);
    /// The same as an RGNDATA. `size` is the buffer's bytes going in, and the bytes needed coming out. With a null
    /// buffer it only asks for those.
    Result get_clip_list(const Box* limit, void* rgndata, std::uint32_t& size);

    /// From now on the list is the window's visible part. Window() goes back to the stored list.
    Result set_hwnd(const Window& window);
    [[nodiscard]] const Window& hwnd() const { return window_; }

    /// Whether the window's visible part differs from when get_clip_list() last gave it, or was never fetched.
    /// It is false without a window.
    [[nodiscard]] bool is_clip_list_changed() const;

private:
    friend class Surface;

    /// Differs whenever region() may have changed.
    struct Revision {
        std::uint64_t clipper = 0;
        std::uint64_t stack = 0;

        friend bool operator==(Revision, Revision) = default;
    };

    Result store(std::optional<Region> list);
    [[nodiscard]] Result status() const;
    [[nodiscard]] Region limited(const Box* limit) const;
    void mark_fetched();
    [[nodiscard]] const Region& region() const;
    [[nodiscard]] Revision revision() const;

    std::optional<Region> list_;
    Window window_;
    std::optional<Region> fetched_;
    std::uint64_t revision_ = 0;
};

} // namespace blitloom::ddraw
