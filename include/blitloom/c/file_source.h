/* Where files come from. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_FILE_SOURCE_H
#define BLITLOOM_C_FILE_SOURCE_H

#include <blitloom/api.h>
#include <blitloom/c/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Decoded images that loads of maps and tilesets share, on any number of threads. */
typedef struct BlitloomArtCache BlitloomArtCache;

/** Past `budget` bytes, the cache lets go of the images that have gone unused for longest. */
BLITLOOM_API BlitloomStatus blitloom_art_cache_create(size_t budget, BlitloomArtCache** cache);
/** What was loaded through it stays valid. */
BLITLOOM_API void blitloom_art_cache_destroy(BlitloomArtCache* cache);

/** Takes the answer of a callback, and lasts until that returns. */
typedef struct BlitloomReply BlitloomReply;

/** Copies the next part of a file, or the next name in a folder. If that fails, so does the load. */
BLITLOOM_API void blitloom_reply(BlitloomReply* reply, const void* bytes, size_t size);

/** Where a loader gets its file, and the files which that one refers to. All zeros is the whole disk. */
typedef struct BlitloomFileSource {
    /** A relative path that is given to a loader starts here. */
    const char* folder;
    /** Folders to try, in order, for a file that is not where a document says. */
    const char* const* search_path;
    size_t search_path_count;
    /** Confines the load to this folder and those of the search path, links included. */
    const char* root;
    /**
     * Takes the place of the disk. It passes a file's bytes to blitloom_reply() and returns true, or returns false if
     * there is no such file. Names are UTF-8, with "/" between folders.
     */
    bool (*read)(void* user, const char* name, BlitloomReply* reply);
    /**
     * With `read`, and optional: passes each name in a folder to blitloom_reply(), where "" is the top. It lets names
     * match in any letter case, and a world's patterns find their maps.
     */
    void (*list)(void* user, const char* folder, BlitloomReply* reply);
    void* user;
    BlitloomArtCache* cache;
} BlitloomFileSource;

/** As blitloom_image_load(), blitloom_tileset_load() and blitloom_map_load(). The source is used only in the call. */
BLITLOOM_API BlitloomStatus blitloom_image_load_from(const char* path, const BlitloomFileSource* source,
                                                     BlitloomImage** image);
BLITLOOM_API BlitloomStatus blitloom_tileset_load_from(const char* path, const BlitloomFileSource* source,
                                                       BlitloomTileset** tileset);
BLITLOOM_API BlitloomStatus blitloom_map_load_from(const char* path, const BlitloomFileSource* source,
                                                   BlitloomMap** map);

#ifdef __cplusplus
}
#endif

#endif
