// Shows a frame of 100 by 50 pixels and prints its input, for desktop_test.cpp. F1 plugs in a controller and plays
// with it, and F2 moves the mouse.

#include <blitloom/canvas.hpp>
#include <blitloom/window.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <iostream>

namespace {

using namespace blitloom;

void print(const Event& event) {
    if (event.type == EventType::key_down && !event.repeat) {
        std::cout << "key " << static_cast<int>(event.key) << ' ' << static_cast<int>(event.letter) << ' '
                  << (event.shortcut != 0 ? event.shortcut : '?') << (event.modifiers.shift ? " shift" : "");
    } else if (event.type == EventType::text) {
        std::cout << "text " << event.text;
    } else if (event.type == EventType::mouse_down || event.type == EventType::mouse_move) {
        std::cout << (event.type == EventType::mouse_down ? "click " : "move ") << event.position.x << ' '
                  << event.position.y;
    } else if (event.type == EventType::resize) {
        std::cout << "resize " << event.size.width << ' ' << event.size.height;
    } else if (event.type == EventType::pad_down) {
        std::cout << "pad " << event.pad << " button " << static_cast<int>(event.pad_button);
    } else if (event.type == EventType::pad_axis) {
        std::cout << "pad " << event.pad << " axis " << static_cast<int>(event.axis) << ' ' << event.value;
    } else if (event.type == EventType::pad_disconnected) {
        std::cout << "pad " << event.pad << " gone";
    }
    std::cout << std::endl;
}

void run() {
    Image frame({100, 50}, Palette{Color::rgb(0x336699)});
    Window window("probe", frame.size(), {.scale = 4, .escape_closes = true, .text_input = true});
    int device = -1;
    while (window.next_frame()) {
        const Input& input = window.input();
        for (const Event& event : input.events()) {
            print(event);
            if (event.type == EventType::pad_connected && device >= 0) {
                SDL_Joystick* const stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
                SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_Y, 1);
                SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
            }
        }
        if (input.pressed(Scancode::f1)) {
            device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        }
        if (input.pressed(PadButton::north)) {
            SDL_JoystickDetachVirtual(device);
        }
        if (input.pressed(Scancode::f2)) {
            window.move_mouse({77, 33});
        }
        window.show(frame);
    }
}

} // namespace

int main() {
    try {
        run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
