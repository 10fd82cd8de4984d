#include "contest.hpp"

#include "art.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

std::int32_t distance(std::uint32_t a, std::uint32_t b, Format format) {
    if (a == b || format == Format::indexed8) {
        return a == b ? 0 : 255;
    }
    const blitloom::Color one = to_color(a, format);
    const blitloom::Color other = to_color(b, format);
    return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

/// The pictures must be equal, but for three things: SDL rounds alpha its own way, a stretched or rotated sample that
/// falls near a pixel's edge may land on either side, and Blend2D smooths the border of a rotated picture.
void compare(const Scene& scene, const std::string& engine, const Image& expected, const Image& actual) {
    const bool soft = std::ranges::any_of(scene.art, [](const Art& art) { return is_translucent(art.cover); }) ||
                      scene.has_effect() || scene.operation == Operation::present;
    const bool sampled = scene.operation == Operation::stretch || scene.operation == Operation::rotate;
    // On 16 bits, each of several blends over one pixel may round a step apart.
    const std::int32_t tolerance = !soft ? 0 : (bytes_per_pixel(scene.format) == 2 ? 40 : 16);
    std::int64_t wrong = 0;
    for (std::int32_t y = 0; y < actual.height(); ++y) {
        for (std::int32_t x = 0; x < actual.width(); ++x) {
            wrong += distance(expected.pixel({x, y}), actual.pixel({x, y}), scene.format) > tolerance ? 1 : 0;
        }
    }
    if (wrong > (sampled ? actual.width() * actual.height() / 25 : 0)) {
        throw std::runtime_error(scene.name + "/" + engine + " differs from blitloom in " + std::to_string(wrong) +
                                 " pixels");
    }
}

} // namespace

Contest::Contest(const Scene& scene, std::vector<Entrant> entrants)
    : scene_(scene), entrants_(std::move(entrants)), engines_(entrants_.size()) {}

Image Contest::picture(Engine& engine) {
    blitloom::Canvas(screen_).clear(0xff336699U);
    engine.draw(41);
    return screen_;
}

Engine& Contest::engine(std::size_t index) {
    if (screen_.empty()) {
        screen_ = scene_.format == Format::indexed8 ? Image(scene_.size, palette()) : Image(scene_.size, scene_.format);
        engines_[0] = entrants_[0].start(screen_);
        expected_ = picture(*engines_[0]);
    }
    if (!engines_[index]) {
        engines_[index] = entrants_[index].start(screen_);
        if (entrants_[index].name != "floor") {
            compare(scene_, entrants_[index].name, expected_, picture(*engines_[index]));
        }
    }
    return *engines_[index];
}

} // namespace bench
