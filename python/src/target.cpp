#include "target.hpp"

#include <nanobind/stl/tuple.h>

#include <algorithm>

namespace blitloom::python {

Target::Target(nb::handle pixels, std::optional<Format> format, bool premultiplied)
    : object_(nb::borrow(pixels)), premultiplied_(premultiplied || format.has_value()) {
    if (nb::isinstance<Picture>(pixels)) {
        view_ = nb::cast<const Picture&>(pixels).view;
    } else if (nb::cast<bool>(interop("is_surface")(pixels))) {
        attach_surface();
    } else {
        attach_array(format);
    }
    if (format && *format != view_.format()) {
        throw nb::value_error("an Image or a Surface has a format of its own");
    }
}

/// pygame's C interface has a Surface start with a pointer to SDL's.
const Target::SdlSurface* Target::sdl_surface(nb::handle surface) {
    struct Object {
        PyObject head;
        const SdlSurface* surface;
    };
    return reinterpret_cast<const Object*>(surface.ptr())->surface;
}

bool Target::unchanged() const {
    return std::ranges::all_of(surfaces_, [](const Watched& watched) {
        const SdlSurface* now = sdl_surface(watched.object);
        const SdlSurface& seen = watched.seen;
        return now != nullptr && now->pixels == seen.pixels && now->format == seen.format && now->width == seen.width &&
               now->height == seen.height && now->pitch == seen.pitch;
    });
}

bool Target::reattach() {
    if (surfaces_.size() > 1) {
        throw nb::value_error("the surface that this is a subsurface of has been replaced: make a new subsurface");
    }
    attach_surface();
    return true;
}

void Target::attach_surface() {
    const auto [format, palette, chain] = nb::cast<std::tuple<Format, std::optional<Palette>, std::vector<nb::object>>>(
        interop("describe_surface")(object_));
    std::vector<Watched> watched;
    for (const nb::object& surface : chain) {
        const SdlSurface* now = sdl_surface(surface);
        if (now == nullptr || (now->pixels == nullptr && now->width > 0 && now->height > 0)) {
            throw nb::value_error("the surface has no pixels to draw on: it has been freed, or is RLE-accelerated");
        }
        watched.push_back({surface, *now});
    }
    const SdlSurface& own = watched[0].seen;
    *palette_ = palette.value_or(Palette());
    view_ = ImageView(own.pixels, {own.width, own.height}, own.pitch, format, palette_.get());
    require_opaque();
    surfaces_ = std::move(watched);
}

void Target::attach_array(std::optional<Format> format) {
    buffer_ = nb::steal(PyMemoryView_FromObject(object_.ptr()));
    if (!buffer_.is_valid()) {
        PyErr_Clear();
        throw nb::type_error("a painter draws on an Image, a pygame Surface or an array");
    }
    const Py_buffer& array = *PyMemoryView_GET_BUFFER(buffer_.ptr());
    const std::string_view type = array.format;
    const bool of_bytes = array.ndim == 3 && type == "B";
    const bool of_pixels =
        array.ndim == 2 && type.size() == 1 && std::string_view("BHIL").find(type) != std::string_view::npos;
    if (array.readonly != 0 || (!of_bytes && !of_pixels) || array.shape[0] > INT32_MAX || array.shape[1] > INT32_MAX) {
        throw nb::value_error("an array to draw on must be writable and unsigned, with the shape (height, width) or "
                              "(height, width, bytes)");
    }
    const Py_ssize_t bytes = of_bytes ? array.shape[2] : array.itemsize;
    if (!format && of_bytes && bytes != 4) {
        throw nb::value_error(
            R"(blitloom has no format with the bytes R, G, B. Use four channels, or for OpenCV's B, G, R pass format="rgb888")");
    }
    if (!format) {
        format = of_bytes ? Format::abgr8888
                          : (bytes == 1 ? Format::indexed8 : (bytes == 2 ? Format::rgb565 : Format::xrgb8888));
    }
    if (bytes != bytes_per_pixel(*format)) {
        throw nb::value_error("the array's pixels do not have the size of that format");
    }
    if (array.strides[1] != bytes || (of_bytes && array.strides[2] != 1)) {
        throw nb::value_error(
            "the pixels of a row must lie side by side. For pygame.surfarray, pass the Surface itself");
    }
    view_ = ImageView(array.buf, {static_cast<std::int32_t>(array.shape[1]), static_cast<std::int32_t>(array.shape[0])},
                      array.strides[0], *format);
    require_opaque();
}

/// pygame and PIL read alpha as straight, and blitloom writes it premultiplied. The two agree where it is 255.
void Target::require_opaque() const {
    if (premultiplied_ || !format_info(view_.format()).has_alpha) {
        return;
    }
    for (std::int32_t y = 0; y < view_.height(); ++y) {
        const std::uint32_t* row = view_.row<std::uint32_t>(y);
        if (std::any_of(row, row + view_.width(), [](std::uint32_t pixel) { return pixel >> 24U != 255; })) {
            throw nb::value_error(
                "this target has translucent pixels, and blitloom would write premultiplied alpha where pygame and PIL "
                "expect "
                "straight. Fill it with an opaque colour first; or draw on a blitloom.Image and call its to_pygame(), "
                "to_numpy() or to_pil(); or pass premultiplied=True");
        }
    }
}

TargetPainter::TargetPainter(Target target, std::optional<int> threads) : target_(std::move(target)) {
    if (threads) {
        list_.emplace(target_.view(), DrawListOptions{*threads});
    } else {
        canvas_.emplace(target_.view());
    }
}

void TargetPainter::restart() {
    ++generation_;
    list_ ? list_->reset(target_.view()) : canvas_->reset(target_.view());
}

void TargetPainter::reset(Target target) {
    busy_.check();
    // Dropping the old target may run Python code, so that comes last.
    std::swap(target_, target);
    restart();
}

// Python can assign a Canvas the class DrawList, and the other way round, so these two check which they have.

Canvas& TargetPainter::canvas() {
    get();
    if (!canvas_) {
        throw nb::type_error("it is not a Canvas");
    }
    return *canvas_;
}

void TargetPainter::run() {
    get();
    if (!list_) {
        throw nb::type_error("it is not a DrawList");
    }
    target_.pinned() ? busy_.run([&] { list_->run(); }) : list_->run();
}

} // namespace blitloom::python
