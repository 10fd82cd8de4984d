#pragma once

#include <blitloom/canvas.hpp>
#include <blitloom/ddraw/clipper.hpp>
#include <blitloom/ddraw/flags.hpp>
#include <blitloom/ddraw/result.hpp>
#include <blitloom/ddraw/surface_palette.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace blitloom::ddraw {

/// DDSURFACEDESC2.
struct SurfaceDesc {
    Size size{};
    /// indexed8 for 8 bits, rgb565 for 16, and xrgb8888 or argb8888 for 32. Alpha is copied, never blended.
    Format format = Format::xrgb8888;
    /// With any, the surface is a primary that can flip. At most Surface::max_back_buffers.
    int back_buffers = 0;
    std::optional<ColorKey> src_key{};
    std::optional<ColorKey> dest_key{};
};

/// IDirectDrawSurface7, in memory. A Box is DirectDraw's RECT, and a null one means the whole surface.
///
/// A blit may overlap its source, whatever the keys, mirrors and clipper. A clipped blit gives exactly the pixels of
/// the unclipped one.
class Surface {
public:
    static constexpr int max_back_buffers = 8;

    /// CreateSurface. Every pixel starts as 0.
    static Result create(const SurfaceDesc& description, std::unique_ptr<Surface>& surface);
    /// The same, throwing an Error in place of a Result.
    explicit Surface(const SurfaceDesc& description);

    [[nodiscard]] Size size() const { return image_.size(); }
    [[nodiscard]] Format format() const { return image_.format(); }
    /// The pixels with their palette, to show or save; grey without one. The view lasts until the next flip() or
    /// set_palette().
    [[nodiscard]] ConstImageView pixels() const;

    /// Lends the pixels of a rectangle, whatever the clipper. Until unlock(), blits and flips are `surface_busy`.
    Result lock(const Box* rect, ImageView& pixels);
    Result unlock();

    /// Sets the source or the destination key, or with null removes it.
    Result set_color_key(KeyFlags flags, const ColorKey* key);
    Result set_color_key(KeyFlags flags, ColorKey key) { return set_color_key(flags, &key); }
    Result get_color_key(KeyFlags flags, ColorKey& key) const;

    /// Null detaches.
    Result set_palette(std::shared_ptr<SurfacePalette> palette);
    Result get_palette(std::shared_ptr<SurfacePalette>& palette) const;

    /// Null detaches. Only the destination's clipper counts in a blit.
    Result set_clipper(std::shared_ptr<Clipper> clipper);
    Result get_clipper(std::shared_ptr<Clipper>& clipper) const;

    /// GetAttachedSurface: the next surface of the flipping chain, or null. It lives as long as the primary.
    [[nodiscard]] Surface* back_buffer() const { return back_.get(); }
    /// Each surface of the chain takes the pixels of the next, and the last those of the primary. Nothing is copied,
    /// and keys, palettes and clippers stay where they are.
    Result flip();

    /// Copies, stretches, mirrors or fills. Without a clipper, a rectangle that sticks out is `invalid_rect`.
    Result blt(const Box* dest_rect, const Surface* source, const Box* source_rect, BltFlags flags = BltFlags::none,
               const BltFx* fx = nullptr);

    /// Copies to a position where all of the rectangle fits. With a clipper attached it is `blt_fast_cant_clip`.
    Result blt_fast(std::int32_t x, std::int32_t y, const Surface& source, const Box* source_rect,
                    FastFlags flags = FastFlags::no_color_key);

    /// A blt_fast() that clips: to both surfaces' edges, and to the clipper if there is one. Every position is
    /// allowed, and when nothing shows the result is `ok`.
    Result blt_fast_clipped(std::int32_t x, std::int32_t y, const Surface& source, const Box* source_rect,
                            FastFlags flags = FastFlags::no_color_key);

private:
    [[nodiscard]] Box bounds() const { return {0, 0, image_.width(), image_.height()}; }
    /// Whether a rectangle has pixels, and all of them are ours.
    [[nodiscard]] bool holds(Box part) const {
        return !part.empty() && part.left >= 0 && part.top >= 0 && part.right <= image_.width() &&
               part.bottom <= image_.height();
    }
    Result follow_clipper();
    inline Result check_source(const Surface& source) const;
    inline Result prepare_dest(Box dest);
    inline Result fill(Box dest, std::uint32_t pixel);
    inline Result copy(Box dest, const Surface& source, Box part);
    inline Result copy_fast(Point at, const Surface& source, Box part, FastFlags flags);

    Image image_;
    /// Lasts from blit to blit, so that a clip list is prepared only when it changes.
    Canvas canvas_;
    /// Each blit sets the keys, the flip and the size, which is quicker than starting afresh.
    DrawOptions options_{.blend = Blend::copy};
    std::optional<Clipper::Revision> clip_revision_;
    std::shared_ptr<Clipper> clipper_;
    std::shared_ptr<SurfacePalette> palette_;
    std::optional<std::uint32_t> src_key_;
    std::optional<std::uint32_t> dest_key_;
    std::unique_ptr<Surface> back_;
    bool is_back_buffer_ = false;
    bool locked_ = false;
};

} // namespace blitloom::ddraw
