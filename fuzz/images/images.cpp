// Any bytes are an image that survives being written as a PNG, or an Error.

#include "support/png_bytes.hpp"

#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>

#include <cstdlib>

namespace {

/// A mutated PNG would otherwise never get past its first checksum.
std::string with_right_checksums(std::string file) {
    using namespace blitloom::test;
    for (std::size_t at = 8; file.starts_with("\x89PNG") && at + 12 <= file.size();) {
        const std::size_t length = big_endian_at(file, at);
        if (length <= file.size() - at - 12) {
            file.replace(at, length + 12, png_chunk(file.substr(at + 4, 4), file.substr(at + 8, length)));
        }
        at += length + 12;
    }
    return file;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string mended = with_right_checksums({data, data + size});
    // With no byte to spare, so that a read past the end is seen.
    const std::vector<std::uint8_t> file(mended.begin(), mended.end());
    blitloom::Image image;
    try {
        image = blitloom::decode_image(file, "input");
    } catch (const blitloom::Error&) {
        return 0;
    }
    const bool small = std::int64_t{image.width()} * image.height() < 10'000;
    if (small && blitloom::decode_image(blitloom::encode_png(image), "output").size() != image.size()) {
        std::abort();
    }
    return 0;
}
