#pragma once

#include <string>

namespace blitloom::win32 {

/// What a game's path means here: backslashes separate folders, and each part that exists in another letter case takes
/// that one. So a new file lands in the right folder too.
std::string host_path(const char* path);

} // namespace blitloom::win32
