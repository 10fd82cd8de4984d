#include "codecs/aseprite/aseprite.hpp"
#include "codecs/aseprite/blend.hpp"
#include "codecs/aseprite/pixels.hpp"
#include "documents/limits.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>
#include <set>

namespace blitloom::io::aseprite {
namespace {

/// A linked cel is a few bytes that ask for a whole picture, so a file's length does not bound its work.
constexpr std::uint64_t max_blended_pixels = std::uint64_t{1} << 30;

std::uint64_t pixels_in(Size size) {
    return static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
}

/// Whether each layer is drawn.
std::vector<bool> choose_layers(const Artwork& art, std::span<const std::string> names) {
    for (const std::string& name : names) {
        if (std::ranges::find(art.layers, name, &Layer::name) == art.layers.end()) {
            throw Error(ErrorCode::invalid_argument, "there is no layer \"" + name + '"');
        }
    }
    std::vector<bool> shown;
    for (const Layer& layer : art.layers) {
        const bool inherits = layer.groups.empty() ? names.empty() : bool{shown[layer.groups.back()]};
        shown.push_back((inherits && layer.visible) || std::ranges::find(names, layer.name) != names.end());
    }
    return shown;
}

class Flattener {
public:
    Flattener(const Artwork& art, std::span<const std::string> names)
        : art_(art), canvas_{0, 0, art.size.width, art.size.height}, shown_(choose_layers(art, names)), reader_(art) {
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            on_background_ = on_background_ || (shown_[i] && art.layers[i].background);
        }
        indexed_ = art.bytes_per_pixel == 1 && std::ranges::all_of(art.frames, [&](const Frame& frame) {
                       return std::ranges::none_of(cels_of(frame), [&](const Cel* cel) { return blends(*cel); });
                   });
    }

    /// Throws if these frames would take too much memory or time.
    void check_limits(std::span<const Frame> frames) const {
        Budget kept(max_image_pixels, "pixels in all frames");
        Budget work(max_blended_pixels, "pixels in all layers of all frames");
        const std::uint64_t whole = pixels_in(art_.size);
        std::uint64_t deepest = 0;
        for (const Frame& frame : frames) {
            kept.spend(whole);
            std::set<std::uint32_t> groups;
            for (const Cel* cel : cels_of(frame)) {
                work.spend(pixels_in(cel->content.size) + (cel->tile_bits ? whole : 0));
                groups.insert(groups_of(*cel).begin(), groups_of(*cel).end());
                deepest = std::max<std::uint64_t>(deepest, groups_of(*cel).size());
            }
            work.spend(groups.size() * whole);
        }
        kept.spend(deepest * whole);
    }

    Image flatten(const Frame& frame) { return indexed_ ? in_indices(frame) : in_true_color(frame); }

private:
    using Cels = std::span<const Cel* const>;

    /// The groups around a cel that are flattened by themselves.
    [[nodiscard]] std::span<const std::uint32_t> groups_of(const Cel& cel) const {
        return std::span(art_.layers[cel.layer].groups)
            .first(art_.composes_groups ? art_.layers[cel.layer].groups.size() : 0);
    }

    [[nodiscard]] bool blends(const Cel& cel) const {
        const auto layer_blends = [&](std::uint32_t index) {
            return art_.layers[index].opacity != 255 || art_.layers[index].mode != BlendMode::normal;
        };
        return cel.opacity != 255 || layer_blends(cel.layer) || std::ranges::any_of(groups_of(cel), layer_blends);
    }

    /// Those that are drawn, from the bottom up. The members of a group that is flattened by itself stay together.
    [[nodiscard]] std::vector<const Cel*> cels_of(const Frame& frame) const {
        std::vector<const Cel*> cels;
        for (const Cel& cel : frame.cels) {
            if (shown_[cel.layer]) {
                cels.push_back(&cel);
            }
        }
        std::ranges::stable_sort(cels, [&](const Cel* a, const Cel* b) {
            const auto parting = std::ranges::mismatch(groups_of(*a), groups_of(*b));
            const auto depth = static_cast<std::size_t>(parting.in1 - groups_of(*a).begin());
            return rank(*a, depth) < rank(*b, depth);
        });
        return cels;
    }

    /// The place of a cel, or of the group that holds it, among the members of a group this deep.
    [[nodiscard]] std::pair<std::int64_t, std::int32_t> rank(const Cel& cel, std::size_t depth) const {
        if (depth < groups_of(cel).size()) {
            return {groups_of(cel)[depth], 0};
        }
        return {std::int64_t{cel.layer} + cel.z_index, cel.z_index};
    }

    /// The transparent index is a colour like any other on a background layer.
    [[nodiscard]] Palette palette_of(const Frame& frame, bool on_background) const {
        Palette palette = frame.palette;
        if (const Color color = palette[art_.transparent_index]; !on_background) {
            palette.set(art_.transparent_index, {color.r, color.g, color.b, 0});
        }
        return palette;
    }

    Image in_indices(const Frame& frame) {
        Image image(art_.size, palette_of(frame, on_background_));
        Canvas canvas(image);
        canvas.clear(std::uint32_t{art_.transparent_index});
        for (const Cel* cel : cels_of(frame)) {
            if (const Bitmap bitmap = reader_.read(*cel); !bitmap.area.empty()) {
                const ConstImageView indices(bitmap.bytes.data(), bitmap.area.size(), bitmap.area.width,
                                             Format::indexed8, image.palette());
                canvas.draw(indices, bitmap.area.position(), {.key = std::uint32_t{art_.transparent_index}});
            }
        }
        return image;
    }

    Image in_true_color(const Frame& frame) {
        const std::vector<Color> colors = compose(frame, cels_of(frame), 0);
        Image image(art_.size, Format::argb8888);
        for (std::int32_t y = 0; y < canvas_.height; ++y) {
            std::ranges::transform(row_of(colors, canvas_, y), image.view().row<std::uint32_t>(y), premultiply);
        }
        return image;
    }

    /// One row of an area inside the canvas.
    template <class Colors>
    [[nodiscard]] auto row_of(Colors& colors, Rect area, std::int32_t y) const -> decltype(std::span(colors)) {
        return std::span(colors).subspan(static_cast<std::size_t>(std::int64_t{y} * canvas_.width + area.x),
                                         static_cast<std::size_t>(area.width));
    }

    /// The picture of some cels that share their outermost `depth` groups.
    std::vector<Color> compose(const Frame& frame, Cels cels, std::size_t depth) {
        std::vector<Color> colors(static_cast<std::size_t>(pixels_in(art_.size)), Color{0, 0, 0, 0});
        while (!cels.empty()) {
            if (groups_of(*cels.front()).size() == depth) {
                blend_cel(colors, frame, *cels.front());
                cels = cels.subspan(1);
                continue;
            }
            const std::uint32_t group = groups_of(*cels.front())[depth];
            const Cels members(cels.begin(), std::ranges::find_if(cels, [&](const Cel* cel) {
                                   return groups_of(*cel).size() == depth || groups_of(*cel)[depth] != group;
                               }));
            blend_row(colors, compose(frame, members, depth + 1), art_.layers[group].mode, art_.layers[group].opacity);
            cels = cels.subspan(members.size());
        }
        return colors;
    }

    void blend_cel(std::vector<Color>& colors, const Frame& frame, const Cel& cel) {
        const Layer& layer = art_.layers[cel.layer];
        const Bitmap bitmap = reader_.read(cel);
        const Rect area = intersect(bitmap.area, canvas_);
        const Palette palette = bitmap.bytes_each == 1 ? palette_of(frame, layer.background) : Palette();
        std::vector<Color> row(static_cast<std::size_t>(area.width));
        for (std::int32_t y = area.y; y < area.bottom(); ++y) {
            const std::uint8_t* from = &bitmap.bytes[bitmap.offset(area.x, y)];
            for (Color& color : row) {
                color = bitmap.bytes_each == 4   ? Color{from[0], from[1], from[2], from[3]}
                        : bitmap.bytes_each == 2 ? Color{from[0], from[0], from[0], from[1]}
                                                 : palette[from[0]];
                from += bitmap.bytes_each;
            }
            blend_row(row_of(colors, area, y), row, layer.mode, multiply(cel.opacity, layer.opacity));
        }
    }

    const Artwork& art_;
    Rect canvas_;
    std::vector<bool> shown_;
    CelReader reader_;
    bool on_background_ = false;
    bool indexed_ = false;
};

} // namespace

std::vector<Image> flatten(const Artwork& artwork, std::size_t count, std::span<const std::string> layers) {
    const std::span<const Frame> frames = std::span(artwork.frames).first(count);
    Flattener flattener(artwork, layers);
    flattener.check_limits(frames);
    std::vector<Image> images;
    for (const Frame& frame : frames) {
        images.push_back(flattener.flatten(frame));
    }
    return images;
}

Image decode_first_frame(Bytes file) {
    return std::move(flatten(parse(file), 1).front());
}

} // namespace blitloom::io::aseprite
