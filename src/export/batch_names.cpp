#include "export/batch_names.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace blitloom::io {
namespace {

namespace fs = std::filesystem;

std::u32string folded(const fs::path& path) {
    return fold_case(to_utf8(path));
}

/// A world is left out, since the maps that it shows are drawn anyway.
bool looks_like_map(const fs::path& path) {
    return !has_extension(path, {".world"}) && holds_map(path);
}

class BatchLister {
public:
    explicit BatchLister(const fs::path& base) : base_(base) {}

    void add_input(const fs::path& input) {
        if (std::error_code absent; fs::is_directory(base_ / input, absent)) {
            add_folder(input, {});
        } else {
            add_map(input, input.filename());
        }
    }

    std::vector<BatchEntry> finish() {
        while (lengthen_shared_names()) {
        }
        std::vector<BatchEntry> entries;
        std::map<std::u32string, int> taken;
        for (Candidate& candidate : candidates_) {
            // What still shares a name differs only in letter case.
            candidate.entry.name = candidate.name();
            for (int count = 0; (count = ++taken[folded(candidate.entry.name)]) > 1;) {
                candidate.entry.name += '~' + std::to_string(count);
            }
            entries.push_back(std::move(candidate.entry));
        }
        return entries;
    }

private:
    struct Candidate {
        [[nodiscard]] fs::path name() const { return keeps_extension ? tail : tail.parent_path() / tail.stem(); }

        BatchEntry entry;
        /// The map's whole path is `head / tail`, and its name comes from the tail.
        fs::path head{};
        fs::path tail{};
        bool keeps_extension = false;
    };

    void add_folder(const fs::path& folder, const fs::path& within) {
        std::error_code failure;
        std::vector<fs::directory_entry> found;
        for (fs::directory_iterator one(base_ / folder, failure), end; one != end; one.increment(failure)) {
            found.push_back(*one);
        }
        if (failure) {
            candidates_.push_back({{.map = folder, .error = system_error(folder, "read", failure).what()}});
        }
        std::sort(found.begin(), found.end());
        for (const fs::directory_entry& one : found) {
            const fs::path name = one.path().filename();
            if (to_utf8(name).starts_with('.')) {
                continue;
            }
            if (one.is_directory(failure)) {
                if (!one.is_symlink(failure)) {
                    add_folder(folder / name, within / name);
                }
            } else if (looks_like_map(one.path())) {
                add_map(folder / name, within / name);
            }
        }
    }

    void add_map(const fs::path& map, const fs::path& tail) {
        std::error_code ignored;
        fs::path head = fs::absolute(base_ / map, ignored).lexically_normal();
        if (seen_.insert(head).second) {
            std::for_each(tail.begin(), tail.end(), [&](const fs::path& /*part*/) { head = head.parent_path(); });
            candidates_.push_back({{map}, head, tail});
        }
    }

    /// Maps of one name keep their extensions if those differ, and otherwise take one more folder. Returns whether any
    /// name changed.
    bool lengthen_shared_names() {
        std::map<std::u32string, std::vector<Candidate*>> by_name;
        for (Candidate& candidate : candidates_) {
            by_name[folded(candidate.name())].push_back(&candidate);
        }
        bool changed = false;
        for (const auto& [name, sharers] : by_name) {
            const Candidate& first = *sharers.front();
            const bool other_extension = std::ranges::any_of(sharers, [&](const Candidate* other) {
                return folded(other->tail.extension()) != folded(first.tail.extension());
            });
            const bool other_folder =
                std::ranges::any_of(sharers, [&](const Candidate* other) { return other->head != first.head; });
            for (Candidate* sharer : sharers) {
                if (other_extension && !sharer->keeps_extension) {
                    changed = sharer->keeps_extension = true;
                } else if (other_folder && sharer->head.has_filename()) {
                    sharer->tail = sharer->head.filename() / sharer->tail;
                    sharer->head = sharer->head.parent_path();
                    changed = true;
                }
            }
        }
        return changed;
    }

    const fs::path& base_;
    std::vector<Candidate> candidates_;
    std::set<fs::path> seen_;
};

} // namespace

std::vector<BatchEntry> list_batch(const std::vector<fs::path>& inputs, const fs::path& base) {
    BatchLister lister(base);
    for (const fs::path& input : inputs) {
        lister.add_input(input);
    }
    return lister.finish();
}

} // namespace blitloom::io
