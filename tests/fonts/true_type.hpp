#pragma once

// A TrueType font of 1024 units to the em. "A" and "B" are one square of 512, with an advance of 640.

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>

namespace blitloom::test {

inline std::string words(std::initializer_list<std::size_t> values) {
    std::string bytes;
    for (const std::size_t value : values) {
        bytes += {static_cast<char>(value >> 8U), static_cast<char>(value)};
    }
    return bytes;
}

inline constexpr std::size_t minus(std::size_t value) {
    return 0x10000 - value;
}

/// Kerns AB by -128 in a list of pairs, and BA by -256 by classes, inside an extension.
inline std::string gpos_table() {
    const std::string pairs = words({1, 12, 4, 0, 1, 18}) + words({1, 1, 1}) + words({1, 2, minus(128)});
    const std::string classes = words({2, 32, 5, 0, 42, 50, 2, 2}) + words({0, 0, 0, 0, 0, 0, 9, minus(256)}) +
                                words({2, 1, 2, 2, 0}) + words({1, 2, 1, 1}) + words({2, 1, 1, 1, 1});
    return words({1, 0, 0, 10, 26, 1}) + "kern" + words({8, 0, 2, 0, 1}) + words({2, 6, 14 + pairs.size()}) +
           words({2, 0, 1, 8}) + pairs + words({9, 0, 1, 8, 1, 2, 0, 8}) + classes;
}

/// Kerns AB by -64.
inline std::string kern_table() {
    return words({0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, minus(64)});
}

inline std::string true_type_font(const std::string& kerning_tag, const std::string& kerning) {
    const std::string square = words({1, 0, 0, 512, 512, 3, 0, 0x101, 0x101, 0, 0, 512, 0, 0, 512, 0, minus(512)});
    const std::map<std::string, std::string> tables{
        {"cmap", words({0, 1, 3, 1, 0, 12, 6, 14, 0, 'A', 2, 1, 2})},
        {"glyf", square + square},
        {"head",
         words({1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 512, 512, 0, 8, 2, 0, 0})},
        {"hhea", words({1, 0, 768, minus(256), 0, 640, 0, 0, 512, 1, 0, 0, 0, 0, 0, 0, 0, 3})},
        {"hmtx", words({640, 0, 640, 0, 640, 0})},
        {"loca", words({0, 0, square.size() / 2, square.size()})},
        {"maxp", words({1, 0, 3, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0})},
        {kerning_tag, kerning}};
    std::string directory = words({1, 0, tables.size(), 128, 3, 0});
    std::string content;
    for (const auto& [tag, table] : tables) {
        directory += tag + words({0, 0, 0, 12 + 16 * tables.size() + content.size(), 0, table.size()});
        content += table + std::string(table.size() % 4, '\0');
    }
    return directory + content;
}

} // namespace blitloom::test
