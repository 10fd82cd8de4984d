#pragma once

#include <blitloom/error.hpp>

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace blitloom::io {

/// Ends every read of a file that states no limit of its own.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{1} << 30;

/// The whole of a regular file. A folder, pipe or device is refused without waiting on it, and a file past the limit
/// without reading it.
[[nodiscard]] std::vector<std::uint8_t> read_file(const std::filesystem::path& path,
                                                  std::uint64_t limit = max_file_bytes);

/// The error "NAME: CAUSE", with both made printable.
[[nodiscard]] Error file_error(ErrorCode code, std::string_view name, std::string_view cause);

/// The error "PATH: cannot ACTION: what the errno value means".
[[nodiscard]] Error system_error(const std::filesystem::path& path, std::string_view action, int number);

} // namespace blitloom::io
