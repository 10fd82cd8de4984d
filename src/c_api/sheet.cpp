#include "c_api/sheet.hpp"

#include "c_api/file_source.hpp"
#include "c_api/options.hpp"

#include <blitloom/sheet_file.hpp>

struct BlitloomAnimation {
    blitloom::Animation animation;
};

struct BlitloomSpriteSheet {
    blitloom::SpriteSheet sheet;
};

namespace blitloom::c_api {
namespace {

static_assert(sizeof(BlitloomAnimationStep) == sizeof(AnimationStep) &&
              offsetof(BlitloomAnimationStep, milliseconds) == offsetof(AnimationStep, duration));

template <class Handle>
auto& sheet_of(Handle* handle) {
    return need(handle, "the sheet").sheet;
}

const Animation& animation_of(const BlitloomAnimation* handle) {
    return need(handle, "the animation").animation;
}

std::uint32_t index_in(const SpriteSheet& sheet, const SheetFrame& frame) {
    return static_cast<std::uint32_t>(&frame - sheet.frames().data());
}

template <class Value>
const char* name_at(const SpriteSheet::ByName<Value>& values, std::size_t index) {
    if (index >= values.size()) {
        refuse("the index", "is past the last name");
    }
    return std::next(values.begin(), static_cast<std::ptrdiff_t>(index))->first.c_str();
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_animation_create(const BlitloomAnimationStep* steps, size_t count,
                                                      BlitloomDirection direction, uint32_t passes,
                                                      BlitloomAnimation** animation) {
    return create(animation, [&] {
        std::vector<AnimationStep> ours;
        for (const BlitloomAnimationStep step : need_array(steps, count, "the array of steps")) {
            ours.push_back({step.frame, step.milliseconds});
        }
        return Animation(std::move(ours),
                         {enumerator(direction, Direction::ping_pong_reverse, "the direction"), passes});
    });
}

BLITLOOM_API void blitloom_animation_destroy(BlitloomAnimation* animation) {
    delete animation;
}

BLITLOOM_API BlitloomStatus blitloom_animation_frame_at(const BlitloomAnimation* animation, int64_t milliseconds,
                                                        uint32_t* frame) {
    return guard([&] { result(frame) = animation_of(animation).frame_at(milliseconds); });
}

BLITLOOM_API BlitloomStatus blitloom_animation_info(const BlitloomAnimation* animation, BlitloomAnimationInfo* info) {
    return guard([&] {
        const Animation& ours = animation_of(animation);
        result(info) = {.steps = reinterpret_cast<const BlitloomAnimationStep*>(ours.steps().data()),
                        .step_count = ours.steps().size(),
                        .direction = static_cast<BlitloomDirection>(ours.options().direction),
                        .passes = ours.options().passes,
                        .period = ours.period(),
                        .end = ours.end().value_or(-1)};
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_create(BlitloomSpriteSheet** sheet) {
    return create(sheet, [] { return SpriteSheet(); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_create_grid(const BlitloomImage* image, const BlitloomSheet* grid,
                                                       BlitloomSpriteSheet** sheet) {
    return create(sheet, [&] { return SpriteSheet(get(image), get(grid)); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_load(const char* path, const BlitloomFileSource* source,
                                                BlitloomSpriteSheet** sheet) {
    return create(sheet, [&] { return load_sheet(get_path(path), get_source(source)); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_decode(const void* bytes, size_t size, const char* name,
                                                  const BlitloomFileSource* source, BlitloomSpriteSheet** sheet) {
    return create(
        sheet, [&] { return decode_sheet(need_bytes(bytes, size), need_text(name, "the name"), get_source(source)); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_load_layers(const char* path, const char* const* layers, size_t count,
                                                       const BlitloomFileSource* source, BlitloomSpriteSheet** sheet) {
    return create(sheet, [&] {
        const std::filesystem::path file = get_path(path);
        std::vector<std::string> names;
        for (const char* const name : need_array(layers, count, "the array of names")) {
            names.emplace_back(need_text(name, "a layer's name"));
        }
        return load_sheet_layers(file, names, get_source(source));
    });
}

BLITLOOM_API void blitloom_sheet_destroy(BlitloomSpriteSheet* sheet) {
    delete sheet;
}

BLITLOOM_API BlitloomStatus blitloom_sheet_counts(const BlitloomSpriteSheet* sheet, BlitloomSheetCounts* counts) {
    return guard([&] {
        const SpriteSheet& ours = sheet_of(sheet);
        result(counts) = {ours.frames().size(), ours.animations().size(), ours.slices().size()};
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_frame(const BlitloomSpriteSheet* sheet, uint32_t index,
                                                 BlitloomSheetFrame* frame) {
    return guard([&] {
        BlitloomSheetFrame& theirs = result(frame);
        const SheetFrame& ours = sheet_of(sheet).frame(index);
        theirs = {ours.name.c_str(),      to_c(ours.offset), to_c(ours.size), to_c(ours.pivot.value_or(Vec2{})),
                  ours.pivot.has_value(), ours.duration};
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_sprite(const BlitloomSpriteSheet* sheet, uint32_t index,
                                                  BlitloomSprite** sprite) {
    return create(sprite, [&] { return sheet_of(sheet).frame(index).sprite; });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_find_frame(const BlitloomSpriteSheet* sheet, const char* name,
                                                      uint32_t* index) {
    return guard([&] {
        std::uint32_t& found = result(index);
        const SpriteSheet& ours = sheet_of(sheet);
        found = index_in(ours, ours.frame(need_text(name, "the name")));
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_frame_at(const BlitloomSpriteSheet* sheet, const char* animation,
                                                    int64_t milliseconds, uint32_t* index) {
    return guard([&] {
        std::uint32_t& found = result(index);
        const SpriteSheet& ours = sheet_of(sheet);
        found =
            index_in(ours, animation != nullptr ? ours.frame_at(animation, milliseconds) : ours.frame_at(milliseconds));
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_frame(BlitloomPainter* painter, const BlitloomSpriteSheet* sheet,
                                                uint32_t index, int32_t x, int32_t y,
                                                const BlitloomDrawOptions* options) {
    return guard([&] { draw_frame(get(painter), sheet_of(sheet).frame(index), {x, y}, options_or_plain(options)); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_animation_name(const BlitloomSpriteSheet* sheet, size_t index,
                                                          const char** name) {
    return guard([&] { result(name) = name_at(sheet_of(sheet).animations(), index); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_animation(const BlitloomSpriteSheet* sheet, const char* name,
                                                     BlitloomAnimation** animation) {
    return create(animation, [&] { return sheet_of(sheet).animation(need_text(name, "the name")); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_slice_name(const BlitloomSpriteSheet* sheet, size_t index,
                                                      const char** name) {
    return guard([&] { result(name) = name_at(sheet_of(sheet).slices(), index); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_slice(const BlitloomSpriteSheet* sheet, const char* name, uint32_t frame,
                                                 BlitloomSlice* slice) {
    return guard([&] {
        const Slice ours = sheet_of(sheet).slice(need_text(name, "the name"), frame).value_or(Slice());
        result(slice) = {to_c(ours.bounds), to_c(ours.center.value_or(Rect{})), to_c(ours.pivot.value_or(Point{})),
                         ours.center.has_value(), ours.pivot.has_value()};
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_add_frame(BlitloomSpriteSheet* sheet, const BlitloomSprite* sprite,
                                                     const BlitloomSheetFrame* frame) {
    return guard([&] {
        const BlitloomSheetFrame theirs = frame != nullptr ? *frame : BlitloomSheetFrame{};
        sheet_of(sheet).add_frame({.name = theirs.name != nullptr ? theirs.name : "",
                                   .sprite = get(sprite),
                                   .offset = get(theirs.offset),
                                   .size = get(theirs.size),
                                   .pivot = theirs.has_pivot ? std::optional(get(theirs.pivot)) : std::nullopt,
                                   .duration = theirs.milliseconds != 0 ? theirs.milliseconds : SheetFrame().duration});
    });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_set_animation(BlitloomSpriteSheet* sheet, const char* name,
                                                         const BlitloomAnimation* animation) {
    return guard([&] { sheet_of(sheet).set_animation(need_text(name, "the name"), animation_of(animation)); });
}

BLITLOOM_API BlitloomStatus blitloom_sheet_set_pivot(BlitloomSpriteSheet* sheet, const BlitloomVec2* pivot) {
    return guard([&] { sheet_of(sheet).set_pivot(pivot != nullptr ? std::optional(get(*pivot)) : std::nullopt); });
}

} // extern "C"

} // namespace blitloom::c_api
