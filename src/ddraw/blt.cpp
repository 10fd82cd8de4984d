// Blt and BltFast: DirectDraw's checks, in its order, and then one draw through the canvas.
#include <blitloom/ddraw/surface.hpp>

#include "ddraw/no_throw.hpp"
#include "ddraw/sprite_cache.hpp"

#include <algorithm>

namespace blitloom::ddraw {
namespace {

/// The checks that need only the flags.
Result check_flags(BltFlags flags, const BltFx* fx, bool has_source) {
    using enum BltFlags;
    if ((has(flags, key_src_override) && (fx == nullptr || has(flags, key_src))) ||
        (has(flags, key_dest_override) && (fx == nullptr || has(flags, key_dest)))) {
        return Result::invalid_params;
    }
    if (has(flags, ddrops)) {
        return Result::no_raster_op_hw;
    }
    if ((has(flags, color_fill) && (has(flags, rop) || has_source)) ||
        (has(flags, color_fill | rop | ddfx) && fx == nullptr)) {
        return Result::invalid_params;
    }
    if (has(flags, rotation_angle)) {
        return Result::no_rotation_hw;
    }
    // Code often sets only the low end of an override, so a high end below it is no range.
    if ((has(flags, key_src_override) && fx->src_key.high > fx->src_key.low) ||
        (has(flags, key_dest_override) && fx->dest_key.high > fx->dest_key.low)) {
        return Result::no_color_key_hw;
    }
    return Result::ok;
}

Flip flip_of(Effects effects) {
    constexpr Flip rotations[] = {Flip::none, Flip::turn_right, Flip::both, Flip::turn_left};
    const int quarters = (has(effects, Effects::rotate_90) ? 1 : 0) + (has(effects, Effects::rotate_180) ? 2 : 0) +
                         (has(effects, Effects::rotate_270) ? 3 : 0);
    const Flip mirrors = (has(effects, Effects::mirror_left_right) ? Flip::horizontal : Flip::none) |
                         (has(effects, Effects::mirror_up_down) ? Flip::vertical : Flip::none);
    return static_cast<Flip>(static_cast<unsigned>(rotations[quarters % 4]) ^ static_cast<unsigned>(mirrors));
}

void set_key(std::optional<Key>& option, const std::optional<std::uint32_t>& key, Format format) {
    option.reset();
    if (key) {
        option.emplace(*key & format_info(format).key_bits);
    }
}

/// A copy of 32-bit pixels whose X byte is 255, for a destination that has alpha there.
ImageView made_opaque(const ConstImageView& source, std::vector<std::uint32_t>& scratch) {
    scratch.resize(
        std::max(scratch.size(), static_cast<std::size_t>(source.width()) * static_cast<std::size_t>(source.height())));
    ImageView copy(scratch.data(), source.size(), std::ptrdiff_t{4} * source.width(), source.format());
    Canvas canvas(copy);
    canvas.draw(source, {}, {.blend = Blend::copy});
    canvas.fill(copy.rect(), ~format_info(copy.format()).key_bits, Blend::bit_or);
    return copy;
}

Box overlap(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

} // namespace

Result Surface::follow_clipper() {
    if (const Result result = clipper_->status(); failed(result)) {
        return result;
    }
    if (const Clipper::Revision revision = clipper_->revision(); clip_revision_ != revision) {
        canvas_.clip_to(clipper_->region());
        clip_revision_ = revision;
    }
    return Result::ok;
}

inline Result Surface::prepare_dest(Box dest) {
    if (!clipper_) {
        return holds(dest) ? Result::ok : Result::invalid_rect;
    }
    return dest.empty() ? Result::invalid_rect : follow_clipper();
}

inline Result Surface::check_source(const Surface& source) const {
    if (locked_ || source.locked_) {
        return Result::surface_busy;
    }
    return format() == Format::indexed8 && source.format() != Format::indexed8 ? Result::unsupported : Result::ok;
}

inline Result Surface::fill(Box dest, std::uint32_t pixel) {
    if (const Result result = prepare_dest(dest); failed(result)) {
        return result;
    }
    if (locked_) {
        return Result::surface_busy;
    }
    // Cut first, because a RECT may be wider than any Rect.
    canvas_.fill(overlap(dest, bounds()).rect(), pixel);
    ++revision_;
    return Result::ok;
}

inline void Surface::draw(Point at, const Surface& source, Box part, const Style& style) {
    const Sprite* sprite = style.suits_sprite() && sprites_
                               ? sprites_->find({source.id_, part, *style.key, style.flip}, source.revision_)
                               : nullptr;
    if (sprite == nullptr) {
        return draw_pixels(at, source, part, style);
    }
    ++revision_;
    style.flip == Flip::none ? canvas_.draw(*sprite, at) : canvas_.draw(*sprite, at, style.flip);
}

[[gnu::noinline, gnu::hot]] void Surface::draw_pixels(Point at, const Surface& source, Box part, const Style& style) {
    const bool gains_alpha = format() != raw_.format() && source.format() == source.raw_.format();
    // Exposed pixels could change with no new revision.
    if (style.suits_sprite() && !gains_alpha && !source.is_exposed()) {
        if (sprites_) {
            sprites_->count_miss({source.id_, part, *style.key, style.flip}, source.revision_, source.raw_);
        } else if (++keyed_blits_ >= detail::SpriteCache::first_wait) {
            // Most surfaces are only drawn on while they are loaded, and never need the table.
            sprites_ = std::make_unique<detail::SpriteCache>();
        }
    }
    ++revision_;
    set_key(options_.key, style.key, source.format());
    set_key(options_.target_key, style.dest_key, format());
    options_.flip = style.flip;
    options_.size.reset();
    if (style.stretch) {
        options_.size = *style.stretch;
    }
    if (gains_alpha && bytes_per_pixel(source.format()) == 4) {
        canvas_.draw(made_opaque(source.raw_.view(part.rect()), scratch_), at, options_);
    } else {
        canvas_.draw(source.raw_.view(part.rect()), at, options_);
    }
}

inline Result Surface::copy(Box dest, const Surface& source, Box part, Style style) {
    const bool too_wide = std::int64_t{dest.right} - dest.left > INT32_MAX;
    const bool too_tall = std::int64_t{dest.bottom} - dest.top > INT32_MAX;
    if (!source.holds(part) || too_wide || too_tall) {
        return Result::invalid_rect;
    }
    if (const Result result = prepare_dest(dest); failed(result)) {
        return result;
    }
    if (const Result result = check_source(source); failed(result)) {
        return result;
    }
    const Rect to = dest.rect();
    if (to.size() != flipped(part.rect().size(), style.flip)) {
        style.stretch = to.size();
    }
    draw(to.position(), source, part, style);
    return Result::ok;
}

// Without the hints, g++ takes the path past so many checks for a rare one, and optimises it for size.
[[gnu::hot, gnu::flatten]] Result Surface::blt(const Box* dest_rect, const Surface* source, const Box* source_rect,
                                               BltFlags flags, const BltFx* fx) try {
    using enum BltFlags;
    if (const Result result = check_flags(flags, fx, source != nullptr); failed(result)) {
        return result;
    }
    std::optional<std::uint32_t> pixel;
    if (has(flags, color_fill)) {
        pixel = fx->fill_color;
    } else if (has(flags, rop)) {
        if (source != nullptr && source_rect != nullptr && !source->holds(*source_rect)) {
            return Result::invalid_rect;
        }
        if (fx->rop == Rop::blackness || fx->rop == Rop::whiteness) {
            pixel = fx->rop == Rop::blackness ? 0 : UINT32_MAX;
        } else if (fx->rop != Rop::src_copy) {
            return Result::no_raster_op_hw;
        }
    }
    if ((!pixel && source == nullptr) || (has(flags, key_src) && (source == nullptr || !source->src_key_)) ||
        (has(flags, key_dest) && !dest_key_)) {
        return Result::invalid_params;
    }
    const Box dest = dest_rect != nullptr ? *dest_rect : bounds();
    if (pixel) {
        return fill(dest, *pixel);
    }
    Style style;
    if (has(flags, key_src | key_src_override)) {
        style.key = has(flags, key_src) ? *source->src_key_ : fx->src_key.low;
    }
    if (has(flags, key_dest | key_dest_override)) {
        style.dest_key = has(flags, key_dest) ? *dest_key_ : fx->dest_key.low;
    }
    style.flip = has(flags, ddfx) ? flip_of(fx->effects) : Flip::none;
    return copy(dest, *source, source_rect != nullptr ? *source_rect : source->bounds(), style);
} catch (...) {
    return result_of_exception();
}

inline Result Surface::copy_fast(Point at, const Surface& source, Box part, FastFlags flags) {
    const bool src_keyed = has(flags, FastFlags::src_color_key);
    const bool dest_keyed = has(flags, FastFlags::dest_color_key);
    if ((src_keyed && !source.src_key_) || (dest_keyed && !dest_key_)) {
        return Result::invalid_params;
    }
    if (const Result result = check_source(source); failed(result) || part.empty()) {
        return result;
    }
    Style style;
    if (src_keyed) {
        style.key = *source.src_key_;
    }
    if (dest_keyed) {
        style.dest_key = *dest_key_;
    }
    draw(at, source, part, style);
    return Result::ok;
}

[[gnu::hot, gnu::flatten]] Result Surface::blt_fast(std::int32_t x, std::int32_t y, const Surface& source,
                                                    const Box* source_rect, FastFlags flags) try {
    const Box part = source_rect != nullptr ? *source_rect : source.bounds();
    if (!source.holds(part) || !raw_.rect().encloses({x, y, part.right - part.left, part.bottom - part.top})) {
        return Result::invalid_rect;
    }
    return clipper_ ? Result::blt_fast_cant_clip : copy_fast({x, y}, source, part, flags);
} catch (...) {
    return result_of_exception();
}

[[gnu::hot, gnu::flatten]] Result Surface::blt_fast_clipped(std::int32_t x, std::int32_t y, const Surface& source,
                                                            const Box* source_rect, FastFlags flags) try {
    Box part = source_rect != nullptr ? *source_rect : source.bounds();
    Point at{x, y};
    if (!source.holds(part)) {
        if (part.left > part.right || part.top > part.bottom) {
            return Result::invalid_rect;
        }
        const Box inside = overlap(part, source.bounds());
        at = {saturate(std::int64_t{x} + inside.left - part.left), saturate(std::int64_t{y} + inside.top - part.top)};
        part = inside;
    }
    if (const Result result = clipper_ ? follow_clipper() : Result::ok; failed(result)) {
        return result;
    }
    return copy_fast(at, source, part, flags);
} catch (...) {
    return result_of_exception();
}

} // namespace blitloom::ddraw
