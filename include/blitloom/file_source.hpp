#pragma once

#include <blitloom/api.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom {

/// Decoded images that loads share, so that many maps with the same art decode it once and hold it once.
///
/// Images are known by the bytes of their files, so a file that changes is decoded afresh. Any number of threads may
/// load through one cache. What was loaded stays valid when the cache is gone.
class BLITLOOM_API ArtCache {
public:
    /// Past `budget` bytes, the cache lets go of the images that have gone unused for longest.
    explicit ArtCache(std::size_t budget = std::size_t{256} << 20U);
    ArtCache(const ArtCache&) = delete;
    ArtCache& operator=(const ArtCache&) = delete;
    ~ArtCache();

    /// The library's own view of the cache.
    class Store;
    [[nodiscard]] Store& store() { return *store_; }

private:
    std::unique_ptr<Store> store_;
};

/// Where a loader gets its file, and the files which that one refers to. The default is the whole disk.
///
///     load_map("level.tmx", {.folder = "assets"});
///     load_map("uploads/7/level.tmx", {.root = "uploads/7"});
///     load_map("level.tmx", {.read = [&](const std::string& name) { return zip.read(name); }});
struct FileSource {
    /// A relative path that is given to a loader starts here, and not in the working folder.
    std::filesystem::path folder{};

    /// Folders to try, in order, for a file that is not where a document says. For "../art/cave/rock.png", each is
    /// tried with "art/cave/rock.png", "cave/rock.png" and "rock.png".
    std::vector<std::filesystem::path> search_path{};

    /// Confines the load to this folder and those of the search path. A file that lies anywhere else, once links are
    /// followed, counts as missing. For files from people whom you do not trust.
    std::filesystem::path root{};

    /// Takes the place of the disk. It returns a file's bytes, or nothing if there is no such file. Names are UTF-8
    /// with "/" between folders, and have ".." only at the start. A loader may ask for several spellings of a name.
    std::function<std::optional<std::vector<std::uint8_t>>(const std::string& name)> read{};

    /// With `read`, and optional: the names of what a folder holds, where "" is the top. It lets names match in any
    /// letter case, and a world's patterns find their maps.
    std::function<std::vector<std::string>(const std::string& folder)> list{};

    /// Shares decoded art with the other loads of maps and tilesets that have the same cache.
    std::shared_ptr<ArtCache> cache{};
};

/// The bytes of a file, as a loader would get them.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> load_file(const std::filesystem::path& path,
                                                               const FileSource& source = {});

/// The file that a name from another system means, found as the loaders find what a document refers to: backslashes
/// separate folders, letter case does not matter, and the search path is tried. Two matches are an Error.
[[nodiscard]] BLITLOOM_API std::optional<std::filesystem::path> find_file(std::string_view name,
                                                                          const FileSource& source = {});

} // namespace blitloom
