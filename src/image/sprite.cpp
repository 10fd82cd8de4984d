#include <blitloom/sprite.hpp>

#include <blitloom/error.hpp>

#include "image/form.hpp"

#include <cstring>
#include <new>

namespace blitloom {
namespace detail {

void FreeForm::operator()(const Form* form) const {
    ::operator delete (const_cast<Form*>(form), std::align_val_t{alignof(Form)});
}

OwnedForm allocate_form(std::size_t bytes) {
    void* memory = ::operator new (sizeof(Form) + bytes, std::align_val_t{alignof(Form)});
    std::memset(memory, 0, sizeof(Form) + bytes);
    return OwnedForm(new (memory) Form);
}

SpriteData::SpriteData(ConstImageView source, const Palette* colors, const std::optional<Key>& given)
    : pixels(std::move(source)), key(given) {
    if (colors != nullptr) {
        if (pixels.format() != Format::indexed8) {
            throw Error(ErrorCode::format_mismatch,
                        std::string("a sprite in ") + name(pixels.format()) + " has no palette");
        }
        palette = *colors;
    }
    pixels.palette_ = colors != nullptr ? &palette : nullptr;
    if (key) {
        key_pixels = key_match(*key, pixels.format(), pixels.palette());
        if (!key->is_color()) {
            key = key_pixels.value;
        }
    }
}

SpriteData::~SpriteData() {
    for (const auto& list : forms) {
        for (const Form* form = list.load(std::memory_order_relaxed); form != nullptr;) {
            FreeForm{}(std::exchange(form, form->next.load(std::memory_order_relaxed)));
        }
    }
}

ConstImageView SpriteData::owning_view(const std::shared_ptr<const SpriteData>& data) {
    ConstImageView view = data->pixels;
    view.owner_ = data;
    return view;
}

} // namespace detail

Sprite::Sprite(const ConstImageView& pixels, const SpriteOptions& options)
    : Sprite(Image(pixels).view(), options.palette != nullptr ? options.palette : pixels.palette(), options.key) {}

Sprite::Sprite(const ConstImageView& shared, const Palette* palette, const std::optional<Key>& key) {
    if (!shared.empty()) {
        data_ = std::make_shared<detail::SpriteData>(shared, palette, key);
        size_ = shared.size();
        format_ = shared.format();
        has_palette_ = palette != nullptr;
    }
}

Sprite Sprite::sharing(const ConstImageView& pixels, const SpriteOptions& options) {
    if (owner_of(pixels) == nullptr) {
        return Sprite(pixels, options);
    }
    return {pixels, options.palette != nullptr ? options.palette : pixels.palette(), options.key};
}

Sprite Sprite::part(Rect area) const {
    return sharing((data_ ? data_->pixels : ConstImageView{}).view(area), {.key = key()});
}

ConstImageView Sprite::pixels() const {
    return data_ ? detail::SpriteData::owning_view(data_) : ConstImageView{};
}

std::optional<Key> Sprite::key() const {
    return data_ ? data_->key : std::nullopt;
}

} // namespace blitloom
