#include "codecs/decoders.hpp"
#include "codecs/inflate.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

namespace blitloom::io {
namespace {

class PngReader {
public:
    explicit PngReader(std::span<const std::uint8_t> file)
        : file_(file), rest_(file), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, give_up, judge_warning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read() {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        attempt([&] { read_header(); });
        const Size size = checked_image_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        const std::uint64_t packed_bytes =
            std::uint64_t{png_get_rowbytes(png_, info_)} * static_cast<unsigned>(size.height);
        if (packed_bytes / max_deflate_ratio > file_.size()) {
            throw cut_short();
        }
        const int type = png_get_color_type(png_, info_);
        const bool has_alpha = (type & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
        Image image = type == PNG_COLOR_TYPE_PALETTE ? Image(size, palette())
                                                     : Image(size, has_alpha ? Format::argb8888 : Format::xrgb8888);
        const ImageView pixels = image.view();
        attempt([&] { read_rows(pixels); });
        return image;
    }

private:
    /// libpng leaves by longjmp(), so `calls` may own nothing that has a destructor.
    template <class Calls>
    void attempt(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw ran_out_ ? cut_short() : damaged(cause_.data());
        }
        calls();
    }

    [[noreturn]] static void give_up(png_structp png, const char* cause) {
        auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->cause_;
        std::snprintf(kept.data(), kept.size(), "%s", cause);
        png_longjmp(png, 1);
    }

    /// libpng would only warn of damaged transparency, and go on to an opaque picture.
    static void judge_warning(png_structp png, const char* warning) {
        if (std::string_view(warning).starts_with("tRNS: CRC")) {
            give_up(png, warning);
        }
    }

    static void supply(png_structp png, png_bytep to, std::size_t count) {
        PngReader& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > self.rest_.size()) {
            self.ran_out_ = true;
            png_longjmp(png, 1);
        }
        std::copy_n(self.rest_.begin(), count, to);
        self.rest_ = self.rest_.subspan(count);
        if ((png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0 && std::memcmp(to + 4, "tRNS", 4) == 0) {
            self.alphas_ = self.rest_.first(std::min<std::size_t>(png_get_uint_32(to), self.rest_.size()));
        }
    }

    void read_header() {
        png_set_read_fn(png_, this, supply);
        // The sizes are checked against this library's own limits.
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and colour profiles are skipped without being expanded.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
#ifdef PNG_IGNORE_ADLER32
        // The chunks' own checksums cover the same bytes, and this second one takes a sixth of the time.
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
        png_read_info(png_, info_);
    }

    [[nodiscard]] Palette palette() const {
        png_colorp colors = nullptr;
        int color_count = 0;
        png_get_PLTE(png_, info_, &colors, &color_count);
        Palette entries;
        for (std::size_t i = 0; i < static_cast<std::size_t>(color_count); ++i) {
            entries.set(static_cast<std::uint8_t>(i), {colors[i].red, colors[i].green, colors[i].blue,
                                                       i < alphas_.size() ? alphas_[i] : png_byte{255}});
        }
        return entries;
    }

    void read_rows(const ImageView& image) {
        if (image.format() == Format::indexed8) {
            png_set_packing(png_);
        } else {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_bgr(png_);
            png_set_filler(png_, 255, PNG_FILLER_AFTER);
        }
        for (int passes = png_set_interlace_handling(png_); passes > 0; --passes) {
            for (std::int32_t y = 0; y < image.height(); ++y) {
                png_read_row(png_, image.row(y), nullptr);
                if (passes == 1 && image.format() == Format::argb8888) {
                    premultiply_row(image.row<std::uint32_t>(y), image.width());
                }
            }
        }
    }

    std::span<const std::uint8_t> file_;
    std::span<const std::uint8_t> rest_;
    /// The tRNS chunk. libpng drops one that is longer than the palette, which some writers make.
    std::span<const std::uint8_t> alphas_;
    bool ran_out_ = false;
    std::array<char, 128> cause_{};
    png_structp png_;
    png_infop info_;
};

} // namespace

Image decode_png(std::span<const std::uint8_t> file) {
    return PngReader(file).read();
}

} // namespace blitloom::io
