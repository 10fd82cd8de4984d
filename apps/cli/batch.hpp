#pragma once

#include "command.hpp"

#include <blitloom/error.hpp>

#include <filesystem>
#include <vector>

namespace blitloom::cli {

/// Calls `work` for each file. One that fails is reported and does not stop the rest, and at the end it throws.
template <class Work>
void for_each_file(const std::vector<std::filesystem::path>& files, Work work) {
    std::size_t failures = 0;
    for (const std::filesystem::path& file : files) {
        try {
            work(file);
        } catch (const Error& error) {
            if (files.size() == 1) {
                throw;
            }
            complain(error.what());
            ++failures;
        }
    }
    if (failures > 0) {
        throw Error(ErrorCode::bad_file,
                    std::to_string(failures) + " of " + std::to_string(files.size()) + " files failed");
    }
}

} // namespace blitloom::cli
