#include "export/axis.hpp"

#include "export/scale_kernels.hpp"

#include <blitloom/error.hpp>
#include <blitloom/map_export.hpp>

#include <algorithm>
#include <cmath>

namespace blitloom::io {
namespace {

/// An edge this close to that of a source pixel lies on it, and only rounding says otherwise.
constexpr double edge_tolerance = 1e-6;

} // namespace

Axis::Axis(std::int32_t source_length, double scale, bool smooth)
    : source_length_(source_length), scale_(scale), averages_(smooth && scale != std::floor(scale)) {
    if (!(scale >= 1 / max_export_scale && scale <= max_export_scale)) {
        throw Error(ErrorCode::limit_exceeded, "the scale must be from 1/65536 to 65536");
    }
    if (source_length * scale > INT32_MAX) {
        throw Error(ErrorCode::limit_exceeded, "at this scale the map is more than 2147483647 pixels across");
    }
    length_ = std::max(1, static_cast<std::int32_t>(source_length * scale));
}

double Axis::edge(std::int32_t pixel) const {
    return std::min<double>(pixel / scale_, source_length_);
}

Axis::Span Axis::span(std::int32_t pixel) const {
    const auto inside = [&](double place) {
        return static_cast<std::int32_t>(std::clamp<double>(place, 0, source_length_ - 1));
    };
    if (!averages_) {
        // A centre between two pixels takes the first, as in tmxrasterizer.
        const std::int32_t nearest = inside((pixel + 0.5) / scale_ - edge_tolerance);
        return {nearest, nearest + 1};
    }
    return {inside(edge(pixel) + edge_tolerance), inside(edge(pixel + 1) - edge_tolerance) + 1};
}

void Axis::weigh(std::int32_t pixel, std::span<std::uint32_t> weights) const {
    const Span sources = span(pixel);
    const double start = edge(pixel);
    const double density = whole_weight / (edge(pixel + 1) - start);
    // Rounding the running total keeps the sum exact, so that a flat colour stays as it is.
    std::uint32_t total = 0;
    std::int64_t next = sources.first;
    for (std::uint32_t& weight : weights) {
        const auto reached = ++next < sources.end
                                 ? static_cast<std::uint32_t>(std::lrint((static_cast<double>(next) - start) * density))
                                 : whole_weight;
        weight = reached - total;
        total = reached;
    }
}

} // namespace blitloom::io
