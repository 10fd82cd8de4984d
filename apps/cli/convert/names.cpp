#include "names.hpp"

#include <blitloom/files.hpp>

namespace blitloom::cli {
namespace {

std::string plain_name(std::string_view name) {
    // It leaves room for a number and an extension within the 255 bytes of a file's name.
    constexpr std::size_t longest = 200;
    constexpr std::u32string_view reserved = U"\\/:*?\"<>|\ufffe\uffff";
    std::string plain;
    while (!name.empty() && plain.size() < longest) {
        const io::Character character = io::first_character(name);
        const std::string_view bytes = name.substr(0, character.length);
        const bool hides_or_is_flag = plain.empty() && (bytes == "." || bytes == "-");
        const bool safe = io::printable(bytes) == bytes && reserved.find(character.code) == std::u32string_view::npos;
        plain += safe && !hides_or_is_flag ? bytes : "_";
        name.remove_prefix(character.length);
    }
    return plain;
}

} // namespace

std::string OutputNames::claim(const std::filesystem::path& input) {
    std::string name = plain_name(io::to_utf8(input.filename()));
    for (int count = 0; (count = ++taken_[io::fold_case(name)]) > 1;) {
        name += '~' + std::to_string(count);
    }
    return name;
}

} // namespace blitloom::cli
