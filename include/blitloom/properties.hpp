#pragma once

#include <blitloom/api.h>
#include <blitloom/color.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom {

struct Property;

/// The custom properties of a map, layer, tileset, tile or object, in the order in which they were given.
///
/// The getters return the fallback when there is no such property, or when its value is not of that kind.
struct BLITLOOM_API Properties {
    std::vector<Property> items;

    /// Null when there is none.
    [[nodiscard]] const Property* find(std::string_view name) const;
    /// Replaces the property of the same name, or adds it.
    void set(Property property);

    [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = {}) const;
    [[nodiscard]] double number(std::string_view name, double fallback = 0) const;
    [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t fallback = 0) const;
    [[nodiscard]] bool flag(std::string_view name, bool fallback = false) const;
    [[nodiscard]] Color color(std::string_view name, Color fallback = {}) const;
};

struct Property {
    std::string name{};
    /// As text, whatever the type: "12", "true", "#ff336699".
    std::string value{};
    /// "string", "int", "float", "bool", "color", "file", "object", "class" or "list".
    std::string type = "string";
    /// The name of the class or enumeration, if it has one.
    std::string custom_type{};
    /// The members of a class, or the nameless items of a list.
    Properties members{};
};

/// Reads a finite decimal number, with any white space around it, whatever the locale.
[[nodiscard]] BLITLOOM_API std::optional<double> parse_number(std::string_view text);

/// Reads RGB, RRGGBB or AARRGGBB, with or without a #, in either case.
[[nodiscard]] BLITLOOM_API std::optional<Color> parse_color(std::string_view text);

} // namespace blitloom
