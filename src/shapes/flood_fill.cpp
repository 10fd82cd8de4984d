// Flood fill. Each row that the flood reaches is first turned into bits, by the kernel that matches keys. The search
// then finds whole runs in those bits, and never reads a pixel that it has painted.

#include <blitloom/canvas.hpp>

#include "draw/misuse.hpp"
#include "shapes/bit_row.hpp"
#include "shapes/spans.hpp"

#include <deque>

namespace blitloom {
namespace detail {
namespace {

/// The pixels that the flood may still enter.
class OpenPixels {
public:
    /// They are those that equal `pixel`, or those that do not.
    OpenPixels(const RenderTarget& target, std::int32_t width, std::int32_t first_row, std::uint32_t pixel, bool equal)
        : target_(target), width_(width), top_(first_row), equal_(equal) {
        const FormatInfo& format = format_info(target.format);
        bits_ = format.has_alpha ? ~std::uint32_t{0} : format.key_bits;
        pixel_ = pixel & bits_;
    }

    /// The row is one that has been asked for before, or next to one.
    [[nodiscard]] BitRow row(std::int32_t y) {
        if (y < top_) {
            rows_.push_front(match_row(--top_));
        } else if (static_cast<std::size_t>(y - top_) == rows_.size()) {
            rows_.push_back(match_row(y));
        }
        return BitRow(rows_[static_cast<std::size_t>(y - top_)].data());
    }

private:
    [[nodiscard]] std::vector<std::uint64_t> match_row(std::int32_t y) const {
        constexpr std::int32_t piece = 1024;
        std::vector<std::uint64_t> words(static_cast<std::size_t>(BitPlane::columns_for(width_)));
        const bool packed = target_.pixel_bytes == 3;
        const auto match = packed ? (*target_.kernels)[Format::xrgb8888].match : target_.format_kernels->match;
        alignas(cache_line) std::array<std::uint8_t, (piece + scratch_slack) * 4> pixels;
        for (std::int32_t x = 0, count = 0; x < width_; x += count) {
            count = std::min(piece, width_ - x);
            // The kernel reads whole words of pixels, so the last piece of a row needs a copy.
            const std::uint8_t* source = target_.at(x, y);
            if (packed) {
                target_.format_kernels->decode(source, pixels.data(), static_cast<std::size_t>(count));
            } else if (count % BitPlane::word_bits != 0) {
                std::memcpy(pixels.data(), source, static_cast<std::size_t>(count * target_.pixel_bytes));
            }
            source = packed || count % BitPlane::word_bits != 0 ? pixels.data() : source;
            match({source, {count, 1}, bits_, pixel_, equal_, words.data() + x / BitPlane::word_bits, 1, false});
        }
        return words;
    }

    const RenderTarget& target_;
    std::int32_t width_;
    std::int32_t top_;
    std::uint32_t bits_;
    std::uint32_t pixel_;
    bool equal_;
    std::deque<std::vector<std::uint64_t>> rows_;
};

std::uint32_t border_pixel(Ink border, Format format) {
    if (border.is_color() && format == Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "on an indexed image, the border of a flood is an index, not a colour");
    }
    return border.is_color() ? to_pixel(border.color(), format) : border.pixel();
}

} // namespace
} // namespace detail

using namespace detail;

Rect flood_fill(Canvas& canvas, Point start, Ink ink, const FloodOptions& options) {
    Context& context = context_of(canvas);
    const ImageView& image = canvas.target();
    const FillKernel fill = fill_kernel(context.target, ink, options.blend);
    const std::uint32_t border = options.border ? border_pixel(*options.border, image.format()) : 0;
    if (!image.rect().contains(start)) {
        return {};
    }
    OpenPixels open(context.target, image.width(), start.y, options.border ? border : image.pixel(start),
                    !options.border);
    std::deque<Span> frontier;
    Box flooded{start.x, start.y, start.x, start.y};
    // Floods each open run of a row that has a pixel from `left` up to `right`.
    const auto enter = [&](std::int32_t y, std::int32_t left, std::int32_t right) {
        const BitRow row = open.row(y);
        for (std::int32_t x = row.find(true, left, right); x < right; x = row.find(true, x, right)) {
            const Span run{y, row.run_start(x), row.find(false, x, image.width())};
            row.clear(run.left, run.right);
            frontier.push_back(run);
            submit_box(context, fill, {run.left, y}, {run.right, y + 1});
            flooded = {std::min(flooded.left, run.left), std::min(flooded.top, y), std::max(flooded.right, run.right),
                       std::max(flooded.bottom, y + 1)};
            x = run.right;
        }
    };
    const std::int32_t corner = options.diagonal ? 1 : 0;
    for (enter(start.y, start.x, start.x + 1); !frontier.empty(); frontier.pop_front()) {
        const Span run = frontier.front();
        for (const std::int32_t y : {run.y - 1, run.y + 1}) {
            if (y >= 0 && y < image.height()) {
                enter(y, std::max(run.left - corner, 0), std::min(run.right, image.width() - corner) + corner);
            }
        }
    }
    return flooded.empty() ? Rect{} : flooded.rect();
}

} // namespace blitloom
