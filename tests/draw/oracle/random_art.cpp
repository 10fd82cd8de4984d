#include "random_draw.hpp"

#include <algorithm>
#include <cstring>

namespace blitloom::test {

Format random_format(Dice& dice) {
    // The first four have the most paths of their own.
    return static_cast<Format>(dice.between(0, dice.one_in(2) ? 3 : static_cast<int>(format_count) - 1));
}

Size random_size(Dice& dice, Size most) {
    const std::int32_t width = dice.between(1, std::min(most.width, dice.among({9, 40, 40, 140, most.width})));
    return {width, dice.between(1, std::min(most.height, dice.among({4, 20, 20, most.height})))};
}

Rect random_rect(Dice& dice, Size target) {
    const auto span = [&](std::int32_t extent) {
        if (dice.one_in(12)) {
            const std::int32_t start = dice.extreme();
            // Half of these end on the target.
            return std::pair(start,
                             dice.one_in(2) ? dice.extreme() : saturate(dice.between(0, extent) - std::int64_t{start}));
        }
        const std::int32_t start = dice.between(-extent / 3 - 2, extent - 1);
        return std::pair(start, dice.between(-1, extent + 8));
    };
    const auto [x, width] = span(target.width);
    const auto [y, height] = span(target.height);
    return {x, y, width, height};
}

void paint_random_art(Dice& dice, const ImageView& image, std::uint32_t hole) {
    const std::uint32_t holes_in_eight = dice.among({0U, 0U, 3U, 3U, 7U, 8U});
    const bool translucent = dice.one_in(2);
    const std::uint32_t run = dice.among({1U, 6U, 150U});
    const std::int32_t border = dice.among({0, 0, 0, 2});
    const auto bytes = static_cast<std::size_t>(bytes_per_pixel(image.format()));
    const bool has_alpha = bytes == 4 && format_info(image.format()).has_alpha;
    std::uint32_t left_in_run = 0;
    bool in_hole = false;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (std::int32_t x = 0; x < image.width(); ++x) {
            if (left_in_run-- == 0) {
                left_in_run = dice.bits() % run;
                in_hole = dice.bits() % 8 < holes_in_eight;
            }
            std::uint32_t pixel = dice.bits();
            if (in_hole || x < border || y < border) {
                pixel = bytes == 4 && !has_alpha ? hole ^ (pixel << 24U) : hole;
            } else if (format_info(image.format()).has_alpha && !translucent) {
                pixel |= has_alpha ? 0xff000000U : 0xffU;
            } else if (has_alpha && pixel % 16 != 0) {
                // Most are properly premultiplied, some of them from the hole's colour. The rest glow.
                Color color = Color::rgb(pixel % 5 == 0 ? hole : pixel);
                color.a = static_cast<std::uint8_t>(pixel % 3 == 0 ? 255 : pixel >> 24U);
                pixel = premultiply(color);
            }
            std::memcpy(image.row(y) + static_cast<std::size_t>(x) * bytes, &pixel, bytes);
        }
    }
}

RandomClip::RandomClip(Dice& dice, Size target) : levels_(dice.among<std::size_t>({0, 0, 0, 1, 1, 1, 2, 3})) {
    for (std::vector<Rect>& level : levels_) {
        level.resize(dice.among<std::size_t>({1, 1, 2, 4, 12}));
        std::generate(level.begin(), level.end(), [&] { return random_rect(dice, target); });
        // Too many boxes to be drawn one by one.
        for (int specks = level.size() > 1 && dice.one_in(2) ? 24 : 0; specks > 0; --specks) {
            level.push_back({dice.between(-2, target.width), dice.between(-2, target.height),
                             dice.between(1, target.width / 6 + 1), dice.between(1, target.height / 4 + 1)});
        }
    }
}

void RandomClip::enter(Painter& painter) const {
    for (const std::vector<Rect>& level : levels_) {
        const bool outermost = &level == levels_.data();
        if (level.size() == 1) {
            outermost ? painter.clip_to(level[0]) : painter.push_clip(level[0]);
        } else {
            outermost ? painter.clip_to(Region(level)) : painter.push_clip(Region(level));
        }
    }
}

void RandomClip::leave(Painter& painter) const {
    for (std::size_t i = 1; i < levels_.size(); ++i) {
        painter.pop_clip();
    }
    painter.unclip();
}

bool RandomClip::contains(Point point) const {
    return std::all_of(levels_.begin(), levels_.end(), [&](const std::vector<Rect>& level) {
        return std::any_of(level.begin(), level.end(), [&](const Rect& rect) { return rect.contains(point); });
    });
}

} // namespace blitloom::test
