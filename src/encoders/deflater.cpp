#include "encoders/deflater.hpp"

#if BLITLOOM_HAS_ISAL
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include <new>
#include <stdexcept>

namespace blitloom::io {

#if BLITLOOM_HAS_ISAL

struct Deflater::State {
    isal_zstream stream;
    alignas(64) std::uint8_t tables[ISAL_DEF_LVL1_DEFAULT];
    std::uint8_t output[1 << 17];
};

// Not value-initialised, so that a small picture touches few of these pages.
Deflater::Deflater() : state_(new State) {}

Deflater::~Deflater() = default;

void Deflater::deflate(std::span<const std::uint8_t> plain, std::vector<std::uint8_t>& packed) {
    const auto check = [](int status) {
        if (status != COMP_OK) {
            throw std::logic_error("ISA-L refused its parameters");
        }
    };
    // ISA-L's first step hashes its own address by mistake, so that a picture would not always give the same file.
    // It skips that step when it has a dictionary, so the first byte is one, and goes in a stored block of its own.
    packed.assign({0, 1, 0, 0xfe, 0xff, plain.front()});
    auto* bytes = const_cast<std::uint8_t*>(plain.data());
    isal_zstream& stream = state_->stream;
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = state_->tables;
    stream.level_buf_size = sizeof(state_->tables);
    stream.flush = FULL_FLUSH;
    check(isal_deflate_set_dict(&stream, bytes, 1));
    stream.next_in = bytes + 1;
    stream.avail_in = static_cast<std::uint32_t>(plain.size() - 1);
    do {
        stream.next_out = state_->output;
        stream.avail_out = sizeof(state_->output);
        check(isal_deflate(&stream));
        packed.insert(packed.end(), state_->output, stream.next_out);
    } while (stream.avail_out == 0);
}

std::uint32_t crc32_of(std::span<const std::uint8_t> bytes, std::uint32_t before) {
    return crc32_gzip_refl(before, bytes.data(), bytes.size());
}

#else

struct Deflater::State {
    z_stream stream{};
};

Deflater::Deflater() : state_(new State) {
    constexpr int level = 2;
    constexpr int memory_level = 8;
    if (deflateInit2(&state_->stream, level, Z_DEFLATED, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

Deflater::~Deflater() {
    deflateEnd(&state_->stream);
}

void Deflater::deflate(std::span<const std::uint8_t> plain, std::vector<std::uint8_t>& packed) {
    constexpr std::size_t flush_bytes = 16;
    z_stream& stream = state_->stream;
    deflateReset(&stream);
    packed.resize(deflateBound(&stream, static_cast<uLong>(plain.size())) + flush_bytes);
    stream.next_in = const_cast<std::uint8_t*>(plain.data());
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    ::deflate(&stream, Z_FULL_FLUSH);
    packed.resize(packed.size() - stream.avail_out);
}

std::uint32_t crc32_of(std::span<const std::uint8_t> bytes, std::uint32_t before) {
    // zlib takes a null pointer as a request for the first value.
    return bytes.empty() ? before : static_cast<std::uint32_t>(crc32_z(before, bytes.data(), bytes.size()));
}

#endif

} // namespace blitloom::io
