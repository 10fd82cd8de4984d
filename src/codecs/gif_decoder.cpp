#include "codecs/decoders.hpp"

#include <blitloom/canvas.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <memory>

namespace blitloom::io {
namespace {

/// Reads a GIF up to the end of its first picture.
class GifReader {
public:
    explicit GifReader(std::span<const std::uint8_t> file) : rest_(file) {
        int status = 0;
        gif_.reset(DGifOpen(this, supply, &status));
        if (!gif_) {
            fail(status);
        }
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    Image read() {
        find_picture();
        const GifImageDesc& picture = gif_->Image;
        const Size part = checked_image_size(picture.Width, picture.Height);
        const Size whole = checked_image_size(std::max(gif_->SWidth, picture.Left + part.width),
                                              std::max(gif_->SHeight, picture.Top + part.height));
        Image indices(part, palette());
        read_rows(indices);
        if (part == whole) {
            return indices;
        }
        // What the picture leaves uncovered is clear, even if the file has no index for that.
        Image image = keyed() ? Image(whole, *indices.palette()) : Image(whole, Format::argb8888);
        Canvas canvas(image);
        if (keyed()) {
            canvas.clear(static_cast<std::uint32_t>(control_.TransparentColor));
        }
        canvas.draw(indices, {picture.Left, picture.Top}, {.blend = Blend::copy});
        return image;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* to, int wanted) {
        GifReader& self = *static_cast<GifReader*>(gif->UserData);
        const auto count = static_cast<std::size_t>(wanted);
        if (count > self.rest_.size()) {
            self.ran_out_ = true;
            return 0;
        }
        std::copy_n(self.rest_.begin(), count, to);
        self.rest_ = self.rest_.subspan(count);
        return wanted;
    }

    [[noreturn]] void fail(int status) const {
        const char* cause = GifErrorString(status);
        throw ran_out_ ? cut_short() : damaged(cause != nullptr ? cause : "its codes are wrong");
    }

    void check(int result) const {
        if (result == GIF_ERROR) {
            fail(gif_->Error);
        }
    }

    void find_picture() {
        while (true) {
            GifRecordType record{};
            check(DGifGetRecordType(gif_.get(), &record));
            if (record == IMAGE_DESC_RECORD_TYPE) {
                return check(DGifGetImageDesc(gif_.get()));
            }
            if (record != EXTENSION_RECORD_TYPE) {
                throw damaged("it has no picture");
            }
            int kind = 0;
            GifByteType* block = nullptr;
            check(DGifGetExtension(gif_.get(), &kind, &block));
            if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
                check(DGifExtensionToGCB(block[0], block + 1, &control_));
            }
            while (block != nullptr) {
                check(DGifGetExtensionNext(gif_.get(), &block));
            }
        }
    }

    [[nodiscard]] bool keyed() const { return control_.TransparentColor != NO_TRANSPARENT_COLOR; }

    [[nodiscard]] Palette palette() const {
        const ColorMapObject* table = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
        if (table == nullptr) {
            throw damaged("it has no palette");
        }
        Palette colors;
        for (int i = 0; i < table->ColorCount; ++i) {
            const GifColorType entry = table->Colors[i];
            colors.set(static_cast<std::uint8_t>(i), {entry.Red, entry.Green, entry.Blue});
        }
        if (const auto key = static_cast<std::uint8_t>(control_.TransparentColor); keyed()) {
            colors.set(key, {colors[key].r, colors[key].g, colors[key].b, 0});
        }
        return colors;
    }

    void read_rows(const ImageView& indices) {
        const auto pass = [&](std::int32_t first, std::int32_t step) {
            for (std::int32_t y = first; y < indices.height(); y += step) {
                check(DGifGetLine(gif_.get(), indices.row(y), indices.width()));
            }
        };
        pass(0, gif_->Image.Interlace ? 8 : 1);
        for (std::int32_t step = 8; gif_->Image.Interlace && step > 1; step /= 2) {
            pass(step / 2, step);
        }
    }

    std::span<const std::uint8_t> rest_;
    bool ran_out_ = false;
    GraphicsControlBlock control_{0, false, 0, NO_TRANSPARENT_COLOR};
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

Image decode_gif(std::span<const std::uint8_t> file) {
    return GifReader(file).read();
}

} // namespace blitloom::io
