#pragma once

#include <cstdint>
#include <span>

namespace blitloom::io {

/// How the pixels of a scaled picture lie over those of its source, along one axis. Every answer depends on the
/// pixel's place alone, so that a picture may be made in any pieces.
class Axis {
public:
    /// The source pixels from `first` up to, but not including, `end`.
    struct Span {
        std::int32_t first = 0;
        std::int32_t end = 0;

        [[nodiscard]] std::int32_t count() const { return end - first; }
    };

    /// Throws for a scale past the limits, and for a result past int32.
    Axis(std::int32_t source_length, double scale, bool smooth);

    [[nodiscard]] std::int32_t length() const { return length_; }
    [[nodiscard]] double scale() const { return scale_; }
    /// Whether a pixel may be made of several.
    [[nodiscard]] bool averages() const { return averages_; }

    /// What a pixel inside the length is made of.
    [[nodiscard]] Span span(std::int32_t pixel) const;
    /// The share of each in span(), then zeros.
    void weigh(std::int32_t pixel, std::span<std::uint32_t> weights) const;

private:
    [[nodiscard]] double edge(std::int32_t pixel) const;

    std::int32_t source_length_;
    std::int32_t length_ = 0;
    double scale_;
    bool averages_;
};

} // namespace blitloom::io
