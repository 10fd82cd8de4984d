// Drawing whole rows of prepared sprites, with every choice made beforehand.

#if defined(BLITLOOM_FORMS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_FORMS_INL
#undef BLITLOOM_FORMS_INL
#else
#define BLITLOOM_FORMS_INL
#endif

#include "kernels/operations-inl.hpp"
#include "kernels/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// For whole rows of a form, which may be read past their end and whose masks are clear there.
template <class Base>
struct Padded : Base {
    static constexpr bool padded = true;
};

/// `Walk` draws a block.
template <void (*Walk)(const Block&), bool Masked>
void walk_form(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top, std::int32_t rows,
               const std::uint64_t* mask) {
    Walk({target,
          stride,
          form.pixels + top * form.stride,
          form.stride,
          form.trimmed.width,
          rows,
          {Masked ? mask : nullptr, form.trimmed.height}});
}

struct ShortForm {
    template <class Row>
    static HWY_INLINE Form::Kernel with(const Form& /*form*/) {
        return walk_form<WalkShort::with<Row>, Row::masked>;
    }
};

template <class Op>
HWY_INLINE void draw_slivers(std::uint8_t* target, std::ptrdiff_t stride, const Slivers& slivers, std::int32_t top,
                             std::int32_t rows) {
    constexpr std::int32_t n = HWY_MIN(lanes_of<std::uint32_t>, Sliver::width);
    const Sliver* const end = slivers.places + slivers.row_starts[top + rows];
    const std::uint32_t* pixels = slivers.pixels + std::size_t{slivers.row_starts[top]} * Sliver::width;
    for (const Sliver* next = slivers.places + slivers.row_starts[top]; next != end; ++next, pixels += Sliver::width) {
        const Sliver sliver = *next;
        auto* at = reinterpret_cast<typename Op::Target*>(target + (sliver.y - top) * stride) + sliver.x;
        __builtin_prefetch(reinterpret_cast<std::uint8_t*>(at + Sliver::width / 2) + 2 * stride, 1);
        if (!hardware_masks && sliver.mask == low_bits(Sliver::width)) {
            for (std::int32_t x = 0; x < Sliver::width; x += n) {
                Step<Op, n>::template run<false>(at + x, pixels + x, 0, 0);
            }
            continue;
        }
        for (std::int32_t x = 0; x < Sliver::width; x += n) {
            Step<Padded<Op>, n>::template run<true>(at + x, pixels + x, sliver.mask >> x, 0);
        }
    }
}

inline void slivered_form(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top,
                          std::int32_t rows, const std::uint64_t* /*mask*/) {
    // The two kinds share cache lines, so they take turns.
    const std::int32_t turn = form.kind == Form::Kind::blended ? 16 : rows;
    for (std::int32_t y = 0; y < rows; y += turn) {
        const std::int32_t count = HWY_MIN(rows - y, turn);
        draw_slivers<Copy<std::uint32_t>>(target + y * stride, stride, form.opaque_slivers, top + y, count);
        draw_slivers<Over>(target + y * stride, stride, form.soft_slivers, top + y, count);
    }
}

template <class Op>
void equip_for(Form& form) {
    const std::int32_t width = form.trimmed.width;
    if (width <= BitPlane::word_bits) {
        form.draw_masked = fit<ShortForm, Padded<Op>, true>(width, form);
    }
    if (form.opaque_slivers.places != nullptr) {
        form.draw_rows = slivered_form;
    } else if (!form.wants_mask(width) && width <= longest_short_row<Op>) {
        form.draw_rows = fit<ShortForm, Padded<Op>, false>(width, form);
    } else if (!form.wants_mask(width)) {
        form.draw_rows = walk_form<walk<Op>, false>;
    } else {
        form.draw_rows = form.draw_masked != nullptr ? form.draw_masked : walk_form<walk<Op>, true>;
    }
}

/// `Blend` is the operation for translucent pixels.
template <class T, class Blend>
void equip(Form& form) {
    form.kind == Form::Kind::blended ? equip_for<Blend>(form) : equip_for<Copy<T>>(form);
}

/// Tiles go a few pixel rows at a time. Memory takes that stream far faster than one tile after another, and the rows
/// of repeated tiles stay in the first-level cache.
struct WalkTiles {
    template <class Row, std::int32_t Rows>
    static HWY_INLINE void cross(const Row& row, const TileLine& line, std::ptrdiff_t y) {
        using Op = typename Row::Op;
        std::uint8_t* const start = line.target + y * line.target_stride;
        const std::ptrdiff_t pixel_offset = (line.top + y) * line.form->stride;
        const std::ptrdiff_t mask_offset =
            reinterpret_cast<const std::uint8_t*>(line.form->visible + line.top + y) - line.form->pixels;
        const std::ptrdiff_t source_stride = line.form->stride;
        for (const TileLine::Tile tile : line.tiles) {
            for (std::ptrdiff_t i = 0; i < Rows; ++i) {
                auto* target = reinterpret_cast<typename Op::Target*>(start + i * line.target_stride) + tile.x;
                row.draw(target,
                         reinterpret_cast<const typename Op::Source*>(tile.pixels + pixel_offset + i * source_stride),
                         Row::masked ? reinterpret_cast<const std::uint64_t*>(tile.pixels + mask_offset)[i] : 0);
            }
        }
    }

    template <class Row>
    static HWY_INLINE void with(const TileLine& shared) {
        const TileLine line = shared;
        const Row row(line.form->trimmed.width, 0);
        std::ptrdiff_t y = 0;
        constexpr std::int32_t together = lanes_of<std::uint32_t> == 1 ? 1 : 4;
        for (; y + together <= line.rows; y += together) {
            cross<Row, together>(row, line, y);
        }
        for (; y < line.rows; ++y) {
            cross<Row, 1>(row, line, y);
        }
    }
};

template <class T, class Blend>
void tile_line(const TileLine& line) {
    const std::int32_t width = line.form->trimmed.width;
    if (line.form->kind == Form::Kind::blended) {
        fit<WalkTiles, Padded<Blend>, false>(width, line);
    } else if (line.form->kind == Form::Kind::masked) {
        fit<WalkTiles, Padded<Copy<T>>, true>(width, line);
    } else {
        fit<WalkTiles, Padded<Copy<T>>, false>(width, line);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
