#include "ddraw/window_state.hpp"

#include <algorithm>
#include <utility>

namespace blitloom::ddraw {

bool Window::exists() const {
    return state_ != nullptr && state_->stack != nullptr;
}

Box Window::rect() const {
    return exists() ? state_->rect : Box{};
}

const Region& Window::visible() const {
    static const Region nothing;
    if (!exists() || !state_->shown) {
        return nothing;
    }
    const detail::StackState& stack = *state_->stack;
    if (state_->revision != stack.revision) {
        std::vector<Box> covers;
        for (auto above = stack.windows.rbegin(); *above != *this; ++above) {
            if (above->state_->shown) {
                covers.push_back(above->state_->rect);
            }
        }
        const Region screen{Rect{0, 0, stack.screen.width, stack.screen.height}};
        state_->visible = (Region::from_boxes({&state_->rect, 1}) & screen) - Region::from_boxes(covers);
        state_->revision = stack.revision;
    }
    return state_->visible;
}

void Window::set_rect(Box rect) const {
    if (exists() && rect != state_->rect) {
        state_->rect = rect;
        ++state_->stack->revision;
    }
}

void Window::move_to(Point corner) const {
    const Size size = rect().rect().size();
    set_rect(Box::of({corner.x, corner.y, size.width, size.height}));
}

// These three may be called on an element of WindowStack::windows(), which they move: so each works on a copy.
void Window::raise() const {
    if (exists()) {
        detail::StackState& stack = *state_->stack;
        std::stable_partition(stack.windows.begin(), stack.windows.end(),
                              [self = *this](const Window& other) { return other != self; });
        ++stack.revision;
    }
}

void Window::lower() const {
    if (exists()) {
        detail::StackState& stack = *state_->stack;
        std::stable_partition(stack.windows.begin(), stack.windows.end(),
                              [self = *this](const Window& other) { return other == self; });
        ++stack.revision;
    }
}

void Window::destroy() const {
    if (exists()) {
        detail::StackState& stack = *std::exchange(state_->stack, nullptr);
        std::erase(stack.windows, Window(*this));
        ++stack.revision;
    }
}

void Window::show(bool shown) const {
    if (exists() && shown != state_->shown) {
        state_->shown = shown;
        ++state_->stack->revision;
    }
}

WindowStack::WindowStack(Size screen) : state_(std::make_unique<detail::StackState>(detail::StackState{screen})) {}

WindowStack::~WindowStack() {
    for (const Window& window : state_->windows) {
        window.state_->stack = nullptr;
    }
}

void WindowStack::resize(Size screen) {
    state_->screen = screen;
    ++state_->revision;
}

Window WindowStack::create(Box rect) {
    Window window;
    window.state_ = std::make_shared<detail::WindowState>(detail::WindowState{state_.get(), rect});
    state_->windows.push_back(window);
    ++state_->revision;
    return window;
}

const std::vector<Window>& WindowStack::windows() const {
    return state_->windows;
}

Window WindowStack::window_at(Point point) const {
    const auto shows = [&](const Window& window) { return window.visible().contains(point); };
    const auto found = std::find_if(state_->windows.rbegin(), state_->windows.rend(), shows);
    return found == state_->windows.rend() ? Window() : *found;
}

Region WindowStack::background() const {
    std::vector<Box> covers;
    for (const Window& window : state_->windows) {
        if (window.state_->shown) {
            covers.push_back(window.rect());
        }
    }
    return Region{Rect{0, 0, state_->screen.width, state_->screen.height}} - Region::from_boxes(covers);
}

} // namespace blitloom::ddraw
