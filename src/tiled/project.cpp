#include "tiled/project.hpp"

#include "documents/art_cache.hpp"
#include "tiled/loader.hpp"

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

/// JSON states no types inside the value of a class, so they come from the defaults too.
void complete_members(Properties& members, const Properties& defaults) {
    std::map<std::string_view, const Property*> by_name;
    for (const Property& member : defaults.items) {
        by_name[member.name] = &member;
    }
    for (Property& member : members.items) {
        if (const auto base = by_name.find(member.name); base != by_name.end()) {
            member.type = base->second->type;
            member.custom_type = base->second->custom_type;
            if (member.type == "class") {
                complete_members(member.members, base->second->members);
            }
        }
    }
    inherit(members, defaults);
}

CustomClass read_class(Node node) {
    CustomClass custom{.filled = node.flag("drawFill", true)};
    custom.color = read_color(node, "color").value_or(custom.color);
    for (Node use = node.child("useAs").first(); use; use = use.next()) {
        custom.uses.emplace(use.content());
    }
    for (const Node member : node.list("", "members")) {
        custom.defaults.items.push_back(read_property(member));
    }
    return custom;
}

std::vector<std::filesystem::path> projects_in(Loader& loader, const std::filesystem::path& folder) {
    using Names = std::vector<std::filesystem::path>;
    const auto list = [&](std::size_t& /*memory*/) {
        Names names = loader.files.tree().list(folder);
        // In an archive, macOS puts a file of its own, "._NAME", beside each of the user's.
        std::erase_if(names, [](const std::filesystem::path& name) {
            return !has_extension(name, {".tiled-project"}) || to_utf8(name).starts_with("._");
        });
        std::ranges::sort(names);
        return std::make_shared<Names>(std::move(names));
    };
    if (std::size_t unused = 0; loader.source.read || !loader.source.cache) {
        return *list(unused);
    }
    // Each of a folder's thousands of maps would otherwise list it again. Adding or removing a file changes its time.
    std::error_code unknown;
    const auto changed = std::filesystem::last_write_time(folder, unknown).time_since_epoch().count();
    const std::string key = to_utf8(folder) + '\0' + to_utf8(loader.source.root) + '\0' +
                            std::to_string(static_cast<std::int64_t>(changed));
    return *loader.cache->store().get<Names>(key, list);
}

} // namespace

std::optional<std::filesystem::path> find_project(Loader& loader, const std::filesystem::path& folder) {
    for (std::filesystem::path above = loader.files.tree().real_folder(folder);; above = above.parent_path()) {
        const std::vector<std::filesystem::path> names = projects_in(loader, above);
        if (names.size() > 1) {
            loader.warnings.push_back(printable(to_utf8(above / names[0]) +
                                                ": classes come from this project, and not from " + to_utf8(names[1]) +
                                                " beside it"));
        }
        if (!names.empty()) {
            return above / names.front();
        }
        if (!above.has_relative_path()) {
            return std::nullopt;
        }
    }
}

Project::Project(Loader& loader, const std::filesystem::path& path) {
    const std::vector<std::uint8_t> bytes = loader.files.read(path, max_document_bytes);
    const std::unique_ptr<Document> document = parse_document(path, bytes);
    const Node root(*document);
    for (const Node node : root.list("", "propertyTypes")) {
        if (node.text("type") == "class") {
            classes_.try_emplace(std::string(node.text("name")), read_class(node));
        }
    }
    if (root.has("objectTypesFile")) {
        const std::filesystem::path types = loader.files.find(path, root.text("objectTypesFile"));
        try {
            const std::vector<std::uint8_t> text = loader.files.read(types, max_document_bytes);
            read_object_types(Node(*parse_document(types, text)));
        } catch (const Error& error) {
            loader.warnings.emplace_back(root.error(error.what()).what());
        }
    }
    for (auto& [name, custom] : classes_) {
        root.blame([&, &each = custom] { complete_class(each, loader.budgets.inherited, 0); });
    }
}

/// Before Tiled 1.9, the classes of objects and tiles had a file of their own.
void Project::read_object_types(Node root) {
    for (Node node = root.first(); node; node = node.next()) {
        CustomClass custom{.uses = {"object", "tile"}};
        custom.color = read_color(node, "color").value_or(custom.color);
        for (const Node member : node.list("property", "properties")) {
            Property& property = custom.defaults.items.emplace_back(read_property(member));
            property.value = member.is_xml() ? std::string(member.text("default")) : property.value;
        }
        classes_.try_emplace(std::string(node.text("name")), std::move(custom));
    }
}

/// Completes the classes that the members are of, and then the members. A class that holds itself gets one level.
void Project::complete_class(CustomClass& custom, Budget& copies, std::size_t depth) {
    if (custom.state != CustomClass::State::stated || depth == max_nesting) {
        return;
    }
    custom.state = CustomClass::State::being_completed;
    for (const Property& member : custom.defaults.items) {
        if (const auto inner = classes_.find(member.custom_type); inner != classes_.end()) {
            complete_class(inner->second, copies, depth + 1);
        }
    }
    complete_values(custom.defaults, copies);
    custom.bytes = bytes_in(custom.defaults);
    custom.state = CustomClass::State::complete;
}

const CustomClass* Project::find(std::string_view name, std::string_view use) const {
    const auto found = classes_.find(name);
    return found != classes_.end() && found->second.uses.contains(use) ? &found->second : nullptr;
}

void Project::complete_values(Properties& properties, Budget& copies) const {
    for (Property& property : properties.items) {
        const auto custom = classes_.find(property.custom_type);
        if (property.type == "class" && custom != classes_.end() &&
            custom->second.state == CustomClass::State::complete) {
            copies.spend(custom->second.bytes);
            complete_members(property.members, custom->second.defaults);
        } else {
            complete_values(property.members, copies);
        }
    }
}

const CustomClass* inherit_from_class(Loader& loader, Properties& properties, std::string_view name,
                                      std::string_view use) {
    const CustomClass* custom = name.empty() ? nullptr : loader.project().find(name, use);
    if (custom != nullptr) {
        loader.budgets.inherited.spend(custom->bytes);
        inherit(properties, custom->defaults);
    }
    return custom;
}

} // namespace blitloom::io::tiled
