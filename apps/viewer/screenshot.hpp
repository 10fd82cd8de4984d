#pragma once

#include <blitloom/image.hpp>

#include <filesystem>

namespace blitloom::viewer {

/// Writes FOLDER/STEM-001.png, or the first such name that is free. Returns its path.
std::filesystem::path save_screenshot(const std::filesystem::path& folder, const std::filesystem::path& stem,
                                      const ConstImageView& pixels);

} // namespace blitloom::viewer
