#include "documents/document.hpp"

#include <blitloom/files.hpp>

#include <iconv.h>

#include <algorithm>

namespace blitloom::io {
namespace {

/// The name of the encoding if it is UTF-16 or UTF-32. A document starts with a byte order mark or with ASCII.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.size() < 4) {
        return nullptr;
    }
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) {
        return bytes[2] == 0 && bytes[3] == 0 ? "UTF-32LE" : "UTF-16LE";
    }
    if (bytes.starts_with("\xfe\xff") || bytes[0] == 0) {
        return bytes[1] == 0 ? "UTF-32BE" : "UTF-16BE";
    }
    return nullptr;
}

} // namespace

Document::Document(std::filesystem::path file, std::string_view bytes) : path(std::move(file)), text(bytes) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (const char* encoding = wide_encoding(bytes)) {
        convert_from(encoding);
        is_unicode = true;
    }
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
        is_unicode = true;
    }
    // Archives pad with zeros, and DOS ends text with Ctrl-Z.
    text = text.substr(0, text.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
}

void Document::convert_from(const std::string& encoding) {
    iconv_t opened = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw error_at(0, ErrorCode::bad_file,
                       "the encoding " + in_quotes(encoding) + " is not supported: save the file as UTF-8");
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, ::iconv_close);
    converted_.resize(3 * text.size());
    char* from = const_cast<char*>(text.data());
    char* to = converted_.data();
    std::size_t unread = text.size();
    std::size_t room = converted_.size();
    ::iconv(opened, &from, &unread, &to, &room);
    text = {converted_.data(), converted_.size() - room};
    if (unread != 0) {
        throw error_at(text.size(), ErrorCode::bad_file,
                       "the text is not in its declared encoding, " + in_quotes(encoding));
    }
}

Error Document::error_at(std::size_t offset, ErrorCode code, std::string_view cause) {
    offset = std::min(offset, text.size());
    const auto [from, to] = std::minmax(offset, line_.counted_to);
    if (const std::size_t lines = count_of('\n', text.substr(from, to - from)); lines > 0) {
        line_.number = offset > line_.counted_to ? line_.number + lines : line_.number - lines;
        line_.start = text.substr(0, offset).rfind('\n') + 1;
    }
    line_.counted_to = offset;
    return file_error(code, to_utf8(path),
                      "line " + std::to_string(line_.number) + ", column " + std::to_string(offset - line_.start + 1) +
                          ": " + std::string(cause));
}

std::optional<Error> Document::encoding_fault() {
    // Nearly every run is all ASCII, which this finds a vector at a time.
    constexpr std::size_t run_length = 256;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view run = text.substr(at, run_length);
        const std::size_t end = at + run.size();
        std::uint8_t bits = 0;
        for (const char c : run) {
            bits |= static_cast<std::uint8_t>(c);
        }
        at = bits < 0x80 ? end : at;
        while (at < end) {
            const Character character = first_character(text.substr(at));
            if (!character.valid) {
                return error_at(at, ErrorCode::bad_file, "the text is not UTF-8: save the file as UTF-8");
            }
            at += character.length;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Document> parse_document(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    const char opening = opening_character(as_text(bytes));
    if (opening != '<' && opening != '{' && opening != '[' && opening != '/') {
        throw file_error(ErrorCode::bad_file, to_utf8(path),
                         opening == '\0' ? "the file is empty" : "is neither XML nor JSON");
    }
    return opening == '<' ? parse_xml(path, as_text(bytes)) : parse_json(path, as_text(bytes));
}

char opening_character(std::string_view bytes) {
    const auto is_mark = [](unsigned char c) { return c == 0 || c == 0xef || c == 0xbb || c == 0xbf || c >= 0xfe; };
    for (const char character : bytes) {
        if (!is_blank(character) && !is_mark(static_cast<unsigned char>(character))) {
            return character;
        }
    }
    return '\0';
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

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return '"' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

} // namespace blitloom::io
