#include <blitloom/properties.hpp>

#include <algorithm>
#include <charconv>

namespace blitloom {
namespace {

template <class Number, class... Base>
std::optional<Number> whole_text_as(std::string_view text, Base... base) {
    Number number{};
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number, base...);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::string_view value_of(const Property* property) {
    return property != nullptr ? std::string_view(property->value) : std::string_view();
}

} // namespace

const Property* Properties::find(std::string_view name) const {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Property& item) { return item.name == name; });
    return found != items.end() ? &*found : nullptr;
}

void Properties::set(Property property) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Property& item) { return item.name == property.name; });
    (found != items.end() ? *found : items.emplace_back()) = std::move(property);
}

std::string Properties::text(std::string_view name, std::string_view fallback) const {
    const Property* property = find(name);
    return property != nullptr ? property->value : std::string(fallback);
}

double Properties::number(std::string_view name, double fallback) const {
    return parse_number(value_of(find(name))).value_or(fallback);
}

std::int64_t Properties::integer(std::string_view name, std::int64_t fallback) const {
    return whole_text_as<std::int64_t>(value_of(find(name))).value_or(fallback);
}

bool Properties::flag(std::string_view name, bool fallback) const {
    const std::string_view value = value_of(find(name));
    return value == "true" || value == "1" || (fallback && value != "false" && value != "0");
}

Color Properties::color(std::string_view name, Color fallback) const {
    return parse_color(value_of(find(name))).value_or(fallback);
}

std::optional<Color> parse_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::optional<std::uint32_t> value = whole_text_as<std::uint32_t>(text, 16);
    if (!value || (text.size() != 3 && text.size() != 6 && text.size() != 8)) {
        return std::nullopt;
    }
    if (text.size() == 3) {
        return Color::rgb(((*value & 0xf00U) << 8U | (*value & 0xf0U) << 4U | (*value & 0xfU)) * 0x11U);
    }
    Color color = Color::rgb(*value);
    color.a = text.size() == 8 ? static_cast<std::uint8_t>(*value >> 24U) : color.a;
    return color;
}

} // namespace blitloom
