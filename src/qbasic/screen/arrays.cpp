// GET and PUT.
#include "qbasic/array_layout.hpp"
#include "qbasic/owned_array.hpp"
#include "qbasic/screen/state.hpp"

#include <blitloom/describe.hpp>

#include <algorithm>
#include <utility>

namespace blitloom::qbasic {
namespace {

using detail::require;
using detail::ScreenState;

/// Small enough to stay in the first cache between being unpacked and being drawn.
constexpr std::int32_t band_bytes = 16384;

template <int Colors>
constexpr Remap inverted = [] {
    Remap remap{};
    for (std::size_t index = 0; index < remap.size(); ++index) {
        remap[index] = static_cast<std::uint8_t>(index ^ (Colors - 1));
    }
    return remap;
}();

/// In the order of Verb, and then PRESET for 2, 4 and 16 colours.
constexpr DrawOptions verb_options[] = {
    {.blend = Blend::copy},
    {.blend = Blend::bit_not},
    {.blend = Blend::bit_and},
    {.blend = Blend::bit_or},
    {.blend = Blend::bit_xor},
    {.remap = &inverted<2>, .blend = Blend::copy},
    {.remap = &inverted<4>, .blend = Blend::copy},
    {.remap = &inverted<16>, .blend = Blend::copy},
};

inline const DrawOptions& options_for(Verb verb, Mode mode) {
    require(verb <= Verb::bit_xor);
    if (verb != Verb::preset || mode == Mode::screen13) {
        return verb_options[static_cast<std::size_t>(verb)];
    }
    const int colors = info(mode).colors();
    return verb_options[colors == 2 ? 5 : colors == 4 ? 6 : 7];
}

ConstImageView source_of_get(const ScreenState& state, const Coord& corner, const Coord& opposite) {
    const Point first = state.resolve(corner);
    const Point second = state.resolve(opposite, first);
    require(state.viewport.contains(first) && state.viewport.contains(second));
    return state.pixels().view(detail::rect_between(first, second));
}

void check_colors(const ScreenState& state, const GetArrayView& array) {
    if (info(array.mode()).colors() > info(state.mode).colors()) {
        throw Error(ErrorCode::format_mismatch, "an array of mode " + std::string(info(array.mode()).name) +
                                                    " has more colours than a screen of mode " +
                                                    std::string(info(state.mode).name));
    }
}

void draw_packed(ScreenState& state, Point at, const GetArrayView& array, const DrawOptions& options) {
    const Rect shown = intersect({at.x, at.y, array.size().width, array.size().height}, state.canvas.clip_bounds());
    if (shown.empty()) {
        return;
    }
    // Only the bytes that hold visible pixels are unpacked, and those whole: `lead` pixels come before the first.
    const ModeInfo& mode = info(array.mode());
    const int group_shift = 3 - std::countr_zero(static_cast<unsigned>(mode.bits));
    const std::int32_t first_byte = (shown.x - at.x) >> group_shift;
    const std::int32_t lead = shown.x - at.x - (first_byte << group_shift);
    const auto width = static_cast<std::int32_t>(detail::plane_bytes(lead + shown.width, mode)) << group_shift;
    const std::int32_t band_rows = std::max(band_bytes / width, 1);
    state.scratch.resize(std::max({state.scratch.size(), std::size_t{band_bytes}, static_cast<std::size_t>(width)}));

    const detail::Steps steps = detail::array_steps(array.size().width, mode);
    const std::uint8_t* rows = array.bytes().data() + array_header_bytes + first_byte;
    for (std::int32_t done = 0; done < shown.height; done += band_rows) {
        const ImageView band(state.scratch.data(), {width, std::min(band_rows, shown.height - done)}, width,
                             Format::indexed8);
        detail::unpack(rows + static_cast<std::size_t>(shown.y - at.y + done) * steps.row, steps, mode, band);
        state.canvas.draw(band.view({lead, 0, shown.width, band.height()}), {shown.x, shown.y + done}, options);
    }
}

} // namespace

/// Chooses the quickest way to draw an array: as a prepared sprite, from its own bytes, or unpacked band by band.
struct detail::ArrayDrawing {
    static void draw(ScreenState& state, Point at, const GetArrayView& array, const DrawOptions& options,
                     std::uint8_t key = 0) {
        if (array.mode_ != state.mode) {
            check_colors(state, array);
        }
        state.move_pen(at);
        if (array.mode_ == Mode::screen13) {
            state.canvas.draw(array.pixels_, at, options);
        } else if (const OwnedArray::Prepared* prepared = prepared_for(array, key)) {
            state.canvas.draw(prepared->pixels, at, options);
        } else {
            draw_packed(state, at, array, options);
        }
    }

    static const OwnedArray::Prepared* prepared_for(const GetArrayView& array, std::uint8_t key) {
        return array.owned_ != nullptr ? array.owned_->prepared(array, key) : nullptr;
    }
};

GetArray Screen::get(const Coord& corner, const Coord& opposite) const {
    std::vector<std::uint8_t> bytes(array_bytes(source_of_get(*state_, corner, opposite).size(), mode()));
    get(corner, opposite, bytes);
    return {std::make_shared<detail::OwnedArray>(std::move(bytes)), mode()};
}

GetArrayView Screen::get(const Coord& corner, const Coord& opposite, std::span<std::uint8_t> array) const {
    const ConstImageView source = source_of_get(*state_, corner, opposite);
    require(array.size() >= array_bytes(source.size(), mode()));
    detail::write_array(source, info(mode()), array);
    return {array, mode()};
}

void Screen::put(const Coord& at, const GetArrayView& array, Verb verb) {
    detail::ArrayDrawing::draw(*state_, state_->resolve(at), array, options_for(verb, state_->mode));
}

void Screen::put_strict(const Coord& at, const GetArrayView& array, Verb verb) {
    const Point place = state_->resolve(at);
    require(state_->viewport.encloses({place.x, place.y, array.size().width, array.size().height}));
    put(at, array, verb);
}

void Screen::put_transparent(const Coord& at, const GetArrayView& array, std::uint8_t transparent, Verb verb) {
    ScreenState& state = *state_;
    const Point place = state.resolve(at);
    const auto* prepared = verb == Verb::pset ? detail::ArrayDrawing::prepared_for(array, transparent) : nullptr;
    if (prepared != nullptr && prepared->key == transparent && array.mode() == state.mode) {
        state.move_pen(place);
        state.canvas.draw(prepared->sprite, place);
        return;
    }
    const DrawOptions& options = options_for(verb, state.mode);
    state.keyed.key = transparent;
    state.keyed.remap = options.remap;
    state.keyed.blend = options.blend;
    detail::ArrayDrawing::draw(state, place, array, state.keyed, transparent);
}

void Screen::put_masked(const Coord& at, const GetArrayView& array, const GetArrayView& mask, Verb verb) {
    check_colors(*state_, array);
    if (mask.size() != array.size() || info(mask.mode()).colors() != info(mode()).colors()) {
        throw Error(ErrorCode::invalid_argument, "a mask must have the " + describe(array.size()) +
                                                     " pixels of its sprite, and the colours of the screen");
    }
    const DrawOptions& options = options_for(verb, mode());
    const Point place = state_->resolve(at);
    detail::ArrayDrawing::draw(*state_, place, mask, options_for(Verb::bit_and, mode()));
    detail::ArrayDrawing::draw(*state_, place, array, options);
}

} // namespace blitloom::qbasic
