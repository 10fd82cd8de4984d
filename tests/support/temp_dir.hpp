#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <random>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::test {

/// A fresh folder, removed with all that it holds when the test ends.
class TempDir {
public:
    /// A path, or UTF-8 text, which on Windows a path would not take as such.
    struct Name {
        Name(std::filesystem::path name) : path(std::move(name)) {}
        Name(const std::string& text) : path(std::u8string(text.begin(), text.end())) {}
        Name(std::string_view text) : Name(std::string(text)) {}
        Name(const char* text) : Name(std::string(text)) {}

        std::filesystem::path path;
    };

    TempDir() {
        std::random_device random;
        do {
            path_ = std::filesystem::temp_directory_path() / ("blitloom-test-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(path_));
    }
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const Name& name) const { return path_ / name.path; }

    /// Writes a file, and the folders that lead to it. Returns its path.
    std::filesystem::path write(const Name& name, std::string_view content) const {
        std::filesystem::create_directories((path_ / name.path).parent_path());
        std::ofstream(path_ / name.path, std::ios::binary) << content;
        return path_ / name.path;
    }
    std::filesystem::path write(const Name& name, std::span<const std::uint8_t> content) const {
        return write(name, std::string_view(reinterpret_cast<const char*>(content.data()), content.size()));
    }

    [[nodiscard]] std::string read(const Name& name) const {
        std::ostringstream content;
        content << std::ifstream(path_ / name.path, std::ios::binary).rdbuf();
        return content.str();
    }

    /// The sorted names in the folder, or in one inside it, hidden ones included.
    [[nodiscard]] std::vector<std::string> names(const Name& folder = "") const {
        std::vector<std::string> result;
        for (const auto& entry : std::filesystem::directory_iterator(path_ / folder.path)) {
            const std::u8string name = entry.path().filename().u8string();
            result.emplace_back(name.begin(), name.end());
        }
        std::sort(result.begin(), result.end());
        return result;
    }

private:
    std::filesystem::path path_;
};

} // namespace blitloom::test
