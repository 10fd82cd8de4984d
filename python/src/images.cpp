// Palettes, images and sprites.

#include "options.hpp"

#include "codecs/decoders.hpp"

#include <nanobind/ndarray.h>

#include <cstring>

namespace blitloom::python {
namespace {

Color color_at(const Palette& palette, std::int64_t index) {
    const auto count = static_cast<std::size_t>(palette.size());
    return palette[static_cast<std::uint8_t>(checked_index(index, count, "the palette has no such entry"))];
}

void bind_palette(nb::module_& module) {
    nb::class_<Palette>(module, "Palette", "Up to 256 colours, as a sequence of (r, g, b, a).")
        .def(
            "__init__", [](Palette* self, const std::vector<Color>& colors) { new (self) Palette(colors); }, "colors"_a)
        .def("__len__", &Palette::size)
        .def("__getitem__", &color_at)
        .def("__setitem__", &Palette::set)
        .def("cycle", &Palette::cycle, "first"_a, "last"_a, "steps"_a = 1,
             "Moves the colours of a range up, round and round.")
        .def("nearest", &nearest_index, "color"_a, "The index whose colour is nearest.")
        .def("remap_to", &remap_between, "other"_a,
             "For a draw's `remap`: the nearest entry of `other` for each of ours.")
        .def("faded", nb::overload_cast<const Palette&, Color, double>(&fade), "toward"_a, "amount"_a,
             "A copy that has gone from 0 to 1 of the way to a colour.");
}

/// From pixels of R, G and B, and with a `step` of 4 straight alpha.
Image from_straight(const std::uint8_t* bytes, Size size, std::size_t step, Opacity opacity) {
    Image image = step == 4 ? convert(ConstImageView(bytes, size, std::ptrdiff_t{4} * size.width, Format::abgr8888),
                                      Format::argb8888)
                            : Image(size, opacity == 255 ? Format::xrgb8888 : Format::argb8888);
    for (std::int32_t y = 0; y < size.height; ++y) {
        const std::span row(image.view().row<std::uint32_t>(y), static_cast<std::size_t>(size.width));
        if (step == 3) {
            for (std::uint32_t& pixel : row) {
                pixel = 0xff000000U | std::uint32_t{bytes[0]} << 16U | std::uint32_t{bytes[1]} << 8U | bytes[2];
                bytes += 3;
            }
        }
        if (opacity != 255) {
            for (std::uint32_t& pixel : row) {
                pixel = (pixel & 0xffffffU) | std::uint32_t{multiply(static_cast<std::uint8_t>(pixel >> 24U), opacity)}
                                                  << 24U;
            }
        }
        io::premultiply_row(row.data(), size.width);
    }
    return image;
}

Picture from_bytes(Size size, const nb::bytes& data, std::string_view layout, const std::optional<Palette>& palette,
                   double opacity) {
    const std::optional<int> kind = windowing::place_in("P A RGB RGBA", layout);
    if (!kind || (*kind == 0) != palette.has_value()) {
        throw nb::value_error(R"(the layout is "RGBA", "RGB", "A" for coverage, or "P" for indices with a palette)");
    }
    const std::size_t step = *kind < 2 ? 1 : layout.size();
    if (size.width < 0 || size.height < 0 ||
        data.size() !=
            std::uint64_t{step} * static_cast<std::uint32_t>(size.width) * static_cast<std::uint32_t>(size.height)) {
        throw nb::value_error("the number of bytes does not fit the size and the layout");
    }
    const auto* bytes = static_cast<const std::uint8_t*>(data.data());
    if (step == 1) {
        const Format format = palette ? Format::indexed8 : Format::alpha8;
        return {Image(ConstImageView(bytes, size, size.width, format, palette ? &*palette : nullptr)).view()};
    }
    const Opacity level = Opacity::of(checked_opacity(opacity));
    return {without_gil([&] { return from_straight(bytes, size, step, level); }).view()};
}

nb::bytes to_bytes(const Picture& self, std::string_view layout) {
    if (layout != "RGBA" && layout != "BGRA") {
        throw nb::value_error(R"(the layout is "RGBA" or "BGRA")");
    }
    const Image straight = without_gil(self.view, [&](const ConstImageView& view) {
        Image copy = convert(view, layout == "RGBA" ? Format::abgr8888 : Format::argb8888);
        auto* const first = copy.view().row<std::uint32_t>(0);
        std::for_each_n(first, std::int64_t{copy.width()} * copy.height(), [](std::uint32_t& pixel) {
            // Red and blue are treated alike, so this keeps the order of the bytes, whichever it is.
            if (pixel >> 24U != 255) {
                pixel = std::bit_cast<std::uint32_t>(to_color(pixel, Format::abgr8888));
            }
        });
        return copy;
    });
    return nb::bytes(straight.view().row(0), static_cast<std::size_t>(straight.view().stride() * straight.height()));
}

nb::object raw_pixels(const nb::handle self) {
    const ImageView& view = nb::cast<const Picture&>(self).view;
    const int bytes = bytes_per_pixel(view.format());
    const int item = bytes == 3 ? 1 : bytes;
    const std::array shape{static_cast<std::size_t>(view.height()), static_cast<std::size_t>(view.width()),
                           std::size_t{3}};
    const std::array<std::int64_t, 3> strides{view.stride() / item, bytes / item, 1};
    const nb::dlpack::dtype type{static_cast<std::uint8_t>(nb::dlpack::dtype_code::UInt),
                                 static_cast<std::uint8_t>(8 * item), 1};
    return nb::ndarray<nb::numpy>(view.row(0), bytes == 3 ? 3 : 2, shape.data(), self, strides.data(), type).cast();
}

void bind_image(nb::module_& module) {
    nb::class_<Picture> image(module, "Image", "Pixels in one format, with a palette if they are indexed.");
    image
        .def(
            "__init__",
            [](Picture* self, Size size, Format format, const std::optional<Palette>& palette) {
                new (self) Picture{(palette ? Image(size, *palette) : Image(size, format)).view()};
            },
            "size"_a, "format"_a = Format::argb8888, "palette"_a = nb::none(),
            "Every pixel starts as 0. With a palette, the format is indexed8.")
        .def_static(
            "from_art", [](nb::handle art) { return Picture{Image(view_of(art)).view()}; }, "art"_a,
            "A copy of a pygame Surface, a PIL image, an array of RGB or RGBA rows, or another Image.")
        .def_static("from_bytes", &from_bytes, "size"_a, "data"_a, "layout"_a = "RGBA", "palette"_a = nb::none(),
                    "opacity"_a = 1.0,
                    R"(From rows of "RGBA" with straight alpha, "RGB", "A" for coverage, or "P" for indices.)")
        .def_prop_ro("size", [](const Picture& self) { return self.view.size(); })
        .def_prop_ro("width", [](const Picture& self) { return self.view.width(); })
        .def_prop_ro("height", [](const Picture& self) { return self.view.height(); })
        .def_prop_ro("format", [](const Picture& self) { return self.view.format(); })
        .def_prop_ro(
            "palette", [](const Picture& self) { return const_cast<Palette*>(self.view.palette()); },
            nb::sig("def palette(self, /) -> Palette | None"), "The image's own: changing it recolours the image.")
        .def_prop_ro("pixels", &raw_pixels, nb::sig("def pixels(self, /) -> numpy.typing.NDArray[Any]"),
                     "The raw pixels as a numpy array, with no copy. Alpha is premultiplied.")
        .def(
            "__getitem__",
            [](const Picture& self, Point at) {
                const std::uint32_t pixel = self.view.pixel(at);
                return self.view.palette() != nullptr ? (*self.view.palette())[static_cast<std::uint8_t>(pixel)]
                                                      : to_color(pixel, self.view.format());
            },
            "The colour at (x, y).")
        .def(
            "view", [](const Picture& self, Rect part) { return Picture{self.view.view(part)}; }, "part"_a,
            "A part that shares these pixels.")
        .def(
            "convert",
            [](const Picture& self, Format format) {
                return Picture{
                    without_gil(self.view, [=](const ConstImageView& view) { return convert(view, format); }).view()};
            },
            "format"_a, "A copy in another format.")
        .def(
            "to_indexed",
            [](const Picture& self, const std::optional<Palette>& palette, Dither dither) {
                return Picture{without_gil(self.view, [&](const ConstImageView& view) {
                                   return to_indexed(view, palette ? *palette : choose_palette(view), dither);
                               }).view()};
            },
            "palette"_a = nb::none(), "dither"_a = Dither::none,
            "A copy as indices of a palette, which is chosen if none is given.")
        .def("to_bytes", &to_bytes, "layout"_a = "RGBA", R"(Rows of "RGBA" or "BGRA", with straight alpha.)")
        .def(
            "save",
            [](const Picture& self, const std::filesystem::path& path, std::optional<int> quality) {
                without_gil(self.view,
                            [&](const ConstImageView& view) { save_image(path, view, {.quality = quality}); });
            },
            "path"_a, "quality"_a = nb::none(), "Writes a PNG, GIF, WebP, JPEG or BMP file, by its extension.")
        .def("_repr_png_",
             [](const Picture& self) {
                 const std::vector<std::uint8_t> png =
                     without_gil(self.view, [](const ConstImageView& view) { return encode_png(view); });
                 return nb::bytes(png.data(), png.size());
             })
        .def("__repr__", [](const Picture& self) {
            return "<blitloom.Image " + describe(self.view.size()) + " " + name(self.view.format()) + ">";
        });
    image
        .def(
            "to_pygame", [](nb::handle self) { return interop("to_pygame")(self); },
            nb::sig("def to_pygame(self, /) -> Any"), "A copy as a pygame Surface.")
        .def(
            "to_pil", [](nb::handle self) { return interop("to_pil")(self); }, nb::sig("def to_pil(self, /) -> Any"),
            "A copy as a PIL image.")
        .def(
            "to_numpy", [](nb::handle self) { return interop("to_numpy")(self); },
            nb::sig("def to_numpy(self, /) -> numpy.typing.NDArray[numpy.uint8]"),
            "A copy as rows of RGBA, with straight alpha.");
}

void bind_image_files(nb::module_& module) {
    module.def(
        "load_image",
        [](const std::filesystem::path& path, const nb::kwargs& keywords) {
            const FileSource source = file_source(keywords);
            return Picture{without_gil([&] { return load_image(path, source); }).view()};
        },
        "path"_a, "source"_a,
        nb::sig("def load_image(path: str | os.PathLike[str], **source: Unpack[SourceOptions]) -> Image"),
        "Reads a PNG, BMP, GIF, PCX, JPEG, WebP or Aseprite file.");
    module.def(
        "save_animation",
        [](const std::filesystem::path& path, const std::vector<Picture>& frames, std::int32_t milliseconds) {
            std::vector<TimedImage> copies;
            copies.reserve(frames.size());
            for (const Picture& frame : frames) {
                copies.push_back({Image(frame.view).view(), milliseconds});
            }
            without_gil([&] { save_animation(path, copies); });
        },
        "path"_a, "frames"_a, "milliseconds"_a = 100,
        "Writes a PNG, GIF or WebP file that plays the frames in a loop.");
}

void bind_sprite(nb::module_& module) {
    nb::class_<Sprite>(module, "Sprite", "A picture that is prepared for being drawn many times. It never changes.")
        .def(
            "__init__",
            [](Sprite* self, nb::handle art, std::optional<Key> key) {
                // Art from elsewhere has just been copied.
                const ImageView view = view_of(art);
                new (self) Sprite(nb::isinstance<Picture>(art) ? Sprite(view, {.key = key})
                                                               : Sprite::sharing(view, {.key = key}));
            },
            "art"_a, "key"_a = nb::none(),
            "Copies an Image, a pygame Surface, a PIL image or an array. Pixels of the `key` are not drawn.")
        .def_prop_ro("size", &Sprite::size)
        .def_prop_ro("width", &Sprite::width)
        .def_prop_ro("height", &Sprite::height)
        .def("part", &Sprite::part, "area"_a, "One picture of a sheet, which shares its pixels.")
        .def("__repr__", [](const Sprite& self) { return "<blitloom.Sprite " + describe(self.size()) + ">"; });
    module.def(
        "collide",
        [](const Sprite& a, Corner at_a, const Sprite& b, Corner at_b, Flip flip_a, Flip flip_b) {
            return collide({a, at_a, flip_a}, {b, at_b, flip_b});
        },
        "a"_a, "at_a"_a, "b"_a, "at_b"_a, "flip_a"_a = Flip::none, "flip_b"_a = Flip::none,
        "Whether two sprites would draw on a common pixel.");
}

} // namespace

void bind_images(nb::module_& module) {
    bind_palette(module);
    bind_image(module);
    bind_image_files(module);
    bind_sprite(module);
}

} // namespace blitloom::python
