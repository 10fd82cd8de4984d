// Times whole maps. It takes Tiled maps as arguments, Google Benchmark's flags, --groups=A,B and --seed=N. cases.hpp
// describes the groups. The maps that are given make the group `files`.

#include "cases.hpp"
#include "harness.hpp"
#include "report.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

#include <iostream>

namespace bench {
namespace {

int run(std::vector<std::string> arguments) {
    const std::string groups = take(arguments, "--groups=", "");
    const auto seed = static_cast<std::uint32_t>(std::stoul(take(arguments, "--seed=", "1")));
    const auto flags_end = std::stable_partition(arguments.begin() + 1, arguments.end(),
                                                 [](const std::string& one) { return one.starts_with("--"); });
    const std::vector<std::string> files(flags_end, arguments.end());
    arguments.erase(flags_end, arguments.end());
    if (!initialise(arguments)) {
        return 2;
    }
    const auto wanted = [&](const std::string& group) {
        return groups.empty() || ("," + groups + ",").find("," + group + ",") != std::string::npos;
    };

    const auto peers = load_peers();
    Medians medians(nullptr);
    const Timer time = [&](const Scene& scene, std::vector<Entrant> entrants) {
        for (const auto enter : scene.script.empty() ? decltype(peers)() : peers) {
            enter(scene, entrants);
        }
        Contest contest(scene, entrants);
        enrol(scene, entrants, contest);
        benchmark::RunSpecifiedBenchmarks(&medians);
        benchmark::ClearRegisteredBenchmarks();
    };
    std::string pictures;
    const auto scroll = [&](const std::string& group, NamedMap map) {
        const std::string name = map.name;
        pictures +=
            "| " + name + " | " + std::to_string(time_scrolling(group, std::move(map), time) >> 20) + " MiB |\n";
    };

    const bool has_own = wanted("maps") || wanted("unsteady") || wanted("layers") || wanted("camera");
    for (const NamedMap& map : has_own ? game_maps(seed) : std::vector<NamedMap>()) {
        if (wanted("maps")) {
            scroll("maps", {map.name, map.map.copy()});
        }
        if (wanted("unsteady") && (map.name == "town-16px" || map.name == "forest-8-layers")) {
            time_unsteady(map, time);
        }
        if (wanted("layers") && (map.name == "town-16px" || map.name == "town-24px")) {
            time_options(map, time);
        }
        if (wanted("camera") && (map.name == "town-16px" || map.name == "isometric")) {
            time_cameras(map, time);
        }
    }
    if (wanted("mode7")) {
        time_mode7(seed, time);
    }
    int status = 0;
    for (const std::string& file : files) {
        try {
            const std::filesystem::path path = blitloom::io::from_utf8(file);
            scroll("files", {blitloom::io::to_utf8(path.stem()), blitloom::load_map(path)});
        } catch (const std::runtime_error& error) {
            benchmark::ClearRegisteredBenchmarks();
            std::cerr << "bench_maps: " << file << " is left out: " << error.what() << '\n';
            status = 1;
        }
    }

    std::vector<Row> rows = medians.finish();
    std::ranges::stable_sort(rows, {}, &Row::group);
    write_tables(rows, std::cout);
    std::cout << "\n| Map | Memory of the whole picture, whose copy is the floor |\n|---|--:|\n" << pictures;
    return status;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    return bench::run_program("bench_maps", bench::run, {argv, argv + argc});
}
