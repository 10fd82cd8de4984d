#pragma once

#include "window/sdl.hpp"

namespace blitloom::windowing {

/// The event for a key, the mouse, text or the focus, if it is one of those. `density` turns positions into pixels.
[[nodiscard]] std::optional<Event> translate_event(const SDL_Event& event, double density);

/// The game controllers that are plugged in, each under the lowest number that was free.
class Pads {
public:
    /// The event for a controller, if it is one. Opens and closes them as they come and go.
    [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);

private:
    /// The number that holds this controller. For null, that is a free one.
    [[nodiscard]] std::optional<int> number_of(const SDL_GameController* controller) const;
    [[nodiscard]] std::optional<Event> connect(int device);

    /// SDL closes those that are left when its subsystem stops.
    std::array<SDL_GameController*, max_pads> open_{};
};

} // namespace blitloom::windowing
