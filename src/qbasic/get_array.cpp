#include <blitloom/qbasic/get_array.hpp>

#include "qbasic/array_layout.hpp"
#include "qbasic/owned_array.hpp"
#include <blitloom/describe.hpp>

#include <blitloom/error.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <cstring>

namespace blitloom::qbasic {
namespace {

[[noreturn]] void refuse_array(Mode mode, const std::string& why) {
    throw Error(ErrorCode::invalid_argument, "a GET array of mode " + std::string(info(mode).name) + " " + why);
}

void append_array(const ConstImageView& pixels, Mode mode, std::vector<std::uint8_t>& bytes) {
    const std::size_t length = array_bytes(pixels.size(), mode);
    detail::check_indices(pixels, info(mode));
    bytes.resize(bytes.size() + length);
    detail::write_array(pixels, info(mode), std::span(bytes).last(length));
}

std::shared_ptr<const detail::OwnedArray> packed_array(const ConstImageView& pixels, Mode mode) {
    std::vector<std::uint8_t> bytes;
    append_array(pixels, mode, bytes);
    return std::make_shared<detail::OwnedArray>(std::move(bytes));
}

} // namespace

std::size_t array_bytes(Size size, Mode mode) {
    if (size.empty() || std::int64_t{size.width} * info(mode).bits > UINT16_MAX || size.height > UINT16_MAX) {
        refuse_array(mode, "cannot hold " + describe(size) + " pixels");
    }
    return array_header_bytes + detail::array_steps(size.width, info(mode)).row * static_cast<std::size_t>(size.height);
}

std::size_t dim_bound(Size size, Mode mode) {
    return (array_bytes(size, mode) + 1) / 2 - 1;
}

GetArrayView::GetArrayView(std::span<const std::uint8_t> bytes, Mode mode) : mode_(mode) {
    const std::optional<Size> size = detail::read_array_header(bytes, info(mode));
    if (!size) {
        refuse_array(mode, "does not start with a width and a height");
    }
    const std::size_t length = array_bytes(*size, mode);
    if (length > bytes.size()) {
        refuse_array(mode, "needs " + std::to_string(length) + " bytes for its " + describe(*size) +
                               " pixels, but has " + std::to_string(bytes.size()));
    }
    bytes_ = bytes.first(length);
    size_ = *size;
    if (mode == Mode::screen13) {
        pixels_ = {bytes.data() + array_header_bytes, size_, size_.width, Format::indexed8};
    }
}

std::uint8_t GetArrayView::point(Point at) const {
    if (!Rect{0, 0, size_.width, size_.height}.contains(at)) {
        refuse_array(mode_, "with " + describe(size_) + " pixels has none at (" + std::to_string(at.x) + ", " +
                                std::to_string(at.y) + ")");
    }
    const ModeInfo& mode = info(mode_);
    const detail::Steps steps = detail::array_steps(size_.width, mode);
    const int bit = at.x * mode.bits;
    std::size_t byte =
        array_header_bytes + static_cast<std::size_t>(at.y) * steps.row + static_cast<std::size_t>(bit / 8);
    int index = 0;
    for (int plane = 0; plane < mode.planes; ++plane, byte += steps.plane) {
        index |= (bytes_[byte] >> (8 - mode.bits - bit % 8) & ((1 << mode.bits) - 1)) << plane;
    }
    return static_cast<std::uint8_t>(index);
}

const ConstImageView& GetArrayView::pixels() const {
    if (mode_ != Mode::screen13) {
        refuse_array(mode_, "has several pixels in a byte, so only to_image() can give them");
    }
    return pixels_;
}

Image GetArrayView::to_image() const {
    Image image(size_, default_palette(mode_));
    detail::unpack(bytes_.data() + array_header_bytes, detail::array_steps(size_.width, info(mode_)), info(mode_),
                   image);
    return image;
}

GetArray::GetArray(std::shared_ptr<const detail::OwnedArray> memory, Mode mode)
    : GetArrayView(memory->bytes(), mode), memory_(std::move(memory)) {
    owned_ = memory_.get();
}

GetArray::GetArray(const ConstImageView& pixels, Mode mode) : GetArray(packed_array(pixels, mode), mode) {}

std::vector<std::int16_t> GetArray::integers() const {
    std::vector<std::int16_t> elements(dim_bound(size(), mode()) + 1);
    std::memcpy(elements.data(), bytes().data(), bytes().size());
    return elements;
}

std::vector<GetArrayView> split_set(std::span<const std::uint8_t> bytes, Mode mode) {
    const detail::ArraySet set = detail::walk_set(bytes, info(mode));
    std::vector<GetArrayView> arrays;
    for (std::size_t i = 0; i < set.arrays.size() && set.missing == 0; ++i) {
        arrays.emplace_back(bytes.subspan(set.arrays[i].offset), mode);
    }
    return arrays;
}

std::vector<std::uint8_t> join_set(std::span<const Image> images, Mode mode) {
    std::vector<std::uint8_t> bytes;
    for (const Image& image : images) {
        append_array(image, mode, bytes);
        bytes.resize(bytes.size() + bytes.size() % 2);
    }
    return bytes;
}

} // namespace blitloom::qbasic
