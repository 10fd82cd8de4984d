#include <blitloom/files.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace blitloom::io {

std::u32string fold_case(std::string_view text) {
    constexpr auto folding = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
    std::u32string key;
    // One character at a time, because utf8proc_decompose() refuses stray bytes and sorts accents in quadratic time.
    while (!text.empty()) {
        const Character character = first_character(text);
        std::array<utf8proc_int32_t, 8> parts{};
        const utf8proc_ssize_t count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character.code),
                                                               parts.data(), parts.size(), folding, nullptr);
        key.append(parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(count, 0, parts.size()));
        text.remove_prefix(character.length);
    }
    return key;
}

bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    const std::u32string own = fold_case(to_utf8(path.extension()));
    return std::ranges::any_of(extensions, [&](std::string_view one) { return fold_case(one) == own; });
}

} // namespace blitloom::io
