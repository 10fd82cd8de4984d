#include "documents/limits.hpp"
#include "documents/node.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <charconv>
#include <cmath>
#include <deque>
#include <unordered_map>

namespace blitloom::io {
namespace {

struct JsonValue {
    std::string_view key;
    std::string_view text;
    JsonValue* first = nullptr;
    JsonValue* next = nullptr;
    std::uint32_t offset = 0;
    Document::Kind kind = Document::Kind::object;
};

struct JsonTree {
    std::deque<JsonValue> values;
    std::unordered_map<const JsonValue*, std::vector<Cell>> cells;
};

/// Takes RapidJSON's events. Text stays in the buffer that is parsed, and a null member is as good as none.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    using Kind = Document::Kind;

    JsonBuilder(JsonTree& tree, const char* buffer) : tree_(tree), buffer_(buffer), near_(buffer) {}

    /// Why an event was refused.
    std::optional<Error> refusal;

    // NOLINTBEGIN(readability-identifier-naming)
    bool Null() { return cells_ == nullptr || add(Kind::string, "null"); }
    bool Bool(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
    bool StartObject() { return open(Kind::object); }
    bool StartArray() { return open(Kind::array); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        key_ = {text, length};
        near_ = text - 1;
        // An object's place is that of its first key.
        if (open_.back().last == nullptr) {
            open_.back().value->offset = place();
        }
        return true;
    }

    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        near_ = text - 1;
        return add(Kind::string, {text, length});
    }

    bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        near_ = text;
        if (std::uint32_t bits = 0; cells_ != nullptr) {
            const auto [stop, error] = std::from_chars(text, text + length, bits);
            if (stop == text + length && error == std::errc{}) {
                cells_->push_back(Cell::from_bits(bits));
                return true;
            }
        }
        return add(Kind::number, {text, length});
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Open {
        JsonValue* value;
        JsonValue* last = nullptr;
    };

    [[nodiscard]] std::uint32_t place() const { return static_cast<std::uint32_t>(near_ - buffer_); }

    bool add(Kind kind, std::string_view text) {
        if (cells_ != nullptr && kind == Kind::number) {
            const double value = parse_number(text).value_or(-1);
            if (value >= 0 && value < 0x1p32 && value == std::floor(value)) {
                cells_->push_back(Cell::from_bits(static_cast<std::uint32_t>(value)));
                return true;
            }
        }
        if (tree_.values.size() == max_document_items) {
            refusal.emplace(ErrorCode::limit_exceeded,
                            "past the limit of " + std::to_string(max_document_items) + " values");
            return false;
        }
        const bool is_member = !open_.empty() && open_.back().value->kind == Kind::object;
        JsonValue& value = tree_.values.emplace_back(
            JsonValue{.key = is_member ? key_ : "", .text = text, .offset = place(), .kind = kind});
        if (!open_.empty()) {
            Open& parent = open_.back();
            (parent.last != nullptr ? parent.last->next : parent.value->first) = &value;
            parent.last = &value;
        }
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() == max_nesting) {
            refusal.emplace(ErrorCode::limit_exceeded,
                            "the nesting is past the limit of " + std::to_string(max_nesting) + " levels");
            return false;
        }
        if (!add(kind, "")) {
            return false;
        }
        JsonValue& value = tree_.values.back();
        open_.push_back({&value});
        cells_ = kind == Kind::array && value.key == "data" ? &tree_.cells[&value] : nullptr;
        return true;
    }

    bool close() {
        open_.pop_back();
        cells_ = nullptr;
        return true;
    }

    JsonTree& tree_;
    const char* buffer_;
    /// The start of the last key, string or number.
    const char* near_;
    std::string_view key_;
    std::vector<Open> open_;
    /// Where tile numbers go, inside an array named "data". Whatever else it holds becomes its children.
    std::vector<Cell>* cells_ = nullptr;
};

/// An output stream for RapidJSON, whose own buffer does not check what malloc returns.
struct TextOutput {
    using Ch = char;

    void Put(char character) { text += character; } // NOLINT(readability-identifier-naming)

    std::string text;
};

class JsonDocument final : public Document {
public:
    JsonDocument(const std::filesystem::path& file, std::string_view bytes) : Document(file, bytes) {
        decode();
        buffer_ = source;
        // Past the end of a comment or an escape that is cut short, the reader may take a few more bytes.
        buffer_.append(16, '\0');
        rapidjson::InsituStringStream stream(buffer_.data());
        JsonBuilder builder(tree_, buffer_.data());
        constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                                   rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
        if (builder.refusal) {
            throw error_at(result.Offset(), builder.refusal->code(), builder.refusal->what());
        }
        if (result.IsError()) {
            throw error_at(result.Offset(), ErrorCode::bad_file,
                           result.Offset() >= source.size()
                               ? "the JSON ends too soon"
                               : std::string("bad JSON: ") + rapidjson::GetParseError_En(result.Code()));
        }
        if (tree_.values.empty() || tree_.values.front().kind != Kind::object) {
            throw error_at(0, ErrorCode::bad_file, "the JSON is not an object");
        }
    }

    Item root() override { return &tree_.values.front(); }
    Item first_child(Item item) override { return value(item).first; }
    Item next_sibling(Item item) override { return value(item).next; }
    Kind kind(Item item) override { return value(item).kind; }
    std::string_view name(Item item) override { return value(item).key; }
    std::string_view content(Item item) override { return value(item).text; }
    std::vector<Cell> take_cells(Item item) override { return std::move(tree_.cells[&value(item)]); }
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

    /// Leaves `source` as UTF-8 with no byte order mark.
    void decode() {
        rapidjson::MemoryStream bytes(source.data(), source.size());
        rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> characters(bytes);
        if (characters.GetType() == rapidjson::kUTF8) {
            source.remove_prefix(characters.HasBOM() ? 3 : 0);
            return;
        }
        using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
        while (characters.Peek() != 0 && Transcoder::Transcode(characters, decoded_)) {
        }
        source = decoded_.text;
    }

    TextOutput decoded_;
    std::string buffer_;
    JsonTree tree_;
};

} // namespace

std::unique_ptr<Document> parse_json(const std::filesystem::path& path, std::string_view bytes) {
    return std::make_unique<JsonDocument>(path, bytes);
}

} // namespace blitloom::io
