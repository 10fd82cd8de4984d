// The JSON of TexturePacker, with its dialects for Phaser and PixiJS, and of Aseprite, which adds tags and slices.

#include "documents/limits.hpp"
#include "documents/node.hpp"
#include "sheets/readers.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/describe.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>
#include <charconv>
#include <set>

namespace blitloom::io {
namespace {

Rect read_rect(const Node& node) {
    return {node.integer("x"), node.integer("y"), node.required_integer("w"), node.required_integer("h")};
}

/// "run/left_03.png" is number 3 of "run/left".
struct NumberedName {
    std::string_view stem;
    std::int32_t number = 0;
};

std::optional<NumberedName> split_number(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    if (const std::size_t dot = name.rfind('.'); dot < name.size() && name.find_first_of(digits, dot) == name.npos) {
        name = name.substr(0, dot);
    }
    name = name.substr(0, name.find_last_not_of(')') + 1);
    NumberedName split{name.substr(0, name.find_last_not_of(digits) + 1)};
    if (std::from_chars(name.data() + split.stem.size(), name.data() + name.size(), split.number).ec != std::errc()) {
        return std::nullopt;
    }
    split.stem = split.stem.substr(0, split.stem.find_last_not_of(" _-./(") + 1);
    return split;
}

/// The numbers in names such as "hero 3.aseprite", which Aseprite gives by default, in rising order. Empty unless all
/// the frames are of one such series that starts at 0.
std::vector<std::int32_t> numbers_in_names(std::span<const SheetFrame> frames) {
    std::set<std::int32_t> numbers;
    std::set<std::string_view> stems;
    for (const SheetFrame& frame : frames) {
        const std::optional<NumberedName> name = split_number(frame.name);
        if (name && (frame.name.ends_with(".aseprite") || frame.name.ends_with(".ase"))) {
            numbers.insert(name->number);
            stems.insert(name->stem);
        }
    }
    const bool series = stems.size() == 1 && numbers.size() == frames.size() && numbers.contains(0);
    return series ? std::vector(numbers.begin(), numbers.end()) : std::vector<std::int32_t>();
}

class AtlasReader {
public:
    explicit AtlasReader(FileFinder& files) : files_(files) {}

    SpriteSheet read(const Node& root) {
        const Node meta = root.child("meta");
        if (root.child("frames")) {
            read_page(root, meta.text("image"));
        }
        for (const Node& page : root.list("", "textures")) {
            read_page(page, page.text("image"));
        }
        if (sheet_.frames().empty()) {
            root.fail("it lists no \"frames\", so it is not an atlas of Aseprite or TexturePacker");
        }
        read_tags(meta);
        read_slices(meta);
        read_animations(root.child("animations"));
        if (sheet_.animations().empty()) {
            animate_numbered_frames();
        }
        return std::move(sheet_);
    }

private:
    void read_page(const Node& page, std::string_view image) {
        // Aseprite names no image when it is asked for the data alone.
        const std::string beside = to_utf8(page.file().stem()) + ".png";
        const Sprite picture = page.blame([&] {
            pages_.spend(1);
            const std::filesystem::path path = files_.find(page.file(), image.empty() ? beside : image);
            const Image decoded = decode_image(files_.read(path), to_utf8(path));
            spend_pixels(decoded.size());
            return Sprite::sharing(decoded);
        });
        std::vector<SheetFrame> frames;
        for (const Node& node : page.list("", "frames")) {
            frames.push_back(read_frame(node, picture));
        }
        if (!numbers_in_names(frames).empty()) {
            // A tool that sorts a hash's keys puts frame 10 before frame 2.
            std::ranges::sort(frames, {}, [](const SheetFrame& frame) {
                return split_number(frame.name).value_or(NumberedName()).number;
            });
        }
        for (SheetFrame& frame : frames) {
            page.blame([&] { sheet_.add_frame(std::move(frame)); });
        }
    }

    void spend_pixels(Size size) { pixels_.spend(static_cast<std::uint64_t>(std::int64_t{size.width} * size.height)); }

    SheetFrame read_frame(const Node& node, const Sprite& picture) {
        SheetFrame frame{.name = std::string(node.has("filename") ? node.text("filename") : node.name()),
                         .duration = node.integer("duration", SheetFrame().duration)};
        if (!node.child("frame")) {
            node.fail("frame " + in_quotes(frame.name) + " has no \"frame\" rectangle");
        }
        // The size is that of the upright picture, also where it is stored on its side.
        Rect area = read_rect(node.child("frame"));
        const bool rotated = node.flag("rotated");
        if (rotated) {
            std::swap(area.width, area.height);
        }
        if (!picture.pixels().rect().encloses(area)) {
            node.fail("frame " + in_quotes(frame.name) + " lies outside its image, which is " +
                      describe(picture.size()));
        }
        frame.sprite = picture.part(area);
        if (rotated && !area.empty()) {
            node.blame([&] { spend_pixels(area.size()); });
            frame.sprite = upright(frame.sprite.pixels());
        }

        if (const Node kept = node.child("spriteSourceSize")) {
            // Aseprite's inner padding counts in "frame" but not here.
            const Rect part = read_rect(kept);
            const auto start = [](std::int64_t at, std::int64_t stored, std::int64_t own) {
                return saturate(at - (own > 0 ? std::max<std::int64_t>(stored - own, 0) / 2 : 0));
            };
            frame.offset = {start(part.x, frame.sprite.width(), part.width),
                            start(part.y, frame.sprite.height(), part.height)};
        }
        const Node whole = node.child("sourceSize");
        frame.size = whole ? read_rect(whole).size() : frame.sprite.size();
        if (const Node pivot = node.child("pivot") ? node.child("pivot") : node.child("anchor")) {
            frame.pivot = {pivot.number("x") * frame.size.width, pivot.number("y") * frame.size.height};
        }
        return frame;
    }

    /// A packer turns a picture clockwise to store it.
    static Sprite upright(const ConstImageView& stored) {
        const Size size = flipped(stored.size(), Flip::turn_left);
        Image image = stored.palette() != nullptr ? Image(size, *stored.palette()) : Image(size, stored.format());
        Canvas(image).draw(stored, {0, 0}, {.flip = Flip::turn_left, .blend = Blend::copy});
        return Sprite::sharing(image);
    }

    void read_tags(const Node& meta) {
        std::vector<aseprite::Tag> tags;
        for (const Node& node : meta.list("", "frameTags")) {
            const auto direction =
                node.choice<Direction>("direction", {{"forward", Direction::forward},
                                                     {"reverse", Direction::reverse},
                                                     {"pingpong", Direction::ping_pong},
                                                     {"pingpong_reverse", Direction::ping_pong_reverse}});
            tags.push_back({std::string(node.text("name")),
                            node.required_integer("from"),
                            node.required_integer("to"),
                            {direction, node.unsigned_integer("repeat")}});
        }
        // Where empty frames were left out, only the names still tell which frames a tag means.
        meta.blame([&] { add_tags(sheet_, tags, numbers_in_names(sheet_.frames())); });
    }

    void read_slices(const Node& meta) {
        std::vector<aseprite::NamedSlice> slices;
        for (const Node& node : meta.list("", "slices")) {
            slices.push_back({std::string(node.text("name"))});
            for (const Node& key : node.list("", "keys")) {
                Slice& state = slices.back().states.emplace_back(Slice{key.unsigned_integer("frame")});
                if (const Node bounds = key.child("bounds")) {
                    state.bounds = read_rect(bounds);
                }
                if (const Node center = key.child("center")) {
                    state.center = read_rect(center);
                }
                if (const Node pivot = key.child("pivot")) {
                    state.pivot = {pivot.integer("x"), pivot.integer("y")};
                }
            }
        }
        add_slices(sheet_, slices);
    }

    /// PixiJS lists the names of each animation's frames.
    void read_animations(const Node& animations) {
        if (!animations || animations.kind() != Document::Kind::object) {
            return;
        }
        for (Node list = animations.first(); list; list = list.next()) {
            std::vector<AnimationStep> steps;
            for (Node name = list.first(); name; name = name.next()) {
                const std::optional<std::uint32_t> frame = sheet_.find_frame(name.content());
                if (!frame) {
                    name.fail("animation " + in_quotes(list.name()) + " has the unknown frame " +
                              in_quotes(name.content()));
                }
                steps.push_back({*frame, sheet_.frame(*frame).duration});
            }
            sheet_.set_animation(std::string(list.name()), Animation(std::move(steps)));
        }
    }

    /// TexturePacker has no tags, and its users number their files instead.
    void animate_numbered_frames() {
        std::map<std::string_view, std::multimap<std::int32_t, AnimationStep>> runs;
        std::uint32_t index = 0;
        for (const SheetFrame& frame : sheet_.frames()) {
            if (const std::optional<NumberedName> name = split_number(frame.name); name && !name->stem.empty()) {
                runs[name->stem].emplace(name->number, AnimationStep{index, frame.duration});
            }
            ++index;
        }
        for (const auto& [stem, run] : runs) {
            std::vector<AnimationStep> steps;
            for (const auto& numbered : run) {
                steps.push_back(numbered.second);
            }
            sheet_.set_animation(std::string(stem), Animation(std::move(steps)));
        }
    }

    FileFinder& files_;
    SpriteSheet sheet_;
    Budget pages_{256, "images in one atlas"};
    Budget pixels_{2 * max_image_pixels, "pixels in an atlas's images and rotated frames"};
};

} // namespace

SpriteSheet read_atlas(const std::filesystem::path& path, std::span<const std::uint8_t> bytes, FileFinder& files) {
    const std::unique_ptr<Document> document = parse_document(path, bytes);
    return AtlasReader(files).read(Node(*document));
}

} // namespace blitloom::io
