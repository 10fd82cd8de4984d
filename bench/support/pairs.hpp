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

    /// In the order in which they ran. There are none for what was filtered out.
    [[nodiscard]] const std::vector<double>& of(const std::string& name) { return times_[name]; }

private:
    std::map<std::string, std::vector<double>> times_;
};

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// A benchmark's main(): takes Google Benchmark's flags, times the pairs interleaved, and prints a Markdown table.
inline int time_pairs(std::vector<char*> arguments, const std::vector<Pair>& pairs, const std::string& base_engine,
                      const std::string& other_engine) {
    // A machine's speed drifts by more than these ratios differ from 1. So the two of a pair run briefly, one right
    // after the other, in many rounds, and the cost is the median of the rounds' ratios.
    constexpr int rounds = 101;
    std::string brief = "--benchmark_min_time=0.002";
    arguments.insert(arguments.begin() + 1, brief.data());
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
    for (int round = 0; round < rounds; ++round) {
        for (const Pair& pair : pairs) {
            for (const bool base : {round % 2 == 0, round % 2 != 0}) {
                enrol(pair.name + "/" + (base ? base_engine : other_engine), pair.draws, base ? pair.base : pair.other);
            }
        }
    }
    Repetitions repetitions;
    benchmark::RunSpecifiedBenchmarks(&repetitions);

    std::printf("| Case | %s, ns | %s, ns | Cost |\n|---|--:|--:|--:|\n", base_engine.c_str(), other_engine.c_str());
    for (const Pair& pair : pairs) {
        const std::vector<double>& base = repetitions.of(pair.name + "/" + base_engine);
        const std::vector<double>& other = repetitions.of(pair.name + "/" + other_engine);
        if (!base.empty() && base.size() == other.size()) {
            std::vector<double> costs(base.size());
            std::transform(other.begin(), other.end(), base.begin(), costs.begin(), std::divides());
            std::printf("| %s | %.1f | %.1f | %.2fx |\n", pair.name.c_str(), median(base), median(other),
                        median(costs));
        }
    }
    return 0;
}

} // namespace bench
