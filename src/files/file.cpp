#include <blitloom/files.hpp>

#include "os/os.hpp"

#include <map>
#include <system_error>

namespace blitloom::io {

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path from_utf8(std::string_view text) try {
    return std::u8string(text.begin(), text.end());
} catch (const std::system_error&) {
    throw file_error(ErrorCode::io, text, "is not UTF-8, so it names no file on this system");
}

Error file_error(ErrorCode code, std::string_view name, std::string_view cause) {
    return {code, printable(name) + ": " + printable(cause)};
}

Error system_error(const std::filesystem::path& path, std::string_view action, std::error_code cause) {
    // The portable condition has the same words on every system.
    return file_error(ErrorCode::io, to_utf8(path),
                      "cannot " + std::string(action) + ": " + cause.default_error_condition().message());
}

std::vector<std::uint8_t> read_file(const std::filesystem::path& path, std::uint64_t limit) {
    using std::filesystem::file_type;
    // Asked before opening, because merely opening a pipe or a device has effects.
    std::error_code failure;
    const os::FileStatus status = os::file_status(path, failure);
    if (failure) {
        throw system_error(path, "read", failure);
    }
    if (status.type != file_type::regular) {
        const std::string kind = status.type == file_type::directory ? "a folder"
                                 : status.type == file_type::fifo    ? "a pipe"
                                                                     : "a device";
        throw file_error(ErrorCode::io, to_utf8(path), "is " + kind + ", not a regular file");
    }
    std::vector<std::uint8_t> bytes;
    limit = std::min<std::uint64_t>(limit, bytes.max_size());
    if (status.size > limit) {
        throw file_error(ErrorCode::limit_exceeded, to_utf8(path),
                         "is too large: " + std::to_string(status.size) + " bytes, and the limit is " +
                             std::to_string(limit));
    }
    try {
        bytes.resize(static_cast<std::size_t>(status.size));
        bytes.resize(os::read_file(path, bytes));
    } catch (const std::bad_alloc&) {
        throw system_error(path, "read", std::make_error_code(std::errc::not_enough_memory));
    } catch (const std::system_error& error) {
        throw system_error(path, "read", error.code());
    }
    return bytes;
}

std::optional<FileId> file_id(const std::filesystem::path& path) {
    std::error_code absent;
    const os::FileStatus status = os::file_status(path, absent);
    const bool has_one =
        status.type == std::filesystem::file_type::regular || status.type == std::filesystem::file_type::directory;
    return has_one ? std::optional(FileId{status.device, status.number}) : std::nullopt;
}

void refuse_inputs_as_outputs(std::span<const std::filesystem::path> outputs,
                              std::span<const std::filesystem::path> inputs) {
    std::map<FileId, const std::filesystem::path*> present;
    for (const std::filesystem::path& output : outputs) {
        if (const std::optional<FileId> id = file_id(output)) {
            present[*id] = &output;
        }
    }
    if (present.empty()) {
        return;
    }
    for (const std::filesystem::path& input : inputs) {
        if (const std::optional<FileId> id = file_id(input); id && present.contains(*id)) {
            throw file_error(ErrorCode::io, to_utf8(*present[*id]),
                             "refusing to overwrite the input " + to_utf8(input));
        }
    }
}

bool is_terminal(std::FILE* stream) {
    return os::is_terminal(stream);
}

std::vector<std::string> start_program(int count, char** arguments) {
    return os::start_program(count, arguments);
}

} // namespace blitloom::io
