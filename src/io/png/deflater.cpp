#include "io/png/deflater.hpp"

#include <isa-l/igzip_lib.h>

#include <stdexcept>
#include <utility>

namespace blitloom::io {

struct Deflater::State {
    isal_zstream stream;
    alignas(64) std::uint8_t tables[ISAL_DEF_LVL1_DEFAULT];
    std::uint8_t output[1 << 16];
};

// Not value-initialised, so that a small picture touches few of these pages.
Deflater::Deflater() : state_(std::make_unique_for_overwrite<State>()) {
    isal_zstream& stream = state_->stream;
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = state_->tables;
    stream.level_buf_size = sizeof(state_->tables);
}

Deflater::~Deflater() = default;

void Deflater::compress(std::span<const std::uint8_t> bytes, bool flush) {
    isal_zstream& stream = state_->stream;
    stream.next_in = const_cast<std::uint8_t*>(bytes.data());
    stream.avail_in = static_cast<std::uint32_t>(bytes.size());
    stream.flush = flush ? FULL_FLUSH : NO_FLUSH;
    do {
        stream.next_out = state_->output;
        stream.avail_out = sizeof(state_->output);
        if (isal_deflate(&stream) != COMP_OK) {
            throw std::logic_error("ISA-L refused its parameters");
        }
        piece_.bytes.insert(piece_.bytes.end(), state_->output, stream.next_out);
    } while (stream.avail_in > 0 || stream.avail_out == 0);
}

void Deflater::add(std::span<const std::uint8_t> bytes) {
    piece_.checksum = isal_adler32(piece_.checksum, bytes.data(), bytes.size());
    piece_.length += bytes.size();
    compress(bytes, false);
}

Piece Deflater::finish() {
    compress({state_->output, 0}, true);
    isal_deflate_reset(&state_->stream);
    return std::exchange(piece_, {});
}

} // namespace blitloom::io
