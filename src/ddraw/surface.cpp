#include <blitloom/ddraw/surface.hpp>

#include <blitloom/error.hpp>

#include <new>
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
        description.back_buffers > Surface::max_back_buffers) {
        return Result::invalid_params;
    }
    if (description.format > Format::argb8888) {
        return Result::invalid_pixel_format;
    }
    if (std::int64_t{description.size.width} * description.size.height >
        Image::max_bytes / bytes_per_pixel(description.format)) {
        return Result::out_of_memory;
    }
    return is_range(description.src_key) || is_range(description.dest_key) ? Result::no_color_key_hw : Result::ok;
}

Image surface_memory(const SurfaceDesc& description) {
    if (const Result result = check_description(description); failed(result)) {
        throw Error(ErrorCode::invalid_argument, std::string("cannot create that surface: ") + name(result));
    }
    Image image(description.size, description.format);
    // A blit from 8 bits to true colour ignores the attached palette, and draws index i as the grey (i, i, i).
    for (int index = 0; index < Palette::capacity && image.palette() != nullptr; ++index) {
        const auto level = static_cast<std::uint8_t>(index);
        image.palette()->set(level, {level, level, level});
    }
    return image;
}

bool names_one_key(KeyFlags flags) {
    const KeyFlags with_space = flags | KeyFlags::color_space;
    return with_space == (KeyFlags::src_blt | KeyFlags::color_space) ||
           with_space == (KeyFlags::dest_blt | KeyFlags::color_space);
}

} // namespace

Result Surface::create(const SurfaceDesc& description, std::unique_ptr<Surface>& surface) {
    if (const Result result = check_description(description); failed(result)) {
        return result;
    }
    try {
        surface = std::make_unique<Surface>(description);
    } catch (const std::bad_alloc&) {
        return Result::out_of_memory;
    }
    return Result::ok;
}

Surface::Surface(const SurfaceDesc& description)
    : image_(surface_memory(description)), canvas_(image_), src_key_(value_of(description.src_key)),
      dest_key_(value_of(description.dest_key)) {
    if (description.back_buffers > 0) {
        back_ = std::make_unique<Surface>(SurfaceDesc{size(), format(), description.back_buffers - 1});
        back_->is_back_buffer_ = true;
    }
}

ConstImageView Surface::pixels() const {
    const ConstImageView& view = image_.view();
    return palette_ ? ConstImageView(view.row(0), size(), view.stride(), format(), &palette_->colors()) : view;
}

Result Surface::lock(const Box* rect, ImageView& pixels) {
    const Box part = rect != nullptr ? *rect : bounds();
    if (!holds(part)) {
        return Result::invalid_params;
    }
    if (locked_) {
        return Result::surface_busy;
    }
    locked_ = true;
    pixels = image_.view(part.rect());
    return Result::ok;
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
    return Result::ok;
}

Result Surface::get_palette(std::shared_ptr<SurfacePalette>& palette) const {
    palette = palette_;
    return palette_ ? Result::ok : Result::no_palette_attached;
}

Result Surface::set_clipper(std::shared_ptr<Clipper> clipper) {
    clipper_ = std::move(clipper);
    clip_revision_.reset();
    canvas_.unclip();
    return Result::ok;
}

Result Surface::get_clipper(std::shared_ptr<Clipper>& clipper) const {
    clipper = clipper_;
    return clipper_ ? Result::ok : Result::no_clipper_attached;
}

Result Surface::flip() {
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
            std::swap(surface->image_, surface->back_->image_);
        }
        surface->canvas_.reset(surface->image_);
        surface->clip_revision_.reset();
    }
    return Result::ok;
}

} // namespace blitloom::ddraw
