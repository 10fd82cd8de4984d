#include <blitloom/files.hpp>

namespace blitloom::io {
namespace {

bool steers_terminal(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool break_or_direction = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || break_or_direction;
}

} // namespace

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        const std::string_view bytes = text.substr(0, character.length);
        if (character.valid && !steers_terminal(character.code)) {
            result += bytes;
        } else {
            for (const char letter : bytes) {
                const auto byte = static_cast<unsigned char>(letter);
                result += {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
            }
        }
        text.remove_prefix(character.length);
    }
    return result;
}

} // namespace blitloom::io
