#pragma once

// How a call on a Painter becomes pixels.
//
// Each kind of draw checks its arguments, clips itself to the context's bounds, and reduces itself either to a prepared
// form at a position, or to a Command. It then submits that here. A Canvas paints it at once. A DrawList stores it in a
// Recording, and later a BandRenderer paints it in pieces. Both end in the functions of paint.hpp, which apply the clip
// list, so the two cannot give different pixels.
//
// A new kind of draw is a Drawable. It needs no code of its own for lists, threads or bands.

#include "draw/paint.hpp"
#include "draw/recording.hpp"

#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace blitloom::detail {

/// The parts of a Context that allocate.
struct PainterState {
    ClipStack clips;
    ClipMask mask;
    std::vector<std::uint32_t> scratch;
};

BLITLOOM_API PainterState& state_of(Context& context);

/// Values that last until the draw has been made: the same on a Canvas, and a copy on a DrawList.
template <class T>
[[nodiscard]] std::span<const T> keep(Context& context, std::span<const T> values) {
    if (context.recording == nullptr) {
        return values;
    }
    T* const copy = context.recording->arena().allocate<T>(values.size());
    std::uninitialized_copy(values.begin(), values.end(), copy);
    return {copy, values.size()};
}

/// Holds a Resource, once in a frame, until the draw has been made. It may be null.
template <class T>
void keep_alive(Context& context, const std::shared_ptr<T>& resource) {
    if (context.recording != nullptr && resource != nullptr) {
        context.recording->hold(resource);
    }
}

/// An empty area draws nothing.
BLITLOOM_API void submit(Context& context, const Command& command);

/// `area` is the part of the context's bounds outside which the drawable has no pixel.
template <class Kind>
requires std::is_base_of_v<Drawable, Kind>
void submit(Context& context, const Area& area, const Kind& drawable, bool occludes = false) {
    if (!area.empty()) {
        submit(context,
               {.area = area, .drawable = keep(context, std::span(&drawable, 1)).data(), .occludes = occludes});
    }
}

} // namespace blitloom::detail
