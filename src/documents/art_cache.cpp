#include "documents/art_cache.hpp"

namespace blitloom {

ArtCache::ArtCache(std::size_t budget) : store_(std::make_unique<Store>(budget)) {}
ArtCache::~ArtCache() = default;

std::shared_ptr<ArtCache::Store::Entry> ArtCache::Store::find_or_add(std::string_view file) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_file_.find(file); found != by_file_.end()) {
        entries_.splice(entries_.begin(), entries_, found->second);
        return entries_.front();
    }
    Entries added{std::make_shared<Entry>()};
    std::shared_ptr<Entry> entry = added.front();
    entry->file = file;
    by_file_.emplace(entry->file, added.begin());
    entries_.splice(entries_.begin(), added);
    charge(*entry, file.size());
    return entry;
}

/// Counts memory against the budget, and drops the oldest entries until the rest fit. The mutex is held.
void ArtCache::Store::charge(Entry& entry, std::size_t bytes) {
    const auto found = by_file_.find(entry.file);
    if (found != by_file_.end() && found->second->get() == &entry) {
        entry.cost += bytes;
        held_ += bytes;
    }
    while (held_ > budget_) {
        held_ -= entries_.back()->cost;
        by_file_.erase(entries_.back()->file);
        entries_.pop_back();
    }
}

std::shared_ptr<void> ArtCache::Store::get(std::span<const std::uint8_t> file, const std::function<Decoded()>& decode) {
    const std::shared_ptr<Entry> entry = find_or_add({reinterpret_cast<const char*>(file.data()), file.size()});
    const std::scoped_lock decoding(entry->decoding);
    if (!entry->art) {
        Decoded decoded = decode();
        entry->art = std::move(decoded.art);
        const std::scoped_lock lock(mutex_);
        charge(*entry, decoded.bytes);
    }
    return entry->art;
}

} // namespace blitloom
