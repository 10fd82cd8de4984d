#include "options.hpp"

#include <thread>

namespace blitloom::python {
namespace {

/// SDL's windows belong to one thread, and waiting for a frame lets other threads run.
class WindowHandle {
public:
    explicit WindowHandle(Window window) : window_(std::move(window)) {}

    Window& get() {
        if (std::this_thread::get_id() != thread_) {
            throw std::runtime_error("a window is used by the thread that opened it");
        }
        if (!window_) {
            throw nb::value_error("the window is closed");
        }
        return *window_;
    }

    void close() {
        if (window_) {
            get();
            window_.reset();
        }
    }

private:
    std::optional<Window> window_;
    std::thread::id thread_ = std::this_thread::get_id();
};

Scancode scancode_of(std::string_view name) {
    const std::optional<Scancode> key = windowing::key_named(name);
    if (!key) {
        throw nb::value_error(("no key is named '" + std::string(name) + "'").c_str());
    }
    return *key;
}

void bind_input(nb::class_<WindowHandle>& window) {
    const auto input = [](WindowHandle& self) -> const Input& { return self.get().input(); };
    window
        .def(
            "key_down", [=](WindowHandle& self, std::string_view key) { return input(self).down(scancode_of(key)); },
            "key"_a, R"(Whether a key such as "space", "left" or "w" is held. Keys go by their position.)")
        .def(
            "key_pressed",
            [=](WindowHandle& self, std::string_view key) { return input(self).pressed(scancode_of(key)); }, "key"_a,
            "Whether it went down in this frame.")
        .def(
            "mouse_down", [=](WindowHandle& self, MouseButton button) { return input(self).down(button); },
            "button"_a = MouseButton::left, "Whether a button is held.")
        .def(
            "mouse_pressed", [=](WindowHandle& self, MouseButton button) { return input(self).pressed(button); },
            "button"_a = MouseButton::left, "Whether it went down in this frame.")
        .def(
            "pad_down", [=](WindowHandle& self, PadButton button, int pad) { return input(self).down(button, pad); },
            "button"_a, "pad"_a = any_pad, "Whether a button is held, by default on any controller.")
        .def(
            "pad_pressed",
            [=](WindowHandle& self, PadButton button, int pad) { return input(self).pressed(button, pad); }, "button"_a,
            "pad"_a = any_pad, "Whether it went down in this frame.")
        .def(
            "pad_axis", [=](WindowHandle& self, PadAxis axis, int pad) { return input(self).axis(axis, pad); },
            "axis"_a, "pad"_a = any_pad, "A stick that rests near its centre reads 0.")
        .def_prop_ro(
            "direction", [=](WindowHandle& self) { return input(self).direction(); },
            "-1, 0 or 1 along each axis, from the arrows, WASD or a controller.")
        .def_prop_ro(
            "mouse", [=](WindowHandle& self) { return input(self).mouse(); }, "In the frame's pixels.")
        .def_prop_ro(
            "wheel", [=](WindowHandle& self) { return input(self).wheel(); }, "The notches turned in this frame.")
        .def_prop_ro(
            "text", [=](WindowHandle& self) { return input(self).text(); }, "What was typed in this frame.")
        .def_prop_ro(
            "events",
            [=](WindowHandle& self) { return std::vector(input(self).events().begin(), input(self).events().end()); },
            nb::rv_policy::move, "Those of this frame, in order.");
}

} // namespace

void bind_window(nb::module_& module) {
    nb::class_<Event>(module, "Event", "Something that happened in a window. Which fields count depends on its type.")
        .def_ro("type", &Event::type)
        .def(
            "is_key", [](const Event& self, std::string_view key) { return self.key == scancode_of(key); }, "key"_a,
            "Whether it is about the key of that name.")
        .def_ro("repeat", &Event::repeat)
        .def_ro("text", &Event::text)
        .def_ro("position", &Event::position)
        .def_ro("motion", &Event::motion)
        .def_ro("button", &Event::button)
        .def_ro("clicks", &Event::clicks, "2 for a double click.")
        .def_ro("size", &Event::size)
        .def_ro("pad", &Event::pad)
        .def_ro("pad_button", &Event::pad_button)
        .def_ro("axis", &Event::axis)
        .def_ro("value", &Event::value, "Of the axis.");

    nb::class_<WindowHandle> window(module, "Window",
                                    "Shows frames, keeps their pace and gathers input, for a game without pygame.");
    window
        .def(
            "__init__",
            [](WindowHandle* self, std::string_view title, Size size, int scale, Scaling scaling, bool fullscreen,
               double frame_rate, bool escape_closes, bool text_input, std::optional<std::string> script) {
                new (self) WindowHandle(Window(title, size,
                                               {.scale = scale,
                                                .scaling = scaling,
                                                .fullscreen = fullscreen,
                                                .frame_rate = frame_rate,
                                                .escape_closes = escape_closes,
                                                .text_input = text_input,
                                                .script = std::move(script)}));
            },
            "title"_a, "size"_a, nb::kw_only(), "scale"_a = 0, "scaling"_a = Scaling::whole, "fullscreen"_a = false,
            "frame_rate"_a = 60.0, "escape_closes"_a = false, "text_input"_a = false, "script"_a = nb::none(),
            "With a script it needs no display.")
        .def(
            "__enter__", [](nb::handle self) { return nb::borrow(self); }, nb::sig("def __enter__(self) -> Window"))
        .def(
            "__exit__", [](WindowHandle& self, const nb::args& /*exception*/) { self.close(); },
            nb::sig("def __exit__(self, *exception: object) -> None"))
        .def("close", &WindowHandle::close, "The end of a `with` block does this too.")
        .def(
            "next_frame",
            [](WindowHandle& self) {
                Window& open = self.get();
                return without_gil([&] { return open.next_frame(); });
            },
            "Waits for the next frame and gathers input. Returns False when the user asks to close the window.")
        .def(
            "show",
            [](WindowHandle& self, nb::handle frame) {
                const ImageView view = view_of(frame);
                Window& open = self.get();
                without_gil(view, [&](const ConstImageView& pixels) { open.show(pixels); });
            },
            "frame"_a, "Puts a frame of any size and format on the screen.")
        .def_prop_ro(
            "milliseconds", [](WindowHandle& self) { return self.get().milliseconds(); },
            "From the first frame to this one.")
        .def_prop_ro(
            "delta_seconds", [](WindowHandle& self) { return self.get().delta_seconds(); },
            "From the last frame to this one.")
        .def_prop_rw(
            "title", [](WindowHandle& self) { return self.get().title(); },
            [](WindowHandle& self, std::string_view title) { self.get().set_title(title); })
        .def_prop_rw(
            "fullscreen", [](WindowHandle& self) { return self.get().fullscreen(); },
            [](WindowHandle& self, bool on) { self.get().set_fullscreen(on); });
    bind_input(window);
}

} // namespace blitloom::python
