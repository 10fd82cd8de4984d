#include "harness.hpp"

#include <blitloom/version.hpp>

#include <benchmark/benchmark.h>
#include <dlfcn.h>

#include <iostream>
#include <stdexcept>

namespace bench {

void* load_function(const char* module_path, const char* name) {
    void* module = dlopen(module_path, RTLD_NOW | RTLD_LOCAL);
    if (module == nullptr) {
        throw std::runtime_error(dlerror());
    }
    return dlsym(module, name);
}

std::vector<decltype(&enter_peer)> load_peers() {
    std::vector<decltype(&enter_peer)> peers;
    for (const char* path : {PEER_MODULES}) {
        peers.push_back(reinterpret_cast<decltype(&enter_peer)>(load_function(path, "enter_peer")));
    }
    return peers;
}

std::string take(std::vector<std::string>& arguments, const std::string& flag, std::string value) {
    std::erase_if(arguments, [&](const std::string& argument) {
        value = argument.starts_with(flag) ? argument.substr(flag.size()) : value;
        return argument.starts_with(flag);
    });
    return value;
}

bool initialise(std::vector<std::string>& arguments) {
    arguments.insert(arguments.begin() + 1, {"--benchmark_repetitions=21", "--benchmark_min_time=0.004",
                                             "--benchmark_enable_random_interleaving=true"});
    std::vector<char*> pointers;
    pointers.reserve(arguments.size());
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    auto count = static_cast<int>(pointers.size());
    benchmark::Initialize(&count, pointers.data());
    if (benchmark::ReportUnrecognizedArguments(count, pointers.data())) {
        return false;
    }
    benchmark::AddCustomContext("instruction set", blitloom::instruction_set());
    benchmark::AddCustomContext("peers", PEER_VERSIONS);
    return true;
}

int run_program(const char* name, int (*run)(std::vector<std::string>), std::vector<std::string> arguments) {
    try {
        return run(std::move(arguments));
    } catch (const std::exception& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return 1;
    }
}

void enrol(const Scene& scene, const std::vector<Entrant>& entrants, Contest& contest) {
    const auto draws = static_cast<benchmark::IterationCount>(scene.whole_frame ? 1 : scene.actors.size());
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        const auto time = [&contest, i, draws, warm_up = i == 0 ? scene.warm_up : 0,
                           frame = std::uint32_t{0}](benchmark::State& state) mutable {
            Engine& engine = contest.engine(i);
            do {
                engine.draw(frame++);
            } while (frame < warm_up);
            while (state.KeepRunningBatch(draws)) {
                engine.draw(frame++);
            }
        };
        benchmark::RegisterBenchmark((scene.name + "/" + entrants[i].name).c_str(), time)->UseRealTime();
    }
}

} // namespace bench
