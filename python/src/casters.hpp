#pragma once

// The Python package is a face: it translates values and lifetimes, and draws nothing itself.
//
// Small values cross as Python's own: tuples for points and colours, and strings for enumerations. This header has
// those translations. Whatever could dangle is either copied, or checked each time it is used: see target.hpp and
// layers.hpp. Turning an argument into a value can run any Python code, so each call does all of that before such a
// check.

#include <blitloom/blitloom.hpp>
#include <blitloom/window.hpp>

#include "window/keys.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cmath>

namespace nb = nanobind;

namespace blitloom::python {

inline bool read_number(nb::handle value, double& number) {
    // The general way makes a float object of an int, which takes as long as drawing a small sprite.
    if (PyLong_CheckExact(value.ptr())) {
        number = PyLong_AsDouble(value.ptr());
        return number != -1 || PyErr_Occurred() == nullptr;
    }
    return nb::try_cast(value, number) && std::isfinite(number);
}

/// Reads a sequence of from `least` to N finite numbers, and returns how many. Any other value gives 0.
template <std::size_t N>
std::size_t read_numbers(nb::handle value, std::array<double, N>& numbers, std::size_t least = N) {
    PyObject* const sequence = value.ptr();
    const bool is_tuple = PyTuple_CheckExact(sequence);
    if (!is_tuple && (PySequence_Check(sequence) == 0 || PyUnicode_Check(sequence))) {
        return 0;
    }
    const auto count = static_cast<std::size_t>(is_tuple ? PyTuple_GET_SIZE(sequence) : PySequence_Size(sequence));
    bool good = count >= least && count <= N;
    for (std::size_t i = 0; good && i < count; ++i) {
        const auto place = static_cast<Py_ssize_t>(i);
        const nb::object item =
            is_tuple ? nb::borrow(PyTuple_GET_ITEM(sequence, place)) : nb::steal(PySequence_GetItem(sequence, place));
        good = item.is_valid() && read_number(item, numbers[i]);
    }
    if (!good) {
        PyErr_Clear();
    }
    return good ? count : 0;
}

/// Rounded down, and kept inside int32, so that a position far off the screen stays there.
inline std::int32_t whole(double number) {
    return static_cast<std::int32_t>(std::floor(std::clamp<double>(number, INT32_MIN, INT32_MAX)));
}

inline std::optional<Color> read_color(nb::handle value) {
    if (std::string_view text; nb::try_cast(value, text)) {
        // CSS has the alpha last, and Tiled first.
        const std::optional<Color> color = text.starts_with('#') ? parse_color(text) : std::nullopt;
        return color && text.size() == 9 ? Color{color->a, color->r, color->g, color->b} : color;
    }
    std::array<double, 4> levels{0, 0, 0, 255};
    if (read_numbers(value, levels, 3) == 0 || std::ranges::min(levels) < 0 || std::ranges::max(levels) > 255) {
        return std::nullopt;
    }
    const auto level = [&](std::size_t i) { return static_cast<std::uint8_t>(levels[i]); };
    return Color{level(0), level(1), level(2), level(3)};
}

/// A Key or an Ink: a raw pixel or a colour.
template <class Either>
std::optional<Either> read_pixel_or_color(nb::handle value) {
    // A pygame.Color has an integer value too, but is a sequence.
    if (std::uint32_t pixel = 0; PySequence_Check(value.ptr()) == 0 && nb::try_cast(value, pixel)) {
        return Either(pixel);
    }
    const std::optional<Color> color = read_color(value);
    return color ? std::optional<Either>(*color) : std::nullopt;
}

/// How a value is read and written. `read` gives nothing for what is not such a value.
template <class Value>
struct Translation;

/// For a struct of N numbers.
template <class Value, std::size_t N, bool Whole>
struct FromNumbers {
    static std::optional<Value> read(nb::handle value) {
        std::array<double, N> numbers{};
        if (read_numbers(value, numbers) == 0) {
            return std::nullopt;
        }
        if constexpr (Whole) {
            return std::apply([](auto... number) { return Value{whole(number)...}; }, numbers);
        } else {
            return std::apply([](auto... number) { return Value{number...}; }, numbers);
        }
    }
};

#define BLITLOOM_NUMBERS(Type, count, is_whole, taken, given, ...)                                                     \
    template <>                                                                                                        \
    struct Translation<Type> : FromNumbers<Type, count, is_whole> {                                                    \
        static constexpr auto name = nb::detail::io_name(taken, given);                                                \
        static nb::object write(const Type& v) { return nb::make_tuple(__VA_ARGS__); }                                 \
    }

BLITLOOM_NUMBERS(Point, 2, true, "PointLike", "tuple[int, int]", v.x, v.y);
BLITLOOM_NUMBERS(Size, 2, true, "PointLike", "tuple[int, int]", v.width, v.height);
BLITLOOM_NUMBERS(Vec2, 2, false, "PointLike", "tuple[float, float]", v.x, v.y);
BLITLOOM_NUMBERS(Rect, 4, true, "RectLike", "tuple[int, int, int, int]", v.x, v.y, v.width, v.height);
BLITLOOM_NUMBERS(Insets, 4, true, "RectLike", "tuple[int, int, int, int]", v.left, v.top, v.right, v.bottom);
BLITLOOM_NUMBERS(Transform, 6, false, "collections.abc.Sequence[float]", "tuple[float, ...]", v.xx, v.yx, v.xy, v.yy,
                 v.dx, v.dy);

template <>
struct Translation<Color> {
    static constexpr auto name = nb::detail::io_name("ColorLike", "tuple[int, int, int, int]");
    static std::optional<Color> read(nb::handle value) { return read_color(value); }
    static nb::object write(Color color) { return nb::make_tuple(color.r, color.g, color.b, color.a); }
};

template <class Either>
requires std::same_as<Either, Ink> || std::same_as<Either, Key>
struct Translation<Either> {
    static constexpr auto name = nb::detail::const_name("InkLike");
    static std::optional<Either> read(nb::handle value) { return read_pixel_or_color<Either>(value); }
};

/// For an enumeration whose names, in order, are its Translation's `all`, with a space between each two.
template <class Enum>
struct FromWord {
    static std::optional<Enum> read(nb::handle value) {
        std::string_view word;
        const std::optional<int> place =
            nb::try_cast(value, word) ? windowing::place_in(Translation<Enum>::all, word) : std::nullopt;
        return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
    }
    static nb::object write(Enum value) {
        return nb::str(Translation<Enum>::all).attr("split")()[static_cast<int>(value)];
    }
};

#define BLITLOOM_WORDS(Enum, words)                                                                                    \
    template <>                                                                                                        \
    struct Translation<Enum> : FromWord<Enum> {                                                                        \
        static constexpr auto name = nb::detail::const_name(#Enum);                                                    \
        static constexpr const char* all = words;                                                                      \
    }

BLITLOOM_WORDS(Format, "indexed8 rgb565 xrgb8888 argb8888 rgb555 rgb888 xbgr8888 abgr8888 alpha8");
static_assert(format_count == 9, "name the new format above, and in _types.py");
BLITLOOM_WORDS(Flip, "none transpose vertical turn_left horizontal turn_right both anti_transpose");
BLITLOOM_WORDS(Blend, "normal copy add bit_and bit_or bit_xor bit_not multiply screen overlay darken lighten "
                      "color_dodge color_burn hard_light soft_light difference exclusion");
BLITLOOM_WORDS(Filter, "nearest bilinear");
BLITLOOM_WORDS(Dither, "none ordered diffusion");
BLITLOOM_WORDS(FillRule, "even_odd nonzero");
BLITLOOM_WORDS(Align, "left center right justify");
BLITLOOM_WORDS(VerticalAlign, "top middle bottom baseline");
BLITLOOM_WORDS(Direction, "forward reverse ping_pong ping_pong_reverse");
BLITLOOM_WORDS(Orientation, "orthogonal isometric staggered hexagonal oblique");
BLITLOOM_WORDS(LayerKind, "tiles objects image group map");
BLITLOOM_WORDS(Shape, "rectangle ellipse capsule point polygon polyline text");
BLITLOOM_WORDS(Scaling, "whole fit stretch");
BLITLOOM_WORDS(EventType, "close resize focus_gained focus_lost key_down key_up text mouse_move mouse_down mouse_up "
                          "wheel pad_connected pad_disconnected pad_down pad_up pad_axis");
BLITLOOM_WORDS(MouseButton, "left middle right back forward");
BLITLOOM_WORDS(PadButton, "south east west north back guide start left_stick right_stick left_shoulder "
                          "right_shoulder up down left right");
BLITLOOM_WORDS(PadAxis, "left_x left_y right_x right_y left_trigger right_trigger");

/// Gives nanobind a Translation.
template <class Type>
struct Caster {
    using Value = Type;
    static constexpr auto Name = Translation<Type>::name; // NOLINT(readability-identifier-naming)
    template <class T>
    using Cast = nb::detail::movable_cast_t<T>;

    template <class T>
    static constexpr bool can_cast() {
        return true;
    }

    bool from_python(nb::handle source, std::uint8_t /*flags*/, nb::detail::cleanup_list* /*cleanup*/) noexcept {
        value = Translation<Type>::read(source);
        return value.has_value();
    }

    static nb::handle from_cpp(const Type& source, nb::rv_policy /*policy*/, nb::detail::cleanup_list* /*cleanup*/) {
        return Translation<Type>::write(source).release();
    }

    explicit operator Type*() { return &*value; }
    explicit operator Type&() { return *value; }
    explicit operator Type&&() { return std::move(*value); }

    std::optional<Type> value;
};

} // namespace blitloom::python

#define BLITLOOM_CASTER(Type)                                                                                          \
    template <>                                                                                                        \
    struct nanobind::detail::type_caster<blitloom::Type> : blitloom::python::Caster<blitloom::Type> {}

BLITLOOM_CASTER(Point);
BLITLOOM_CASTER(Size);
BLITLOOM_CASTER(Vec2);
BLITLOOM_CASTER(Rect);
BLITLOOM_CASTER(Insets);
BLITLOOM_CASTER(Transform);
BLITLOOM_CASTER(Color);
BLITLOOM_CASTER(Ink);
BLITLOOM_CASTER(Key);
BLITLOOM_CASTER(Format);
BLITLOOM_CASTER(Flip);
BLITLOOM_CASTER(Blend);
BLITLOOM_CASTER(Filter);
BLITLOOM_CASTER(Dither);
BLITLOOM_CASTER(FillRule);
BLITLOOM_CASTER(Align);
BLITLOOM_CASTER(VerticalAlign);
BLITLOOM_CASTER(Direction);
BLITLOOM_CASTER(Orientation);
BLITLOOM_CASTER(LayerKind);
BLITLOOM_CASTER(Shape);
BLITLOOM_CASTER(Scaling);
BLITLOOM_CASTER(EventType);
BLITLOOM_CASTER(MouseButton);
BLITLOOM_CASTER(PadButton);
BLITLOOM_CASTER(PadAxis);
