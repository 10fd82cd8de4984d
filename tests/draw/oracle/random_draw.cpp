#include "random_draw.hpp"

#include <algorithm>
#include <sstream>

namespace blitloom::test {
namespace {

std::uint32_t random_pixel(Dice& dice, Format format) {
    return dice.bits() >> (32 - 8 * bytes_per_pixel(format));
}

Color random_color(Dice& dice, bool opaque) {
    Color color = Color::rgb(dice.bits());
    const std::uint32_t roll = dice.bits();
    color.a = static_cast<std::uint8_t>(opaque || roll % 2 == 0 ? 255 : (roll % 3 == 0 ? 0 : roll >> 8U));
    return color;
}

void randomize(Dice& dice, Palette& palette) {
    const bool opaque = dice.one_in(2);
    // In some, each colour stands at many indices.
    const int colors = dice.among({Palette::capacity, 7});
    for (int i = 0; i < Palette::capacity; ++i) {
        palette.set(static_cast<std::uint8_t>(i),
                    i < colors ? random_color(dice, opaque) : palette[static_cast<std::uint8_t>(i - colors)]);
    }
}

/// A key that picks the pixel `hole`, by its raw value or by its colour.
Key random_key(Dice& dice, std::uint32_t hole, Format format, const Palette* palette) {
    if (!dice.one_in(3) || (format == Format::indexed8 && palette == nullptr)) {
        return hole;
    }
    return format == Format::indexed8 ? (*palette)[static_cast<std::uint8_t>(hole)]
                                      : to_color(hole | 0xff000000U, format);
}

std::int64_t floor_mod(std::int64_t a, std::int64_t b) {
    return (a % b + b) % b;
}

} // namespace

RandomDraw::RandomDraw(Dice& dice, const ImageView& target, std::uint32_t hole, GuardedMemory* memory)
    : kind_(dice.among({Kind::raw_fill, Kind::blended_fill, Kind::color_fill, Kind::view, Kind::view, Kind::view,
                        Kind::own_pixels, Kind::sprite, Kind::sprite, Kind::sprite, Kind::grid, Kind::grid})),
      target_format_(target.format()), target_palette_(target.palette() != nullptr ? *target.palette() : Palette()),
      area_(random_rect(dice, target.size())) {
    const bool indexed = target_format_ == Format::indexed8;
    if (kind_ <= Kind::color_fill) {
        kind_ = kind_ == Kind::color_fill && indexed ? Kind::blended_fill : kind_;
        pixel_ = random_pixel(dice, target_format_);
        color_ = random_color(dice, false);
        choose_blend(dice, false);
        options_.blend = kind_ == Kind::raw_fill ? Blend::copy : options_.blend;
        return;
    }
    const Format format = indexed || kind_ == Kind::own_pixels || dice.one_in(3) ? target_format_ : random_format(dice);
    const std::uint32_t source_hole = format_info(format).has_alpha && dice.one_in(2) ? 0 : random_pixel(dice, format);
    if (format == Format::indexed8) {
        randomize(dice, own_palette_);
    }
    const bool plain = dice.one_in(3);
    if (!plain) {
        choose_blend(dice, true);
        choose_source_options(dice, format, kind_ == Kind::own_pixels ? hole : source_hole, hole);
    }
    if (kind_ == Kind::grid) {
        choose_grid(dice, format, source_hole);
        return;
    }
    if (kind_ == Kind::own_pixels) {
        own_part_ = intersect(random_rect(dice, target.size()), target.rect());
        pictures_.emplace_back(target.view(own_part_));
    } else {
        add_picture(dice, random_size(dice, {300, 80}), format, source_hole, memory);
    }
    if (!plain && !dice.one_in(3)) {
        choose_geometry(dice, pictures_[0].size, target.size());
    }
}

void RandomDraw::choose_blend(Dice& dice, bool tinted) {
    if (dice.one_in(2)) {
        options_.blend = target_format_ == Format::indexed8
                             ? dice.among({Blend::copy, Blend::bit_and, Blend::bit_or, Blend::bit_xor, Blend::bit_not})
                             : static_cast<Blend>(dice.between(1, dice.one_in(2) ? 6 : 17));
    }
    if (tinted && target_format_ != Format::indexed8) {
        options_.tint = dice.one_in(6) ? random_color(dice, false) : white;
        options_.opacity = static_cast<std::uint8_t>(dice.one_in(5) ? dice.between(0, 255) : 255);
        options_.flash = dice.one_in(10) ? random_color(dice, false) : options_.flash;
    }
}

void RandomDraw::choose_source_options(Dice& dice, Format source, std::uint32_t source_hole,
                                       std::uint32_t target_hole) {
    if (dice.one_in(3)) {
        // An indexed source is sure to have a palette only when the target is not indexed.
        options_.key =
            random_key(dice, source_hole, source, target_format_ == Format::indexed8 ? nullptr : &own_palette_);
    }
    if (dice.one_in(7)) {
        options_.target_key =
            random_key(dice, target_hole, target_format_, target_palette_.size() > 0 ? &target_palette_ : nullptr);
    }
    if (source == Format::indexed8 && dice.one_in(5)) {
        std::generate(remap_.begin(), remap_.end(), [&] { return static_cast<std::uint8_t>(dice.bits()); });
        // Most leave the first indices as they are.
        std::copy_n(identity_remap().begin(), dice.between(0, 255), remap_.begin());
        options_.remap = &remap_;
    }
    if (source == Format::indexed8 && dice.one_in(6)) {
        randomize(dice, other_palette_);
        options_.palette = &other_palette_;
    }
}

void RandomDraw::choose_geometry(Dice& dice, Size source, Size target) {
    options_.flip = dice.one_in(2) ? static_cast<Flip>(dice.between(0, 7)) : Flip::none;
    const bool rotated = dice.one_in(5);
    const bool transformed = dice.one_in(8);
    const bool filtered = target_format_ != Format::indexed8 && dice.one_in(5);
    options_.filter = filtered ? Filter::bilinear : Filter::nearest;
    if (dice.one_in(5)) {
        const Size own = flipped(source, options_.flip);
        const std::int32_t scale = dice.between(2, 4);
        options_.size = {own.width * scale, own.height * scale};
    } else if (dice.one_in(3)) {
        // Floats are exact to a fraction of a source pixel, which a stretch of a billion would show.
        options_.size = rotated || transformed || filtered || dice.one_in(2)
                            ? random_size(dice, {2 * source.width + 30, 2 * source.height + 30})
                            : area_.size();
    }
    if (transformed) {
        const auto factor = [&] { return dice.between(-12, 12) / 4.0; };
        options_.transform = {factor(), factor(), factor(), factor(), 10 * factor(), 3 * factor()};
    }
    if (rotated) {
        options_.angle = dice.one_in(3) ? 90.0 * dice.between(-5, 5) : dice.between(-7200, 7200) / 10.0;
        if (dice.one_in(2)) {
            options_.pivot = {dice.between(-40, 2 * target.width) / 2.0, dice.between(-40, 2 * target.height) / 2.0};
        }
    }
}

void RandomDraw::add_picture(Dice& dice, Size size, Format format, std::uint32_t hole, GuardedMemory* memory) {
    const Palette* palette = target_format_ == Format::indexed8 && dice.one_in(2) ? nullptr : &own_palette_;
    if (memory == nullptr) {
        image_ = Image(size, format);
    }
    const ImageView pixels =
        memory != nullptr ? memory->place(dice, size, format, palette) : image_.view().with_palette(palette);
    paint_random_art(dice, pixels, hole);
    view_ = pixels;
    pictures_.emplace_back(pixels);
    if (kind_ != Kind::view) {
        sprites_.emplace_back(
            pixels,
            SpriteOptions{.key = dice.one_in(3)
                                     ? std::nullopt
                                     : std::optional(random_key(dice, hole, format,
                                                                options_.palette == nullptr ? palette : nullptr))});
    }
}

void RandomDraw::choose_grid(Dice& dice, Format format, std::uint32_t hole) {
    const std::int32_t side = dice.among({1, 3, 8, 10, 16, 16, 17, 24, 32, 70});
    grid_.cell_size = {side, dice.one_in(2) ? side : dice.between(1, 20)};
    for (int i = 0; i < 4; ++i) {
        add_picture(dice, dice.one_in(5) ? random_size(dice, {40, 40}) : grid_.cell_size, format, hole, nullptr);
    }
    sprites_.emplace_back();
    grid_.size = {dice.between(1, 30), dice.between(1, 8)};
    const std::uint32_t run = dice.among({1U, 12U});
    Cell cell(1);
    for (int i = 0; i < grid_.size.width * grid_.size.height; ++i) {
        if (dice.bits() % run == 0) {
            const std::uint32_t roll = dice.bits();
            cell = {roll % 7, roll % 3 == 0 ? static_cast<Flip>(roll >> 29U) : Flip::none};
        }
        cells_.push_back(cell);
    }
    grid_ = {cells_, grid_.size, grid_.cell_size, sprites_, dice.one_in(2), dice.one_in(2)};
    grid_at_ = {area_.x, area_.y};
    if (dice.one_in(8)) {
        grid_at_ = {dice.among<std::int64_t>({INT64_MIN, INT64_MAX, -3}),
                    dice.among<std::int64_t>({INT64_MIN, INT64_MAX, -3})};
    }
}

void RandomDraw::apply(Painter& painter) const {
    switch (kind_) {
    case Kind::raw_fill:
        return painter.fill(area_, pixel_);
    case Kind::blended_fill:
        return painter.fill(area_, pixel_, options_.blend);
    case Kind::color_fill:
        return painter.fill(area_, color_, options_.blend);
    case Kind::view:
        return painter.draw(view_, area_.position(), options_);
    case Kind::own_pixels:
        return painter.draw(painter.target().view(own_part_), area_.position(), options_);
    case Kind::sprite:
        return painter.draw(sprites_[0], area_.position(), options_);
    case Kind::grid:
        return painter.draw(grid_, grid_at_, options_);
    }
}

std::uint32_t RandomDraw::through(std::size_t picture, std::int64_t x, std::int64_t y, DrawOptions options,
                                  std::uint32_t before, const reference::Slack& slack) const {
    const Picture& source = pictures_[picture];
    if (!options.key && !sprites_.empty()) {
        options.key = sprites_[picture].key();
    }
    return reference::draw(source, x, y, before, Picture(target_format_, &target_palette_), options, slack);
}

std::uint32_t RandomDraw::expected(Point at, std::uint32_t before, const reference::Slack& slack) const {
    if (kind_ <= Kind::color_fill) {
        const bool colored = kind_ == Kind::color_fill;
        return area_.contains(at) ? reference::combine(colored ? premultiply(color_) : pixel_,
                                                       Picture(colored ? Format::argb8888 : target_format_), before,
                                                       Picture(target_format_), options_, slack.level)
                                  : before;
    }
    if (kind_ != Kind::grid) {
        return through(0, std::int64_t{at.x} - area_.x, std::int64_t{at.y} - area_.y, options_, before, slack);
    }
    // Negative where the grid does not reach.
    const auto along = [](std::int64_t pixel, std::int64_t origin, std::int64_t length, bool wraps) {
        if (wraps) {
            return floor_mod(pixel - origin % length, length);
        }
        return origin <= pixel && origin > pixel - length ? pixel - origin : -1;
    };
    const auto [width, height] = grid_.cell_size;
    const std::int64_t x = along(at.x, grid_at_.x, grid_.size.width * width, grid_.wrap_x);
    const std::int64_t y = along(at.y, grid_at_.y, grid_.size.height * height, grid_.wrap_y);
    const Cell cell =
        x < 0 || y < 0 ? Cell{} : cells_[static_cast<std::size_t>(y / height * grid_.size.width + x / width)];
    if (cell.empty() || cell.tile() > pictures_.size()) {
        return before;
    }
    DrawOptions options = options_;
    options.flip = cell.flip();
    return through(cell.tile() - 1, x % width, y % height, options, before, slack);
}

bool RandomDraw::allows(Point at, std::uint32_t before, std::uint32_t after) const {
    if (expected(at, before) == after) {
        return true;
    }
    // Filtering tells 256 places apart between two pixels, so each of those near the point may be the one.
    const int steps = options_.filter == Filter::bilinear ? 2 : 1;
    const double hair = 0.004 / steps;
    std::array<std::uint32_t, 4> fields{0xffU, 0xff00U, 0xff0000U, 0xff000000U};
    if (bytes_per_pixel(target_format_) == 2) {
        const std::uint32_t green = target_format_ == Format::rgb565 ? 0x7e0U : 0x3e0U;
        fields = {0x1fU, green, 0xffe0U - green, 0U};
    }
    for (int i = 0; i < (2 * steps + 1) * (2 * steps + 1); ++i) {
        const int across = i % (2 * steps + 1) - steps;
        const int down = i / (2 * steps + 1) - steps;
        const std::uint32_t low = expected(at, before, {{across * hair, down * hair}, -0.02});
        const std::uint32_t high = expected(at, before, {{across * hair, down * hair}, 0.02});
        if (std::all_of(fields.begin(), fields.end(), [&](std::uint32_t field) {
                return (after & field) == (low & field) || (after & field) == (high & field);
            })) {
            return true;
        }
    }
    return false;
}

std::string RandomDraw::describe() const {
    const Size source = pictures_.empty() ? Size{} : pictures_[0].size;
    const Size size = options_.size.value_or(source);
    std::ostringstream text;
    text << "kind " << static_cast<int>(kind_) << " of " << (pictures_.empty() ? "colour" : name(pictures_[0].format))
         << ' ' << source.width << 'x' << source.height << " onto " << name(target_format_) << " at " << area_.x << ','
         << area_.y << " as " << size.width << 'x' << size.height << ", flip " << static_cast<int>(options_.flip)
         << ", angle " << options_.angle << ", blend " << static_cast<int>(options_.blend)
         << (options_.key ? ", key" : "") << (options_.target_key ? ", target key" : "")
         << (options_.tint != white || options_.opacity != 255 ? ", tint" : "")
         << (options_.flash.a != 0 ? ", flash" : "") << (options_.transform ? ", transform" : "")
         << (options_.filter == Filter::bilinear ? ", bilinear" : "") << (options_.remap != nullptr ? ", remap" : "")
         << (options_.palette != nullptr ? ", palette" : "");
    return text.str();
}

} // namespace blitloom::test
