#pragma once

#include <blitloom/properties.hpp>

#include "documents/document.hpp"

#include <initializer_list>
#include <limits>
#include <utility>
#include <vector>

namespace blitloom::io {

/// A place in a Document. An XML attribute and a JSON member are read alike, so one reader serves both.
///
/// A value that is missing or empty gives the fallback, and one that is malformed is an Error that says where it is.
class Node {
public:
    /// The root.
    explicit Node(Document& document) : Node(document, document.root()) {}
    Node(Document& document, Document::Item item) : document_(&document), item_(item) {}

    explicit operator bool() const { return item_ != nullptr; }
    [[nodiscard]] Document::Kind kind() const { return document_->kind(item_); }
    [[nodiscard]] bool is_xml() const { return kind() == Document::Kind::element; }
    [[nodiscard]] std::string_view name() const { return document_->name(item_); }
    [[nodiscard]] std::string_view content() const { return document_->content(item_); }
    [[nodiscard]] std::string_view source() const { return document_->source(item_); }
    [[nodiscard]] const std::filesystem::path& file() const { return document_->path; }

    /// These may give a null node, which has no children and no attributes.
    [[nodiscard]] Node child(std::string_view key) const {
        return {*document_, item_ != nullptr ? document_->child(item_, key) : nullptr};
    }
    [[nodiscard]] Node first() const {
        return {*document_, item_ != nullptr ? document_->first_child(item_) : nullptr};
    }
    [[nodiscard]] Node next() const { return {*document_, document_->next_sibling(item_)}; }
    /// In XML the children with this tag (any, if it is empty), and in JSON the objects in the member with this key.
    [[nodiscard]] std::vector<Node> list(std::string_view tag, std::string_view key) const;

    [[nodiscard]] bool has(std::string_view key) const { return !text(key).empty(); }
    [[nodiscard]] std::string_view text(std::string_view key) const {
        return item_ != nullptr ? document_->attribute(item_, key).value_or("") : "";
    }
    /// The same without white space around it.
    [[nodiscard]] std::string_view trimmed(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// A fraction is rounded in JSON, and an Error in XML.
    [[nodiscard]] std::int32_t integer(std::string_view key, std::int32_t fallback = 0) const;
    [[nodiscard]] std::int32_t required_integer(std::string_view key) const;
    [[nodiscard]] std::uint32_t unsigned_integer(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;

    /// The first choice is the fallback.
    template <class Value>
    [[nodiscard]] Value choice(std::string_view key,
                               std::initializer_list<std::pair<std::string_view, Value>> choices) const {
        const std::string_view word = trimmed(key);
        for (const auto& [spelling, value] : choices) {
            if (word.empty() || word == spelling) {
                return value;
            }
        }
        fail_for(key, in_quotes(word) + " is not supported");
    }

    /// "FILE: line L, column C: CAUSE"
    [[nodiscard]] Error error(std::string_view cause, ErrorCode code = ErrorCode::bad_file) const;
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::bad_file) const {
        throw error(cause, code);
    }

    /// "KEY CAUSE", at the value itself in JSON.
    [[noreturn]] void fail_for(std::string_view key, const std::string& cause) const {
        (is_xml() ? *this : child(key)).fail(std::string(key) + " " + cause);
    }

    /// Runs something that does not know where in the file it is, and adds the place to its Error.
    template <class Action>
    auto blame(Action&& action) const {
        try {
            return action();
        } catch (const Error& inner) {
            fail(inner.what(), inner.code() == ErrorCode::invalid_argument ? ErrorCode::bad_file : inner.code());
        }
    }

private:
    [[nodiscard]] double whole(std::string_view key, double fallback, double low, double high) const;

    Document* document_;
    Document::Item item_;
};

} // namespace blitloom::io
