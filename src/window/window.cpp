#include "window/display.hpp"
#include "window/script.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace blitloom {
namespace windowing {
namespace {

constexpr Size largest_chosen_window{1280, 960};
constexpr Time longest_delta = std::chrono::milliseconds(250);
constexpr std::uint64_t max_script_bytes = 16 << 20;

int whole_scale(Size frame, Size room) {
    return std::min(room.width / frame.width, room.height / frame.height);
}

/// Where a frame goes in a window.
Rect place_frame(Size frame, Size window, Scaling scaling) {
    Size size = window;
    if (const int scale = whole_scale(frame, window); scaling == Scaling::whole && scale > 0) {
        size = {frame.width * scale, frame.height * scale};
    } else if (scaling != Scaling::stretch) {
        size = {std::min(window.width, saturate(std::int64_t{frame.width} * window.height / frame.height)),
                std::min(window.height, saturate(std::int64_t{frame.height} * window.width / frame.width))};
    }
    size = {std::max(size.width, 1), std::max(size.height, 1)};
    return {(window.width - size.width) / 2, (window.height - size.height) / 2, size.width, size.height};
}

/// The pixel that lies under the centre of pixel `at`, when `from` pixels are laid over `to`. A stretch samples so too.
std::int32_t rescale(std::int64_t at, std::int32_t from, std::int32_t to) {
    return saturate(static_cast<std::int64_t>(std::floor((static_cast<double>(at) + 0.5) * to / from)));
}

void check_frame(Size frame, int scale) {
    if (frame.empty() || scale < 0) {
        throw Error(ErrorCode::invalid_argument, "a window needs a frame that is not empty, and a scale of 0 or more");
    }
}

double checked_frame_rate(double rate) {
    if (rate != 0 && !(rate >= 0.001 && rate <= 1e6)) {
        throw Error(ErrorCode::invalid_argument, "a frame rate must be 0, or from 0.001 to 1000000");
    }
    return rate;
}

/// The file that BLITLOOM_SCRIPT names, or "".
std::string script_file() {
    const char* const name = std::getenv("BLITLOOM_SCRIPT");
    return name != nullptr ? name : "";
}

std::optional<std::vector<ScriptStep>> find_script(const WindowOptions& options) {
    if (options.script) {
        return parse_script(*options.script, "the script");
    }
    if (const std::string file = script_file(); !file.empty()) {
        const std::vector<std::uint8_t> bytes = io::read_file(file, max_script_bytes);
        return parse_script(std::string(bytes.begin(), bytes.end()), file);
    }
    return std::nullopt;
}

/// The same message, with nothing in it that a terminal or a desktop would obey. Its text keeps its lines.
Message printable(const Message& message) {
    Message result{io::printable(message.title), "", {}, message.kind};
    for (std::string_view rest = message.text; !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        const std::string_view line = rest.substr(0, end);
        result.text += io::printable(line.substr(0, line.find_last_not_of('\r') + 1)) + (end < rest.size() ? "\n" : "");
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    for (const std::string& label : message.buttons) {
        result.buttons.push_back(io::printable(label));
    }
    return result;
}

} // namespace

Size window_size(Size frame, int scale, Size room) {
    if (scale == 0) {
        scale = std::max(1, std::min(whole_scale(frame, room), whole_scale(frame, largest_chosen_window)));
    }
    return {std::min(room.width, saturate(std::int64_t{frame.width} * scale)),
            std::min(room.height, saturate(std::int64_t{frame.height} * scale))};
}

void print_message(const Message& message) {
    std::fprintf(stderr, "%s: %s\n", message.title.c_str(), message.text.c_str());
}

} // namespace windowing

using windowing::Time;

struct Window::State {
    WindowOptions options;
    std::string title;
    std::unique_ptr<windowing::Display> display;
    bool scripted = false;
    /// The size of the last frame, or nothing after a frame that was drawn on the window's own pixels.
    std::optional<Size> frame;

    Input input;
    std::vector<Event> arrived;
    std::vector<Event> posted;

    std::int64_t frames_begun = 0;
    Time first_frame{};
    Time present_frame{};
    Time delta{};
    /// When the present frame was due, which is a little before it began.
    Time due{};

    [[nodiscard]] Time period() const {
        // A script never waits, but its time must pass.
        const double rate = scripted && options.frame_rate == 0 ? 60 : options.frame_rate;
        return Time(rate > 0 ? static_cast<std::int64_t>(std::ceil(1e9 / rate)) : 0);
    }

    [[nodiscard]] Rect frame_area() const {
        const ImageView pixels = display->pixels();
        return frame ? windowing::place_frame(*frame, pixels.size(), options.scaling) : pixels.rect();
    }

    /// A script gives positions in the frame itself.
    [[nodiscard]] bool maps_mouse() const { return frame && !scripted; }

    [[nodiscard]] Point to_frame(Point at) const {
        const Rect area = frame_area();
        const Size size = frame.value_or(area.size());
        return {windowing::rescale(std::int64_t{at.x} - area.x, area.width, size.width),
                windowing::rescale(std::int64_t{at.y} - area.y, area.height, size.height)};
    }

    [[nodiscard]] Point to_window(Point at) const {
        const Rect area = frame_area();
        const Size size = frame.value_or(area.size());
        return {saturate(std::int64_t{area.x} + windowing::rescale(at.x, size.width, area.width)),
                saturate(std::int64_t{area.y} + windowing::rescale(at.y, size.height, area.height))};
    }
};

Window::Window(std::string_view title, Size frame, const WindowOptions& options) : state_(std::make_unique<State>()) {
    windowing::check_frame(frame, options.scale);
    State& state = *state_;
    state.options = options;
    set_frame_rate(options.frame_rate);
    state.title = io::printable(title);
    state.frame = frame;
    if (auto script = windowing::find_script(options)) {
        state.display = windowing::open_scripted_display(std::move(*script), frame, options);
        state.scripted = true;
    } else {
        state.display = windowing::open_sdl_display(state.title, frame, options);
    }
}

Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

bool Window::next_frame() {
    wait_for_frame();
    return poll();
}

void Window::wait_for_frame() {
    State& state = *state_;
    const Time period = state.period();
    const bool first = state.frames_begun++ == 0;
    const Time now = state.display->now();
    // Counting from when the last frame was due, not from when it began, keeps oversleeping from adding up.
    state.due = first ? now : std::max(state.due + period, now - period);
    state.display->wait_for_frame(state.due);

    const Time begun = state.display->now();
    state.delta = first ? period : std::min(begun - state.present_frame, std::max(period, windowing::longest_delta));
    state.present_frame = begun;
    state.first_frame = first ? begun : state.first_frame;
}

bool Window::poll() {
    return wait_for_input({});
}

bool Window::wait_for_input(std::chrono::milliseconds longest) {
    State& state = *state_;
    state.arrived.clear();
    state.display->read_events(state.arrived, state.posted.empty() ? longest : std::chrono::milliseconds());
    for (Event& event : state.arrived) {
        if (event.type >= EventType::mouse_move && event.type <= EventType::mouse_up && state.maps_mouse()) {
            event.position = state.to_frame(event.position);
        }
    }
    state.arrived.insert(state.arrived.end(), state.posted.begin(), state.posted.end());
    state.posted.clear();

    state.input.begin_frame();
    for (Event& event : state.arrived) {
        state.input.add(std::move(event));
    }
    if (state.options.escape_closes && state.input.pressed(Scancode::escape)) {
        state.input.add({.type = EventType::close});
    }
    return std::ranges::none_of(state.input.events(),
                                [](const Event& event) { return event.type == EventType::close; });
}

const Input& Window::input() const {
    return state_->input;
}

void Window::post(Event event) {
    Input().add(event); // Refuses a bad event now, rather than in the middle of a poll().
    state_->posted.push_back(std::move(event));
}

std::int64_t Window::frame_number() const {
    return std::max<std::int64_t>(state_->frames_begun - 1, 0);
}

std::int64_t Window::milliseconds() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(state_->present_frame - state_->first_frame).count();
}

double Window::delta_seconds() const {
    return std::chrono::duration<double>(state_->delta).count();
}

void Window::show(const ConstImageView& frame) {
    windowing::check_frame(frame.size(), 0);
    state_->frame = frame.size();
    const Rect area = frame_area();
    Canvas canvas(pixels());
    canvas.draw(frame, area.position(), {.size = area.size(), .blend = Blend::copy});

    const auto [width, height] = canvas.target().size();
    const Box inside = Box::of(area);
    for (const Box border :
         {Box{0, 0, width, inside.top}, Box{0, inside.bottom, width, height},
          Box{0, inside.top, inside.left, inside.bottom}, Box{inside.right, inside.top, width, inside.bottom}}) {
        canvas.fill(border.rect(), Color{});
    }
    state_->display->present();
}

Rect Window::frame_area() const {
    return state_->frame_area();
}

ImageView Window::pixels() {
    return state_->display->pixels();
}

void Window::show() {
    state_->frame.reset();
    state_->display->present();
}

Size Window::size() const {
    return state_->display->pixels().size();
}

double Window::pixel_density() const {
    return state_->display->pixel_density();
}

void Window::resize(Size frame, int scale) {
    windowing::check_frame(frame, scale);
    state_->display->resize(frame, scale);
    if (state_->frame) {
        state_->frame = frame;
    }
}

bool Window::fullscreen() const {
    return state_->options.fullscreen;
}

void Window::set_fullscreen(bool fullscreen) {
    state_->display->set_fullscreen(fullscreen);
    state_->options.fullscreen = fullscreen;
}

void Window::set_scaling(Scaling scaling) {
    state_->options.scaling = scaling;
}

void Window::set_frame_rate(double frames_a_second) {
    state_->options.frame_rate = windowing::checked_frame_rate(frames_a_second);
}

void Window::set_title(std::string_view title) {
    if (std::string shown = io::printable(title); shown != state_->title) {
        state_->display->set_title(shown);
        state_->title = std::move(shown);
    }
}

const std::string& Window::title() const {
    return state_->title;
}

void Window::set_cursor_visible(bool visible) {
    state_->display->set_cursor_visible(visible);
}

void Window::move_mouse(Point to) {
    state_->display->move_mouse(state_->maps_mouse() ? state_->to_window(to) : to);
}

void Window::set_text_input(bool on) {
    state_->display->set_text_input(on);
}

bool Window::scripted() const {
    return state_->scripted;
}

std::optional<int> Window::show_message(const Message& message) {
    return state_->display->show_message(windowing::printable(message));
}

std::optional<int> show_message(const Message& message) {
    if (windowing::script_file().empty()) {
        return windowing::show_sdl_message(windowing::printable(message));
    }
    windowing::print_message(windowing::printable(message));
    return std::nullopt;
}

} // namespace blitloom
