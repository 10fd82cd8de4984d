#include "window/sdl_events.hpp"

#include "window/keys.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::windowing {
namespace {

/// Whether the layout in use types Latin letters. Its home row tells, since a few of the other keys give punctuation.
bool latin_layout() {
    return std::ranges::any_of(std::array{SDL_SCANCODE_D, SDL_SCANCODE_F, SDL_SCANCODE_J, SDL_SCANCODE_K},
                               [](SDL_Scancode key) {
                                   const SDL_Keycode code = SDL(GetKeyFromScancode)(key);
                                   return code >= 'a' && code <= 'z';
                               });
}

Event key_event(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& symbol = event.keysym;
    const Scancode key = symbol.scancode <= SDL_SCANCODE_RGUI ? static_cast<Scancode>(symbol.scancode) : Scancode{};
    const bool types = symbol.sym >= ' ' && symbol.sym != SDLK_DELETE && (symbol.sym & SDLK_SCANCODE_MASK) == 0;
    const bool keypad = key >= Scancode::keypad_divide && key <= Scancode::keypad_period;
    const auto letter = static_cast<char32_t>(types ? symbol.sym : keypad ? us_character(key) : 0);
    return {.type = event.state == SDL_PRESSED ? EventType::key_down : EventType::key_up,
            .key = key,
            .letter = letter,
            .shortcut = shortcut_of(key, letter, latin_layout()),
            .repeat = event.repeat != 0};
}

Point in_pixels(int x, int y, double density) {
    return {static_cast<int>(std::floor(x * density)), static_cast<int>(std::floor(y * density))};
}

std::optional<Event> button_event(const SDL_MouseButtonEvent& event, double density) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) {
        return std::nullopt;
    }
    return Event{.type = event.state == SDL_PRESSED ? EventType::mouse_down : EventType::mouse_up,
                 .position = in_pixels(event.x, event.y, density),
                 .button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT),
                 .clicks = event.clicks};
}

} // namespace

std::optional<Event> translate_event(const SDL_Event& event, double density) {
    switch (event.type) {
    case SDL_QUIT:
        return Event{.type = EventType::close};
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            return Event{.type = EventType::focus_gained};
        }
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            return Event{.type = EventType::focus_lost};
        }
        return std::nullopt;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(event.key);
    case SDL_TEXTINPUT:
        return Event{.type = EventType::text, .text = event.text.text};
    case SDL_MOUSEMOTION:
        return Event{.type = EventType::mouse_move, .position = in_pixels(event.motion.x, event.motion.y, density)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(event.button, density);
    case SDL_MOUSEWHEEL:
        return Event{.type = EventType::wheel, .motion = {event.wheel.x, event.wheel.y}};
    default:
        return std::nullopt;
    }
}

std::optional<int> Pads::number_of(const SDL_GameController* controller) const {
    const auto number = static_cast<int>(std::find(open_.begin(), open_.end(), controller) - open_.begin());
    return number < max_pads ? std::optional(number) : std::nullopt;
}

std::optional<Event> Pads::connect(int device) {
    const std::optional<int> number = number_of(nullptr);
    SDL_GameController* const controller = number ? SDL(GameControllerOpen)(device) : nullptr;
    // SDL may announce a controller twice.
    if (!number || controller == nullptr || number_of(controller)) {
        return std::nullopt;
    }
    open_.at(static_cast<std::size_t>(*number)) = controller;
    return Event{.type = EventType::pad_connected, .pad = *number};
}

std::optional<Event> Pads::translate(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        return connect(event.cdevice.which);
    }
    if (event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERDEVICEREMOVED) {
        return std::nullopt;
    }
    // All of these events have `which` in the same place.
    SDL_GameController* const controller = SDL(GameControllerFromInstanceID)(event.cdevice.which);
    const std::optional<int> number = controller != nullptr ? number_of(controller) : std::nullopt;
    if (!number) {
        return std::nullopt;
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL(GameControllerClose)(controller);
        open_.at(static_cast<std::size_t>(*number)) = nullptr;
        return Event{.type = EventType::pad_disconnected, .pad = *number};
    }
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        return Event{.type = EventType::pad_axis,
                     .pad = *number,
                     .axis = static_cast<PadAxis>(event.caxis.axis),
                     .value = std::max(event.caxis.value / 32767.0, -1.0)};
    }
    if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        return std::nullopt;
    }
    return Event{.type = event.type == SDL_CONTROLLERBUTTONDOWN ? EventType::pad_down : EventType::pad_up,
                 .pad = *number,
                 .pad_button = static_cast<PadButton>(event.cbutton.button)};
}

} // namespace blitloom::windowing
