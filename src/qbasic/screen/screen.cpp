#include <blitloom/qbasic/screen.hpp>

#include "qbasic/array_layout.hpp"
#include <blitloom/describe.hpp>

#include <blitloom/qbasic/palettes.hpp>

#include <algorithm>
#include <utility>

namespace blitloom::qbasic {
namespace {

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
    if (verb > Verb::bit_xor) {
        throw IllegalFunctionCall();
    }
    if (verb != Verb::preset || mode == Mode::screen13) {
        return verb_options[static_cast<std::size_t>(verb)];
    }
    const int colors = info(mode).colors();
    return verb_options[colors == 2 ? 5 : colors == 4 ? 6 : 7];
}

/// The rectangle with these corners, which must lie in `bounds`.
Rect between(Point a, Point b, Rect bounds) {
    if (!bounds.contains(a) || !bounds.contains(b)) {
        throw IllegalFunctionCall();
    }
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

} // namespace

Screen::Screen(Mode mode)
    : own_(info(mode).screen, default_palette(mode)), canvas_(own_), viewport_(own_.rect()), mode_(mode) {}

Screen::Screen(Mode mode, const ImageView& pixels) : canvas_(pixels), viewport_(pixels.rect()), mode_(mode) {
    if (pixels.format() != Format::indexed8) {
        throw Error(ErrorCode::format_mismatch,
                    std::string("a QBasic screen is indexed8, not ") + name(pixels.format()));
    }
}

void Screen::set_view(Rect viewport, Point origin) {
    viewport_ = viewport;
    origin_ = origin;
    apply_clip();
}

void Screen::apply_clip() {
    if (clip_) {
        canvas_.clip_to(*clip_ & Region{viewport_});
    } else {
        canvas_.clip_to(viewport_);
    }
}

void Screen::view(Point corner, Point opposite) {
    const Rect viewport = between(corner, opposite, pixels().rect());
    set_view(viewport, viewport.position());
}

void Screen::view_screen(Point corner, Point opposite) {
    set_view(between(corner, opposite, pixels().rect()), {});
}

void Screen::view() {
    set_view(pixels().rect(), {});
}

void Screen::clip_to(Region region) {
    clip_ = std::move(region);
    apply_clip();
}

void Screen::unclip() {
    clip_.reset();
    apply_clip();
}

void Screen::clear(std::uint8_t color) {
    canvas_.clear(color & static_cast<unsigned>(info(mode_).colors() - 1));
}

inline Point Screen::on_screen(Point at) const {
    // The origin is never negative, and no image has a pixel at the end of int32.
    return {std::min(at.x, INT32_MAX - origin_.x) + origin_.x, std::min(at.y, INT32_MAX - origin_.y) + origin_.y};
}

int Screen::point(Point at) const {
    const Point place = on_screen(at);
    return viewport_.contains(place) ? pixels().row(place.y)[place.x] : -1;
}

ConstImageView Screen::source_of_get(Point corner, Point opposite) const {
    return pixels().view(between(on_screen(corner), on_screen(opposite), viewport_));
}

GetArray Screen::get(Point corner, Point opposite) const {
    auto bytes =
        std::make_shared<std::vector<std::uint8_t>>(array_bytes(source_of_get(corner, opposite).size(), mode_));
    get(corner, opposite, *bytes);
    return {std::move(bytes), mode_};
}

GetArrayView Screen::get(Point corner, Point opposite, std::span<std::uint8_t> array) const {
    const ConstImageView source = source_of_get(corner, opposite);
    if (array.size() < array_bytes(source.size(), mode_)) {
        throw IllegalFunctionCall();
    }
    detail::write_array(source, info(mode_), array);
    return {array, mode_};
}

void Screen::check_colors(const GetArrayView& array) const {
    if (info(array.mode()).colors() > info(mode_).colors()) {
        throw Error(ErrorCode::format_mismatch, "an array of mode " + std::string(info(array.mode()).name) +
                                                    " has more colours than a screen of mode " +
                                                    std::string(info(mode_).name));
    }
}

inline void Screen::draw(Point at, const GetArrayView& array, const DrawOptions& options) {
    if (array.mode() == Mode::screen13 && mode_ == Mode::screen13) {
        canvas_.draw(array.pixels_, on_screen(at), options);
    } else {
        draw_packed(on_screen(at), array, options);
    }
}

void Screen::draw_packed(Point at, const GetArrayView& array, const DrawOptions& options) {
    check_colors(array);
    const Rect shown = intersect({at.x, at.y, array.size().width, array.size().height}, canvas_.clip_bounds());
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
    band_.resize(std::max({band_.size(), std::size_t{band_bytes}, static_cast<std::size_t>(width)}));

    const detail::Steps steps = detail::array_steps(array.size().width, mode);
    const std::uint8_t* rows = array.bytes().data() + array_header_bytes + first_byte;
    for (std::int32_t done = 0; done < shown.height; done += band_rows) {
        const ImageView band(band_.data(), {width, std::min(band_rows, shown.height - done)}, width, Format::indexed8);
        detail::unpack(rows + static_cast<std::size_t>(shown.y - at.y + done) * steps.row, steps, mode, band);
        canvas_.draw(band.view({lead, 0, shown.width, band.height()}), {shown.x, shown.y + done}, options);
    }
}

void Screen::put(Point at, const GetArrayView& array, Verb verb) {
    draw(at, array, options_for(verb, mode_));
}

void Screen::put_strict(Point at, const GetArrayView& array, Verb verb) {
    const Point place = on_screen(at);
    if (!viewport_.encloses({place.x, place.y, array.size().width, array.size().height})) {
        throw IllegalFunctionCall();
    }
    put(at, array, verb);
}

void Screen::put_transparent(Point at, const GetArrayView& array, std::uint8_t transparent, Verb verb) {
    const DrawOptions& options = options_for(verb, mode_);
    keyed_.key = transparent;
    keyed_.remap = options.remap;
    keyed_.blend = options.blend;
    draw(at, array, keyed_);
}

void Screen::put_masked(Point at, const GetArrayView& array, const GetArrayView& mask, Verb verb) {
    check_colors(array);
    if (mask.size() != array.size() || info(mask.mode()).colors() != info(mode_).colors()) {
        throw Error(ErrorCode::invalid_argument, "a mask must have the " + describe(array.size()) +
                                                     " pixels of its sprite, and the colours of the screen");
    }
    const DrawOptions& options = options_for(verb, mode_);
    put(at, mask, Verb::bit_and);
    draw(at, array, options);
}

} // namespace blitloom::qbasic
