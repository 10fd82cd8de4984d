#include "draw/paint.hpp"

#include <algorithm>
#include <bit>

namespace blitloom::detail {
namespace {

/// The most that has its masks combined at a time.
constexpr Size mask_piece{512, 64};

using MaskColumn = std::array<std::uint64_t, mask_piece.height>;
constexpr MaskColumn full_column = [] {
    MaskColumn words{};
    words.fill(~std::uint64_t{0});
    return words;
}();

void make_idle_stores() {
    [[maybe_unused]] volatile std::uint32_t idle = 0;
#pragma GCC unroll 16
    for (int count = 0; count < 48; ++count) {
        idle = 0;
    }
}

/// For a target that crowds the cache. The processor fetches the lines of all its queued stores at once, and those of
/// more than a dozen rows would push each other out before they are written. So a narrow draw goes in strips, with
/// enough idle stores between them to fill that queue, which is more than twice as fast.
template <class Visit>
[[gnu::always_inline]] inline void by_strips(const RenderTarget& target, const Area& area, Visit visit) {
    const bool is_narrow = area.width() * target.pixel_bytes < 512 && area.height() > 20;
    const std::int32_t rows = is_narrow ? 12 : area.height();
    for (std::int64_t y = area.y(); y < area.box().bottom; y += rows) {
        visit(clip({area.x(), y}, {area.box().right, y + rows}, area.box()));
        if (is_narrow) {
            make_idle_stores();
        }
    }
}

/// For a target that splits draws. Calls `visit` for each part of an area that needs no mask, and returns true, unless
/// the clip list has many boxes.
template <class Visit>
[[gnu::always_inline]] inline bool by_boxes(const RenderTarget& target, const Area& area, Visit visit) {
    if (target.clip == nullptr) {
        by_strips(target, area, visit);
        return true;
    }
    const FewBoxes* few = target.clip->few();
    if (few == nullptr) {
        return false;
    }
    for (std::uint32_t bits = target.kernels->touching(*few, area.box()); bits != 0; bits &= bits - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(bits));
        visit(clip(Box{few->left[i], few->top[i], few->right[i], few->bottom[i]}, area.box()));
    }
    return true;
}

/// Draws through the target's clip mask and the draw's own, which starts at the corner of `whole`.
[[gnu::noinline]] void paint_through_masks(const RenderTarget& target, const Direct& direct, const MaskView& own,
                                           const Area& whole, const Area& part) {
    std::array<std::uint64_t, BitPlane::words_for(mask_piece)> words;
    for (std::int64_t y = part.y(); y < part.box().bottom; y += mask_piece.height) {
        for (std::int64_t x = part.x(); x < part.box().right; x += mask_piece.width) {
            const Area step = clip({x, y}, {x + mask_piece.width, y + mask_piece.height}, part.box());
            const Coverage coverage = target.kernels->meet(own.moved(step.x() - whole.x(), step.y() - whole.y()),
                                                           target.clip->at(step), step.rect().size(), words.data());
            if (coverage != Coverage::none) {
                Block block = block_of(target, direct, whole, step);
                block.mask = {coverage == Coverage::all ? nullptr : words.data(), block.height};
                direct.how.kernel(block);
            }
        }
    }
}

/// A form as a direct draw with a mask, from one of its pixels on.
[[gnu::always_inline]] inline std::pair<Direct, MaskView> cut(const Form& form, const BoundKernel& how, Point from,
                                                              std::int32_t width) {
    return {{how, form.pixels() + from.y * form.stride + std::ptrdiff_t{from.x} * form.pixel_bytes, form.stride,
             form.pixel_bytes},
            form.wants_mask(width) ? MaskView::of(form.plane(form.visible), from.x, from.y) : MaskView{}};
}

BoundKernel plain_kernel(const RenderTarget& target, const Form& form) {
    const FormatKernels& kernels = *target.format_kernels;
    return {form.kind == Form::Kind::blended ? kernels[Blender::over].block : kernels.copy, {unit_factor}};
}

[[gnu::noinline]] void paint_cut_through_masks(const RenderTarget& target, const Form& form, Point from,
                                               const Area& area) {
    const auto [direct, own] = cut(form, plain_kernel(target, form), from, area.width());
    paint_through_masks(target, direct, own, area, area);
}

} // namespace

RenderTarget::RenderTarget(const Kernels& table, const ImageView& image, Point origin)
    : pixels(image.row(0)), stride(image.stride()), pixel_bytes(bytes_per_pixel(image.format())),
      origin_offset(origin.y * stride + origin.x * pixel_bytes), kernels(&table),
      format_kernels(&table[image.format()]), left(table.may_overhang ? INT32_MIN : origin.x),
      right(table.may_overhang ? std::int64_t{1} << 32 : origin.x + image.width()), format(image.format()),
      outgrows_cache(std::int64_t{image.width()} * image.height() > (20 << 20) / pixel_bytes),
      crowds_cache(stride % 4096 == 0) {}

void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area) {
    const auto [direct, own] = cut(form, plain_kernel(target, form), from, area.width());
    Block block = block_of(target, area, direct.source, direct.source_stride);
    block.mask = own;
    block.operands = direct.how.operands;
    direct.how.kernel(block);
}

void paint_split(const RenderTarget& target, const Form& form, Offset at, const Area& area) {
    if (by_boxes(target, area, [&](const Area& part) { paint_unclipped(target, form, at, part); })) {
        return;
    }
    const Point from = inset(form, at, area);
    const FormWindow window(target, form, from, area);
    if (!window.fits() || area.height() > mask_piece.height) {
        return paint_cut_through_masks(target, form, from, area);
    }
    alignas(cache_line) MaskColumn words;
    if (target.kernels->meet_rows(form.visible + from.y, from.x, target.clip->at(area), area.rect().size(),
                                  words.data())) {
        window.paint(words.data());
    }
}

void paint_split(const RenderTarget& target, const Direct& direct, const Area& whole, const Area& part) {
    if (by_boxes(target, part, [&](const Area& box) { direct.how.kernel(block_of(target, direct, whole, box)); })) {
        return;
    }
    if (part.width() > BitPlane::word_bits || part.height() > mask_piece.height) {
        return paint_through_masks(target, direct, {}, whole, part);
    }
    alignas(cache_line) MaskColumn words;
    if (target.kernels->meet_rows(full_column.data(), 0, target.clip->at(part), part.rect().size(), words.data())) {
        Block block = block_of(target, direct, whole, part);
        block.mask.words = words.data();
        direct.how.kernel(block);
    }
}

void paint(const RenderTarget& target, const Direct& direct, const MaskView& mask, const Area& whole,
           const Area& part) {
    const auto paint_box = [&](const Area& box) {
        Block block = block_of(target, direct, whole, box);
        block.mask = mask.moved(box.x() - whole.x(), box.y() - whole.y());
        direct.how.kernel(block);
    };
    if (!target.splits_draws()) {
        paint_box(part);
    } else if (!by_boxes(target, part, paint_box)) {
        paint_through_masks(target, direct, mask, whole, part);
    }
}

void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area, Effect effect) {
    const BlendKernels& kernels = (*target.format_kernels)[effect.blender(form)];
    const auto [direct, own] = cut(form, {kernels.block, effect.operands}, from, area.width());
    paint(target, direct, own, area, area);
}

void paint(const RenderTarget& target, const Command& command, const Area& part) {
    if (command.drawable == nullptr) {
        return paint(target, command.direct, command.area, part);
    }
    if (target.clip != nullptr) {
        RenderTarget unclipped = target;
        unclipped.clip = nullptr;
        if (by_boxes(target, part, [&](const Area& box) { command.drawable->paint(unclipped, box); })) {
            return;
        }
    }
    command.drawable->paint(target, part);
}

} // namespace blitloom::detail
