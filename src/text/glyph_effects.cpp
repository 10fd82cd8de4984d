#include "text/glyph_effects.hpp"

#include <blitloom/canvas.hpp>

#include "draw/misuse.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace blitloom::detail {
namespace {

/// A slanted glyph moves one pixel to the right in so many rows.
constexpr std::int32_t rows_for_each_slant_step = 4;

/// Gives indices without colours some, so that they can be drawn onto any format.
DrawOptions copying(const Sprite& picture) {
    static const Palette all_opaque;
    const bool bare = picture.pixels().format() == Format::indexed8 && picture.pixels().palette() == nullptr;
    return {.palette = bare ? &all_opaque : nullptr};
}

/// A new picture, which starts clear and which `draw(canvas)` fills from an old one. Indices stay indices.
template <class Draw>
Sprite redrawn(const Sprite& old, Size size, Draw draw) {
    check_font_sizes({size.width, size.height});
    if (old.empty() || size.empty()) {
        return {};
    }
    const ConstImageView pixels = old.pixels();
    const bool indexed = pixels.format() == Format::indexed8;
    Image image(size, indexed || pixels.format() == Format::alpha8 ? pixels.format() : Format::argb8888);
    Canvas canvas(image);
    std::optional<Key> key;
    if (indexed) {
        std::bitset<256> used;
        for (std::int32_t y = 0; y < pixels.height(); ++y) {
            std::for_each_n(pixels.row(y), pixels.width(), [&](std::uint8_t index) { used.set(index); });
        }
        std::uint32_t spare = 0;
        while (spare < 255 && used[spare]) {
            ++spare;
        }
        key = spare;
        canvas.clear(spare);
    }
    draw(canvas);
    return Sprite::sharing(image.view().with_palette(pixels.palette()), {.key = key});
}

std::int32_t scaled(std::int32_t length, double factor) {
    const double result = std::floor(length * factor + 0.5);
    check_font_sizes({static_cast<std::int64_t>(std::min(std::abs(result), 2.0 * Font::max_size))});
    return static_cast<std::int32_t>(result);
}

Glyph stretch(const Glyph& glyph, Vec2 factor, Filter filter) {
    const Point first{scaled(glyph.offset.x, factor.x), scaled(glyph.offset.y, factor.y)};
    const Size size{scaled(glyph.offset.x + glyph.picture.width(), factor.x) - first.x,
                    scaled(glyph.offset.y + glyph.picture.height(), factor.y) - first.y};
    const auto draw = [&](Canvas& canvas) { canvas.draw(glyph.picture, {}, {.size = size, .filter = filter}); };
    return {redrawn(glyph.picture, size, draw), first, scaled(glyph.advance, factor.x)};
}

Glyph thicken(const Glyph& glyph, std::int32_t by) {
    const auto draw = [&](Canvas& canvas) {
        for (std::int32_t x = 0; x <= by; ++x) {
            canvas.draw(glyph.picture, {x, 0});
        }
    };
    return {redrawn(glyph.picture, {glyph.picture.width() + by, glyph.picture.height()}, draw), glyph.offset,
            glyph.advance + (glyph.advance != 0 ? by : 0)};
}

/// Smooth glyphs move by fractions of a pixel, and others by whole ones.
Glyph slant(const Glyph& glyph, std::int32_t baseline, bool smooth) {
    constexpr std::int32_t step = rows_for_each_slant_step;
    const Size size = glyph.picture.size();
    const auto rise = [&](std::int32_t y) { return baseline - 1 - (glyph.offset.y + y); };
    const auto shift = [&](std::int32_t y) { return (rise(y) & -step) / step; };
    const std::int32_t least = shift(size.height - 1);
    const auto draw = [&](Canvas& canvas) {
        for (std::int32_t y = 0; y < size.height; ++y) {
            canvas.clip_to({0, y, canvas.target().width(), 1});
            if (smooth) {
                const std::int32_t part = (rise(y) & (step - 1)) * 255 / step;
                canvas.draw(glyph.picture, {shift(y) - least, 0}, {.opacity = 255 - part});
                canvas.draw(glyph.picture, {shift(y) - least + 1, 0}, {.opacity = part, .blend = Blend::add});
            } else {
                canvas.draw(glyph.picture, {shift(y) - least, 0});
            }
        }
    };
    return {redrawn(glyph.picture, {size.width + shift(0) - least + 1, size.height}, draw),
            {glyph.offset.x + least, glyph.offset.y},
            glyph.advance};
}

/// Raises each pixel of `to` to that of `from`, moved. Both are alpha8.
void take_greater(const ImageView& to, const ConstImageView& from, Point by) {
    const Rect both = intersect(to.rect(), {by.x, by.y, from.width(), from.height()});
    for (std::int32_t y = both.y; y < both.bottom(); ++y) {
        std::uint8_t* const row = to.row(y) + both.x;
        std::transform(row, row + both.width, from.row(y - by.y) + (both.x - by.x), row,
                       [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
}

/// Spreads coverage over a disc, which for a radius of 1 is the eight neighbours. Each row of the disc is a copy of the
/// glyph that has been spread sideways, so the cost grows with the radius and not with its square.
Glyph spread(const Glyph& glyph, std::int32_t radius) {
    if (glyph.picture.empty()) {
        return glyph;
    }
    const Image coverage = coverage_of(glyph.picture);
    Image sideways({coverage.width() + 2 * radius, coverage.height()}, Format::alpha8);
    Image result({sideways.width(), coverage.height() + 2 * radius}, Format::alpha8);
    std::int32_t dx = 0;
    for (std::int32_t dy = radius; dy >= 0; --dy) {
        for (; dx * dx + dy * dy <= radius * (radius + 1); ++dx) {
            take_greater(sideways, coverage, {radius - dx, 0});
            take_greater(sideways, coverage, {radius + dx, 0});
        }
        take_greater(result, sideways, {0, radius - dy});
        take_greater(result, sideways, {0, radius + dy});
    }
    return {Sprite::sharing(result), {glyph.offset.x - radius, glyph.offset.y - radius}, glyph.advance};
}

Glyph tint(const Glyph& glyph, Color color) {
    Image image(glyph.picture.size(), Format::argb8888);
    if (!image.empty()) {
        Canvas(image).draw(glyph.picture.pixels(), {}, {.tint = color});
    }
    return {Sprite::sharing(image), glyph.offset, glyph.advance};
}

/// The font at another size, with `alter` for its glyphs.
template <class Alter>
FontSource derived_source(const FontData& font, Vec2 factor, Alter alter) {
    const FontSource& base = font.source();
    FontSource source{.line_height = std::max(scaled(base.line_height, factor.y), 1),
                      .baseline = scaled(base.baseline, factor.y),
                      .overhang = base.overhang == 0 ? 0 : scaled(base.overhang, factor.y) + 1,
                      .kind = base.kind};
    source.glyph = [&font, alter](char32_t character) {
        const std::optional<Glyph> glyph = font.own_glyph(character);
        return glyph ? std::optional(alter(*glyph)) : std::nullopt;
    };
    if (font.kerns()) {
        source.kerning = [&font, factor](char32_t left, char32_t right) {
            return scaled(font.kerning(left, right), factor.x);
        };
    }
    return source;
}

} // namespace

void check_font_sizes(std::initializer_list<std::int64_t> sizes) {
    if (std::ranges::any_of(sizes, [](std::int64_t size) { return std::abs(size) > Font::max_size; })) {
        refuse(ErrorCode::limit_exceeded, "a font's lines and glyphs may measure at most 4096 pixels");
    }
}

Image coverage_of(const Sprite& picture) {
    Image coverage(picture.size(), Format::alpha8);
    if (!picture.empty()) {
        DrawOptions options = copying(picture);
        options.key = picture.key();
        options.blend = Blend::copy;
        Canvas(coverage).draw(picture.pixels(), {}, options);
    }
    return coverage;
}

FontSource varied_source(const FontData& font, const Variation& variation) {
    const FontSource& base = font.source();
    const Vec2 factor{static_cast<double>(variation.scale), static_cast<double>(variation.scale)};
    FontSource source = derived_source(font, factor, [&base, variation, factor](Glyph glyph) {
        glyph = variation.bold ? thicken(glyph, (base.line_height + 31) / 32) : glyph;
        glyph = variation.italic ? slant(glyph, base.baseline, base.kind == GlyphKind::smooth) : glyph;
        glyph = variation.scale != 1 ? stretch(glyph, factor, Filter::nearest) : glyph;
        glyph = variation.outline >= 0 ? spread(glyph, variation.outline) : glyph;
        return variation.tint ? tint(glyph, *variation.tint) : glyph;
    });
    if (variation.outline >= 0) {
        source.overhang += variation.outline;
        source.kind = base.kind == GlyphKind::hard ? GlyphKind::hard : GlyphKind::smooth;
    }
    if (variation.tint) {
        source.kind = GlyphKind::colored;
    }
    return source;
}

FontSource stretched_source(const FontData& font, Vec2 factor) {
    const Filter filter = font.source().kind == GlyphKind::smooth ? Filter::bilinear : Filter::nearest;
    return derived_source(font, factor, [=](const Glyph& glyph) { return stretch(glyph, factor, filter); });
}

} // namespace blitloom::detail
