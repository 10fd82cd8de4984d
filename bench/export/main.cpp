// Times `blitloom render` beside tmxrasterizer, each as a whole process, and prints a Markdown table.
// With no arguments it generates its maps. Otherwise it times the maps that are named.

#include "maps.hpp"
#include "support/process.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <cstdio>

namespace blitloom::bench {
namespace {

struct Case {
    std::string name;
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

/// One program's runs on one map.
struct Runs {
    void add(const Case& job, const std::filesystem::path& map) {
        std::vector<std::string> words = command;
        words.insert(words.end(), {map, picture});
        words.insert(words.end(), job.flags.begin(), job.flags.end());
        // Freeing the last picture's blocks is not the program's work.
        std::filesystem::remove(picture);
        const test::Outcome outcome = test::run(words);
        if (outcome.status != 0) {
            throw std::runtime_error(command.front() + " failed on " + job.name + ": " + outcome.err);
        }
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

Race run_race(const Case& job, const std::string& stem) {
    const std::filesystem::path map = job.given.empty() ? std::filesystem::path(stem + ".tmx") : job.given;
    if (job.given.empty()) {
        write_map(job.recipe, map);
    }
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
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_export: %s\n", error.what());
        return 1;
    }
}
