#pragma once

#include "export/band_pool.hpp"

namespace blitloom::io {

/// Where one map goes.
struct Destination {
    std::filesystem::path path{};
    /// Whether the user gave that very name, so that whatever bears it may be replaced.
    bool named = true;
    /// If set, it takes the path's place.
    Sink::Write write{};
};

/// export_map() for a map that may be changed.
ExportResult export_own_map(Map map, const Destination& destination, const ExportOptions& options);

/// Write the part `kept` of the region, and return the files for ExportResult.
std::vector<std::filesystem::path> write_pictures(Scene& scene, Rect kept, const Destination& destination,
                                                  const std::function<void(double)>& progress);
std::vector<std::filesystem::path> write_web_map(Scene& scene, Rect kept, const std::filesystem::path& folder,
                                                 const std::function<void(double)>& progress);

/// For files that the user did not name. Throws if one exists and is anything but an earlier export.
void refuse_to_replace(std::span<const std::filesystem::path> files, const ExportOptions& options);

/// With its parents. Throws an Error that names it.
void make_folder(const std::filesystem::path& folder);

} // namespace blitloom::io
