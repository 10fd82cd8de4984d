#include "target.hpp"

namespace blitloom::python {
namespace {

Font system_font(std::string_view family, double size, bool bold, bool italic) {
    const std::optional<SystemFont> found = find_system_font(family, bold, italic);
    if (!found) {
        throw Error(ErrorCode::io, "this computer has no fontconfig, or no font");
    }
    return load_font(found->path, {.size = size, .face = found->face});
}

} // namespace

bool try_draw_text(TargetPainter& self, nb::handle text, Point at, const Keywords& keywords) {
    const std::optional<std::string_view> letters = read_text(text);
    if (letters) {
        const TextStyle style = text_style(keywords, *letters);
        self.get().draw_text(*letters, at, style);
    }
    return letters.has_value();
}

void bind_text(nb::module_& module, PainterClass& painter) {
    nb::class_<Font>(module, "Font", "Glyphs at one size. It never changes.")
        .def_static("builtin_8x8", &Font::builtin_8x8, "The default font, with code page 437 and Latin-1.")
        .def_static("builtin_8x16", &Font::builtin_8x16, "The same characters, twice as tall.")
        .def_static("system", &system_font, "family"_a, "size"_a = 16, "bold"_a = false, "italic"_a = false,
                    R"(The installed font that is closest to a family such as "DejaVu Sans" or "monospace".)")
        .def_static(
            "from_sheet",
            [](nb::handle art, Size cell, std::string_view characters, std::optional<Key> key, bool proportional) {
                return Font::from_sheet(view_of(art), {cell, characters, key, proportional});
            },
            "art"_a, "cell"_a, "characters"_a = "", "key"_a = nb::none(), "proportional"_a = false,
            "Cuts a picture into glyphs, row by row.")
        .def_prop_ro("line_height", &Font::line_height)
        .def_prop_ro("baseline", &Font::baseline);
    module.def(
        "load_font",
        [](const std::filesystem::path& path, double size, bool smooth) {
            return without_gil([&] { return load_font(path, {size, smooth}); });
        },
        "path"_a, "size"_a = 16, "smooth"_a = true,
        "Reads a TrueType or OpenType font at a size in pixels, or a BMFont.");
    module.def(
        "measure_text",
        [](std::string_view text, std::optional<std::int32_t> width, const nb::kwargs& keywords) {
            return measure_text(text, text_style(keywords, text), width.value_or(any_width));
        },
        "text"_a, "width"_a = nb::none(), "style"_a,
        nb::sig("def measure_text(text: str, width: int | None = None, **style: Unpack[TextStyle]) -> tuple[int, int]"),
        "The size of a text, which is wrapped if a width is given.");
    painter
        .def(
            "draw_text",
            [](TargetPainter& self, nb::handle text, Corner at, const nb::kwargs& keywords) {
                if (!try_draw_text(self, text, at, keywords)) {
                    throw nb::type_error("the text must be a str");
                }
            },
            "text"_a, "at"_a, "style"_a,
            nb::sig("def draw_text(self, text: str, at: PointLike, **style: Unpack[TextStyle]) -> None"),
            "Draws text, by default white and in the built-in font.")
        .def(
            "draw_text_box",
            [](TargetPainter& self, std::string_view text, Rect box, const nb::kwargs& keywords) {
                const TextStyle style = text_style(keywords, text);
                self.get().draw_text_box(text, box, style);
            },
            "text"_a, "box"_a, "style"_a,
            nb::sig("def draw_text_box(self, text: str, box: RectLike, **style: Unpack[TextStyle]) -> None"),
            "Wraps and aligns it in a box.");
}

} // namespace blitloom::python
