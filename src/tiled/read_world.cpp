#include <blitloom/image_file.hpp>

#include "tiled/file_pattern.hpp"
#include "tiled/loader.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::io::tiled {
namespace {

struct WorldEntry {
    Node node;
    std::filesystem::path path;
    Point at;
    bool by_pattern = false;
};

/// In Tiled's order, and without hidden files.
std::vector<std::string> names_beside(Loader& loader, Node root) {
    std::vector<std::pair<std::u32string, std::string>> keyed;
    const std::filesystem::path folder = root.file().parent_path();
    for (const std::filesystem::path& entry : loader.files.tree().list(folder)) {
        if (std::string name = to_utf8(entry); !name.starts_with('.') && loader.files.tree().has_file(folder / entry)) {
            std::u32string key = fold_case(name);
            keyed.emplace_back(std::move(key), std::move(name));
        }
    }
    std::ranges::sort(keyed);
    std::vector<std::string> names(keyed.size());
    std::ranges::transform(keyed, names.begin(), [](auto& entry) { return std::move(entry.second); });
    return names;
}

/// Whether the name is one of the others with something after it, as "a.tmx~" and "a.tmx.orig" are.
bool extends_one_of(std::string_view name, const std::set<std::string_view>& others) {
    for (std::size_t length = 1; length < name.size(); ++length) {
        if (others.contains(name.substr(0, length))) {
            return true;
        }
    }
    return false;
}

void add_matches(Loader& loader, Node node, std::span<const std::string> names, std::vector<WorldEntry>& entries) {
    const Point step{node.integer("multiplierX", 1), node.integer("multiplierY", 1)};
    const Point offset{node.integer("offsetX"), node.integer("offsetY")};
    const std::string_view text = node.text("regexp");
    if (step.x == 0 || step.y == 0) {
        node.fail("a pattern's multiplierX and multiplierY cannot be 0");
    }
    node.blame([&] {
        const FilePattern match = compile_file_pattern(text, loader.budgets.pattern_steps);
        std::map<std::array<std::string_view, 2>, std::set<std::string_view>> names_at;
        for (const std::string& name : names) {
            const auto captures = match(name);
            // A backup sorts after its map, and would be drawn over it.
            if (!captures || extends_one_of(name, names_at[*captures])) {
                continue;
            }
            names_at[*captures].insert(name);
            const auto place = [&](std::string_view capture, double multiplier, double start) {
                const double value = parse_number(capture).value_or(NAN) * multiplier + start;
                if (!(std::abs(value) < 0x1p31)) {
                    throw Error(ErrorCode::bad_file, "the pattern captures " + in_quotes(capture) + " in " +
                                                         in_quotes(name) + ", which gives no position");
                }
                return static_cast<std::int32_t>(value);
            };
            loader.budgets.maps.spend(1);
            entries.push_back({node,
                               node.file().parent_path() / from_utf8(name),
                               {place((*captures)[0], step.x, offset.x), place((*captures)[1], step.y, offset.y)},
                               true});
        }
    });
}

std::vector<WorldEntry> read_entries(Loader& loader, Node root) {
    std::vector<WorldEntry> entries;
    for (const Node node : root.list("", "maps")) {
        if (!node.has("fileName")) {
            node.fail("fileName is missing");
        }
        node.blame([&] { loader.budgets.maps.spend(1); });
        entries.push_back({node, loader.locate(node, node.text("fileName")), {node.integer("x"), node.integer("y")}});
    }
    if (const std::vector<Node> patterns = root.list("", "patterns"); !patterns.empty()) {
        const std::vector<std::string> names = names_beside(loader, root);
        for (const Node node : patterns) {
            add_matches(loader, node, names, entries);
        }
    }
    return entries;
}

} // namespace

Map read_world(Loader& loader, Node root) {
    Map world;
    world.properties = read_properties(loader, root);
    for (const WorldEntry& entry : read_entries(loader, root)) {
        const std::string name = to_utf8(entry.path.filename());
        const auto add_map = [&](Node map) { world.root().add_map(name, read_map(loader, map), entry.at); };
        std::optional<Error> fault = loader.attempt([&] {
            entry.node.blame([&] {
                const std::vector<std::uint8_t> bytes = loader.files.read(entry.path, max_document_bytes);
                // A loose pattern also matches the pictures that were exported beside the maps.
                if (!entry.by_pattern || !is_image_file(bytes)) {
                    loader.parse(entry.path, bytes, entry.node, add_map);
                }
            });
        });
        if (fault) {
            world.root().add_map(name, Map(), entry.at).fault = std::move(fault);
        }
    }
    if (world.root().size() == 0) {
        root.fail("the world has no maps: it lists none, and no file matches a pattern");
    }
    return world;
}

} // namespace blitloom::io::tiled
