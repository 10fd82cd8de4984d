// Times blitloom beside its peers. It takes Google Benchmark's flags, and also --groups=A,B, --seed=N and --chart=FILE.

#include "harness.hpp"
#include "report.hpp"

#include <deque>
#include <fstream>
#include <iostream>
#include <set>
#include <stdexcept>

namespace bench {
namespace {

/// The groups of draws with no option. Only at 32 bits can every peer take part in them.
constexpr std::array plain_groups{"keyed", "draw", "cliplist", "scroll", "storm"};

/// Null for no name.
std::unique_ptr<std::ofstream> create(const std::string& name) {
    if (name.empty()) {
        return nullptr;
    }
    auto file = std::make_unique<std::ofstream>(name);
    if (!*file) {
        throw std::runtime_error(name + " cannot be written");
    }
    file->exceptions(std::ios::failbit | std::ios::badbit);
    return file;
}

int run(std::vector<std::string> arguments) {
    const auto chart = create(take(arguments, "--chart=", ""));
    const auto json = create(take(arguments, "--benchmark_out=", ""));
    const std::string groups = take(arguments, "--groups=", "");
    const auto seed = static_cast<std::uint32_t>(std::stoul(take(arguments, "--seed=", "1")));
    if (!initialise(arguments)) {
        return 2;
    }

    const auto peers = load_peers();
    Medians medians(json.get());
    std::deque<Contest> contests;
    std::set<std::string> wide;
    for (const Scene& scene : make_scenes(seed, groups)) {
        if (scene.format == Format::xrgb8888) {
            wide.insert(scene.name);
        }
        std::vector<Entrant> entrants;
        enter_ours(scene, entrants);
        for (const auto enter : peers) {
            enter(scene, entrants);
        }
        enrol(scene, entrants, contests.emplace_back(scene, entrants));
        // A scene's engines take many short turns in random order, so a busy moment on the machine falls on all alike.
        if (!scene.with_next) {
            benchmark::RunSpecifiedBenchmarks(&medians);
            benchmark::ClearRegisteredBenchmarks();
            contests.clear();
        }
    }

    const std::vector<Row> rows = medians.finish();
    write_tables(rows, std::cout);
    std::vector<Row> at_32_bits;
    std::vector<Row> others;
    for (const Row& row : rows) {
        if (std::ranges::find(plain_groups, row.group) != plain_groups.end() && row.peer > 0) {
            (wide.contains(row.group + "/" + row.name) ? at_32_bits : others).push_back(row);
        }
    }
    write_summary("the five plain groups at 32 bits", at_32_bits, std::cout);
    write_summary("the same at 8 and 16 bits", others, std::cout);
    if (chart) {
        write_chart(rows, *chart);
        chart->close();
    }
    if (json) {
        json->close();
    }
    return 0;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    return bench::run_program("bench_peers", bench::run, {argv, argv + argc});
}
