#pragma once

#include "command.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>

#include <mutex>

namespace blitloom::cli {

/// All of render's flags that do not depend on the map.
[[nodiscard]] ExportOptions export_options_from(const Arguments& arguments);

/// Applies those that do, to any number of maps on any threads.
class MapPreparer {
public:
    explicit MapPreparer(const Arguments& arguments);

    void prepare(Map& map, ExportOptions& options);
    /// Names the layers and objects in the flags that no map had.
    void warn_of_unmatched() const;

private:
    void note_unmatched(const UnmatchedNames& names);

    MapFilter filter_;
    std::optional<int> tile_size_;
    bool own_background_;
    std::mutex mutex_;
    std::optional<UnmatchedNames> unmatched_;
};

} // namespace blitloom::cli
