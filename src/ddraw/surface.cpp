#include <blitloom/ddraw/surface.hpp>

#include "ddraw/no_throw.hpp"
#include "ddraw/sprite_cache.hpp"

#include <blitloom/palette_tools.hpp>

#include <algorithm>
#include <atomic>
#include <string>
#include <utility>

namespace blitloom::ddraw {
namespace {

bool is_range(const std::optional<ColorKey>& key) {
    return key && key->low != key->high;
}

std::optional<std::uint32_t> value_of(const std::optional<ColorKey>& key) {
    return key ? std::optional(key->low) : std::nullopt;
}

Result check_description(const SurfaceDesc& description) {
    if (description.size.empty() || description.back_buffers < 0 ||
        description.back_buffers > (description.memory != nullptr ? 0 : Surface::max_back_buffers)) {
        return Result::invalid_params;
    }
    if (bytes_per_pixel(description.format) == 0 || description.format == Format::alpha8) {
        return Result::invalid_pixel_format;
    }
    if (std::int64_t{description.size.width} * description.size.height >
        Image::max_bytes / bytes_per_pixel(description.format)) {
        return Result::out_of_memory;
    }
    return is_range(description.src_key) || is_range(description.dest_key) ? Result::no_color_key_hw : Result::ok;
}

/// A blit from 8 bits to true colour ignores the attached palette, and draws index i as the grey (i, i, i).
const Palette& greys() {
    static const Palette palette = [] {
        Palette result;
        for (std::uint32_t index = 0; index < Palette::capacity; ++index) {
            result.set(static_cast<std::uint8_t>(index), Color::rgb(index * 0x010101));
        }
        return result;
    }();
    return palette;
}

ImageView surface_memory(const SurfaceDesc& description) {
    if (const Result result = check_description(description); failed(result)) {
        throw Error(ErrorCode::invalid_argument, std::string("cannot create that surface: ") + name(result));
    }
    const bool indexed = description.format == Format::indexed8;
    if (description.memory != nullptr) {
        return {description.memory, description.size, description.pitch, description.format,
                indexed ? &greys() : nullptr};
    }
    return (indexed ? Image(description.size, greys()) : Image(description.size, description.format)).view();
}

Format without_alpha(Format format) {
    if (!format_info(format).has_alpha) {
        return format;
    }
    return format_info(format).red_first ? Format::xbgr8888 : Format::xrgb8888;
}

std::uint64_t new_id() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// The picture as indices into a palette. With a key, that index is for its clear pixels alone, unless the picture has
/// the key's very colour.
Image match_colors(const ConstImageView& picture, const Palette& colors, std::optional<std::uint32_t> key) {
    if (!key) {
        return to_indexed(picture, colors);
    }
    const auto index = static_cast<std::uint8_t>(*key);
    Palette with_hole = colors;
    with_hole.set(index, {0, 0, 0, 0});
    // Drawing with the key's colour as a key leaves a hole where the picture has it.
    Image holes(picture.size(), Format::argb8888);
    Canvas(holes).draw(picture, {0, 0}, {.key = colors[index], .blend = Blend::copy});
    return to_indexed(holes, with_hole);
}

bool names_one_key(KeyFlags flags) {
    const KeyFlags with_space = flags | KeyFlags::color_space;
    return with_space == (KeyFlags::src_blt | KeyFlags::color_space) ||
           with_space == (KeyFlags::dest_blt | KeyFlags::color_space);
}

} // namespace

Result Surface::create(const SurfaceDesc& description, std::unique_ptr<Surface>& surface) try {
    if (const Result result = check_description(description); failed(result)) {
        return result;
    }
    surface = std::make_unique<Surface>(description);
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Surface::Surface(const SurfaceDesc& description)
    : memory_(surface_memory(description)), loan_(std::make_shared<ImageView>(memory_)), canvas_(raw_),
      src_key_(value_of(description.src_key)), dest_key_(value_of(description.dest_key)), id_(new_id()) {
    attach_memory();
    if (description.back_buffers > 0) {
        back_ = std::make_unique<Surface>(SurfaceDesc{size(), format(), description.back_buffers - 1});
        back_->is_back_buffer_ = true;
    }
}

Surface::Surface(Surface&& other) noexcept = default;
Surface& Surface::operator=(Surface&& other) noexcept = default;
Surface::~Surface() = default;

void Surface::attach_memory() {
    raw_ = ImageView(memory_.row(0), size(), memory_.stride(), without_alpha(format()), memory_.palette());
    canvas_.reset(raw_);
    clip_revision_.reset();
    ++revision_;
}

bool Surface::is_exposed() const {
    return loan_.use_count() > 1 || owner_of(memory_) == nullptr;
}

const Palette* Surface::colors() const {
    const SurfacePalette* const palette = palette_ ? palette_.get() : primary_palette_.get();
    return palette != nullptr ? &palette->colors() : nullptr;
}

ConstImageView Surface::pixels() const {
    return colors() != nullptr ? memory_.with_palette(colors()) : memory_;
}

Result Surface::load(const ConstImageView& picture, Point at) try {
    if (locked_) {
        return Result::surface_busy;
    }
    Canvas canvas(memory_);
    if (format() == Format::indexed8) {
        if (colors() == nullptr) {
            return Result::no_palette_attached;
        }
        // Art that was made for this palette keeps its indices, even where two of them have one colour.
        const Palette* const own = picture.palette();
        const bool fits =
            own != nullptr && std::ranges::equal(own->colors(), colors()->colors().first(own->colors().size()));
        canvas.draw(fits ? picture : match_colors(picture, *colors(), src_key_).view(), at, {.blend = Blend::copy});
    } else if (src_key_ && !format_info(format()).has_alpha) {
        // Blending soft edges with the key would leave a fringe of its colour, so a pixel is either drawn or a hole.
        const Image holes = to_indexed(picture, {{0, 0, 0, 0}, white});
        const Palette key_color{to_color(*src_key_, format()), {0, 0, 0, 0}};
        canvas.draw(picture, at, {.blend = Blend::copy});
        canvas.draw(holes, at, {.palette = &key_color});
    } else {
        canvas.draw(picture, at, {.blend = Blend::copy});
    }
    ++revision_;
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result Surface::lock(const Box* rect, ImageView& pixels) try {
    const Box part = rect != nullptr ? *rect : bounds();
    if (!memory_.rect().encloses(part.rect())) {
        return Result::invalid_params;
    }
    if (locked_) {
        return Result::surface_busy;
    }
    pixels = ImageView(memory_.row(0), size(), memory_.stride(), format(), this->pixels().palette(), loan_)
                 .view(part.rect());
    locked_ = true;
    ++revision_;
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result Surface::unlock() {
    return std::exchange(locked_, false) ? Result::ok : Result::not_locked;
}

Result Surface::set_color_key(KeyFlags flags, const ColorKey* key) {
    if (!names_one_key(flags)) {
        return Result::invalid_params;
    }
    const std::optional<ColorKey> wanted = key != nullptr ? std::optional(*key) : std::nullopt;
    if (has(flags, KeyFlags::color_space) && is_range(wanted)) {
        return Result::no_color_key_hw;
    }
    (has(flags, KeyFlags::src_blt) ? src_key_ : dest_key_) = value_of(wanted);
    return Result::ok;
}

Result Surface::get_color_key(KeyFlags flags, ColorKey& key) const {
    if (!names_one_key(flags)) {
        return Result::invalid_params;
    }
    const std::optional<std::uint32_t>& value = has(flags, KeyFlags::src_blt) ? src_key_ : dest_key_;
    if (!value) {
        return Result::no_color_key;
    }
    key = {*value};
    return Result::ok;
}

Result Surface::set_palette(std::shared_ptr<SurfacePalette> palette) {
    if (palette && format() != Format::indexed8) {
        return Result::invalid_pixel_format;
    }
    palette_ = std::move(palette);
    for (Surface* back = is_back_buffer_ ? nullptr : back_buffer(); back != nullptr; back = back->back_buffer()) {
        back->primary_palette_ = palette_;
    }
    return Result::ok;
}

Result Surface::get_palette(std::shared_ptr<SurfacePalette>& palette) const {
    palette = palette_;
    return palette_ ? Result::ok : Result::no_palette_attached;
}

Result Surface::set_clipper(std::shared_ptr<Clipper> clipper) try {
    clipper_ = std::move(clipper);
    clip_revision_.reset();
    canvas_.unclip();
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

Result Surface::get_clipper(std::shared_ptr<Clipper>& clipper) const {
    clipper = clipper_;
    return clipper_ ? Result::ok : Result::no_clipper_attached;
}

Result Surface::flip() try {
    if (!back_ || is_back_buffer_) {
        return Result::not_flippable;
    }
    for (const Surface* surface = this; surface != nullptr; surface = surface->back_buffer()) {
        if (surface->locked_) {
            return Result::surface_busy;
        }
    }
    for (Surface* surface = this; surface != nullptr; surface = surface->back_buffer()) {
        if (surface->back_) {
            std::swap(surface->memory_, surface->back_->memory_);
            std::swap(surface->loan_, surface->back_->loan_);
        }
        surface->attach_memory();
    }
    return Result::ok;
} catch (...) {
    return result_of_exception();
}

} // namespace blitloom::ddraw
