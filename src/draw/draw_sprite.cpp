// Sprites. Nearly every draw of one comes down to a prepared form, a position and an Effect.

#include "draw/draw_sprite.hpp"

#include <blitloom/painter.hpp>

#include "draw/image_draw.hpp"
#include "draw/misuse.hpp"
#include "draw/prepare.hpp"

namespace blitloom {
namespace detail {
namespace {

// Small sprites cost little more than the path to their kernel. Its rare branches are functions of their own, so that
// it saves no registers for them.

[[gnu::noinline]] void record(Context& context, const Sprite& sprite, const Form& form, Point at) {
    if (const Area area = clip_form(form, {at.x, at.y}, context.bounds); !area.empty()) {
        context.recording->hold(SpriteData::of(sprite));
        context.recording->add(form, at, area);
    }
}

[[gnu::noinline]] void draw_cut(const Context& context, const Form& form, Point at) {
    if (const Area area = clip_form(form, {at.x, at.y}, context.bounds); !area.empty()) {
        paint_part(context.target, form, inset(form, {at.x, at.y}, area), area);
    }
}

[[gnu::noinline, gnu::flatten]] void draw_split(const Context& context, const Form& form, Point at) {
    if (const Area area = clip_form(form, {at.x, at.y}, context.bounds); !area.empty()) {
        paint_split(context.target, form, {at.x, at.y}, area);
    }
}

[[gnu::always_inline]] inline void draw_form(Context& context, const Sprite& sprite, const Form& form, Point at) {
    if (context.recording != nullptr) {
        return record(context, sprite, form, at);
    }
    if (context.target.splits_draws()) {
        return draw_split(context, form, at);
    }
    if (!lies_inside(form, at, context.bounds)) {
        return draw_cut(context, form, at);
    }
    form.draw_rows(context.target.at(at.x + form.trimmed.x, at.y + form.trimmed.y), context.target.stride, form,
                   {0, form.trimmed.height});
}

[[gnu::noinline]] void record_or_cut(Context& context, const Sprite& sprite, const Form& form, Point at,
                                     Effect effect) {
    const Area area = clip_form(form, {at.x, at.y}, context.bounds);
    if (area.empty()) {
        return;
    }
    if (context.recording == nullptr) {
        return paint(context.target, form, {at.x, at.y}, area, effect);
    }
    context.recording->hold(SpriteData::of(sprite));
    context.recording->add(form, at, area, effect);
}

[[gnu::always_inline]] inline void draw_form(Context& context, const Sprite& sprite, const Form& form, Point at,
                                             Effect effect) {
    if (effect.plain()) {
        return draw_form(context, sprite, form, at);
    }
    const RenderTarget& target = context.target;
    const auto kernel = (*target.format_kernels)[effect.blender(form)].form;
    if (context.recording != nullptr || target.splits_draws() || kernel == nullptr ||
        !lies_inside(form, at, context.bounds)) {
        return record_or_cut(context, sprite, form, at, effect);
    }
    kernel(target.at(at.x + form.trimmed.x, at.y + form.trimmed.y), target.stride, form, {0, form.trimmed.height},
           effect.operands);
}

[[gnu::noinline]] void find_form_and_draw(Context& context, const Sprite& sprite, Point at, Flip flip) {
    draw_form(context, sprite, form_of(*SpriteData::of(sprite), {context.target.format, flip}), at);
}

[[gnu::always_inline]] inline void draw_plain(Context& context, const Sprite& sprite, Point at, Flip flip) {
    if (const SpriteData* data = SpriteData::of(sprite).get()) {
        const Format format = context.target.format;
        const Form* first = data->list_for({format, flip}).load(std::memory_order_acquire);
        first != nullptr && first->key.format == format ? draw_form(context, sprite, *first, at)
                                                        : find_form_and_draw(context, sprite, at, flip);
    }
}

/// How many times as large as itself a sprite is drawn, if a form is kept for that, or else 0. Pixel art is often
/// doubled or tripled, and a form makes that as fast as any sprite.
std::uint8_t prepared_scale(const Sprite& sprite, const DrawOptions& options) {
    if (!options.size) {
        return 1;
    }
    const Size own = flipped(sprite.size(), options.flip);
    const Size size = *options.size;
    if (size == own) {
        return 1;
    }
    constexpr std::int32_t largest_scale = 8;
    constexpr std::int64_t most_pixels = 1 << 16;
    const std::int32_t scale = size.width / own.width;
    const bool whole = scale * own.width == size.width && std::int64_t{scale} * own.height == size.height;
    const bool worth_keeping =
        scale > 1 && scale <= largest_scale && std::int64_t{size.width} * size.height <= most_pixels;
    return whole && worth_keeping && options.filter == Filter::nearest ? static_cast<std::uint8_t>(scale) : 0;
}

/// Preparing a form checks its source, so the common draws need no checks but these.
bool is_common(Format target, const DrawOptions& options) {
    return keeps_form(options) && !options.size && target != Format::indexed8 && options.flip <= Flip::anti_transpose &&
           options.blend <= Blend::exclusion && options.filter <= Filter::bilinear;
}

/// The form is null for a draw that has none.
struct FormDraw {
    const Form* form = nullptr;
    Effect effect{};
};

[[gnu::always_inline]] inline FormDraw plan_form(const RenderTarget& target, const Sprite& sprite,
                                                 const DrawOptions& options, std::uint8_t scale = 1) {
    const Effect effect = effect_of(target, factor_of(options, target.format), options.blend);
    FormKey key = form_key(target.format, effect, options.flip);
    key.scale = scale;
    return {&form_of(*SpriteData::of(sprite), key), effect};
}

/// For any draw of a sprite that is not empty.
FormDraw check_and_plan(const RenderTarget& target, const Sprite& sprite, const DrawOptions& options) {
    check_options(target.format, options);
    check_source(target.format, SpriteData::format_of(sprite), SpriteData::has_palette(sprite), options);
    const std::uint8_t scale = keeps_form(options) ? prepared_scale(sprite, options) : 0;
    return scale != 0 ? plan_form(target, sprite, options, scale) : FormDraw{};
}

/// Whether a sampled draw is faster from the sprite's decoded form, where the key and the palette have been applied.
bool samples_decoded(Format target, const SpriteData& sprite, const DrawOptions& options) {
    const Geometry geometry = geometry_of(sprite.pixels.size(), options);
    if (geometry == Geometry::moved || target == Format::indexed8 || !is_color_blend(options.blend) || options.key ||
        options.remap != nullptr || options.palette != nullptr) {
        return false;
    }
    const Format format = sprite.pixels.format();
    const bool copied = format == target && !format_info(format).has_alpha && !is_filtered(geometry);
    const bool decoded_already = format_info(format).encoding == Encoding::four_bytes && !sprite.key_pixels &&
                                 working_format(format) == working_format(target);
    return !copied && !decoded_already;
}

} // namespace

[[gnu::noinline]] void draw_sprite_pixels(Context& context, const Sprite& sprite, Offset at, const DrawOptions& options,
                                          const Box& bounds) {
    const SpriteData& data = *SpriteData::of(sprite);
    ImageDraw draw(data.pixels, options);
    ImageSource& source = draw.source;
    if (samples_decoded(context.target.format, data, options)) {
        const Form& form = form_of(data, {working_format(context.target.format), Flip::none, FormUse::decoded});
        source.pixels = form.pixels();
        source.stride = form.stride;
        source.format = form.key.format;
        source.opaque = form.kind == Form::Kind::solid;
        source.palette = nullptr;
        if (form.kind == Form::Kind::masked && options.filter == Filter::nearest) {
            // Leaving out the holes is cheaper than blending them.
            source.key = {KeyMatch::Kind::equal, 0, ~std::uint32_t{0}};
            source.opaque = true;
        }
    } else if (!options.key) {
        source.key = data.key_pixels;
    }
    keep_alive(context, SpriteData::of(sprite));
    submit(context, plan_image(context, draw, at, options, bounds));
}

} // namespace detail

using namespace detail;

void Painter::draw(const Sprite& sprite, Point at) {
    draw_plain(context_, sprite, at, Flip::none);
}

void Painter::draw(const Sprite& sprite, Point at, Flip flip) {
    check_flip(flip);
    draw_plain(context_, sprite, at, flip);
}

void Painter::draw(const Sprite& sprite, Point at, const DrawOptions& options) {
    if (sprite.empty() || !is_common(context_.target.format, options)) {
        const std::array positions{at};
        return draw_many(sprite, positions, options);
    }
    const auto [form, effect] = plan_form(context_.target, sprite, options);
    draw_form(context_, sprite, *form, at, effect);
}

[[gnu::noinline]] void Painter::draw_many(const Sprite& sprite, std::span<const Point> positions,
                                          const DrawOptions& options) {
    if (sprite.empty()) {
        return;
    }
    const auto [form, effect] = check_and_plan(context_.target, sprite, options);
    for (const Point at : positions) {
        form != nullptr ? draw_form(context_, sprite, *form, at, effect)
                        : draw_sprite_pixels(context_, sprite, {at.x, at.y}, options, context_.bounds);
    }
}

void Painter::draw_many(std::span<const SpriteDraw> draws) {
    for (const SpriteDraw& item : draws) {
        if (item.sprite == nullptr) {
            refuse(ErrorCode::invalid_argument, "a draw in a batch has no sprite");
        }
        item.options == nullptr ? draw_plain(context_, *item.sprite, item.at, Flip::none)
                                : draw(*item.sprite, item.at, *item.options);
    }
}

} // namespace blitloom
