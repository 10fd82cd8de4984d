#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include "documents/limits.hpp"
#include "documents/node.hpp"
#include "fonts/readers.hpp"
#include "text/glyph_effects.hpp"

#include <algorithm>

namespace blitloom::io {
namespace {

BmFont read_bmfont_document(Document& document) {
    const Node root(document);
    const Node common = root.child("common");
    if (!common) {
        root.fail("this is no TrueType or OpenType font, and it lacks the \"common\" entry of a BMFont");
    }
    if (const Node field = root.child("distanceField")) {
        field.fail("a font of distance fields is not supported");
    }
    BmFont font;
    font.line_height = common.required_integer("lineHeight");
    font.baseline = common.integer("base", font.line_height);
    for (const Node& page : root.child("pages").list("page", {})) {
        font.pages[page.integer("id")] = page.text("file");
    }
    for (const Node& item : root.child("chars").list("char", {})) {
        font.characters[item.required_integer("id")] = {{item.required_integer("x"), item.required_integer("y"),
                                                         item.required_integer("width"),
                                                         item.required_integer("height")},
                                                        {item.integer("xoffset"), item.integer("yoffset")},
                                                        item.required_integer("xadvance"),
                                                        item.integer("page"),
                                                        item.integer("chnl", 15)};
    }
    for (const Node& item : root.child("kernings").list("kerning", {})) {
        font.kerning[{static_cast<char32_t>(item.required_integer("first")),
                      static_cast<char32_t>(item.required_integer("second"))}] = item.required_integer("amount");
    }
    return font;
}

/// A page with no transparency has its glyphs in white on black.
Sprite glyph_page(const Image& image) {
    const Image colors = convert(image, Format::argb8888);
    Image coverage(image.size(), Format::alpha8);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        const auto* row = colors.view().row<std::uint32_t>(y);
        for (std::int32_t x = 0; x < image.width(); ++x) {
            if (row[x] >> 24U != 255) {
                return Sprite::sharing(image);
            }
            coverage.view().row(y)[x] = static_cast<std::uint8_t>(row[x] >> 8U);
        }
    }
    return Sprite::sharing(coverage);
}

std::map<std::int32_t, Sprite> load_pages(const BmFont& font, const File& file, FileFinder& files) {
    if (font.pages.size() > 256) {
        refuse_font(file, "a font may have at most 256 pages", ErrorCode::limit_exceeded);
    }
    Budget pixels(max_image_pixels, "pixels in a font's pages");
    std::map<std::int32_t, Sprite> pages;
    for (const auto& [number, name] : font.pages) {
        try {
            const std::filesystem::path path = files.find(file.path, name);
            const Image image = decode_image(files.read(path), to_utf8(path));
            pixels.spend(static_cast<std::uint64_t>(std::int64_t{image.width()} * image.height()));
            pages[number] = glyph_page(image);
        } catch (const Error& error) {
            refuse_font(file, error.what(), error.code());
        }
    }
    return pages;
}

void check_character(const File& file, std::int32_t id, const BmFont::Character& character, const Sprite* page) {
    const auto fail = [&](const char* fault, ErrorCode code = ErrorCode::bad_file) {
        refuse_font(file, "character " + std::to_string(id) + " " + fault, code);
    };
    const Rect area = character.area;
    for (const std::int32_t size :
         {area.width, area.height, character.offset.x, character.offset.y, character.advance}) {
        if (size < -Font::max_size || size > Font::max_size) {
            fail("is past the limit of 4096 pixels", ErrorCode::limit_exceeded);
        }
    }
    if (area.empty()) {
        return;
    }
    if (character.channels != 0 && character.channels != 15) {
        fail("is packed into one channel of its page, which is not supported: export the font without packing");
    }
    if (page == nullptr || !Rect{0, 0, page->width(), page->height()}.encloses(area)) {
        fail(page == nullptr ? "is on a page that the font does not name" : "lies outside its page");
    }
}

} // namespace

FontSource read_bmfont(const File& file, FileFinder& files) {
    auto font = std::make_shared<BmFont>(
        as_text(file.bytes).starts_with("BMF") ? read_binary_bmfont(file) : read_bmfont_document(*parse_bmfont(file)));
    if (font->characters.empty()) {
        refuse_font(file, "the font has no characters");
    }
    std::map<std::int32_t, Sprite> pages = load_pages(*font, file, files);
    FontSource source{.line_height = font->line_height, .baseline = font->baseline};
    for (const auto& [number, page] : pages) {
        source.kind = std::max(source.kind, detail::kind_of_glyphs(page));
    }
    for (const auto& [id, character] : font->characters) {
        const auto page = pages.find(character.page);
        check_character(file, id, character, page != pages.end() ? &page->second : nullptr);
        const std::int64_t below = std::int64_t{character.offset.y} + character.area.height - font->line_height;
        source.overhang = std::max({source.overhang, -character.offset.y, saturate(below)});
    }
    source.glyph = [font, pages = std::move(pages)](char32_t code) -> std::optional<Glyph> {
        auto found = font->characters.find(static_cast<std::int32_t>(code));
        found = found == font->characters.end() && code == U'\ufffd' ? font->characters.find(-1) : found;
        if (found == font->characters.end()) {
            return std::nullopt;
        }
        const BmFont::Character& character = found->second;
        return Glyph{character.area.empty() ? Sprite() : pages.at(character.page).part(character.area),
                     character.offset, character.advance};
    };
    if (!font->kerning.empty()) {
        source.kerning = [font](char32_t left, char32_t right) {
            const auto found = font->kerning.find({left, right});
            return found != font->kerning.end() ? found->second : 0;
        };
    }
    return source;
}

} // namespace blitloom::io
