#include "viewer/viewer.hpp"

#include "viewer/reloader.hpp"
#include "viewer/renderer.hpp"
#include "viewer/screenshot.hpp"
#include "window/window.hpp"
#include <blitloom/files.hpp>

#include <array>
#include <cstdio>
#include <utility>

namespace blitloom::viewer {
namespace {

using Clock = std::chrono::steady_clock;

/// The window's pixels that an arrow key moves in a frame. It speeds up once it has been held for a second.
constexpr int arrow_step(int frames_held) {
    return std::clamp(frames_held - 52, 8, 64);
}

/// A title that changed in every frame could not be read.
constexpr std::chrono::milliseconds title_period{100};

class Viewer {
public:
    explicit Viewer(const Options& options)
        : options_(options), files_(options), window_(io::printable(options.file.filename().string()), options.window),
          viewport_(home(window_.pixels().size(), options.zoom)) {
        if (options.corner) {
            viewport_.move_to(*options.corner);
        }
    }

    void run() {
        Clock::time_point last_frame = Clock::now();
        for (window::Input input{.exposed = true}; !input.quit; input = window_.next_frame()) {
            const Clock::time_point now = Clock::now();
            const ImageView pixels = window_.pixels();
            const Viewport before = viewport_;
            const bool reloaded = files_.poll();
            if (reloaded) {
                note_ = "reloaded";
            }
            const bool animated = scene().advance(now - std::exchange(last_frame, now));
            press(input, pixels.size());
            steer(input, pixels.size());
            if (reloaded || animated || input.exposed || input.key != 0 || viewport_ != before) {
                draw(pixels);
            }
            if (input.key == 's') {
                take_screenshot(pixels);
            }
            if (now >= next_report_) {
                next_report_ = now + title_period;
                update_title();
                report_warnings();
            }
        }
    }

private:
    Scene& scene() { return files_.scene(); }
    Viewport home(Size window, std::optional<int> zoom) { return {scene().bounds(), window, zoom, scene().slanted()}; }

    void press(const window::Input& input, Size window) {
        const Point middle{window.width / 2, window.height / 2};
        if (input.key == 0) {
            return;
        }
        note_.clear();
        const Rect bounds = scene().bounds();
        scene().press(input.key, input.shift);
        if (input.key == '+' || input.key == '=') {
            viewport_.zoom_by(1, middle);
        } else if (input.key == '-') {
            viewport_.zoom_by(-1, middle);
        } else if (input.key == 'f' || scene().bounds() != bounds) {
            viewport_ = home(window, {});
        } else if (input.key == 'r') {
            files_.request();
        }
    }

    void steer(const window::Input& input, Size window) {
        frames_held_ = input.arrows == Point{} || input.shift ? 0 : frames_held_ + 1;
        const int step = input.shift ? viewport_.zoom() : arrow_step(frames_held_);
        viewport_.pan({input.arrows.x * step - input.drag.x, input.arrows.y * step - input.drag.y}, scene().bounds(),
                      window);
        viewport_.zoom_by(input.wheel, input.mouse);
    }

    void draw(const ImageView& pixels) {
        const Clock::time_point start = Clock::now();
        renderer_.draw(scene(), viewport_, pixels);
        drawing_time_ += Clock::now() - start;
        ++frames_drawn_;
        window_.show();
    }

    void take_screenshot(const ConstImageView& pixels) {
        try {
            note_ = "saved " + save_screenshot(options_.screenshot_folder, options_.file.stem(), pixels).string();
            std::puts(io::printable(note_).c_str());
            std::fflush(stdout);
        } catch (const std::exception& error) {
            note_ = error.what();
            options_.warn(note_);
        }
    }

    [[nodiscard]] std::string staleness() const {
        return files_.failure().empty() ? "" : "showing the last good version: " + files_.failure();
    }

    void update_title() {
        if (frames_drawn_ > 0) {
            frame_time_ = std::exchange(drawing_time_, {}) / std::exchange(frames_drawn_, 0);
        }
        std::array<char, 96> figures{};
        std::snprintf(figures.data(), figures.size(), "%dx at %lld,%lld | %.2f ms", viewport_.zoom(),
                      static_cast<long long>(viewport_.corner().x), static_cast<long long>(viewport_.corner().y),
                      frame_time_.count());
        std::string title = options_.file.filename().string();
        for (const std::string& part : {std::string(figures.data()), staleness(), scene().status(), note_}) {
            title += part.empty() ? "" : " | " + part;
        }
        if (title != title_) {
            title_ = title;
            window_.set_title(io::printable(title));
        }
    }

    /// Tells each once, for as long as it holds.
    void report_warnings() {
        std::vector<std::string> warnings = scene().warnings();
        warnings.push_back(staleness());
        for (const std::string& warning : warnings) {
            if (!warning.empty() && std::ranges::find(reported_, warning) == reported_.end()) {
                options_.warn(warning);
            }
        }
        reported_ = std::move(warnings);
    }

    const Options& options_;
    /// Before the window, so that a bad file opens none.
    Reloader files_;
    window::Window window_;
    Viewport viewport_;
    Renderer renderer_;
    int frames_held_ = 0;

    std::chrono::duration<double, std::milli> drawing_time_{};
    int frames_drawn_ = 0;
    /// The mean of the frames between the last two titles.
    std::chrono::duration<double, std::milli> frame_time_{};
    Clock::time_point next_report_;
    /// What last happened, until the next key.
    std::string note_;
    std::string title_;
    std::vector<std::string> reported_;
};

} // namespace

void run(const Options& options) {
    Viewer(options).run();
}

} // namespace blitloom::viewer
