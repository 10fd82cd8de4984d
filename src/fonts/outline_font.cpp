#include "fonts/readers.hpp"

#if BLITLOOM_HAS_FREETYPE

#include "fonts/pair_positioning.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <algorithm>
#include <cmath>

namespace blitloom::io {
namespace {

/// FreeType measures in 64ths of a pixel. What is far past any limit stays so.
std::int32_t nearest_pixel(std::int64_t length) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>((length + 32) >> 6, -(1 << 20), 1 << 20));
}

/// One face at one size. It has a FreeType of its own, so fonts on different threads share nothing.
class OutlineFace {
public:
    OutlineFace(File file, const FontOptions& options) : file_(std::move(file)), smooth_(options.smooth) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) {
            throw std::bad_alloc();
        }
        library_.reset(library);
        if (FT_New_Memory_Face(library, file_.bytes.data(), static_cast<FT_Long>(file_.bytes.size()), options.face,
                               &face_) != 0) {
            refuse_font(file_, options.face == 0 ? "the font is damaged" : "the font is damaged, or has no such face");
        }
        if (!FT_IS_SCALABLE(face_) || FT_Set_Char_Size(face_, 0, std::lround(options.size * 64), 72, 72) != 0) {
            refuse_font(file_, "the font has no outlines that can be scaled");
        }
        if (face_->charmap == nullptr && FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL) != 0) {
            refuse_font(file_, "the font does not say which glyph is which character");
        }
        FT_ULong length = 0;
        FT_Load_Sfnt_Table(face_, TTAG_GPOS, 0, nullptr, &length);
        std::vector<std::uint8_t> table(length);
        if (length != 0 && FT_Load_Sfnt_Table(face_, TTAG_GPOS, 0, table.data(), &length) == 0) {
            pairs_ = PairPositioning(std::move(table));
        }
    }

    [[nodiscard]] FontSource metrics() const {
        const auto height = [this](FT_Long units) {
            return nearest_pixel(FT_MulFix(units, face_->size->metrics.y_scale));
        };
        const std::int32_t baseline = height(face_->ascender);
        const std::int32_t line_height = std::max({height(face_->height), baseline + height(-face_->descender), 1});
        // Hinting may move an edge a little past the font's own bounds.
        const std::int32_t overhang =
            2 + std::max({height(face_->bbox.yMax) - baseline, baseline + height(-face_->bbox.yMin) - line_height, 0});
        return {line_height, baseline, overhang, smooth_ ? GlyphKind::smooth : GlyphKind::hard};
    }

    /// A glyph that is damaged or too large counts as missing.
    [[nodiscard]] std::optional<Glyph> glyph(char32_t character) const {
        const FT_UInt index = index_of(character);
        const auto flags =
            static_cast<FT_Int32>(FT_LOAD_NO_BITMAP | (smooth_ ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_MONO));
        if (index == 0 || FT_Load_Glyph(face_, index, flags) != 0) {
            return std::nullopt;
        }
        FT_GlyphSlotRec& slot = *face_->glyph;
        const std::int32_t advance = nearest_pixel(slot.advance.x);
        const std::int64_t top = std::int64_t{metrics().baseline} - slot.bitmap_top;
        const std::int64_t largest = std::max<std::int64_t>(
            {slot.bitmap.width, slot.bitmap.rows, std::abs(slot.bitmap_left), std::abs(top), std::abs(advance)});
        if (largest >= Font::max_size ||
            FT_Render_Glyph(&slot, smooth_ ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) {
            return std::nullopt;
        }
        return Glyph{picture_of(slot.bitmap), {slot.bitmap_left, saturate(top)}, advance};
    }

    [[nodiscard]] bool kerns() const { return !pairs_.empty() || FT_HAS_KERNING(face_); }
    [[nodiscard]] std::int32_t kerning(char32_t left, char32_t right) const {
        FT_Vector units{pairs_.amount(index_of(left), index_of(right)), 0};
        if (pairs_.empty()) {
            FT_Get_Kerning(face_, index_of(left), index_of(right), FT_KERNING_UNSCALED, &units);
        }
        return nearest_pixel(FT_MulFix(units.x, face_->size->metrics.x_scale));
    }

private:
    /// A font of symbols has its characters from U+F000 on.
    [[nodiscard]] FT_UInt index_of(char32_t character) const {
        const FT_UInt index = FT_Get_Char_Index(face_, character);
        const bool symbols = face_->charmap->encoding == FT_ENCODING_MS_SYMBOL;
        return index == 0 && symbols ? FT_Get_Char_Index(face_, character | 0xf000U) : index;
    }

    [[nodiscard]] static Sprite picture_of(const FT_Bitmap& bitmap) {
        Image image({static_cast<std::int32_t>(bitmap.width), static_cast<std::int32_t>(bitmap.rows)}, Format::alpha8);
        for (std::int32_t y = 0; y < image.height() && !image.empty(); ++y) {
            const std::uint8_t* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
            for (std::int32_t x = 0; x < image.width(); ++x) {
                const bool one_bit = bitmap.pixel_mode == FT_PIXEL_MODE_MONO;
                image.view().row(y)[x] = one_bit ? ((row[x / 8] << x % 8 & 0x80) != 0 ? 255 : 0) : row[x];
            }
        }
        return Sprite::sharing(image);
    }

    File file_;
    bool smooth_;
    /// It owns the face.
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;
    PairPositioning pairs_{std::vector<std::uint8_t>()};
};

} // namespace

FontSource read_outline_font(File file, const FontOptions& options) {
    const auto face = std::make_shared<const OutlineFace>(std::move(file), options);
    FontSource source = face->metrics();
    source.glyph = [face](char32_t character) { return face->glyph(character); };
    if (face->kerns()) {
        source.kerning = [face](char32_t left, char32_t right) { return face->kerning(left, right); };
    }
    return source;
}

} // namespace blitloom::io

#else

// NOLINTNEXTLINE(performance-unnecessary-value-param)
blitloom::FontSource blitloom::io::read_outline_font(File file, const FontOptions& /*options*/) {
    refuse_font(file, "this build of blitloom has no FreeType, so it reads no TrueType or OpenType font");
}

#endif

bool blitloom::has_outline_fonts() {
    return BLITLOOM_HAS_FREETYPE != 0;
}
