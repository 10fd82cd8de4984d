#pragma once

// From keyword arguments to the library's option structs, and what else the bindings share.

#include "casters.hpp"

namespace blitloom::python {

using nb::literals::operator""_a;

/// One keyword argument. It is called with each name that is allowed, and the place for that value.
class Keyword {
public:
    Keyword(nb::handle name, nb::handle value) : name_(read_text(name).value_or("?")), value_(value) {}

    template <class Value>
    [[gnu::always_inline]] void operator()(std::string_view name, Value& place) {
        if (name == name_) {
            known_ = true;
            if (!nb::try_cast(value_, place)) {
                refuse(choices<Value>());
            }
        }
    }

    /// For a large value that is seldom given.
    template <class Value>
    void operator()(std::string_view name, std::shared_ptr<const Value>& place) {
        if (name == name_) {
            std::optional<Value> copy;
            (*this)(name, copy);
            place = copy ? std::make_shared<const Value>(*copy) : nullptr;
        }
    }

    void require_known() const;

private:
    template <class Value>
    static std::string_view choices() {
        if constexpr (std::is_enum_v<Value>) {
            return Translation<Value>::all;
        } else {
            return {};
        }
    }

    [[noreturn]] void refuse(std::string_view choices) const;

    std::string_view name_;
    nb::handle value_;
    bool known_ = false;
};

/// A view of a call's keyword arguments: nanobind's dict, or CPython's own tuple of names with an array of values.
class Keywords {
public:
    Keywords() = default;
    Keywords(const nb::kwargs& dict) : names_(dict) {}
    Keywords(PyObject* names, PyObject* const* values) : names_(names), values_(values) {}

    [[nodiscard]] bool empty() const { return !names_.is_valid() || (values_ == nullptr && nb::len(names_) == 0); }

    /// Calls `visit` with each Keyword, and throws for one that it does not know.
    template <class Visit>
    void read(Visit visit) const {
        PyObject* name = nullptr;
        PyObject* value = nullptr;
        for (Py_ssize_t place = 0; next(place, name, value);) {
            Keyword keyword(name, value);
            visit(keyword);
            keyword.require_known();
        }
    }

private:
    bool next(Py_ssize_t& place, PyObject*& name, PyObject*& value) const;

    nb::handle names_;
    PyObject* const* values_ = nullptr;
};

/// DrawOptions, which keep what they point to alive.
class OwnedOptions {
public:
    explicit OwnedOptions(const Keywords& keywords);

    [[nodiscard]] const DrawOptions& get() const { return options_; }

private:
    DrawOptions options_;
    std::shared_ptr<const Remap> remap_;
    std::shared_ptr<const Palette> palette_;
};

/// From 0 to 1. pygame's 0 to 255 would silently be opaque, so it is refused.
[[nodiscard]] double checked_opacity(double opacity);

[[nodiscard]] TextStyle text_style(const Keywords& keywords, std::string_view text);
[[nodiscard]] FileSource file_source(const Keywords& keywords);

/// What Python calls an Image: a view, which keeps its pixels and its palette alive.
struct Picture {
    ImageView view;
};

/// The pixels of an Image, or a copy of any other art.
[[nodiscard]] ImageView view_of(nb::handle art);

/// Throws UnicodeEncodeError for a lone surrogate.
[[nodiscard]] std::string to_utf8(const nb::str& text);

/// A place in a sequence, which counts from the end if it is negative. Throws IndexError with the message.
[[nodiscard]] std::size_t checked_index(std::int64_t index, std::size_t count, const char* message);

/// A function of blitloom/_interop.py.
[[nodiscard]] nb::object interop(const char* name);

/// Does work that touches nothing that Python code can change.
template <class Work>
auto without_gil(const Work& work) {
    const nb::gil_scoped_release release;
    return work();
}

/// The same for work on pixels, whose palette is copied first.
template <class Work>
auto without_gil(const ConstImageView& image, const Work& work) {
    const Palette colors = image.palette() != nullptr ? *image.palette() : Palette();
    return without_gil([&] { return work(image.with_palette(image.palette() != nullptr ? &colors : nullptr)); });
}

/// Marks an object that works without the GIL, so that other threads get an error from it and not a crash.
class Busy {
public:
    void check() const {
        if (busy_) {
            throw std::runtime_error("it is in use on another thread");
        }
    }

    template <class Work>
    auto run(const Work& work) {
        check();
        busy_ = true;
        const std::unique_ptr<bool, void (*)(bool*)> done(&busy_, [](bool* busy) { *busy = false; });
        return without_gil(work);
    }

private:
    bool busy_ = false;
};

void bind_images(nb::module_& module);
void bind_sheets(nb::module_& module);
void bind_layers(nb::module_& module);
void bind_maps(nb::module_& module);
void bind_painters(nb::module_& module);
void bind_export(nb::module_& module);
void bind_window(nb::module_& module);
void bind_qbasic(nb::module_& module);

} // namespace blitloom::python
