#include "encoders/file_writer.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/palette_tools.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <utility>

namespace blitloom::io {
namespace {

/// A GIF's pixel is clear or opaque.
constexpr std::uint8_t least_opaque_alpha = 128;

/// giflib, writing into memory, with its failures as exceptions.
class GifStream {
public:
    GifStream(Size screen, bool loops) : file_(EGifOpen(this, collect, nullptr)) {
        require(file_ != nullptr);
        EGifSetGifVersion(file_.get(), true);
        require(EGifPutScreenDesc(file_.get(), screen.width, screen.height, 8, 0, nullptr) == GIF_OK);
        if (loops) {
            constexpr std::array<std::uint8_t, 3> for_ever{1, 0, 0};
            require(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
                    EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0") == GIF_OK &&
                    EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()) == GIF_OK &&
                    EGifPutExtensionTrailer(file_.get()) == GIF_OK);
        }
    }

    /// With `wiped`, the area turns clear once its time is up. Otherwise it stays under the next picture.
    void begin_picture(Rect area, const Palette& palette, int centiseconds, bool wiped) {
        std::array<GifColorType, Palette::capacity> colors{};
        int clear_index = NO_TRANSPARENT_COLOR;
        remap_ = identity_remap();
        for (std::size_t index = 0; const Color color : palette.colors()) {
            // Only one index can be clear, so it stands for all.
            if (color.a < least_opaque_alpha) {
                clear_index = clear_index == NO_TRANSPARENT_COLOR ? static_cast<int>(index) : clear_index;
                remap_[index] = static_cast<std::uint8_t>(clear_index);
            }
            colors[index++] = {color.r, color.g, color.b};
        }
        const GraphicsControlBlock control{wiped ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, centiseconds,
                                           clear_index};
        std::array<GifByteType, 4> packed{};
        EGifGCBToExtension(&control, packed.data());
        const int bits = GifBitSize(palette.size());
        const ColorMapObject table{1 << bits, bits, false, colors.data()};
        // Before 5.2, giflib would leak its copy of the last picture's table.
        GifFreeMapObject(std::exchange(file_->Image.ColorMap, nullptr));
        require(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) == GIF_OK &&
                EGifPutImageDesc(file_.get(), area.x, area.y, area.width, area.height, false, &table) == GIF_OK);
    }

    void put_rows(const ConstImageView& indices) {
        row_.resize(static_cast<std::size_t>(indices.width()));
        for (std::int32_t y = 0; y < indices.height(); ++y) {
            std::transform(indices.row(y), indices.row(y) + indices.width(), row_.begin(),
                           [this](std::uint8_t index) { return remap_[index]; });
            require(EGifPutLine(file_.get(), row_.data(), indices.width()) == GIF_OK);
        }
    }

    /// Moves what has been made so far.
    void send_to(Sink& sink) {
        sink.write(bytes_);
        bytes_.clear();
    }

    void end_file(Sink& sink, bool stamped) {
        if (stamped) {
            sink.write(std::array<std::uint8_t, 3>{'!', COMMENT_EXT_FUNC_CODE, Sink::stamp_size});
            sink.write(sink.stamp() + '\0');
        }
        file_.reset();
        send_to(sink);
    }

private:
    struct Close {
        void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    };

    /// With a layout that is checked already, only memory can fail.
    static void require(bool succeeded) {
        if (!succeeded) {
            throw std::bad_alloc();
        }
    }

    static int collect(GifFileType* file, const GifByteType* bytes, int count) noexcept {
        std::vector<std::uint8_t>& collected = static_cast<GifStream*>(file->UserData)->bytes_;
        try {
            collected.insert(collected.end(), bytes, bytes + count);
            return count;
        } catch (const std::bad_alloc&) {
            return 0;
        }
    }

    std::vector<std::uint8_t> bytes_;
    std::unique_ptr<GifFileType, Close> file_;
    Remap remap_{};
    std::vector<std::uint8_t> row_;
};

/// An indexed still needs no choice of colours, and passes straight through.
class IndexedGifWriter final : public FileWriter {
public:
    IndexedGifWriter(FileLayout layout, Sink::Write write)
        : FileWriter(std::move(layout), std::move(write)), stream_(layout_.size, false) {
        stream_.begin_picture({0, 0, layout_.size.width, layout_.size.height}, *layout_.palette, 0, false);
    }

    void add(const EncodedBand& band) override {
        stream_.put_rows(pixels_of(band));
        stream_.send_to(sink_);
    }

    void end_frame() override { stream_.end_file(sink_, layout_.stamped); }

private:
    GifStream stream_;
};

std::span<std::uint32_t> row_of(Image& image, std::int32_t y) {
    return {image.view().row<std::uint32_t>(y), static_cast<std::size_t>(image.width())};
}

/// Whether any pixel is opaque in one frame and clear in the next.
bool opens_hole(Image& before, Image& after) {
    for (std::int32_t y = 0; y < before.height(); ++y) {
        const auto stays_covered = [](std::uint32_t old, std::uint32_t now) { return old == 0 || now != 0; };
        if (!std::ranges::equal(row_of(before, y), row_of(after, y), stays_covered)) {
            return true;
        }
    }
    return false;
}

/// Turns `shown` into what must be drawn over it to give `frame`: clear where the two agree. Returns the rectangle
/// around the rest, of at least one pixel.
Rect keep_changes(Image& shown, Image& frame) {
    Box changed{shown.width(), shown.height(), 0, 0};
    for (std::int32_t y = 0; y < shown.height(); ++y) {
        const std::span<std::uint32_t> row = row_of(shown, y);
        std::ranges::transform(row, row_of(frame, y), row.begin(),
                               [](std::uint32_t old, std::uint32_t now) { return old == now ? 0 : now; });
        const auto is_set = [](std::uint32_t pixel) { return pixel != 0; };
        if (const auto first = std::ranges::find_if(row, is_set); first != row.end()) {
            const auto last = std::find_if(row.rbegin(), row.rend(), is_set);
            changed = {std::min(changed.left, saturate(first - row.begin())), std::min(changed.top, y),
                       std::max(changed.right, saturate(row.rend() - last)), y + 1};
        }
    }
    return changed.empty() ? Rect{0, 0, 1, 1} : changed.rect();
}

/// Holds whole frames, to choose their colours. A frame stores only what has changed, which keeps the file small and
/// still pixels from flickering. But a picture cannot make a pixel clear again: for that, the one before it must be
/// wiped. So each frame is written only once the next is known.
class FrameGifWriter final : public FileWriter {
public:
    FrameGifWriter(FileLayout layout, Sink::Write write)
        : FileWriter(std::move(layout), std::move(write)), stream_(layout_.size, !layout_.delays.empty()) {}

    void add(const EncodedBand& band) override {
        if (next_.empty()) {
            next_ = Image(layout_.size, Format::argb8888);
        }
        const ConstImageView pixels = pixels_of(band);
        Canvas(next_).draw(pixels, {0, row_}, {.blend = Blend::copy});
        for (const std::int32_t end = row_ + pixels.height(); row_ < end; ++row_) {
            for (std::uint32_t& pixel : row_of(next_, row_)) {
                if (pixel != 0 && pixel >> 24U != 255) {
                    const Color color = unpremultiply(pixel);
                    pixel = color.a < least_opaque_alpha ? 0 : premultiply({color.r, color.g, color.b});
                }
            }
        }
    }

    void end_frame() override {
        row_ = 0;
        if (!waiting_.empty()) {
            write_waiting(opens_hole(waiting_, next_));
        }
        waiting_ = std::exchange(next_, {});
        if (written_ + 1 == layout_.frame_count()) {
            // Some players start the loop again without clearing.
            write_waiting(written_ > 0 && first_has_holes_);
            stream_.end_file(sink_, layout_.stamped);
        }
    }

private:
    void write_waiting(bool wiped) {
        Rect area = waiting_.rect();
        if (!shown_.empty()) {
            const Rect changed = keep_changes(shown_, waiting_);
            area = wiped ? area : changed;
        }
        const ConstImageView pixels = (shown_.empty() ? waiting_ : shown_).view(area);
        Palette palette = choose_palette(pixels, wiped ? Palette::capacity - 1 : Palette::capacity);
        first_has_holes_ = written_ == 0 ? !palette.opaque() : first_has_holes_;
        const Image indices = to_indexed(pixels, palette);
        if (wiped && palette.opaque()) {
            // Without a clear index, some players wipe to a colour.
            palette.set(static_cast<std::uint8_t>(palette.size()), {0, 0, 0, 0});
        }
        stream_.begin_picture(area, palette, next_delay(), wiped);
        stream_.put_rows(indices);
        stream_.send_to(sink_);
        shown_ = wiped ? Image() : std::move(waiting_);
        ++written_;
    }

    /// In hundredths of a second. Rounding the running total keeps the length of the whole.
    int next_delay() {
        const std::int64_t start = (time_ + 5) / 10;
        time_ += layout_.delays.empty() ? 0 : layout_.delays[written_];
        return static_cast<int>(std::min<std::int64_t>((time_ + 5) / 10 - start, 0xffff));
    }

    GifStream stream_;
    /// The frame that is arriving, the one before it, and what a player shows before that. Empty stands for clear.
    Image next_;
    Image waiting_;
    Image shown_;
    std::int32_t row_ = 0;
    std::size_t written_ = 0;
    std::int64_t time_ = 0;
    bool first_has_holes_ = false;
};

} // namespace

std::unique_ptr<FileWriter> open_gif_writer(FileLayout layout, Sink::Write write) {
    if (layout.palette && layout.delays.empty()) {
        return std::make_unique<IndexedGifWriter>(std::move(layout), std::move(write));
    }
    return std::make_unique<FrameGifWriter>(std::move(layout), std::move(write));
}

} // namespace blitloom::io
