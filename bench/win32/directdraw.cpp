// DirectDraw's calls beside those of blitloom::ddraw, on the same pixels.

#include "game.hpp"

#include <blitloom/ddraw.hpp>

namespace bench {
namespace {

using blitloom::Box;
using blitloom::Format;
using blitloom::Point;
using blitloom::Size;
namespace ddraw = blitloom::ddraw;

/// One surface in both interfaces.
struct Target {
    Target(const Game& game, IDirectDrawSurface7* surface, Format format)
        : theirs(surface), pixels(game.pixels_of(surface, format)),
          ours(std::make_shared<ddraw::Surface>(ddraw::SurfaceDesc{
              .size = screen_size, .format = format, .memory = pixels.row(0), .pitch = pixels.stride()})) {}

    IDirectDrawSurface7* theirs;
    blitloom::ImageView pixels;
    std::shared_ptr<ddraw::Surface> ours;
};

/// Games fill a surface with its art in two ways. One that has been locked may change at any time.
enum class Loaded { by_gdi, by_lock };

/// The same keyed art in both interfaces.
struct Art {
    Art(const Game& game, Size size, Format format, Loaded how)
        : theirs(game.create_surface(size, format)),
          ours(std::make_shared<ddraw::Surface>(ddraw::SurfaceDesc{size, format, 0, ddraw::ColorKey{}})) {
        const Dib dib(size, format, game.colors);
        const auto copy_to = [&](const blitloom::ImageView& pixels) {
            blitloom::Canvas(pixels).draw(dib.pixels, {0, 0}, {.blend = blitloom::Blend::copy});
        };
        blitloom::ImageView locked;
        ours->lock(nullptr, locked);
        copy_to(locked);
        ours->unlock();
        if (HDC dc = nullptr; how == Loaded::by_gdi && theirs->GetDC(&dc) == DD_OK) {
            dib.stretch_to(dc, dib.pixels.rect());
            theirs->ReleaseDC(dc);
        } else {
            copy_to(game.pixels_of(theirs, format));
        }
        DDCOLORKEY key{};
        theirs->SetColorKey(DDCKEY_SRCBLT, &key);
    }

    IDirectDrawSurface7* theirs;
    std::shared_ptr<ddraw::Surface> ours;
};

Box box_at(Point at, Size size) {
    return Box::of({at.x, at.y, size.width, size.height});
}

RECT rect_at(Point at, Size size) {
    return {at.x, at.y, at.x + size.width, at.y + size.height};
}

void add_blt_fast(std::vector<Pair>& pairs, const std::string& name, const Target& to, const Art& art) {
    const Size size = art.ours->size();
    const auto ours = [=](Point at) {
        to.ours->blt_fast(at.x, at.y, *art.ours, nullptr, ddraw::FastFlags::src_color_key);
    };
    const auto theirs = [=](Point at) {
        to.theirs->BltFast(static_cast<DWORD>(at.x), static_cast<DWORD>(at.y), art.theirs, nullptr,
                           DDBLTFAST_SRCCOLORKEY);
    };
    add_checked(pairs, at_places(case_name(with_depth(name, to.pixels.format()), size), size, ours, theirs), to.pixels);
}

void add_blt(std::vector<Pair>& pairs, const Target& to, const Art& art) {
    const Size size = art.ours->size();
    const auto ours = [=](Point at) {
        const Box box = box_at(at, size);
        to.ours->blt(&box, art.ours.get(), nullptr, ddraw::BltFlags::key_src);
    };
    const auto theirs = [=](Point at) {
        RECT rect = rect_at(at, size);
        to.theirs->Blt(&rect, art.theirs, nullptr, DDBLT_KEYSRC, nullptr);
    };
    const std::string name = case_name(with_depth("directdraw/Blt", to.pixels.format()), size);
    add_checked(pairs, at_places(name, size, ours, theirs), to.pixels);
}

void add_fill(std::vector<Pair>& pairs, const Target& to, Size size) {
    const auto ours = [=](Point at) {
        const Box box = box_at(at, size);
        const ddraw::BltFx fx{.fill_color = 77};
        to.ours->blt(&box, nullptr, nullptr, ddraw::BltFlags::color_fill, &fx);
    };
    DDBLTFX fx{};
    fx.dwSize = sizeof fx;
    fx.dwFillColor = 77;
    const auto theirs = [=](Point at) mutable {
        RECT rect = rect_at(at, size);
        to.theirs->Blt(&rect, nullptr, nullptr, DDBLT_COLORFILL, &fx);
    };
    const std::string name = case_name(with_depth("directdraw/fill", to.pixels.format()), size);
    add_checked(pairs, at_places(name, size, ours, theirs), to.pixels);
}

void add_lock(std::vector<Pair>& pairs, const Target& to) {
    const auto ours = [=] {
        blitloom::ImageView pixels;
        to.ours->lock(nullptr, pixels);
        to.ours->unlock();
    };
    DDSURFACEDESC2 desc{};
    desc.dwSize = sizeof desc;
    const auto theirs = [=]() mutable {
        to.theirs->Lock(nullptr, &desc, DDLOCK_WAIT, nullptr);
        to.theirs->Unlock(nullptr);
    };
    pairs.push_back({"directdraw/Lock-Unlock", 1, ours, theirs});
}

/// Two flips put the pages back where the other pairs expect them.
void add_flip(std::vector<Pair>& pairs, const Game& game) {
    const auto chain = std::make_shared<ddraw::Surface>(ddraw::SurfaceDesc{screen_size, Format::xrgb8888, 1});
    const auto twice = [](auto flip) { return [flip] { flip(), flip(); }; };
    pairs.push_back({"directdraw/Flip", 2, twice([chain] { chain->flip(); }),
                     twice([primary = game.primary] { primary->Flip(nullptr, DDFLIP_NOVSYNC); })});
}

void add_palette(std::vector<Pair>& pairs, const Game& game) {
    std::array<PALETTEENTRY, 256> entries{};
    game.palette->GetEntries(0, 0, 256, entries.data());
    const auto ours = std::make_shared<ddraw::SurfacePalette>(game.colors.colors(), true);
    pairs.push_back({"directdraw/SetEntries-256", 1, [ours, &game] { ours->set_entries(0, game.colors.colors()); },
                     [entries, &game]() mutable { game.palette->SetEntries(0, 0, 256, entries.data()); }});
}

} // namespace

void add_directdraw_pairs(const Game& game, std::vector<Pair>& pairs) {
    for (const auto& [format, side] :
         {std::pair{Format::indexed8, 12}, {Format::rgb565, 40}, {Format::xrgb8888, 200}}) {
        const Target to(game, game.create_surface(screen_size, format), format);
        const Art art(game, {side, side}, format, Loaded::by_gdi);
        add_blt(pairs, to, art);
        add_blt_fast(pairs, "directdraw/BltFast", to, art);
        add_blt_fast(pairs, "directdraw/BltFast-locked-art", to, Art(game, {side, side}, format, Loaded::by_lock));
        add_fill(pairs, to, {side, side});
    }
    const Target primary(game, game.primary, Format::xrgb8888);
    add_blt_fast(pairs, "directdraw/BltFast-primary", primary, Art(game, {12, 12}, Format::xrgb8888, Loaded::by_gdi));
    add_lock(pairs, Target(game, game.create_surface(screen_size, Format::rgb565), Format::rgb565));
    add_flip(pairs, game);
    add_palette(pairs, game);
}

} // namespace bench
