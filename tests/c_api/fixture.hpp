#pragma once

#include "support/pictures.hpp"

#include <blitloom/blitloom.h>

#include <gmock/gmock.h>

#include <memory>
#include <vector>

namespace blitloom::test {

/// A status that is not BLITLOOM_OK fails the test, with its message.
inline void ok(BlitloomStatus status) {
    if (status != BLITLOOM_OK) {
        throw std::runtime_error(blitloom_error_message());
    }
}

/// What `call(arguments..., &result)` gives.
template <class Result, class Call, class... Arguments>
Result ask(Call call, Arguments... arguments) {
    Result result{};
    ok(call(arguments..., &result));
    return result;
}

inline testing::AssertionResult fails(BlitloomStatus status, BlitloomStatus expected, std::string_view words) {
    if (status == expected && std::string_view(blitloom_error_message()).find(words) != std::string_view::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "status " << status << ": " << blitloom_error_message();
}

inline testing::AssertionResult refused(BlitloomStatus status, std::string_view words) {
    return fails(status, BLITLOOM_INVALID_ARGUMENT, words);
}

inline ImageView pixels_of(const BlitloomImage* image) {
    const auto pixels = ask<BlitloomPixels>(blitloom_image_pixels, image);
    return {pixels.data, {pixels.width, pixels.height}, pixels.stride, static_cast<Format>(pixels.format)};
}

/// Makes handles, and destroys them when the test ends.
class CApi : public testing::Test {
protected:
    template <class Handle, class Make, class... Arguments>
    Handle* make(void (*destroy)(Handle*), Make call, Arguments... arguments) {
        auto* handle = ask<Handle*>(call, arguments...);
        handles_.emplace_back(handle, destroy);
        return handle;
    }

    BlitloomImage* new_image(Size size, BlitloomFormat format = BLITLOOM_XRGB8888) {
        return make(blitloom_image_destroy, blitloom_image_create, size.width, size.height, format);
    }
    BlitloomPainter* new_canvas(BlitloomImage* target) {
        return make(blitloom_painter_destroy, blitloom_canvas_create, target);
    }
    BlitloomSprite* new_sprite(const BlitloomImage* image) {
        return make(blitloom_sprite_destroy, blitloom_sprite_create, image);
    }
    BlitloomRegion* new_region(const std::vector<BlitloomRect>& rects) {
        return make(blitloom_region_destroy, blitloom_region_create, rects.data(), rects.size());
    }
    BlitloomPalette* new_palette(const std::vector<BlitloomColor>& colors) {
        return make(blitloom_palette_destroy, blitloom_palette_create, colors.data(), colors.size());
    }

    /// An indexed image of one row.
    BlitloomImage* new_row(const std::vector<std::uint8_t>& indices) {
        BlitloomImage* image = new_image({static_cast<std::int32_t>(indices.size()), 1}, BLITLOOM_INDEXED8);
        std::copy(indices.begin(), indices.end(), pixels_of(image).row(0));
        return image;
    }
    static std::vector<std::uint8_t> row_of(const BlitloomImage* image) {
        return {pixels_of(image).row(0), pixels_of(image).row(0) + pixels_of(image).width()};
    }

private:
    std::vector<std::shared_ptr<void>> handles_;
};

} // namespace blitloom::test
