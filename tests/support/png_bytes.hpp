#pragma once

#include <zlib.h>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

// Puts PNG files together and takes them apart, sharing nothing with the product. Link ZLIB::ZLIB.
namespace blitloom::test {

inline std::span<const std::uint8_t> bytes_of(const std::string& text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string big_endian(std::uint32_t value, int bytes = 4) {
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(value >> (8 * bytes));
    }
    return text;
}

inline std::uint32_t big_endian_at(const std::string& text, std::size_t at, std::size_t bytes = 4) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes; ++i) {
        value = value << 8U | static_cast<std::uint8_t>(text.at(at + i));
    }
    return value;
}

inline std::string zlib_stream(const std::string& plain) {
    uLongf size = compressBound(plain.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, bytes_of(plain).data(), plain.size(), 1);
    return packed.substr(0, size);
}

inline std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    const auto checksum = static_cast<std::uint32_t>(crc32_z(0, bytes_of(body).data(), body.size()));
    return big_endian(static_cast<std::uint32_t>(data.size())) + body + big_endian(checksum);
}

struct PngShape {
    std::uint32_t width = 1;
    std::uint32_t height = 1;
    int depth = 8;
    int type = 6;
    bool interlaced = false;
};

/// `chunks` go between the header and the data, which is compressed already.
inline std::string png_file(const PngShape& shape, const std::string& chunks, const std::string& data) {
    const std::string header = big_endian(shape.width) + big_endian(shape.height) +
                               std::string{static_cast<char>(shape.depth), static_cast<char>(shape.type), 0, 0,
                                           shape.interlaced ? '\1' : '\0'};
    return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + chunks + png_chunk("IDAT", data) + png_chunk("IEND", "");
}

struct PngFrame {
    /// A still PNG.
    std::string file;
    std::uint32_t milliseconds = 0;
};

/// The frames of an 8-bit PNG, animated or not. Throws if a checksum, a count or a sequence number is wrong.
inline std::vector<PngFrame> png_frames(const std::string& file) {
    const auto require = [](bool holds, const char* what) {
        if (!holds) {
            throw std::runtime_error(std::string("the PNG has a wrong ") + what);
        }
    };
    const PngShape shape{big_endian_at(file, 16), big_endian_at(file, 20), 8, file.at(25)};
    std::vector<PngFrame> frames(1);
    std::string colors;
    std::uint32_t count = 1;
    std::uint32_t sequence = 0;
    for (std::size_t at = 8; at < file.size(); at += 12 + big_endian_at(file, at)) {
        const std::string type = file.substr(at + 4, 4);
        const std::string data = file.substr(at + 8, big_endian_at(file, at));
        require(png_chunk(type, data) == file.substr(at, data.size() + 12), "CRC");
        require(type[0] != 'f' || big_endian_at(data, 0) == sequence++, "sequence number");
        if (type == "PLTE" || type == "tRNS") {
            colors += png_chunk(type, data);
        } else if (type == "acTL") {
            count = big_endian_at(data, 0);
        } else if (type == "fcTL") {
            frames.resize(frames.size() + (sequence > 1 ? 1 : 0));
            frames.back().milliseconds = big_endian_at(data, 20, 2) * 1000 / big_endian_at(data, 22, 2);
        } else if (type == "IDAT" || type == "fdAT") {
            frames.back().file += data.substr(type == "fdAT" ? 4 : 0);
        }
    }
    require(count == frames.size() && file.ends_with(png_chunk("IEND", "")), "frame count or end");
    const uLongf expected = (1 + uLongf{shape.width} * (shape.type == 3 ? 1 : shape.type == 2 ? 3 : 4)) * shape.height;
    std::vector<Bytef> rows(expected + 1);
    for (PngFrame& frame : frames) {
        uLongf size = rows.size();
        const int status = uncompress(rows.data(), &size, bytes_of(frame.file).data(), frame.file.size());
        require(status == Z_OK && size == expected, "zlib stream");
        frame.file = png_file(shape, colors, frame.file);
    }
    return frames;
}

} // namespace blitloom::test
