#pragma once

#include <blitloom/api.h>
#include <blitloom/region.hpp>

#include <memory>
#include <vector>

namespace blitloom::ddraw {

namespace detail {
struct StackState;
struct WindowState;
} // namespace detail

/// A rectangle in a WindowStack, in place of an HWND. Copies name the same window, and the default is NULL.
/// A window that is NULL or destroyed has no area, and changes to it do nothing.
class BLITLOOM_API Window {
public:
    Window() = default;

    /// Whether it is neither NULL nor destroyed.
    [[nodiscard]] bool exists() const;
    /// In screen coordinates.
    [[nodiscard]] Box rect() const;
    /// What the screen's edges and the windows above leave of it, in screen coordinates. The reference lasts until
    /// the stack changes.
    [[nodiscard]] const Region& visible() const;

    /// Moves and resizes it.
    void set_rect(Box rect) const;
    /// Moves its top-left corner.
    void move_to(Point corner) const;
    /// Puts it above or below all others.
    void raise() const;
    void lower() const;
    /// A hidden window has nothing visible, and covers nothing.
    void show(bool shown = true) const;
    void destroy() const;

    friend bool operator==(const Window&, const Window&) = default;

private:
    friend class Clipper;
    friend class WindowStack;

    std::shared_ptr<detail::WindowState> state_;
};

/// Overlapping windows on a screen. They are plain rectangles, not windows of the operating system, and are destroyed
/// with the stack. One thread at a time uses a stack, its windows and the clippers that are bound to them.
class BLITLOOM_API WindowStack {
public:
    explicit WindowStack(Size screen);
    WindowStack(const WindowStack&) = delete;
    WindowStack& operator=(const WindowStack&) = delete;
    ~WindowStack();

    /// Changes the size of the screen. The windows stay where they are.
    void resize(Size screen);
    /// Opens a window above all others.
    Window create(Box rect);
    /// From the bottom up.
    [[nodiscard]] const std::vector<Window>& windows() const;
    /// The window that shows at a point, or NULL.
    [[nodiscard]] Window window_at(Point point) const;
    /// What no window covers.
    [[nodiscard]] Region background() const;

private:
    std::unique_ptr<detail::StackState> state_;
};

} // namespace blitloom::ddraw
