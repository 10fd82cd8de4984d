#pragma once

#include <blitloom/c/file_source.h>
#include <blitloom/file_source.hpp>

namespace blitloom::c_api {

/// Null is the whole disk.
[[nodiscard]] FileSource get_source(const BlitloomFileSource* source);

} // namespace blitloom::c_api
