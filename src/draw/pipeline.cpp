// Staged draws. Each option is one short loop over a chunk that stays in the first-level cache, so that options
// combine without a kernel for each combination.

#include "draw/paint.hpp"
#include "draw/sampler.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

class Pipeline {
public:
    Pipeline(const Stage& stage, const Staged& draw) : stage_(stage), kernels_(stage.kernels), draw_(draw) {}

    void run(Sampler& sampler, const Area& chunk) {
        chunk_ = chunk;
        size_ = chunk.rect().size();
        // One row of a fill serves for all, except where whole chunks are mixed.
        repeats_ = draw_.source.empty() && !mixes();
        count_ = static_cast<std::size_t>(std::int64_t{size_.width} * (repeats_ ? 1 : size_.height));
        if (!fetch(sampler)) {
            return;
        }
        if (draw_.key) {
            keep_where(pixels_, depth_of(draw_.format), *draw_.key, false);
        }
        if (draw_.remap != nullptr) {
            kernels_.look_up(pixels_, pixels_, count_, *draw_.remap);
        }
        if (draw_.target_key) {
            read_target(spare_);
            keep_where(spare_, stage_.depth, *draw_.target_key & key_bits, true);
        }
        if (!draw_.raw) {
            make_argb();
        } else if (draw_.blend == Blend::normal) {
            kernels_.look_up(pixels_, spare_, count_, draw_.palette->planes()[3]);
            keep_where(spare_, 0, 0, false);
        }
        combine();
    }

private:
    using Buffer = std::array<std::uint32_t, chunk_pixels + scratch_slack>;

    static std::uint8_t* bytes(Buffer& buffer) { return reinterpret_cast<std::uint8_t*>(buffer.data()); }

    /// Whether the blend has no kernel for the target's format.
    [[nodiscard]] bool mixes() const {
        return draw_.blend >= Blend::multiply || (draw_.blend == Blend::add && stage_.depth != 2);
    }

    bool fetch(Sampler& sampler) {
        Coverage coverage = Coverage::all;
        if (stage_.clip != nullptr) {
            coverage = kernels_.meet({}, stage_.clip->at(chunk_), size_, mask_.data());
        }
        std::array<std::uint64_t, largest_chunk.height> inside;
        const bool clipped = coverage == Coverage::some;
        if (coverage == Coverage::none ||
            !sampler.fetch(chunk_.y(), repeats_ ? 1 : size_.height, pixels_, clipped ? inside.data() : mask_.data())) {
            return false;
        }
        if (draw_.turn && clipped) {
            std::transform(inside.begin(), inside.begin() + size_.height, mask_.begin(), mask_.begin(), std::bit_and());
        }
        masked_ = clipped || draw_.turn;
        return true;
    }

    void keep_where(const std::uint8_t* pixels, std::size_t depth, std::uint32_t value, bool equal) {
        kernels_.match[depth]({pixels, size_, key_bits, value, equal, mask_.data(), size_.height, masked_});
        masked_ = true;
    }

    void read_target(std::uint8_t* out) const {
        kernels_.copy[stage_.depth]({out, std::ptrdiff_t{size_.width} << stage_.depth,
                                     stage_.at(chunk_.x(), chunk_.y()), stage_.stride, size_.width, size_.height});
    }

    void make_argb() {
        if (draw_.format == Format::indexed8) {
            kernels_.expand(pixels_, spare_, count_, *draw_.palette);
            std::swap(pixels_, spare_);
        } else if (draw_.format == Format::rgb565) {
            kernels_.widen(pixels_, spare_, count_);
            std::swap(pixels_, spare_);
        }
        const std::uint32_t set = draw_.format == Format::xrgb8888 ? alpha_bits : 0;
        if (set != 0 || draw_.factor != unit_factor) {
            kernels_.modulate(pixels_, count_, set, draw_.factor);
        }
    }

    /// Replaces the pixels by their blend with the target's.
    void mix_with_target() {
        std::uint8_t* under = bytes(under_);
        if (stage_.format == Format::rgb565) {
            read_target(spare_);
            kernels_.widen(spare_, under, count_);
        } else {
            read_target(under);
        }
        if (draw_.blend == Blend::add) {
            kernels_.add({under, 0, pixels_, 0, size_.width * size_.height, 1});
        } else {
            kernels_.mix(pixels_, under, count_, draw_.blend, stage_.format == Format::xrgb8888 ? alpha_bits : 0);
        }
    }

    void combine() {
        if (draw_.blend == Blend::normal && !draw_.raw) {
            return write(kernels_.over[stage_.depth], pixels_, 2);
        }
        if (draw_.blend == Blend::add && !mixes()) {
            return write(kernels_.add, pixels_, 2);
        }
        const std::uint8_t* result = pixels_;
        if (mixes()) {
            mix_with_target();
            result = bytes(under_);
        }
        if (!draw_.raw && stage_.format == Format::rgb565) {
            kernels_.narrow(result, spare_, count_);
            result = spare_;
        }
        write((is_raster(draw_.blend) ? kernels_.raster : kernels_.copy)[stage_.depth], result, stage_.depth);
    }

    void write(BlockKernel kernel, const std::uint8_t* source, std::size_t depth) const {
        Block block = stage_.block(chunk_, source, repeats_ ? 0 : std::ptrdiff_t{size_.width} << depth);
        block.mask = {masked_ ? mask_.data() : nullptr, size_.height};
        block.value = raster_terms(draw_.blend);
        kernel(block);
    }

    const Stage& stage_;
    const Kernels& kernels_;
    const Staged& draw_;

    Area chunk_;
    Size size_;
    std::size_t count_ = 0;
    bool repeats_ = false;
    bool masked_ = false;

    // Not cleared, as that would cost more than a small draw.
    alignas(cache_line) Buffer first_;
    Buffer second_;
    Buffer under_;
    std::array<std::uint64_t, BitPlane::words_for(largest_chunk)> mask_;
    std::uint8_t* pixels_ = bytes(first_);
    std::uint8_t* spare_ = bytes(second_);
};

} // namespace

void paint(const Stage& stage, const Staged& draw, const Area& area) {
    Sampler sampler(stage.kernels, draw);
    Pipeline pipeline(stage, draw);
    const Box& box = area.box();
    for (std::int32_t left = box.left, width = 0; left < box.right; left += width) {
        width = std::min(box.right - left, sampler.strip_width());
        sampler.start_strip(left, width);
        const std::int32_t rows = std::min(chunk_pixels / width, largest_chunk.height);
        for (std::int64_t top = box.top; top < box.bottom; top += rows) {
            pipeline.run(sampler, clip({left, top}, {left + width, top + rows}, box));
        }
    }
}

} // namespace blitloom::detail
