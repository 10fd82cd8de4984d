// Runs a fuzz target once on each file that is named, so that any compiler can replay the seeds and past findings.

#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: " << argv[0] << " FILE...\n";
        return 2;
    }
    for (const char* name : std::span(argv + 1, argv + argc)) {
        std::ifstream file(name, std::ios::binary);
        if (!file) {
            std::cerr << name << ": cannot be read\n";
            return 1;
        }
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        std::cout << name << std::endl;
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
    return 0;
}
