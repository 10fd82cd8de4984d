#include <blitloom/describe.hpp>
#include <blitloom/error.hpp>
#include <blitloom/sheet_grid.hpp>

#include <algorithm>

namespace blitloom {

SheetGrid::SheetGrid(Size sheet, const SheetOptions& options) : options_(options) {
    if (options.tile_size.empty() || options.margin < 0 || options.spacing < 0) {
        throw Error(ErrorCode::invalid_argument, "a sheet cannot have tiles of " + describe(options.tile_size) +
                                                     " pixels with margin " + std::to_string(options.margin) +
                                                     " and spacing " + std::to_string(options.spacing));
    }
    const auto fitting = [&](std::int64_t length, std::int64_t side) {
        return std::max<std::int64_t>((length - options.margin + options.spacing) / (side + options.spacing), 0);
    };
    columns_ = fitting(sheet.width, options.tile_size.width);
    const std::int64_t total = columns_ * fitting(sheet.height, options.tile_size.height);
    if (total > max_tiles) {
        throw Error(ErrorCode::limit_exceeded,
                    "a sheet of " + std::to_string(total) + " tiles is past the limit of " + std::to_string(max_tiles));
    }
    count_ = static_cast<std::uint32_t>(total);
}

Rect SheetGrid::tile(std::uint32_t index) const {
    const auto start = [&](std::int64_t place, std::int64_t side) {
        return saturate(options_.margin + place * (side + options_.spacing));
    };
    const auto [width, height] = options_.tile_size;
    return {start(index % columns_, width), start(index / columns_, height), width, height};
}

} // namespace blitloom
