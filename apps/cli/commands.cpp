#include "command.hpp"

namespace blitloom::cli {

// Each is defined in the file of its name.
Command convert_command();
Command info_command();
Command render_command();
Command view_command();

std::vector<Command> commands() {
    std::vector<Command> all;
    all.push_back(render_command());
    all.push_back(view_command());
    all.push_back(convert_command());
    all.push_back(info_command());
    return all;
}

} // namespace blitloom::cli
