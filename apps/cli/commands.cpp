#include "command.hpp"

namespace blitloom::cli {

// Each is defined in the file of its name.

std::vector<Command> commands() {
    std::vector<Command> all;
    return all;
}

} // namespace blitloom::cli
