#include "tiles/block_picture.hpp"

#include "draw/draw_sprite.hpp"
#include "draw/prepare.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace blitloom::detail {
namespace {

constexpr std::size_t most_loose_pixels = 48;
constexpr std::size_t longest_side = 64;

class BlockComposer {
public:
    BlockComposer(std::span<const Piece> pieces, const PieceArt& art, Size size, std::byte* memory)
        : pieces_(pieces), art_(art), size_(size), rows_(static_cast<std::size_t>(size.height)),
          stride_(std::ptrdiff_t{size.width} * bytes_per_pixel(art.format)), memory_(memory),
          pixels_(reinterpret_cast<std::uint8_t*>(memory + sizeof(Form))),
          settled_(reinterpret_cast<std::uint64_t*>(pixels_ + stride_ * size.height)),
          loose_(reinterpret_cast<LoosePixel*>(settled_ + BitPlane::words_for(size))) {}

    std::optional<BlockPicture> compose() {
        std::memset(memory_, 0, static_cast<std::size_t>(reinterpret_cast<std::byte*>(loose_) - memory_));
        find_opaque_pixels();
        const bool opaque = all_settled();
        if (!opaque && art_.backdrop) {
            kernels()[art_.format].fill(
                {pixels_, stride_, nullptr, 0, size_.width, size_.height, {}, {*art_.backdrop}});
            std::fill_n(settled_, rows_, low_bits(size_.width));
        }
        // So many are a translucent area, and not a seam.
        if (count_unsettled() > size_.width * size_.height / 4) {
            return std::nullopt;
        }
        paint_pieces(pixels_);
        if (count_unsettled() > 0) {
            settle_faint_pixels();
            if (!list_loose_pixels()) {
                return std::nullopt;
            }
        }
        const bool clear = std::all_of(settled_, settled_ + rows_, std::logical_not());
        const TileKind kind = clear ? TileKind::empty : (all_settled() ? TileKind::solid : TileKind::masked);
        return BlockPicture{clear ? nullptr : make_form(kind), kind, opaque, {loose_, loose_count_}};
    }

private:
    struct Part {
        const Form& form;
        Offset at;
        /// Within the block.
        Area area;
        const Effect& effect;
        std::uint8_t style;

        /// The bits of one of the form's planes, for a row of the area, as they lie in the block.
        [[nodiscard]] std::uint64_t bits(const std::uint64_t* plane, std::int32_t y) const {
            const Point from = inset(form, at, area);
            const std::uint64_t row = MaskView::of(form.plane(plane), from.x, from.y + y - area.y()).window(0);
            return (row & low_bits(area.width())) << area.x();
        }
    };

    /// From the back to the front, until `visit` returns false. Returns whether it never did.
    template <class Visit>
    bool for_each_part(const Visit& visit) const {
        return std::all_of(pieces_.rbegin(), pieces_.rend(), [&](const Piece& piece) {
            const Form& form = art_.form(piece);
            const Offset at{piece.at.x, piece.at.y};
            const Area area = clip_form(form, at, {0, 0, size_.width, size_.height});
            return area.empty() || visit(Part{form, at, area, art_.styles[piece.style].effect, piece.style});
        });
    }

    [[nodiscard]] bool all_settled() const {
        return std::all_of(settled_, settled_ + rows_, [&](std::uint64_t row) { return row == low_bits(size_.width); });
    }

    [[nodiscard]] int count_unsettled() const {
        int count = 0;
        for (std::size_t y = 0; y < rows_; ++y) {
            count += touched_[y] != settled_[y] ? std::popcount(touched_[y] & ~settled_[y]) : 0;
        }
        return count;
    }

    void find_opaque_pixels() {
        std::fill_n(touched_.begin(), rows_, 0);
        for_each_part([&](const Part& part) {
            for (std::int32_t y = part.area.y(); y < part.area.box().bottom; ++y) {
                touched_[static_cast<std::size_t>(y)] |= part.bits(part.form.visible, y);
                settled_[y] |= part.effect.occludes ? part.bits(part.form.opaque, y) : 0;
            }
            return !all_settled();
        });
    }

    void paint_pieces(std::uint8_t* pixels) const {
        const RenderTarget target(kernels(), ImageView(pixels, size_, stride_, art_.format));
        for_each_part([&](const Part& part) {
            paint(target, part.form, part.at, part.area, part.effect);
            return true;
        });
    }

    /// Under several translucent pixels, what is left of the background may round to nothing. The normal blend never
    /// gives less for a brighter background, so a pixel that is the same on black and on white is the same on all.
    void settle_faint_pixels() {
        const auto is_normal = [](const Part& part) { return part.effect.if_blended <= Blender::over_scaled; };
        if (bytes_per_pixel(art_.format) != 4 || !for_each_part(is_normal)) {
            return;
        }
        alignas(cache_line) std::array<std::uint32_t, longest_side * longest_side> on_white;
        std::fill_n(on_white.begin(), size_.width * size_.height, ~0U);
        paint_pieces(reinterpret_cast<std::uint8_t*>(on_white.data()));
        for (std::size_t y = 0; y < rows_; ++y) {
            for (std::uint64_t left = touched_[y] & ~settled_[y]; left != 0; left &= left - 1) {
                const std::size_t index =
                    y * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(std::countr_zero(left));
                settled_[y] |= std::memcmp(pixels_ + 4 * index, &on_white[index], 4) == 0 ? left & -left : 0;
            }
        }
    }

    /// Returns false if there are too many. A form with a pixel that does not replace the target's has 32 bits.
    bool list_loose_pixels() {
        const std::ptrdiff_t pixel_bytes = bytes_per_pixel(art_.format);
        return for_each_part([&](const Part& part) {
            const Point from = inset(part.form, part.at, part.area);
            for (std::int32_t y = part.area.y(); y < part.area.box().bottom; ++y) {
                const std::uint8_t* row = part.form.pixels() + (from.y + y - part.area.y()) * part.form.stride;
                for (std::uint64_t left = part.bits(part.form.visible, y) & ~settled_[y]; left != 0; left &= left - 1) {
                    if (loose_count_ == most_loose_pixels) {
                        return false;
                    }
                    const std::ptrdiff_t x = std::countr_zero(left);
                    LoosePixel& loose = loose_[loose_count_++];
                    loose = {0, static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), part.style};
                    std::memcpy(&loose.pixel, row + 4 * (from.x + x - part.area.x()), 4);
                    std::fill_n(pixels_ + y * stride_ + x * pixel_bytes, pixel_bytes, 0);
                }
            }
            return true;
        });
    }

    /// The layout is that of a sprite's form, so that the kernels for rows of tiles can draw it.
    [[nodiscard]] const Form* make_form(TileKind kind) const {
        Form& form = *new (memory_) Form;
        form.trimmed = {0, 0, size_.width, size_.height};
        form.key = {art_.format, Flip::none};
        form.kind = static_cast<Form::Kind>(kind);
        form.pixel_bytes = static_cast<std::uint8_t>(bytes_per_pixel(art_.format));
        form.stride = stride_;
        form.visible = form.opaque = settled_;
        kernels()[art_.format].bind_form(form);
        return &form;
    }

    std::span<const Piece> pieces_;
    const PieceArt& art_;
    Size size_;
    std::size_t rows_;
    std::ptrdiff_t stride_;

    /// The block's memory has a Form, its pixels, its mask and the loose pixels.
    std::byte* memory_;
    std::uint8_t* pixels_;
    /// A word for each row: the pixels that do not depend on the background, and those that any piece changes.
    std::uint64_t* settled_;
    std::array<std::uint64_t, longest_side> touched_;
    LoosePixel* loose_;
    std::size_t loose_count_ = 0;
};

} // namespace

const Form& PieceArt::form(const Piece& piece) const {
    return form_of(*SpriteData::of(sprite(piece)), form_key(format, styles[piece.style].effect, piece.flip));
}

std::size_t block_bytes(Size block, Format format) {
    const auto pixels = static_cast<std::size_t>(std::ptrdiff_t{block.width} * block.height * bytes_per_pixel(format));
    const std::size_t rest =
        BitPlane::words_for(block) * sizeof(std::uint64_t) + most_loose_pixels * sizeof(LoosePixel);
    return (sizeof(Form) + pixels + rest + cache_line - 1) & ~(cache_line - 1);
}

std::optional<BlockPicture> compose_block(std::span<const Piece> pieces, const PieceArt& art, Size block,
                                          std::byte* memory) {
    return BlockComposer(pieces, art, block, memory).compose();
}

} // namespace blitloom::detail
