#include <blitloom/collision.hpp>

#include "draw/paint.hpp"
#include "draw/prepare.hpp"

#include <algorithm>

namespace blitloom {

bool collide(const PlacedSprite& a, const PlacedSprite& b) {
    using namespace detail;
    if (a.sprite.empty() || b.sprite.empty()) {
        return false;
    }
    const auto own_form = [](const PlacedSprite& placed) -> const Form& {
        const SpriteData& data = *SpriteData::of(placed.sprite);
        return form_of(data, {data.pixels.format(), placed.flip});
    };
    const Form& first = own_form(a);
    const Form& second = own_form(b);
    // From the corner of the first sprite.
    const Offset at{std::int64_t{b.at.x} - a.at.x, std::int64_t{b.at.y} - a.at.y};
    const Box both = clip_form(second, at, Box::of(first.trimmed)).box();

    constexpr Size step{64, 64};
    std::array<std::uint64_t, BitPlane::words_for(step)> words;
    for (std::int64_t y = both.top; y < both.bottom; y += step.height) {
        for (std::int64_t x = both.left; x < both.right; x += step.width) {
            const Area part = clip({x, y}, {x + step.width, y + step.height}, both);
            const auto mask = [&](const Form& form, Offset corner) {
                const Point from = inset(form, corner, part);
                return MaskView::of(form.plane(form.visible), from.x, from.y);
            };
            if (kernels().meet(mask(first, {}), mask(second, at), part.rect().size(), words.data()) != Coverage::none) {
                return true;
            }
        }
    }
    return false;
}

} // namespace blitloom
