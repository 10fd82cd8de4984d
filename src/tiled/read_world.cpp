#include <blitloom/image_file.hpp>

#include "tiled/loader.hpp"
#include <blitloom/files.hpp>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <set>

namespace blitloom::io::tiled {
namespace {

/// A world's regular expression, in the same dialect as Tiled's. Every step of matching is paid for.
class FilePattern {
public:
    FilePattern(std::string_view text, Budget& steps) : steps_(steps) {
        steps.spend(compiling_steps + 10 * text.size());
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                                  PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_AUTO_CALLOUT, &error, &offset, nullptr));
        if (!code_) {
            throw Error(ErrorCode::bad_file, "the pattern " + in_quotes(text) + " is not valid: " + explain(error));
        }
        std::uint32_t captures = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &captures);
        if (captures != 2) {
            throw Error(ErrorCode::bad_file, "the pattern " + in_quotes(text) + " has " + std::to_string(captures) +
                                                 " captures, but needs 2, for x and y");
        }
        if (!match_ || !context_) {
            throw std::bad_alloc();
        }
        constexpr std::uint32_t heap_kib = 16 * 1024;
        pcre2_set_heap_limit(context_.get(), heap_kib);
        pcre2_set_callout(context_.get(), count_step, this);
    }

    /// The two captures, if the name matches.
    std::optional<std::array<std::string_view, 2>> match(std::string_view name) {
        taken_ = 1;
        const int result = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(name.data()), name.size(), 0, 0,
                                       match_.get(), context_.get());
        if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
            throw Error(ErrorCode::limit_exceeded, "the pattern takes too long to match " + in_quotes(name));
        }
        steps_.spend(taken_);
        if (result == PCRE2_ERROR_NOMATCH) {
            return std::nullopt;
        }
        const PCRE2_SIZE* edges = pcre2_get_ovector_pointer(match_.get());
        const auto capture = [&](int number) {
            const PCRE2_SIZE start = edges[2 * number];
            return number < result && start != PCRE2_UNSET ? name.substr(start, edges[2 * number + 1] - start) : "";
        };
        return std::array{capture(1), capture(2)};
    }

private:
    static constexpr std::uint64_t compiling_steps = 100;
    static constexpr std::uint64_t max_steps_for_a_name = 1'000'000;

    static int count_step(pcre2_callout_block* /*block*/, void* self) {
        return ++static_cast<FilePattern*>(self)->taken_ > max_steps_for_a_name ? PCRE2_ERROR_CALLOUT : 0;
    }

    static std::string explain(int error) {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(error, message.data(), message.size());
        return reinterpret_cast<const char*>(message.data());
    }

    template <class Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

    Budget& steps_;
    std::uint64_t taken_ = 0;
    Owned<pcre2_code> code_{nullptr, pcre2_code_free};
    Owned<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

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
        if (std::string name = entry.string(); !name.starts_with('.') && loader.files.tree().has_file(folder / entry)) {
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
        FilePattern pattern(text, loader.budgets.pattern_steps);
        std::map<std::array<std::string_view, 2>, std::set<std::string_view>> names_at;
        for (const std::string& name : names) {
            const auto captures = pattern.match(name);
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
                               node.file().parent_path() / name,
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
    world.properties = read_properties(root);
    for (const WorldEntry& entry : read_entries(loader, root)) {
        entry.node.blame([&] {
            const std::vector<std::uint8_t> bytes = loader.files.read(entry.path, max_document_bytes);
            // A loose pattern also matches the pictures that were exported beside the maps.
            if (!entry.by_pattern || !is_image_file(bytes)) {
                loader.parse(entry.path, bytes, [&](Node map) {
                    world.root().add_map(entry.path.filename(), read_map(loader, map), entry.at);
                });
            }
        });
    }
    if (world.root().size() == 0) {
        root.fail("the world has no maps: it lists none, and no file matches a pattern");
    }
    return world;
}

} // namespace blitloom::io::tiled
