#include "report.hpp"

#include <blitloom/files.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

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

template <class Json>
Json Report::as() const {
    Json json = kind_ == Kind::list ? Json::array() : kind_ == Kind::object ? Json::object() : Json();
    for (std::size_t i = 0; i < children_.size(); ++i) {
        (kind_ == Kind::list ? json[i] : json[std::string(keys_[i])]) = children_[i].as<Json>();
    }
    return kind_ == Kind::truth    ? Json(number_ != 0)
           : kind_ == Kind::number ? Json(number_)
           : kind_ == Kind::text   ? Json(text_)
                                   : std::move(json);
}

std::string Report::json() const {
    return as<nlohmann::ordered_json>().dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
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
