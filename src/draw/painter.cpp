#include <blitloom/painter.hpp>

#include "draw/overlap.hpp"
#include "draw/prepare.hpp"
#include "draw/recording.hpp"

namespace blitloom {
namespace detail {

struct PainterState {
    ClipStack clips;
    ClipMask mask;
    std::vector<std::uint32_t> scratch;
};

} // namespace detail

using namespace detail;

Painter::Painter(const ImageView& target, Recording* recording)
    : target_(target), bounds_(Box::of(target.rect())), kernels_(&kernels()), recording_(recording) {}

Painter::Painter(Painter&& other) noexcept = default;
Painter& Painter::operator=(Painter&& other) noexcept = default;
Painter::~Painter() = default;

void Painter::retarget(const ImageView& target) {
    target_ = target;
    bounds_ = Box::of(target.rect());
    mask_ = nullptr;
    if (state_) {
        state_->clips.reset(bounds_);
    }
}

PainterState& Painter::state() {
    if (!state_) {
        state_ = std::make_unique<PainterState>();
        state_->clips.reset(Box::of(target_.rect()));
        state_->clips.replace(bounds_);
    }
    return *state_;
}

void Painter::clip_changed() {
    const Shape shape = state_ ? state_->clips.shape() : Shape{};
    if (state_) {
        bounds_ = state_->clips.bounds();
    }
    mask_ = nullptr;
    if (recording_ != nullptr) {
        recording_->set_clip(bounds_, shape);
    } else if (shape.id != 0) {
        state_->mask.reserve(target_.size());
        state_->mask.use(shape, Box::of(target_.rect()));
        mask_ = &state_->mask;
    }
}

void Painter::clip_to(Rect boundary) {
    if (state_) {
        state_->clips.replace(Box::of(boundary));
    } else {
        bounds_ = detail::clip(boundary, Box::of(target_.rect())).box();
    }
    clip_changed();
}

void Painter::clip_to(const Region& region) {
    state().clips.replace(region.boxes());
    clip_changed();
}

void Painter::unclip() {
    clip_to(target_.rect());
}

void Painter::push_clip(Rect boundary) {
    state().clips.push();
    clip_to(boundary);
}

void Painter::push_clip(const Region& region) {
    state().clips.push();
    clip_to(region);
}

void Painter::pop_clip() {
    state().clips.pop();
    clip_changed();
}

Region Painter::clip() const {
    const Region bounds{bounds_.rect()};
    const Shape shape = state_ ? state_->clips.shape() : Shape{};
    return shape.id == 0 ? bounds : bounds & Region::from_boxes(shape.boxes);
}

void Painter::submit(const Command& command) {
    if (command.area.empty()) {
        return;
    }
    if (recording_ != nullptr) {
        recording_->add(command, false);
    } else {
        paint({*kernels_, target_, mask_}, command, command.area);
    }
}

[[gnu::flatten]] void Painter::fill(Rect area, std::uint32_t pixel) {
    if (recording_ != nullptr) {
        return fill(area, pixel, Blend::copy);
    }
    if (const Area visible = detail::clip(area, bounds_); !visible.empty()) {
        const Stage stage(*kernels_, target_, mask_);
        paint(stage, Direct{.kernel = kernels_->fill[stage.depth], .value = pixel}, visible, visible);
    }
}

[[gnu::noinline]] void Painter::fill(Rect area, std::uint32_t pixel, Blend blend) {
    submit(plan_fill({*kernels_, target_.format(), bounds_}, area, pixel, target_.format(), blend));
}

void Painter::fill(Rect area, Color color, Blend blend) {
    submit(plan_fill({*kernels_, target_.format(), bounds_}, area, premultiply(color), Format::argb8888, blend));
}

// Small sprites cost little more than this path. Its rare turns are functions of their own, so that it saves no
// registers for them.

[[gnu::noinline]] void Painter::prepare_and_draw(const SpriteData& sprite, Point at, Flip flip) {
    draw_form(prepare_form(sprite, target_.format(), flip), at);
}

[[gnu::noinline]] void Painter::record(const Form& form, Point at) {
    if (const Area area = clip_form(form, {at.x, at.y}, bounds_); !area.empty()) {
        recording_->add(form, at, area);
    }
}

[[gnu::noinline, gnu::flatten]] void Painter::draw_cut(const Form& form, Point at) {
    const Area area = clip_form(form, {at.x, at.y}, bounds_);
    paint_cut({*kernels_, target_}, form, inset(form, {at.x, at.y}, area), area);
}

[[gnu::noinline, gnu::flatten]] void Painter::draw_clipped(const Form& form, Point at) {
    if (const Area area = clip_form(form, {at.x, at.y}, bounds_); !area.empty()) {
        paint_clipped({*kernels_, target_, mask_}, form, {at.x, at.y}, area);
    }
}

[[gnu::always_inline]] inline void Painter::draw_form(const Form& form, Point at) {
    if (recording_ != nullptr) {
        return record(form, at);
    }
    if (mask_ != nullptr) {
        return draw_clipped(form, at);
    }
    if (const Area area = clip_form(form, {at.x, at.y}, bounds_); !area.empty()) {
        area.width() == form.trimmed.width ? paint_unclipped({*kernels_, target_}, form, {at.x, at.y}, area)
                                           : draw_cut(form, at);
    }
}

[[gnu::always_inline]] inline void Painter::draw_prepared(const Sprite& sprite, Point at, Flip flip) {
    if (const SpriteData* data = SpriteData::of(sprite)) {
        const Form* form = data->form(target_.format(), flip).load(std::memory_order_acquire);
        return form != nullptr ? draw_form(*form, at) : prepare_and_draw(*data, at, flip);
    }
}

void Painter::draw(const Sprite& sprite, Point at) {
    draw_prepared(sprite, at, Flip::none);
}

void Painter::draw(const Sprite& sprite, Point at, Flip flip) {
    if (flip > Flip::anti_transpose) {
        refuse_flip();
    }
    draw_prepared(sprite, at, flip);
}

void Painter::draw(const Sprite& sprite, Point at, const DrawOptions& options) {
    if (only_flips(options)) {
        draw_prepared(sprite, at, options.flip);
    } else {
        submit(plan_sprite({*kernels_, target_.format(), bounds_}, sprite, {at.x, at.y}, options));
    }
}

void Painter::draw(const ConstImageView& image, Point at) {
    static constexpr DrawOptions plain;
    draw(image, at, plain);
}

void Painter::draw(const ConstImageView& image, Point at, const DrawOptions& options) {
    const Command command = plan_image({*kernels_, target_.format(), bounds_}, image, {at.x, at.y}, options);
    if (command.area.empty() || !overlap(image, target_)) {
        submit(command);
    } else if (recording_ != nullptr) {
        recording_->add(command, true);
    } else if (overlap(image, target_.view(command.area.rect()))) {
        paint_overlapping({*kernels_, target_, mask_}, command, state().scratch);
    } else {
        paint({*kernels_, target_, mask_}, command, command.area);
    }
}

void Painter::draw(const Grid& grid, Offset at, const DrawOptions& options) {
    submit(plan_grid({*kernels_, target_.format(), bounds_}, grid, at, options));
}

} // namespace blitloom
