#pragma once

#include <blitloom/error.hpp>
#include <blitloom/files.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace blitloom::io {

/// A parsed XML or JSON file, as a tree of named items. Node is the way to read it.
class Document {
public:
    /// An XML element or a JSON value. Null stands for none.
    using Item = void*;

    enum class Kind : std::uint8_t { element, object, array, string, number, boolean };

    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    virtual ~Document() = default;

    [[nodiscard]] virtual Item root() = 0;
    [[nodiscard]] virtual Item first_child(Item item) = 0;
    [[nodiscard]] virtual Item next_sibling(Item item) = 0;
    [[nodiscard]] virtual Item child(Item item, std::string_view name) = 0;
    [[nodiscard]] virtual Kind kind(Item item) = 0;
    /// An element's tag, or a member's key.
    [[nodiscard]] virtual std::string_view name(Item item) = 0;
    /// An attribute, or a member that is a string, number or boolean.
    [[nodiscard]] virtual std::optional<std::string_view> attribute(Item item, std::string_view name) = 0;
    /// The text inside an element, or that of a JSON value. A JSON array named "data" that holds only numbers may have
    /// millions, so it gets no children: its content is the text between its brackets.
    [[nodiscard]] virtual std::string_view content(Item item) = 0;
    /// The text of an element or a JSON object as the file has it, perhaps with what follows up to the next element.
    [[nodiscard]] virtual std::string_view source(Item item) = 0;
    /// Where an item starts in the text.
    [[nodiscard]] virtual std::size_t offset(Item item) = 0;

    /// "PATH: line L, column C: CAUSE". Columns count the bytes of UTF-8.
    [[nodiscard]] Error error_at(std::size_t offset, ErrorCode code, std::string_view cause);

    /// The first byte that is not UTF-8, if there is one. JSON's parser refuses these, but XML's passes them on.
    [[nodiscard]] std::optional<Error> encoding_fault();

    const std::filesystem::path path;

protected:
    /// Borrows the bytes. Those in UTF-16 or UTF-32 are converted.
    Document(std::filesystem::path file, std::string_view bytes);

    /// Replaces `text` with the same in UTF-8.
    void convert_from(const std::string& encoding);

    /// Without a byte order mark, or padding at its end.
    std::string_view text;
    /// Whether the first bytes told the encoding, whatever the text goes on to declare.
    bool is_unicode = false;

private:
    /// The line of the last error. The next is counted from there, so that many warnings cost one pass.
    struct Line {
        std::size_t number = 1;
        std::size_t start = 0;
        std::size_t counted_to = 0;
    };

    std::string converted_;
    Line line_;
};

/// Parses XML or JSON, whichever the bytes are, and borrows them. Throws for bad syntax.
[[nodiscard]] std::unique_ptr<Document> parse_document(const std::filesystem::path& path,
                                                       std::span<const std::uint8_t> bytes);
[[nodiscard]] std::unique_ptr<Document> parse_xml(const std::filesystem::path& path, std::string_view bytes);
[[nodiscard]] std::unique_ptr<Document> parse_json(const std::filesystem::path& path, std::string_view bytes);

/// The first character that is not white space or part of a byte order mark, in any Unicode encoding; 0 if none is.
[[nodiscard]] char opening_character(std::string_view bytes);

[[nodiscard]] std::size_t count_of(char wanted, std::string_view text);

/// "text" in quotes, cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

[[nodiscard]] inline bool is_blank(char character) {
    return character == ' ' || character == '\n' || character == '\t' || character == '\r';
}

} // namespace blitloom::io
