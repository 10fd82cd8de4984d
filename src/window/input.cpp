#include <blitloom/error.hpp>
#include <blitloom/input.hpp>

#include <algorithm>
#include <cmath>

namespace blitloom {
namespace {

/// A worn stick rests about this far from its centre.
constexpr double dead_zone = 0.2;
/// A stick counts as a direction once it is pushed this far.
constexpr double half_way = 0.4;

} // namespace

void Input::Buttons::set(std::size_t button, bool now_held) {
    if (held[button] != now_held) {
        held[button] = now_held;
        (now_held ? pressed : released)[button] = true;
    }
}

bool Input::pressed(char shortcut) const {
    return std::any_of(events_.begin(), events_.end(), [&](const Event& event) {
        return event.type == EventType::key_down && !event.repeat && event.shortcut == shortcut;
    });
}

Modifiers Input::modifiers() const {
    const auto either = [&](Scancode left, Scancode right) {
        return keys_.held[index(left)] || keys_.held[index(right)];
    };
    return {either(Scancode::left_shift, Scancode::right_shift),
            either(Scancode::left_control, Scancode::right_control), either(Scancode::left_alt, Scancode::right_alt),
            either(Scancode::left_super, Scancode::right_super)};
}

std::span<const Input::Pad> Input::pads(int pad) const {
    if (pad == any_pad) {
        return pads_;
    }
    return pad >= 0 && pad < max_pads ? std::span(pads_).subspan(index(pad), 1) : std::span<const Pad>();
}

bool Input::connected(int pad) const {
    return std::ranges::any_of(pads(pad), &Pad::connected);
}

bool Input::down(PadButton button, int pad) const {
    return std::ranges::any_of(pads(pad), [&](const Pad& one) { return one.buttons.down(index(button)); });
}

bool Input::pressed(PadButton button, int pad) const {
    return std::ranges::any_of(pads(pad), [&](const Pad& one) { return one.buttons.pressed[index(button)]; });
}

bool Input::released(PadButton button, int pad) const {
    return std::ranges::any_of(pads(pad), [&](const Pad& one) { return one.buttons.released[index(button)]; });
}

double Input::axis(PadAxis axis, int pad) const {
    double furthest = 0;
    for (const Pad& one : pads(pad)) {
        const double value = one.axes.at(index(axis));
        furthest = std::abs(value) > std::abs(furthest) ? value : furthest;
    }
    const double rest = axis < PadAxis::left_trigger ? dead_zone : 0;
    return std::abs(furthest) <= rest ? 0 : (furthest - std::copysign(rest, furthest)) / (1 - rest);
}

Point Input::direction() const {
    const auto toward = [&](Scancode arrow, Scancode letter, PadButton cross, double stick) {
        return int{down(arrow) || down(letter) || down(cross) || stick > half_way};
    };
    const Vec2 stick{axis(PadAxis::left_x), axis(PadAxis::left_y)};
    return {toward(Scancode::right, Scancode::d, PadButton::right, stick.x) -
                toward(Scancode::left, Scancode::a, PadButton::left, -stick.x),
            toward(Scancode::down, Scancode::s, PadButton::down, stick.y) -
                toward(Scancode::up, Scancode::w, PadButton::up, -stick.y)};
}

void Input::begin_frame() {
    const auto forget = [](Buttons& buttons) { buttons = {buttons.held, {}, {}}; };
    forget(keys_);
    forget(buttons_);
    for (Pad& pad : pads_) {
        forget(pad.buttons);
    }
    events_.clear();
    text_.clear();
    wheel_ = {};
}

void Input::add(Event event) {
    switch (event.type) {
    case EventType::close:
    case EventType::resize:
        break;
    case EventType::focus_gained:
    case EventType::focus_lost:
        focused_ = event.type == EventType::focus_gained;
        break;
    case EventType::key_down:
    case EventType::key_up:
        keys_.set(index(event.key), event.type == EventType::key_down);
        break;
    case EventType::text:
        text_ += event.text;
        break;
    case EventType::mouse_move:
        event.motion = {saturate(std::int64_t{event.position.x} - mouse_.x),
                        saturate(std::int64_t{event.position.y} - mouse_.y)};
        mouse_ = event.position;
        break;
    case EventType::mouse_down:
    case EventType::mouse_up:
        buttons_.set(index(event.button), event.type == EventType::mouse_down);
        mouse_ = event.position;
        break;
    case EventType::wheel:
        event.position = mouse_;
        wheel_ = {saturate(std::int64_t{wheel_.x} + event.motion.x), saturate(std::int64_t{wheel_.y} + event.motion.y)};
        break;
    default:
        add_pad_event(event);
    }
    event.modifiers = modifiers();
    events_.push_back(std::move(event));
}

void Input::add_pad_event(const Event& event) {
    if (event.pad < 0 || event.pad >= max_pads || event.axis > PadAxis::right_trigger) {
        throw Error(ErrorCode::invalid_argument, "an event's pad or axis is out of range");
    }
    Pad& pad = pads_[index(event.pad)];
    pad.connected = event.type != EventType::pad_disconnected;
    if (!pad.connected) {
        pad.buttons = {{}, pad.buttons.pressed, pad.buttons.released | pad.buttons.held};
        pad.axes = {};
    } else if (event.type == EventType::pad_axis) {
        pad.axes[index(event.axis)] = std::clamp(event.value, -1.0, 1.0);
    } else if (event.type != EventType::pad_connected) {
        pad.buttons.set(index(event.pad_button), event.type == EventType::pad_down);
    }
}

} // namespace blitloom
