// A BSAVE file is refused with an Error, or each reading that the guess offers gives the pictures that it promised.

#include "../require.hpp"

#include <blitloom/qbasic.hpp>

using namespace blitloom;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    qbasic::Bsave memory;
    try {
        memory = qbasic::decode_bsave({data, size}, "fuzz");
    } catch (const Error&) {
        return 0;
    }
    qbasic::SpriteFile file(memory, "fuzz");
    file.skip(memory.offset == 1 ? 6 : 0);
    const qbasic::Guess guess = file.guess();
    require(!guess.certain() || !guess.candidates.empty(), "a certain guess names a mode");
    for (const qbasic::Candidate& candidate : guess.candidates) {
        const qbasic::Pictures pictures = file.read(candidate.mode, candidate.content);
        require(pictures.images.size() == candidate.images, "a candidate counts its images");
        require(pictures.images[0].size() == candidate.size, "a candidate has the size of its first image");
    }
    const qbasic::Mode any = qbasic::modes[size % qbasic::modes.size()].mode;
    try {
        const qbasic::Pictures pictures = size % 4 == 0 ? file.read_planes(any, {&memory, 1}) : file.read(any);
        require(!pictures.images.empty(), "a reading has an image");
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
