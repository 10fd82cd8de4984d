#include "viewer/screenshot.hpp"

#include <blitloom/files.hpp>

#include <blitloom/image_file.hpp>

#include <cerrno>
#include <cstdio>

namespace blitloom::viewer {
namespace {

/// Creates an empty file, so that not even another viewer can take its name.
std::filesystem::path claim_name(const std::filesystem::path& start) {
    for (int number = 1;; ++number) {
        const std::string digits = std::to_string(number);
        std::filesystem::path path = start;
        path += "-" + std::string(digits.size() < 3 ? 3 - digits.size() : 0, '0') + digits + ".png";
        if (std::FILE* file = std::fopen(path.c_str(), "wx")) {
            std::fclose(file);
            return path;
        }
        if (errno != EEXIST) {
            throw io::system_error(path, "write", errno);
        }
    }
}

} // namespace

std::filesystem::path save_screenshot(const std::filesystem::path& folder, const std::filesystem::path& stem,
                                      const ConstImageView& pixels) {
    std::error_code reported_by_claim;
    std::filesystem::create_directories(folder, reported_by_claim);
    std::filesystem::path path = claim_name(folder / stem);
    try {
        save_png(path, pixels);
    } catch (...) {
        std::remove(path.c_str());
        throw;
    }
    return path;
}

} // namespace blitloom::viewer
