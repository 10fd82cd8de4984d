// SDL's software surfaces. This file is built once for SDL2 and once for SDL3.

#include "driver.hpp"

#if SDL_GENERATION == 2
#include <SDL.h>
#else
#include <SDL3/SDL.h>
#endif

#include <array>
#include <stdexcept>

namespace bench {
namespace {

enum class Method : std::uint8_t { plain, rle, premultiplied };

#if SDL_GENERATION == 2
constexpr std::array formats{SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_RGB565,  SDL_PIXELFORMAT_RGB888,
                             SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_RGB555,  SDL_PIXELFORMAT_BGR24,
                             SDL_PIXELFORMAT_BGR888,   SDL_PIXELFORMAT_ABGR8888};
constexpr auto premultiplied_blend = SDL_BLENDMODE_INVALID;
#define SDL_CreateSurfaceFrom(width, height, format, pixels, pitch)                                                    \
    SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 0, pitch, format)
#define SDL_BlitSurfaceUncheckedScaled(source, from, target, to, mode) SDL_LowerBlitScaled(source, from, target, to)
#define SDL_BlitSurfaceUnchecked SDL_LowerBlit
#define SDL_CreatePalette SDL_AllocPalette
#define SDL_DestroyPalette SDL_FreePalette
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_FillSurfaceRect SDL_FillRect
#define SDL_SetSurfaceColorKey SDL_SetColorKey
#define SDL_RenderFillRect SDL_RenderFillRectF
#define SDL_FlushRenderer SDL_RenderFlush
#else
constexpr std::array formats{SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_RGB565,   SDL_PIXELFORMAT_XRGB8888,
                             SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_XRGB1555, SDL_PIXELFORMAT_BGR24,
                             SDL_PIXELFORMAT_XBGR8888, SDL_PIXELFORMAT_ABGR8888};
constexpr auto premultiplied_blend = SDL_BLENDMODE_BLEND_PREMULTIPLIED;
#endif

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_DestroySurface)>;

Surface own(SDL_Surface* surface) {
    if (surface == nullptr) {
        throw std::runtime_error(SDL_GetError());
    }
    return {surface, SDL_DestroySurface};
}

class SdlPen {
public:
    SdlPen(const Scene& scene, const blitloom::ImageView& screen, Method method)
        : scene_(scene), screen_(wrap(screen)) {
        for (const Art& art : scene.art) {
            // Its multiply is ours when the colours are premultiplied.
            const bool premultiplied = (method == Method::premultiplied && is_translucent(art.cover)) ||
                                       scene.blend == blitloom::Blend::multiply;
            const Surface borrowed = wrap(premultiplied ? art.premultiplied : art.native);
            SDL_Surface* surface = art_.emplace_back(own(SDL_DuplicateSurface(borrowed.get()))).get();
            if (art.cover == Cover::keyed) {
                SDL_SetSurfaceColorKey(surface, 1, key);
            }
            SDL_SetSurfaceBlendMode(surface, blend_mode(art, premultiplied));
            SDL_SetSurfaceAlphaMod(surface, scene.opacity);
            SDL_SetSurfaceColorMod(surface, scene.tint.r, scene.tint.g, scene.tint.b);
            SDL_SetSurfaceRLE(surface, method == Method::rle && art.cover != Cover::solid);
        }
        if (scene.operation == Operation::present) {
            frame_ = wrap(scene.art[0].source);
        }
        if (scene.operation == Operation::fill && scene.opacity != 255) {
            renderer_.reset(SDL_CreateSoftwareRenderer(screen_.get()));
            SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
        }
    }

    void fill(const Rect& area, std::uint32_t pixel) {
        if (renderer_) {
            const blitloom::Color color = blitloom::Color::rgb(pixel);
            const SDL_FRect to{static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.width),
                               static_cast<float>(area.height)};
            SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, scene_.opacity);
            SDL_RenderFillRect(renderer_.get(), &to);
            SDL_FlushRenderer(renderer_.get());
            return;
        }
        const SDL_Rect to = rect(area);
        SDL_FillSurfaceRect(screen_.get(), &to, pixel);
    }

    void blit(std::size_t art, Point corner, const Rect& area) {
        SDL_Rect from{corner.x, corner.y, area.width, area.height};
        SDL_Rect to = rect(area);
        SDL_BlitSurfaceUnchecked(art_[art].get(), &from, screen_.get(), &to);
    }

    void stretch(std::size_t art, const Rect& area) {
        SDL_Rect from{0, 0, art_[art]->w, art_[art]->h};
        SDL_Rect to = rect(area);
        SDL_BlitSurfaceUncheckedScaled(art_[art].get(), &from, screen_.get(), &to, SDL_SCALEMODE_NEAREST);
    }

    static void rotate(std::size_t /*art*/, Point /*corner*/, const blitloom::Transform& /*transform*/) {
        throw std::logic_error("SDL's surfaces do not rotate");
    }

    /// It is fastest when it converts at the small size, and then stretches.
    void present() {
        SDL_Rect all{0, 0, frame_->w, frame_->h};
        SDL_Rect to = all;
        const bool stretches = frame_->w != screen_->w;
        const bool converts = scene_.art[0].source.format() != scene_.format;
        if (converts) {
            SDL_BlitSurfaceUnchecked(frame_.get(), &all, stretches ? art_[0].get() : screen_.get(), &to);
        }
        if (stretches) {
            stretch(0, {0, 0, screen_->w, screen_->h});
        }
    }

    static bool follows_clip() { return false; }
    static void finish() {}

private:
    [[nodiscard]] SDL_BlendMode blend_mode(const Art& art, bool premultiplied) const {
        if (scene_.blend != blitloom::Blend::normal) {
            return scene_.blend == blitloom::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_MUL;
        }
        if (!is_translucent(art.cover) && scene_.opacity == 255) {
            return SDL_BLENDMODE_NONE;
        }
        return premultiplied ? premultiplied_blend : SDL_BLENDMODE_BLEND;
    }

    static SDL_Rect rect(const Rect& area) { return {area.x, area.y, area.width, area.height}; }

    /// Indexed surfaces share one palette, so SDL copies their indices as they are.
    Surface wrap(const blitloom::ConstImageView& image) {
        Surface surface =
            own(SDL_CreateSurfaceFrom(image.width(), image.height(), formats[static_cast<std::size_t>(image.format())],
                                      const_cast<std::uint8_t*>(image.row(0)), static_cast<int>(image.stride())));
        if (image.format() == Format::indexed8) {
            for (int i = 0; i < palette_->ncolors; ++i) {
                const blitloom::Color color = (*image.palette())[static_cast<std::uint8_t>(i)];
                palette_->colors[i] = {color.r, color.g, color.b, color.a};
            }
            SDL_SetSurfacePalette(surface.get(), palette_.get());
        }
        return surface;
    }

    const Scene& scene_;
    std::unique_ptr<SDL_Palette, decltype(&SDL_DestroyPalette)> palette_{SDL_CreatePalette(256), SDL_DestroyPalette};
    Surface screen_;
    std::vector<Surface> art_;
    Surface frame_{nullptr, SDL_DestroySurface};
    /// Only its renderer blends a fill.
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
};

} // namespace
} // namespace bench

void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants) {
    using namespace bench;
    const auto has = [&](Cover cover) {
        return std::ranges::any_of(scene.art, [cover](const Art& art) { return art.cover == cover; });
    };
    const auto enter = [&](const char* suffix, Method method) {
        entrants.push_back(entrant<Driver<SdlPen>>("sdl" + std::to_string(SDL_GENERATION) + suffix, scene, method));
    };
    using blitloom::Blend;
    // It filters only what it copies.
    if (scene.operation == Operation::rotate || scene.filter != blitloom::Filter::nearest ||
        (scene.blend != Blend::normal && scene.blend != Blend::add && scene.blend != Blend::multiply)) {
        return;
    }
    enter("", Method::plain);
    if (has(Cover::keyed) || has(Cover::soft)) {
        enter("-rle", Method::rle);
    }
    if (SDL_GENERATION == 3 && has(Cover::soft) && !scene.has_effect()) {
        enter("-premultiplied", Method::premultiplied);
    }
}
