#include "options.hpp"

namespace blitloom::python {

void Keyword::refuse() const {
    throw nb::value_error((std::string(name_) + " cannot be " + nb::repr(value_).c_str()).c_str());
}

double checked_opacity(double opacity) {
    // A fade may overshoot a little.
    if (!(opacity < 2)) {
        throw nb::value_error("an opacity runs from 0 to 1: divide pygame's alpha by 255");
    }
    return std::clamp(opacity, 0.0, 1.0);
}

OwnedOptions::OwnedOptions(const nb::kwargs& keywords) {
    double opacity = 1;
    Keyword::read_all(keywords, [&](Keyword& keyword) {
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
}

DrawOptions OwnedOptions::get() const {
    DrawOptions options = options_;
    options.remap = remap_ ? &*remap_ : nullptr;
    options.palette = palette_ ? &*palette_ : nullptr;
    return options;
}

TextStyle text_style(const nb::kwargs& keywords, std::string_view text) {
    TextStyle style;
    std::optional<std::size_t> characters;
    Keyword::read_all(keywords, [&](Keyword& keyword) {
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

FileSource file_source(const nb::kwargs& keywords) {
    FileSource source;
    std::optional<nb::callable> read;
    Keyword::read_all(keywords, [&](Keyword& keyword) {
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
