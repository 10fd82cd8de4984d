#include "encoders/band_encoder.hpp"
#include "encoders/sample_kernels.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

namespace blitloom::io {
namespace {

/// Streams rows through libjpeg, which reports an error by a long jump: no exception may pass through it.
class JpegWriter final : public FileWriter {
public:
    JpegWriter(FileLayout layout, Sink::Write write) : FileWriter(std::move(layout), std::move(write)) {
        library_.info.err = jpeg_std_error(&errors_);
        library_.info.client_data = this;
        errors_.error_exit = [](j_common_ptr info) { static_cast<JpegWriter*>(info->client_data)->jump(); };
        destination_.init_destination = [](j_compress_ptr info) { of(info).offer_buffer(); };
        destination_.empty_output_buffer = [](j_compress_ptr info) -> boolean {
            of(info).take_buffer(0);
            return TRUE;
        };
        destination_.term_destination = [](j_compress_ptr info) { of(info).take_buffer(info->dest->free_in_buffer); };
        guarded([this] { start(); });
    }

    void add(const EncodedBand& band) override {
        const ConstImageView given = pixels_of(band);
        const ImageView pixels = memory_.image(given.size(), Format::argb8888);
        Canvas(pixels).draw(given, {0, 0}, {.blend = Blend::copy});
        const auto width = static_cast<std::size_t>(pixels.width());
        samples_.resize(3 * width);
        JSAMPROW row = samples_.data();
        for (std::int32_t y = 0; y < pixels.height(); ++y) {
            sample_kernels().to_rgb(pixels.row<std::uint32_t>(y), width, row);
            guarded([&] { jpeg_write_scanlines(&library_.info, &row, 1); });
        }
        sink_.write(pending_);
        pending_.clear();
    }

    void end_frame() override {
        guarded([this] { jpeg_finish_compress(&library_.info); });
        constexpr std::size_t end_marker_bytes = 2;
        sink_.write(std::span(pending_).first(pending_.size() - end_marker_bytes));
        if (layout_.stamped) {
            sink_.write(std::array<std::uint8_t, 4>{0xff, JPEG_COM, 0, 2 + Sink::stamp_size});
            sink_.write(sink_.stamp());
        }
        sink_.write(std::span(pending_).last(end_marker_bytes));
    }

private:
    struct Library {
        Library() = default;
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { jpeg_destroy_compress(&info); }

        jpeg_compress_struct info{};
    };

    static JpegWriter& of(j_compress_ptr info) { return *static_cast<JpegWriter*>(info->client_data); }

    void start() {
        constexpr int default_quality = 90;
        jpeg_compress_struct& info = library_.info;
        jpeg_CreateCompress(&info, JPEG_LIB_VERSION, sizeof(info));
        info.dest = &destination_;
        info.image_width = static_cast<JDIMENSION>(layout_.size.width);
        info.image_height = static_cast<JDIMENSION>(layout_.size.height);
        info.input_components = 3;
        info.in_color_space = JCS_RGB;
        jpeg_set_defaults(&info);
        jpeg_set_quality(&info, layout_.quality.value_or(default_quality), TRUE);
        // Colour at half the resolution, the usual setting, smears pixel art.
        info.comp_info[0].h_samp_factor = 1;
        info.comp_info[0].v_samp_factor = 1;
        jpeg_start_compress(&info, TRUE);
    }

    /// `call` holds nothing that needs destroying. With settings that are checked already, only memory can fail.
    template <class Call>
    void guarded(const Call& call) {
        if (setjmp(escape_) != 0) {
            throw std::bad_alloc();
        }
        call();
    }

    [[noreturn]] void jump() { std::longjmp(escape_, 1); }

    void offer_buffer() {
        destination_.next_output_byte = buffer_.data();
        destination_.free_in_buffer = buffer_.size();
    }

    void take_buffer(std::size_t unused) {
        bool taken = true;
        try {
            pending_.insert(pending_.end(), buffer_.data(), buffer_.data() + buffer_.size() - unused);
        } catch (const std::bad_alloc&) {
            taken = false;
        }
        if (!taken) {
            jump();
        }
        offer_buffer();
    }

    jpeg_error_mgr errors_{};
    jpeg_destination_mgr destination_{};
    Library library_;
    std::jmp_buf escape_{};
    std::array<std::uint8_t, std::size_t{1} << 16U> buffer_{};
    /// What libjpeg has made and the sink has not yet got.
    std::vector<std::uint8_t> pending_;
    std::vector<std::uint8_t> samples_;
    Scratch memory_;
};

} // namespace

std::unique_ptr<FileWriter> open_jpeg_writer(FileLayout layout, Sink::Write write) {
    return std::make_unique<JpegWriter>(std::move(layout), std::move(write));
}

} // namespace blitloom::io
