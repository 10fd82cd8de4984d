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

/// A Form::Kernel that hands the rows to a BlockKernel.
template <BlockKernel Walk, bool Masked>
void walk_form(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top, std::int32_t rows,
               const std::uint64_t* mask) {
    Walk({target,
          stride,
          form.pixels() + top * form.stride,
          form.stride,
          form.trimmed.width,
          rows,
          {Masked ? mask : nullptr, form.trimmed.height},
          {unit_factor}});
}

struct ShortForm {
    template <class Row>
    static HWY_INLINE Form::Kernel with(const Form& /*form*/) {
        return walk_form<WalkShort::with<Row>, Row::masked>;
    }
};

inline constexpr std::int32_t sliver_width = HWY_MIN(HWY_MAX(lanes_of<std::uint32_t>, 8), 16);

template <class Op>
HWY_INLINE void draw_slivers(std::uint8_t* target, std::ptrdiff_t stride, const Slivers& slivers, std::int32_t top,
                             std::int32_t rows, Operands operands) {
    constexpr std::int32_t n = HWY_MIN(lanes_of<std::uint32_t>, sliver_width);
    // A sliver's pixels outside its mask are clear, and blending those changes nothing. Hardware masks are used all the
    // same, since with them a sliver may hang over the form's edge.
    constexpr bool masked = hardware_masks || !Op::skips_clear;
    const Sliver* const end = slivers.places + slivers.row_starts[top + rows];
    const std::uint32_t* pixels = slivers.pixels + std::size_t{slivers.row_starts[top]} * sliver_width;
    for (const Sliver* next = slivers.places + slivers.row_starts[top]; next != end; ++next, pixels += sliver_width) {
        const Sliver sliver = *next;
        auto* at = reinterpret_cast<std::uint32_t*>(target + (sliver.y - top) * stride) + sliver.x;
        prefetch_for_writing(reinterpret_cast<std::uint8_t*>(at + sliver_width / 2) + 2 * stride);
        for (std::int32_t x = 0; x < sliver_width; x += n) {
            Step<Padded<Op>, n>::template run<masked>(at + x, pixels + x, sliver.mask >> x, operands);
        }
    }
}

inline void slivered_form(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top,
                          std::int32_t rows, const std::uint64_t* /*mask*/) {
    // The two kinds share cache lines, so they take turns of a few rows.
    const std::int32_t step = form.kind == Form::Kind::blended ? 16 : rows;
    for (std::int32_t y = 0; y < rows; y += step) {
        const std::int32_t count = HWY_MIN(rows - y, step);
        draw_slivers<Copy<std::uint32_t>>(target + y * stride, stride, form.opaque_slivers, top + y, count, {});
        draw_slivers<Over>(target + y * stride, stride, form.soft_slivers, top + y, count, {});
    }
}

/// Rows of an effect form. `Cheap` is for an operation that costs less than finding out where it is needed.
template <class Op, bool Cheap = false>
void draw_effect(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top, std::int32_t rows,
                 Operands operands) {
    const std::int32_t width = form.trimmed.width;
    const bool narrow = width <= BitPlane::word_bits;
    if (form.soft_slivers.places != nullptr && !(Cheap && narrow)) {
        return draw_slivers<Op>(target, stride, form.soft_slivers, top, rows, operands);
    }
    constexpr bool masked = !Op::skips_clear;
    const Block block{target,
                      stride,
                      form.pixels() + top * form.stride,
                      form.stride,
                      width,
                      rows,
                      {masked ? form.visible + top : nullptr, form.trimmed.height},
                      operands};
    narrow ? fit<WalkShort, Padded<Op>, masked>(width, block) : walk<Op>(block);
}

/// Binds the general kernels, which serve any width.
template <BlockKernel Walk>
void bind_any_width(Form& form) {
    const std::int32_t width = form.trimmed.width;
    form.draw_masked = width <= BitPlane::word_bits ? walk_form<Walk, true> : nullptr;
    form.draw_rows = form.wants_mask(width) ? walk_form<Walk, true> : walk_form<Walk, false>;
}

template <class Op>
void bind_operation(Form& form) {
    bind_any_width<walk<Op>>(form);
    const std::int32_t width = form.trimmed.width;
    if (width <= BitPlane::word_bits) {
        form.draw_masked = fit<ShortForm, Padded<Op>, true>(width, form);
    }
    if (form.opaque_slivers.places != nullptr) {
        form.draw_rows = slivered_form;
    } else if (form.wants_mask(width) && form.draw_masked != nullptr) {
        form.draw_rows = form.draw_masked;
    } else if (!form.wants_mask(width) && width <= longest_short_row<Op>) {
        form.draw_rows = fit<ShortForm, Padded<Op>, false>(width, form);
    }
}

/// One of the two binds a form, by whether it has translucent pixels.
template <void (*Opaque)(Form&), void (*Blended)(Form&)>
void bind_form(Form& form) {
    constexpr std::array binders{Opaque, Blended};
    binders[form.kind == Form::Kind::blended ? 1 : 0](form);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
