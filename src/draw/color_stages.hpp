#pragma once

#include "draw/image_draw.hpp"
#include "draw/sampler.hpp"

#include <array>

namespace blitloom::detail {

/// The stages of an ImageDraw that work pixel by pixel, on two scratch buffers that they pass the pixels between. Each
/// does nothing if the draw does not need it.
class ColorStages {
public:
    ColorStages(const RenderTarget& target, const ImageDraw& draw)
        : kernels_(*target.kernels), target_(*target.format_kernels), draw_(draw) {}

    /// The buffer that holds the pixels, and the one that is free.
    [[nodiscard]] std::uint8_t* pixels() const { return pixels_; }
    [[nodiscard]] std::uint8_t* spare() const { return spare_; }
    /// Tells that the pixels are now in the spare buffer.
    void swap() { std::swap(pixels_, spare_); }

    void remap(std::size_t count) const {
        if (draw_.remap != nullptr) {
            kernels_.look_up(pixels_, pixels_, count, *draw_.remap);
        }
    }

    [[nodiscard]] bool decodes() const { return !draw_.raw && bytes_per_pixel(draw_.source.format) != 4; }

    /// For a draw that decodes(): exactly `count` source pixels, from anywhere to anywhere.
    void decode(const std::uint8_t* in, std::uint8_t* out, std::size_t count) const {
        draw_.source.format == Format::indexed8 ? kernels_.expand(in, out, count, *draw_.palette)
                                                : kernels_[draw_.source.format].decode(in, out, count);
    }

    void decode(std::size_t count) {
        if (decodes()) {
            decode(pixels_, spare_, whole_vectors(count));
            swap();
        }
    }

    void modulate(std::size_t count, const Modulation& how) const {
        if (how != Modulation{}) {
            kernels_.modulate(pixels_, pixels_, count, how);
        }
    }

    void encode(std::size_t count) {
        if (draw_.encodes) {
            target_.encode(pixels_, spare_, whole_vectors(count));
            swap();
        }
    }

    /// Rounds up into the slack, which spares a Converter its tail.
    [[nodiscard]] static std::size_t whole_vectors(std::size_t count) {
        return (count + scratch_slack - 1) & ~(scratch_slack - 1);
    }

private:
    using Buffer = std::array<std::uint32_t, chunk_pixels + scratch_slack>;

    // Not cleared, as that would cost more than a small draw.
    alignas(cache_line) Buffer first_;
    Buffer second_;

    const Kernels& kernels_;
    const FormatKernels& target_;
    const ImageDraw& draw_;
    std::uint8_t* pixels_ = reinterpret_cast<std::uint8_t*>(first_.data());
    std::uint8_t* spare_ = reinterpret_cast<std::uint8_t*>(second_.data());
};

} // namespace blitloom::detail
