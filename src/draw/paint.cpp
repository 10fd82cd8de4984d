#include "draw/paint.hpp"

#include <algorithm>
#include <bit>

namespace blitloom::detail {
namespace {

/// The most that has its masks combined at a time.
constexpr Size meeting{512, 64};

using Column = std::array<std::uint64_t, meeting.height>;
constexpr Column full_column = [] {
    Column words{};
    words.fill(~std::uint64_t{0});
    return words;
}();

/// If the stage's clip list has few boxes, calls `visit` for each part of an area inside one, and returns true.
template <class Visit>
[[gnu::always_inline]] inline bool by_boxes(const Stage& stage, const Area& area, Visit visit) {
    const FewBoxes* few = stage.clip->few();
    if (few == nullptr) {
        return false;
    }
    for (std::uint32_t bits = stage.kernels.touching(*few, area.box()); bits != 0; bits &= bits - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(bits));
        visit(clip(Box{few->left[i], few->top[i], few->right[i], few->bottom[i]}, area.box()));
    }
    return true;
}

/// Draws through the stage's clip mask and the draw's own, which starts at the corner of `whole`.
[[gnu::noinline]] void paint_masked(const Stage& stage, const Direct& direct, const MaskView& own, const Area& whole,
                                    const Area& part) {
    std::array<std::uint64_t, BitPlane::words_for(meeting)> words;
    for (std::int64_t y = part.y(); y < part.box().bottom; y += meeting.height) {
        for (std::int64_t x = part.x(); x < part.box().right; x += meeting.width) {
            const Area step = clip({x, y}, {x + meeting.width, y + meeting.height}, part.box());
            const Coverage coverage = stage.kernels.meet(own.moved(step.x() - whole.x(), step.y() - whole.y()),
                                                         stage.clip->at(step), step.rect().size(), words.data());
            if (coverage != Coverage::none) {
                Block block = block_of(stage, direct, whole, step);
                block.mask = {coverage == Coverage::all ? nullptr : words.data(), block.height};
                direct.kernel(block);
            }
        }
    }
}

/// A form as a plain draw, from one of its pixels on.
[[gnu::always_inline]] inline std::pair<Direct, MaskView> cut(const Stage& stage, const Form& form, Point from,
                                                              std::int32_t width) {
    const bool blended = form.kind == Form::Kind::blended;
    const std::size_t depth = blended ? 2 : stage.depth;
    return {{(blended ? stage.kernels.over : stage.kernels.copy)[stage.depth],
             form.pixels + from.y * form.stride + (std::ptrdiff_t{from.x} << depth), form.stride, depth},
            form.wants_mask(width) ? MaskView::of(form.plane(form.visible), from.x, from.y) : MaskView{}};
}

void paint_cut_and_masked(const Stage& stage, const Form& form, Point from, const Area& area) {
    const auto [direct, own] = cut(stage, form, from, area.width());
    paint_masked(stage, direct, own, area, area);
}

void paint_piece(const Stage& stage, const Command& command, const Area& part) {
    if (const auto* staged = std::get_if<Staged>(&command.how)) {
        paint(stage, *staged, part);
    } else {
        paint(stage, std::get<Tiles>(command.how), part);
    }
}

} // namespace

void paint_cut(const Stage& stage, const Form& form, Point from, const Area& area) {
    const auto [direct, own] = cut(stage, form, from, area.width());
    Block block = stage.block(area, direct.source, direct.source_stride);
    block.mask = own;
    direct.kernel(block);
}

void paint_clipped(const Stage& stage, const Form& form, Offset at, const Area& area) {
    if (by_boxes(stage, area, [&](const Area& part) { paint_unclipped(stage, form, at, part); })) {
        return;
    }
    const Point from = inset(form, at, area);
    if (form.draw_masked == nullptr || area.width() != form.trimmed.width || area.height() > meeting.height) {
        return paint_cut_and_masked(stage, form, from, area);
    }
    alignas(cache_line) Column words;
    if (stage.kernels.meet_rows(form.visible + from.y, stage.clip->at(area), area.rect().size(), words.data())) {
        form.draw_masked(stage.at(area.x(), area.y()), stage.stride, form, from.y, area.height(), words.data());
    }
}

void paint_clipped(const Stage& stage, const Direct& direct, const Area& whole, const Area& part) {
    if (by_boxes(stage, part, [&](const Area& box) { direct.kernel(block_of(stage, direct, whole, box)); })) {
        return;
    }
    if (part.width() > BitPlane::word_bits || part.height() > meeting.height) {
        return paint_masked(stage, direct, {}, whole, part);
    }
    alignas(cache_line) Column words;
    if (stage.kernels.meet_rows(full_column.data(), stage.clip->at(part), part.rect().size(), words.data())) {
        Block block = block_of(stage, direct, whole, part);
        block.mask.words = words.data();
        direct.kernel(block);
    }
}

void paint(const Stage& stage, const Command& command, const Area& part) {
    if (const auto* direct = std::get_if<Direct>(&command.how)) {
        return paint(stage, *direct, command.area, part);
    }
    Stage unclipped = stage;
    unclipped.clip = nullptr;
    if (stage.clip == nullptr ||
        !by_boxes(stage, part, [&](const Area& box) { paint_piece(unclipped, command, box); })) {
        paint_piece(stage, command, part);
    }
}

} // namespace blitloom::detail
