#include "text/text_line.hpp"

#include "draw/paint.hpp"

#include <cstring>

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

/// Glyphs that follow each other without overlapping. Blending them in one go gives the pixels that blending each
/// would, in fewer vectors, of which none waits for its neighbour's store.
class CoverageRun {
public:
    static constexpr Size largest{512, 64};

    /// Takes as many of the first glyphs as it can, which may be none.
    explicit CoverageRun(std::span<const LineGlyph> glyphs)
        : left_(glyphs[0].left), top_(glyphs[0].glyph->ink.top), bottom_(top_) {
        std::size_t count = 0;
        for (; count < glyphs.size(); ++count) {
            const Box& ink = glyphs[count].glyph->ink;
            const std::int64_t x = glyphs[count].left - left_;
            const std::int32_t top = std::min(top_, ink.top);
            const std::int32_t bottom = std::max(bottom_, ink.bottom);
            if (x < width_ || x + ink.right - ink.left > largest.width || bottom - top > largest.height) {
                break;
            }
            width_ = static_cast<std::int32_t>(x) + ink.right - ink.left;
            top_ = top;
            bottom_ = bottom;
        }
        glyphs_ = glyphs.first(count);
    }

    [[nodiscard]] std::size_t size() const { return glyphs_.size(); }

    void paint(const TextLine& line, const RenderTarget& target, const Area& part) const {
        const Offset corner{left_, line.top + top_};
        const Area area = clip(corner, {left_ + width_, line.top + bottom_}, part.box());
        if (area.empty()) {
            return;
        }
        // The padding of a glyph's rows falls on those that follow it, which are copied later.
        constexpr std::ptrdiff_t block = sizeof(PreparedGlyph::CoverageBlock);
        const std::ptrdiff_t stride = width_ + block;
        std::array<std::uint8_t, block + (largest.width + block) * largest.height> room;
        std::uint8_t* const coverage = room.data() + block;
        std::fill_n(room.begin(), block + stride * (bottom_ - top_), 0);
        for (const LineGlyph& placed : glyphs_) {
            const Box ink = placed.glyph->ink;
            const std::ptrdiff_t blocks = (ink.right - ink.left + block - 1) / block;
            for (std::ptrdiff_t column = 0; column < blocks; ++column) {
                std::uint8_t* const to = coverage + (ink.top - top_) * stride + (placed.left - left_) + column * block;
                const PreparedGlyph::CoverageBlock* const from = placed.glyph->coverage.data() + column;
                for (std::ptrdiff_t y = 0; y < ink.bottom - ink.top; ++y) {
                    std::memcpy(to + y * stride, from + y * blocks, block);
                }
            }
        }
        Block job = block_of(target, area, coverage + (area.y() - corner.y) * stride + (area.x() - corner.x), stride);
        job.operands = line.effect->operands;
        text_kernels().blend_coverage(job);
    }

private:
    std::span<const LineGlyph> glyphs_;
    std::int64_t left_;
    std::int32_t width_ = 0;
    /// From the top of the line.
    std::int32_t top_;
    std::int32_t bottom_;
};

void paint_sprites(const TextLine& line, const Effect& effect, const RenderTarget& target, const Area& part) {
    for (std::span<const LineGlyph> rest = line.glyphs; !rest.empty();) {
        if (line.blends_coverage && target.clip == nullptr) {
            if (const CoverageRun run(rest); run.size() > 0) {
                run.paint(line, target, part);
                rest = rest.subspan(run.size());
                continue;
            }
        }
        const auto& [glyph, form, left] = rest.front();
        const Point offset = glyph->glyph.offset;
        const Offset at{std::int64_t{left} - glyph->ink.left + offset.x, line.top + offset.y};
        if (const Area area = clip_form(*form, at, part.box()); !area.empty()) {
            paint(target, *form, at, area, effect);
        }
        rest = rest.subspan(1);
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
