#pragma once

#include "codecs/decoders.hpp"

namespace blitloom::io {

/// Reads numbers from an image file. One that lies past the end means that the file is cut short.
struct Fields {
    std::span<const std::uint8_t> file;

    void need(std::int64_t size) const {
        if (size > std::ssize(file)) {
            throw cut_short();
        }
    }
    [[nodiscard]] std::uint8_t byte(std::int64_t at) const {
        need(at + 1);
        return file[static_cast<std::size_t>(at)];
    }
    [[nodiscard]] std::int32_t little16(std::int64_t at) const { return byte(at) + byte(at + 1) * 256; }
    [[nodiscard]] std::int64_t little32(std::int64_t at) const {
        return little16(at) + std::int64_t{little16(at + 2)} * 65536;
    }
    [[nodiscard]] std::int64_t signed32(std::int64_t at) const { return static_cast<std::int32_t>(little32(at)); }
};

} // namespace blitloom::io
