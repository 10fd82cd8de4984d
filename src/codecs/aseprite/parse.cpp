#include "codecs/aseprite/aseprite.hpp"
#include "codecs/fields.hpp"

#include <algorithm>

namespace blitloom::io::aseprite {
namespace {

constexpr std::size_t header_bytes = 128;
constexpr std::size_t max_layers = 65536;
constexpr std::size_t max_group_depth = 64;

/// Reads little-endian fields one after another.
class Cursor {
public:
    explicit Cursor(Bytes bytes) : rest_(bytes) {}

    Bytes take(std::int64_t count) {
        Fields{rest_}.need(count);
        const Bytes taken = rest_.first(static_cast<std::size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    [[nodiscard]] Bytes rest() const { return rest_; }

    std::uint8_t byte() { return take(1)[0]; }
    std::int32_t word() { return Fields{take(2)}.little16(0); }
    std::int32_t signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return static_cast<std::uint32_t>(Fields{take(4)}.little32(0)); }
    std::int32_t signed_dword() { return static_cast<std::int32_t>(dword()); }
    Size size() { return {word(), word()}; }
    Rect rect() { return {signed_dword(), signed_dword(), signed_dword(), signed_dword()}; }
    std::string text() {
        const Bytes letters = take(word());
        return {letters.begin(), letters.end()};
    }

    /// A frame or a chunk, which starts with a length that counts itself.
    Cursor block() {
        const std::int64_t length = dword();
        if (length < 6) {
            throw damaged("a frame or chunk has a length of " + std::to_string(length));
        }
        return Cursor(take(length - 4));
    }

private:
    Bytes rest_;
};

class Parser {
public:
    Artwork parse(Bytes bytes) {
        Cursor file(bytes);
        const std::int32_t count = read_header(Cursor(file.take(header_bytes)));
        for (std::int32_t i = 0; i < count; ++i) {
            read_frame(file.block());
        }
        return std::move(art_);
    }

private:
    /// Returns the number of frames.
    std::int32_t read_header(Cursor in) {
        in.take(6);
        const std::int32_t frames = in.word();
        const Size size = in.size();
        art_.size = checked_image_size(size.width, size.height);
        const std::int32_t depth = in.word();
        if (frames == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            throw damaged("it has " + std::to_string(frames) + " frames of " + std::to_string(depth) + " bits a pixel");
        }
        art_.bytes_per_pixel = static_cast<std::size_t>(depth / 8);
        const std::uint32_t flags = in.dword();
        layers_have_opacity_ = (flags & 1U) != 0;
        art_.composes_groups = (flags & 2U) != 0;
        usual_duration_ = std::max(in.word(), 1);
        in.take(8);
        art_.transparent_index = in.byte();
        return frames;
    }

    void read_frame(Cursor in) {
        if (in.word() != 0xf1fa) {
            throw damaged("frame " + std::to_string(art_.frames.size() + 1) + " has no signature");
        }
        const auto old_count = static_cast<std::uint32_t>(in.word());
        const std::int32_t duration = in.word();
        in.take(2);
        const std::uint32_t count = in.dword();
        art_.frames.push_back({.duration = duration > 0 ? duration : usual_duration_,
                               .palette = art_.frames.empty() ? Palette() : art_.frames.back().palette});
        for (std::uint32_t i = 0; i < (count != 0 ? count : old_count); ++i) {
            read_chunk(in.block());
        }
        std::ranges::stable_sort(art_.frames.back().cels, {}, &Cel::layer);
    }

    void read_chunk(Cursor in) {
        switch (in.word()) {
        case 0x0004:
            return read_old_palette(in, 255);
        case 0x0011:
            return read_old_palette(in, 63);
        case 0x2004:
            return read_layer(in);
        case 0x2005:
            return read_cel(in);
        case 0x2018:
            return read_tags(in);
        case 0x2019:
            return read_palette(in);
        case 0x2022:
            return read_slice(in);
        case 0x2023:
            return read_tileset(in);
        default: // Colour profiles, user data and the like change no pixel.
            return;
        }
    }

    /// A true-colour file's palette is only the artist's swatches, and may be longer than any index.
    void set_color(std::int64_t index, Color color) {
        if (art_.bytes_per_pixel == 1 && index < Palette::capacity) {
            art_.frames.back().palette.set(static_cast<std::uint8_t>(index), color);
        }
    }

    void read_old_palette(Cursor& in, int brightest) {
        const auto level = [&] {
            return static_cast<std::uint8_t>(std::min<int>(in.byte(), brightest) * 255 / brightest);
        };
        std::int64_t index = 0;
        for (std::int32_t packets = has_new_palette_ ? 0 : in.word(); packets > 0; --packets) {
            index += in.byte();
            const int stated = in.byte();
            for (int count = stated == 0 ? 256 : stated; count > 0; --count) {
                set_color(index++, {level(), level(), level()});
            }
        }
    }

    void read_palette(Cursor& in) {
        has_new_palette_ = true;
        in.take(4);
        const std::int64_t first = in.dword();
        const std::int64_t last = in.dword();
        in.take(8);
        for (std::int64_t index = first; index <= last; ++index) {
            const bool named = (in.word() & 1) != 0;
            set_color(index, {in.byte(), in.byte(), in.byte(), in.byte()});
            in.take(named ? in.word() : 0);
        }
    }

    void read_layer(Cursor& in) {
        const std::int32_t flags = in.word();
        const std::int32_t type = in.word();
        const auto level = static_cast<std::size_t>(in.word());
        in.take(4);
        const std::int32_t mode = in.word();
        const std::uint8_t opacity = in.byte();
        in.take(3);

        Layer layer;
        layer.name = in.text();
        const bool is_reference = (flags & 64) != 0;
        layer.visible = (flags & 1) != 0 && !is_reference;
        layer.background = (flags & 8) != 0;
        layer.is_group = type == 1;
        if (type == 2) {
            layer.tileset = in.dword();
        }
        if (!layer.background && (!layer.is_group || art_.composes_groups)) {
            if (mode > static_cast<int>(BlendMode::divide)) {
                throw damaged("layer \"" + layer.name + "\" has the unknown blend mode " + std::to_string(mode));
            }
            layer.mode = static_cast<BlendMode>(mode);
            layer.opacity = layers_have_opacity_ ? opacity : std::uint8_t{255};
        }
        if (level > open_groups_.size()) {
            throw damaged("layer \"" + layer.name + "\" is in a group that is not there");
        }
        if (level > max_group_depth || art_.layers.size() == max_layers) {
            throw Error(ErrorCode::limit_exceeded, "past the limit of 65536 layers, in groups 64 deep");
        }
        open_groups_.resize(level);
        layer.groups = open_groups_;
        if (layer.is_group) {
            open_groups_.push_back(static_cast<std::uint32_t>(art_.layers.size()));
        }
        art_.layers.push_back(std::move(layer));
    }

    void read_cel(Cursor& in) {
        Cel cel{static_cast<std::uint32_t>(in.word()), {in.signed_word(), in.signed_word()}, in.byte()};
        const std::int32_t type = in.word();
        cel.z_index = in.signed_word();
        in.take(5);
        if (cel.layer >= art_.layers.size() || art_.layers[cel.layer].is_group || type > 3) {
            throw damaged("frame " + std::to_string(art_.frames.size()) + " has a cel of no known layer or type");
        }
        if (type == 1) {
            const Cel& original = linked_cel(static_cast<std::size_t>(in.word()), cel.layer);
            cel.content = original.content;
            cel.tile_bits = original.tile_bits;
        } else {
            cel.content = {.size = in.size(), .bytes_each = art_.bytes_per_pixel, .compressed = type != 0};
            if (type == 3) {
                const std::int32_t bits = in.word();
                if (bits != 8 && bits != 16 && bits != 32) {
                    throw damaged("a tilemap has cells of " + std::to_string(bits) + " bits");
                }
                cel.content.bytes_each = static_cast<std::size_t>(bits / 8);
                cel.tile_bits = {in.dword(), in.dword(), in.dword(), in.dword()};
                in.take(10);
            }
            cel.content.data = in.rest();
        }
        art_.frames.back().cels.push_back(cel);
    }

    [[nodiscard]] const Cel& linked_cel(std::size_t frame, std::uint32_t layer) const {
        if (frame + 1 < art_.frames.size()) {
            const std::vector<Cel>& cels = art_.frames[frame].cels;
            if (const auto cel = std::ranges::lower_bound(cels, layer, {}, &Cel::layer);
                cel != cels.end() && cel->layer == layer) {
                return *cel;
            }
        }
        throw damaged("frame " + std::to_string(art_.frames.size()) + " links to a cel that is not there");
    }

    void read_tags(Cursor& in) {
        const std::int32_t count = in.word();
        in.take(8);
        for (std::int32_t i = 0; i < count; ++i) {
            Tag tag{"", in.word(), in.word()};
            const std::uint8_t direction = in.byte();
            tag.options.direction = direction <= 3 ? static_cast<Direction>(direction) : Direction::forward;
            tag.options.passes = static_cast<std::uint32_t>(in.word());
            in.take(10);
            tag.name = in.text();
            art_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(Cursor& in) {
        const std::uint32_t count = in.dword();
        const std::uint32_t flags = in.dword();
        in.take(4);
        NamedSlice slice{in.text()};
        for (std::uint32_t i = 0; i < count; ++i) {
            Slice& state = slice.states.emplace_back(Slice{in.dword(), in.rect()});
            if ((flags & 1U) != 0) {
                state.center = in.rect();
            }
            if ((flags & 2U) != 0) {
                state.pivot = {in.signed_dword(), in.signed_dword()};
            }
        }
        art_.slices.push_back(std::move(slice));
    }

    void read_tileset(Cursor& in) {
        Tileset& tileset = art_.tilesets[in.dword()];
        const std::uint32_t flags = in.dword();
        tileset.count = in.dword();
        tileset.tile_size = in.size();
        in.take(16);
        const std::string name = in.text();
        const std::int64_t height = std::int64_t{tileset.tile_size.height} * tileset.count;
        if (tileset.tile_size.empty() || height != saturate(height)) {
            throw damaged("tileset \"" + name + "\" has an impossible size");
        }
        in.take((flags & 1U) != 0 ? 8 : 0);
        tileset.pixels.reset();
        if ((flags & 2U) != 0) {
            tileset.pixels = {{tileset.tile_size.width, saturate(height)}, art_.bytes_per_pixel, in.take(in.dword())};
        }
    }

    Artwork art_;
    bool layers_have_opacity_ = false;
    bool has_new_palette_ = false;
    /// For frames of the oldest files, which state none.
    std::int32_t usual_duration_ = 0;
    /// The groups that the next layer may be in.
    std::vector<std::uint32_t> open_groups_;
};

} // namespace

bool has_signature(Bytes file) {
    return file.size() >= 6 && file[4] == 0xe0 && file[5] == 0xa5;
}

Artwork parse(Bytes file) {
    return Parser().parse(file);
}

} // namespace blitloom::io::aseprite
