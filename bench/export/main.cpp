// Times `blitloom render` beside tmxrasterizer, each as a whole process, and prints a Markdown table.
// With no arguments it generates its maps. Otherwise it times the maps that are named, alone and as one batch.

#include "maps.hpp"
#include "support/process.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <cstdio>

namespace blitloom::bench {
namespace {

struct Case {
    std::string name{};
    MapRecipe recipe{};
    std::vector<std::string> flags{};
    /// If not empty, it takes the recipe's place.
    std::filesystem::path given{};
};

std::vector<Case> generated_cases() {
    return {
        {"few colours", {.side = 512}},
        {"few colours, another seed", {.side = 200, .seed = 2}},
        {"true colour", {.side = 512, .true_color = true}},
        {"true colour, another seed", {.side = 200, .seed = 3, .true_color = true}},
        {"a translucent layer", {.opacity = 0.6}},
        {"isometric", {.orientation = Orientation::isometric}},
        {"hexagonal", {.orientation = Orientation::hexagonal}},
        {"100,000 objects", {.objects = 100'000}},
        {"20,000 rotated objects", {.objects = 20'000, .turned = true}},
        {"`--scale 0.5`", {.side = 512}, {"--scale", "0.5"}},
        {"`--size 600`", {.side = 512}, {"--size", "600"}},
        {"`--scale 0.3 --no-smoothing`", {.side = 512}, {"--scale", "0.3", "--no-smoothing"}},
        {"`--scale 3 --no-smoothing`", {.side = 100}, {"--scale", "3", "--no-smoothing"}},
        {"a small map", {.side = 30}},
    };
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

test::Outcome run_afresh(const std::vector<std::string>& words, const std::filesystem::path& output) {
    // Freeing the last output's blocks is not the program's work.
    std::filesystem::remove_all(output);
    test::Outcome outcome = test::run(words);
    if (outcome.status != 0) {
        throw std::runtime_error(words.front() + " failed: " + outcome.err);
    }
    return outcome;
}

double seconds_of(const std::vector<std::string>& words, const std::filesystem::path& output, std::size_t runs) {
    std::vector<double> seconds(runs);
    std::generate(seconds.begin(), seconds.end(), [&] { return run_afresh(words, output).seconds; });
    return median(seconds);
}

/// One program's runs on one map.
struct Runs {
    void add(const Case& job, const std::filesystem::path& map) {
        std::vector<std::string> words = command;
        words.insert(words.end(), {map, picture});
        words.insert(words.end(), job.flags.begin(), job.flags.end());
        const test::Outcome outcome = run_afresh(words, picture);
        seconds.push_back(outcome.seconds);
        peak_bytes = std::max(peak_bytes, outcome.peak_bytes);
    }

    std::vector<std::string> command;
    std::filesystem::path picture;
    std::vector<double> seconds{};
    std::int64_t peak_bytes = 0;
};

struct Race {
    std::string name;
    /// Whether both must give the same picture. They resample differently.
    bool comparable = false;
    Runs ours;
    Runs theirs;

    [[nodiscard]] double ratio() const { return median(theirs.seconds) / median(ours.seconds); }
};

/// The path of the case's map, which is written first if it is a recipe.
std::string map_of(const Case& job, const std::string& stem) {
    if (!job.given.empty()) {
        return job.given;
    }
    write_map(job.recipe, stem + ".tmx");
    return stem + ".tmx";
}

Race run_race(const Case& job, const std::string& stem) {
    const std::string map = map_of(job, stem);
    Race race{job.name,
              job.given.empty() && job.flags.empty() && !job.recipe.turned,
              {{BLITLOOM_PROGRAM_PATH, "render"}, stem + ".ours.png"},
              {{"tmxrasterizer"}, stem + ".theirs.png"}};
    // A slow case has a round less, so that the whole stays under two minutes.
    for (int round = 0; round < 2 || (round < 3 && race.theirs.seconds.front() < 1.5); ++round) {
        race.theirs.add(job, map);
        for (int repeat = 0; repeat < 3; ++repeat) {
            race.ours.add(job, map);
        }
    }
    return race;
}

/// Blends may be rounded differently, by a level or two.
void check_same(const Race& race, const Image& picture) {
    const Image ours = convert(picture, Format::argb8888);
    const Image theirs = convert(load_image(race.theirs.picture), Format::argb8888);
    bool same = ours.size() == theirs.size();
    for (std::int32_t y = 0; same && y < ours.height(); ++y) {
        const std::uint8_t* row = ours.view().row(y);
        same = std::equal(row, row + std::ptrdiff_t{4} * ours.width(), theirs.view().row(y),
                          [](int a, int b) { return std::abs(a - b) <= 2; });
    }
    if (!same) {
        throw std::runtime_error("the pictures differ for " + race.name);
    }
}

void print_row(const Race& race) {
    const Image picture = load_image(race.ours.picture);
    if (race.comparable) {
        check_same(race, picture);
    }
    const auto megabytes = [](const Runs& runs) { return static_cast<double>(runs.peak_bytes) / 1e6; };
    const auto file_size = [](const Runs& runs) {
        return static_cast<double>(std::filesystem::file_size(runs.picture));
    };
    std::printf("| %s | %d x %d | %.1f ms | %.0f ms | %.1fx | %.0f / %.0f MB | %.2f |\n", race.name.c_str(),
                picture.width(), picture.height(), 1e3 * median(race.ours.seconds), 1e3 * median(race.theirs.seconds),
                race.ratio(), megabytes(race.ours), megabytes(race.theirs),
                file_size(race.ours) / file_size(race.theirs));
}

/// One process for all the maps, beside the sum of tmxrasterizer's times for each.
void race_batch(const std::vector<Case>& cases, const test::TempDir& folder) {
    std::vector<std::string> batch{BLITLOOM_PROGRAM_PATH, "render"};
    double theirs = 0;
    for (const Case& job : cases) {
        batch.push_back(map_of(job, folder / ("level" + std::to_string(batch.size()))));
        theirs += seconds_of({"tmxrasterizer", batch.back(), folder / "theirs.png"}, folder / "theirs.png", 1);
    }
    batch.push_back(folder / "pictures/");
    const double ours = seconds_of(batch, batch.back(), 5);
    std::printf("\n%zu maps in one command: %.1f ms, and %.0f ms for a loop over tmxrasterizer: %.1fx.\n", cases.size(),
                1e3 * ours, 1e3 * theirs, theirs / ours);
}

/// What the other outputs cost, as multiples of the time for a PNG.
void time_other_outputs(const test::TempDir& folder) {
    std::puts("\n| Map of 4096 x 4096 | PNG | `--web` | GIF | WebP | JPEG | BMP |\n|---|--:|--:|--:|--:|--:|--:|");
    for (const bool true_color : {false, true}) {
        const std::string map = map_of({.recipe = {.true_color = true_color}}, folder / "other");
        const auto time = [&](const std::string& out, const std::string& flag) {
            return seconds_of({BLITLOOM_PROGRAM_PATH, "render", map, folder / out, flag}, folder / out, 3);
        };
        const double png = time("out.png", "--format=png");
        std::printf("| %s | %.1f ms | %.1fx |", true_color ? "true colour" : "few colours", 1e3 * png,
                    time("site", "--web") / png);
        for (const std::string format : {"gif", "webp", "jpeg", "bmp"}) {
            std::printf(" %.1fx |", time("out." + format, "--format=" + format) / png);
        }
        std::puts("");
    }
}

std::vector<Case> small_levels() {
    std::vector<Case> cases;
    for (unsigned level = 0; level < 100; ++level) {
        const int side = 20 + static_cast<int>(level % 7) * 5;
        cases.push_back({.recipe = {.side = side, .seed = 1 + level % 5, .true_color = level % 5 < 2}});
    }
    return cases;
}

void run_races(const std::vector<Case>& cases) {
    const test::TempDir folder;
    std::vector<Race> races;
    std::vector<double> ratios;
    for (const Case& job : cases) {
        races.push_back(run_race(job, folder / std::to_string(races.size())));
        ratios.push_back(races.back().ratio());
    }
    // Only now are pictures loaded, because a child's peak memory starts at its parent's.
    std::puts(
        "| Map | Picture | blitloom | tmxrasterizer | Speed | Peak memory, ours / theirs | File size, of theirs |\n"
        "|---|--:|--:|--:|--:|--:|--:|");
    std::for_each(races.begin(), races.end(), print_row);
    std::printf("\nThe median speed is %.1fx.\n", median(ratios));
}

} // namespace
} // namespace blitloom::bench

int main(int count, char** words) {
    using namespace blitloom::bench;
    try {
        ::setenv("QT_QPA_PLATFORM", "offscreen", 1);
        std::vector<Case> cases;
        for (const std::filesystem::path map : std::span(words, static_cast<std::size_t>(count)).subspan(1)) {
            cases.push_back({.name = map.filename(), .given = map});
        }
        run_races(cases.empty() ? generated_cases() : cases);
        const blitloom::test::TempDir folder;
        race_batch(cases.empty() ? small_levels() : cases, folder);
        if (cases.empty()) {
            time_other_outputs(folder);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_export: %s\n", error.what());
        return 1;
    }
}
