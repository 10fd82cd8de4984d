#pragma once

#include <blitloom/geometry.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace blitloom::cli {

/// What `blitloom info` has found out: a tree of JSON's kinds of value, which is also printed as plain text.
class Report {
public:
    using Field = std::pair<std::string_view, Report>;

    /// Null, which plain text leaves out.
    Report() = default;
    Report(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
    Report(std::string_view text) : Report(std::string(text)) {}
    Report(const char* text) : Report(std::string(text)) {}
    Report(bool truth) : kind_(Kind::truth), number_(truth ? 1 : 0) {}
    template <std::integral Number>
    Report(Number number) : kind_(Kind::number), number_(static_cast<std::int64_t>(number)) {}

    [[nodiscard]] static Report object(std::initializer_list<Field> fields);
    /// A list of `describe(item)` for each item.
    template <class Items, class Describe>
    [[nodiscard]] static Report list(const Items& items, Describe describe) {
        Report report;
        report.kind_ = Kind::list;
        for (const auto& item : items) {
            report.children_.emplace_back(describe(item));
        }
        return report;
    }

    /// Adds to an object. The key is borrowed.
    void add(std::string_view key, Report value);
    /// Adds "width" and "height".
    void add(Size size);

    /// One line of ASCII. A byte that is not UTF-8 becomes U+FFFD.
    [[nodiscard]] std::string json() const;
    /// A line for each field of an object, and for each item of its lists, made printable.
    [[nodiscard]] std::string text() const;

private:
    enum class Kind : std::uint8_t { null, truth, number, text, list, object };

    /// A template only so that this header needs no JSON library.
    template <class Json>
    [[nodiscard]] Json as() const;
    [[nodiscard]] std::string one_line() const;

    Kind kind_ = Kind::null;
    std::int64_t number_ = 0;
    std::string text_;
    std::vector<Report> children_;
    /// Of an object's children.
    std::vector<std::string_view> keys_;
};

} // namespace blitloom::cli
