#pragma once

#include <blitloom/color.hpp>

#include "documents/limits.hpp"
#include "tiled/properties.hpp"

#include <map>
#include <set>

namespace blitloom::io::tiled {

/// A class that a project defines.
struct CustomClass {
    Properties defaults{};
    /// Of the shapes of that class.
    Color color = Color::rgb(0xa0a0a4);
    bool filled = true;
    /// What may have the class, such as "map", "layer", "object", "tile" or "tileset".
    std::set<std::string, std::less<>> uses{};
    /// About what a copy of the defaults takes.
    std::uint64_t bytes = 0;
    /// Whether the members that are of other classes have their defaults yet.
    enum class State : std::uint8_t { stated, being_completed, complete } state = State::stated;
};

/// The classes of a .tiled-project file. A map stores only the members that differ from their class's defaults.
class Project {
public:
    /// No classes.
    Project() = default;
    Project(Loader& loader, const std::filesystem::path& path);

    /// Null unless there is such a class, for that use.
    [[nodiscard]] const CustomClass* find(std::string_view name, std::string_view use) const;

    /// Gives each property that is of a class the members that it lacks, and the types of those that it has.
    void complete_values(Properties& properties, Budget& copies) const;

private:
    void read_object_types(Node root);
    void complete_class(CustomClass& custom, Budget& copies, std::size_t depth);

    std::map<std::string, CustomClass, std::less<>> classes_;
};

/// The project file in a folder, or else in the nearest above it that has one.
[[nodiscard]] std::optional<std::filesystem::path> find_project(Loader& loader, const std::filesystem::path& folder);

/// Adds the defaults of the owner's class to its properties, and returns that class if the project has it.
const CustomClass* inherit_from_class(Loader& loader, Properties& properties, std::string_view name,
                                      std::string_view use);

} // namespace blitloom::io::tiled
