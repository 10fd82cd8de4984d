// The bytes steer a few draws against the reference, or a whole frame from a list against a Canvas.

#include "oracle/trials.hpp"

#include <cstdlib>
#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace blitloom::test;
    Dice dice(size, {data, size});
    const bool whole_frame = dice.one_in(16);
    for (int trials = whole_frame ? 1 : dice.between(1, 4); trials > 0; --trials) {
        if (const std::string fault = whole_frame ? try_frame(dice) : try_draw(dice); !fault.empty()) {
            std::cerr << fault << '\n';
            std::abort();
        }
    }
    return 0;
}
