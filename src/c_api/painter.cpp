#include "c_api/options.hpp"

namespace blitloom::c_api {
namespace {

/// Out of line, so that other draws set up no room for options.
template <class Source>
[[gnu::noinline]] BlitloomStatus draw_translated(BlitloomPainter* painter, const Source* source, int32_t x, int32_t y,
                                                 const BlitloomDrawOptions* options) {
    return guard([&] { get(painter).draw(get(source), {x, y}, get(*options)); });
}

template <class Source>
[[gnu::always_inline]] inline BlitloomStatus draw_source(BlitloomPainter* painter, const Source* source, int32_t x,
                                                         int32_t y, const BlitloomDrawOptions* options) {
    if (options == nullptr) [[likely]] {
        return guard([&] { get(painter).draw(get(source), {x, y}); });
    }
    if constexpr (std::is_same_v<Source, BlitloomSprite>) {
        if (flips_at_most(*options)) {
            return guard([&] { get(painter).draw(get(source), {x, y}, get_flip(options->flip)); });
        }
    }
    return draw_translated(painter, source, x, y, options);
}

std::unique_ptr<BlitloomPainter> painter_on(const BlitloomImage* target) {
    auto handle = std::make_unique<BlitloomPainter>();
    handle->target = need(target, "the target");
    return handle;
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_canvas_create(BlitloomImage* target, BlitloomPainter** painter) {
    return produce(painter, [&] {
        auto handle = painter_on(target);
        handle->painter = &handle->canvas.emplace(target->view);
        return handle.release();
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_list_create(BlitloomImage* target, int32_t threads,
                                                      BlitloomPainter** painter) {
    return produce(painter, [&] {
        auto handle = painter_on(target);
        handle->painter = &handle->list.emplace(target->view, DrawListOptions{.threads = threads});
        return handle.release();
    });
}

BLITLOOM_API void blitloom_painter_destroy(BlitloomPainter* painter) {
    delete painter;
}

BLITLOOM_API BlitloomStatus blitloom_painter_run(BlitloomPainter* painter) {
    return guard([&] {
        if (auto& list = need(painter, "the painter").list) {
            list->run();
        }
    });
}

BLITLOOM_API BlitloomStatus blitloom_painter_reset(BlitloomPainter* painter, BlitloomImage* target) {
    return guard([&] {
        if (auto& list = need(painter, "the painter").list) {
            list->reset(get(target));
        } else {
            painter->canvas->reset(get(target));
        }
        painter->target = *target;
    });
}

BLITLOOM_API BlitloomStatus blitloom_clip_to_rect(BlitloomPainter* painter, BlitloomRect boundary) {
    return guard([&] { get(painter).clip_to(get(boundary)); });
}

BLITLOOM_API BlitloomStatus blitloom_clip_to_region(BlitloomPainter* painter, const BlitloomRegion* region) {
    return guard([&] { get(painter).clip_to(get(region)); });
}

BLITLOOM_API BlitloomStatus blitloom_unclip(BlitloomPainter* painter) {
    return guard([&] { get(painter).unclip(); });
}

BLITLOOM_API BlitloomStatus blitloom_push_clip_rect(BlitloomPainter* painter, BlitloomRect boundary) {
    return guard([&] { get(painter).push_clip(get(boundary)); });
}

BLITLOOM_API BlitloomStatus blitloom_push_clip_region(BlitloomPainter* painter, const BlitloomRegion* region) {
    return guard([&] { get(painter).push_clip(get(region)); });
}

BLITLOOM_API BlitloomStatus blitloom_pop_clip(BlitloomPainter* painter) {
    return guard([&] { get(painter).pop_clip(); });
}

BLITLOOM_API BlitloomStatus blitloom_get_clip(const BlitloomPainter* painter, BlitloomRegion** region) {
    return create(region, [&] { return get(painter).clip(); });
}

BLITLOOM_API BlitloomStatus blitloom_clear(BlitloomPainter* painter, uint32_t pixel) {
    return guard([&] { get(painter).clear(pixel); });
}

BLITLOOM_API BlitloomStatus blitloom_clear_color(BlitloomPainter* painter, BlitloomColor color) {
    return guard([&] { get(painter).clear(get(color)); });
}

BLITLOOM_API BlitloomStatus blitloom_fill(BlitloomPainter* painter, BlitloomRect area, uint32_t pixel) {
    return guard([&] { get(painter).fill(get(area), pixel); });
}

BLITLOOM_API BlitloomStatus blitloom_fill_blended(BlitloomPainter* painter, BlitloomRect area, uint32_t pixel,
                                                  BlitloomBlend blend) {
    return guard([&] { get(painter).fill(get(area), pixel, get_blend(blend)); });
}

BLITLOOM_API BlitloomStatus blitloom_fill_color(BlitloomPainter* painter, BlitloomRect area, BlitloomColor color,
                                                BlitloomBlend blend) {
    return guard([&] { get(painter).fill(get(area), get(color), get_blend(blend)); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_sprite(BlitloomPainter* painter, const BlitloomSprite* sprite, int32_t x,
                                                 int32_t y, const BlitloomDrawOptions* options) {
    return draw_source(painter, sprite, x, y, options);
}

BLITLOOM_API BlitloomStatus blitloom_draw_image(BlitloomPainter* painter, const BlitloomImage* image, int32_t x,
                                                int32_t y, const BlitloomDrawOptions* options) {
    return draw_source(painter, image, x, y, options);
}

BLITLOOM_API BlitloomStatus blitloom_draw_many(BlitloomPainter* painter, const BlitloomSprite* sprite,
                                               const BlitloomPoint* positions, size_t count,
                                               const BlitloomDrawOptions* options) {
    return guard([&] {
        get(painter).draw_many(get(sprite), need_points(positions, count, "the array of positions"),
                               options_or_plain(options));
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_batch(BlitloomPainter* painter, const BlitloomDraw* draws, size_t count,
                                                size_t* done) {
    BlitloomStatus status = guard([&] {
        need(painter, "the painter");
        need_array(draws, count, "the array of draws");
    });
    size_t made = 0;
    while (status == BLITLOOM_OK && made < count) {
        const BlitloomDraw& draw = draws[made];
        status = draw_source(painter, draw.sprite, draw.x, draw.y, draw.options);
        made += status == BLITLOOM_OK ? 1 : 0;
    }
    offer(done, made);
    return status;
}

BLITLOOM_API BlitloomStatus blitloom_scroll(BlitloomPainter* canvas, BlitloomRect area, int32_t dx, int32_t dy,
                                            BlitloomRegion** exposed) {
    offer<BlitloomRegion*>(exposed, nullptr);
    return guard([&] {
        if (!need(canvas, "the canvas").canvas) {
            refuse("a draw list", "cannot scroll: use a canvas");
        }
        Region region = canvas->canvas->scroll(get(area), dx, dy);
        if (exposed != nullptr) {
            *exposed = new BlitloomRegion{std::move(region)};
        }
    });
}

} // extern "C"

} // namespace blitloom::c_api
