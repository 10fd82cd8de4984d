#include "io/images/decoders.hpp"

#include <blitloom/canvas.hpp>

#include <SDL_surface.h>
#include <dlfcn.h>

#include <climits>
#include <memory>
#include <mutex>
#include <string>

namespace blitloom::io {
namespace {

void* open_sdl_image() {
    for (const char* name : {"libSDL2_image-2.0.so.0", "libSDL2_image-2.0.0.dylib"}) {
        if (void* library = ::dlopen(name, RTLD_LAZY | RTLD_LOCAL)) {
            return library;
        }
    }
    throw Error(ErrorCode::io, "reading BMP, GIF and JPEG needs SDL2_image, which is not installed");
}

/// SDL2_image and the SDL2 under it. Linking them would add most of a small export's time to every start.
struct SdlImage {
    template <class Function>
    Function* find(const char* name) const {
        void* address = ::dlsym(library, name);
        if (address == nullptr) {
            throw Error(ErrorCode::io, std::string("the installed SDL2_image lacks ") + name);
        }
        return reinterpret_cast<Function*>(address);
    }

    void* library = open_sdl_image();
    decltype(&SDL_RWFromConstMem) open_memory = find<decltype(SDL_RWFromConstMem)>("SDL_RWFromConstMem");
    SDL_Surface* (*load)(SDL_RWops*, int,
                         const char*) = find<SDL_Surface*(SDL_RWops*, int, const char*)>("IMG_LoadTyped_RW");
    decltype(&SDL_GetError) last_error = find<decltype(SDL_GetError)>("SDL_GetError");
    decltype(&SDL_GetColorKey) get_key = find<decltype(SDL_GetColorKey)>("SDL_GetColorKey");
    decltype(&SDL_ConvertSurfaceFormat) convert = find<decltype(SDL_ConvertSurfaceFormat)>("SDL_ConvertSurfaceFormat");
    decltype(&SDL_FreeSurface) free_surface = find<decltype(SDL_FreeSurface)>("SDL_FreeSurface");
};

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

Surface owned_surface(const SdlImage& sdl, SDL_Surface* surface, ImageType type) {
    if (surface == nullptr) {
        throw Error(ErrorCode::bad_file,
                    std::string("the ") + type_name(type) + " file cannot be decoded: " + sdl.last_error());
    }
    return {surface, sdl.free_surface};
}

Image indexed_image(const SdlImage& sdl, SDL_Surface& surface, const Outline& shape) {
    Uint32 key = 0;
    const bool keyed = sdl.get_key(&surface, &key) == 0;
    Palette palette;
    for (int i = 0; i < surface.format->palette->ncolors; ++i) {
        const SDL_Color color = surface.format->palette->colors[i];
        palette.set(static_cast<std::uint8_t>(i), {color.r, color.g, color.b});
    }
    const auto clear_index = static_cast<std::uint8_t>(key);
    if (keyed) {
        const Color color = palette[clear_index];
        palette.set(clear_index, {color.r, color.g, color.b, 0});
    }
    const ConstImageView pixels(surface.pixels, {surface.w, surface.h}, surface.pitch, Format::indexed8, &palette);
    const bool whole = pixels.size() == shape.size;
    // What a GIF's first picture leaves uncovered is clear, even if the file has no index for that.
    Image image = whole || keyed ? Image(shape.size, palette) : Image(shape.size, Format::argb8888);
    Canvas canvas(image);
    canvas.clear(clear_index);
    canvas.draw(pixels, shape.position, {.blend = Blend::copy});
    return image;
}

template <class Reader>
Image image_of_quads(const SDL_Surface& quads, Format format, const Reader& color_of) {
    Image image({quads.w, quads.h}, format);
    for (std::int32_t y = 0; y < quads.h; ++y) {
        const auto* from = static_cast<const std::uint8_t*>(quads.pixels) + std::ptrdiff_t{y} * quads.pitch;
        auto* to = image.view().row<std::uint32_t>(y);
        for (std::int32_t x = 0; x < quads.w; ++x, from += 4) {
            to[x] = premultiply(color_of(from));
        }
    }
    return image;
}

/// SDL_image hands over the four inks of a CMYK JPEG as if they were a colour and its alpha. 255 is no ink.
Image image_of_inks(const SDL_Surface& inks) {
    return image_of_quads(inks, Format::xrgb8888, [](const std::uint8_t* ink) {
        return Color{multiply(ink[0], ink[3]), multiply(ink[1], ink[3]), multiply(ink[2], ink[3])};
    });
}

} // namespace

Image decode_with_sdl(std::span<const std::uint8_t> file, ImageType type) {
    const Outline shape = outline(file, type);
    if (file.size() > INT_MAX) {
        throw Error(ErrorCode::limit_exceeded, "the file is larger than 2 GiB");
    }
    // SDL_image sets its decoders up on first use, with no lock of its own.
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    static const SdlImage sdl;

    SDL_RWops* stream = sdl.open_memory(file.data(), static_cast<int>(file.size()));
    const Surface surface = owned_surface(sdl, sdl.load(stream, 1, type_name(type)), type);
    if (surface->format->format == SDL_PIXELFORMAT_INDEX8) {
        return indexed_image(sdl, *surface, shape);
    }
    if (type == ImageType::jpeg && surface->format->Amask != 0) {
        return image_of_inks(*surface);
    }
    const Surface rgba = owned_surface(sdl, sdl.convert(surface.get(), SDL_PIXELFORMAT_RGBA32, 0), type);
    return image_of_quads(*rgba, surface->format->Amask != 0 ? Format::argb8888 : Format::xrgb8888,
                          [](const std::uint8_t* level) {
                              return Color{level[0], level[1], level[2], level[3]};
                          });
}

} // namespace blitloom::io
