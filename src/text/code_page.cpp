#include <blitloom/text.hpp>

#include "text/utf8.hpp"

#include <array>

namespace blitloom {

std::string from_code_page_437(std::string_view bytes) {
    static constexpr std::string_view page = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
                                             " !\"#$%&'()*+,-./0123456789:;<=>?"
                                             "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                                             "`abcdefghijklmnopqrstuvwxyz{|}~⌂"
                                             "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                             "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                             "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                             "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
    static const auto spellings = [] {
        std::array<std::string_view, 256> each{};
        const char* next = page.data();
        for (std::string_view& spelling : each) {
            const char* const first = next;
            static_cast<void>(detail::read_character(next, page.data() + page.size()));
            spelling = {first, next};
        }
        return each;
    }();
    std::string text;
    for (const char byte : bytes) {
        text += spellings[static_cast<std::uint8_t>(byte)];
    }
    return text;
}

} // namespace blitloom
