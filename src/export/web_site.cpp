#include "export/web_site.hpp"

#include "export/exporters.hpp"

#include <blitloom/files.hpp>

#include <charconv>

namespace blitloom::io {
namespace {

/// The numbers N for which a folder holds "N" and the ending, spelled as this export would.
std::vector<std::int32_t> numbered_entries(const std::filesystem::path& folder, const std::string& ending) {
    std::vector<std::int32_t> numbers;
    std::error_code absent;
    for (std::filesystem::directory_iterator entry(folder, absent), end; entry != end; entry.increment(absent)) {
        const std::string name = to_utf8(entry->path().filename());
        std::int32_t number = -1;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (number >= 0 && name == std::to_string(number) + ending) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

bool already_holds(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    std::error_code unreadable;
    return std::filesystem::file_size(path, unreadable) == bytes.size() && std::ranges::equal(read_file(path), bytes);
}

} // namespace

WebSite::WebSite(std::filesystem::path folder, Size picture, const Scene& scene)
    : folder_(std::move(folder)), picture_(picture) {
    while (web_tile_side << last_level_ < std::max(picture.width, picture.height)) {
        ++last_level_;
    }
    find_old_tiles();
    std::vector<std::filesystem::path> in_the_way{folder_ / "index.html"};
    for (const TileId tile : old_tiles_) {
        if (!area_of(tile).empty()) {
            in_the_way.push_back(path_of(tile));
        }
    }
    refuse_inputs_as_outputs(in_the_way, scene.map.sources);
    refuse_to_replace(in_the_way, scene.options);
    make_folder(folder_);
}

Rect WebSite::area_of(TileId tile) const {
    if (tile.level > last_level_) {
        return {};
    }
    const std::int32_t side = web_tile_side << (last_level_ - tile.level);
    return intersect({saturate(std::int64_t{tile.x} * side), saturate(std::int64_t{tile.y} * side), side, side},
                     {0, 0, picture_.width, picture_.height});
}

std::filesystem::path WebSite::path_of(TileId tile) const {
    return folder_ / std::to_string(tile.level) / std::to_string(tile.x) / (std::to_string(tile.y) + ".png");
}

void WebSite::find_old_tiles() {
    for (const std::int32_t level : numbered_entries(folder_, "")) {
        const std::filesystem::path columns = folder_ / std::to_string(level);
        for (const std::int32_t x : numbered_entries(columns, "")) {
            for (const std::int32_t y : numbered_entries(columns / std::to_string(x), ".png")) {
                old_tiles_.insert({level, x, y});
            }
        }
    }
}

void WebSite::write_tile(TileId tile, std::span<const std::uint8_t> file) {
    const std::filesystem::path path = path_of(tile);
    std::unique_lock lock(mutex_);
    const bool existed = old_tiles_.erase(tile) > 0;
    if (columns_made_.insert({tile.level, tile.x, 0}).second) {
        make_folder(path.parent_path());
    }
    lock.unlock();
    // Replacing a file waits for the disk, and an edit to a map leaves most of its tiles as they were.
    if (!existed || !already_holds(path, file)) {
        write_file(path, file);
    }
}

std::filesystem::path WebSite::finish(std::string_view title) {
    std::filesystem::path page = folder_ / "index.html";
    OutputFile file(page);
    Sink sink([&](std::span<const std::uint8_t> bytes) { file.write(bytes); });
    sink.write(web_page(title, picture_, last_level_) + "<!-- ");
    sink.write(sink.stamp() + " -->\n");
    file.commit();
    for (const TileId tile : old_tiles_) {
        const std::filesystem::path path = path_of(tile);
        if (std::error_code kept; is_stamped(path) && std::filesystem::remove(path, kept)) {
            // A folder goes only if that was its last file.
            std::filesystem::remove(path.parent_path(), kept);
            std::filesystem::remove(path.parent_path().parent_path(), kept);
        }
    }
    return page;
}

} // namespace blitloom::io
