#include <blitloom/files.hpp>

#include "files/descriptor.hpp"
#include <blitloom/files.hpp>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace blitloom::io {

Error file_error(ErrorCode code, std::string_view name, std::string_view cause) {
    return {code, printable(name) + ": " + printable(cause)};
}

Error system_error(const std::filesystem::path& path, std::string_view action, int number) {
    return file_error(ErrorCode::io, path.native(),
                      "cannot " + std::string(action) + ": " + std::generic_category().message(number));
}

std::vector<std::uint8_t> read_file(const std::filesystem::path& path, std::uint64_t limit) {
    // Asked before opening, because merely opening a pipe or a device has effects.
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        throw system_error(path, "read", errno);
    }
    if (!S_ISREG(status.st_mode)) {
        const std::string kind = S_ISDIR(status.st_mode)    ? "a folder"
                                 : S_ISFIFO(status.st_mode) ? "a pipe"
                                                            : "a device";
        throw file_error(ErrorCode::io, path.native(), "is " + kind + ", not a regular file");
    }
    const auto size = static_cast<std::uint64_t>(status.st_size);
    if (size > limit) {
        throw file_error(ErrorCode::limit_exceeded, path.native(),
                         "is too large: " + std::to_string(size) + " bytes, and the limit is " + std::to_string(limit));
    }
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    if (!file) {
        throw system_error(path, "read", errno);
    }
    std::vector<std::uint8_t> bytes;
    try {
        bytes.resize(size);
    } catch (const std::bad_alloc&) {
        throw system_error(path, "read", ENOMEM);
    }
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (count > 0) {
            filled += static_cast<std::size_t>(count);
        } else if (count == 0) {
            bytes.resize(filled);
        } else if (errno != EINTR) {
            throw system_error(path, "read", errno);
        }
    }
    return bytes;
}

} // namespace blitloom::io
