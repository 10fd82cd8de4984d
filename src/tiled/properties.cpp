#include "tiled/properties.hpp"

#include "tiled/loader.hpp"

#include <algorithm>
#include <unordered_set>

namespace blitloom::io::tiled {
namespace {

/// A JSON value with no stated type: a member of a class, or a property in a file from before Tiled 1.2.
Property read_bare_value(Node node) {
    Property property{.name = std::string(node.name()), .value = std::string(node.content())};
    switch (node.kind()) {
    case Document::Kind::number:
        property.type = property.value.find_first_of(".eE") == std::string::npos ? "int" : "float";
        break;
    case Document::Kind::boolean:
        property.type = "bool";
        break;
    case Document::Kind::object:
        property.type = "class";
        break;
    case Document::Kind::array:
        property.type = "list";
        break;
    default:
        break;
    }
    for (Node member = node.first(); member; member = member.next()) {
        const bool is_typed = node.kind() == Document::Kind::array && member.child("value");
        property.members.items.push_back(is_typed ? read_property(member) : read_bare_value(member));
    }
    return property;
}

Properties read_stated_properties(Node owner) {
    const Node holder = owner.child("properties");
    if (!holder) {
        return {};
    }
    if (holder.kind() == Document::Kind::object) {
        return read_old_properties(holder, owner.child("propertytypes"));
    }
    std::vector<Node> nodes = owner.is_xml() ? std::vector<Node>() : owner.list("", "properties");
    for (const Node group : owner.is_xml() ? owner.list("properties", "") : std::vector<Node>()) {
        std::ranges::copy(group.list("property", ""), std::back_inserter(nodes));
    }
    Properties properties;
    properties.items.reserve(nodes.size());
    std::ranges::transform(nodes, std::back_inserter(properties.items), read_property);
    return properties;
}

} // namespace

Property read_property(Node node) {
    Property property;
    if (node.is_xml()) {
        property.value = node.has("value") ? node.text("value") : node.content();
        property.members = read_stated_properties(node);
        for (const Node item : node.list("item", "")) {
            property.members.items.push_back(read_property(item));
        }
    } else if (const Node value = node.child("value")) {
        property = read_bare_value(value);
    }
    property.name = node.text("name");
    // Projects spell it with a capital.
    property.custom_type = node.text(node.has("propertyType") ? "propertyType" : "propertytype");
    if (node.has("type")) {
        property.type = node.text("type");
    }
    return property;
}

Properties read_old_properties(Node values, Node types) {
    std::map<std::string_view, std::string_view> type_of;
    for (Node type = types.first(); type; type = type.next()) {
        type_of[type.name()] = type.content();
    }
    Properties properties = read_bare_value(values).members;
    for (Property& property : properties.items) {
        if (const auto stated = type_of.find(property.name); stated != type_of.end()) {
            property.type = stated->second;
        }
    }
    return properties;
}

Properties read_properties(Loader& loader, Node owner) {
    Properties properties;
    loader.attempt([&] { properties = read_stated_properties(owner); });
    const auto has_members = [](const Property& property) {
        return property.type == "class" || property.type == "list";
    };
    if (std::ranges::any_of(properties.items, has_members)) {
        owner.blame([&] { loader.project().complete_values(properties, loader.budgets.inherited); });
    }
    return properties;
}

void inherit(Properties& own, const Properties& base) {
    if (base.items.empty()) {
        return;
    }
    std::unordered_set<std::string_view> names;
    for (const Property& property : own.items) {
        names.insert(property.name);
    }
    std::vector<Property> all;
    all.reserve(base.items.size() + own.items.size());
    std::ranges::copy_if(base.items, std::back_inserter(all),
                         [&](const Property& property) { return !names.contains(property.name); });
    std::ranges::move(own.items, std::back_inserter(all));
    own.items = std::move(all);
}

std::uint64_t bytes_in(const Properties& properties) {
    std::uint64_t bytes = 0;
    for (const Property& property : properties.items) {
        bytes += sizeof(Property) + property.name.size() + property.value.size() + property.type.size() +
                 property.custom_type.size() + bytes_in(property.members);
    }
    return bytes;
}

} // namespace blitloom::io::tiled
