#include "window/window.hpp"

#include <SDL.h>
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <string_view>
#include <thread>

namespace blitloom::window {
namespace {

constexpr std::chrono::microseconds frame_period{1'000'000 / 60};

void* sdl_symbol(const char* name) {
    static void* const library = dlopen(BLITLOOM_SDL_LIBRARY, RTLD_NOW);
    void* const symbol = library != nullptr ? dlsym(library, name) : nullptr;
    if (symbol == nullptr) {
        throw NoDisplay("cannot open a window: SDL2 (" BLITLOOM_SDL_LIBRARY ") is not installed");
    }
    return symbol;
}

// SDL(Init) is SDL_Init, with the type that SDL's header gives it.
#define SDL(name) reinterpret_cast<decltype(&SDL_##name)>(sdl_symbol("SDL_" #name))

void require(bool succeeded, const char* what) {
    if (!succeeded) {
        throw std::runtime_error(std::string(what) + ": " + SDL(GetError)());
    }
}

char ascii_of(const SDL_Keysym& key) {
    // Digits go by their place, since some layouts type them only with Shift.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    }
    switch (key.sym) {
    case SDLK_KP_PLUS:
        return '+';
    case SDLK_KP_MINUS:
        return '-';
    default:
        return key.sym < 128 ? static_cast<char>(key.sym) : '\0';
    }
}

/// Adds an event to the input. Returns false when it ends a gesture, so that the next one waits for the next frame.
bool absorb(const SDL_Event& event, Input& input) {
    switch (event.type) {
    case SDL_QUIT:
        input.quit = true;
        return false;
    case SDL_WINDOWEVENT:
        input.exposed = true;
        return true;
    case SDL_KEYDOWN:
        if (event.key.repeat != 0) {
            return true;
        }
        input.quit = event.key.keysym.sym == SDLK_ESCAPE;
        input.key = ascii_of(event.key.keysym);
        return false;
    case SDL_MOUSEBUTTONDOWN:
        input.grab = input.mouse = {event.button.x, event.button.y};
        return true;
    case SDL_MOUSEBUTTONUP:
        return false;
    case SDL_MOUSEMOTION:
        if (event.motion.state != 0) {
            input.drag = {input.drag.x + event.motion.x - input.mouse.x, input.drag.y + event.motion.y - input.mouse.y};
        }
        input.mouse = {event.motion.x, event.motion.y};
        return true;
    case SDL_MOUSEWHEEL:
        input.wheel += event.wheel.y;
        return true;
    default:
        return true;
    }
}

} // namespace

/// SDL's video subsystem, on a driver that a user can see.
class Video {
public:
    Video() : quit_(SDL(Quit)) {
        SDL(SetHint)(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL(SetHint)(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL(SetHint)(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        const std::string_view driver = SDL(Init)(SDL_INIT_VIDEO) == 0 ? SDL(GetCurrentVideoDriver)() : "";
        // With no display, SDL falls back on drivers that show nothing.
        if (driver.empty() || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            quit_();
            throw NoDisplay("cannot open a window: there is no display");
        }
        if (driver == "x11") {
            // X takes pixels as they are. SDL would otherwise start OpenGL just to carry them there.
            SDL(SetHint)(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        SDL(StopTextInput)();
    }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { quit_(); }

private:
    void (*quit_)();
};

struct Window::State {
    Video video;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window{nullptr, SDL(DestroyWindow)};
    /// Stands in for a window surface that is not xrgb8888.
    Image staging;
    std::chrono::steady_clock::time_point due;
    Point mouse;
    /// By the events read so far. SDL's own table is ahead of them, and so misses a short tap.
    std::array<bool, SDL_NUM_SCANCODES> down{};

    [[nodiscard]] SDL_Surface& surface() const {
        SDL_Surface* const result = SDL(GetWindowSurface)(window.get());
        require(result != nullptr, "cannot draw on the window");
        return *result;
    }

    [[nodiscard]] int axis(SDL_Scancode less, SDL_Scancode more) const { return int{down[more]} - int{down[less]}; }
};

Window::Window(const std::string& title, Size size) : state_(std::make_unique<State>()) {
    SDL_Rect desktop{};
    if (SDL(GetDisplayUsableBounds)(0, &desktop) == 0) {
        size = {std::min(size.width, desktop.w), std::min(size.height, desktop.h)};
    }
    constexpr int anywhere = 0x1fff0000; // SDL_WINDOWPOS_UNDEFINED, which is unsigned.
    state_->window.reset(
        SDL(CreateWindow)(title.c_str(), anywhere, anywhere, size.width, size.height, SDL_WINDOW_RESIZABLE));
    require(state_->window != nullptr, "cannot open a window");
}

Window::~Window() = default;

Input Window::next_frame() {
    State& state = *state_;
    std::this_thread::sleep_until(state.due);
    state.due = std::max(state.due, std::chrono::steady_clock::now() - frame_period) + frame_period;

    Input input;
    input.mouse = state.mouse;
    SDL_Event event;
    for (bool more = true; more && SDL(PollEvent)(&event) != 0;) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            state.down.at(event.key.keysym.scancode) = event.type == SDL_KEYDOWN;
        }
        more = absorb(event, input);
    }
    state.mouse = input.mouse;
    input.arrows = {state.axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT), state.axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
    input.shift = state.down[SDL_SCANCODE_LSHIFT] || state.down[SDL_SCANCODE_RSHIFT];
    input.space = state.down[SDL_SCANCODE_SPACE];
    return input;
}

ImageView Window::pixels() {
    const SDL_Surface& surface = state_->surface();
    const Size size{surface.w, surface.h};
    if (surface.format->format == SDL_PIXELFORMAT_RGB888) {
        state_->staging = {};
        return {surface.pixels, size, surface.pitch, Format::xrgb8888};
    }
    if (state_->staging.size() != size) {
        state_->staging = Image(size, Format::xrgb8888);
    }
    return state_->staging;
}

void Window::show() {
    const SDL_Surface& surface = state_->surface();
    const ImageView& staging = state_->staging;
    if (staging.size() == Size{surface.w, surface.h}) {
        require(SDL(ConvertPixels)(surface.w, surface.h, SDL_PIXELFORMAT_RGB888, staging.row(0),
                                   static_cast<int>(staging.stride()), surface.format->format, surface.pixels,
                                   surface.pitch) == 0,
                "cannot draw on the window");
    }
    // This fails only when the window has just been resized, and then an event asks for another frame.
    SDL(UpdateWindowSurface)(state_->window.get());
}

void Window::set_title(const std::string& title) {
    SDL(SetWindowTitle)(state_->window.get(), title.c_str());
}

} // namespace blitloom::window
