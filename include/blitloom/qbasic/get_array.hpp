#pragma once

#include <blitloom/api.h>
#include <blitloom/image.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace blitloom::qbasic {

namespace detail {
class OwnedArray;
struct ArrayDrawing;
} // namespace detail

/// The two words that start a GET array: the width in bits of one plane, and the height.
inline constexpr std::size_t array_header_bytes = 4;

/// The bytes that GET needs for a picture. Throws for a size that is empty or too large for the header.
[[nodiscard]] BLITLOOM_API std::size_t array_bytes(Size size, Mode mode);

/// The n of `DIM a(n) AS INTEGER` that just holds a picture.
[[nodiscard]] BLITLOOM_API std::size_t dim_bound(Size size, Mode mode);

/// A picture as GET stores it, in memory that someone else owns. Like std::span, it must not outlive that.
class BLITLOOM_API GetArrayView {
public:
    /// Reads the picture at the start of `bytes`; more may follow. Throws if there is no whole picture.
    GetArrayView(std::span<const std::uint8_t> bytes, Mode mode);
    /// The same for an INTEGER array.
    GetArrayView(std::span<const std::int16_t> integers, Mode mode)
        : GetArrayView({reinterpret_cast<const std::uint8_t*>(integers.data()), integers.size_bytes()}, mode) {}

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] Size size() const { return size_; }
    /// The header and the rows, and nothing after them.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

    /// The colour index of one pixel. Throws when it lies outside.
    [[nodiscard]] std::uint8_t point(Point at) const;

    /// The pixels of a SCREEN 13 array where they lie, with no palette. Throws for any other mode.
    [[nodiscard]] const ConstImageView& pixels() const;

    /// A copy with one byte a pixel, and the mode's default palette.
    [[nodiscard]] Image to_image() const;

private:
    friend class GetArray;
    friend struct detail::ArrayDrawing;

    /// Of a GetArray, whose pixels never change and so can be prepared for drawing.
    const detail::OwnedArray* owned_ = nullptr;
    std::span<const std::uint8_t> bytes_;
    Size size_;
    /// Empty unless the mode is SCREEN 13.
    ConstImageView pixels_;
    Mode mode_;
};

/// A GET array that owns its bytes. Copies share them. One that is put often is drawn faster than a view.
class BLITLOOM_API GetArray : public GetArrayView {
public:
    /// Packs indexed pixels. Throws if one has an index that the mode lacks.
    GetArray(const ConstImageView& pixels, Mode mode);

    /// The elements of the INTEGER array, as BASIC would print them.
    [[nodiscard]] std::vector<std::int16_t> integers() const;

private:
    friend class Screen;

    GetArray(std::shared_ptr<const detail::OwnedArray> memory, Mode mode);

    std::shared_ptr<const detail::OwnedArray> memory_;
};

/// The pictures of an array that holds several, one after another. Each starts on an even byte, zero words between
/// them are skipped, and the set ends where no whole picture follows. The views borrow the bytes.
[[nodiscard]] BLITLOOM_API std::vector<GetArrayView> split_set(std::span<const std::uint8_t> bytes, Mode mode);

/// The bytes of such an array. Throws if a picture has an index that the mode lacks.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> join_set(std::span<const Image> images, Mode mode);

} // namespace blitloom::qbasic
