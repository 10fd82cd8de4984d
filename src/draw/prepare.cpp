// A sprite's forms are made by drawing it, so that they cannot disagree with a draw of its pixels.

#include "draw/prepare.hpp"

#include <blitloom/canvas.hpp>

#include "draw/misuse.hpp"
#include "draw/sampler.hpp"
#include "draw/slivers.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace blitloom::detail {
namespace {

/// The draw that copies a sprite into a form.
DrawOptions options_for(const SpriteData& sprite, FormKey key) {
    const Size size = flipped(sprite.pixels.size(), key.flip);
    return {.key = sprite.key,
            .flip = key.flip,
            .size = Size{size.width * key.scale, size.height * key.scale},
            .blend = Blend::copy};
}

/// Which pixels of a sprite a draw shows, and which of those are opaque.
class Outline {
public:
    Outline(const ConstImageView& pixels, DrawOptions copy)
        : size_(*copy.size), words_(2 * BitPlane::words_for(size_)) {
        const Palette all_opaque;
        copy.palette = pixels.format() == Format::indexed8 && pixels.palette() == nullptr ? &all_opaque : nullptr;
        const Box whole{0, 0, size_.width, size_.height};
        const std::int32_t width = std::min(size_.width, largest_chunk.width);
        const std::int32_t rows = chunk_pixels / width;
        for (std::int64_t y = 0; y < size_.height; y += rows) {
            for (std::int64_t x = 0; x < size_.width; x += width) {
                trace(pixels, copy, clip({x, y}, {x + width, y + rows}, whole));
            }
        }
    }

    [[nodiscard]] BitPlane visible() { return {words_.data(), size_.height, {}}; }
    [[nodiscard]] BitPlane opaque() { return {words_.data() + words_.size() / 2, size_.height, {}}; }

    [[nodiscard]] bool translucent() { return !std::equal(visible().words, opaque().words, opaque().words); }

    /// Whether every pixel of a rectangle around the visible ones is visible.
    [[nodiscard]] bool fills(Rect around) {
        const std::int64_t pixels = std::transform_reduce(visible().words, opaque().words, std::int64_t{0}, std::plus(),
                                                          [](std::uint64_t word) { return std::popcount(word); });
        return pixels == std::int64_t{around.width} * around.height;
    }

    /// The smallest rectangle around the visible pixels.
    [[nodiscard]] Rect bounds() {
        Box box{size_.width, size_.height, 0, 0};
        for (std::int64_t x = 0; x < size_.width; x += BitPlane::word_bits) {
            for (std::int32_t y = 0; y < size_.height; ++y) {
                if (const std::uint64_t word = *visible().at(saturate(x), y); word != 0) {
                    box = {std::min(box.left, saturate(x + std::countr_zero(word))), std::min(box.top, y),
                           std::max(box.right, saturate(x + 64 - std::countl_zero(word))), std::max(box.bottom, y + 1)};
                }
            }
        }
        return box.empty() ? Rect{} : box.rect();
    }

private:
    void trace(const ConstImageView& source, const DrawOptions& copy, const Area& chunk) {
        const Size size = chunk.rect().size();
        std::array<std::uint32_t, chunk_pixels + scratch_slack> pixels;
        std::fill_n(pixels.begin(), size.width * size.height, 0);
        const ImageView view(pixels.data(), size, std::ptrdiff_t{size.width} * 4, Format::argb8888);
        Canvas(view).draw(source, {-chunk.x(), -chunk.y()}, copy);
        const auto match = kernels()[Format::argb8888].match;
        match({view.row(0), size, ~0U, 0, false, visible().at(chunk.x(), chunk.y()), size_.height, false});
        match(
            {view.row(0), size, alpha_bits, alpha_bits, true, opaque().at(chunk.x(), chunk.y()), size_.height, false});
    }

    Size size_;
    std::vector<std::uint64_t> words_;
};

/// Rounded up to the vector that will load a row, so that no load crosses a cache line.
std::size_t padded_row(std::size_t bytes) {
    return bytes <= cache_line ? std::max<std::size_t>(std::bit_ceil(bytes), 16) : (bytes + 63) & ~std::size_t{63};
}

/// Small sprites of one size are drawn fastest by one loop of one length, so they keep it unless much is saved.
Rect worth_keeping(Rect visible, Size whole) {
    if (std::max(whole.width, whole.height) > TileLine::widest) {
        return visible;
    }
    const std::int32_t saved = whole.width * whole.height - visible.width * visible.height;
    return saved >= std::max(whole.width * whole.height / 4, 256) ? visible : Rect{0, 0, whole.width, whole.height};
}

/// Makes none where drawing the rows is as fast.
SliverCutter cut_slivers(Outline& outline, Rect trimmed, Form::Kind kind, FormKey key) {
    // The largest forms are seldom drawn at their whole width.
    constexpr std::int32_t longest_side = 1024;
    const Kernels& table = kernels();
    const std::int32_t pixel_bytes = bytes_per_pixel(key.format);
    if (kind == Form::Kind::solid || (kind == Form::Kind::blended && pixel_bytes != 4) || key.use == FormUse::decoded ||
        std::max(trimmed.width, trimmed.height) > longest_side ||
        (!table.may_overhang && trimmed.width * pixel_bytes < table.sliver_bytes)) {
        return {};
    }
    const std::int32_t vectors_across = (trimmed.width * pixel_bytes - 1) / table.sliver_bytes + 1;
    if (key.use == FormUse::effect) {
        SliverCutter slivers(outline.visible(), {}, trimmed, pixel_bytes);
        // A sliver costs a little more than a vector of a row, and far more if it has to wait.
        const auto vectors = static_cast<std::size_t>(vectors_across) * static_cast<std::size_t>(trimmed.height);
        const bool narrow = trimmed.width <= BitPlane::word_bits;
        return narrow && 5 * slivers.count() + 12 * slivers.overlaps() > 4 * vectors ? SliverCutter() : slivers;
    }
    if (kind == Form::Kind::blended) {
        return vectors_across > 4 ? SliverCutter(outline.visible(), outline.opaque(), trimmed, pixel_bytes)
                                  : SliverCutter();
    }
    // Three bytes have no fast rows, since their mask must be tripled.
    const bool pays = vectors_across > 2 || pixel_bytes == 3;
    // An index is copied even if its colour is translucent.
    return pays ? SliverCutter(outline.visible(), outline.visible(), trimmed, pixel_bytes) : SliverCutter();
}

OwnedForm make_form(const SpriteData& sprite, FormKey key) {
    const DrawOptions copy = options_for(sprite, key);
    check_source(key.format, sprite.pixels.format(), sprite.pixels.palette() != nullptr, copy);

    Outline outline(sprite.pixels, copy);
    const Rect bounds =
        key.use == FormUse::decoded ? Rect{0, 0, copy.size->width, copy.size->height} : outline.bounds();
    if (bounds.empty()) {
        return allocate_form(0);
    }
    const Rect trimmed = worth_keeping(bounds, *copy.size);
    const bool blended = key.format != Format::indexed8 && outline.translucent();
    const Form::Kind kind =
        blended ? Form::Kind::blended : (outline.fills(trimmed) ? Form::Kind::solid : Form::Kind::masked);
    const Format format = blended ? working_format(key.format) : key.format;
    const SliverCutter slivers = cut_slivers(outline, trimmed, kind, key);

    // The masks follow the pixels, so that forms of one size and kind have one layout.
    const std::size_t stride =
        padded_row(static_cast<std::size_t>(std::ptrdiff_t{trimmed.width} * bytes_per_pixel(format)));
    const std::size_t pixel_bytes = stride * static_cast<std::size_t>(trimmed.height);
    const std::size_t plane_words = BitPlane::words_for(trimmed.size());
    const std::size_t used = pixel_bytes + (blended ? 2 : 1) * plane_words * sizeof(std::uint64_t);
    const std::size_t before_slivers = (used + cache_line - 1) & ~(cache_line - 1);
    OwnedForm form = allocate_form(before_slivers + slivers.bytes());
    auto* const pixels = const_cast<std::uint8_t*>(form->pixels());
    auto* const visible = reinterpret_cast<std::uint64_t*>(pixels + pixel_bytes);
    std::uint64_t* const opaque = blended ? visible + plane_words : visible;
    form->trimmed = trimmed;
    form->kind = kind;
    form->pixel_bytes = static_cast<std::uint8_t>(bytes_per_pixel(format));
    form->stride = static_cast<std::ptrdiff_t>(stride);
    form->visible = visible;
    form->opaque = opaque;

    kernels().meet({}, MaskView::of(outline.visible(), trimmed.x, trimmed.y), trimmed.size(), visible);
    if (blended) {
        kernels().meet({}, MaskView::of(outline.opaque(), trimmed.x, trimmed.y), trimmed.size(), opaque);
    }
    Canvas({pixels, trimmed.size(), form->stride, format}).draw(sprite.pixels, {-trimmed.x, -trimmed.y}, copy);
    slivers.pack(*form, pixels + before_slivers);
    if (key.use == FormUse::plain) {
        kernels()[key.format].bind_form(*form);
    }
    return form;
}

} // namespace

[[gnu::noinline]] const Form& prepare_form(const SpriteData& sprite, FormKey key) {
    OwnedForm form = make_form(sprite, key);
    form->key = key;
    for (std::atomic<const Form*>* link = &sprite.list_for(key);;) {
        const Form* there = nullptr;
        if (link->compare_exchange_strong(there, form.get())) {
            return *form.release();
        }
        if (there->key == key) {
            return *there;
        }
        link = &there->next;
    }
}

} // namespace blitloom::detail
