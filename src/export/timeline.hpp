#pragma once

#include <blitloom/map_export.hpp>

namespace blitloom::io {

/// One frame of an export. Times are in milliseconds.
struct Moment {
    std::int64_t time = 0;
    std::int64_t duration = 0;
    /// How far the region has moved.
    Offset pan{};
};

/// The frames that the options ask for: at least one, and none too short for a browser to play in that format.
[[nodiscard]] std::vector<Moment> timeline(const Map& map, const ExportOptions& options, ImageFormat format);

} // namespace blitloom::io
