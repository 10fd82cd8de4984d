#include "codecs/decoders.hpp"

#if BLITLOOM_HAS_JPEG

#include <algorithm>
#include <csetjmp>
#include <cstdio>

// These need <cstdio> first, and each other in this order.
#include <jpeglib.h>

#include <jerror.h>

namespace blitloom::io {
namespace {

/// Each costs a pass over the picture. Encoders write about ten.
constexpr int max_jpeg_scans = 100;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = judge_warning;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Image read(std::span<const std::uint8_t> file) {
        attempt([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, file.data(), static_cast<unsigned long>(file.size()));
            jpeg_read_header(&jpeg_, TRUE);
        });
        Image image(checked_image_size(jpeg_.image_width, jpeg_.image_height), Format::xrgb8888);
        const bool is_cmyk = jpeg_.out_color_space == JCS_CMYK;
        jpeg_.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_BGRA;
        jpeg_.progress = &progress_;
        attempt([&] {
            jpeg_start_decompress(&jpeg_);
            for (std::int32_t y = 0; y < image.height(); ++y) {
                JSAMPROW row = image.view().row(y);
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
        if (ran_out_ && !has_every_scan()) {
            throw cut_short();
        }
        if (is_cmyk) {
            cmyk_to_rgb(image);
        }
        return image;
    }

private:
    /// libjpeg leaves by longjmp(), so `calls` may own nothing that has a destructor.
    template <class Calls>
    void attempt(const Calls& calls) {
        if (setjmp(escape_) != 0) {
            fail();
        }
        calls();
    }

    [[noreturn]] void fail() {
        if (jpeg_.input_scan_number > max_jpeg_scans) {
            throw Error(ErrorCode::limit_exceeded,
                        "the limit is " + std::to_string(max_jpeg_scans) + " scans in a JPEG");
        }
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) {
            throw std::bad_alloc();
        }
        char cause[JMSG_LENGTH_MAX];
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), cause);
        throw ran_out_ ? cut_short() : damaged(cause);
    }

    [[noreturn]] static void give_up(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->escape_, 1);
    }

    /// After most warnings, libjpeg makes up the pixels that it could not read.
    static void judge_warning(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        // At the end of the file it makes up an end marker, and warns again if pixels are left to read.
        static_cast<JpegReader*>(jpeg->client_data)->ran_out_ |= code == JWRN_JPEG_EOF;
        const bool harmless = code == JWRN_JPEG_EOF || code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                              code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
        if (level < 0 && !harmless) {
            give_up(jpeg);
        }
    }

    /// Whether a file that lacks its end marker is whole all the same. Arithmetic coding gives no way to tell.
    [[nodiscard]] bool has_every_scan() const {
        for (int component = 0; component < jpeg_.num_components; ++component) {
            const auto is_exact = [](int bits_to_come) { return bits_to_come == 0; };
            if (jpeg_.comp_info[component].quant_table == nullptr ||
                (jpeg_.progressive_mode != 0 && !std::ranges::all_of(jpeg_.coef_bits[component], is_exact))) {
                return false;
            }
        }
        return jpeg_.arith_code == 0;
    }

    static void count_scans(j_common_ptr jpeg) {
        if (static_cast<JpegReader*>(jpeg->client_data)->jpeg_.input_scan_number > max_jpeg_scans) {
            give_up(jpeg);
        }
    }

    /// Turns cyan, magenta, yellow and black, of which 255 is none, into colours.
    static void cmyk_to_rgb(const ImageView& image) {
        for (std::int32_t y = 0; y < image.height(); ++y) {
            const std::uint8_t* ink = image.row(y);
            for (std::int32_t x = 0; x < image.width(); ++x, ink += 4) {
                image.row<std::uint32_t>(y)[x] =
                    premultiply({multiply(ink[0], ink[3]), multiply(ink[1], ink[3]), multiply(ink[2], ink[3])});
            }
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{count_scans, 0, 0, 0, 0};
    std::jmp_buf escape_{};
    bool ran_out_ = false;
};

} // namespace

Image decode_jpeg(std::span<const std::uint8_t> file) {
    return JpegReader().read(file);
}

} // namespace blitloom::io

#else

blitloom::Image blitloom::io::decode_jpeg(std::span<const std::uint8_t> /*file*/) {
    throw built_without("libjpeg", "JPEG images");
}

#endif
