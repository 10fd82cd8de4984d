#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace blitloom::cli {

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
