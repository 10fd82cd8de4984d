#include "window/script.hpp"

#include <blitloom/image_file.hpp>

#include <utility>

namespace blitloom::windowing {
namespace {

/// Pixels in memory, and a clock that jumps to each frame's time.
class ScriptedDisplay final : public Display {
public:
    ScriptedDisplay(std::vector<ScriptStep> steps, Size frame, const WindowOptions& options)
        : steps_(std::move(steps)), screen_(scaled(frame, options.scale), Format::xrgb8888),
          text_input_(options.text_input) {}

    [[nodiscard]] Time now() const override { return now_; }

    void wait_for_frame(Time due) override {
        now_ = std::max(now_, due);
        frame_ += std::exchange(started_, true) ? 1 : 0;
        presented_ = false;
    }

    void read_events(std::vector<Event>& events, std::chrono::milliseconds longest) override {
        // A program that sleeps until something happens moves the script on by a frame each time.
        if (longest.count() > 0 && steps_[next_].frame > frame_) {
            ++frame_;
        }
        events.insert(events.end(), pending_.begin(), pending_.end());
        pending_.clear();
        while (steps_[next_].frame <= frame_) {
            perform(steps_[next_], events);
            // The last step is never used up, so that a program which declines to close is asked again.
            if (next_ + 1 == steps_.size()) {
                break;
            }
            ++next_;
        }
    }

    [[nodiscard]] ImageView pixels() override { return screen_; }

    /// So does a program that shows frames without ever waiting for one.
    void present() override { frame_ += std::exchange(presented_, true) ? 1 : 0; }

    void resize(Size frame, int scale) override { set_size(scaled(frame, scale), pending_); }
    [[nodiscard]] double pixel_density() const override { return 1; }
    void move_mouse(Point to) override { pending_.push_back({.type = EventType::mouse_move, .position = to}); }
    void set_text_input(bool on) override { text_input_ = on; }

    std::optional<int> show_message(const Message& message) override {
        print_message(message);
        return std::nullopt;
    }

    // These change only what lies around the pixels, of which there is nothing here.
    void set_fullscreen(bool /*fullscreen*/) override {}
    void set_title(const std::string& /*title*/) override {}
    void set_cursor_visible(bool /*visible*/) override {}

private:
    static Size scaled(Size frame, int scale) { return window_size(frame, std::max(scale, 1), {16384, 16384}); }

    void set_size(Size size, std::vector<Event>& events) {
        screen_ = Image(size, Format::xrgb8888);
        events.push_back({.type = EventType::resize, .size = size});
    }

    void perform(const ScriptStep& step, std::vector<Event>& events) {
        if (!step.save_as.empty()) {
            save_png(step.save_as, screen_);
        } else if (step.event.type == EventType::resize) {
            set_size(step.event.size, events);
        } else if (step.event.type != EventType::text || text_input_) {
            events.push_back(step.event);
        }
    }

    std::vector<ScriptStep> steps_;
    std::size_t next_ = 0;
    /// Events that the program itself has caused.
    std::vector<Event> pending_;
    Image screen_;
    Time now_{};
    std::int64_t frame_ = 0;
    bool started_ = false;
    bool presented_ = false;
    bool text_input_;
};

} // namespace

std::unique_ptr<Display> open_scripted_display(std::vector<ScriptStep> steps, Size frame,
                                               const WindowOptions& options) {
    return std::make_unique<ScriptedDisplay>(std::move(steps), frame, options);
}

} // namespace blitloom::windowing
