#pragma once

// The keyboard, the mouse and game controllers, as a Window reports them. Part of blitloom::window.

#include <blitloom/api.h>
#include <blitloom/geometry.hpp>

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace blitloom {

// clang-format off
/// A key by its position, named for what it bears on a US keyboard. The numbers are USB's, and SDL's.
enum class Scancode : std::uint8_t {
    unknown = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1 = 30, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter = 40, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1 = 58, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen = 70, scroll_lock, pause, insert, home, page_up, del, end, page_down, right, left, down, up,
    num_lock = 83, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1 = 89, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0, keypad_period,
    iso_backslash = 100, menu,
    left_control = 224, left_shift, left_alt, left_super, right_control, right_shift, right_alt, right_super,
};

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// A controller's buttons. The four on its face go by position: `south` is A on an Xbox pad, and the cross on Sony's.
enum class PadButton : std::uint8_t {
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right,
};

/// A stick runs from -1 to 1, rightward and downward, and a trigger from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };
// clang-format on

/// The most controllers at once. Each keeps its number, from 0, for as long as it is plugged in.
inline constexpr int max_pads = 8;
inline constexpr int any_pad = -1;

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
    /// The Windows or Command key.
    bool super = false;

    friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

/// Beside each type are the fields of Event that it sets. Every event has `modifiers`.
enum class EventType : std::uint8_t {
    /// The user asks to close the window.
    close,
    /// The window must be shown again, at its new `size` in pixels.
    resize,
    focus_gained,
    /// Keys that were down get their key_up events too.
    focus_lost,
    /// key, letter, shortcut, repeat
    key_down,
    /// key, letter, shortcut
    key_up,
    /// text
    text,
    /// position, motion
    mouse_move,
    /// position, button, clicks
    mouse_down,
    mouse_up,
    /// position, and `motion` in notches: y is positive away from the user
    wheel,
    /// pad
    pad_connected,
    pad_disconnected,
    /// pad, pad_button
    pad_down,
    pad_up,
    /// pad, axis, value
    pad_axis,
};

struct Event {
    EventType type = EventType::close;
    Modifiers modifiers{};

    /// Where the key lies. Use it for movement, so that W, A, S and D keep their shape on every layout.
    Scancode key = Scancode::unknown;
    /// What the key types without Shift on the user's layout, or 0.
    char32_t letter = 0;
    /// The key's ASCII character, or 0. Use it for commands such as S for "save". It is the letter on a Latin layout,
    /// and goes by position on a Russian or Greek one. The row of digits gives digits on all.
    char shortcut = 0;
    /// The key was already down.
    bool repeat = false;
    /// UTF-8, with accents and input methods applied.
    std::string text{};

    /// In the frame's pixels. It lies outside the frame when the mouse does.
    Point position{};
    Point motion{};
    MouseButton button = MouseButton::left;
    /// 2 for a double click.
    int clicks = 1;

    Size size{};

    int pad = 0;
    PadButton pad_button = PadButton::south;
    PadAxis axis = PadAxis::left_x;
    double value = 0;
};

/// One frame's events, and the state that all events so far add up to.
///
/// down() is true while something is held, and for one frame after a tap too short for any frame to see. pressed() and
/// released() are true for the one frame of the change.
class BLITLOOM_API Input {
public:
    /// In the order in which they happened.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    [[nodiscard]] bool down(Scancode key) const { return keys_.down(index(key)); }
    [[nodiscard]] bool pressed(Scancode key) const { return keys_.pressed[index(key)]; }
    [[nodiscard]] bool released(Scancode key) const { return keys_.released[index(key)]; }
    /// Whether a key with this Event::shortcut went down.
    [[nodiscard]] bool pressed(char shortcut) const;
    [[nodiscard]] Modifiers modifiers() const;
    /// What was typed in this frame, as UTF-8. See WindowOptions::text_input.
    [[nodiscard]] const std::string& text() const { return text_; }

    [[nodiscard]] bool down(MouseButton button) const { return buttons_.down(index(button)); }
    [[nodiscard]] bool pressed(MouseButton button) const { return buttons_.pressed[index(button)]; }
    [[nodiscard]] bool released(MouseButton button) const { return buttons_.released[index(button)]; }
    /// In the frame's pixels.
    [[nodiscard]] Point mouse() const { return mouse_; }
    /// The notches turned in this frame: y is positive away from the user.
    [[nodiscard]] Point wheel() const { return wheel_; }

    [[nodiscard]] bool connected(int pad = any_pad) const;
    [[nodiscard]] bool down(PadButton button, int pad = any_pad) const;
    [[nodiscard]] bool pressed(PadButton button, int pad = any_pad) const;
    [[nodiscard]] bool released(PadButton button, int pad = any_pad) const;
    /// A stick that rests near its centre reads exactly 0. With any_pad, it is the one that is pushed furthest.
    [[nodiscard]] double axis(PadAxis axis, int pad = any_pad) const;

    /// -1, 0 or 1 along each axis, from the arrows, W, A, S and D, or any controller's cross or left stick.
    [[nodiscard]] Point direction() const;
    [[nodiscard]] bool focused() const { return focused_; }

    /// Forgets the last frame's events. A Window calls this and add(), and so may a test of a game's logic.
    void begin_frame();
    /// Fills in the event's `modifiers`, and the `motion` of a mouse_move. Throws for a pad or an axis out of range.
    void add(Event event);

private:
    struct Buttons {
        std::bitset<256> held, pressed, released;

        [[nodiscard]] bool down(std::size_t button) const { return held[button] || pressed[button]; }
        void set(std::size_t button, bool now_held);
    };
    struct Pad {
        bool connected = false;
        Buttons buttons;
        std::array<double, 6> axes{};
    };

    template <class Enum>
    static constexpr std::size_t index(Enum value) {
        return static_cast<std::size_t>(value);
    }
    /// The one pad of that number, all of them, or none.
    [[nodiscard]] std::span<const Pad> pads(int pad) const;
    void add_pad_event(const Event& event);

    std::vector<Event> events_;
    Buttons keys_;
    Buttons buttons_;
    std::array<Pad, max_pads> pads_;
    std::string text_;
    Point mouse_;
    Point wheel_;
    bool focused_ = true;
};

} // namespace blitloom
