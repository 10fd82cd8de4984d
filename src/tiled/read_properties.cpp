#include "tiled/loader.hpp"

namespace blitloom::io::tiled {
namespace {

Property read_property(Node node);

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

Property read_property(Node node) {
    Property property;
    if (node.is_xml()) {
        property.value = node.has("value") ? node.text("value") : node.content();
        property.members = read_properties(node);
        for (const Node item : node.list("item", "")) {
            property.members.items.push_back(read_property(item));
        }
    } else if (const Node value = node.child("value")) {
        property = read_bare_value(value);
    }
    property.name = node.text("name");
    property.custom_type = node.text("propertytype");
    if (node.has("type")) {
        property.type = node.text("type");
    }
    return property;
}

} // namespace

Properties read_properties(Node owner) {
    const Node holder = owner.child("properties");
    if (holder && holder.kind() == Document::Kind::object) {
        return read_bare_value(holder).members;
    }
    Properties properties;
    if (holder) {
        for (const Node node : (owner.is_xml() ? holder : owner).list("property", "properties")) {
            properties.items.push_back(read_property(node));
        }
    }
    return properties;
}

} // namespace blitloom::io::tiled
