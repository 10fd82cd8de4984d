#include "codecs/decoders.hpp"

#if BLITLOOM_HAS_WEBP && BLITLOOM_HAS_WEBPDEMUX

#include <webp/demux.h>

#include <memory>

namespace blitloom::io {

Image decode_webp(std::span<const std::uint8_t> file) {
    const WebPData data{file.data(), file.size()};
    WebPDemuxState state{};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemuxPartial(&data, &state), WebPDemuxDelete);
    // The first frame of an animation may cover only a part of the picture. It needs no releasing.
    WebPIterator frame{};
    if (!chunks || WebPDemuxGetFrame(chunks.get(), 1, &frame) == 0 || frame.complete == 0) {
        throw state == WEBP_DEMUX_PARSE_ERROR ? damaged("its chunks are wrong") : cut_short();
    }
    const Size size = checked_image_size(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_WIDTH),
                                         WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_HEIGHT));
    const Rect part{frame.x_offset, frame.y_offset, frame.width, frame.height};
    Image image(size, frame.has_alpha != 0 || part.size() != size ? Format::argb8888 : Format::xrgb8888);
    if (!image.rect().encloses(part)) {
        throw damaged("its first frame lies outside it");
    }
    const ImageView pixels = image.view(part);
    const auto bytes = static_cast<std::size_t>(pixels.stride() * (part.height - 1) + std::int64_t{4} * part.width);
    if (WebPDecodeBGRAInto(frame.fragment.bytes, frame.fragment.size, pixels.row(0), bytes,
                           static_cast<int>(pixels.stride())) == nullptr) {
        throw damaged("its pixels cannot be decoded");
    }
    for (std::int32_t y = 0; y < part.height; ++y) {
        premultiply_row(pixels.row<std::uint32_t>(y), part.width);
    }
    return image;
}

} // namespace blitloom::io

#else

blitloom::Image blitloom::io::decode_webp(std::span<const std::uint8_t> /*file*/) {
    throw built_without("libwebp", "WebP images");
}

#endif
