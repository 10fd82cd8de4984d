#include "window/display.hpp"
#include "window/sdl_events.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <thread>

namespace blitloom::windowing {
namespace {

void require(bool succeeded, const char* what) {
    if (!succeeded) {
        throw Error(ErrorCode::io, std::string(what) + ": " + SDL(GetError)());
    }
}

/// Holds one of SDL's subsystems, if it starts, and leaves alone those that the program uses itself, such as sound.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(SDL(InitSubSystem)(flag) == 0 ? flag : 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    /// SDL has been found by now, so nothing is thrown.
    ~Subsystem() { // NOLINT(bugprone-exception-escape)
        SDL(QuitSubSystem)(flag_);
        if (SDL(WasInit)(0) == 0) {
            SDL(Quit)();
        }
    }

private:
    Uint32 flag_;
};

/// libwayland prints an error when it is tried with no place to look for a compositor, so SDL is then given a list of
/// its other drivers. A choice of the user's or the program's still wins.
void skip_unreachable_wayland() {
    const auto starts_with_slash = [](const char* variable) {
        const char* const value = std::getenv(variable);
        return value != nullptr && *value == '/';
    };
    if (starts_with_slash("XDG_RUNTIME_DIR") || starts_with_slash("WAYLAND_DISPLAY") ||
        std::getenv("WAYLAND_SOCKET") != nullptr || SDL(GetHint)("SDL_VIDEODRIVER") != nullptr) {
        return;
    }
    std::string others;
    bool has_wayland = false;
    for (int i = 0; i < SDL(GetNumVideoDrivers)(); ++i) {
        if (const std::string driver = SDL(GetVideoDriver)(i); driver == "wayland") {
            has_wayland = true;
        } else {
            others += (others.empty() ? "" : ",") + driver;
        }
    }
    if (has_wayland) {
        SDL(SetHint)("SDL_VIDEODRIVER", others.c_str());
    }
}

/// Sets what SDL reads while it starts, and returns the subsystem to start.
Uint32 video_with_hints() {
    SDL(SetMainReady)();
    SDL(SetHint)("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL(SetHint)("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL(SetHint)("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    SDL(SetHint)("SDL_WINDOWS_DPI_SCALING", "1");
    SDL(SetHint)("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    skip_unreachable_wayland();
    return SDL_INIT_VIDEO;
}

/// SDL's video, on a driver that a user can see.
class Video : Subsystem {
public:
    Video() : Subsystem(video_with_hints()) {
        const char* const name = SDL(GetCurrentVideoDriver)();
        const std::string_view driver = name != nullptr ? name : "";
        // With no display, SDL falls back on drivers that show nothing.
        if (driver.empty() || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            throw NoDisplay("there is no display");
        }
        if (driver == "x11") {
            // X takes pixels as they are. SDL would otherwise start OpenGL just to carry them there.
            SDL(SetHint)(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }
};

std::optional<int> message_box(const Message& message, SDL_Window* parent) {
    std::vector<SDL_MessageBoxButtonData> buttons;
    for (const std::string& label : message.buttons) {
        const Uint32 flags = buttons.empty() ? Uint32{SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT} : 0U;
        buttons.push_back({flags, static_cast<int>(buttons.size()), label.c_str()});
    }
    constexpr std::array<Uint32, 3> kinds{SDL_MESSAGEBOX_INFORMATION, SDL_MESSAGEBOX_WARNING, SDL_MESSAGEBOX_ERROR};
    const SDL_MessageBoxData box{kinds.at(static_cast<std::size_t>(message.kind)) |
                                     Uint32{SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT},
                                 parent,
                                 message.title.c_str(),
                                 message.text.c_str(),
                                 static_cast<int>(buttons.size()),
                                 buttons.data(),
                                 nullptr};
    int chosen = -1;
    if (SDL(ShowMessageBox)(&box, &chosen) != 0) {
        print_message(message);
    }
    return chosen >= 0 ? std::optional(chosen) : std::nullopt;
}

/// SDL has one queue of events, so two windows would take each other's.
bool window_is_open = false;

class SdlDisplay final : public Display {
public:
    SdlDisplay(const std::string& title, Size frame, const WindowOptions& options) {
        if (options.controllers) {
            controllers_.emplace(SDL_INIT_GAMECONTROLLER);
        }
        const Size size = window_size(frame, options.scale, room(0));
        constexpr int anywhere = 0x1fff0000; // SDL_WINDOWPOS_UNDEFINED, which is unsigned.
        const Uint32 flags = Uint32{SDL_WINDOW_ALLOW_HIGHDPI} |
                             (options.resizable ? Uint32{SDL_WINDOW_RESIZABLE} : 0U) |
                             (options.fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
        window_.reset(SDL(CreateWindow)(title.c_str(), anywhere, anywhere, size.width, size.height, flags));
        require(window_ != nullptr, "cannot open a window");
        set_text_input(options.text_input);
        reported_size_ = pixels().size();
        window_is_open = true;
    }
    ~SdlDisplay() override { window_is_open = false; }

    [[nodiscard]] Time now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
    void wait_for_frame(Time due) override { std::this_thread::sleep_for(due - now()); }

    void read_events(std::vector<Event>& events, std::chrono::milliseconds longest) override {
        if (longest.count() > 0) {
            const auto most = std::chrono::milliseconds(std::numeric_limits<int>::max());
            SDL(WaitEventTimeout)(nullptr, static_cast<int>(std::min(longest, most).count()));
        }
        bool exposed = false;
        for (SDL_Event event; SDL(PollEvent)(&event) != 0;) {
            exposed = exposed || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED);
            std::optional<Event> ours = translate_event(event, pixel_density());
            if (ours || (ours = pads_.translate(event))) {
                events.push_back(std::move(*ours));
            }
            if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                reported_size_ = {}; // SDL drops its pixels even if the size has changed back by now.
            }
        }
        if (const Size size = pixels().size(); size != reported_size_) {
            reported_size_ = size;
            events.push_back({.type = EventType::resize, .size = size});
        } else if (exposed) {
            SDL(UpdateWindowSurface)(window_.get());
        }
    }

    [[nodiscard]] ImageView pixels() override {
        const SDL_Surface& target = surface();
        const Size size{target.w, target.h};
        if (target.format->format == SDL_PIXELFORMAT_RGB888) {
            staging_ = {};
            return {target.pixels, size, target.pitch, Format::xrgb8888};
        }
        if (staging_.size() != size) {
            staging_ = Image(size, Format::xrgb8888);
        }
        return staging_;
    }

    void present() override {
        const SDL_Surface& target = surface();
        if (const ImageView& staging = staging_; staging.size() == Size{target.w, target.h}) {
            require(SDL(ConvertPixels)(target.w, target.h, SDL_PIXELFORMAT_RGB888, staging.row(0),
                                       static_cast<int>(staging.stride()), target.format->format, target.pixels,
                                       target.pitch) == 0,
                    "cannot draw on the window");
        }
        // This fails only when the window has just been resized, and then an event asks for another frame.
        SDL(UpdateWindowSurface)(window_.get());
    }

    void resize(Size frame, int scale) override {
        const Size size = window_size(frame, scale, room(SDL(GetWindowDisplayIndex)(window_.get())));
        SDL(SetWindowSize)(window_.get(), size.width, size.height);
    }

    [[nodiscard]] double pixel_density() const override {
        int width = 0;
        SDL(GetWindowSize)(window_.get(), &width, nullptr);
        return width > 0 ? static_cast<double>(surface().w) / width : 1;
    }

    void set_fullscreen(bool fullscreen) override {
        SDL(SetWindowFullscreen)(window_.get(), fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    }
    void set_title(const std::string& title) override { SDL(SetWindowTitle)(window_.get(), title.c_str()); }
    void set_cursor_visible(bool visible) override { SDL(ShowCursor)(visible ? SDL_ENABLE : SDL_DISABLE); }

    void move_mouse(Point to) override {
        const double density = pixel_density();
        SDL(WarpMouseInWindow)(window_.get(), static_cast<int>(to.x / density), static_cast<int>(to.y / density));
    }

    void set_text_input(bool on) override { (on ? SDL(StartTextInput) : SDL(StopTextInput))(); }
    std::optional<int> show_message(const Message& message) override { return message_box(message, window_.get()); }

private:
    /// What a monitor leaves free for a window, in the desktop's units.
    static Size room(int monitor) {
        SDL_Rect bounds{};
        return SDL(GetDisplayUsableBounds)(monitor, &bounds) == 0 ? Size{bounds.w, bounds.h} : Size{1280, 720};
    }

    [[nodiscard]] SDL_Surface& surface() const {
        SDL_Surface* const result = SDL(GetWindowSurface)(window_.get());
        require(result != nullptr, "cannot draw on the window");
        return *result;
    }

    Video video_;
    std::optional<Subsystem> controllers_;
    Pads pads_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL(DestroyWindow)};
    /// Stands in for a window surface that is not xrgb8888.
    Image staging_;
    Size reported_size_;
};

} // namespace

std::unique_ptr<Display> open_sdl_display(const std::string& title, Size frame, const WindowOptions& options) {
    if (window_is_open) {
        throw Error(ErrorCode::invalid_argument, "cannot open a second window while the first is open");
    }
    return std::make_unique<SdlDisplay>(title, frame, options);
}

std::optional<int> show_sdl_message(const Message& message) {
    try {
        const Video video;
        return message_box(message, nullptr);
    } catch (const NoDisplay&) {
        print_message(message);
        return std::nullopt;
    }
}

} // namespace blitloom::windowing
