// Makes an ImageDraw: sample, test the keys, change the colours and write, one chunk at a time.

#include "draw/color_stages.hpp"
#include "draw/direct_sampling.hpp"
#include "draw/scale_rows.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

class Pipeline {
public:
    Pipeline(const RenderTarget& target, const ImageDraw& draw)
        : target_(target), kernels_(*target.kernels), draw_(draw), colors_(target, draw) {}

    void run(Sampler& sampler, const Area& chunk) {
        chunk_ = chunk;
        size_ = chunk.rect().size();
        const auto count = pixels_in(size_);
        if (!sample(sampler)) {
            return;
        }
        if (is_filtered(draw_.geometry) && !sampler.filters()) {
            filter(sampler, count);
        } else {
            if (draw_.source.key) {
                keep_where(colors_.pixels(), draw_.source.format, draw_.source.key, false);
            }
            colors_.remap(count);
            colors_.decode(count);
            colors_.modulate(count, draw_.modulation);
        }
        if (draw_.skips_clear) {
            kernels_.look_up(colors_.pixels(), colors_.spare(), count, draw_.palette->planes[3]);
            keep_where(colors_.spare(), Format::indexed8, {KeyMatch::Kind::equal, 0}, false);
        }
        if (draw_.target_key) {
            test_target_key();
        }
        colors_.encode(count);

        const std::ptrdiff_t pixel_bytes = draw_.raw || draw_.encodes ? target_.pixel_bytes : 4;
        Block block = block_of(target_, chunk_, colors_.pixels(), size_.width * pixel_bytes);
        block.mask = {masked_ ? mask_.data() : nullptr, size_.height};
        block.operands = draw_.write.operands;
        draw_.write.kernel(block);
    }

private:
    /// Starts the mask with the clip and the picture's outline. Returns false if no pixel is left.
    bool sample(Sampler& sampler) {
        Coverage coverage = Coverage::all;
        if (target_.clip != nullptr) {
            coverage = kernels_.meet({}, target_.clip->at(chunk_), size_, mask_.data());
        }
        std::array<std::uint64_t, largest_chunk.height> inside;
        const bool clipped = coverage == Coverage::some;
        if (coverage == Coverage::none ||
            !sampler.fetch(chunk_.y(), size_.height, colors_.pixels(), clipped ? inside.data() : mask_.data())) {
            return false;
        }
        const bool affine = draw_.geometry >= Geometry::affine;
        if (affine && clipped) {
            std::transform(inside.begin(), inside.begin() + size_.height, mask_.begin(), mask_.begin(), std::bit_and());
        }
        masked_ = clipped || affine;
        return true;
    }

    /// Completes a Match that has its pixels, size and output. It may use the spare buffer, so the pixels lie there
    /// only if they are bytes or need no decoding.
    void match(Match job, Format format, const KeyMatch& key) const {
        const auto count = pixels_in(job.size);
        auto kernel = key.kind == KeyMatch::Kind::premultiplied ? kernels_.match_premultiplied : kernels_[format].match;
        job.bits = key.bits;
        job.value = key.value;
        if (key.kind == KeyMatch::Kind::by_palette) {
            kernels_.look_up(job.pixels, colors_.spare(), count, key.matching_indices());
            job.pixels = colors_.spare();
            job.value = 1;
        } else if (kernel == nullptr) {
            kernels_[format].decode(job.pixels, colors_.spare(), count);
            job.pixels = colors_.spare();
            kernel = kernels_[Format::xrgb8888].match;
        }
        kernel(job);
    }

    void keep_where(const std::uint8_t* pixels, Format format, const KeyMatch& key, bool matches) {
        match({pixels, size_, 0, 0, matches, mask_.data(), size_.height, masked_}, format, key);
        masked_ = true;
    }

    [[gnu::noinline]] void test_target_key() {
        alignas(cache_line) std::array<std::uint8_t, 4 * (chunk_pixels + scratch_slack)> under;
        target_.format_kernels->copy({under.data(), size_.width * target_.pixel_bytes,
                                      target_.at(chunk_.x(), chunk_.y()), target_.stride, size_.width, size_.height});
        keep_where(under.data(), target_.format, draw_.target_key, true);
    }

    /// Turns all four pixels around each point into colours, of which the keyed ones are clear, and only then mixes
    /// them. That is why neither the key's colour nor a neighbouring index shows at an edge.
    void filter(const Sampler& sampler, std::size_t count) {
        const bool separable = draw_.geometry == Geometry::smoothly_stretched;
        const Size fetched{size_.width, sampler.fetched_rows()};
        const std::size_t half = Sampler::pixels_above(count);
        Modulation rest = draw_.modulation;
        decode_taps(separable ? ColorStages::whole_vectors(2 * pixels_in(fetched)) : 2 * half, rest);
        if (separable) {
            kernels_.sampling->mix_pairs(colors_.pixels(), sampler.weights(), colors_.spare(), fetched);
            const std::ptrdiff_t row = 4 * size_.width;
            for (std::int32_t y = 0; y < size_.height; ++y) {
                const auto [upper, lower, share] = sampler.row_mix(y);
                kernels_.sampling->mix_rows(colors_.spare() + upper * row, colors_.spare() + lower * row, share,
                                            colors_.pixels() + y * row, static_cast<std::size_t>(size_.width));
            }
        } else {
            kernels_.sampling->interpolate(colors_.pixels(), colors_.pixels() + 4 * half, sampler.weights(),
                                           colors_.spare(), count);
            colors_.swap();
        }
        colors_.modulate(count, rest);
    }

    /// `count` is a multiple of 64. What it does of the modulation, it takes out of that.
    void decode_taps(std::size_t count, Modulation& modulation) {
        const Size taps{64, static_cast<std::int32_t>(count / 64)};
        std::array<std::uint64_t, chunk_pixels / 64> keyed;
        if (draw_.source.key) {
            match({colors_.pixels(), taps, 0, 0, true, keyed.data(), taps.height, false}, draw_.source.format,
                  draw_.source.key);
        }
        colors_.remap(count);
        colors_.decode(count);
        if (draw_.source.key) {
            colors_.modulate(count, {.set = std::exchange(modulation.set, 0)});
            kernels_[Format::argb8888].fill(
                {colors_.pixels(), taps.width * 4, nullptr, 0, taps.width, taps.height, {keyed.data(), taps.height}});
        }
    }

    const RenderTarget& target_;
    const Kernels& kernels_;
    const ImageDraw& draw_;

    Area chunk_;
    Size size_;
    bool masked_ = false;

    ColorStages colors_;
    std::array<std::uint64_t, BitPlane::words_for(largest_chunk)> mask_;
};

[[gnu::noinline]] void run_pipeline(const RenderTarget& target, const ImageDraw& draw, const Box& box) {
    Sampler sampler(*target.kernels, draw);
    Pipeline pipeline(target, draw);
    for (std::int32_t left = box.left, width = 0; left < box.right; left += width) {
        width = std::min(box.right - left, sampler.strip_width());
        const std::int32_t rows = sampler.start_strip(left, width);
        for (std::int64_t top = box.top; top < box.bottom; top += rows) {
            pipeline.run(sampler, clip({left, top}, {left + width, top + rows}, box));
        }
    }
}

} // namespace

void ImageDraw::paint(const RenderTarget& target, const Area& part) const {
    const bool scales = suits_scale_rows(target, *this, part);
    // A row that is copied many times is best made once.
    const bool repeats_rows = scales && writer == Writer::copy && size.height / 4 >= source.size.height;
    if (repeats_rows || !sample_onto_target(target, *this, part)) {
        scales ? scale_rows(target, *this, part) : run_pipeline(target, *this, part.box());
    }
}

} // namespace blitloom::detail
