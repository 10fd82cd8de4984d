#include "c_api/handles.hpp"

#include <blitloom/c/window.h>
#include <blitloom/window.hpp>

struct BlitloomWindow {
    blitloom::Window window;
};

namespace blitloom::c_api {
namespace {

Window& window_of(BlitloomWindow* handle) {
    return need(handle, "the window").window;
}

const Input& input_of(const BlitloomWindow* handle) {
    return need(handle, "the window").window.input();
}

Scaling get_scaling(BlitloomScaling scaling) {
    return enumerator(scaling, Scaling::stretch, "the scaling");
}
Scancode get_scancode(BlitloomScancode key) {
    return enumerator(key, Scancode::right_super, "the key");
}
MouseButton get_mouse_button(BlitloomMouseButton button) {
    return enumerator(button, MouseButton::forward, "the mouse button");
}
PadButton get_pad_button(BlitloomPadButton button) {
    return enumerator(button, PadButton::right, "the controller's button");
}
PadAxis get_axis(BlitloomPadAxis axis) {
    return enumerator(axis, PadAxis::right_trigger, "the axis");
}

double get_frame_rate(double rate) {
    return rate == 0 ? WindowOptions().frame_rate : std::max(rate, 0.0);
}

WindowOptions get_window_options(const BlitloomWindowOptions& options) {
    return {.scale = options.scale,
            .scaling = get_scaling(options.scaling),
            .resizable = !options.fixed_size,
            .fullscreen = options.fullscreen,
            .frame_rate = get_frame_rate(options.frame_rate),
            .escape_closes = options.escape_closes,
            .text_input = options.text_input,
            .controllers = !options.no_controllers,
            .script = options.script != nullptr ? std::optional<std::string>(options.script) : std::nullopt};
}

Event get_event(const BlitloomEvent& event) {
    return {.type = enumerator(event.type, EventType::pad_axis, "the event's type"),
            .key = get_scancode(event.key),
            .letter = event.letter,
            .shortcut = event.shortcut,
            .repeat = event.repeat,
            .text = event.text != nullptr ? event.text : "",
            .position = get(event.position),
            .motion = get(event.motion),
            .button = get_mouse_button(event.button),
            .clicks = event.clicks,
            .size = get(event.size),
            .pad = event.pad,
            .pad_button = get_pad_button(event.pad_button),
            .axis = get_axis(event.axis),
            .value = event.value};
}

Message get_message(const BlitloomMessage& message) {
    Message result{.title = need_text(message.title, "the title"),
                   .text = need_text(message.text, "the text"),
                   .kind = enumerator(message.kind, Message::Kind::error, "the kind")};
    if (message.button_count > 0) {
        result.buttons.clear();
    }
    for (const char* const label : need_array(message.buttons, message.button_count, "the array of buttons")) {
        result.buttons.emplace_back(need_text(label, "a button's label"));
    }
    return result;
}

BlitloomModifiers modifiers_to_c(Modifiers modifiers) {
    return {modifiers.shift, modifiers.control, modifiers.alt, modifiers.super};
}

BlitloomEvent event_to_c(const Event& event) {
    return {.type = static_cast<BlitloomEventType>(event.type),
            .modifiers = modifiers_to_c(event.modifiers),
            .key = static_cast<BlitloomScancode>(event.key),
            .letter = event.letter,
            .shortcut = event.shortcut,
            .repeat = event.repeat,
            .text = event.text.c_str(),
            .position = to_c(event.position),
            .motion = to_c(event.motion),
            .button = static_cast<BlitloomMouseButton>(event.button),
            .clicks = event.clicks,
            .size = to_c(event.size),
            .pad = event.pad,
            .pad_button = static_cast<BlitloomPadButton>(event.pad_button),
            .axis = static_cast<BlitloomPadAxis>(event.axis),
            .value = event.value};
}

BlitloomWindowState state_to_c(const Window& window) {
    const Input& input = window.input();
    return {.frame_number = window.frame_number(),
            .milliseconds = window.milliseconds(),
            .delta_seconds = window.delta_seconds(),
            .size = to_c(window.size()),
            .frame_area = to_c(window.frame_area()),
            .pixel_density = window.pixel_density(),
            .fullscreen = window.fullscreen(),
            .focused = input.focused(),
            .scripted = window.scripted(),
            .modifiers = modifiers_to_c(input.modifiers()),
            .mouse = to_c(input.mouse()),
            .wheel = to_c(input.wheel()),
            .direction = to_c(input.direction()),
            .text = input.text().c_str(),
            .event_count = input.events().size()};
}

template <class... Which>
BlitloomButtonState button_state(const BlitloomWindow* window, Which... which) {
    const Input& input = input_of(window);
    return {input.down(which...), input.pressed(which...), input.released(which...)};
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_window_create(const char* title, int32_t frame_width, int32_t frame_height,
                                                   const BlitloomWindowOptions* options, BlitloomWindow** window) {
    return create(window, [&] {
        return Window(need_text(title, "the title"), {frame_width, frame_height},
                      options != nullptr ? get_window_options(*options) : WindowOptions());
    });
}

BLITLOOM_API void blitloom_window_destroy(BlitloomWindow* window) {
    delete window;
}

BLITLOOM_API BlitloomStatus blitloom_window_next_frame(BlitloomWindow* window, bool* open) {
    return guard([&] {
        result(open) = false;
        *open = window_of(window).next_frame();
    });
}

BLITLOOM_API BlitloomStatus blitloom_window_wait_for_frame(BlitloomWindow* window) {
    return guard([&] { window_of(window).wait_for_frame(); });
}

BLITLOOM_API BlitloomStatus blitloom_window_poll(BlitloomWindow* window, int32_t wait_milliseconds, bool* open) {
    return guard([&] {
        result(open) = false;
        *open = window_of(window).wait_for_input(std::chrono::milliseconds(wait_milliseconds));
    });
}

BLITLOOM_API BlitloomStatus blitloom_window_post(BlitloomWindow* window, const BlitloomEvent* event) {
    return guard([&] { window_of(window).post(get_event(need(event, "the event"))); });
}

BLITLOOM_API BlitloomStatus blitloom_window_show(BlitloomWindow* window, const BlitloomImage* frame) {
    return guard([&] { frame != nullptr ? window_of(window).show(get(frame)) : window_of(window).show(); });
}

BLITLOOM_API BlitloomStatus blitloom_window_pixels(BlitloomWindow* window, BlitloomPixels* pixels) {
    return guard([&] {
        const ImageView view = window_of(window).pixels();
        result(pixels) = {view.row(0), view.width(), view.height(), view.stride(), BLITLOOM_XRGB8888};
    });
}

BLITLOOM_API BlitloomStatus blitloom_window_state(const BlitloomWindow* window, BlitloomWindowState* state) {
    return guard([&] { result(state) = state_to_c(need(window, "the window").window); });
}

BLITLOOM_API BlitloomStatus blitloom_window_event(const BlitloomWindow* window, size_t index, BlitloomEvent* event) {
    return guard([&] {
        const std::span<const Event> events = input_of(window).events();
        if (index >= events.size()) {
            refuse("the index", "is past the last event");
        }
        result(event) = event_to_c(events[index]);
    });
}

BLITLOOM_API BlitloomStatus blitloom_window_key(const BlitloomWindow* window, BlitloomScancode key,
                                                BlitloomButtonState* state) {
    return guard([&] { result(state) = button_state(window, get_scancode(key)); });
}

BLITLOOM_API BlitloomStatus blitloom_window_shortcut(const BlitloomWindow* window, char shortcut, bool* pressed) {
    return guard([&] { result(pressed) = input_of(window).pressed(shortcut); });
}

BLITLOOM_API BlitloomStatus blitloom_window_mouse_button(const BlitloomWindow* window, BlitloomMouseButton button,
                                                         BlitloomButtonState* state) {
    return guard([&] { result(state) = button_state(window, get_mouse_button(button)); });
}

BLITLOOM_API BlitloomStatus blitloom_window_pad_connected(const BlitloomWindow* window, int32_t pad, bool* connected) {
    return guard([&] { result(connected) = input_of(window).connected(pad); });
}

BLITLOOM_API BlitloomStatus blitloom_window_pad_button(const BlitloomWindow* window, int32_t pad,
                                                       BlitloomPadButton button, BlitloomButtonState* state) {
    return guard([&] { result(state) = button_state(window, get_pad_button(button), pad); });
}

BLITLOOM_API BlitloomStatus blitloom_window_pad_axis(const BlitloomWindow* window, int32_t pad, BlitloomPadAxis axis,
                                                     double* value) {
    return guard([&] { result(value) = input_of(window).axis(get_axis(axis), pad); });
}

BLITLOOM_API BlitloomStatus blitloom_window_resize(BlitloomWindow* window, int32_t frame_width, int32_t frame_height,
                                                   int32_t scale) {
    return guard([&] { window_of(window).resize({frame_width, frame_height}, scale); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_fullscreen(BlitloomWindow* window, bool fullscreen) {
    return guard([&] { window_of(window).set_fullscreen(fullscreen); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_scaling(BlitloomWindow* window, BlitloomScaling scaling) {
    return guard([&] { window_of(window).set_scaling(get_scaling(scaling)); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_frame_rate(BlitloomWindow* window, double frame_rate) {
    return guard([&] { window_of(window).set_frame_rate(get_frame_rate(frame_rate)); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_title(BlitloomWindow* window, const char* title) {
    return guard([&] { window_of(window).set_title(need_text(title, "the title")); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_cursor_visible(BlitloomWindow* window, bool visible) {
    return guard([&] { window_of(window).set_cursor_visible(visible); });
}

BLITLOOM_API BlitloomStatus blitloom_window_set_text_input(BlitloomWindow* window, bool on) {
    return guard([&] { window_of(window).set_text_input(on); });
}

BLITLOOM_API BlitloomStatus blitloom_window_move_mouse(BlitloomWindow* window, int32_t x, int32_t y) {
    return guard([&] { window_of(window).move_mouse({x, y}); });
}

BLITLOOM_API BlitloomStatus blitloom_show_message(BlitloomWindow* window, const BlitloomMessage* message,
                                                  int32_t* chosen) {
    return guard([&] {
        const Message ours = get_message(need(message, "the message"));
        offer(chosen, (window != nullptr ? window->window.show_message(ours) : show_message(ours)).value_or(-1));
    });
}

} // extern "C"

} // namespace blitloom::c_api
