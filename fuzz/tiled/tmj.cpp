#include "exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return blitloom::fuzz::exercise("map.tmj", '{', data, size);
}
