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

/// The frames that the options ask for: at least one.
[[nodiscard]] std::vector<Moment> timeline(const Map& map, const ExportOptions& options);

} // namespace blitloom::io
