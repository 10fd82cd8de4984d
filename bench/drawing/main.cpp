// Times text and shapes against Blend2D and SDL, and prints a Markdown table. It takes Google Benchmark's flags.

#include "../support/pairs.hpp"
#include "job.hpp"

#include <blitloom/canvas.hpp>

#include <dlfcn.h>
#include <fmt/core.h>

#include <stdexcept>

namespace bench {
namespace {

constexpr std::size_t our_engines = 3;

std::vector<Engine> engines_for(const Job& job, const blitloom::ImageView& screen) {
    std::vector<Engine> engines;
    add_ours(job, screen, engines);
    for (const char* path : {PEER_MODULES}) {
        void* const module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        if (module == nullptr) {
            throw std::runtime_error(dlerror());
        }
        reinterpret_cast<decltype(&add_peer)>(dlsym(module, "add_peer"))(job, screen, engines);
    }
    return engines;
}

/// The engines' edges differ, so each must only put about as much ink on the screen as blitloom does.
void check_ink(const Job& job, const std::vector<Engine>& engines, const blitloom::ImageView& screen) {
    double ours = 0;
    for (const Engine& engine : engines) {
        blitloom::Canvas(screen).clear(0xff000000);
        engine.draw();
        double ink = 0;
        for (std::int32_t y = 0; y < screen.height(); ++y) {
            std::for_each_n(screen.row<std::uint32_t>(y), screen.width(),
                            [&](std::uint32_t pixel) { ink += pixel & 255U; });
        }
        ours = ours == 0 ? ink : ours;
        if (!(ink > ours / 2 && ink < ours * 2)) {
            throw std::runtime_error(engine.name + " does not draw " + job.name);
        }
    }
}

void print_row(const Job& job, const std::vector<Engine>& engines, Repetitions& times) {
    std::vector<double> medians;
    for (const Engine& engine : engines) {
        if (times.of(job.name + "/" + engine.name).empty()) {
            return;
        }
        medians.push_back(median(times.of(job.name + "/" + engine.name)));
    }
    const auto best = std::min_element(medians.begin() + our_engines, medians.end());
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {} | {:.1f} | {:.1f}x | {:.1f}x |\n", job.name, medians[0],
               medians[1], medians[2], engines[static_cast<std::size_t>(best - medians.begin())].name, *best,
               *best / medians[0], *best / medians[1]);
}

int run(std::vector<char*> arguments) {
    std::string brief = "--benchmark_min_time=0.004";
    arguments.insert(arguments.begin() + 1, brief.data());
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }
    blitloom::Image screen(screen_size, blitloom::Format::xrgb8888);
    const std::vector<Job> jobs = make_jobs();
    std::vector<std::vector<Engine>> engines;
    for (const Job& job : jobs) {
        check_ink(job, engines.emplace_back(engines_for(job, screen)), screen);
        // The engines take turns, so that a drift in the machine's speed touches all alike.
        for (int round = 0; round < 5; ++round) {
            for (const Engine& engine : engines.back()) {
                const auto time = [&job, &engine](benchmark::State& state) {
                    for (engine.draw(); state.KeepRunningBatch(job.draws());) {
                        engine.draw();
                    }
                };
                benchmark::RegisterBenchmark((job.name + "/" + engine.name).c_str(), time)->UseRealTime();
            }
        }
    }
    Repetitions times;
    benchmark::RunSpecifiedBenchmarks(&times);
    fmt::print("| Case | Canvas, ns | DrawList, ns | C, ns | Fastest peer | ns | Canvas | DrawList |\n"
               "|---|--:|--:|--:|---|--:|--:|--:|\n");
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        print_row(jobs[i], engines[i], times);
    }
    benchmark::ClearRegisteredBenchmarks();
    return 0;
}

} // namespace
} // namespace bench

int main(int count, char** arguments) {
    try {
        return bench::run({arguments, arguments + count});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_drawing: %s\n", error.what());
        return 1;
    }
}
