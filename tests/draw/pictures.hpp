#pragma once

// Tiny pictures that a test can write out in full.

#include <blitloom/error.hpp>
#include <blitloom/image.hpp>

#include <optional>

#include <vector>

namespace blitloom::test {

using Pixels = std::vector<std::uint32_t>;

/// Row by row. A width of 0 makes one row.
inline Image picture(const Pixels& pixels, Format format = Format::indexed8, std::int32_t width = 0) {
    const auto count = static_cast<std::int32_t>(pixels.size());
    Image image(width == 0 ? Size{count, 1} : Size{width, count / width}, format);
    for (std::int32_t i = 0; i < count; ++i) {
        image.set_pixel({i % image.width(), i / image.width()}, pixels[static_cast<std::size_t>(i)]);
    }
    return image;
}

inline Pixels pixels_of(const ConstImageView& image) {
    Pixels pixels;
    for (Point at; at.y < image.height(); ++at.y) {
        for (at.x = 0; at.x < image.width(); ++at.x) {
            pixels.push_back(image.pixel(at));
        }
    }
    return pixels;
}

/// Nothing if the call throws no Error.
template <class Call>
std::optional<ErrorCode> error_of(Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.code();
    }
    return std::nullopt;
}

} // namespace blitloom::test
