#pragma once

#include <blitloom/c/file_source.h>
#include <blitloom/file_source.hpp>

namespace blitloom::c_api {

/// Null is the whole disk.
[[nodiscard]] FileSource get_source(const BlitloomFileSource* source);

/// The file that a caller names, in UTF-8.
[[nodiscard]] std::filesystem::path get_path(const char* path);

} // namespace blitloom::c_api
