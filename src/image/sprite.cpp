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

void refuse_key(std::uint32_t key, Format format) {
    throw Error(ErrorCode::invalid_argument, "the key " + std::to_string(key) + " is no " + name(format) +
                                                 " pixel; to_pixel() gives the raw value of a colour");
}

SpriteData::SpriteData(const ConstImageView& source, const SpriteOptions& options)
    : image(source), key(checked_key(options.key, source.format())) {
    if (options.palette != nullptr) {
        image.set_palette(*options.palette);
    }
    const bool colored = options.palette != nullptr || source.palette() != nullptr;
    pixels = {image.view().row(0), image.size(), image.view().stride(), image.format(),
              colored ? image.palette() : nullptr};
}

SpriteData::~SpriteData() {
    for (const auto& slot : forms) {
        if (const Form* prepared = slot.load(std::memory_order_relaxed)) {
            FreeForm{}(prepared);
        }
    }
}

} // namespace detail

Sprite::Sprite(const ConstImageView& pixels, const SpriteOptions& options) {
    if (!pixels.empty()) {
        data_ = std::make_shared<detail::SpriteData>(pixels, options);
        size_ = pixels.size();
    }
}

ConstImageView Sprite::pixels() const {
    return data_ ? data_->pixels : ConstImageView{};
}

std::optional<std::uint32_t> Sprite::key() const {
    return data_ ? data_->key : std::nullopt;
}

} // namespace blitloom
