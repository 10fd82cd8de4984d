#pragma once

#include <blitloom/canvas.hpp>
#include <blitloom/ddraw/clipper.hpp>
#include <blitloom/ddraw/flags.hpp>
#include <blitloom/ddraw/result.hpp>
#include <blitloom/ddraw/surface_palette.hpp>

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <vector>

namespace blitloom::ddraw {

namespace detail {
class SpriteCache;
} // namespace detail

/// DDSURFACEDESC2.
struct SurfaceDesc {
    Size size{};
    /// indexed8 for 8 bits, rgb555 or rgb565 for 16, rgb888 for 24, and xrgb8888 or argb8888 for 32, or those two with
    /// red and blue swapped. Alpha is copied, never blended.
    Format format = Format::xrgb8888;
    /// With any, the surface is a primary that can flip. At most Surface::max_back_buffers.
    int back_buffers = 0;
    std::optional<ColorKey> src_key{};
    std::optional<ColorKey> dest_key{};
    /// DDSD_LPSURFACE: pixels of your own to use, which must outlive the surface, and the bytes from row to row.
    void* memory = nullptr;
    std::ptrdiff_t pitch = 0;
};

/// IDirectDrawSurface7, in memory. A Box is DirectDraw's RECT, and a null one means the whole surface.
///
/// A blit may overlap its source, whatever the keys, mirrors and clipper. A clipped blit gives exactly the pixels of
/// the unclipped one.
class BLITLOOM_API Surface {
public:
    static constexpr int max_back_buffers = 8;

    /// CreateSurface. Every pixel starts as 0.
    static Result create(const SurfaceDesc& description, std::unique_ptr<Surface>& surface);
    /// The same, throwing an Error in place of a Result.
    explicit Surface(const SurfaceDesc& description);
    Surface(Surface&& other) noexcept;
    Surface& operator=(Surface&& other) noexcept;
    ~Surface();

    [[nodiscard]] Size size() const { return memory_.size(); }
    [[nodiscard]] Format format() const { return memory_.format(); }
    /// The colours of its palette, or for a back buffer with none, of its primary's. Otherwise null.
    [[nodiscard]] const Palette* colors() const;
    /// The pixels with those colours, to show or save; grey without any. The view lasts until the next flip() or
    /// set_palette().
    [[nodiscard]] ConstImageView pixels() const;

    /// Copies a picture of any format onto the surface, whatever the clipper. Its colours are converted, or on 8 bits
    /// matched to colors(), and its clear pixels become the source key. Without colors() it is `no_palette_attached`.
    Result load(const ConstImageView& picture, Point at = {});

    /// Lends the pixels of a rectangle, whatever the clipper. Until unlock(), blits and flips are `surface_busy`.
    /// The view stays good after that, and blits see what is written through it, but they are fastest once it is gone.
    /// A pointer that was taken from it must not be written through once both the lock and the view have ended.
    Result lock(const Box* rect, ImageView& pixels);
    Result unlock();

    /// Sets the source or the destination key, or with null removes it.
    Result set_color_key(KeyFlags flags, const ColorKey* key);
    Result set_color_key(KeyFlags flags, ColorKey key) { return set_color_key(flags, &key); }
    /// Without this, the key `{0}` would be taken for a null pointer.
    Result set_color_key(KeyFlags flags, std::initializer_list<std::uint32_t> ends) {
        return std::empty(ends) ? set_color_key(flags, nullptr)
                                : set_color_key(flags, ColorKey{*ends.begin(), *std::prev(ends.end())});
    }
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
    /// What one blit does beyond copying.
    struct Style {
        std::optional<std::uint32_t> key{};
        std::optional<std::uint32_t> dest_key{};
        Flip flip = Flip::none;
        std::optional<Size> stretch{};

        [[nodiscard]] bool suits_sprite() const { return key && !dest_key && !stretch; }
    };

    [[nodiscard]] Box bounds() const { return {0, 0, raw_.width(), raw_.height()}; }
    /// Whether a rectangle has pixels, and all of them are ours.
    [[nodiscard]] bool holds(Box part) const {
        return !part.empty() && part.left >= 0 && part.top >= 0 && part.right <= raw_.width() &&
               part.bottom <= raw_.height();
    }
    void attach_memory();
    Result follow_clipper();
    inline Result check_source(const Surface& source) const;
    inline Result prepare_dest(Box dest);
    inline Result fill(Box dest, std::uint32_t pixel);
    inline Result copy(Box dest, const Surface& source, Box part, Style style);
    inline Result copy_fast(Point at, const Surface& source, Box part, FastFlags flags);
    inline void draw(Point at, const Surface& source, Box part, const Style& style);
    /// For a blit that has no sprite.
    void draw_pixels(Point at, const Surface& source, Box part, const Style& style);
    /// Whether a writable view of the pixels may be in someone else's hands.
    [[nodiscard]] bool is_exposed() const;

    /// It owns the pixels, unless they are the caller's.
    ImageView memory_;
    /// The owner of each view that lock() has given, so its count tells whether any is left. It keeps the pixels alive.
    std::shared_ptr<const ImageView> loan_;
    /// The same pixels as blits see them, which is with no alpha.
    ImageView raw_;
    /// Lasts from blit to blit, so that a clip list is prepared only when it changes.
    Canvas canvas_;
    /// Each blit sets the keys, the flip and the size, which is quicker than starting afresh.
    DrawOptions options_{.blend = Blend::copy};
    std::optional<Clipper::Revision> clip_revision_;
    std::shared_ptr<Clipper> clipper_;
    std::shared_ptr<SurfacePalette> palette_;
    /// A back buffer's view of its primary's palette.
    std::shared_ptr<SurfacePalette> primary_palette_;
    std::optional<std::uint32_t> src_key_;
    std::optional<std::uint32_t> dest_key_;
    std::unique_ptr<Surface> back_;
    bool is_back_buffer_ = false;
    bool locked_ = false;

    /// No other surface ever has this number.
    std::uint64_t id_;
    /// Grows whenever the pixels may have changed.
    std::uint64_t revision_ = 0;
    /// What has been blitted onto this surface. The destination keeps it, so that threads may share a source.
    std::unique_ptr<detail::SpriteCache> sprites_;
    int keyed_blits_ = 0;
    std::vector<std::uint32_t> scratch_;
};

} // namespace blitloom::ddraw
