#include "export/parts.hpp"

#include <blitloom/error.hpp>

#include <algorithm>
#include <cstring>

namespace blitloom::io {

std::vector<Part> split_into_parts(Rect kept, std::optional<Size> piece, std::size_t frames) {
    if (!piece) {
        return {{kept}};
    }
    const std::int32_t columns = (kept.width - 1) / piece->width + 1;
    const std::int32_t rows = (kept.height - 1) / piece->height + 1;
    const std::int64_t count = std::int64_t{columns} * rows * static_cast<std::int64_t>(frames);
    if (count > max_export_pictures) {
        throw Error(ErrorCode::limit_exceeded, "that makes " + std::to_string(count) + " pictures, and the limit is " +
                                                   std::to_string(max_export_pictures));
    }
    std::vector<Part> parts;
    for (std::int32_t row = 0; row < rows; ++row) {
        for (std::int32_t column = 0; column < columns; ++column) {
            const Rect cell{kept.x + column * piece->width, kept.y + row * piece->height, piece->width, piece->height};
            parts.push_back({intersect(cell, kept), '_' + std::to_string(column) + '_' + std::to_string(row)});
        }
    }
    return parts;
}

std::filesystem::path with_suffix(const std::filesystem::path& path, const std::string& suffix) {
    return suffix.empty() ? path : path.parent_path() / ((path.stem() += suffix) += path.extension());
}

Box content_of(const ConstImageView& band) {
    const int depth = bytes_per_pixel(band.format());
    const std::int32_t bytes = band.width() * depth;
    // Compares the bytes with themselves one further on, which the C library does a vector at a time.
    const auto blank = [](const std::uint8_t* from, std::int32_t count) {
        return count == 0 || (*from == 0 && std::memcmp(from, from + 1, static_cast<std::size_t>(count - 1)) == 0);
    };
    Box box{bytes, band.height(), 0, 0};
    for (std::int32_t y = 0; y < band.height(); ++y) {
        const std::uint8_t* row = band.row(y);
        if (blank(row, bytes)) {
            continue;
        }
        box.top = std::min(box.top, y);
        box.bottom = y + 1;
        if (!blank(row, box.left)) {
            for (box.left = 0; row[box.left] == 0; ++box.left) {
            }
        }
        if (!blank(row + box.right, bytes - box.right)) {
            for (box.right = bytes; row[box.right - 1] == 0; --box.right) {
            }
        }
    }
    return {box.left / depth, box.top, (box.right + depth - 1) / depth, box.bottom};
}

} // namespace blitloom::io
