#pragma once

// Writes .aseprite files, field by field.

#include <cstdint>
#include <string>
#include <vector>

namespace blitloom::test::ase {

/// Little-endian numbers of one width.
inline std::string numbers(int bytes_each, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int i = 0; i < bytes_each; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
    }
    return bytes;
}

inline std::string zeros(std::size_t count) {
    return std::string(count, '\0'); // NOLINT(modernize-return-braced-init-list)
}

inline std::string text(const std::string& words) {
    return numbers(2, {std::ssize(words)}) + words;
}

/// A zlib stream of one stored block.
inline std::string stored(const std::string& bytes) {
    std::int64_t low = 1;
    std::int64_t high = 0;
    for (const char byte : bytes) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    return "\x78\x01\x01" + numbers(2, {std::ssize(bytes), ~std::ssize(bytes)}) + bytes +
           numbers(1, {high >> 8, high, low >> 8, low});
}

inline std::string chunk(int type, const std::string& body) {
    return numbers(4, {std::ssize(body) + 6}) + numbers(2, {type}) + body;
}

struct Layer {
    std::string name;
    int flags = 1;
    int type = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& of) {
    return chunk(0x2004, numbers(2, {of.flags, of.type, of.level, 0, 0, of.mode}) + numbers(4, {of.opacity}) +
                             text(of.name) + zeros(of.type == 2 ? 4 : 0));
}

struct Place {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z = 0;
};

inline std::string cel(const Place& at, int type, const std::string& body) {
    return chunk(0x2005, numbers(2, {at.layer, at.x, at.y}) + numbers(1, {at.opacity}) + numbers(2, {type, at.z}) +
                             zeros(5) + body);
}

/// A compressed cel of one row. An RGBA pixel is written 0xAABBGGRR.
inline std::string row(const Place& at, int bytes_each, std::initializer_list<std::int64_t> pixels) {
    return cel(at, 2, numbers(2, {std::ssize(pixels), 1}) + stored(numbers(bytes_each, pixels)));
}

inline std::string frame(int duration, const std::vector<std::string>& chunks) {
    std::string body = numbers(2, {std::ssize(chunks), duration}) + zeros(6);
    for (const std::string& one : chunks) {
        body += one;
    }
    return chunk(0xf1fa, body);
}

struct Header {
    int width = 1;
    int height = 1;
    int depth = 32;
    int flags = 1;
    int transparent = 0;
};

inline std::string file(const Header& header, const std::vector<std::string>& frames) {
    std::string bytes = zeros(4) + numbers(2, {0xa5e0, std::ssize(frames), header.width, header.height, header.depth}) +
                        numbers(4, {header.flags}) + numbers(2, {70}) + zeros(8) + numbers(1, {header.transparent}) +
                        zeros(99);
    for (const std::string& one : frames) {
        bytes += one;
    }
    return bytes;
}

} // namespace blitloom::test::ase
