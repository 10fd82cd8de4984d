#include "qbasic/guess/basic_source.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::qbasic::detail {
namespace {

bool is_name_character(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '.' || c == '_';
}

bool is_keyword(std::string_view word, std::string_view upper) {
    return std::ranges::equal(word, upper, [](char a, char b) { return (a & ~0x20) == b; });
}

/// Removes the first word, string or other character of a line, and returns it. A string keeps its first quote.
std::string_view take_token(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const bool quoted = line.starts_with('"');
    const std::size_t length =
        quoted ? line.find('"', 1)
               : std::max<std::size_t>(
                     1, static_cast<std::size_t>(std::ranges::find_if_not(line, is_name_character) - line.begin()));
    const std::string_view token = line.substr(0, length);
    line.remove_prefix(std::min(token.size() + (quoted ? 1 : 0), line.size()));
    return token;
}

/// The Tandy's BASIC has numbers of its own.
ModeSet modes_numbered(std::string_view number) {
    ModeSet found;
    for (const std::string& name : {std::string(number), "tandy" + std::string(number)}) {
        const std::optional<Mode> mode = find_mode(name);
        found |= mode ? only(*mode) : ModeSet();
    }
    return found;
}

void read_line(std::string_view line, SourceFacts& facts) {
    bool names_a_file = false;
    for (std::string_view token; !(token = take_token(line)).empty() && token != "'" && !is_keyword(token, "REM");) {
        if (is_keyword(token, "SCREEN")) {
            facts.modes |= modes_numbered(take_token(line));
        } else if (is_keyword(token, "BLOAD") || is_keyword(token, "BSAVE") || token == ":") {
            names_a_file = token != ":";
        } else if (names_a_file && token.starts_with('"')) {
            facts.files.insert(io::fold_case(token.substr(token.find_last_of("\"\\/:") + 1)));
        }
    }
}

} // namespace

SourceFacts read_source(std::string_view source) {
    SourceFacts facts;
    // QuickBASIC's and GW-BASIC's own ways to save a program start so.
    if (source.find_first_of("\xfc\xfe\xff") == 0) {
        return facts;
    }
    while (!source.empty()) {
        const std::string_view line = source.substr(0, source.find_first_of("\r\n"));
        read_line(line, facts);
        source.remove_prefix(std::min(line.size() + 1, source.size()));
    }
    return facts;
}

} // namespace blitloom::qbasic::detail
