#pragma once

// Plays animated files as a browser does, through the formats' own libraries and none of blitloom's code.

#include "support/png_bytes.hpp"

#include <blitloom/image_file.hpp>
#include <blitloom/image_save.hpp>

#if BLITLOOM_HAS_GIF
#include <gif_lib.h>
#endif
#if BLITLOOM_HAS_WEBPDEMUX
#include <webp/demux.h>
#endif

#include <cstring>

namespace blitloom::test {

struct Film {
    std::vector<Image> frames;
    std::vector<int> delays;
};

#if BLITLOOM_HAS_GIF
inline Film play_gif(const std::string& file) {
    std::string_view rest = file;
    const auto read = [](GifFileType* from, GifByteType* bytes, int count) {
        auto& text = *static_cast<std::string_view*>(from->UserData);
        const std::size_t taken = text.copy(reinterpret_cast<char*>(bytes), static_cast<std::size_t>(count));
        text.remove_prefix(taken);
        return static_cast<int>(taken);
    };
    GifFileType* gif = DGifOpen(&rest, read, nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK || !rest.empty()) {
        throw std::runtime_error("giflib refuses the file");
    }
    Film film;
    Image screen({gif->SWidth, gif->SHeight}, Format::argb8888);
    for (int index = 0; index < gif->ImageCount; ++index) {
        const SavedImage& picture = gif->SavedImages[index];
        const GifImageDesc& place = picture.ImageDesc;
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, index, &control);
        const auto point = [&](int i) { return Point{place.Left + i % place.Width, place.Top + i / place.Width}; };
        for (int i = 0; i < place.Width * place.Height; ++i) {
            if (picture.RasterBits[i] != control.TransparentColor) {
                const GifColorType color = place.ColorMap->Colors[picture.RasterBits[i]];
                screen.set_pixel(point(i), premultiply({color.Red, color.Green, color.Blue}));
            }
        }
        film.frames.push_back(screen);
        film.delays.push_back(10 * control.DelayTime);
        for (int i = 0; control.DisposalMode == DISPOSE_BACKGROUND && i < place.Width * place.Height; ++i) {
            screen.set_pixel(point(i), 0);
        }
    }
    DGifCloseFile(gif, nullptr);
    return film;
}
#endif

#if BLITLOOM_HAS_WEBPDEMUX
inline Film play_webp(const std::string& file) {
    const WebPData data{bytes_of(file).data(), file.size()};
    WebPAnimDecoder* decoder = WebPAnimDecoderNew(&data, nullptr);
    WebPAnimInfo info{};
    if (decoder == nullptr || WebPAnimDecoderGetInfo(decoder, &info) == 0) {
        throw std::runtime_error("libwebp refuses the file");
    }
    Film film;
    std::uint8_t* samples = nullptr;
    for (int start = 0, end = 0; WebPAnimDecoderGetNext(decoder, &samples, &end) != 0; start = end) {
        Image frame({saturate(info.canvas_width), saturate(info.canvas_height)}, Format::argb8888);
        for (std::int32_t i = 0; i < frame.width() * frame.height(); ++i, samples += 4) {
            frame.set_pixel({i % frame.width(), i / frame.width()},
                            premultiply({samples[0], samples[1], samples[2], samples[3]}));
        }
        film.frames.push_back(std::move(frame));
        film.delays.push_back(end - start);
    }
    WebPAnimDecoderDelete(decoder);
    return film;
}
#endif

/// Those that this build can both write and play.
inline std::vector<ImageFormat> animated_formats() {
    std::vector<ImageFormat> formats{ImageFormat::png};
    if (can_save(ImageFormat::gif)) {
        formats.push_back(ImageFormat::gif);
    }
    if (can_save(ImageFormat::webp) && BLITLOOM_HAS_WEBPDEMUX != 0) {
        formats.push_back(ImageFormat::webp);
    }
    return formats;
}

inline Film play(const std::string& file) {
#if BLITLOOM_HAS_GIF
    if (file.starts_with("GIF89a")) {
        return play_gif(file);
    }
#endif
#if BLITLOOM_HAS_WEBPDEMUX
    if (file.starts_with("RIFF")) {
        return play_webp(file);
    }
#endif
    Film film;
    for (const PngFrame& frame : png_frames(file)) {
        film.frames.push_back(decode_image(bytes_of(frame.file), "frame"));
        film.delays.push_back(static_cast<int>(frame.milliseconds));
    }
    return film;
}

} // namespace blitloom::test
