#include "documents/node.hpp"

#include <blitloom/properties.hpp>

#include <cmath>

namespace blitloom::io {
namespace {

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace

std::vector<Node> Node::list(std::string_view tag, std::string_view key) const {
    std::vector<Node> nodes;
    if (item_ == nullptr) {
        return nodes;
    }
    const bool xml = is_xml();
    const Node holder = xml ? *this : child(key);
    if (!xml && holder && holder.kind() != Document::Kind::array && holder.kind() != Document::Kind::object) {
        holder.fail(std::string(key) + " must be an array");
    }
    for (Node node = holder.first(); node; node = node.next()) {
        if (!xml && node.kind() != Document::Kind::object) {
            node.fail("each of the " + std::string(key) + " must be an object");
        }
        if (!xml || tag.empty() || node.name() == tag) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::string_view Node::trimmed(std::string_view key) const {
    return trim(text(key));
}

double Node::number(std::string_view key, double fallback) const {
    const std::string_view word = trimmed(key);
    const std::optional<double> value = word.empty() ? fallback : parse_number(word);
    if (!value) {
        fail_for(key, "is " + in_quotes(word) + ", which is not a number");
    }
    return *value;
}

double Node::whole(std::string_view key, double fallback, double low, double high) const {
    // JSON has one kind of number, and programs write what their arithmetic left in it.
    const double stated = number(key, fallback);
    const double value = stated == std::floor(stated) || is_xml() ? stated : std::round(stated);
    if (value < low || value > high || value != std::floor(value)) {
        fail_for(key, "is " + in_quotes(text(key)) + ", which is not a whole number from " +
                          std::to_string(std::llround(low)) + " to " + std::to_string(std::llround(high)));
    }
    return value;
}

std::int32_t Node::integer(std::string_view key, std::int32_t fallback) const {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(whole(key, fallback, Limits::min(), Limits::max()));
}

std::int32_t Node::required_integer(std::string_view key) const {
    if (!has(key)) {
        fail(std::string(key) + " is missing");
    }
    return integer(key);
}

std::uint32_t Node::unsigned_integer(std::string_view key) const {
    return static_cast<std::uint32_t>(whole(key, 0, 0, std::numeric_limits<std::uint32_t>::max()));
}

bool Node::flag(std::string_view key, bool fallback) const {
    const std::string_view word = trimmed(key);
    return word == "true" || (word != "false" && number(key, fallback ? 1 : 0) != 0);
}

Error Node::error(std::string_view cause, ErrorCode code) const {
    return document_->error_at(document_->offset(item_), code, cause);
}

} // namespace blitloom::io
