#include <blitloom/text.hpp>

#include "draw/misuse.hpp"
#include "text/builtin_font.hpp"
#include "text/glyph_effects.hpp"
#include "text/utf8.hpp"

#include <cmath>

namespace blitloom {

using namespace detail;

const std::shared_ptr<const FontData>& FontData::of(const Font& font) {
    if (font.data_ != nullptr) {
        return font.data_;
    }
    // Never destroyed, so that the destructors of a program's own statics can still draw.
    static const Font* const builtin = new Font(builtin_source(8));
    return builtin->data_;
}

Font::Font(FontSource source) : data_(std::make_shared<FontData>(std::move(source))) {}

Font Font::builtin_8x16() {
    static const Font* const builtin = new Font(builtin_source(16));
    return *builtin;
}

Font Font::stretched(Vec2 factor) const {
    if (!(factor.x > 0 && factor.y > 0) || !std::isfinite(factor.x) || !std::isfinite(factor.y)) {
        refuse(ErrorCode::invalid_argument, "a font is stretched by factors that are positive and finite");
    }
    FontSource source = stretched_source(*FontData::of(*this), factor);
    source.glyph = [kept_alive = *this, glyph = std::move(source.glyph)](char32_t character) {
        return glyph(character);
    };
    return Font(std::move(source));
}

std::int32_t Font::line_height() const {
    return FontData::of(*this)->source().line_height;
}

std::int32_t Font::baseline() const {
    return FontData::of(*this)->source().baseline;
}

GlyphKind Font::kind() const {
    return FontData::of(*this)->source().kind;
}

std::optional<Glyph> Font::glyph(char32_t character) const {
    return FontData::of(*this)->own_glyph(character);
}

std::int32_t Font::kerning(char32_t left, char32_t right) const {
    const FontData& font = *FontData::of(*this);
    return font.kerns() && left <= last_character && right <= last_character ? font.kerning(left, right) : 0;
}

} // namespace blitloom
