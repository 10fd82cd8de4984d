#pragma once

#include "win32/api.hpp"

#include <string>

namespace blitloom::win32 {

struct Program {
    /// As the system started it.
    std::string name;
    /// The name and the arguments, quoted as on Windows.
    std::string command_line;
    DWORD last_error = 0;
};

/// Calls whichever of the two entry points the game has, and returns its status.
__attribute__((visibility("default"))) int run_game(int count, char** arguments, decltype(&WinMain) narrow_entry,
                                                    decltype(&wWinMain) wide_entry);

} // namespace blitloom::win32
