#include "outputs.hpp"

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>
#include <list>

namespace blitloom::cli {
namespace {

/// Another version of blitloom, or an optimiser, may have compressed the same picture differently.
bool is_same_picture(std::span<const std::uint8_t> old, std::span<const std::uint8_t> fresh) {
    try {
        return is_image_file(old) && std::ranges::equal(encode_png(decode_image(old, "")), fresh);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::vector<std::uint8_t> existing_bytes(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent) ? io::read_file(path) : std::vector<std::uint8_t>();
}

void write_outputs(std::span<const Output> outputs) {
    std::vector<const Output*> changed;
    for (const Output& output : outputs) {
        const std::vector<std::uint8_t> old = existing_bytes(output.path);
        if (old == output.bytes || (!output.may_replace && is_same_picture(old, output.bytes))) {
            continue;
        }
        if (!old.empty() && !output.may_replace) {
            throw io::file_error(ErrorCode::io, io::to_utf8(output.path),
                                 "is there already, with other content. Move it, or replace it with --overwrite");
        }
        changed.push_back(&output);
    }
    // A set may have more images than a process can keep files open.
    constexpr std::size_t most_open = 64;
    for (std::size_t first = 0; first < changed.size(); first += most_open) {
        std::list<io::OutputFile> files;
        for (const Output* output : std::span(changed).subspan(first, std::min(most_open, changed.size() - first))) {
            files.emplace_back(output->path).write(output->bytes);
        }
        for (io::OutputFile& file : files) {
            file.commit();
        }
    }
}

} // namespace blitloom::cli
