#include "options.hpp"

namespace blitloom::python {

void Keyword::require_known() const {
    if (!known_) {
        throw nb::type_error(("unexpected keyword argument '" + std::string(name_) + "'").c_str());
    }
}

void Keyword::refuse(std::string_view choices) const {
    const std::string advice = choices.empty() ? "" : ". It is one of these strings: " + std::string(choices);
    throw nb::value_error((std::string(name_) + " cannot be " + to_utf8(nb::repr(value_)) + advice).c_str());
}

bool Keywords::next(Py_ssize_t& place, PyObject*& name, PyObject*& value) const {
    if (!names_.is_valid()) {
        return false;
    }
    if (values_ == nullptr) {
        return PyDict_Next(names_.ptr(), &place, &name, &value) != 0;
    }
    if (place == PyTuple_GET_SIZE(names_.ptr())) {
        return false;
    }
    name = PyTuple_GET_ITEM(names_.ptr(), place);
    value = values_[place++];
    return true;
}

std::string to_utf8(const nb::str& text) {
    const char* const letters = text.c_str();
    if (letters == nullptr) {
        throw nb::python_error();
    }
    return letters;
}

std::size_t checked_index(std::int64_t index, std::size_t count, const char* message) {
    const std::size_t place = static_cast<std::size_t>(index) + (index < 0 ? count : 0);
    if (place >= count) {
        throw nb::index_error(message);
    }
    return place;
}

double checked_opacity(double opacity) {
    // A fade may overshoot a little.
    if (!(opacity < 2)) {
        throw nb::value_error("an opacity runs from 0 to 1: divide pygame's alpha by 255");
    }
    return std::clamp(opacity, 0.0, 1.0);
}

OwnedOptions::OwnedOptions(const Keywords& keywords) {
    double opacity = 1;
    keywords.read([&](Keyword& keyword) {
        keyword("key", options_.key);
        keyword("target_key", options_.target_key);
        keyword("flip", options_.flip);
        keyword("size", options_.size);
        keyword("angle", options_.angle);
        keyword("pivot", options_.pivot);
        keyword("transform", options_.transform);
        keyword("filter", options_.filter);
        keyword("remap", remap_);
        keyword("palette", palette_);
        keyword("flash", options_.flash);
        keyword("tint", options_.tint);
        keyword("opacity", opacity);
        keyword("blend", options_.blend);
    });
    options_.opacity = Opacity::of(checked_opacity(opacity));
    options_.remap = remap_.get();
    options_.palette = palette_.get();
}

TextStyle text_style(const Keywords& keywords, std::string_view text) {
    TextStyle style;
    std::optional<std::size_t> characters;
    keywords.read([&](Keyword& keyword) {
        keyword("font", style.font);
        keyword("color", style.ink);
        keyword("scale", style.scale);
        keyword("bold", style.bold);
        keyword("italic", style.italic);
        keyword("underline", style.underline);
        keyword("strikeout", style.strikeout);
        keyword("align", style.align);
        keyword("vertical_align", style.vertical_align);
        keyword("wrap", style.wrap);
        keyword("kerning", style.kerning);
        keyword("letter_spacing", style.letter_spacing);
        keyword("line_spacing", style.line_spacing);
        keyword("background", style.background);
        keyword("shadow", style.shadow);
        keyword("shadow_offset", style.shadow_offset);
        keyword("outline", style.outline);
        keyword("outline_width", style.outline_width);
        keyword("blend", style.blend);
        keyword("reveal", characters);
    });
    // Python counts characters, and the library bytes.
    if (characters) {
        style.reveal = 0;
        for (std::size_t i = 0; i < *characters && style.reveal < text.size(); ++i) {
            style.reveal += io::first_character(text.substr(style.reveal)).length;
        }
    }
    return style;
}

FileSource file_source(const Keywords& keywords) {
    FileSource source;
    std::optional<nb::callable> read;
    keywords.read([&](Keyword& keyword) {
        keyword("search_path", source.search_path);
        keyword("root", source.root);
        keyword("read", read);
    });
    if (read) {
        // The keywords outlive the load, which copies this function without the GIL. So it holds no reference.
        source.read = [function =
                           nb::handle(*read)](const std::string& name) -> std::optional<std::vector<std::uint8_t>> {
            const nb::gil_scoped_acquire acquire;
            const nb::object result = function(name);
            if (result.is_none()) {
                return std::nullopt;
            }
            const nb::bytes bytes(result);
            const auto* first = static_cast<const std::uint8_t*>(bytes.data());
            return std::vector(first, first + bytes.size());
        };
    }
    return source;
}

nb::object interop(const char* name) {
    return nb::module_::import_("blitloom._interop").attr(name);
}

ImageView view_of(nb::handle art) {
    return nb::cast<const Picture&>(nb::isinstance<Picture>(art) ? nb::borrow(art) : interop("to_image")(art)).view;
}

} // namespace blitloom::python
