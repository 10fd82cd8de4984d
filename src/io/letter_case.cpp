#include "io/letter_case.hpp"

#include "io/utf8.hpp"

#include <clocale>
#include <cwctype>

namespace blitloom::io {
namespace {

char32_t fold_letter(char32_t code) {
    if (code < 0x80) {
        return code >= U'a' && code <= U'z' ? code - U'a' + U'A' : code;
    }
    // Not the user's locale: a map must find the same files for everyone.
    static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode == nullptr ? code : static_cast<char32_t>(::towupper_l(code, unicode));
}

} // namespace

std::u32string fold_case(std::string_view text) {
    std::u32string key;
    while (!text.empty()) {
        const Character character = first_character(text);
        key += fold_letter(character.code);
        text.remove_prefix(character.length);
    }
    return key;
}

} // namespace blitloom::io
