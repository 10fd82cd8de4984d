#include "documents/node.hpp"

#include <blitloom/properties.hpp>

#include <blitloom/files.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace blitloom::io {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace

char opening_character(std::string_view bytes) {
    const auto is_mark = [](unsigned char c) { return c == 0 || c == 0xef || c == 0xbb || c == 0xbf || c >= 0xfe; };
    const auto* const opening =
        std::ranges::find_if(bytes, [&](char c) { return !is_blank(c) && !is_mark(static_cast<unsigned char>(c)); });
    return opening != bytes.end() ? *opening : '\0';
}

std::unique_ptr<Document> parse_document(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const char opening = opening_character(text);
    if (opening != '<' && opening != '{' && opening != '[' && opening != '/') {
        throw file_error(ErrorCode::bad_file, path.string(),
                         opening == '\0' ? "the file is empty" : "is neither XML nor JSON");
    }
    return opening == '<' ? parse_xml(path, text) : parse_json(path, text);
}

std::size_t count_of(char wanted, std::string_view text) {
    // A sum that fits a byte is vectorised, with no widening of each comparison.
    constexpr std::size_t run = 192;
    std::size_t total = 0;
    for (std::size_t at = 0; at < text.size(); at += run) {
        std::uint8_t sum = 0;
        for (const char c : text.substr(at, run)) {
            sum = static_cast<std::uint8_t>(sum + (c == wanted ? 1 : 0));
        }
        total += sum;
    }
    return total;
}

Error Document::error_at(std::size_t at, ErrorCode code, std::string_view cause) const {
    const Units unit = units.value_or(Units{});
    std::size_t line = 1;
    std::size_t column = 1;
    if (!units) {
        const std::string_view before = source.substr(0, at);
        line += count_of('\n', before);
        column += before.size() - (line > 1 ? before.rfind('\n') + 1 : 0);
    }
    for (std::size_t read = 0, made = 0; units && made < at && read + unit.size <= source.size(); read += unit.size) {
        unsigned value = static_cast<unsigned char>(source[read + unit.low_byte]);
        if (unit.size > 1) {
            value |= unsigned{static_cast<unsigned char>(source[read + (unit.low_byte ^ 1U)])} << 8U;
        }
        const bool two_bytes = value < 0x800 || (value >= 0xd800 && value < 0xe000);
        made += value < 0x80 ? 1U : two_bytes ? 2U : 3U;
        line += value == '\n' ? 1 : 0;
        column = value == '\n' ? 1 : column + 1;
    }
    return file_error(code, path.string(),
                      "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " +
                          std::string(cause));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return '"' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const char* end = text.data() + text.size();
    // Most are whole, and those are read several times faster as such.
    if (std::int64_t whole = 0; !text.empty()) {
        if (const auto [stop, error] = std::from_chars(text.data(), end, whole); stop == end && error == std::errc{}) {
            return static_cast<double>(whole);
        }
    }
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return stop == end && error == std::errc{} && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::vector<Node> Node::list(std::string_view tag, std::string_view key) const {
    std::vector<Node> nodes;
    if (item_ == nullptr) {
        return nodes;
    }
    const bool xml = is_xml();
    const Node holder = xml ? *this : child(key);
    if (!xml && holder && holder.kind() != Document::Kind::array && holder.kind() != Document::Kind::object) {
        holder.fail(std::string(key) + " must be an array");
    }
    for (Node node = holder.first(); node; node = node.next()) {
        if (!xml && node.kind() != Document::Kind::object) {
            node.fail("each of the " + std::string(key) + " must be an object");
        }
        if (!xml || tag.empty() || node.name() == tag) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::string_view Node::trimmed(std::string_view key) const {
    return trim(text(key));
}

double Node::number(std::string_view key, double fallback) const {
    const std::string_view word = trimmed(key);
    const std::optional<double> value = word.empty() ? fallback : parse_number(word);
    if (!value) {
        fail(std::string(key) + " is " + in_quotes(word) + ", which is not a number");
    }
    return *value;
}

double Node::whole(std::string_view key, double fallback, double low, double high) const {
    const double value = number(key, fallback);
    if (value < low || value > high || value != std::floor(value)) {
        fail(std::string(key) + " is " + in_quotes(text(key)) + ", which is not a whole number from " +
             std::to_string(std::llround(low)) + " to " + std::to_string(std::llround(high)));
    }
    return value;
}

std::int32_t Node::integer(std::string_view key, std::int32_t fallback) const {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(whole(key, fallback, Limits::min(), Limits::max()));
}

std::int32_t Node::required_integer(std::string_view key) const {
    if (!has(key)) {
        fail(std::string(key) + " is missing");
    }
    return integer(key);
}

std::uint32_t Node::unsigned_integer(std::string_view key) const {
    return static_cast<std::uint32_t>(whole(key, 0, 0, std::numeric_limits<std::uint32_t>::max()));
}

bool Node::flag(std::string_view key, bool fallback) const {
    return choice<bool>(key, {{"", fallback}, {"1", true}, {"0", false}, {"true", true}, {"false", false}});
}

std::optional<Color> Node::color(std::string_view key) const {
    const std::string_view word = trimmed(key);
    const std::optional<Color> value = parse_color(word);
    if (!value && !word.empty()) {
        fail(std::string(key) + " is " + in_quotes(word) + ", which is not a colour such as #RRGGBB or #AARRGGBB");
    }
    return value;
}

void Node::fail(std::string_view cause, ErrorCode code) const {
    throw document_->error_at(document_->offset(item_), code, cause);
}

} // namespace blitloom::io
