#pragma once

// Random art, clips and draws, with what the reference renderer says of them.

#include "dice.hpp"
#include "guarded_memory.hpp"
#include "reference.hpp"

#include <blitloom/painter.hpp>

#include <string>

namespace blitloom::test {

[[nodiscard]] Format random_format(Dice& dice);
[[nodiscard]] Size random_size(Dice& dice, Size most);
/// Mostly near the target, and sometimes at the ends of int32.
[[nodiscard]] Rect random_rect(Dice& dice, Size target);
/// Runs of a few colours, with holes of `hole` and, in some pictures, translucent pixels.
void paint_random_art(Dice& dice, const ImageView& image, std::uint32_t hole);

/// Up to three nested clips, each a union of rectangles.
class RandomClip {
public:
    RandomClip(Dice& dice, Size target);

    /// Leaves the painter unclipped afterwards.
    template <class Draw>
    void around(Painter& painter, Draw draw) const {
        enter(painter);
        draw();
        leave(painter);
    }

    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] std::size_t depth() const { return levels_.size(); }

private:
    void enter(Painter& painter) const;
    void leave(Painter& painter) const;

    std::vector<std::vector<Rect>> levels_;
};

/// It points into itself, so it stays where it is made.
class RandomDraw {
public:
    /// `hole` is a common pixel of the target. With `memory`, a source lies between guard pages.
    RandomDraw(Dice& dice, const ImageView& target, std::uint32_t hole, GuardedMemory* memory);
    RandomDraw(const RandomDraw&) = delete;
    RandomDraw& operator=(const RandomDraw&) = delete;
    ~RandomDraw() = default;

    /// A draw from the target's own pixels takes them from the painter's.
    void apply(Painter& painter) const;

    /// Whether the reference can turn the pixel `before` into `after`. It holds for the target as the constructor saw
    /// it.
    [[nodiscard]] bool allows(Point at, std::uint32_t before, std::uint32_t after) const;
    [[nodiscard]] std::uint32_t expected(Point at, std::uint32_t before, const reference::Slack& slack = {}) const;

    [[nodiscard]] std::string describe() const;

private:
    enum class Kind { raw_fill, blended_fill, color_fill, view, own_pixels, sprite, grid };

    void choose_blend(Dice& dice, bool tinted);
    void choose_source_options(Dice& dice, Format source, std::uint32_t source_hole, std::uint32_t target_hole);
    void choose_geometry(Dice& dice, Size source, Size target);
    void add_picture(Dice& dice, Size size, Format format, std::uint32_t hole, GuardedMemory* memory);
    void choose_grid(Dice& dice, Format format, std::uint32_t hole);
    [[nodiscard]] std::uint32_t through(std::size_t picture, std::int64_t x, std::int64_t y, DrawOptions options,
                                        std::uint32_t before, const reference::Slack& slack) const;

    Kind kind_;
    Format target_format_;
    Palette target_palette_;
    Rect area_;
    std::uint32_t pixel_ = 0;
    Color color_;
    DrawOptions options_;
    Remap remap_{};
    Palette own_palette_;
    Palette other_palette_;
    Image image_;
    ConstImageView view_;
    Rect own_part_;
    std::vector<Picture> pictures_;
    std::vector<Sprite> sprites_;
    std::vector<Cell> cells_;
    Grid grid_;
    Offset grid_at_;
};

} // namespace blitloom::test
