#include "command.hpp"

namespace blitloom::cli {

// Each is defined in the file of its name.
Command render_command();

std::vector<Command> commands() {
    std::vector<Command> all;
    all.push_back(render_command());
    return all;
}

} // namespace blitloom::cli
