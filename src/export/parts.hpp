#pragma once

#include <blitloom/map_export.hpp>

namespace blitloom::io {

/// A part of the region that goes into a file of its own.
struct Part {
    Rect area{};
    /// "_COLUMN_ROW", if the picture is split.
    std::string suffix{};
};

/// The parts of `kept`, row by row. Throws if there would be too many over all the frames.
[[nodiscard]] std::vector<Part> split_into_parts(Rect kept, std::optional<Size> piece, std::size_t frames);

/// The path with text added before its extension.
[[nodiscard]] std::filesystem::path with_suffix(const std::filesystem::path& path, const std::string& suffix);

/// The smallest box around the pixels that are not 0, or an empty one.
[[nodiscard]] Box content_of(const ConstImageView& band);

} // namespace blitloom::io
