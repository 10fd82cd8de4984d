#pragma once

#include "support/pairs.hpp"

#include <blitloom/image.hpp>

#include <cstring>
#include <random>
#include <stdexcept>

namespace bench {

/// In each pair, `base` does the work on a Canvas and `other` through the face.
void add_qbasic_pairs(std::vector<Pair>& pairs);
void add_ddraw_pairs(std::vector<Pair>& pairs);

/// Prints the time of the whole program, from its start to its end, for some typical files.
void time_conversions();

/// A disc of noise below `limit`, on a ground of 0.
inline void draw_disc(const blitloom::ImageView& art, std::uint32_t limit) {
    std::mt19937 random(1);
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            const double across = (2.0 * x + 1) / art.width() - 1;
            const double down = (2.0 * y + 1) / art.height() - 1;
            art.set_pixel({x, y}, across * across + down * down < 1 ? static_cast<std::uint32_t>(random()) % limit : 0);
        }
    }
}

/// Corners from `least` to `most`, enough for about a quarter of a million pixels.
inline std::vector<blitloom::Point> places_for(blitloom::Size art, blitloom::Point least, blitloom::Point most) {
    std::mt19937 random(2);
    std::vector<blitloom::Point> places(
        static_cast<std::size_t>(std::clamp((1 << 18) / (art.width * art.height), 5, 999)));
    for (blitloom::Point& place : places) {
        place = {std::uniform_int_distribution(least.x, most.x)(random),
                 std::uniform_int_distribution(least.y, most.y)(random)};
    }
    return places;
}

inline std::string case_name(const std::string& start, blitloom::Size size) {
    return start + "-" + std::to_string(size.width) + "x" + std::to_string(size.height);
}

/// Adds a pair whose functions draw on the same pixels, once each has drawn the same on its own.
inline void add_checked(std::vector<Pair>& pairs, Pair pair, const blitloom::ImageView& pixels) {
    const auto row_bytes =
        static_cast<std::size_t>(std::int64_t{pixels.width()} * blitloom::bytes_per_pixel(pixels.format()));
    const auto picture_of = [&](const std::function<void()>& work) {
        std::vector<std::uint8_t> bytes;
        for (int y = 0; y < pixels.height(); ++y) {
            std::memset(pixels.row(y), 1, row_bytes);
        }
        work();
        for (int y = 0; y < pixels.height(); ++y) {
            bytes.insert(bytes.end(), pixels.row(y), pixels.row(y) + row_bytes);
        }
        return bytes;
    };
    const std::vector<std::uint8_t> expected = picture_of(pair.base);
    if (picture_of(pair.other) != expected || picture_of([] {}) == expected) {
        throw std::runtime_error(pair.name + ": the two ways draw different pixels, or none");
    }
    pairs.push_back(std::move(pair));
}

} // namespace bench
