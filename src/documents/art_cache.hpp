#pragma once

#include <blitloom/file_source.hpp>

#include <functional>
#include <list>
#include <mutex>
#include <string_view>
#include <typeindex>
#include <unordered_map>

namespace blitloom {

/// Keeps what loaders have made, by the bytes that it was made from.
class ArtCache::Store {
public:
    explicit Store(std::size_t budget) : budget_(budget) {}

    /// What `make` made for the same key and type before, or makes now. It returns a shared_ptr, and sets its argument
    /// to about the memory that this takes. While one thread makes a thing, the others that want it wait. A failure is
    /// not kept.
    template <class Thing, class Make>
    [[nodiscard]] std::shared_ptr<Thing> get(std::string_view key, const Make& make) {
        return std::static_pointer_cast<Thing>(get_any({typeid(Thing), key}, make));
    }

private:
    using Key = std::pair<std::type_index, std::string_view>;
    struct Hash {
        std::size_t operator()(const Key& key) const { return std::hash<std::string_view>()(key.second); }
    };
    struct Entry {
        explicit Entry(const Key& given) : bytes(given.second), key(given.first, bytes) {}

        const std::string bytes;
        const Key key;
        std::mutex making;
        std::shared_ptr<void> thing;
        /// The store's mutex guards these two.
        bool is_listed = true;
        std::size_t cost = 0;
    };
    using Entries = std::list<std::shared_ptr<Entry>>;

    std::shared_ptr<void> get_any(const Key& key, const std::function<std::shared_ptr<void>(std::size_t&)>& make);
    std::shared_ptr<Entry> find_or_add(const Key& key);
    void charge(Entry& entry, std::size_t bytes);

    std::mutex mutex_;
    std::size_t budget_;
    std::size_t held_ = 0;
    /// The most recently used comes first.
    Entries entries_;
    std::unordered_map<Key, Entries::iterator, Hash> by_key_;
};

} // namespace blitloom
