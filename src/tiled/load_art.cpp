#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>

#include "codecs/decoders.hpp"
#include "documents/art_cache.hpp"
#include "tiled/loader.hpp"

namespace blitloom::io::tiled {
namespace {

/// Tiled tries these, in this order, for an image that does not exist as it is named. The last three are our own.
constexpr std::array<std::string_view, 9> image_extensions{".bmp",  ".gif", ".jpeg",     ".jpg", ".png",
                                                           ".webp", ".pcx", ".aseprite", ".ase"};

Image picture_of(const Map& map, Budget& pixels) {
    const Rect bounds = map.bounds();
    pixels.spend(area_of(checked_image_size(bounds.width, bounds.height)));
    Image image(bounds.size(), Format::argb8888);
    Canvas canvas(image);
    if (map.background) {
        canvas.clear(*map.background);
    }
    canvas.draw(map, {.x = bounds.x, .y = bounds.y, .parallax = false});
    return image;
}

} // namespace

LoadedArt Loader::decode(Node node, std::span<const std::uint8_t> bytes, const std::string& name) {
    bool is_decoded = false;
    try {
        return {cache->store().get<SharedArt>(as_text(bytes), [&](std::size_t& memory) {
            Image image = decode_image(bytes, name);
            is_decoded = true;
            budgets.pixels.spend(area_of(image.size()));
            // The sprites that are cut from it take about as much again.
            memory = static_cast<std::size_t>(area_of(image.size())) * 2 * sizeof(std::uint32_t);
            return std::make_shared<SharedArt>(std::move(image));
        })};
    } catch (const Error& error) {
        // One image that is too large is a bad file like any other. The limit on all of them ends the load.
        return {.fault = tolerate(node.error(error.what(), is_decoded ? error.code() : ErrorCode::bad_file))};
    }
}

/// Tiled takes a map for an image, so that its picture can be cut into larger tiles.
LoadedArt Loader::draw_map(Node node, const Path& path, std::span<const std::uint8_t> bytes) {
    LoadedArt loaded;
    node.blame([&] {
        parse(path, bytes, node, [&](Node root) {
            if (root.name() == "svg") {
                root.fail("an SVG image cannot be read: export it as a PNG");
            }
            const Map map = read_map(*this, root);
            if (const std::vector<Error> faults = map.faults(); !faults.empty()) {
                loaded.fault = combine(faults);
            } else {
                loaded.art = std::make_shared<SharedArt>(root.blame([&] { return picture_of(map, budgets.pixels); }));
            }
        });
    });
    return loaded;
}

LoadedArt Loader::image_file(Node node, std::string_view reference) {
    const Located* file = nullptr;
    LoadedArt loaded;
    std::optional<Error> fault = attempt([&] {
        file = &find(node, reference, image_extensions);
        if (const auto known = images_.find(file->identity); known != images_.end()) {
            loaded = known->second;
            return;
        }
        const std::vector<std::uint8_t> bytes = node.blame([&] { return files.read(file->path); });
        add_source(file->path, file->identity);
        loaded = !is_image_file(bytes) && is_map_file(bytes) ? draw_map(node, file->path, bytes)
                                                             : decode(node, bytes, to_utf8(file->path));
    });
    if (fault) {
        loaded = {.fault = std::move(fault)};
    }
    return file != nullptr ? images_[file->identity] = loaded : loaded;
}

LoadedArt Loader::image(Node owner, bool apply_key) {
    const bool xml = owner.is_xml();
    const Node node = xml ? owner.child("image") : owner;
    LoadedArt loaded;
    if (const std::string_view reference = node.text(xml ? "source" : "image"); !reference.empty()) {
        loaded = image_file(node, reference);
    } else if (const Node data = node.child("data"); xml && data) {
        static_cast<void>(data.choice<bool>("encoding", {{"base64", true}}));
        loaded = decode(data, data.blame([&] { return decode_base64(data.content()); }), "embedded image");
    }
    if (loaded.art && apply_key) {
        // Tiled too goes on without a key that it cannot read.
        attempt([&] {
            if (const std::optional<Color> key = read_color(node, xml ? "trans" : "transparentcolor")) {
                loaded.art = node.blame([&] { return loaded.art->without(*key, budgets.pixels); });
            }
        });
    }
    return loaded;
}

} // namespace blitloom::io::tiled
