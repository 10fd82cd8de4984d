#include "exercise.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>

#include "tiled/loader.hpp"
#include <blitloom/files.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace blitloom::fuzz {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Folder = std::map<std::string, Bytes>;

void require(bool holds, const char* otherwise) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", otherwise);
        std::abort();
    }
}

Folder standing_files() {
    Image sheet({16, 12}, Format::argb8888);
    Image keyed({8, 8}, Palette{Color::rgb(0xff00ff), Color::rgb(0x204060), Color::rgb(0xc0a080)});
    for (std::int32_t y = 0; y < sheet.height(); ++y) {
        for (std::int32_t x = 0; x < sheet.width(); ++x) {
            const auto level = static_cast<std::uint8_t>(x * 15 + y);
            sheet.set_pixel({x, y}, premultiply({level, 90, 200, y < 8 ? std::uint8_t{255} : level}));
            keyed.set_pixel({x % 8, y % 8}, level % 7U % 3U);
        }
    }
    constexpr std::string_view map = R"(<map width="2" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="keyed.png"/></tileset>
        <layer><data encoding="csv">1,4</data></layer></map>)";
    return {{"sheet.png", encode_png(sheet)},
            {"keyed.png", encode_png(keyed)},
            {"x0_y0.tmx", {map.begin(), map.end()}},
            {"x1_y-1.tmx", {map.begin(), map.end()}}};
}

/// The standing files, and those of a bundle, in which "--- NAME" starts each but the first.
Folder unpack(std::string name, std::string_view bundle) {
    static const Folder standing = standing_files();
    Folder folder = standing;
    constexpr std::string_view divider = "\n--- ";
    while (!bundle.empty()) {
        const std::string_view text = bundle.substr(0, bundle.find(divider));
        folder[name] = {text.begin(), text.end()};
        bundle.remove_prefix(std::min(text.size() + divider.size(), bundle.size()));
        name = bundle.substr(0, bundle.find('\n'));
        bundle.remove_prefix(std::min(name.size() + 1, bundle.size()));
    }
    return folder;
}

FileSource source_of(const Folder& folder) {
    const auto read = [&folder](const std::string& name) {
        return folder.contains(name) ? std::optional(folder.at(name)) : std::nullopt;
    };
    const auto list = [&folder](const std::string& /*name*/) {
        std::vector<std::string> names(folder.size());
        std::ranges::transform(folder, names.begin(), &Folder::value_type::first);
        return names;
    };
    return {.read = read, .list = list};
}

/// Draws a view whole on a Canvas, then a part of it through a DrawList.
void check_view(const Map& map, const Camera& camera, Format format) {
    constexpr Size size{28, 20};
    constexpr Rect part{5, 3, 17, 9};
    Image whole(size, format);
    Canvas(whole).draw(map, camera);
    Image clipped(size, format);
    DrawList list(clipped);
    list.clip_to(part);
    list.draw(map, camera);
    list.run();
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            const std::uint32_t wanted = part.contains({x, y}) ? whole.pixel({x, y}) : 0;
            require(clipped.pixel({x, y}) == wanted, "a clip changes the picture");
        }
    }
}

} // namespace

int exercise(const char* name, char opening, const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    if (io::opening_character(input) != opening) {
        return 0;
    }
    const Folder folder = unpack(name, input);
    const FileSource source = source_of(folder);
    // Far below the real limits, so that a run stays within the fuzzer's own time and memory.
    const io::tiled::Budgets limits{
        .cells = {1U << 16U, "cells"}, .maps = {64, "maps"}, .pattern_steps = {50'000, "steps"}};
    std::optional<Map> map;
    try {
        io::tiled::Loader loader(source, limits);
        map = io::tiled::load(loader, name, loader.files.read(name));
        require_drawable(*map);
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with(name), error.what());
        return 0;
    }
    const Rect bounds = map->bounds();
    check_view(*map, {.x = bounds.x, .y = bounds.y, .parallax = false}, Format::argb8888);
    map->set_time(250);
    const Format format = map->index_art() ? Format::indexed8 : Format::xrgb8888;
    check_view(*map, {bounds.right() - 20, bounds.bottom() - 14}, format);
    return 0;
}

} // namespace blitloom::fuzz
