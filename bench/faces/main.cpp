// What the QBasic and DirectDraw faces cost beside the same work on a Canvas.

#include "cases.hpp"

#include <iostream>

int main(int argc, char** argv) {
    try {
        std::vector<bench::Pair> pairs;
        bench::add_qbasic_pairs(pairs);
        bench::add_ddraw_pairs(pairs);
        const int status = bench::time_pairs({argv, argv + argc}, pairs, "canvas", "face");
#ifdef PROGRAM_PATH
        if (status == 0) {
            bench::time_conversions();
        }
#endif
        return status;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
