// A painter's target and clips, and its fills. Each other kind of draw has a file of its own.

#include <blitloom/painter.hpp>

#include "draw/blending.hpp"
#include "draw/context.hpp"

namespace blitloom {
namespace detail {

Context::Context(const ImageView& pixels, Recording* list)
    : target(kernels(), pixels), bounds(Box::of(pixels.rect())), recording(list), image(pixels) {}

Context::Context(Context&& other) noexcept = default;
Context& Context::operator=(Context&& other) noexcept = default;
Context::~Context() = default;

PainterState& state_of(Context& context) {
    if (!context.state) {
        context.state = std::make_unique<PainterState>();
        context.state->clips.reset(Box::of(context.image.rect()));
        context.state->clips.replace(context.bounds);
    }
    return *context.state;
}

void submit(Context& context, const Command& command) {
    if (command.area.empty()) {
        return;
    }
    if (context.recording != nullptr) {
        context.recording->add(command);
    } else {
        paint(context.target, command, command.area);
    }
}

namespace {

void clip_changed(Context& context) {
    const ClipList list = context.state ? context.state->clips.list() : ClipList{};
    if (context.state) {
        context.bounds = context.state->clips.bounds();
    }
    context.target.clip = nullptr;
    if (context.recording != nullptr) {
        context.recording->set_clip(context.bounds, list);
    } else if (list.id != 0) {
        ClipMask& mask = context.state->mask;
        mask.reserve(context.image.size());
        mask.use(list, Box::of(context.image.rect()));
        context.target.clip = &mask;
    }
}

[[gnu::always_inline]] inline void submit_fill(Context& context, Rect area, const FillKernel& fill) {
    const Area visible = clip(area, context.bounds);
    if (visible.empty()) {
        return;
    }
    if (context.recording != nullptr) {
        context.recording->add({.area = visible, .direct = {fill.how}, .occludes = fill.occludes});
    } else {
        paint(context.target, Direct{fill.how}, visible, visible);
    }
}

} // namespace
} // namespace detail

using namespace detail;

void Painter::retarget(const ImageView& target) {
    context_.target = RenderTarget(*context_.target.kernels, target);
    context_.bounds = Box::of(target.rect());
    context_.image = target;
    if (context_.state) {
        context_.state->clips.reset(context_.bounds);
    }
}

void Painter::clip_to(Rect boundary) {
    if (context_.state) {
        context_.state->clips.replace(Box::of(boundary));
    } else {
        context_.bounds = detail::clip(boundary, Box::of(target().rect())).box();
    }
    clip_changed(context_);
}

void Painter::clip_to(const Region& region) {
    state_of(context_).clips.replace(region.boxes());
    clip_changed(context_);
}

void Painter::unclip() {
    clip_to(target().rect());
}

void Painter::push_clip(Rect boundary) {
    state_of(context_).clips.push();
    clip_to(boundary);
}

void Painter::push_clip(const Region& region) {
    state_of(context_).clips.push();
    clip_to(region);
}

void Painter::pop_clip() {
    state_of(context_).clips.pop();
    clip_changed(context_);
}

std::uint64_t Painter::last_push() const {
    return context_.state->clips.last_push();
}

/// The clip that comes back has had its memory before, so nothing is allocated.
void Painter::undo_push(std::uint64_t push) noexcept {
    if (context_.state) {
        context_.state->clips.pop_through(push);
        clip_changed(context_);
    }
}

Region Painter::clip() const {
    const Region bounds{clip_bounds()};
    const ClipList list = context_.state ? context_.state->clips.list() : ClipList{};
    return list.id == 0 ? bounds : bounds & Region::from_boxes(list.boxes);
}

void Painter::fill(Rect area, std::uint32_t pixel) {
    submit_fill(context_, area, {{context_.target.format_kernels->fill, {pixel}}, true});
}

void Painter::fill(Rect area, std::uint32_t pixel, Blend blend) {
    submit_fill(context_, area, fill_kernel(context_.target, pixel, blend));
}

void Painter::fill(Rect area, Color color, Blend blend) {
    submit_fill(context_, area, fill_kernel(context_.target, color, blend));
}

} // namespace blitloom
