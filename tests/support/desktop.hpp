#pragma once

#include "support/process.hpp"

#include <blitloom/image.hpp>

#include <chrono>
#include <functional>
#include <thread>

namespace blitloom::test {

/// Waits for a condition to hold. Returns false if it has not after a time that no loaded machine needs.
[[nodiscard]] inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

/// The words that run a program with one SDL driver, and away from the desktop of whoever runs the tests.
[[nodiscard]] inline std::vector<std::string> on_display(const std::string& display, const std::string& driver,
                                                         std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "DISPLAY=" + display, "SDL_VIDEODRIVER=" + driver,
                                 "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"});
    return words;
}

/// A program's real window, in the top-left corner of an X server of its own, with a keyboard and a mouse.
class Desktop {
public:
    explicit Desktop(std::vector<std::string> words)
        : display_(wait_for_server()), program_(on_display(display_, "x11", std::move(words))) {
        const bool opened = eventually([&] {
            window_ = first_line(xdotool({"search", "--onlyvisible", "--pid", std::to_string(program_.id())}));
            return !window_.empty();
        });
        if (!opened) {
            throw std::runtime_error("no window opened: " + program_.err());
        }
        xdotool({"windowmove", window_, "0", "0", "mousemove", "1", "1", "windowfocus", window_});
    }

    [[nodiscard]] Process& program() { return program_; }
    [[nodiscard]] std::string title() const { return first_line(xdotool({"getwindowname", window_})); }
    [[nodiscard]] bool titled(std::string_view part) const {
        return eventually([&] { return title().find(part) != std::string::npos; });
    }

    /// Keys have X's names, such as "s", "Left" and "shift+m".
    void press(const std::string& key) const { xdotool({"key", key}); }
    void hold(const std::string& key) const { xdotool({"keydown", key}); }
    void release(const std::string& key) const { xdotool({"keyup", key}); }
    void drag(Point from, Point to) const {
        move_mouse(from);
        xdotool({"mousedown", "1"});
        move_mouse(to);
        xdotool({"mouseup", "1"});
    }
    void roll_wheel_up(Point at) const {
        move_mouse(at);
        xdotool({"click", "4"});
    }
    void resize(Size size) const {
        xdotool({"windowsize", window_, std::to_string(size.width), std::to_string(size.height)});
    }

    /// What the server's frame buffer holds, as 0xRRGGBB.
    [[nodiscard]] Image capture(Rect area) const {
        // An XWD file, whose pixels come last.
        const std::filesystem::path path = folder_ / "Xvfb_screen0";
        const auto start = static_cast<std::streamoff>(std::filesystem::file_size(path)) - 4L * width * height;
        std::ifstream file(path, std::ios::binary);
        Image image(area.size(), Format::xrgb8888);
        for (std::int32_t y = 0; y < area.height; ++y) {
            auto* row = image.view().row<std::uint32_t>(y);
            file.seekg(start + 4L * ((area.y + y) * width + area.x));
            file.read(reinterpret_cast<char*>(row), 4L * area.width);
            std::transform(row, row + area.width, row, [](std::uint32_t pixel) { return pixel & 0xffffffU; });
        }
        return image;
    }
    [[nodiscard]] std::uint32_t pixel(Point at) const { return capture({at.x, at.y, 1, 1}).pixel({0, 0}); }
    [[nodiscard]] bool shows(Point at, std::uint32_t color) const {
        return eventually([&] { return pixel(at) == color; });
    }

    /// Presses Escape, and waits for the program to end.
    Outcome quit() {
        press("Escape");
        return program_.wait();
    }

private:
    static constexpr int width = 1280;
    static constexpr int height = 720;

    /// Asked to stop, as opposed to killed, the server removes its socket.
    struct Server : Process {
        using Process::Process;
        ~Server() {
            signal(SIGTERM);
            wait();
        }
    };

    static std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

    std::string wait_for_server() const {
        if (!eventually([&] { return server_.out().ends_with('\n'); })) {
            throw std::runtime_error("Xvfb did not start: " + server_.err());
        }
        return ":" + first_line(server_.out());
    }

    std::string xdotool(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "LC_ALL=C.UTF-8", "DISPLAY=" + display_, "xdotool"});
        return run(std::move(words)).out;
    }

    void move_mouse(Point to) const { xdotool({"mousemove", std::to_string(to.x), std::to_string(to.y)}); }

    TempDir folder_;
    Server server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-extension", "GLX",
                    "-fbdir", folder_.path(), "-screen", "0",
                    std::to_string(width) + "x" + std::to_string(height) + "x24"}};
    std::string display_;
    Process program_;
    std::string window_;
};

} // namespace blitloom::test
