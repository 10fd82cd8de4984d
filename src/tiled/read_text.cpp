#include "tiled/loader.hpp"

namespace blitloom::io::tiled {

void read_text(Loader& /*loader*/, Node node, Object& object) {
    object.text = node.is_xml() ? node.content() : node.text("text");
    TextFormat format;
    if (node.has("fontfamily")) {
        format.family = node.text("fontfamily");
    }
    if (const std::int32_t size = node.integer("pixelsize"); size > 0) {
        format.pixel_size = size;
    }
    format.color = read_color(node, "color").value_or(format.color);
    format.bold = node.flag("bold");
    format.italic = node.flag("italic");
    format.underline = node.flag("underline");
    format.strikeout = node.flag("strikeout");
    format.kerning = node.flag("kerning", true);
    format.wrap = node.flag("wrap");
    format.align =
        static_cast<Align>(node.choice<int>("halign", {{"left", 0}, {"center", 1}, {"right", 2}, {"justify", 3}}));
    format.vertical_align =
        static_cast<VerticalAlign>(node.choice<int>("valign", {{"top", 0}, {"center", 1}, {"bottom", 2}}));
    object.text_format = std::make_shared<const TextFormat>(std::move(format));
}

} // namespace blitloom::io::tiled
