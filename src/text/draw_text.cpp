#include <blitloom/painter.hpp>

#include "draw/draw_sprite.hpp"
#include "draw/misuse.hpp"
#include "draw/prepare.hpp"
#include "shapes/scratch.hpp"
#include "shapes/spans.hpp"
#include "text/layout.hpp"
#include "text/text_line.hpp"

namespace blitloom {
namespace detail {
namespace {

/// The letters, their outline or their shadow.
struct TextLayer {
    const FontData* font = nullptr;
    BoundKernel fill{};
    /// With one, glyphs are drawn as sprites.
    std::optional<Effect> effect{};
    Point offset{};
    /// How far it spreads past the letters.
    std::int32_t spread = 0;
};

TextLayer plan_layer(const RenderTarget& target, const FontData& font, Ink ink, Blend blend) {
    TextLayer layer{&font, fill_kernel(target, ink, blend).how};
    if (font.source().kind != GlyphKind::hard && target.format != Format::indexed8 && is_color_blend(blend)) {
        const std::uint32_t argb = ink.is_color() ? premultiply(ink.color()) : decode(ink.pixel(), target.format);
        layer.effect = effect_of(target, in_order_of(target.format, argb), blend);
        if (font.source().kind == GlyphKind::smooth && layer.effect->occludes && !layer.effect->plain()) {
            if (const FontData* tinted = font.tinted(Color::rgb(argb))) {
                layer.font = tinted;
                layer.effect = Effect{};
            }
        }
    }
    return layer;
}

/// On an indexed target, a coloured font in the default ink keeps its own indices.
TextLayer plan_letters(const RenderTarget& target, const FontData& font, std::string_view text,
                       const TextStyle& style) {
    if (target.format != Format::indexed8 || font.source().kind != GlyphKind::colored || !style.ink.is_color() ||
        style.ink.color() != white || style.blend != Blend::normal) {
        return plan_layer(target, font, style.ink, style.blend);
    }
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        if (const Sprite& picture = font[read_character(next, end)].glyph.picture; !picture.empty()) {
            check_source(target.format, SpriteData::format_of(picture), true, {});
        }
    }
    if (style.underline || style.strikeout) {
        refuse(ErrorCode::format_mismatch,
               "on an indexed image, an underline or a strikeout needs an index as its ink");
    }
    return {.font = &font, .effect = Effect{}};
}

/// A line of a text, in its place.
struct PlacedLine {
    std::string_view text;
    Offset at;
    /// What justifying adds to its width.
    std::int64_t stretch;
};

struct PlacedGlyphs {
    LineGlyph* end;
    /// Of the part of the line that is revealed.
    std::int64_t width;
};

class TextDraw {
public:
    TextDraw(Context& context, std::string_view text, Rect box, std::int32_t wrap_width, const TextStyle& style)
        : context_(context), text_(text), box_(box), wrap_width_(wrap_width), style_(style), font_(styled_font(style)) {
    }

    void draw(bool at_point) {
        const RenderTarget& target = context_.target;
        const TextLayer letters = plan_letters(target, font_, text_, style_);
        top_ = first_line_top(at_point);
        keep_alive(context_, FontData::of(style_.font));
        if (style_.background || style_.shadow || style_.outline) {
            draw_under_letters();
        }
        draw_layer(letters);
    }

private:
    /// Every ink is checked before any is drawn.
    void draw_under_letters() {
        const RenderTarget& target = context_.target;
        const std::int32_t spread = style_.outline ? style_.outline_width : 0;
        const bool own_shape = spread == 0 && font_.source().kind != GlyphKind::colored;
        const auto plan = [&](const std::optional<Ink>& ink, Point offset) {
            TextLayer layer;
            if (ink) {
                layer = plan_layer(target, own_shape ? font_ : font_.variant({.outline = spread}), *ink, style_.blend);
                layer.offset = offset;
                layer.spread = spread;
            }
            return layer;
        };
        const std::array layers{plan(style_.shadow, style_.shadow_offset), plan(style_.outline, {})};
        if (style_.background) {
            const FillKernel fill = fill_kernel(target, *style_.background, style_.blend);
            for_each_line({}, 0, [&](const PlacedLine& line) {
                const std::int64_t width = line_width(line.text, font_, style_) + line.stretch;
                submit_box(context_, fill, line.at, {line.at.x + width, line.at.y + font_.source().line_height});
            });
        }
        for (const TextLayer& layer : layers) {
            if (layer.font != nullptr) {
                draw_layer(layer);
            }
        }
    }

    [[nodiscard]] std::int64_t first_line_top(bool at_point) const {
        const VerticalAlign align = style_.vertical_align;
        if (align == VerticalAlign::top || align == VerticalAlign::baseline) {
            return std::int64_t{box_.y} - (align == VerticalAlign::baseline && at_point ? font_.source().baseline : 0);
        }
        std::int64_t count = 0;
        for (LineBreaker lines(text_, font_, style_, wrap_width_); !lines.done(); lines.next()) {
            ++count;
        }
        const std::int64_t spare = box_.height - text_height(count, font_, style_);
        return box_.y + (align == VerticalAlign::middle ? spare >> 1 : spare);
    }

    /// Visits the lines that may show when they are moved by `offset` and reach so far past their rows.
    template <class Visit>
    void for_each_line(Point offset, std::int32_t reach, Visit visit) const {
        const std::int32_t height = font_.source().line_height;
        const std::int64_t pitch = height + style_.line_spacing;
        LineBreaker lines(text_, font_, style_, wrap_width_);
        for (std::int64_t top = top_ + offset.y; !lines.done(); top += pitch) {
            const bool below = top - reach >= context_.bounds.bottom;
            if (below && pitch >= 0) {
                return;
            }
            const LineBreaker::Line line = lines.next();
            if (below || top + height + reach <= context_.bounds.top) {
                continue;
            }
            const Align align = style_.align;
            const bool stretches = align == Align::justify && line.wrapped && line.text.find(' ') != line.text.npos;
            const bool moves = align == Align::center || align == Align::right;
            const std::int64_t spare = stretches || moves ? box_.width - line_width(line.text, font_, style_) : 0;
            const std::int64_t indent = moves ? (align == Align::center ? spare >> 1 : spare) : 0;
            visit(PlacedLine{
                line.text, {indent + box_.x + offset.x, top}, stretches ? std::max<std::int64_t>(spare, 0) : 0});
        }
    }

    void draw_layer(const TextLayer& layer) {
        const bool ruled = style_.underline || style_.strikeout;
        const std::int32_t reach = ruled ? 2 * Font::max_size : layer.font->source().overhang;
        for_each_line(layer.offset, reach, [&](const PlacedLine& line) { submit_line(layer, line); });
    }

    /// Writes the glyphs that show in the columns of the bounds. `out` has room for one for each byte.
    template <bool Justified>
    [[gnu::noinline]] PlacedGlyphs place_glyphs(const FontData& font, const PlacedLine& line, LineGlyph* out) const {
        const auto start = static_cast<std::size_t>(line.text.data() - text_.data());
        const char* next = line.text.data();
        const char* const end = next + line.text.size();
        const char* const hidden = next + std::min(line.text.size(), style_.reveal - std::min(style_.reveal, start));
        const std::int64_t spaces = Justified ? std::ranges::count(line.text, ' ') : 0;
        const std::int64_t left_bound = context_.bounds.left;
        const std::int64_t right_bound = context_.bounds.right;
        std::int64_t spaces_passed = 0;
        std::int64_t origin = line.at.x;
        Pen pen(font, style_);
        while (next < hidden) {
            const char32_t character = read_character(next, end);
            const auto [glyph, x] = pen.place(character);
            const std::int64_t left = origin + x + glyph.ink.left;
            out->glyph = &glyph;
            out->left = static_cast<std::int32_t>(left);
            if (left < right_bound && origin + x + glyph.ink.right > left_bound) {
                // Spaces are too frequent, and too irregular, for a branch.
                out += glyph.mask_rows != 0 ? 1 : 0;
            }
            if (Justified && character == U' ') {
                origin = line.at.x + line.stretch * ++spaces_passed / spaces;
            }
        }
        return {out, pen.width() + origin - line.at.x};
    }

    /// The underline and the strikeout, which are sized for the font before it is magnified.
    [[nodiscard]] std::array<Box, 2> rules(const TextLayer& layer, Offset at, std::int64_t width) const {
        const FontSource& font = FontData::of(style_.font)->source();
        const std::int32_t thickness = std::max((font.line_height + 8) / 16, 1);
        const auto rule = [&](bool wanted, std::int32_t row) {
            const std::int64_t top = at.y + row * style_.scale;
            return clip({at.x - layer.spread, top - layer.spread},
                        {at.x + width + layer.spread, top + thickness * style_.scale + layer.spread},
                        wanted && width > 0 ? context_.bounds : Box{})
                .box();
        };
        const std::int32_t gap = font.line_height - font.baseline >= 3 * thickness ? thickness : 0;
        return {rule(style_.underline, font.baseline + gap),
                rule(style_.strikeout, font.baseline - (font.baseline + 2) / 3)};
    }

    void submit_line(const TextLayer& layer, const PlacedLine& line) {
        Scratch<LineGlyph, 256> room(context_, line.text.size());
        const auto [last, width] = line.stretch != 0 ? place_glyphs<true>(*layer.font, line, room.data())
                                                     : place_glyphs<false>(*layer.font, line, room.data());
        const std::span<LineGlyph> glyphs(room.data(), last);
        constexpr std::int64_t distant = std::int64_t{1} << 40;
        Offset first{distant, distant};
        Offset end{-distant, -distant};
        const auto enclose = [&](Offset corner, Offset past) {
            first = {std::min(first.x, corner.x), std::min(first.y, corner.y)};
            end = {std::max(end.x, past.x), std::max(end.y, past.y)};
        };
        for (const LineGlyph& placed : glyphs) {
            const Box& ink = placed.glyph->ink;
            enclose({placed.left, line.at.y + ink.top},
                    {std::int64_t{placed.left} + ink.right - ink.left, line.at.y + ink.bottom});
        }

        TextLine drawable;
        if (style_.underline || style_.strikeout) {
            drawable.rules = rules(layer, line.at, width);
            for (const Box& rule : drawable.rules) {
                if (!rule.empty()) {
                    enclose({rule.left, rule.top}, {rule.right, rule.bottom});
                }
            }
        }
        if (layer.effect) {
            const FormKey key = form_key(context_.target.format, *layer.effect, Flip::none);
            for (LineGlyph& placed : glyphs) {
                placed.form = &form_of(*SpriteData::of(placed.glyph->glyph.picture), key);
            }
        }
        drawable.glyphs = keep(context_, std::span<const LineGlyph>(glyphs));
        drawable.top = line.at.y;
        drawable.fill = layer.fill;
        drawable.effect = layer.effect;
        submit(context_, clip(first, end, context_.bounds), drawable);
    }

    Context& context_;
    std::string_view text_;
    Rect box_;
    std::int32_t wrap_width_;
    const TextStyle& style_;
    /// That of the letters.
    const FontData& font_;
    std::int64_t top_ = 0;
};

} // namespace
} // namespace detail

void Painter::draw_text(std::string_view text, Point at, const TextStyle& style) {
    detail::TextDraw(context_, text, {at.x, at.y, 0, 0}, any_width, style).draw(true);
}

void Painter::draw_text_box(std::string_view text, Rect box, const TextStyle& style) {
    detail::TextDraw(context_, text, box, box.width, style).draw(false);
}

} // namespace blitloom
