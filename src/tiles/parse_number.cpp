#include <blitloom/properties.hpp>

#include <cmath>
#include <locale>
#include <sstream>

namespace blitloom {
namespace {

/// Reads up to 15 digits with a point among them. Those digits and that power of ten are both exact as doubles, so
/// one division gives the nearest double.
std::optional<double> parse_short_decimal(std::string_view text) {
    constexpr int most_digits = 15;
    const bool negative = text.starts_with('-');
    std::int64_t value = 0;
    std::int64_t scale = 0;
    int digits = 0;
    for (const char character : text.substr(negative ? 1 : 0)) {
        if (character == '.' && scale == 0) {
            scale = 1;
        } else if (character >= '0' && character <= '9' && ++digits <= most_digits) {
            value = value * 10 + (character - '0');
            scale *= 10;
        } else {
            return std::nullopt;
        }
    }
    if (digits == 0) {
        return std::nullopt;
    }
    const auto whole = static_cast<double>(negative ? -value : value);
    return scale > 1 ? whole / static_cast<double>(scale) : whole;
}

} // namespace

std::optional<double> parse_number(std::string_view text) {
    if (const std::optional<double> quick = parse_short_decimal(text)) {
        return quick;
    }
    // Not every standard library has from_chars() for doubles. Some streams would take hexadecimal and "inf".
    if (text.find_first_not_of("0123456789+-.eE \t\r\n") != std::string_view::npos) {
        return std::nullopt;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    char stray = 0;
    return stream >> value && !(stream >> stray) && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace blitloom
