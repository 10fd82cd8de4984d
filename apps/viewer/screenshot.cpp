#include "viewer/screenshot.hpp"

#include <blitloom/image_save.hpp>

#include <string>

namespace blitloom::viewer {

std::filesystem::path save_screenshot(const std::filesystem::path& folder, const std::filesystem::path& stem,
                                      const ConstImageView& pixels) {
    std::error_code reported_by_save;
    std::filesystem::create_directories(folder, reported_by_save);
    for (int number = 1;; ++number) {
        const std::string digits = std::to_string(number);
        std::filesystem::path path = folder / stem;
        path += "-" + std::string(digits.size() < 3 ? 3 - digits.size() : 0, '0') + digits + ".png";
        if (!std::filesystem::exists(std::filesystem::symlink_status(path, reported_by_save))) {
            save_png(path, pixels);
            return path;
        }
    }
}

} // namespace blitloom::viewer
