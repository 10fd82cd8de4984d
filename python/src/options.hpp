#pragma once

// From keyword arguments to the library's option structs, and what else the bindings share.

#include "casters.hpp"

namespace blitloom::python {

using nb::literals::operator""_a;

/// Goes through keyword arguments. `visit` calls it with each name that is allowed, and the place for that value.
class Keyword {
public:
    template <class Visit>
    static void read_all(const nb::kwargs& keywords, Visit visit) {
        for (const auto [name, value] : keywords) {
            Keyword keyword(nb::cast<std::string_view>(name), value);
            visit(keyword);
            if (!keyword.known_) {
                throw nb::type_error(("unexpected keyword argument '" + std::string(keyword.name_) + "'").c_str());
            }
        }
    }

    template <class Value>
    void operator()(std::string_view name, Value& place) {
        if (name == name_) {
            known_ = true;
            if (!nb::try_cast(value_, place)) {
                refuse();
            }
        }
    }

private:
    Keyword(std::string_view name, nb::handle value) : name_(name), value_(value) {}
    [[noreturn]] void refuse() const;

    std::string_view name_;
    nb::handle value_;
    bool known_ = false;
};

/// DrawOptions, with copies of what they point to.
class OwnedOptions {
public:
    explicit OwnedOptions(const nb::kwargs& keywords);

    /// It points into this.
    [[nodiscard]] DrawOptions get() const;

private:
    DrawOptions options_;
    std::optional<Remap> remap_;
    std::optional<Palette> palette_;
};

/// From 0 to 1. pygame's 0 to 255 would silently be opaque, so it is refused.
[[nodiscard]] double checked_opacity(double opacity);

[[nodiscard]] TextStyle text_style(const nb::kwargs& keywords, std::string_view text);
[[nodiscard]] FileSource file_source(const nb::kwargs& keywords);

/// What Python calls an Image: a view, which keeps its pixels and its palette alive.
struct Picture {
    ImageView view;
};

/// The pixels of an Image, or a copy of any other art.
[[nodiscard]] ImageView view_of(nb::handle art);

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
