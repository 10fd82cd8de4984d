#pragma once

// Aseprite's own files. parse() reads the structure and leaves the pixels compressed, so that load_image pays for one
// frame alone. flatten() then lays a frame's cels over each other as Aseprite does: in straight alpha and with its
// rounding, which is why blend.cpp does not use the library's own blends. src/sheets turns the frames, tags and slices
// into a SpriteSheet. Errors give the cause alone.

#include <blitloom/sprite_sheet.hpp>

#include <span>
#include <string>
#include <vector>

namespace blitloom::io::aseprite {

using Bytes = std::span<const std::uint8_t>;

// clang-format off
/// In the file's order.
enum class BlendMode : std::uint8_t {
    normal, multiply, screen, overlay, darken, lighten, color_dodge, color_burn, hard_light, soft_light, difference,
    exclusion, hue, saturation, color, luminosity, addition, subtract, divide,
};
// clang-format on

struct Layer {
    std::string name;
    bool visible = true;
    bool background = false;
    bool is_group = false;
    /// The groups around it, from the outermost in.
    std::vector<std::uint32_t> groups;
    BlendMode mode = BlendMode::normal;
    std::uint8_t opacity = 255;
    /// For a tilemap layer.
    std::optional<std::uint32_t> tileset;
};

/// How a tilemap's cells are written.
struct TileBits {
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t transpose = 0;
};

/// Pixels, or a tilemap's cells, as the file holds them.
struct Packed {
    Size size{};
    std::size_t bytes_each = 0;
    Bytes data{};
    bool compressed = true;
};

/// One layer's picture in one frame.
struct Cel {
    std::uint32_t layer = 0;
    Point position{};
    std::uint8_t opacity = 255;
    /// Moves it up or down among the layers.
    std::int32_t z_index = 0;
    Packed content{};
    std::optional<TileBits> tile_bits{};
};

struct Frame {
    std::int32_t duration = 0;
    /// In order of layer.
    std::vector<Cel> cels{};
    Palette palette{};
};

struct Tileset {
    Size tile_size{};
    std::uint32_t count = 0;
    /// The tiles in one column. Nothing if they are in another file.
    std::optional<Packed> pixels{};
};

/// A named run of frames, with both ends included.
struct Tag {
    std::string name;
    std::int32_t from = 0;
    std::int32_t to = 0;
    AnimationOptions options{};
};

struct NamedSlice {
    std::string name;
    std::vector<Slice> states{};
};

/// It borrows the file's bytes.
struct Artwork {
    Size size;
    /// 1 for indexed, 2 for grey with alpha, and 4 for RGBA.
    std::size_t bytes_per_pixel = 4;
    std::uint8_t transparent_index = 0;
    /// Whether a group is flattened first and then blended as one. If not, its opacity and mode mean nothing.
    bool composes_groups = false;
    /// From the bottom up, and a group before its members.
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<NamedSlice> slices;
};

[[nodiscard]] bool has_signature(Bytes file);
[[nodiscard]] Artwork parse(Bytes file);

/// The first `count` frames, showing the layers of these names, or with no names the visible ones. They are indexed8
/// if the artwork is and nothing in it blends, and otherwise argb8888.
[[nodiscard]] std::vector<Image> flatten(const Artwork& artwork, std::size_t count,
                                         std::span<const std::string> layers = {});

[[nodiscard]] Image decode_first_frame(Bytes file);

} // namespace blitloom::io::aseprite
