// A sprite's forms are made by drawing it, so that they cannot disagree with a draw of its pixels.

#include "draw/prepare.hpp"

#include "draw/paint.hpp"
#include "draw/sampler.hpp"
#include "draw/slivers.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace blitloom::detail {
namespace {

/// Which pixels of a flipped sprite are drawn, and which of those are opaque.
class Outline {
public:
    Outline(const SpriteData& sprite, Flip flip)
        : size_(flipped(sprite.pixels.size(), flip)), words_(2 * BitPlane::words_for(size_)) {
        static const Palette all_opaque;
        const bool colorless = sprite.pixels.format() == Format::indexed8 && sprite.pixels.palette() == nullptr;
        const Box whole{0, 0, size_.width, size_.height};
        const Command command = plan_image(
            {kernels(), Format::argb8888, whole}, sprite.pixels, {},
            {.key = sprite.key, .flip = flip, .palette = colorless ? &all_opaque : nullptr, .blend = Blend::copy});
        const std::int32_t width = std::min(size_.width, largest_chunk.width);
        const std::int32_t rows = chunk_pixels / width;
        for (std::int64_t y = 0; y < size_.height; y += rows) {
            for (std::int64_t x = 0; x < size_.width; x += width) {
                trace(command, clip({x, y}, {x + width, y + rows}, whole));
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
    void trace(const Command& command, const Area& chunk) {
        const Size size = chunk.rect().size();
        std::array<std::uint32_t, chunk_pixels + scratch_slack> pixels;
        std::fill_n(pixels.begin(), size.width * size.height, 0);
        const ImageView view(pixels.data(), size, std::ptrdiff_t{size.width} * 4, Format::argb8888);
        paint(Stage(kernels(), view, nullptr, chunk.rect().position()), command, chunk);
        const auto match = kernels().match[2];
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

OwnedForm make_form(const SpriteData& sprite, Format target, Flip flip) {
    const DrawOptions copy{.key = sprite.key, .flip = flip, .blend = Blend::copy};
    // Planning throws for a misuse, which a sprite with nothing visible would otherwise get away with.
    static_cast<void>(plan_image({kernels(), target, {}}, sprite.pixels, {}, copy));

    Outline outline(sprite, flip);
    const Rect bounds = outline.bounds();
    if (bounds.empty()) {
        return allocate_form(0);
    }
    const Rect trimmed = worth_keeping(bounds, flipped(sprite.pixels.size(), flip));
    const bool blended = target != Format::indexed8 && outline.translucent();
    const Form::Kind kind =
        blended ? Form::Kind::blended : (outline.fills(trimmed) ? Form::Kind::solid : Form::Kind::masked);
    const Format format = blended ? Format::argb8888 : target;
    const SliverCutter slivers =
        kind != Form::Kind::solid && depth_of(target) == 2 && SliverCutter::suits(trimmed.size())
            ? SliverCutter(outline.visible(), outline.opaque(), trimmed)
            : SliverCutter();

    // The masks follow the pixels, so that forms of one size and kind have one layout.
    const std::size_t stride = padded_row(static_cast<std::size_t>(trimmed.width) << depth_of(format));
    const std::size_t pixel_bytes = stride * static_cast<std::size_t>(trimmed.height);
    const std::size_t plane_words = BitPlane::words_for(trimmed.size());
    OwnedForm form =
        allocate_form(slivers.bytes() + pixel_bytes + (blended ? 2 : 1) * plane_words * sizeof(std::uint64_t));
    auto* const memory = reinterpret_cast<std::uint8_t*>(form.get() + 1);
    std::uint8_t* const pixels = memory + slivers.bytes();
    auto* const visible = reinterpret_cast<std::uint64_t*>(pixels + pixel_bytes);
    std::uint64_t* const opaque = blended ? visible + plane_words : visible;
    *form = {trimmed, pixels, static_cast<std::ptrdiff_t>(stride), visible, opaque, kind};

    kernels().meet({}, MaskView::of(outline.visible(), trimmed.x, trimmed.y), trimmed.size(), visible);
    if (blended) {
        kernels().meet({}, MaskView::of(outline.opaque(), trimmed.x, trimmed.y), trimmed.size(), opaque);
    }
    const Command command = plan_image({kernels(), format, Box::of(trimmed)}, sprite.pixels, {}, copy);
    paint(Stage(kernels(), {pixels, trimmed.size(), form->stride, format}, nullptr, trimmed.position()), command,
          command.area);
    slivers.pack(*form, memory);
    kernels().equip[depth_of(target)](*form);
    return form;
}

} // namespace

const Form& prepare_form(const SpriteData& sprite, Format target, Flip flip) {
    OwnedForm form = make_form(sprite, target, flip);
    const Form* earlier = nullptr;
    return sprite.form(target, flip).compare_exchange_strong(earlier, form.get()) ? *form.release() : *earlier;
}

} // namespace blitloom::detail
