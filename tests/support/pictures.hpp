#pragma once

#include <blitloom/error.hpp>
#include <blitloom/image.hpp>

#include <gtest/gtest.h>

#include <string>

namespace blitloom::test {

/// A pixel of any format as argb8888. Outside the image it is transparent.
inline std::uint32_t argb_at(const ConstImageView& image, std::int64_t x, std::int64_t y) {
    if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) {
        return 0;
    }
    const std::uint32_t raw = image.pixel({saturate(x), saturate(y)});
    if (image.format() == Format::indexed8) {
        return image.palette()->pixels()[raw];
    }
    return image.format() == Format::argb8888 ? raw : premultiply(to_color(raw, image.format()));
}

/// Whether an image has this size, and at each (x, y) the argb8888 pixel `expected(x, y)`, to within so many levels.
template <class Expected>
testing::AssertionResult shows(const ConstImageView& image, Size size, const Expected& expected, int levels = 0) {
    if (image.size() != size) {
        return testing::AssertionFailure() << "the size is " << image.width() << "x" << image.height() << ", not "
                                           << size.width << "x" << size.height;
    }
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            const std::uint32_t got = argb_at(image, x, y);
            const std::uint32_t wanted = expected(x, y);
            for (unsigned shift = 0; got != wanted && shift < 32; shift += 8) {
                if (std::abs(static_cast<int>(got >> shift & 255U) - static_cast<int>(wanted >> shift & 255U)) >
                    levels) {
                    return testing::AssertionFailure() << (testing::Message() << "(" << x << ", " << y << ") is "
                                                                              << std::hex << got << ", not " << wanted);
                }
            }
        }
    }
    return testing::AssertionSuccess();
}

/// Whether an image is that crop of another.
inline testing::AssertionResult is_crop(const ConstImageView& image, const ConstImageView& whole, Rect crop) {
    return shows(image, crop.size(),
                 [&](std::int64_t x, std::int64_t y) { return argb_at(whole, crop.x + x, crop.y + y); });
}

/// The message of the Error that a call throws.
template <class Call>
std::string error_of(const Call& call) {
    try {
        static_cast<void>(call());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace blitloom::test
