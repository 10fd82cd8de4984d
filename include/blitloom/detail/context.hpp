#pragma once

// What a Painter holds. It is in a header so that a Canvas needs no allocation, and is no part of the interface.

#include <blitloom/api.h>
#include <blitloom/image.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace blitloom::detail {

class ClipMask;
struct FormatKernels;
struct Kernels;
struct PainterState;
class Recording;

/// The pixels that draws land on, with the kernels for their format.
struct BLITLOOM_API RenderTarget {
    /// The first pixel of `image` has the position `origin`.
    RenderTarget(const Kernels& table, const ImageView& image, Point origin = {});

    [[nodiscard]] std::uint8_t* at(std::int32_t x, std::int32_t y) const {
        return pixels + (y * stride + x * pixel_bytes - origin_offset);
    }

    /// Whether a draw is cut into boxes or strips, or masked. Otherwise it is one call to its kernel.
    [[nodiscard]] bool splits_draws() const { return clip != nullptr || crowds_cache; }

    std::uint8_t* pixels;
    std::ptrdiff_t stride;
    std::ptrdiff_t pixel_bytes;
    std::ptrdiff_t origin_offset;
    const Kernels* kernels;
    const FormatKernels* format_kernels;
    /// Null when the clip is no more than a box.
    ClipMask* clip = nullptr;
    /// The columns that a vector may cover: those of the view, or any where its lanes can be masked.
    std::int64_t left;
    std::int64_t right;
    Format format;
    /// Whether the pixels are too many to stay in the last-level cache from one frame to the next.
    bool outgrows_cache;
    /// Whether all rows lie in the same sets of the first-level cache, as those of a screen 1024 pixels wide do.
    bool crowds_cache;
};

struct BLITLOOM_API Context {
    Context(const ImageView& pixels, Recording* list);
    Context(Context&& other) noexcept;
    Context& operator=(Context&& other) noexcept;
    ~Context();

    RenderTarget target;
    /// The smallest box around the clip.
    Box bounds;
    /// Where draws go instead of onto the target. Null for a Canvas.
    Recording* recording;
    ImageView image;
    /// Made on first need.
    std::unique_ptr<PainterState> state;
};

} // namespace blitloom::detail
