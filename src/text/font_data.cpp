#include "text/font_data.hpp"

#include "draw/misuse.hpp"
#include "image/bit_plane.hpp"
#include "text/glyph_effects.hpp"

#include <algorithm>
#include <cstdlib>

namespace blitloom::detail {
namespace {

/// Control characters, and marks that only alter or join their neighbours.
bool takes_no_room(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    return c < U' ' || within(0x7f, 0x9f) || c == 0xad || within(0x300, 0x36f) || within(0x200b, 0x200f) ||
           within(0x2028, 0x202e) || within(0x2060, 0x206f) || within(0xfe00, 0xfe0f) || c == 0xfeff;
}

/// For the letters of ASCII and Latin-1. Any other character stays.
char32_t other_case(char32_t c) {
    const char32_t lower = c | 0x20U;
    return (lower >= U'a' && lower <= U'z') || (lower >= 0xe0 && lower <= 0xfe && lower != 0xf7) ? c ^ 0x20U : c;
}

bool is_space(char32_t c) {
    return c == U' ' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000;
}

void trace_mask(const Image& coverage, PreparedGlyph& prepared) {
    const Point offset = prepared.glyph.offset;
    Box box{coverage.width(), coverage.height(), 0, 0};
    for (std::int32_t y = 0; y < coverage.height(); ++y) {
        const std::uint8_t* row = coverage.view().row(y);
        for (std::int32_t x = 0; x < coverage.width(); ++x) {
            if (row[x] != 0) {
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
            }
        }
    }
    if (box.empty()) {
        return;
    }
    prepared.ink = {box.left + offset.x, box.top + offset.y, box.right + offset.x, box.bottom + offset.y};
    constexpr std::int32_t group = PreparedGlyph::row_group;
    prepared.mask_top = prepared.ink.top & -group;
    prepared.mask_rows = (prepared.ink.bottom - prepared.mask_top + group - 1) & -group;
    prepared.mask.resize(static_cast<std::size_t>(BitPlane::columns_for(box.right - box.left)) *
                         static_cast<std::size_t>(prepared.mask_rows));
    const BitPlane plane{prepared.mask.data(), prepared.mask_rows, {box.left, prepared.mask_top - offset.y}};
    for (std::int32_t y = box.top; y < box.bottom; ++y) {
        const std::uint8_t* row = coverage.view().row(y);
        for (std::int32_t x = box.left; x < box.right; ++x) {
            *plane.at(x, y) |= std::uint64_t{row[x] >= 128 ? 1U : 0U} << ((x - box.left) & 63);
        }
    }
}

PreparedGlyph prepare_glyph(char32_t character, Glyph glyph, const FontSource& source) {
    check_font_sizes({glyph.advance, glyph.offset.x, glyph.offset.y, glyph.picture.width(), glyph.picture.height()});
    const Rect kept =
        intersect({0, 0, glyph.picture.width(), glyph.picture.height()},
                  {0, -source.overhang - glyph.offset.y, Font::max_size, source.line_height + 2 * source.overhang});
    glyph.picture = kept.empty() ? Sprite() : glyph.picture.part(kept);
    glyph.offset.y += kept.y;
    Image coverage = coverage_of(glyph.picture);
    for (std::int32_t y = 0; y < coverage.height() && source.kind == GlyphKind::hard; ++y) {
        std::uint8_t* row = coverage.view().row(y);
        std::transform(row, row + coverage.width(), row, [](std::uint8_t level) { return level >= 128 ? 255 : 0; });
    }
    if (source.kind != GlyphKind::colored && !kept.empty()) {
        glyph.picture = Sprite::sharing(coverage);
    }
    PreparedGlyph prepared{.advance = glyph.advance, .character = character};
    prepared.glyph = std::move(glyph);
    trace_mask(coverage, prepared);
    return prepared;
}

} // namespace

FontData::FontData(FontSource source) : source_(std::move(source)) {
    if (!source_.glyph || source_.line_height <= 0 || source_.overhang < 0 || source_.kind > GlyphKind::colored) {
        refuse(ErrorCode::invalid_argument,
               "a font needs glyphs of a known kind, a positive line height and an overhang that is not negative");
    }
    check_font_sizes({source_.line_height, source_.baseline, source_.overhang});
    if (source_.kerning) {
        kerning_ = std::make_unique<KerningCache>();
    }
}

const PreparedGlyph* FontData::prepared(char32_t character) const {
    if (const auto found = glyphs_.find(character); found != glyphs_.end()) {
        return &found->second;
    }
    std::optional<Glyph> glyph = source_.glyph(character);
    if (!glyph && character == U' ') {
        glyph = Glyph{.advance = (source_.line_height + 2) / 3};
    }
    return glyph ? &(glyphs_[character] = prepare_glyph(character, *std::move(glyph), source_)) : nullptr;
}

const PreparedGlyph& FontData::stand_in(char32_t character) const {
    static const PreparedGlyph nothing;
    if (takes_no_room(character)) {
        return nothing;
    }
    if (!is_space(character)) {
        for (const char32_t other : {other_case(character), U'\ufffd', U'?'}) {
            if (const PreparedGlyph* glyph = prepared(other)) {
                return *glyph;
            }
        }
    }
    return *prepared(U' ');
}

const PreparedGlyph& FontData::load(char32_t character) const {
    const std::lock_guard lock(mutex_);
    // A soft hyphen shows only where a line breaks, and no line breaks there.
    const PreparedGlyph* glyph = character < U' ' || character == 0xad ? nullptr : prepared(character);
    glyph = glyph != nullptr ? glyph : &stand_in(character);
    if (character < page_size) {
        first_page_[character].store(glyph, std::memory_order_release);
    } else if (character < page_size * pages_.size()) {
        std::atomic<Page*>& page = pages_[character / page_size];
        if (page == nullptr) {
            page = owned_pages_.emplace_back(std::make_unique<Page>()).get();
        }
        (*page)[character % page_size].store(glyph, std::memory_order_release);
    }
    return *glyph;
}

std::optional<Glyph> FontData::own_glyph(char32_t character) const {
    const std::lock_guard lock(mutex_);
    const PreparedGlyph* glyph = prepared(character);
    return glyph != nullptr ? std::optional(glyph->glyph) : std::nullopt;
}

std::int32_t FontData::load_kerning(char32_t left, char32_t right) const {
    const std::lock_guard lock(mutex_);
    return std::clamp(source_.kerning(left, right), -Font::max_size, Font::max_size);
}

const FontData* FontData::existing_variant(const Variation& variation) const {
    const Variant* variant = newest_variant_.load(std::memory_order_acquire);
    while (variant != nullptr && variant->variation != variation) {
        variant = variant->older.get();
    }
    return variant != nullptr ? variant->font.get() : nullptr;
}

const FontData& FontData::find_variant(const Variation& variation) const {
    if (const FontData* font = existing_variant(variation)) {
        return *font;
    }
    const std::lock_guard lock(mutex_);
    if (existing_variant(variation) == nullptr) {
        auto added = std::make_unique<Variant>();
        added->variation = variation;
        added->font = std::make_unique<FontData>(varied_source(*this, variation));
        added->older = std::move(variants_);
        variants_ = std::move(added);
        newest_variant_.store(variants_.get(), std::memory_order_release);
    }
    return *existing_variant(variation);
}

const FontData* FontData::tinted(Color color) const {
    constexpr int most_tints = 8;
    constexpr std::int32_t tallest = 64;
    const Variation variation{.tint = color};
    const FontData* const font = existing_variant(variation);
    if (font != nullptr || std::max(source_.line_height, source_.overhang) > tallest || tints_ >= most_tints) {
        return font;
    }
    ++tints_;
    return &find_variant(variation);
}

} // namespace blitloom::detail
