// Any bytes are an image that survives being written as a PNG, or an Error.

#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    blitloom::Image image;
    try {
        image = blitloom::decode_image({data, size}, "input");
    } catch (const blitloom::Error&) {
        return 0;
    }
    const bool small = std::int64_t{image.width()} * image.height() < 10'000;
    if (small && blitloom::decode_image(blitloom::encode_png(image), "output").size() != image.size()) {
        std::abort();
    }
    return 0;
}
