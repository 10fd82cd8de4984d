#include "documents/art_cache.hpp"

namespace blitloom {

ArtCache::ArtCache(std::size_t budget) : store_(std::make_unique<Store>(budget)) {}
ArtCache::~ArtCache() = default;

std::shared_ptr<ArtCache::Store::Entry> ArtCache::Store::find_or_add(const Key& key) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_key_.find(key); found != by_key_.end()) {
        entries_.splice(entries_.begin(), entries_, found->second);
        return entries_.front();
    }
    std::shared_ptr<Entry> entry = std::make_shared<Entry>(key);
    Entries added{entry};
    by_key_.emplace(entry->key, added.begin());
    entries_.splice(entries_.begin(), added);
    charge(*entry, sizeof(Entry) + entry->bytes.size());
    return entry;
}

/// Counts memory against the budget, and drops the oldest entries until the rest fit. The mutex is held.
void ArtCache::Store::charge(Entry& entry, std::size_t bytes) {
    if (entry.is_listed) {
        entry.cost += bytes;
        held_ += bytes;
    }
    while (held_ > budget_) {
        Entry& oldest = *entries_.back();
        held_ -= oldest.cost;
        oldest.is_listed = false;
        by_key_.erase(oldest.key);
        entries_.pop_back();
    }
}

std::shared_ptr<void> ArtCache::Store::get_any(const Key& key,
                                               const std::function<std::shared_ptr<void>(std::size_t&)>& make) {
    const std::shared_ptr<Entry> entry = find_or_add(key);
    const std::scoped_lock making(entry->making);
    if (!entry->thing) {
        std::size_t memory = 0;
        entry->thing = make(memory);
        const std::scoped_lock lock(mutex_);
        charge(*entry, memory);
    }
    return entry->thing;
}

} // namespace blitloom
