#include <blitloom/font_file.hpp>

#include "documents/art_cache.hpp"
#include "tiled/loader.hpp"

namespace blitloom::io::tiled {
namespace {

/// What the system has for a family, size and style. Without a font, the built-in one is used.
struct FoundFont {
    std::shared_ptr<const Font> font;
    bool bold = false;
    bool italic = false;
};

FoundFont find_font(const TextFormat& format) {
    const std::optional<SystemFont> file =
        has_outline_fonts() ? find_system_font(format.family, format.bold, format.italic) : std::nullopt;
    if (!file) {
        return {};
    }
    const FontOptions options{.size = static_cast<double>(format.pixel_size), .face = file->face};
    return {std::make_shared<const Font>(load_font(file->path, options)), file->bold, file->italic};
}

/// Each font is looked up and opened once for all the maps that share the cache.
void give_font(Loader& loader, Node node, TextFormat& format) {
    const std::string key =
        std::to_string(format.pixel_size) + (format.bold ? 'B' : ' ') + (format.italic ? 'I' : ' ') + format.family;
    const auto found = loader.cache->store().get<FoundFont>(key, [&](std::size_t& memory) {
        constexpr std::size_t usual_font_bytes = std::size_t{1} << 20U;
        memory = usual_font_bytes;
        node.blame([&] { loader.budgets.fonts.spend(1); });
        try {
            return std::make_shared<FoundFont>(find_font(format));
        } catch (const Error& error) {
            static_cast<void>(loader.tolerate(node.error(std::string("the built-in font stands in: ") + error.what())));
            return std::make_shared<FoundFont>();
        }
    });
    format.font = found->font;
    format.font_is_bold = found->bold;
    format.font_is_italic = found->italic;
}

} // namespace

void read_text(Loader& loader, Node node, Object& object) {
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
    format.align = node.choice<Align>(
        "halign",
        {{"left", Align::left}, {"center", Align::center}, {"right", Align::right}, {"justify", Align::justify}});
    format.vertical_align = node.choice<VerticalAlign>(
        "valign", {{"top", VerticalAlign::top}, {"center", VerticalAlign::middle}, {"bottom", VerticalAlign::bottom}});
    if (!object.text.empty()) {
        give_font(loader, node, format);
    }
    object.text_format = std::make_shared<const TextFormat>(std::move(format));
}

} // namespace blitloom::io::tiled
