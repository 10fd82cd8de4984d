#include "documents/document.hpp"
#include "documents/limits.hpp"

#include <nlohmann/json.hpp>

#include <deque>
#include <forward_list>

namespace blitloom::io {
namespace {

struct JsonValue {
    std::string_view key;
    std::string_view text;
    JsonValue* first = nullptr;
    JsonValue* next = nullptr;
    std::uint32_t offset = 0;
    /// Of an object or an array.
    std::uint32_t end = 0;
    Document::Kind kind = Document::Kind::object;
};

/// Keys and texts are views of the document, except for those with escapes.
struct JsonTree {
    std::deque<JsonValue> values;
    std::forward_list<std::string> unescaped;
};

/// An input iterator whose position lies outside it. The parser tells no positions, so this is how the builder learns
/// where the parser is, and how it moves the parser past a layer's numbers.
struct SharedCursor : std::iterator_traits<std::istreambuf_iterator<char>> {
    explicit SharedCursor(const char*& position) : at(&position) {}

    char operator*() const { return **at; }
    SharedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator!=(const SharedCursor& other) const { return *at != *other.at; }

    const char** at;
};

bool is_in_number(char c) {
    return (c >= '+' && c <= '9' && c != ',' && c != '/') || c == 'e' || c == 'E';
}

/// Whether the text has only digits, signs, points, commas and blanks. It has no early exit, so it is vectorised.
bool is_list_of_numbers(std::string_view text) {
    std::uint8_t others = 0;
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        others |= static_cast<std::uint8_t>((byte > '9') | ((byte > ' ') & (byte < ',')) | (byte == '/'));
    }
    return others == 0;
}

/// Builds a JsonTree from the parser's events. A null member is as good as none.
class JsonBuilder {
public:
    using Kind = Document::Kind;

    struct Failure {
        std::size_t offset;
        ErrorCode code;
        std::string cause;
    };

    JsonBuilder(JsonTree& tree, std::string_view text) : tree_(tree), text_(text), at_(text.data()), done_(at_) {}

    std::optional<Failure> build() {
        tree_ = {};
        const char* end = text_.data() + text_.size();
        nlohmann::json::sax_parse(SharedCursor(at_), SharedCursor(end), this);
        return failure_;
    }

    bool null() {
        return open_.empty() || open_.back().value->kind == Kind::array ? add(Kind::string, token()) : pass();
    }
    bool boolean(bool /*value*/) { return add(Kind::boolean, token()); }
    bool number_integer(std::int64_t /*value*/) { return number(); }
    bool number_unsigned(std::uint64_t /*value*/) { return number(); }
    bool number_float(double /*value*/, const std::string& /*text*/) { return number(); }
    bool string(std::string& value) { return add(Kind::string, keep(value)); }
    static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*count*/) { return open(Kind::object); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& value) {
        key_ = keep(value);
        return pass();
    }

    bool start_array(std::size_t /*count*/) {
        if (!open(Kind::array)) {
            return false;
        }
        if (JsonValue& array = tree_.values.back(); array.key == "data") {
            const std::string_view rest = text_.substr(offset_of(at_));
            const std::string_view inside = rest.substr(0, rest.find(']'));
            if (is_list_of_numbers(inside.substr(0, 16)) && is_list_of_numbers(inside)) {
                array.text = inside;
                at_ += inside.size();
            }
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
        // The cause lies between the parser's own idea of the place, and a quotation of any length.
        std::string_view cause = error.what();
        cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        const bool ended = cause.find("end of input;") != std::string_view::npos ||
                           (offset_of(at_) == text_.size() && !open_.empty() && cause.starts_with("invalid"));
        failure_ = {ended ? text_.size() : offset_of(at_) - 1, ErrorCode::bad_file,
                    ended ? "the JSON ends too soon" : "bad JSON: " + std::string(cause)};
        return false;
    }

private:
    struct Open {
        JsonValue* value;
        JsonValue* last = nullptr;
    };

    [[nodiscard]] std::size_t offset_of(const char* place) const {
        return static_cast<std::size_t>(place - text_.data());
    }

    /// What the parser has read since the last event, from the first character that belongs to a value.
    std::string_view token() {
        while (is_blank(*done_) || *done_ == ',' || *done_ == ':') {
            ++done_;
        }
        return {done_, static_cast<std::size_t>(at_ - done_)};
    }

    bool pass() {
        done_ = at_;
        return true;
    }

    std::string_view keep(std::string& value) {
        const std::string_view quoted = token();
        return quoted.size() == value.size() + 2 ? quoted.substr(1, value.size())
                                                 : tree_.unescaped.emplace_front(value);
    }

    bool number() {
        // The parser has read one character more, to see that the number ends.
        const std::string_view read = token();
        return add(Kind::number, is_in_number(read.back()) ? read : read.substr(0, read.size() - 1));
    }

    bool refuse(const std::string& cause) {
        failure_ = {offset_of(at_), ErrorCode::limit_exceeded, cause};
        return false;
    }

    bool add(Kind kind, std::string_view text) {
        if (++count_ > max_document_items) {
            return refuse("past the limit of " + std::to_string(max_document_items) + " values");
        }
        const bool is_member = !open_.empty() && open_.back().value->kind == Kind::object;
        JsonValue& value = tree_.values.emplace_back(JsonValue{.key = is_member ? key_ : "",
                                                               .text = text,
                                                               .offset = static_cast<std::uint32_t>(offset_of(done_)),
                                                               .kind = kind});
        if (!open_.empty()) {
            Open& parent = open_.back();
            (parent.last != nullptr ? parent.last->next : parent.value->first) = &value;
            parent.last = &value;
        }
        return pass();
    }

    bool open(Kind kind) {
        if (open_.size() == max_nesting) {
            return refuse("the nesting is past the limit of " + std::to_string(max_nesting) + " levels");
        }
        done_ = at_ - 1;
        if (!add(kind, "")) {
            return false;
        }
        open_.push_back({&tree_.values.back()});
        return true;
    }

    bool close() {
        open_.back().value->end = static_cast<std::uint32_t>(offset_of(at_));
        open_.pop_back();
        return pass();
    }

    JsonTree& tree_;
    std::string_view text_;
    /// Where the parser is now, and where it was at the last event.
    const char* at_;
    const char* done_;
    std::string_view key_;
    std::vector<Open> open_;
    std::size_t count_ = 0;
    std::optional<Failure> failure_;
};

/// The text with spaces in place of the comments and trailing commas that people add by hand.
std::string without_extensions(std::string_view text) {
    std::string plain(text);
    std::size_t last = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::string_view two = text.substr(at, 2); two == "//" || two == "/*") {
            const std::string_view closing = two == "//" ? "\n" : "*/";
            const std::size_t end =
                std::min(std::min(text.find(closing, at + 2), text.size()) + closing.size(), text.size());
            plain.replace(at, end - at, end - at, ' ');
            at = end - 1;
        } else if (text[at] == '"') {
            for (last = at++; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1U : 0U;
            }
        } else if (!is_blank(text[at])) {
            if ((text[at] == ']' || text[at] == '}') && last < at && text[last] == ',') {
                plain[last] = ' ';
            }
            last = at;
        }
    }
    return plain;
}

class JsonDocument final : public Document {
public:
    JsonDocument(const std::filesystem::path& file, std::string_view bytes) : Document(file, bytes) {
        std::optional<JsonBuilder::Failure> failure = JsonBuilder(tree_, text).build();
        if (failure && failure->code == ErrorCode::bad_file) {
            plain_ = without_extensions(text);
            failure = JsonBuilder(tree_, plain_).build();
        }
        if (failure) {
            throw error_at(failure->offset, failure->code, failure->cause);
        }
    }

    Item root() override { return &tree_.values.front(); }
    Item first_child(Item item) override { return value(item).first; }
    Item next_sibling(Item item) override { return value(item).next; }
    Kind kind(Item item) override { return value(item).kind; }
    std::string_view name(Item item) override { return value(item).key; }
    std::string_view content(Item item) override { return value(item).text; }
    std::string_view source(Item item) override { return text.substr(offset(item), value(item).end - offset(item)); }
    std::size_t offset(Item item) override { return value(item).offset; }

    Item child(Item item, std::string_view key) override {
        JsonValue* member = value(item).first;
        while (member != nullptr && member->key != key) {
            member = member->next;
        }
        return member;
    }

    std::optional<std::string_view> attribute(Item item, std::string_view key) override {
        Item member = child(item, key);
        if (member == nullptr) {
            return std::nullopt;
        }
        if (kind(member) == Kind::object || kind(member) == Kind::array) {
            throw error_at(offset(member), ErrorCode::bad_file, std::string(key) + " must be a single value");
        }
        return content(member);
    }

private:
    static JsonValue& value(Item item) { return *static_cast<JsonValue*>(item); }

    std::string plain_;
    JsonTree tree_;
};

} // namespace

std::unique_ptr<Document> parse_json(const std::filesystem::path& path, std::string_view bytes) {
    return std::make_unique<JsonDocument>(path, bytes);
}

} // namespace blitloom::io
