#pragma once

#include <blitloom/error.hpp>
#include <blitloom/grid.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::io {

/// A parsed XML or JSON file, as a tree of named items. Node is the way to read it.
class Document {
public:
    /// An XML element or a JSON value. Null stands for none.
    using Item = void*;

    enum class Kind : std::uint8_t { element, object, array, string, number, boolean };

    Document(std::filesystem::path file, std::string_view bytes) : path(std::move(file)), source(bytes) {}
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
    /// The text inside an element, or that of a JSON value.
    [[nodiscard]] virtual std::string_view content(Item item) = 0;
    /// Gives up the numbers of a JSON array named "data", which are kept apart as there are so many.
    [[nodiscard]] virtual std::vector<Cell> take_cells(Item /*item*/) { return {}; }
    [[nodiscard]] virtual std::size_t offset(Item item) = 0;

    /// "PATH: line L, column C: CAUSE", for an offset into the text as UTF-8.
    [[nodiscard]] Error error_at(std::size_t at, ErrorCode code, std::string_view cause) const;

    const std::filesystem::path path;

protected:
    /// How `source` is written, where that is not UTF-8: the bytes of a code unit, and which holds its low bits.
    struct Units {
        std::size_t size = 1;
        std::size_t low_byte = 0;
    };

    /// Borrowed.
    std::string_view source;
    std::optional<Units> units;
};

/// Parses XML or JSON, whichever the bytes are, and borrows them. Throws for bad syntax.
[[nodiscard]] std::unique_ptr<Document> parse_document(const std::filesystem::path& path,
                                                       std::span<const std::uint8_t> bytes);
[[nodiscard]] std::unique_ptr<Document> parse_xml(const std::filesystem::path& path, std::string_view bytes);
[[nodiscard]] std::unique_ptr<Document> parse_json(const std::filesystem::path& path, std::string_view bytes);

/// The first character that is not white space or part of a byte order mark, in any Unicode encoding; 0 if none is.
[[nodiscard]] char opening_character(std::string_view bytes);

[[nodiscard]] std::size_t count_of(char wanted, std::string_view text);

} // namespace blitloom::io
