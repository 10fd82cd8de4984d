// BMFont's text form. Each line is a tag and then `key=value` pairs, where a value may be in quotes.

#include "documents/limits.hpp"
#include "fonts/readers.hpp"

#include <algorithm>

namespace blitloom::io {
namespace {

std::string_view without_leading_blanks(std::string_view text) {
    return {std::find_if_not(text.begin(), text.end(), is_blank), text.end()};
}

std::string_view first_word(std::string_view text) {
    return {text.begin(), std::find_if(text.begin(), text.end(), [](char c) { return is_blank(c) || c == '='; })};
}

/// Takes a value from the front of a line. Quotes inside one are not escaped, so only one before a blank ends it.
std::string_view take_value(std::string_view& rest) {
    const bool quoted = rest.starts_with('"');
    const std::size_t first = quoted ? 1 : 0;
    std::size_t end = first;
    const auto blank_at = [&](std::size_t at) { return at >= rest.size() || is_blank(rest[at]); };
    while (end < rest.size() && !(quoted ? rest[end] == '"' && blank_at(end + 1) : blank_at(end))) {
        ++end;
    }
    const std::string_view value = rest.substr(first, end - first);
    rest.remove_prefix(std::min(end + first, rest.size()));
    return value;
}

/// Each line is a child of the root. The root also stands for the lists that the XML form puts lines into.
class BmFontText final : public Document {
public:
    explicit BmFontText(const File& file) : Document(file.path, as_text(file.bytes)), lines_{text.substr(0, 0)} {
        for (std::string_view rest = without_leading_blanks(text); !rest.empty();) {
            if (lines_.size() > max_document_items) {
                refuse_font(file, "the font has too many lines", ErrorCode::limit_exceeded);
            }
            lines_.push_back(rest.substr(0, rest.find_first_of("\r\n")));
            rest = without_leading_blanks(rest.substr(lines_.back().size()));
        }
    }

    Item root() override { return lines_.data(); }
    Item first_child(Item item) override { return item == root() ? next_sibling(item) : nullptr; }
    Item next_sibling(Item item) override {
        return item != &lines_.back() ? static_cast<std::string_view*>(item) + 1 : nullptr;
    }
    Item child(Item /*item*/, std::string_view tag) override {
        if (tag == "pages" || tag == "chars" || tag == "kernings") {
            return root();
        }
        const auto found = std::ranges::find(lines_, tag, first_word);
        return found != lines_.end() ? &*found : nullptr;
    }
    Kind kind(Item /*item*/) override { return Kind::element; }
    std::string_view name(Item item) override { return first_word(source(item)); }
    std::optional<std::string_view> attribute(Item item, std::string_view wanted) override {
        for (std::string_view rest = source(item); !rest.empty(); rest = without_leading_blanks(rest)) {
            const std::string_view key = first_word(rest);
            rest = without_leading_blanks(rest.substr(key.size()));
            if (rest.starts_with('=')) {
                rest.remove_prefix(1);
                if (const std::string_view value = take_value(rest); key == wanted) {
                    return value;
                }
            }
        }
        return std::nullopt;
    }
    std::string_view content(Item /*item*/) override { return {}; }
    std::string_view source(Item item) override { return *static_cast<std::string_view*>(item); }
    std::size_t offset(Item item) override { return static_cast<std::size_t>(source(item).data() - text.data()); }

private:
    /// The first is the root.
    std::vector<std::string_view> lines_;
};

} // namespace

std::unique_ptr<Document> parse_bmfont(const File& file) {
    if (opening_character(as_text(file.bytes)) == '<') {
        return parse_xml(file.path, as_text(file.bytes));
    }
    return std::make_unique<BmFontText>(file);
}

} // namespace blitloom::io
