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

#include <algorithm>
#include <cmath>
#include <cstring>

namespace nb = nanobind;

namespace blitloom::python {

/// Rounded down, and kept inside int32, so that a position far off the screen stays there.
inline std::int32_t whole(double number) {
    const double inside = std::min<double>(std::max<double>(number, INT32_MIN), INT32_MAX);
    const auto truncated = static_cast<std::int32_t>(inside);
    return truncated - static_cast<std::int32_t>(truncated > inside);
}

/// The same for a time or a place on a map, which have 64 bits.
inline std::int64_t whole64(double number) {
    return static_cast<std::int64_t>(std::floor(std::clamp(number, -0x1p62, 0x1p62)));
}

/// Reads a finite number, as a double or as a whole() one.
template <class Number>
bool read_number(nb::handle value, Number& number) {
    constexpr bool is_whole = std::is_integral_v<Number>;
    // The general way makes a float object of an int, which takes as long as drawing a small sprite.
    if (int overflow = 0; PyLong_CheckExact(value.ptr())) {
        const std::int64_t integer = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
        if (overflow == 0) {
            number = static_cast<Number>(is_whole ? saturate(integer) : integer);
            return true;
        }
    }
    double real = 0;
    if (!nb::try_cast(value, real) || !std::isfinite(real)) {
        return false;
    }
    number = static_cast<Number>(is_whole ? whole(real) : real);
    return true;
}

/// The x, y, width and height with which pygame's C interface has a Rect start. Null for any other value.
inline const int* pygame_rect(nb::handle value) {
    PyTypeObject* const type = Py_TYPE(value.ptr());
    // A class that is written in Python could take any name.
    const bool is_rect =
        !PyType_HasFeature(type, Py_TPFLAGS_HEAPTYPE) && std::strcmp(type->tp_name, "pygame.rect.Rect") == 0;
    return is_rect ? reinterpret_cast<const int*>(value.ptr() + 1) : nullptr;
}

/// Reads the start of a sequence of numbers, whose length is N or `other_length`.
template <class Number, std::size_t N>
bool read_numbers(nb::handle value, std::array<Number, N>& numbers, std::size_t other_length = N) {
    const auto read_each = [&](Py_ssize_t size, const auto& read) {
        const auto length = static_cast<std::size_t>(size);
        bool good = length == N || length == other_length;
        for (std::size_t i = 0; i < N; ++i) {
            good = good && (i >= length || read(static_cast<Py_ssize_t>(i), numbers[i]));
        }
        return good;
    };
    PyObject* const sequence = value.ptr();
    if (PyTuple_CheckExact(sequence)) {
        return read_each(PyTuple_GET_SIZE(sequence), [&](Py_ssize_t i, Number& number) {
            return read_number(PyTuple_GET_ITEM(sequence, i), number);
        });
    }
    if (const int* const rect = pygame_rect(value)) {
        return read_each(4, [&](Py_ssize_t i, Number& number) {
            number = rect[i];
            return true;
        });
    }
    const bool good = PySequence_Check(sequence) != 0 && !PyUnicode_Check(sequence) &&
                      read_each(PySequence_Size(sequence), [&](Py_ssize_t i, Number& number) {
                          const nb::object item = nb::steal(PySequence_GetItem(sequence, i));
                          return item.is_valid() && read_number(item, number);
                      });
    if (!good) {
        PyErr_Clear();
    }
    return good;
}

/// A radius or a time, which a game often has as a float. It rounds down.
struct Rounded {
    operator std::int32_t() const { return saturate(value); }

    std::int64_t value;
};

/// Where a picture goes, on a target or on a map. As in pygame, a rectangle serves too, by its top-left corner.
template <class Position>
struct CornerOf : Position {
    CornerOf(decltype(Position::x) left, decltype(Position::y) top) : Position{left, top} {}
};
using Corner = CornerOf<Point>;
using MapCorner = CornerOf<Vec2>;

/// Nothing unless it is a str. nanobind's own way finds that out by raising an exception, which is slow.
inline std::optional<std::string_view> read_text(nb::handle value) {
    std::string_view text;
    return PyUnicode_Check(value.ptr()) && nb::try_cast(value, text) ? std::optional(text) : std::nullopt;
}

inline std::optional<Color> read_levels(nb::handle value) {
    std::array<std::int32_t, 4> levels{0, 0, 0, 255};
    if (!read_numbers(value, levels, 3) || std::ranges::min(levels) < 0 || std::ranges::max(levels) > 255) {
        return std::nullopt;
    }
    const auto level = [&](std::size_t i) { return static_cast<std::uint8_t>(levels[i]); };
    return Color{level(0), level(1), level(2), level(3)};
}

/// One of pygame's names, such as "white", in a program that has imported pygame.
inline std::optional<Color> read_color_name(nb::handle name) {
    const nb::object module = nb::borrow(PyDict_GetItemString(PyImport_GetModuleDict(), "pygame.colordict"));
    const nb::object colors = module.is_valid() ? nb::getattr(module, "THECOLORS", nb::none()) : nb::none();
    const nb::object levels = nb::steal(PyObject_GetItem(colors.ptr(), name.ptr()));
    PyErr_Clear();
    return levels.is_valid() ? read_levels(levels) : std::nullopt;
}

inline std::optional<Color> read_color(nb::handle value) {
    const std::optional<std::string_view> text = read_text(value);
    if (!text) {
        return read_levels(value);
    }
    if (!text->starts_with('#')) {
        return read_color_name(value);
    }
    // CSS has the alpha last, and Tiled first.
    const std::optional<Color> color = parse_color(*text);
    return color && text->size() == 9 ? Color{color->a, color->r, color->g, color->b} : color;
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

/// For a struct of N numbers. It may also be read from the start of a sequence of another length.
template <class Value, class Number, std::size_t N, std::size_t OtherLength = N>
struct FromNumbers {
    static std::optional<Value> read(nb::handle value) {
        std::array<Number, N> numbers{};
        if (!read_numbers(value, numbers, OtherLength)) {
            return std::nullopt;
        }
        return std::apply([](auto... number) { return Value{number...}; }, numbers);
    }
};

#define BLITLOOM_NUMBERS(Type, Number, count, taken, given, ...)                                                       \
    template <>                                                                                                        \
    struct Translation<Type> : FromNumbers<Type, Number, count> {                                                      \
        static constexpr auto name = nb::detail::io_name(taken, given);                                                \
        static nb::object write(const Type& v) { return nb::make_tuple(__VA_ARGS__); }                                 \
    }

BLITLOOM_NUMBERS(Point, std::int32_t, 2, "PointLike", "tuple[int, int]", v.x, v.y);
BLITLOOM_NUMBERS(Size, std::int32_t, 2, "PointLike", "tuple[int, int]", v.width, v.height);
BLITLOOM_NUMBERS(Vec2, double, 2, "PointLike", "tuple[float, float]", v.x, v.y);
BLITLOOM_NUMBERS(Insets, std::int32_t, 4, "Numbers", "tuple[int, int, int, int]", v.left, v.top, v.right, v.bottom);
BLITLOOM_NUMBERS(Transform, double, 6, "Numbers", "tuple[float, ...]", v.xx, v.yx, v.xy, v.yy, v.dx, v.dy);

template <class Position>
struct Translation<CornerOf<Position>> : FromNumbers<CornerOf<Position>, decltype(Position::x), 2, 4> {
    static constexpr auto name = nb::detail::const_name("PointLike");
};

template <>
struct Translation<Rounded> {
    static constexpr auto name = nb::detail::const_name("float");
    static std::optional<Rounded> read(nb::handle value) {
        double number = 0;
        return read_number(value, number) ? std::optional(Rounded{whole64(number)}) : std::nullopt;
    }
};

template <>
struct Translation<Rect> {
    static constexpr auto name = nb::detail::io_name("RectLike", "tuple[int, int, int, int]");
    static std::optional<Rect> read(nb::handle value) {
        if (!PyTuple_CheckExact(value.ptr()) || PyTuple_GET_SIZE(value.ptr()) != 2) {
            return FromNumbers<Rect, std::int32_t, 4>::read(value);
        }
        const std::optional<Point> at = Translation<Point>::read(PyTuple_GET_ITEM(value.ptr(), 0));
        const std::optional<Size> size = Translation<Size>::read(PyTuple_GET_ITEM(value.ptr(), 1));
        return at && size ? std::optional(Rect{at->x, at->y, size->width, size->height}) : std::nullopt;
    }
    static nb::object write(Rect area) { return nb::make_tuple(area.x, area.y, area.width, area.height); }
};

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
    static constexpr auto split() {
        constexpr std::string_view all = Translation<Enum>::all;
        std::array<std::string_view, static_cast<std::size_t>(std::ranges::count(all, ' ')) + 1> words;
        std::size_t start = 0;
        for (std::string_view& word : words) {
            word = all.substr(start, all.find(' ', start) - start);
            start += word.size() + 1;
        }
        return words;
    }
    static std::optional<Enum> read(nb::handle value) {
        static constexpr auto words = split();
        const auto found = std::ranges::find(words, read_text(value).value_or(""));
        return found != words.end() ? std::optional(static_cast<Enum>(found - words.begin())) : std::nullopt;
    }
    static nb::object write(Enum value) {
        static constexpr auto words = split();
        return nb::cast(words[static_cast<std::size_t>(value)]);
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
BLITLOOM_CASTER(python::Rounded);
BLITLOOM_CASTER(python::Corner);
BLITLOOM_CASTER(python::MapCorner);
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
