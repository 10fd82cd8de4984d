#include <blitloom/canvas.hpp>
#include <blitloom/text.hpp>

#include "draw/misuse.hpp"
#include "text/glyph_effects.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <numeric>

namespace blitloom {
namespace detail {
namespace {

std::u32string sheet_characters(std::string_view given, std::int64_t cells) {
    std::u32string characters = characters_of(given);
    std::erase_if(characters, [](char32_t c) { return c == U'\n' || c == U'\r' || c == U'\ufeff'; });
    if (static_cast<std::int64_t>(characters.size()) > cells) {
        refuse(ErrorCode::invalid_argument, "a glyph sheet has fewer cells than characters");
    }
    if (!given.empty()) {
        return characters;
    }
    if (cells == 256) {
        std::string bytes(256, '\0');
        std::iota(bytes.begin(), bytes.end(), std::uint8_t{0});
        characters = characters_of(from_code_page_437(bytes));
        characters[0] = U'\0';
        return characters;
    }
    characters.resize(static_cast<std::size_t>(std::min<std::int64_t>(cells, last_character - U' ')));
    std::iota(characters.begin(), characters.end(), U' ');
    return characters;
}

template <class Visit>
void for_each_pixel(Size size, Visit visit) {
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            visit(Point{x, y});
        }
    }
}

/// The commonest pixel of a sheet that is opaque all over.
std::optional<Key> background_of(const ConstImageView& pixels) {
    const Image coverage = coverage_of(Sprite::sharing(pixels));
    bool opaque = true;
    for_each_pixel(pixels.size(), [&](Point at) { opaque = opaque && coverage.view().row(at.y)[at.x] == 255; });
    if (!opaque || pixels.format() == Format::alpha8) {
        return std::nullopt;
    }
    std::map<std::uint32_t, std::int64_t> counts;
    for_each_pixel(pixels.size(),
                   [&](Point at) { ++counts[pixels.pixel(at) & format_info(pixels.format()).key_bits]; });
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// The cell cut to the columns that have pixels.
Glyph narrowed(const Sprite& cell) {
    const Image coverage = coverage_of(cell);
    std::int32_t left = cell.width();
    std::int32_t right = 0;
    for_each_pixel(cell.size(), [&](Point at) {
        if (coverage.view().row(at.y)[at.x] != 0) {
            left = std::min(left, at.x);
            right = std::max(right, at.x + 1);
        }
    });
    return left < right ? Glyph{cell.part({left, 0, right - left, cell.height()}), {}, right - left + 1}
                        : Glyph{.advance = (cell.width() + 1) / 2};
}

/// Capitals stand on the baseline. Without any, it is the bottom of the cell.
std::int32_t find_baseline(const FontSource& source) {
    for (const char32_t character : std::u32string_view(U"HE0x")) {
        const Image coverage = coverage_of(source.glyph(character).value_or(Glyph{}).picture);
        std::int32_t bottom = 0;
        for_each_pixel(coverage.size(), [&](Point at) { bottom = coverage.pixel(at) >= 128 ? at.y + 1 : bottom; });
        if (bottom > 0) {
            return bottom;
        }
    }
    return source.line_height;
}

} // namespace

GlyphKind kind_of_glyphs(const Sprite& sheet) {
    const ConstImageView pixels = sheet.pixels();
    const Image coverage = coverage_of(sheet);
    // Premultiplying rounds, so each pixel is compared with what the most opaque one would be at its alpha.
    Point strongest{};
    const auto alpha = [&](Point at) { return coverage.view().row(at.y)[at.x]; };
    for_each_pixel(sheet.size(), [&](Point at) { strongest = alpha(at) > alpha(strongest) ? at : strongest; });
    const auto color_at = [&](Point at) {
        const std::uint32_t raw = pixels.pixel(at);
        if (pixels.format() != Format::indexed8) {
            return to_color(raw, pixels.format());
        }
        return pixels.palette() != nullptr ? unpremultiply(pixels.palette()->pixels()[raw]) : Color::rgb(raw * 4);
    };
    const Color ink = color_at(strongest);
    GlyphKind kind = GlyphKind::hard;
    for_each_pixel(sheet.size(), [&](Point at) {
        if (const std::uint8_t level = alpha(at); level != 0 && kind != GlyphKind::colored) {
            const Color color = color_at(at);
            const auto differs = [&](std::uint8_t a, std::uint8_t b) {
                return std::abs(multiply(a, level) - multiply(b, level)) > 1;
            };
            const bool other = differs(color.r, ink.r) || differs(color.g, ink.g) || differs(color.b, ink.b);
            kind = other ? GlyphKind::colored : (level < 255 ? GlyphKind::smooth : kind);
        }
    });
    return kind;
}

} // namespace detail

using namespace detail;

Font Font::from_sheet(const ConstImageView& pixels, const GlyphSheet& sheet) {
    const Size cell = sheet.cell;
    if (cell.empty() || cell.width > pixels.width() || cell.height > pixels.height()) {
        refuse(ErrorCode::invalid_argument, "a glyph sheet must hold at least one whole cell");
    }
    check_font_sizes({cell.width + (sheet.proportional ? 1 : 0), cell.height});
    const std::int32_t columns = pixels.width() / cell.width;
    const std::int32_t rows = pixels.height() / cell.height;
    std::u32string characters = sheet_characters(sheet.characters, std::int64_t{columns} * rows);
    const Sprite sprite(pixels.view({0, 0, columns * cell.width, rows * cell.height}),
                        {.key = sheet.key ? sheet.key : background_of(pixels)});

    FontSource source{.line_height = cell.height, .kind = kind_of_glyphs(sprite)};
    source.glyph = [sprite, cell, columns, characters = std::move(characters),
                    proportional = sheet.proportional](char32_t character) -> std::optional<Glyph> {
        const std::size_t found = characters.find(character);
        if (found == std::u32string::npos) {
            const Glyph space{.advance = proportional ? (cell.width + 1) / 2 : cell.width};
            return character == U' ' ? std::optional(space) : std::nullopt;
        }
        const auto index = static_cast<std::int32_t>(found);
        const Sprite picture =
            sprite.part({index % columns * cell.width, index / columns * cell.height, cell.width, cell.height});
        return proportional ? narrowed(picture) : Glyph{.picture = picture, .advance = cell.width};
    };
    source.baseline = find_baseline(source);
    return Font(std::move(source));
}

} // namespace blitloom
