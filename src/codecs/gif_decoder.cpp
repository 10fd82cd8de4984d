#include "codecs/gif_decoder.hpp"

#include "codecs/decoders.hpp"

#include <blitloom/canvas.hpp>

#if BLITLOOM_HAS_GIF
#include <gif_lib.h>
#endif

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace blitloom::io {

#if BLITLOOM_HAS_GIF

namespace {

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

    [[nodiscard]] Size stated_screen() const { return {gif_->SWidth, gif_->SHeight}; }
    [[nodiscard]] bool at_end_of_file() const { return rest_.empty(); }

    /// Nothing at the trailer, or at the end of a file that lacks one.
    std::optional<GifPicture> next() {
        if (!find_picture()) {
            return std::nullopt;
        }
        narrow_wide_codes();
        check(DGifGetImageDesc(gif_.get()));
        const GifImageDesc& stated = gif_->Image;
        GifPicture picture{Image(checked_image_size(stated.Width, stated.Height), palette()),
                           {stated.Left, stated.Top},
                           control_.DelayTime,
                           control_.DisposalMode};
        read_rows(picture.indices);
        // giflib keeps a copy of each picture's palette.
        GifFreeSavedImages(gif_.get());
        gif_->ImageCount = 0;
        return picture;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* to, int wanted) {
        GifReader& self = *static_cast<GifReader*>(gif->UserData);
        for (auto count = static_cast<std::size_t>(wanted); count > 0;) {
            std::span<const std::uint8_t>& from = self.rewritten_.empty() ? self.rest_ : self.rewritten_;
            if (from.empty()) {
                // The file may lack the 0 that ends its last blocks. It stands in only for a length, never for data.
                const bool ends_blocks = wanted == 1 && self.last_read_ != 1 && !self.ran_out_;
                self.ran_out_ = true;
                *to = 0;
                return ends_blocks ? 1 : 0;
            }
            const std::size_t taken = std::min(count, from.size());
            to = std::copy_n(from.begin(), taken, to);
            from = from.subspan(taken);
            count -= taken;
        }
        // A single byte is a length, unless a length of 1 came just before it.
        self.last_read_ = wanted == 1 && self.last_read_ != 1 ? to[-1] : 0;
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

    bool find_picture() {
        control_ = {0, false, 0, NO_TRANSPARENT_COLOR};
        while (!rest_.empty()) {
            GifRecordType record{};
            check(DGifGetRecordType(gif_.get(), &record));
            if (record != EXTENSION_RECORD_TYPE) {
                return record == IMAGE_DESC_RECORD_TYPE;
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
        return false;
    }

    /// Looks past the descriptor that comes next, and rewrites the picture if giflib would refuse its code size.
    void narrow_wide_codes() {
        constexpr std::size_t descriptor = 9;
        const unsigned flags = rest_.size() > descriptor ? rest_[descriptor - 1] : 0;
        const std::size_t codes_at = descriptor + ((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0);
        if (codes_at < rest_.size() && rest_[codes_at] > 8) {
            const std::span<const std::uint8_t> head = std::exchange(rest_, rest_.subspan(codes_at)).first(codes_at);
            narrowed_ = narrow_gif_codes(rest_);
            narrowed_.insert(narrowed_.begin(), head.begin(), head.end());
            rewritten_ = narrowed_;
        }
    }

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
        if (control_.TransparentColor != NO_TRANSPARENT_COLOR) {
            const auto key = static_cast<std::uint8_t>(control_.TransparentColor);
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
    /// What giflib has yet to read of `narrowed_`, which it gets before the rest of the file.
    std::span<const std::uint8_t> rewritten_;
    std::vector<std::uint8_t> narrowed_;
    std::uint8_t last_read_ = 0;
    bool ran_out_ = false;
    GraphicsControlBlock control_{};
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

void read_gif(std::span<const std::uint8_t> file, const std::function<bool(Size screen, GifPicture&&)>& each) {
    GifReader reader(file);
    std::optional<GifPicture> picture = reader.next();
    if (!picture) {
        throw reader.at_end_of_file() && file.back() != ';' ? cut_short() : damaged("it has no picture");
    }
    const Size screen =
        checked_image_size(std::max(reader.stated_screen().width, picture->position.x + picture->indices.width()),
                           std::max(reader.stated_screen().height, picture->position.y + picture->indices.height()));
    while (picture && each(screen, std::move(*picture))) {
        picture = reader.next();
    }
}

#else

void read_gif(std::span<const std::uint8_t> /*file*/, const std::function<bool(Size, GifPicture&&)>& /*each*/) {
    throw built_without("giflib", "GIF images");
}

#endif

Image decode_gif(std::span<const std::uint8_t> file) {
    Image image;
    read_gif(file, [&](Size screen, GifPicture&& first) {
        if (first.indices.size() == screen) {
            image = std::move(first.indices);
            return false;
        }
        // What the picture leaves uncovered is clear, even if the file has no index for that.
        const Palette& palette = *first.indices.palette();
        const auto clear = std::ranges::find(palette.colors(), 0, &Color::a);
        const bool is_keyed = clear != palette.colors().end();
        image = is_keyed ? Image(screen, palette) : Image(screen, Format::argb8888);
        Canvas canvas(image);
        canvas.clear(static_cast<std::uint32_t>(is_keyed ? clear - palette.colors().begin() : 0));
        canvas.draw(first.indices, first.position, {.blend = Blend::copy});
        return false;
    });
    return image;
}

} // namespace blitloom::io
