#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace blitloom::cli {

/// In any letter case.
[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions);
[[nodiscard]] bool has_picture_extension(const std::filesystem::path& path);
[[nodiscard]] bool has_basic_extension(const std::filesystem::path& path);
/// That of a Tiled file, or of an image format other than PNG. An output under such a name would mislead, or would
/// replace a file that a wildcard put there.
[[nodiscard]] bool has_foreign_extension(const std::filesystem::path& path);

/// Gives each input of a batch the start of its outputs' names. No two are alike, even to a file system that ignores
/// case, and each is one plain name on any system and in XML.
class OutputNames {
public:
    [[nodiscard]] std::string claim(const std::filesystem::path& input);

private:
    /// How often each name has been asked for.
    std::map<std::u32string, int> taken_;
};

} // namespace blitloom::cli
