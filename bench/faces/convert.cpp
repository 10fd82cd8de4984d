#include "cases.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/qbasic.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

namespace bench {
namespace {

/// Rings, which have the solid areas by which a mode is guessed.
blitloom::Image rings(blitloom::Size size, blitloom::qbasic::Mode mode) {
    blitloom::Image art(size, blitloom::Format::indexed8);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            art.set_pixel({x, y}, static_cast<std::uint32_t>((x * x + y * y) / (5 * size.width) % info(mode).colors()));
        }
    }
    return art;
}

double milliseconds_to_run(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t silent;
    posix_spawn_file_actions_init(&silent);
    posix_spawn_file_actions_addopen(&silent, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    const int error = posix_spawn(&child, arguments[0], &silent, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&silent);
    if (error != 0 || waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("cannot convert " + words.at(2));
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

void time_conversions() {
    using blitloom::qbasic::Mode;
    struct File {
        std::string name;
        Mode mode;
        blitloom::Size size;
        std::size_t images;
    };
    const blitloom::test::TempDir folder;
    int runs = 0;
    std::printf("\n| Case | With --mode, ms | Guessed, ms |\n|---|--:|--:|\n");
    for (const File& file :
         {File{"13", Mode::screen13, {32, 32}, 1}, File{"13-set-of-20", Mode::screen13, {20, 20}, 20},
          File{"13", Mode::screen13, {320, 200}, 1}, File{"12", Mode::screen12, {400, 300}, 1}}) {
        const std::vector images(file.images, rings(file.size, file.mode));
        const std::string path =
            folder.write("ART.PUT", blitloom::qbasic::encode_bsave({.data = join_set(images, file.mode)}));
        const auto median = [&](const std::vector<std::string>& flags) {
            std::vector<double> times(41);
            for (double& time : times) {
                std::vector<std::string> words{PROGRAM_PATH, "convert", path, folder / std::to_string(++runs)};
                words.insert(words.end(), flags.begin(), flags.end());
                time = milliseconds_to_run(words);
            }
            std::ranges::sort(times);
            return times[times.size() / 2];
        };
        std::printf("| %s | %.1f | %.1f |\n", case_name("convert/" + file.name, file.size).c_str(),
                    median({"--mode", std::string(info(file.mode).name)}), median({}));
    }
}

} // namespace bench
