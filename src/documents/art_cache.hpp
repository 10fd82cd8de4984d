#pragma once

#include <blitloom/file_source.hpp>

#include <functional>
#include <list>
#include <mutex>
#include <span>
#include <string_view>
#include <unordered_map>

namespace blitloom {

/// Keeps what was made from a file, by the file's bytes.
class ArtCache::Store {
public:
    struct Decoded {
        std::shared_ptr<void> art;
        /// About the memory that it takes.
        std::size_t bytes = 0;
    };

    explicit Store(std::size_t budget) : budget_(budget) {}

    /// What `decode` made of the same bytes before, or makes now. While one thread decodes a file, the others that
    /// want the same one wait for it. A failure is not kept.
    [[nodiscard]] std::shared_ptr<void> get(std::span<const std::uint8_t> file, const std::function<Decoded()>& decode);

private:
    struct Entry {
        std::string file;
        std::mutex decoding;
        std::shared_ptr<void> art;
        /// What it counts for in `held_`. Both are guarded by the store's mutex.
        std::size_t cost = 0;
    };
    using Entries = std::list<std::shared_ptr<Entry>>;

    std::shared_ptr<Entry> find_or_add(std::string_view file);
    void charge(Entry& entry, std::size_t bytes);

    std::mutex mutex_;
    std::size_t budget_;
    std::size_t held_ = 0;
    /// The most recently used comes first.
    Entries entries_;
    std::unordered_map<std::string_view, Entries::iterator> by_file_;
};

} // namespace blitloom
