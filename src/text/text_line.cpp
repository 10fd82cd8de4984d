#include "text/text_line.hpp"

#include "draw/paint.hpp"

namespace blitloom::detail {
namespace {

constexpr std::int32_t group = PreparedGlyph::row_group;

/// The merged masks of a piece of a line. Its words start at multiples of 64 pixels, where the target's cache lines do.
class LineMask {
public:
    static constexpr Size largest{2048, 32};

    /// `first` is at or before the piece's corner. Its row is a multiple of `group` from the top of the line.
    LineMask(Point first, const Area& piece)
        : first_(first), columns_(BitPlane::columns_for(piece.box().right - first.x)),
          rows_((piece.box().bottom - first.y + group - 1) & -group) {
        std::fill_n(words_.begin(), (columns_ + 2) * rows_ + BitPlane::spare_rows, 0);
    }

    void add(const TextLine& line) {
        text_kernels().merge(line.glyphs, {plane(), columns_, static_cast<std::int32_t>(line.top - first_.y)});
    }

    void add(const Area& rule) {
        for (std::int32_t y = rule.y(); y < rule.box().bottom; ++y) {
            for_each_word(rule.x() - first_.x, rule.box().right - first_.x, [&](std::int32_t word, std::uint64_t bits) {
                *plane().at(first_.x + word * BitPlane::word_bits, y) |= bits;
            });
        }
    }

    [[nodiscard]] BitPlane plane() { return {words_.data() + rows_, rows_, first_}; }

private:
    Point first_;
    std::int32_t columns_;
    std::int32_t rows_;
    /// With a spare column on each side.
    alignas(cache_line) std::array<std::uint64_t, BitPlane::words_for({largest.width + 64, largest.height})> words_;
};

void paint_masks(const TextLine& line, const RenderTarget& target, const Area& part) {
    constexpr Size step = LineMask::largest;
    for (std::int64_t y = line.top + ((part.y() - line.top) & -group); y < part.box().bottom; y += step.height) {
        for (std::int64_t x = part.x() & -64; x < part.box().right; x += step.width) {
            const Area piece = clip({x, y}, {x + step.width, y + step.height}, part.box());
            LineMask mask({saturate(x), saturate(y)}, piece);
            mask.add(line);
            for (const Box& rule : line.rules) {
                mask.add(clip(rule, piece.box()));
            }
            paint(target, Direct{line.fill}, MaskView::of(mask.plane(), piece.x(), piece.y()), piece, piece);
        }
    }
}

void paint_sprites(const TextLine& line, const Effect& effect, const RenderTarget& target, const Area& part) {
    for (const auto& [glyph, form, left] : line.glyphs) {
        const Point offset = glyph->glyph.offset;
        const Offset at{std::int64_t{left} - glyph->ink.left + offset.x, line.top + offset.y};
        if (const Area area = clip_form(*form, at, part.box()); !area.empty()) {
            paint(target, *form, at, area, effect);
        }
    }
    for (const Box& rule : line.rules) {
        if (const Area area = clip(rule, part.box()); !area.empty()) {
            paint(target, Direct{line.fill}, area, area);
        }
    }
}

} // namespace

void TextLine::paint(const RenderTarget& target, const Area& part) const {
    effect ? paint_sprites(*this, *effect, target, part) : paint_masks(*this, target, part);
}

} // namespace blitloom::detail
