#include "encoders/band_encoder.hpp"
#include "encoders/sample_kernels.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>

#include <webp/encode.h>
#include <webp/mux.h>

#include <array>

namespace blitloom::io {
namespace {

/// Frees one of libwebp's structures with the function that is meant for it.
template <class Struct, void (*Release)(Struct*)>
struct Owned : Struct {
    Owned() : Struct{} {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { Release(this); }
};

void release_data(WebPData* data) {
    WebPDataClear(data);
}

/// With a layout that is checked already, libwebp fails only when memory or the format's 4 GB run out.
void require_webp(bool succeeded) {
    if (!succeeded) {
        throw Error(ErrorCode::limit_exceeded, "the picture is too large for libwebp");
    }
}

/// libwebp takes only whole frames, and gives only a whole file, so this holds one of each.
class WebpWriter final : public FileWriter {
public:
    WebpWriter(FileLayout layout, Sink::Write write) : FileWriter(std::move(layout), std::move(write)) {
        require_webp(WebPConfigInit(&config_) != 0 && WebPPictureInit(&picture_) != 0);
        if (layout_.quality) {
            config_.quality = static_cast<float>(*layout_.quality);
            config_.method = 2;
        } else {
            // Effort 0 takes a third of the time, but some true-colour maps then come out a hundred times as large.
            constexpr int effort = 1;
            require_webp(WebPConfigLosslessPreset(&config_, effort) != 0);
        }
        if (!layout_.delays.empty()) {
            WebPAnimEncoderOptions options;
            require_webp(WebPAnimEncoderOptionsInit(&options) != 0);
            options.anim_params.bgcolor = 0;
            animation_.reset(WebPAnimEncoderNew(layout_.size.width, layout_.size.height, &options));
            require_webp(animation_ != nullptr);
        }
        picture_.use_argb = 1;
        picture_.width = layout_.size.width;
        picture_.height = layout_.size.height;
        require_webp(WebPPictureAlloc(&picture_) != 0);
    }

    void add(const EncodedBand& band) override {
        // The kernel writes red first, and libwebp wants blue first, so it gets pixels with the two swapped.
        const ConstImageView given = pixels_of(band);
        const ImageView swapped = memory_.image(given.size(), Format::abgr8888);
        Canvas(swapped).draw(given, {0, 0}, {.blend = Blend::copy});
        for (std::int32_t y = 0; y < swapped.height(); ++y) {
            auto* row = reinterpret_cast<std::uint8_t*>(picture_.argb + std::ptrdiff_t{picture_.argb_stride} * row_++);
            sample_kernels().to_rgba(swapped.row<std::uint32_t>(y), static_cast<std::size_t>(swapped.width()), row);
        }
    }

    void end_frame() override {
        row_ = 0;
        if (animation_) {
            add_to_animation();
        } else {
            write_still();
        }
    }

private:
    void write_still() {
        Owned<WebPMemoryWriter, WebPMemoryWriterClear> file;
        picture_.writer = WebPMemoryWrite;
        picture_.custom_ptr = static_cast<WebPMemoryWriter*>(&file);
        require_webp(WebPEncode(&config_, &picture_) != 0);
        write_file({file.mem, file.size});
    }

    void add_to_animation() {
        constexpr std::int64_t longest_delay = (1 << 24) - 1;
        require_webp(WebPAnimEncoderAdd(animation_.get(), &picture_, time_, &config_) != 0);
        time_ = saturate(time_ + std::min(layout_.delays[frame_], longest_delay));
        if (++frame_ == layout_.frame_count()) {
            Owned<WebPData, release_data> file;
            require_webp(WebPAnimEncoderAdd(animation_.get(), nullptr, time_, nullptr) != 0 &&
                         WebPAnimEncoderAssemble(animation_.get(), &file) != 0);
            write_file(file);
        }
    }

    void write_file(const WebPData& file) {
        if (!layout_.stamped) {
            sink_.write({file.bytes, file.size});
            return;
        }
        // libwebp puts a chunk that it does not know last, so the stamp can take the place of the final bytes.
        const std::unique_ptr<WebPMux, void (*)(WebPMux*)> chunks(WebPMuxCreate(&file, 0), WebPMuxDelete);
        const std::array<std::uint8_t, Sink::stamp_size> room{};
        const WebPData chunk{room.data(), room.size()};
        Owned<WebPData, release_data> longer;
        require_webp(chunks && WebPMuxSetChunk(chunks.get(), "ISFT", &chunk, 0) == WEBP_MUX_OK &&
                     WebPMuxAssemble(chunks.get(), &longer) == WEBP_MUX_OK);
        sink_.write({longer.bytes, longer.size - room.size()});
        sink_.write(sink_.stamp());
    }

    WebPConfig config_{};
    Owned<WebPPicture, WebPPictureFree> picture_;
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> animation_{nullptr, WebPAnimEncoderDelete};
    Scratch memory_;
    std::int32_t row_ = 0;
    std::size_t frame_ = 0;
    std::int32_t time_ = 0;
};

} // namespace

std::unique_ptr<FileWriter> open_webp_writer(FileLayout layout, Sink::Write write) {
    return std::make_unique<WebpWriter>(std::move(layout), std::move(write));
}

} // namespace blitloom::io
