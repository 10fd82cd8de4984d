#include "command.hpp"

#include <blitloom/properties.hpp>

#include <cstdio>
#include <sstream>

namespace blitloom::cli {
namespace {

[[noreturn]] void refuse_value(std::string_view name, const std::string& wanted, const std::string& given) {
    throw UsageError(std::string(name) + " needs " + wanted + ", not '" + given + "'");
}

/// The number that is the whole of the text, but for spaces around it.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    Number value{};
    std::istringstream stream{std::string(text)};
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

/// Empty unless every part is an int32.
std::vector<std::int32_t> parse_integers(std::string_view text, std::string_view separators = ",") {
    std::vector<std::int32_t> values;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        const auto value = parse_number<std::int32_t>(text.substr(start, end - start));
        if (!value) {
            return {};
        }
        values.push_back(*value);
        start = end + 1;
    }
    return values;
}

std::string shortest_form(double value) {
    std::string text(32, ' ');
    text.resize(static_cast<std::size_t>(std::snprintf(text.data(), text.size(), "%.10g", value)));
    return text;
}

template <class Number>
std::optional<Number> last_in_range(const Arguments& arguments, std::string_view name, const std::string& kind,
                                    Number least, Number most) {
    std::optional<Number> value;
    for (const std::string& given : arguments.all(name)) {
        value = parse_number<Number>(given);
        if (!value || !(*value >= least && *value <= most)) {
            refuse_value(name, kind + " from " + shortest_form(least) + " to " + shortest_form(most), given);
        }
    }
    return value;
}

} // namespace

void Arguments::add(std::string_view name, std::string value) {
    values_[std::string(name)].push_back(std::move(value));
}

std::span<const std::string> Arguments::all(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::span<const std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view name, int least, int most) const {
    return last_in_range(*this, name, "a whole number", least, most);
}

std::optional<double> Arguments::number(std::string_view name, double least, double most) const {
    return last_in_range(*this, name, "a number", least, most);
}

std::optional<Color> Arguments::color(std::string_view name) const {
    std::optional<Color> color;
    for (const std::string& given : all(name)) {
        color = parse_color(given);
        if (!color) {
            refuse_value(name, "a colour as RRGGBB or AARRGGBB", given);
        }
    }
    return color;
}

std::optional<Point> Arguments::point(std::string_view name) const {
    std::optional<Point> point;
    for (const std::string& given : all(name)) {
        const auto values = parse_integers(given);
        if (values.size() != 2) {
            refuse_value(name, "X,Y in whole numbers", given);
        }
        point = {values[0], values[1]};
    }
    return point;
}

std::optional<Size> Arguments::size(std::string_view name) const {
    std::optional<Size> size;
    for (const std::string& given : all(name)) {
        const auto values = parse_integers(given, ",xX");
        if (values.empty() || values.size() > 2 || values.front() < 1 || values.back() < 1) {
            refuse_value(name, "W,H in whole numbers above 0", given);
        }
        size = {values.front(), values.back()};
    }
    return size;
}

std::vector<Rect> Arguments::rects(std::string_view name) const {
    std::vector<Rect> rects;
    for (const std::string& given : all(name)) {
        const auto values = parse_integers(given);
        if (values.size() != 4 || values[2] < 0 || values[3] < 0) {
            refuse_value(name, "X,Y,W,H in whole numbers, with no negative size", given);
        }
        rects.push_back({values[0], values[1], values[2], values[3]});
    }
    return rects;
}

} // namespace blitloom::cli
