#include <blitloom/qbasic/screen_dump.hpp>

#include "qbasic/palettes/palette_file.hpp"
#include "qbasic/video_memory.hpp"
#include <blitloom/describe.hpp>

#include <blitloom/error.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <algorithm>
#include <numeric>

namespace blitloom::qbasic {

detail::ScreenFile detail::split_screen_file(const Bsave& memory, const ModeInfo& mode) {
    const Bytes data = memory.data;
    const std::size_t length = screen_bytes(mode);
    if (mode.mode != Mode::screen13 || data.size() <= length) {
        return {memory};
    }
    const std::optional<std::size_t> offset = screen_offset(memory, mode);
    const auto after =
        offset.value_or(0) == 0 ? find_embedded_palette(data.subspan(length), mode.colors()) : std::nullopt;
    const auto before = offset ? std::nullopt : find_embedded_palette(data.first(data.size() - length), mode.colors());
    if (!before && !after) {
        return {memory};
    }
    // Where both ends could be levels, it is the picture whose rows resemble each other.
    const auto likeness = [&](std::size_t from) {
        const auto width = static_cast<std::size_t>(mode.screen.width);
        return std::transform_reduce(&data[from], &data[from + width], &data[from + width], 0, std::plus(),
                                     std::equal_to());
    };
    const bool first = before && (!after || likeness(0) < likeness(length));
    const Bytes pixels = data.subspan(first ? before->length : 0, length);
    return {{memory.segment, memory.offset, {pixels.begin(), pixels.end()}},
            first ? before->length : 0,
            first ? before->palette : after->palette};
}

Image decode_screen(std::span<const Bsave> planes, Mode mode) {
    const ModeInfo& layout = info(mode);
    if (planes.empty() || std::ssize(planes) > layout.planes) {
        throw Error(ErrorCode::invalid_argument, "a screen of mode " + std::string(layout.name) + " is in " +
                                                     std::to_string(layout.planes) + " files at most, not " +
                                                     std::to_string(planes.size()));
    }
    const std::size_t plane_size = detail::screen_bytes(layout);
    const std::size_t row_size = detail::plane_bytes(layout.screen.width, layout);
    std::vector<std::uint8_t> video(plane_size * static_cast<std::size_t>(layout.planes));
    Size size = layout.screen;
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        std::size_t start = detail::screen_offset(planes[plane], layout).value_or(0);
        const std::size_t count = std::min(planes[plane].data.size(), plane_size - start);
        if (count < row_size) {
            throw Error(ErrorCode::bad_file,
                        "there is less than one row of a screen of mode " + std::string(layout.name));
        }
        if (mode == Mode::screen13) {
            start %= row_size;
            size.height = static_cast<std::int32_t>((start + count) / row_size);
        }
        std::copy_n(planes[plane].data.data(), count, &video[plane * plane_size + start]);
    }
    Image picture(size, default_palette(mode));
    for (std::int32_t y = 0; y < size.height; ++y) {
        detail::unpack(&video[detail::row_address(y, layout)], {.plane = plane_size}, layout,
                       picture.view({0, y, size.width, 1}));
    }
    return picture;
}

std::vector<Bsave> encode_screen(const ConstImageView& picture, Mode mode) {
    const ModeInfo& layout = info(mode);
    const std::int32_t least_rows = mode == Mode::screen13 ? 1 : layout.screen.height;
    if (picture.width() != layout.screen.width || picture.height() < least_rows ||
        picture.height() > layout.screen.height) {
        throw Error(ErrorCode::invalid_argument, "the picture is " + describe(picture.size()) +
                                                     ", but the screen of mode " + std::string(layout.name) + " is " +
                                                     describe(layout.screen));
    }
    detail::check_indices(picture, layout);
    // An interlaced screen is saved as whole banks, as BASIC programs do.
    const std::size_t plane_size =
        layout.banks > 1 ? static_cast<std::size_t>(layout.banks) * detail::bank_bytes
                         : static_cast<std::size_t>(picture.height()) * detail::plane_bytes(picture.width(), layout);
    std::vector<std::uint8_t> video(plane_size * static_cast<std::size_t>(layout.planes));
    for (std::int32_t y = 0; y < picture.height(); ++y) {
        detail::pack(picture.view({0, y, picture.width(), 1}), layout, &video[detail::row_address(y, layout)],
                     {.plane = plane_size});
    }
    std::vector<Bsave> planes;
    for (std::size_t start = 0; start < video.size(); start += plane_size) {
        planes.push_back({layout.segment, 0, {video.data() + start, video.data() + start + plane_size}});
    }
    return planes;
}

} // namespace blitloom::qbasic
