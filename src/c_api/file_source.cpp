#include "c_api/file_source.hpp"

#include "c_api/handles.hpp"

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>

#include <exception>

struct BlitloomArtCache {
    std::shared_ptr<blitloom::ArtCache> cache;
};

struct BlitloomReply {
    /// A reply to `list` ends a name with each part.
    bool is_listing = false;
    std::vector<std::uint8_t> bytes{};
    std::vector<std::string> names{};
    /// It cannot be thrown through the caller's C code, so it waits here.
    std::exception_ptr failure{};

    void rethrow() const {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
};

namespace blitloom::c_api {

std::filesystem::path get_path(const char* path) {
    return io::from_utf8(need_text(path, "the path"));
}

FileSource get_source(const BlitloomFileSource* source) {
    const BlitloomFileSource from = source != nullptr ? *source : BlitloomFileSource{};
    FileSource files{.folder = io::from_utf8(from.folder != nullptr ? from.folder : ""),
                     .root = io::from_utf8(from.root != nullptr ? from.root : ""),
                     .cache = from.cache != nullptr ? from.cache->cache : nullptr};
    for (const char* folder : need_array(from.search_path, from.search_path_count, "the search path")) {
        files.search_path.push_back(io::from_utf8(need_text(folder, "a folder of the search path")));
    }
    if (from.read != nullptr) {
        files.read = [from](const std::string& name) {
            BlitloomReply reply;
            const bool found = from.read(from.user, name.c_str(), &reply);
            reply.rethrow();
            return found ? std::optional(std::move(reply.bytes)) : std::nullopt;
        };
    }
    if (from.list != nullptr) {
        files.list = [from](const std::string& folder) {
            BlitloomReply reply{.is_listing = true};
            from.list(from.user, folder.c_str(), &reply);
            reply.rethrow();
            return std::move(reply.names);
        };
    }
    return files;
}

namespace {

/// Calls a loader with the path and the source that a C caller gave.
template <class Load>
auto load_from(const char* path, const BlitloomFileSource* source, Load load) {
    return load(get_path(path), get_source(&need(source, "the source of files")));
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_art_cache_create(size_t budget, BlitloomArtCache** cache) {
    return create(cache, [&] { return std::make_shared<ArtCache>(budget); });
}

BLITLOOM_API void blitloom_art_cache_destroy(BlitloomArtCache* cache) {
    delete cache;
}

BLITLOOM_API void blitloom_reply(BlitloomReply* reply, const void* bytes, size_t size) {
    if (reply == nullptr) {
        return;
    }
    try {
        const std::span<const std::uint8_t> part = need_bytes(bytes, size);
        if (reply->is_listing) {
            reply->names.emplace_back(part.begin(), part.end());
        } else {
            reply->bytes.insert(reply->bytes.end(), part.begin(), part.end());
        }
    } catch (...) {
        reply->failure = std::current_exception();
    }
}

BLITLOOM_API BlitloomStatus blitloom_image_load_from(const char* path, const BlitloomFileSource* source,
                                                     BlitloomImage** image) {
    return create(image, [&] { return owning(load_from(path, source, load_image)); });
}

BLITLOOM_API BlitloomStatus blitloom_tileset_load_from(const char* path, const BlitloomFileSource* source,
                                                       BlitloomTileset** tileset) {
    return create(tileset, [&] {
        return load_from(path, source,
                         [](const auto& file, const FileSource& files) { return load_tileset(file, files); });
    });
}

BLITLOOM_API BlitloomStatus blitloom_map_load_from(const char* path, const BlitloomFileSource* source,
                                                   BlitloomMap** map) {
    return create(map, [&] {
        return load_from(path, source, [](const auto& file, const FileSource& files) { return load_map(file, files); });
    });
}

} // extern "C"

} // namespace blitloom::c_api
