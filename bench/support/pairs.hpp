#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace bench {

/// The same work done in two ways.
struct Pair {
    /// GROUP/CASE.
    std::string name;
    /// How many draws one call of either function makes.
    int draws;
    std::function<void()> base;
    std::function<void()> other;
};

/// Keeps the nanoseconds of every repetition.
class Repetitions final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                times_[run.run_name.function_name].push_back(run.GetAdjustedRealTime());
            }
        }
    }

    /// 0 for what was filtered out.
    [[nodiscard]] double median(const std::string& name) {
        std::vector<double>& times = times_[name];
        std::sort(times.begin(), times.end());
        return times.empty() ? 0 : times[times.size() / 2];
    }

private:
    std::map<std::string, std::vector<double>> times_;
};

/// A benchmark's main(): takes Google Benchmark's flags, times the pairs interleaved, and prints a Markdown table.
inline int time_pairs(std::vector<char*> arguments, const std::vector<Pair>& pairs, const std::string& base_engine,
                      const std::string& other_engine) {
    // Many short repetitions, since the ratios are close to 1 and a machine's speed drifts by more than that.
    std::string defaults[] = {"--benchmark_repetitions=101", "--benchmark_min_time=0.002",
                              "--benchmark_enable_random_interleaving=true"};
    arguments.insert(arguments.begin() + 1, {defaults[0].data(), defaults[1].data(), defaults[2].data()});
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }
    const auto enrol = [](const std::string& name, int draws, const std::function<void()>& work) {
        benchmark::RegisterBenchmark(name.c_str(), [draws, work](benchmark::State& state) {
            work();
            while (state.KeepRunningBatch(draws)) {
                work();
            }
        })->UseRealTime();
    };
    for (const Pair& pair : pairs) {
        enrol(pair.name + "/" + base_engine, pair.draws, pair.base);
        enrol(pair.name + "/" + other_engine, pair.draws, pair.other);
    }
    Repetitions repetitions;
    benchmark::RunSpecifiedBenchmarks(&repetitions);

    std::printf("| Case | %s, ns | %s, ns | Cost |\n|---|--:|--:|--:|\n", base_engine.c_str(), other_engine.c_str());
    for (const Pair& pair : pairs) {
        const double base = repetitions.median(pair.name + "/" + base_engine);
        const double other = repetitions.median(pair.name + "/" + other_engine);
        if (base > 0 && other > 0) {
            std::printf("| %s | %.1f | %.1f | %.2fx |\n", pair.name.c_str(), base, other, other / base);
        }
    }
    return 0;
}

} // namespace bench
