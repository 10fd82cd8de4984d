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

/// Whole rows of a form, as a block.
HWY_INLINE Block block_of_rows(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows,
                               bool masked, Operands operands = {unit_factor}) {
    return {target,
            stride,
            form.pixels() + rows.top * form.stride,
            form.stride,
            form.trimmed.width,
            rows.count,
            {masked ? form.visible + rows.top : nullptr, form.trimmed.height},
            operands};
}

template <BlockKernel Walk, bool Masked>
void walk_form(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows) {
    Walk(block_of_rows(target, stride, form, rows, Masked));
}

template <class Row>
void walk_window(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows, FormColumns columns,
                 const std::uint64_t* mask) {
    // With hardware masks the window may hang over the edge of the target, so it never moves.
    const std::int32_t shift = hardware_masks ? 0 : columns.shift;
    const std::uint64_t shown = low_bits(columns.count) << columns.first;
    Block block = block_of_rows(target, stride, form, rows, false);
    block.source += shift * std::ptrdiff_t{sizeof(typename Row::Op::Source)};
    walk_short<Row>(block, [&] {
        const std::uint64_t word = *mask++;
        return (word >> (shift & 63) | word << (-shift & 63)) & shown;
    });
}

struct ShortForm {
    template <class Row>
    static HWY_INLINE void with(Form* const& form) {
        form->draw_rows = walk_form<WalkShort::with<Row>, Row::masked>;
        if constexpr (Row::masked) {
            form->draw_masked = walk_window<Row>;
        }
    }
};

inline constexpr std::int32_t sliver_bytes = HWY_MIN(HWY_MAX(lanes_of<std::uint8_t>, 32), 64);

/// Draws the slivers of one kind.
template <class Op, SliverKind Kind>
class SliverWalk {
public:
    HWY_INLINE SliverWalk(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows,
                          Operands operands)
        : target_(target), stride_(stride), skipped_(rows.top * stride), slivers_(form.slivers), operands_(operands) {
        const std::uint32_t* starts =
            slivers_.row_starts + static_cast<std::ptrdiff_t>(Kind) * form.trimmed.height + rows.top;
        first_ = static_cast<std::ptrdiff_t>(starts[0]);
        end_ = static_cast<std::ptrdiff_t>(starts[rows.count]);
    }

    HWY_INLINE void draw() const {
        if constexpr (only_stores && vectors <= 2) {
            if (end_ - first_ >= group) {
                // The last group steps back, since copying a sliver twice does no harm.
                for (std::ptrdiff_t next = first_; end_ - next > group / 2; next += group) {
                    copy_group<group>(HWY_MIN(next, end_ - group));
                }
                if ((end_ - first_ - 1) % group < group / 2) {
                    copy_group<group / 2>(end_ - group / 2);
                }
                return;
            }
        }
        for (std::ptrdiff_t index = first_; index < end_; ++index) {
            Lane* const at = place_of(index);
            prefetch_for_writing(reinterpret_cast<std::uint8_t*>(at + width / 2) + 3 * stride_);
            for (std::int32_t x = 0; x < width; x += n) {
                S::template run<masked>(at + x, lanes_at(index) + x, mask_of(index) >> x, operands_);
            }
        }
    }

private:
    using Lane = typename Op::Target;
    static constexpr std::int32_t width = sliver_bytes / std::int32_t{sizeof(Lane)};
    static constexpr std::int32_t n = HWY_MIN(lanes_of<Lane>, width);
    static constexpr std::ptrdiff_t vectors = width / n;
    static constexpr std::ptrdiff_t group = 8 / HWY_MIN(vectors, 8);
    using S = Step<Padded<Op>, n>;
    /// A sliver's pixels outside its mask are clear, and blending those changes nothing. Hardware masks are used all
    /// the same, since with them a sliver may hang over the form's edge.
    static constexpr bool masked = Kind != SliverKind::whole && (hardware_masks || !Op::skips_clear);
    static constexpr bool only_stores = Op::verbatim && (hardware_masks || !masked);

    [[nodiscard]] HWY_INLINE Lane* place_of(std::ptrdiff_t index) const {
        const Sliver& place = slivers_.places[index];
        return reinterpret_cast<Lane*>(target_ + (place.y * stride_ - skipped_ + place.x));
    }

    [[nodiscard]] HWY_INLINE const Lane* lanes_at(std::ptrdiff_t index) const {
        return reinterpret_cast<const Lane*>(slivers_.lanes) + index * width;
    }

    [[nodiscard]] HWY_INLINE std::uint64_t mask_of(std::ptrdiff_t index) const {
        hwy::UnsignedFromSize<static_cast<std::size_t>(width / 8)> bits = 0;
        std::memcpy(&bits, slivers_.masks + index * (width / 8), sizeof bits);
        return bits;
    }

    /// All loads come before the first store. That is a quarter faster, since a load waits for the stores before it
    /// whose places are not known yet.
    template <std::ptrdiff_t Count>
    HWY_INLINE void copy_group(std::ptrdiff_t first) const {
        Lane* at[static_cast<std::size_t>(Count * vectors)];
        typename S::Result results[static_cast<std::size_t>(Count * vectors)];
        HWY_UNROLL(8)
        for (std::ptrdiff_t i = 0; i < Count * vectors; ++i) {
            const std::ptrdiff_t index = first + i / vectors;
            const std::ptrdiff_t x = i % vectors * n;
            at[i] = place_of(index) + x;
            results[i] = S::template compute<masked>(at[i], lanes_at(index) + x, mask_of(index) >> x, operands_);
        }
        HWY_UNROLL(8)
        for (std::ptrdiff_t i = 0; i < Count * vectors; ++i) {
            S::template store<masked>(results[i], at[i]);
        }
    }

    std::uint8_t* target_;
    std::ptrdiff_t stride_;
    std::ptrdiff_t skipped_;
    Slivers slivers_;
    Inputs operands_;
    std::ptrdiff_t first_;
    std::ptrdiff_t end_;
};

template <class Lane>
void copy_slivers(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows) {
    SliverWalk<Copy<Lane>, SliverKind::masked>(target, stride, form, rows, {}).draw();
    if constexpr (!hardware_masks) {
        SliverWalk<Copy<Lane>, SliverKind::whole>(target, stride, form, rows, {}).draw();
    }
}

/// Soft and opaque slivers share cache lines, so they take turns of a few rows.
inline void blend_slivers(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows) {
    constexpr std::int32_t step = 16;
    for (std::int32_t y = 0; y < rows.count; y += step) {
        const FormRows turn{rows.top + y, HWY_MIN(rows.count - y, step)};
        SliverWalk<Over, SliverKind::soft>(target + y * stride, stride, form, turn, {}).draw();
        copy_slivers<std::uint32_t>(target + y * stride, stride, form, turn);
    }
}

/// Rows of an effect form. `Cheap` is for an operation that costs less than finding out where it is needed.
template <class Op, bool Cheap = false>
void draw_effect(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows, Operands operands) {
    // A form's pixels have their alpha. Telling the compiler so saves an instruction for each vector.
    operands.extra &= ~std::uint32_t{opaque_source};
    const std::int32_t width = form.trimmed.width;
    const bool narrow = width <= BitPlane::word_bits;
    if (!(Cheap && narrow) && form.slivers.places != nullptr) {
        return SliverWalk<Op, SliverKind::soft>(target, stride, form, rows, operands).draw();
    }
    constexpr bool masked = !Op::skips_clear;
    if (narrow) {
        return fit<WalkShort, Padded<Op>, masked>(width, block_of_rows(target, stride, form, rows, masked, operands));
    }
    walk<Op>(block_of_rows(target, stride, form, rows, masked, operands));
}

/// Has a form drawn from its slivers. Returns false if it has none.
inline bool bind_slivers(Form& form) {
    if (form.slivers.places == nullptr) {
        return false;
    }
    form.draw_rows = form.kind == Form::Kind::blended
                         ? blend_slivers
                         : (form.pixel_bytes == 4 ? copy_slivers<std::uint32_t> : copy_slivers<std::uint8_t>);
    return true;
}

/// Binds the general kernels, which serve any width.
template <BlockKernel Walk>
void bind_any_width(Form& form) {
    if (!bind_slivers(form)) {
        form.draw_rows = form.wants_mask(form.trimmed.width) ? walk_form<Walk, true> : walk_form<Walk, false>;
    }
}

template <class Op>
void bind_operation(Form& form) {
    const std::int32_t width = form.trimmed.width;
    const bool narrow = width <= BitPlane::word_bits;
    if (narrow) {
        fit<ShortForm, Padded<Op>, true>(width, &form);
    }
    if (form.slivers.places != nullptr || (form.wants_mask(width) ? !narrow : width > longest_short_row<Op>)) {
        bind_any_width<walk<Op>>(form);
    } else if (!form.wants_mask(width)) {
        fit<ShortForm, Padded<Op>, false>(width, &form);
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
