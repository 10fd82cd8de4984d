#include "draw/scale_rows.hpp"

#include "draw/color_stages.hpp"

#include <cstring>

namespace blitloom::detail {
namespace {

/// Narrower rows go faster as whole chunks. No vector is longer than this either.
constexpr std::int32_t least_row = 64;

/// Draws the rows of a strip that is at most one chunk wide.
class RowScaler {
public:
    RowScaler(const RenderTarget& target, const ImageDraw& draw, std::int32_t left, std::int32_t width)
        : colors_(target, draw), target_(target), draw_(draw), left_(left), width_(width),
          magnifies_(draw.size.width != draw.source.size.width),
          copies_(draw.write.kernel == target.format_kernels->copy) {
        StretchAxis axis(draw.source.size.width, draw.size.width, left - draw.at.x);
        first_column_ = axis.index();
        count_ = static_cast<std::size_t>(width);
        if (magnifies_) {
            for (std::int32_t x = 0; x < width; ++x, axis.step()) {
                columns_[static_cast<std::size_t>(x)] = static_cast<std::int32_t>(axis.index() - first_column_);
            }
            count_ = static_cast<std::size_t>(columns_[count_ - 1]) + 1;
        }
    }

    /// Shows one source row on some rows of the target.
    void draw(std::int64_t source_row, std::int32_t top, std::int32_t rows) {
        const std::uint8_t* in = draw_.source.at(first_column_, source_row);
        std::uint8_t* out = target_.at(left_, top);
        if (rows == 1 && convert_in_one_step(in, out)) {
            return;
        }
        load(in);
        if (magnifies_) {
            const bool last_step = copies_ && !draw_.encodes;
            target_.kernels->sampling->magnify({reinterpret_cast<const std::uint32_t*>(colors_.pixels()),
                                                columns_.data(),
                                                last_step ? out : colors_.spare(),
                                                target_.stride,
                                                {width_, last_step ? rows : 1}});
            if (last_step) {
                return;
            }
            colors_.swap();
        }
        colors_.encode(static_cast<std::size_t>(width_));
        draw_.write.kernel({out, target_.stride, colors_.pixels(), 0, width_, rows, {}, draw_.write.operands});
    }

private:
    /// Converts straight from the source to the target, if one Converter is all there is to do.
    bool convert_in_one_step(const std::uint8_t* in, std::uint8_t* out) const {
        const bool only_converts =
            copies_ && !magnifies_ && draw_.remap == nullptr && colors_.decodes() != draw_.encodes;
        Modulation seen = draw_.modulation;
        // A narrow format without alpha never looks at it.
        seen.set = draw_.encodes && !format_info(target_.format).has_alpha ? 0 : seen.set;
        if (!only_converts || seen != Modulation{}) {
            return false;
        }
        draw_.encodes ? target_.format_kernels->encode(in, out, count_) : colors_.decode(in, out, count_);
        return true;
    }

    void load(const std::uint8_t* in) {
        if (colors_.decodes() && draw_.remap == nullptr) {
            colors_.decode(in, colors_.pixels(), count_);
        } else {
            std::memcpy(colors_.pixels(), in, count_ * static_cast<std::size_t>(bytes_per_pixel(draw_.source.format)));
            colors_.remap(count_);
            colors_.decode(count_);
        }
        colors_.modulate(count_, draw_.modulation);
    }

    ColorStages colors_;
    const RenderTarget& target_;
    const ImageDraw& draw_;
    const std::int32_t left_;
    const std::int32_t width_;
    const bool magnifies_;
    const bool copies_;
    /// The source pixels that the strip shows, and which of them each of its columns does.
    std::int64_t first_column_;
    std::size_t count_;
    std::array<std::int32_t, chunk_pixels> columns_;
};

} // namespace

bool suits_scale_rows(const RenderTarget& target, const ImageDraw& draw, const Area& part) {
    const bool masked = target.clip != nullptr || draw.source.key || draw.target_key || draw.skips_clear;
    // Only 32-bit pixels are magnified here.
    const bool fits = draw.size.width == draw.source.size.width ||
                      (draw.size.width > draw.source.size.width && (!draw.raw || target.pixel_bytes == 4));
    return part.width() >= least_row && draw.geometry <= Geometry::stretched && draw.flip == Flip::none && !masked &&
           fits;
}

void scale_rows(const RenderTarget& target, const ImageDraw& draw, const Area& part) {
    const Box& box = part.box();
    for (std::int32_t left = box.left, width = 0; left < box.right; left += width) {
        // The last two strips share what is left, so that neither is too narrow.
        const std::int32_t rest = box.right - left;
        width = rest <= chunk_pixels ? rest : std::min(chunk_pixels, rest / 2);
        RowScaler scaler(target, draw, left, width);
        StretchAxis axis(draw.source.size.height, draw.size.height, box.top - draw.at.y);
        for (std::int32_t y = box.top; y < box.bottom;) {
            const std::int64_t source_row = axis.index();
            const std::int32_t top = y;
            for (; y < box.bottom && axis.index() == source_row; axis.step()) {
                ++y;
            }
            scaler.draw(source_row, top, y - top);
        }
    }
}

} // namespace blitloom::detail
