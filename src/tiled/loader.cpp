#include "tiled/loader.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

std::uint64_t pixels_in(Size size) {
    return static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
}

/// A copy in which the opaque pixels of one colour are clear. A key would also take translucent ones that match it.
Image without_color(const Image& image, std::uint32_t pixel) {
    if (const Palette* palette = image.palette()) {
        Image keyed = image;
        for (std::size_t index = 0; index < palette->pixels().size(); ++index) {
            if (palette->pixels()[index] == pixel && index < palette->colors().size()) {
                keyed.palette()->set(static_cast<std::uint8_t>(index), {0, 0, 0, 0});
            }
        }
        return keyed;
    }
    Image keyed = convert(image, Format::argb8888);
    for (std::int32_t y = 0; y < keyed.height(); ++y) {
        auto* row = keyed.view().row<std::uint32_t>(y);
        std::transform(row, row + keyed.width(), row, [&](std::uint32_t own) { return own == pixel ? 0 : own; });
    }
    return keyed;
}

/// "map", "tileset", "template", "world", or what else the file says that it is.
std::string_view kind_of_root(Node root) {
    if (root.is_xml()) {
        return root.name();
    }
    // Older files have no type, and a map's or tileset's may be its class.
    for (const auto& [key, kind] : {std::pair{"layers", "map"},
                                    {"maps", "world"},
                                    {"patterns", "world"},
                                    {"object", "template"},
                                    {"orientation", "map"},
                                    {"tilewidth", "tileset"}}) {
        if (root.child(key)) {
            return kind;
        }
    }
    return root.text("type");
}

} // namespace

bool is_world(Node root) {
    return !root.is_xml() && kind_of_root(root) == "world";
}

void expect_root(Node root, std::string_view wanted) {
    const std::string_view kind = kind_of_root(root);
    if (kind == wanted) {
        return;
    }
    const bool is_tiled = kind == "map" || kind == "tileset" || kind == "template" || is_world(root);
    root.fail(is_tiled
                  ? "this is a " + std::string(kind) + ", not a " + std::string(wanted)
                  : std::string("this ") + (root.is_xml() ? "XML" : "JSON") + " is not a Tiled " + std::string(wanted));
}

void Loader::parse(const Path& path, std::span<const std::uint8_t> bytes, const std::function<void(Node)>& use) {
    const auto refusal = [&](ErrorCode code, std::string_view cause) { return file_error(code, path.string(), cause); };
    const std::string identity = files.identity(path);
    if (std::ranges::find(being_read_, identity) != being_read_.end()) {
        throw refusal(ErrorCode::bad_file, "the file refers to itself");
    }
    if (being_read_.size() == max_reference_depth) {
        throw refusal(ErrorCode::limit_exceeded,
                      "files refer to each other past the limit of " + std::to_string(max_reference_depth) + " deep");
    }
    try {
        budgets.text.spend(bytes.size());
    } catch (const Error& error) {
        throw refusal(error.code(), error.what());
    }
    add_source(path, identity);
    const std::unique_ptr<Document> document = parse_document(path, bytes);
    // An Error ends the whole load, so nothing has to be undone for it.
    being_read_.push_back(identity);
    use({*document, document->root()});
    being_read_.pop_back();
}

void Loader::add_source(const Path& path, const std::string& identity) {
    if (known_sources_.insert(identity).second) {
        sources.push_back(path);
    }
}

const Loader::Located& Loader::find(Node node, std::string_view reference) {
    auto& known = located_[node.file().native()];
    if (const auto found = known.find(reference); found != known.end()) {
        return found->second;
    }
    Path path = node.blame([&] { return files.find(node.file(), reference); });
    std::string identity = files.identity(path);
    return known[std::string(reference)] = {std::move(path), std::move(identity)};
}

const Loader::Path& Loader::locate(Node node, std::string_view reference) {
    return find(node, reference).path;
}

std::shared_ptr<const Tileset> Loader::tileset(Node node, std::string_view reference) {
    const Located& file = find(node, reference);
    if (!tilesets_.contains(file.identity)) {
        node.blame([&] {
            parse(file.path, files.read(file.path, max_document_bytes), [&](Node root) {
                expect_root(root, "tileset");
                tilesets_[file.identity] = root.has("source") ? tileset(root, root.text("source"))
                                                              : std::make_shared<Tileset>(read_tileset(*this, root));
            });
        });
    }
    return tilesets_.at(file.identity);
}

const Template& Loader::object_template(Node node, std::string_view reference) {
    const Located& file = find(node, reference);
    if (!templates_.contains(file.identity)) {
        node.blame([&] {
            parse(file.path, files.read(file.path, max_document_bytes),
                  [&](Node root) { templates_[file.identity] = read_template(*this, root); });
        });
    }
    return templates_.at(file.identity);
}

std::shared_ptr<const Image> Loader::share(Image image) {
    budgets.pixels.spend(pixels_in(image.size()));
    return std::make_shared<const Image>(std::move(image));
}

std::shared_ptr<const Image> Loader::image_file(Node node, std::string_view reference) {
    const Located& file = find(node, reference);
    std::shared_ptr<const Image>& image = images_[file.identity];
    if (!image) {
        image =
            node.blame([&] { return share(decode_image(files.read(file.path, max_file_bytes), file.path.string())); });
        add_source(file.path, file.identity);
    }
    return image;
}

std::shared_ptr<const Image> Loader::image(Node owner, bool apply_key) {
    const bool xml = owner.is_xml();
    const Node node = xml ? owner.child("image") : owner;
    std::shared_ptr<const Image> image;
    if (const std::string_view reference = node.text(xml ? "source" : "image"); !reference.empty()) {
        image = image_file(node, reference);
    } else if (const Node data = node.child("data"); xml && data) {
        static_cast<void>(data.choice<bool>("encoding", {{"base64", true}}));
        image = data.blame([&] { return share(decode_image(decode_base64(data.content()), "embedded image")); });
    }
    const std::optional<Color> key = read_color(node, xml ? "trans" : "transparentcolor");
    if (!image || !key || !apply_key) {
        return image;
    }
    std::shared_ptr<const Image>& keyed = keyed_[{image, premultiply(*key)}];
    if (!keyed) {
        node.blame([&] { budgets.pixels.spend(pixels_in(image->size())); });
        keyed = std::make_shared<const Image>(without_color(*image, premultiply(*key)));
    }
    return keyed;
}

Sprite Loader::sprite(Node owner, const std::shared_ptr<const Image>& image, Rect part) {
    if (!image->rect().encloses(part)) {
        owner.fail("the tile's " + describe(part.size()) + " pixels at (" + std::to_string(part.x) + ", " +
                   std::to_string(part.y) + ") do not lie inside its image of " + describe(image->size()));
    }
    Sprite& sprite = sprites_[{image, part.x, part.y, part.width, part.height}];
    if (sprite.empty()) {
        owner.blame([&] { budgets.pixels.spend(pixels_in(part.size())); });
        sprite = Sprite(image->view(part));
    }
    return sprite;
}

} // namespace blitloom::io::tiled
