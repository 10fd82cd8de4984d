#include "report.hpp"

#include <blitloom/files.hpp>

// RapidJSON's buffers start as null pointers, which it adds to in order to compare them.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <algorithm>

namespace blitloom::cli {
namespace {

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const io::Character character = io::first_character(text);
        valid += character.valid ? text.substr(0, character.length) : "\xef\xbf\xbd";
        text.remove_prefix(character.length);
    }
    return valid;
}

std::string spaced(std::string_view key) {
    std::string words(key);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

} // namespace

Report Report::object(std::initializer_list<Field> fields) {
    Report report;
    report.kind_ = Kind::object;
    for (const auto& [key, value] : fields) {
        report.add(key, value);
    }
    return report;
}

void Report::add(std::string_view key, Report value) {
    keys_.push_back(key);
    children_.push_back(std::move(value));
}

void Report::add(Size size) {
    add("width", size.width);
    add("height", size.height);
}

template <class Writer>
void Report::write(Writer& writer) const {
    const auto write_text = [&](std::string_view text) {
        const std::string valid = valid_utf8(text);
        writer.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    };
    switch (kind_) {
    case Kind::null:
        writer.Null();
        break;
    case Kind::truth:
        writer.Bool(number_ != 0);
        break;
    case Kind::number:
        writer.Int64(number_);
        break;
    case Kind::text:
        write_text(text_);
        break;
    case Kind::list:
        writer.StartArray();
        for (const Report& item : children_) {
            item.write(writer);
        }
        writer.EndArray();
        break;
    case Kind::object:
        writer.StartObject();
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            write_text(keys_[i]);
            children_[i].write(writer);
        }
        writer.EndObject();
        break;
    }
}

std::string Report::json() const {
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> writer(buffer);
    write(writer);
    return std::string(buffer.GetString(), buffer.GetSize()) + '\n';
}

std::string Report::one_line() const {
    if (kind_ == Kind::truth || kind_ == Kind::number) {
        return kind_ == Kind::number ? std::to_string(number_) : number_ != 0 ? "yes" : "no";
    }
    std::string line = io::printable(text_);
    for (std::size_t i = 0; i < children_.size(); ++i) {
        if (const std::string value = children_[i].one_line(); !value.empty()) {
            line += line.empty() ? "" : kind_ == Kind::list ? " " : ", ";
            line += kind_ == Kind::list ? value : spaced(keys_[i]) + ' ' + value;
        }
    }
    return line;
}

std::string Report::text() const {
    std::string text;
    for (std::size_t field = 0; field < keys_.size(); ++field) {
        const Report& value = children_[field];
        const std::vector<Report>& items = value.children_;
        if (value.kind_ != Kind::list) {
            const std::string line = value.one_line();
            text += line.empty() ? "" : spaced(keys_[field]) + ": " + line + '\n';
            continue;
        }
        text += items.empty() ? "" : spaced(keys_[field]) + ":\n";
        // A run of equal items, such as the tiles of a set, takes one line.
        for (std::size_t first = 0, end = 1; first < items.size(); first = end++) {
            const std::string line = items[first].one_line();
            while (end < items.size() && items[end].one_line() == line) {
                ++end;
            }
            text += "  " + line + (end > first + 1 ? " (" + std::to_string(end - first) + " times)\n" : "\n");
        }
    }
    return text;
}

} // namespace blitloom::cli
