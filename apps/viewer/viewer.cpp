#include "viewer/viewer.hpp"

#include "viewer/panels.hpp"
#include "viewer/reloader.hpp"
#include "viewer/renderer.hpp"
#include "viewer/screenshot.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>
#include <blitloom/window.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <set>
#include <utility>

namespace blitloom::viewer {
namespace {

using Clock = std::chrono::steady_clock;

/// The window's pixels that an arrow key moves in a frame. It speeds up once it has been held for a second.
constexpr int arrow_step(int frames_held) {
    return std::clamp(frames_held - 52, 8, 64);
}

/// A title that changed in every frame could not be read.
constexpr std::int64_t frames_per_title = 6;

class Viewer {
public:
    explicit Viewer(const Options& options)
        : options_(options), files_(options), window_(io::to_utf8(options.file.filename()), options.window,
                                                      {.scale = 1, .escape_closes = true, .controllers = false}),
          panels_(options.panels), viewport_(first_view()) {}

    void run() {
        while (window_.next_frame()) {
            const View before = viewport_.now();
            const std::string message_before = message();
            bool changed = window_.frame_number() == 0 || !window_.input().events().empty();
            if (files_.poll()) {
                note_ = "reloaded";
                renderer_.invalidate();
                changed = true;
            }
            lay_out();
            for (const Event& event : window_.input().events()) {
                handle(event);
            }
            follow_arrows();
            viewport_.glide(window_.delta_seconds());
            // From far away, animations would keep a core busy and hardly be seen.
            if (!scene().is_slow(viewport_.now(), window_.size())) {
                changed = scene().advance(std::chrono::duration<double>(window_.delta_seconds())) || changed;
            }
            changed = renderer_.poll(scene(), viewport_, window_.size(), window_.scripted()) || changed;
            if (changed || viewport_.now() != before || message() != message_before) {
                draw();
            }
            if (window_.frame_number() % frames_per_title == 0) {
                update_title();
                report_warnings();
            }
        }
    }

private:
    Scene& scene() { return files_.scene(); }
    void lay_out() { panels_.lay_out(scene(), window_.size(), window_.pixel_density()); }
    View whole_view() { return fitting_view(scene().bounds(), panels_.room()); }

    View first_view() {
        lay_out();
        if (options_.corner) {
            const double zoom = options_.zoom.value_or(std::max(whole_view().zoom, 1.0));
            return {
                zoom,
                {std::llround(options_.corner->x * zoom) - panels_.room().x, std::llround(options_.corner->y * zoom)}};
        }
        return options_.zoom ? starting_view(scene().bounds(), panels_.room(), *options_.zoom, scene().slanted())
                             : whole_view();
    }

    void handle(const Event& event) {
        const bool on_picture = panels_.room().contains(event.position);
        if (event.type == EventType::key_down && !event.modifiers.control && !event.modifiers.alt) {
            press(event);
        } else if (event.type == EventType::mouse_down) {
            dragging_ = on_picture;
            if (const std::optional<std::size_t> layer = panels_.layer_at(event.position)) {
                note_.clear();
                scene().toggle_layer(*layer);
                renderer_.invalidate();
            }
        } else if (event.type == EventType::mouse_up || event.type == EventType::focus_lost) {
            dragging_ = false;
        } else if (event.type == EventType::mouse_move) {
            pointer_ = event.position;
            if (dragging_) {
                viewport_.pan({-event.motion.x, -event.motion.y}, scene().bounds(), window_.size());
            }
        } else if (event.type == EventType::wheel && on_picture) {
            zoom_by(event.motion.y, event.position);
        } else if (event.type == EventType::wheel) {
            panels_.scroll(-3 * event.motion.y);
        }
    }

    /// Letters go by what they bear. The keys for zooming also go by position, as many layouts hide + behind Shift.
    void press(const Event& event) {
        const char key = event.key == Scancode::tab ? '\t' : event.shortcut;
        const Rect room = panels_.room();
        const Point middle{room.x + room.width / 2, room.y + room.height / 2};
        if (key == '-' || event.key == Scancode::keypad_minus || event.key == Scancode::page_down) {
            zoom_by(-1, middle);
        } else if (key == '+' || key == '=' || event.key == Scancode::keypad_plus || event.key == Scancode::page_up) {
            zoom_by(1, middle);
        } else if (key != 0 && !event.repeat) {
            note_.clear();
            command(key, event.modifiers.shift);
        }
    }

    void command(char key, bool shift) {
        const Rect bounds = scene().bounds();
        if (key == 'f') {
            viewport_.glide_to(whole_view());
        } else if (key == 'r') {
            files_.request();
        } else if (key == 's') {
            wants_screenshot_ = true;
        } else if (key == 'h') {
            panels_.toggle();
        } else if (scene().press(key, shift)) {
            renderer_.invalidate();
        }
        if (key == '\t') {
            panels_.follow_keys(scene());
        }
        lay_out();
        if (scene().bounds() != bounds) {
            viewport_ = Viewport(whole_view());
        }
    }

    void zoom_by(int steps, Point anchor) { viewport_.zoom_by(steps, anchor, std::min(whole_view().zoom, 1.0)); }

    void follow_arrows() {
        const Input& input = window_.input();
        const auto axis = [&](Scancode back, Scancode on) { return int{input.down(on)} - int{input.down(back)}; };
        const Point arrows{axis(Scancode::left, Scancode::right), axis(Scancode::up, Scancode::down)};
        const bool creeping = input.modifiers().shift;
        frames_held_ = arrows == Point{} || creeping ? 0 : frames_held_ + 1;
        const int step = creeping ? std::max(1, static_cast<int>(viewport_.now().zoom)) : arrow_step(frames_held_);
        viewport_.pan({arrows.x * step, arrows.y * step}, scene().bounds(), window_.size());
    }

    void draw() {
        const Clock::time_point start = Clock::now();
        const ImageView pixels = window_.pixels();
        const View& view = viewport_.now();
        const bool saving = std::exchange(wants_screenshot_, false);
        renderer_.draw(scene(), view, pixels);
        Canvas canvas(pixels);
        scene().draw_guides(canvas, view, pointer_ && panels_.inspects(*pointer_) && !saving ? pointer_ : std::nullopt);
        if (saving) {
            take_screenshot(pixels);
        }
        panels_.draw(canvas, scene(), view, pointer_, message());
        drawing_time_ += Clock::now() - start;
        ++frames_drawn_;
        window_.show();
    }

    void take_screenshot(const ConstImageView& pixels) {
        try {
            note_ = "saved " + io::to_utf8(save_screenshot(options_.screenshot_folder, options_.file.stem(), pixels));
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

    [[nodiscard]] std::string message() {
        std::string text;
        for (const std::string& part : {staleness(), scene().status(), note_}) {
            text += (text.empty() || part.empty() ? "" : " | ") + part;
        }
        return text;
    }

    void update_title() {
        if (frames_drawn_ > 0) {
            frame_time_ = std::exchange(drawing_time_, {}) / std::exchange(frames_drawn_, 0);
        }
        const Offset corner = viewport_.now().pixel_at(panels_.room().position());
        std::array<char, 96> figures{};
        std::snprintf(figures.data(), figures.size(), " | %.3gx at %lld,%lld | %.2f ms", viewport_.now().zoom,
                      static_cast<long long>(corner.x), static_cast<long long>(corner.y), frame_time_.count());
        std::string title = io::to_utf8(options_.file.filename()) + figures.data();
        title += message().empty() ? "" : " | " + message();
        if (title != title_) {
            title_ = title;
            window_.set_title(title);
        }
    }

    /// Tells each once, for as long as it holds.
    void report_warnings() {
        std::vector<std::string> warnings = scene().warnings();
        warnings.push_back(staleness());
        for (const std::string& warning : warnings) {
            if (!warning.empty() && !reported_.contains(warning)) {
                options_.warn(warning);
            }
        }
        reported_ = {warnings.begin(), warnings.end()};
    }

    const Options& options_;
    /// Before the window, so that a bad file opens none.
    Reloader files_;
    Window window_;
    Panels panels_;
    Viewport viewport_;
    Renderer renderer_;

    /// Nothing until the mouse has moved.
    std::optional<Point> pointer_;
    bool dragging_ = false;
    bool wants_screenshot_ = false;
    int frames_held_ = 0;

    std::chrono::duration<double, std::milli> drawing_time_{};
    int frames_drawn_ = 0;
    /// The mean of the frames between the last two titles.
    std::chrono::duration<double, std::milli> frame_time_{};
    /// What last happened, until the next key.
    std::string note_;
    std::string title_;
    std::set<std::string> reported_;
};

} // namespace

void run(const Options& options) {
    Viewer(options).run();
}

} // namespace blitloom::viewer
