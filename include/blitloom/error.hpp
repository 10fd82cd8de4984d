#pragma once

#include <blitloom/api.h>

#include <stdexcept>
#include <string>

namespace blitloom {

enum class ErrorCode {
    /// A call that can never be right, such as a view with a null pointer.
    invalid_argument,
    /// A draw that the pixel formats cannot express, such as true colour onto an indexed image.
    format_mismatch,
    /// A size or depth past one of the limits in the manual.
    limit_exceeded,
    /// A file whose content is damaged, ambiguous or not understood.
    bad_file,
    /// A file that could not be found, read or written.
    io,
};

/// The one exception that blitloom throws besides std::bad_alloc, in release builds too.
/// A message about a file names the file, the place in it and the cause.
class BLITLOOM_API Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

    [[nodiscard]] ErrorCode code() const noexcept { return code_; }

private:
    ErrorCode code_;
};

} // namespace blitloom
