#pragma once

// What the programs that time blitloom beside its peers have in common.

#include "contest.hpp"

namespace bench {

[[nodiscard]] void* load_function(const char* module_path, const char* name);
[[nodiscard]] std::vector<decltype(&enter_peer)> load_peers();

/// Removes a flag from the arguments, and returns its value.
[[nodiscard]] std::string take(std::vector<std::string>& arguments, const std::string& flag, std::string value);

/// Hands the arguments to Google Benchmark. Returns false if it does not know one.
[[nodiscard]] bool initialise(std::vector<std::string>& arguments);

/// The body of main(). It turns an exception into a message and status 1.
[[nodiscard]] int run_program(const char* name, int (*run)(std::vector<std::string>),
                              std::vector<std::string> arguments);

/// Registers a benchmark for each entrant.
void enrol(const Scene& scene, const std::vector<Entrant>& entrants, Contest& contest);

} // namespace bench
