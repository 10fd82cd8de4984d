#include <blitloom/files.hpp>

#include <utf8proc.h>

namespace blitloom::io {

Character first_character(std::string_view text) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes, std::ssize(text), &code);
    return length > 0 ? Character{static_cast<char32_t>(code), static_cast<std::size_t>(length), true}
                      : Character{bytes[0], 1, false};
}

} // namespace blitloom::io
